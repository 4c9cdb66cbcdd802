"""What a player sees, hears and touches on the page."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from hostsim.files.board import load_board
from tests.support.paths import EXAMPLES
from tests.support.pseudo import LANGUAGE, english_in, write_pseudo
from tools.visitor import Visitor

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SCREENS = [(320, 568), (360, 640), (390, 844), (640, 360), (844, 390), (480, 320)]
SCREENS += [(768, 1024), (1024, 768), (1366, 650), (1920, 1080)]
HEAR_NOTES = """
window.notes = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (hertz, at) {
  notes.push(hertz);
  return set.call(this, hertz, at);
};
"""
ALL_WORDS = """() => [
  document.title,
  ...[...document.querySelectorAll("body :not(noscript, noscript *)")].flatMap((each) => [
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name) ?? ""),
  ]),
]"""


def visit(page, folder):
    return Visitor(page, (folder / "index.html").as_uri() + "?seed=1")


@pytest.fixture
def visitor(page, site):
    visitor = visit(page, site("goose"))
    visitor.begin()
    return visitor


@pytest.fixture(scope="module")
def greek(site, tmp_path_factory):
    """The Mansion, in a made-up Greek that is 40% longer than the English."""
    folder = tmp_path_factory.mktemp("greek")
    write_pseudo(folder / "words.toml", [load_board("mansion")], longer=0.4)
    keys = f'board = "mansion"\nlanguage = "{LANGUAGE}"\nlanguages = []\nwords = "words.toml"'
    (folder / "table.toml").write_text(keys)
    return site("--table", folder / "table.toml")


def press(visitor, *buttons):
    for button in buttons:
        visitor.page.locator(f"[data-press='{button}']").click()
        visitor.wait()


def assert_in_sight(page, size):
    """The board, the card and the buttons are all on the screen, and none lies over another."""
    width, height = size
    page.set_viewport_size({"width": width, "height": height})
    parts = "#board .sheet, #card, #seats, #throw, #menu, .dice, .tools, h1"
    boxes = page.locator(parts).evaluate_all(
        "(all) => all.map((each) => [each.id || each.className, each.getBoundingClientRect()])"
    )
    for number, (name, box) in enumerate(boxes):
        assert box["left"] >= 0 and box["right"] <= width, (size, name)
        assert box["top"] >= 0 and box["bottom"] <= height, (size, name)
        for other_name, other in boxes[:number]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
            assert min(across, down) < 1, (size, name, other_name)
    assert page.evaluate("document.documentElement.scrollWidth") <= width, size


def colour_at(page, square):
    """The mean colour of the middle of a square, as it is on the screen."""
    board = page.evaluate("Gooselight.data.boards[0]")
    sheet = page.locator("#board .sheet").bounding_box()
    scale = sheet["width"] / board["size"][0]
    x, y = (scale * mm for mm in board["squares"][str(square)]["centre"])
    side = scale * board["pitch"] / 2
    clip = {"x": sheet["x"] + x - side / 2, "y": sheet["y"] + y - side / 2}
    picture = page.screenshot(clip=clip | {"width": side, "height": side})
    return ImageStat.Stat(Image.open(io.BytesIO(picture)).convert("RGB")).mean


def test_a_whole_game_is_played_by_touch_on_a_phone(new_page, site):
    page = new_page(**PHONE)
    visitor = visit(page, site("goose"))
    for name in ("THROW", "Short"):
        visitor.button(name).tap()
        visitor.wait()
    throw = visitor.button("THROW").bounding_box()
    assert min(throw["width"], throw["height"]) >= 44

    for _ in range(80):
        page.touchscreen.tap(throw["x"] + throw["width"] / 2, throw["y"] + throw["height"] / 2)
        visitor.wait()
        view = visitor.view
        shown = page.locator("#card .close-up").get_attribute("data-square")
        assert int(shown) == view["card"]["square"]
        assert page.evaluate("scrollY") == 0
        if view["game"]["over"]:
            break

    expect(page.get_by_role("heading", name="wins!")).to_be_in_viewport(ratio=1)
    expect(page.locator("#history li")).to_have_count(len(view["history"]))


def test_each_seat_lights_its_square_and_has_its_ring_there(visitor):
    visitor.enter([3, 4])
    visitor.enter([6, 4])
    page = visitor.page
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Less motion").check()
    page.keyboard.press("Escape")
    visitor.wait()

    red, blue, unlit = (colour_at(page, square) for square in (7, 10, 20))
    assert red[0] > 1.5 * max(red[1:]) and blue[2] > 1.5 * max(blue[:2])
    assert max(unlit) < 1.2 * min(unlit)
    for square, number in ((7, "1"), (10, "2")):
        tab = page.locator(f"#board .ring[data-square='{square}'] .roundel")
        expect(tab).to_have_attribute("data-number", number)


def test_twelve_seats_in_a_longer_language_fit_every_screen(page, greek):
    visitor = visit(page, greek)
    press(visitor, 6, 6, "throw", 1, 3, 4)
    assert len(visitor.view["game"]["seats"]) == 12
    for size in SCREENS:
        assert_in_sight(page, size)
    press(visitor, "menu")
    for size in SCREENS:
        assert_in_sight(page, size)
        for choice in page.locator(".choice").all():
            choice.scroll_into_view_if_needed()
            expect(choice).to_be_in_viewport(ratio=0.9)


def test_an_upright_sheet_fits_every_screen(page, site, tmp_path):
    board = (EXAMPLES / "ten-by-ten.toml").as_posix()
    table = tmp_path / "table.toml"
    table.write_text(f"board = '{board}'\n[grid]\ncolumns = 10\nrows = 12\npitch = 25")
    visitor = visit(page, site("--table", table))
    press(visitor, "throw", 1, "throw")
    for size in SCREENS:
        assert_in_sight(page, size)


def test_a_pseudo_translation_leaves_no_english(page, greek):
    page.add_init_script("delete Window.prototype.speechSynthesis; delete window.speechSynthesis")
    visitor = visit(page, greek)
    words = page.evaluate(ALL_WORDS)
    press(visitor, "throw", 1, 3, 4)
    for opener in ("#read-aloud", "#open-rules", "#open-settings", "#enlarge", "button.plate"):
        page.locator(opener).first.click()
        words += page.evaluate(ALL_WORDS)
        page.keyboard.press("Escape")

    expect(page.locator("#notice")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", LANGUAGE)
    assert len(set(words)) > 100 and english_in(words) == set()


def test_a_name_of_any_characters_stays_text(page, site):
    names = ["<b>Zoë</b>&amp", "Ωμέγα {n} $&", "ليلى", "🦢" * 14]
    visitor = visit(page, site("goose"))
    visitor.begin(players=len(names))
    visitor.button("Red").click()
    for number, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Name of player {number}").fill(name)
    page.keyboard.press("Enter")

    for face, name in enumerate(names, 1):
        visitor.enter([face, 6])
        for place in ("#card", "#history", "#seats", "#live"):
            expect(page.locator(place)).to_contain_text(name)
    assert_in_sight(page, (320, 568))


def test_typing_a_name_presses_no_button_and_escape_puts_it_back(visitor):
    page = visitor.page
    visitor.button("Red").click()
    page.keyboard.type("Sam 12 m and far too long")
    page.keyboard.press("Tab")
    page.keyboard.type("Oops")
    page.keyboard.press("Escape")
    visitor.wait()

    view = visitor.view
    assert [seat["name"] for seat in view["game"]["seats"]] == ["Sam 12 m and f", "Blue"]
    assert not view["history"] and not view["card"]["choices"]
    expect(visitor.button("Sam")).to_be_focused()


def test_the_notes_sound_until_they_are_switched_off(page, site):
    page.add_init_script(HEAR_NOTES)
    visitor = visit(page, site("goose"))
    visitor.begin()
    visitor.press("THROW")
    heard = page.evaluate("notes.splice(0)")
    assert len(set(heard)) > 1 and all(100 < hertz < 8000 for hertz in heard)

    visitor.press("Sound")
    page.evaluate("notes.length = 0")
    visitor.press("THROW")
    assert page.evaluate("notes") == []
    visitor.reload()
    expect(visitor.button("Sound")).to_have_attribute("aria-pressed", "false")


def test_the_rules_are_those_in_force(page, site):
    visitor = visit(page, site("goose"))

    def rules():
        visitor.button("Rules").click()
        text = page.get_by_role("dialog", name="Rules").inner_text()
        page.get_by_role("button", name="Close").click()
        return text

    printed = rules()
    visitor.begin(length="Short")
    assert "The keeper holds out his hand" in printed
    assert "exactly" in printed and "exactly" not in rules()


def test_the_enlarged_board_opens_on_the_square_of_the_turn(new_page, site):
    page = new_page(**PHONE)
    visitor = visit(page, site("goose"))
    visitor.begin()
    visitor.enter([6, 6])
    visitor.button("Enlarge the board").tap()

    ring = page.locator("#large-board .ring[data-square='12']")
    expect(ring).to_be_in_viewport(ratio=1)
    width = ring.bounding_box()["width"]
    assert width > 80
    visitor.button("Larger").tap()
    assert ring.bounding_box()["width"] > 1.4 * width
    for _ in range(5):
        visitor.button("Smaller").tap()
    expect(page.locator("#large-board")).to_be_in_viewport(ratio=1)


def test_a_first_visit_is_in_the_browsers_language_and_a_choice_is_kept(new_page, site):
    page = new_page(locale="fr-CA")
    visitor = visit(page, site("goose"))
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(visitor.button("LANCER")).to_be_visible()
    french = page.title()

    page.get_by_role("combobox", name="Langue").select_option(label="English")
    visitor.wait()
    visitor.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert french != page.title() == "Game of the Goose"


def test_a_browser_without_webassembly_is_told_so(page, site, complaints):
    page.add_init_script("delete window.WebAssembly")
    page.goto((site("goose") / "index.html").as_uri())
    expect(page.locator("#notice")).to_contain_text("The game cannot start here")
    expect(page.get_by_role("button", name="THROW")).to_be_disabled()
    assert complaints
    complaints.clear()

"""What a player sees and hears on the page."""

import io
import re

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from hostsim.files.board import load_board
from tests.support import page as visitor
from tests.support.page import ODD, PHONE, on_disk, text_of, type_dice
from tests.support.pseudo import LANGUAGE, english_in, write_pseudo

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
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)]
  .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
  .map((it) => it.textContent)"""


@pytest.fixture(scope="module")
def greek(site, tmp_path_factory):
    """The Mansion, in a made-up Greek that is 40% longer than the English."""
    folder = tmp_path_factory.mktemp("greek")
    write_pseudo(folder / "words.toml", [load_board("mansion")], longer=0.4)
    keys = f'board = "mansion"\nlanguage = "{LANGUAGE}"\nlanguages = []\nwords = "words.toml"'
    (folder / "table.toml").write_text(keys)
    return site("--table", folder / "table.toml")


def assert_in_sight(page, size):
    """The board, the card and the buttons are all on the screen, and none lies over another."""
    width, height = size
    visitor.resize(page, width, height)
    parts = "#board, #card, #rail, #throw, #tools"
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


def test_the_print_is_shown_at_its_own_brightness(still, site):
    visitor.visit(still, on_disk(site("goose")))
    visitor.begin(still)
    picture = still.locator("#board img").first.get_attribute("src").partition("?")[0]
    shown = io.BytesIO(still.locator("#board .board-sheet").screenshot())
    own, seen = (
        ImageStat.Stat(Image.open(each).convert("L")).mean[0]
        for each in (site("goose") / picture, shown)
    )
    assert seen == pytest.approx(own, rel=0.03)


def test_a_small_phone_and_a_column_show_names_counters_labels_and_the_whole_card(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    names = ["Margaret", "Benedict", "Cleopatra", "Dorothea"]
    visitor.begin_with_real_dice(page, on_disk(site("goose")), players=4, names=names)
    type_dice(page, [2, 4])
    for width, height in ((375, 553), (760, 600)):
        assert_in_sight(page, (width, height))
        assert page.evaluate(CUT_OFF, ".seat-name, .seat-details, .card-body, .tool span") == []
        for seat, name in zip(page.locator(".seat").all(), names, strict=True):
            assert re.search(rf"{name}.*\d+\scounters", seat.inner_text(), re.DOTALL)
            expect(seat).to_be_in_viewport(ratio=0.99)
        assert text_of(page, "#tools").startswith("Undo Story Rules Menu English")


def test_twelve_seats_in_a_longer_language_fit_every_screen(still, greek):
    visitor.begin_with_real_dice(still, on_disk(greek), players=12)
    type_dice(still, [3, 4])
    expect(still.locator(".seat")).to_have_count(12)
    for size in SCREENS:
        assert_in_sight(still, size)


def test_an_upright_sheet_fits_every_screen(still, site):
    visitor.visit(still, on_disk(site("examples/ten-by-ten.toml")))
    visitor.begin(still)
    for size in SCREENS:
        assert_in_sight(still, size)


def test_a_pseudo_translation_leaves_no_english(still, greek):
    still.add_init_script("delete Window.prototype.speechSynthesis; delete window.speechSynthesis")
    visitor.begin_with_real_dice(still, on_disk(greek))
    words = still.evaluate(ALL_WORDS)
    type_dice(still, [3, 4])
    visitor.switch(still, "readAloud")
    for control in ("open-rules", "open-history", "rail"):
        visitor.open_dialog(still, control)
        still.keyboard.press("Escape")
    visitor.from_menu(still, "open-players")

    expect(still.locator("#notice")).to_be_visible()
    expect(still.locator("html")).to_have_attribute("lang", LANGUAGE)
    words += still.evaluate(ALL_WORDS)
    assert len(set(words)) > 100 and english_in(words) == set()


def test_french_does_not_call_undo_cancel_and_starts_no_line_with_a_colon(new_page, site):
    page = new_page(locale="fr", reduced_motion="reduce")
    visitor.begin_with_real_dice(page, on_disk(site("goose")))
    type_dice(page, [2, 4])
    visitor.open_dialog(page, "open-rules")
    page.evaluate("live.remove()")  # which is only heard
    assert text_of(page, "#undo") == "Reprendre le coup"
    assert [text for text in page.evaluate(ALL_WORDS) if re.search(" [:;!?»]", text)] == []


def test_no_line_breaks_within_a_range_of_squares(still, site):
    visitor.visit(still, on_disk(site("goose")))
    lines = still.evaluate("""() => {
      const text = Gooselight.element("p", "", ...Gooselight.prose("Goose (14-59) adds"));
      text.style = "position: fixed; width: 0; line-height: 10px";
      document.body.append(text);
      return text.offsetHeight / 10;
    }""")
    assert lines == 3


def test_a_name_of_any_characters_stays_text(still, site):
    names = ["<b>Zoë</b>&amp", "Ωμέγα {n} $&", "ليلى", "🦢" * 14]
    visitor.begin_with_real_dice(still, on_disk(site("goose")), players=4, names=names)
    for face, name in enumerate(names, 1):
        expect(still.locator("#throw")).to_contain_text(name)
        type_dice(still, [face, 6])
        for place in ("#card", "#seats", "#live"):
            expect(still.locator(place)).to_contain_text(name)
    assert_in_sight(still, (320, 568))
    for control, place in (("open-history", "#turns"), ("rail", "#standings")):
        visitor.open_dialog(still, control)
        assert all(name in text_of(still, place) for name in names)
        still.keyboard.press("Escape")


def test_titles_names_and_stories_stay_text(still, odd_site):
    visitor.begin_with_real_dice(still, on_disk(odd_site))
    assert still.title() == still.text_content("h1") == ODD["title"]
    type_dice(still, [3])
    shown = text_of(still, "#card")
    assert all(" ".join(ODD[key].split()) in shown for key in ("name", "story", "player"))


def test_the_notes_sound_until_they_are_switched_off(page, site):
    page.add_init_script(HEAR_NOTES)
    visitor.visit(page, on_disk(site("goose")))
    visitor.begin(page)
    page.click("#throw")
    visitor.step(page)
    heard = page.evaluate("notes.splice(0)")
    assert len(set(heard)) > 1 and all(100 < hertz < 8000 for hertz in heard)

    visitor.switch(page, "sound", False)
    visitor.press(page)
    assert page.evaluate("notes") == []
    visitor.reload(page)
    expect(page.locator("#sound")).not_to_be_checked()

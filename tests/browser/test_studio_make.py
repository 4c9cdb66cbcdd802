"""Making things and setting the table, in the studio's page."""

import tomllib
from threading import Event

from playwright.sync_api import expect

from hostsim.studio.steps.make import _work
from tests.support.studio import RACE
from tests.support.studio_pico import plug_in
from tools import author

SLOW = 120_000
_SHOWS_FOCUS = """(element) => {
  const { top, bottom } = element.getBoundingClientRect();
  const isRinged = getComputedStyle(element).outlineStyle !== "none";
  return isRinged && top >= 0 && Math.floor(bottom) <= innerHeight;
}"""


def endless(*arguments):
    """A make that only Stop can end."""
    Event().wait()


def key(page, name):
    page.keyboard.press(name)
    author.settle(page)


def has_visible_focus(element):
    expect(element).to_be_focused()
    return element.evaluate(_SHOWS_FOCUS)


def tab_to(page, element, name="Tab"):
    for _ in range(60):
        if element.evaluate("(element) => element === document.activeElement"):
            break
        key(page, name)
    assert has_visible_focus(element)


def test_a_web_page_is_made_and_plays_from_another_origin(open_studio, axe):
    page, tab = open_studio(race=RACE)
    author.visit(page, f"{tab.address}make")
    author.press(page, "Make the web page")
    play = page.get_by_role("link", name="Play the web page")
    expect(play).to_be_visible(timeout=SLOW)
    axe(page)
    with page.context.expect_page() as opened:
        play.click()
    game = opened.value
    game.get_by_role("button", name="Play", exact=True).click(timeout=SLOW)
    expect(game.get_by_role("button", name="Throw").first).to_be_visible(timeout=SLOW)
    assert not game.url.startswith(tab.address)


def test_the_settings_are_picked_and_saved(open_studio, axe):
    page, tab = open_studio(race=RACE.replace('"reach"', '"stay"'))
    author.visit(page, f"{tab.address}make/table")
    page.get_by_label("Where it stands").select_option("exhibit")
    expect(page.get_by_label("Short: reaching")).to_be_checked(timeout=SLOW)
    for label in "Whole: by", "French", "Six buttons":
        author.settle(page)
        page.get_by_label(label).click()
    author.settle(page)
    assert tomllib.loads(tab.text("table.toml")) == {
        "format": 1,
        "board": "race.toml",
        "mode": "exhibit",
        "rules": [],
        "languages": [],
        "pins": {"dice": "none"},
    }
    for fold in page.locator(".fold > summary").all():
        fold.click()
    axe(page)


def test_the_doctor_reports_on_the_page(open_studio, axe, monkeypatch, tmp_path):
    plug_in(monkeypatch, tmp_path / "drive")
    page, tab = open_studio(race=RACE)
    author.visit(page, f"{tab.address}make/pico")
    author.press(page, "Ask the doctor")
    expect(page.get_by_role("row", name="Fix Display")).to_be_visible(timeout=SLOW)
    axe(page)


def test_a_make_is_started_stopped_and_followed_by_keyboard(open_studio, monkeypatch, complaints):
    page, tab = open_studio(race=RACE)
    author.visit(page, f"{tab.address}make")
    sheet, kit = page.locator("#sheet-press"), page.locator("#kit-press")
    with monkeypatch.context() as patch:
        patch.setattr(_work, "draft", endless)
        tab_to(page, sheet)
        key(page, "Enter")
    expect(sheet).to_have_text("Stop")
    assert has_visible_focus(sheet)

    tab_to(page, kit)
    key(page, "Enter")
    expect(page.locator("#notice")).to_contain_text("One thing is made at a time.")
    assert len(complaints) == 1 and "422" in complaints.pop()
    tab_to(page, page.get_by_role("button", name="Close"))
    key(page, "Enter")
    assert has_visible_focus(kit)

    tab_to(page, sheet, "Shift+Tab")
    key(page, "Space")
    expect(page.locator("#sheet-news")).to_contain_text("Stopped.")
    assert has_visible_focus(sheet)
    key(page, "Enter")
    expect(sheet).to_have_text("Make the sheet again", timeout=SLOW)
    assert has_visible_focus(sheet)
    tab_to(page, download := page.get_by_label("Download the sheet"), "Shift+Tab")
    with page.expect_download() as saved:
        key(page, "Enter")
    assert saved.value.suggested_filename == "race-sheet.pdf"
    assert has_visible_focus(download)


def test_the_focus_shows_when_its_place_is_pushed_down_or_taken_away(open_studio):
    page, tab = open_studio(race=RACE)
    author.visit(page, f"{tab.address}make")
    tab_to(page, link := page.get_by_role("link", name="put it on the Pico"))
    faulty = "".join(f"[[squares]]\nat = {square}\ngo = 99\n" for square in range(5, 15))
    (tab.folder / "race.toml").write_text(RACE + faulty)
    expect(page.locator("#first li")).to_have_count(10)
    assert has_visible_focus(link)
    tab_to(page, page.locator("#first a").last, "Shift+Tab")
    key(page, "Control+z")
    assert has_visible_focus(page.locator("main"))


def test_settings_are_changed_by_keyboard(open_studio):
    page, tab = open_studio(race=RACE, table='board = "race.toml"\nbrightness = 2\n')
    author.visit(page, f"{tab.address}make/table")
    tab_to(page, brightness := page.locator("#table-toml-brightness"))
    key(page, "ArrowDown")
    assert has_visible_focus(brightness)
    tab_to(page, page.locator("#fold-others > summary"))
    key(page, "Enter")
    tab_to(page, game := page.get_by_label("Mansion, as it comes"))
    key(page, "Space")  # a game that is ticked moves up the list
    assert has_visible_focus(game)
    wanted = {"board": ["race.toml", "mansion"], "brightness": 3}
    assert tomllib.loads(tab.text("table.toml")) == wanted

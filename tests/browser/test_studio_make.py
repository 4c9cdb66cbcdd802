"""Making things and setting the table, in the studio's page."""

import tomllib

from playwright.sync_api import expect

from tests.support.studio import RACE
from tests.support.studio_pico import plug_in
from tools import author

SLOW = 120_000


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

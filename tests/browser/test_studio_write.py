"""Writing and translating, by mouse and keyboard."""

import tomllib

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.studio import RACE
from tests.support.workbook import cell_of
from tools.author import choose_square, fill, press, settle, visit

PATIENCE = 30_000  # ms


def expect_on_display(page, words):
    picture = page.locator(f"#display svg[aria-label*='{words}']")
    expect(picture.first).to_be_visible(timeout=PATIENCE)


def test_the_display_follows_the_typing_of_a_plain_squares_texts(open_studio, axe):
    page, tab = open_studio(race=RACE)
    visit(page, tab.address + "write")
    expect_on_display(page, "Our Race")
    axe(page)
    choose_square(page, 11)
    page.get_by_label("The square's name").press_sequentially("Mill")
    expect_on_display(page, "shows: Mill")
    page.keyboard.press("Tab")
    page.keyboard.insert_text("The wheel turns day and night. " * 4)
    expect(page.locator("#display-notes")).to_contain_text("Shorten it by", timeout=PATIENCE)
    axe(page)
    fill(page, "Its story", "The wheel turns.")
    squares = tomllib.loads(tab.text("race.toml"))["squares"]
    assert squares[1] == {"at": 11, "name": "Mill", "story": "The wheel turns."}


def test_a_detail_is_dragged_out_on_the_scan(open_studio, axe):
    page, tab = open_studio("examples/oval.toml", "examples/oval.jpg")
    visit(page, tab.address + "write/object")
    x, y, width, height = (
        page.locator("#sheet img").bounding_box()[k] for k in ("x", "y", "width", "height")
    )
    page.mouse.move(x + 0.6 * width, y + 0.5 * height)
    page.mouse.down()
    page.mouse.move(x + 0.4 * width, y + 0.25 * height)
    page.mouse.up()
    settle(page)
    page.keyboard.type("The house")
    page.keyboard.press("Tab")
    settle(page)
    (detail,) = tomllib.loads(tab.text("oval.toml"))["details"]
    assert detail == {"name": "The house", "area": pytest.approx([0.4, 0.25, 0.6, 0.5], abs=0.01)}
    axe(page)


def test_a_language_is_added_and_translated_side_by_side(open_studio, axe):
    page, tab = open_studio(race=RACE + "wait = 2\n")
    visit(page, tab.address + "write/translate")
    axe(page)
    page.get_by_label("Another language").select_option(label="Afrikaans")
    press(page, "Add this language")
    press(page, "Only what is left to do")
    fill(page, "Title", "Onze race")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Onze race")
    expect_on_display(page, "Onze race")
    page.get_by_label("Words to find").fill("misses a turn")
    press(page, "Find")
    page.get_by_label("Misses, For 0, 2").fill("{who} slaapt.")
    expect_on_display(page, "Red 1 slaapt.")
    beside = page.locator("#race_af-toml-sentences-misses-2-notes")
    expect(beside).to_contain_text("leaves out {n}", timeout=PATIENCE)
    axe(page)
    words = tomllib.loads(tab.text("race-af.toml"))
    assert words["boards"] == {"race": {"title": "Onze race"}}
    assert words["sentences"] == {"misses": {"one": "", "other": "{who} slaapt."}}


def test_a_workbook_goes_out_and_comes_back_with_its_faults_by_cell(open_studio, axe, tmp_path):
    page, tab = open_studio(race=RACE)
    visit(page, tab.address + "write/translate")
    page.get_by_label("Another language").select_option(label="Italian")
    press(page, "Add this language")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the workbook").click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    book = load_workbook(path)
    cell_of(book, "boards.race.title").value = "La corsa"
    cell_of(book, "boards.race.squares.4.name").value = 4
    book.save(path)
    page.get_by_label("Upload it").set_input_files(path)
    expect(page.locator("#notice.is-warning")).to_contain_text("Texts!E3", timeout=PATIENCE)
    expect(page.get_by_label("Title", exact=True)).to_have_value("La corsa")
    axe(page)

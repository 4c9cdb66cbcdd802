"""The page's sheet shows the rules in force, and its close-ups stand upright."""

from playwright.sync_api import expect

from tests.support import page as visitor


def test_a_short_game_patches_the_sheet_and_its_close_ups(page, site, serve):
    visitor.visit(page, serve(site("goose")))
    expect(page.locator("#setup-board .board-sheet img")).to_have_count(1)
    visitor.begin(page, length="quick")
    visitor.press(page)
    pictures = page.locator("#board .board-sheet img")
    expect(pictures).to_have_count(2)
    patch = page.evaluate("Gooselight.data.boards[0].editions.en.layers.quick[1]")
    expect(pictures.last).to_have_attribute("src", patch)
    shown = page.locator("#card .close-up img")
    expect(shown.last).to_have_attribute("src", patch)


def test_a_close_up_from_the_top_of_a_traced_oval_is_turned_over(page, site, serve):
    visitor.visit(page, serve(site("--table", "examples/oval-table.toml")))
    close_up = "Gooselight.closeUp({board: 0, language: 'en'}, 24).firstChild.style.rotate"
    assert page.evaluate(close_up).lstrip("-") == "180deg"

"""The page's sheet shows the rules in force, and its close-ups stand upright."""

import re

from playwright.sync_api import expect

from tools.visitor import Visitor


def test_a_short_game_patches_the_sheet_and_its_close_ups(page, site, serve):
    visitor = Visitor(page, serve(site("goose")))
    pictures = page.locator("#board .print img")
    expect(pictures).to_have_count(1)
    visitor.begin(length="Short")
    visitor.enter([1, 2])
    expect(pictures).to_have_count(2)
    patch = visitor.frame.evaluate("Gooselight.data.boards[0].editions.en.layers.quick[1]")
    expect(pictures.last).to_have_attribute("src", patch)
    shown = page.locator("#card .close-up > *")
    expect(shown).to_have_css("background-image", re.compile(re.escape(patch)))


def test_a_close_up_from_the_top_of_a_traced_oval_is_turned_over(page, site, serve):
    visitor = Visitor(page, serve(site("--table", "examples/oval-table.toml")))
    close_up = "Gooselight.closeUp({board: 0, language: 'en'}, 24).firstChild.style.rotate"
    assert visitor.frame.evaluate(close_up).lstrip("-") == "180deg"

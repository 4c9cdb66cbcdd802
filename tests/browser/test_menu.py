"""What can be done to a game besides throwing: undoing, explaining, renaming, real dice."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import page as visitor
from tests.support.page import on_disk, squares, text_of, turns, type_dice


@pytest.fixture
def page(still, site):
    visitor.begin_with_real_dice(still, on_disk(site("goose")), players=3)
    return still


def names(page):
    return page.locator(".seat-name").all_inner_texts()


def test_the_menu_has_no_hardware_and_no_setting_twice(page):
    visitor.open_dialog(page, "open-menu")
    assert not re.search("(?i)self-test|bright|light|language|table file", text_of(page, "#menu"))
    assert page.get_by_text("Sound", exact=True).count() == 1


def test_undo_tells_the_truth_at_the_start_and_at_its_limit(page):
    page.click("#undo")
    expect(page.locator("#card")).to_contain_text("no throw left")
    type_dice(page, [1, 2])
    first = squares(page)
    type_dice(page, *[[1, 1], [2, 2]] * 4)
    for _ in range(9):
        page.click("#undo")
        visitor.step(page)
    expect(page.locator("#card")).to_contain_text("Only the last 8 throws can be taken back.")
    assert (visitor.marked_squares(page), turns(page)) == (first, 1)


def test_a_finish_shortened_in_mid_game_is_in_the_rules_and_any_turn_is_explained(page):
    def rules():
        page.click("#open-rules")
        text = text_of(page, "#rules-text")
        page.keyboard.press("Escape")
        return text

    type_dice(page, [2, 4], [1, 1])
    printed = rules()
    visitor.from_menu(page, "shorten")
    expect(page.locator("#card")).to_contain_text("reach or pass 63 to win")
    assert "The keeper holds out his hand" in printed
    assert "exactly" in printed and "exactly" not in rules()
    visitor.open_dialog(page, "open-history")
    page.locator("#turns summary").last.click()
    expect(page.locator("#turns details[open] div")).to_contain_text(re.compile("Bridge.*12"))


def test_names_are_saved_all_together_or_not_at_all_and_space_then_throws(page):
    def type_names():
        visitor.from_menu(page, "open-players")
        page.locator("#names input").first.focus()
        page.keyboard.type("Sam 12 m and far")
        for name in ("Ben", "Cleo"):
            page.keyboard.press("Tab")
            page.keyboard.type(name)
        expect(page.locator("#names .letters").first).to_have_text("14/14")

    visitor.switch(page, "realDice", False)
    type_names()
    page.keyboard.press("Escape")
    assert (names(page), turns(page)) == (["Red", "Blue", "Yellow"], 0)
    type_names()
    page.keyboard.press("Enter")
    visitor.step(page)
    page.keyboard.press("Space")
    expect(page.locator("#card")).to_contain_text("Sam 12 m and f threw")
    visitor.reload(page)
    assert names(page) == ["Sam 12 m and f", "Ben", "Cleo"]


def test_a_half_entered_throw_explains_itself_and_can_be_abandoned(page):
    visitor.open_dialog(page, "throw")
    page.get_by_role("button", name="5", exact=True).first.click()
    expect(page.get_by_role("status")).to_contain_text("Now choose the other die")
    visitor.close_dialog(page)
    visitor.throw_real(page, 1, 2)
    assert squares(page) == [3, 0, 0]


def test_a_die_of_eight_sides_is_entered_by_touch_and_by_key(still, odd_site):
    visitor.begin_with_real_dice(still, on_disk(odd_site))
    visitor.throw_real(still, 8)
    expect(still.locator("#card .die")).to_have_text("8")
    type_dice(still, [9, 7])  # it has no 9
    assert squares(still) == [8, 7]

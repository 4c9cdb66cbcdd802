"""The whole page, as it is met by someone who has never seen the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import page as visitor
from tests.support.page import GOOSE_WON, PHONE, text_of


@pytest.fixture
def goose(site):
    return (site("goose") / "index.html").as_uri() + "?seed=3"


def win(page):
    visitor.begin(page, names=["Ada"])
    visitor.switch(page, "realDice")
    for faces in GOOSE_WON:
        visitor.throw_real(page, *faces)


def test_two_taps_bring_a_throw(new_page, goose):
    page = new_page(**PHONE)
    visitor.visit(page, goose)
    assert "square 63 wins" in text_of(page, "#aim")
    assert not re.search(r"THROW|MENU|[Pp]ress|\(\d+\)", text_of(page, "body"))
    page.tap("#play")
    visitor.step(page)
    assert text_of(page, "#throw") == "Throw for Red"
    page.tap("#throw")
    expect(page.locator("#card")).to_contain_text("threw 2+4")
    assert text_of(page, "#throw") == "Throw for Blue"


def test_the_sheet_has_its_share_of_a_laptop(page, goose):
    visitor.visit(page, goose)
    visitor.begin(page, players=4)
    sheet = page.locator("#board .board-sheet").bounding_box()
    assert sheet["width"] * sheet["height"] >= 0.45 * 1280 * 800


def test_each_length_says_what_it_changes(page, goose):
    visitor.visit(page, goose)
    for length, change in ("bounce", "counts back"), ("quick", "shortened"):
        page.check(f"[name=length][value={length}]")
        expect(page.locator("#length-hint")).to_contain_text(change)
        expect(page.locator("#length-hint")).to_be_visible()
    page.check("[name=length][value=printed]")
    expect(page.locator("#length-hint")).to_be_hidden()


def test_a_change_of_language_keeps_the_answers_and_space_still_throws(page, goose):
    visitor.visit(page, goose)
    page.select_option("#count", "3")
    page.locator("#setup-names input").first.fill("Wolfeschlegelstein")
    page.check("[name=length][value=quick]")
    page.select_option("#language", "fr")
    expect(page.locator("#play")).to_have_text("Jouer")
    expect(page.locator("[name=length][value=quick]")).to_be_checked()
    visitor.begin(page)
    assert page.locator(".seat-name").all_inner_texts() == ["Wolfeschlegels", "Bleu", "Jaune"]
    page.focus("#language")
    page.select_option("#language", "en")
    expect(page.locator("#throw")).to_contain_text("Throw for")
    visitor.step(page)
    page.keyboard.press("Space")
    expect(page.locator("#card")).to_contain_text("threw")


def test_tapping_on_through_a_win_begins_no_game(new_page, goose):
    page = new_page(**PHONE)
    page.clock.install(time=0)
    visitor.visit(page, goose)
    win(page)
    page.clock.pause_at(3600)  # or a busy computer would leave gaps between the taps
    button = page.locator("#throw").bounding_box()
    for _ in range(20):
        page.touchscreen.tap(button["x"] + 50, button["y"] + 20)
        page.clock.run_for(100)
    assert text_of(page, ".card-headline") == "Ada wins!"


def test_back_closes_a_dialog_and_an_ended_game_stays_ended(page, goose):
    visitor.visit(page, goose)
    visitor.begin(page)
    visitor.press(page)
    visitor.from_menu(page, "new-game")
    page.go_back()
    expect(page.locator("#confirm")).to_be_hidden()
    visitor.from_menu(page, "new-game")
    page.click("#confirm[data-ready] #end-game")
    page.wait_for_selector("#setup[data-ready]")
    visitor.reload(page)
    expect(page.locator("#play")).to_be_visible()


def test_whoever_cannot_throw_hurries_the_jester_with_one_press(page, goose):
    visitor.visit(page, goose)
    visitor.switch(page, "jester", False)
    visitor.switch(page, "realDice")
    visitor.begin(page, players=1)
    visitor.throw_real(page, 3, 4)
    for faces in ((3, 4), (3, 6), (5, 6)):  # by two geese to the Prison
        visitor.press(page)
        last = visitor.throw_real(page, *faces)
    assert last == "hurry"
    assert visitor.press(page) in ("throw", "over")


def test_a_double_tap_on_new_game_does_not_answer_the_confirmation(still, goose):
    visitor.visit(still, goose)
    visitor.begin(still)
    visitor.press(still)
    visitor.open_dialog(still, "open-menu")
    still.evaluate("""() => {
      for (const id of ["new-game", "end-game"]) {
        document.getElementById(id).dispatchEvent(new MouseEvent("click", { detail: 1 }));
      }
    }""")
    expect(still.locator("#confirm")).to_be_visible()
    assert visitor.turns(still) == 1


def test_a_first_visit_is_in_the_browsers_language_and_a_choice_is_kept(new_page, goose):
    page = new_page(locale="fr-CA")
    visitor.visit(page, goose)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    french = page.title()
    page.get_by_role("combobox", name="Langue").select_option(label="English")
    expect(page.locator("#play")).to_have_text("Play")
    visitor.reload(page)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert french != page.title() == "Game of the Goose"


def test_a_browser_without_webassembly_is_told_so(page, goose, complaints):
    page.add_init_script("delete window.WebAssembly")
    page.goto(goose)
    expect(page.locator("#notice")).to_contain_text("The game cannot start here")
    expect(page.locator("#play")).to_be_hidden()
    assert complaints
    complaints.clear()

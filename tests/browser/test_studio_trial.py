"""Trying a game in the studio, as its user does."""

from playwright.sync_api import expect

from tests.support.studio import RACE
from tools.author import choose_square, press, settle, visit

PATIENT = {"timeout": 120_000}  # for work in another process


def test_a_game_is_tried_by_keyboard_and_taken_up_after_an_edit(open_studio, axe):
    page, tab = open_studio(race=RACE)
    visit(page, tab.address + "try")
    page.focus("#square-0")
    for key in "ArrowRight", "Enter":
        page.keyboard.press(key)
    settle(page)
    expect(page.locator("#throw")).to_be_focused()
    page.click("#choose-dice summary")
    press(page, "Throw 3")
    expect(page.locator("#at-1")).to_have_text("9")
    axe(page)

    page.get_by_role("link", name="Rules of square 4").click()
    page.wait_for_url("**/rules?square=4")
    (tab.folder / "race.toml").write_text(RACE.replace("go = 9", "go = 15"))
    visit(page, tab.address + "try")
    expect(page.locator("#at-1")).to_have_text("15")
    press(page, "Take it back")
    expect(page.locator("#at-1")).to_have_text("1")

    page.locator("#standings a", has_text="Blue").click()
    settle(page)
    choose_square(page, 19)
    press(page, "Throw the die")
    expect(page.locator("#heading")).to_contain_text("wins!")
    expect(page.locator("#marker-2")).to_have_attribute("data-square", "20")
    press(page, "Play again")
    expect(page.locator("#at-2")).to_have_text("0")


def test_two_dice_are_chosen_and_a_house_rule_is_switched(open_studio, axe):
    page, tab = open_studio("boards/goose.toml")
    visit(page, tab.address + "try")
    page.click("#choose-dice summary")
    for die, face in ("First die", "2"), ("Second die", "4"):
        page.get_by_role("group", name=die).get_by_role("radio", name=face).check()
    press(page, "Throw these")
    expect(page.locator("#at-1")).to_have_text("12")
    axe(page)
    press(page, "House rules: 0 on")
    page.locator("#house-rules a").first.click()
    expect(page.get_by_role("button", name="House rules: 1 on")).to_be_visible()


def test_a_chosen_card_is_answered(open_studio, axe):
    page, tab = open_studio("examples/quiz.toml")
    visit(page, tab.address + "try?moves=3")
    page.click("#choose-card summary")
    page.get_by_label("Card", exact=True).select_option("2")
    press(page, "Draw this one")
    expect(page.locator("#card")).to_be_focused()
    axe(page)
    press(page, "George")
    expect(page.locator("#told")).to_contain_text("George")
    expect(page.locator("#throw")).to_be_focused()


def test_the_glance_follows_an_edit_and_leads_to_a_thousand_games(open_studio, axe):
    page, tab = open_studio(race=RACE)
    work, glance = page.locator("#main").bounding_box(), page.locator("#glance")
    expect(glance).to_have_text("For two: about 1 minute, but going first helps a lot", **PATIENT)
    (tab.folder / "race.toml").write_text(RACE.replace("last = 20", "last = 60"))
    expect(glance).to_contain_text("about 4 minutes", **PATIENT)
    assert page.locator("#main").bounding_box() == work
    axe(page)
    glance.click()
    page.wait_for_url("**/try/odds?players=2")
    settle(page)
    press(page, "Play 1,000 games")
    expect(page.locator("#compared")).to_contain_text("Just played", **PATIENT)
    axe(page)

"""The page by keyboard and by screen reader, and against WCAG 2.2 AA."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import page as visitor
from tests.support.page import BLOCK_STORAGE, GOOSE_WON, on_disk, turns, type_dice

# What a screen reader is given: each text that is added to a live region.
LISTEN = """
window.announced = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.closest?.("[aria-live], [role=status], [role=alert], [role=log]")) continue;
    for (const node of addedNodes) announced.push(node.textContent);
  }
}).observe(document, { childList: true, subtree: true });
"""
# How many different pairs of dice a throw shows.
DICE_SHOWN = """async () => {
  const [shown, button] = [new Set(), document.getElementById("throw")];
  button.click();
  while (button.dataset.step === "moving") {
    shown.add(document.querySelector(".card-dice").innerHTML);
    await new Promise((done) => setTimeout(done, 20));
  }
  return shown.size;
}"""
TOO_WIDE = """() => [...document.querySelectorAll("html, .card-body, .leaf-body, .paper")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""


@pytest.fixture
def goose(site):
    return on_disk(site("goose"))


@pytest.fixture
def page(still):
    still.add_init_script(LISTEN)
    return still


def announced(page):
    """Since this was last asked."""
    return page.evaluate("announced.splice(0)")


def test_the_shortcuts_work_until_they_are_switched_off(page, goose):
    visitor.visit(page, goose)
    page.keyboard.press("Space")
    visitor.step(page)
    page.evaluate("document.activeElement.blur()")
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
        visitor.hurry(page)
    page.keyboard.press("Control+m")
    assert turns(page) == 2 and page.locator("#menu").is_hidden()
    page.keyboard.press("m")
    visitor.dialog_ready(page)
    page.uncheck("#keys")
    visitor.reload(page)
    page.keyboard.type(" m")
    assert turns(page) == 2 and page.locator("#menu").is_hidden()


def test_a_game_is_followed_through_the_live_region_alone(page, goose):
    visitor.begin_with_real_dice(page, goose)
    (first,) = announced(page)
    assert first.endswith("Red to throw.")
    told = ("Red threw 4.5.*Blue to throw.$", "Blue goes to 2.*Red to throw.$", "Red wins!")
    for dice, news in zip(GOOSE_WON, told, strict=True):
        type_dice(page, dice)
        (turn,) = (text for text in announced(page) if "threw" in text)
        assert re.search(news, turn), turn
        assert not re.search("[\ue000-\ue00b▶]", turn)
    page.keyboard.press("s")
    (standings,) = announced(page)
    assert re.search(r"Red: Winner.*Blue: Square\s2\b", standings)


def test_a_turn_is_said_once_and_again_if_it_is_thrown_again(page, goose):
    visitor.begin_with_real_dice(page, goose, players=7)
    said = []
    for _ in range(2):
        announced(page)
        type_dice(page, [3, 4])
        said += [text for text in announced(page) if "threw" in text]
        page.click("#undo")
    assert len(said) == 2 and said[0] == said[1]
    assert "Red 1 threw 3+4. Red 1 goes to 7. Blue to throw." in said[0]  # seat 7 is red too


def test_a_turn_that_ends_behind_a_dialog_is_said_when_it_closes(page, goose):
    visitor.visit(page, goose)
    visitor.begin(page)
    announced(page)
    page.evaluate("for (const id of ['throw', 'open-rules']) document.getElementById(id).click()")
    visitor.step(page)
    assert announced(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("#live")).to_contain_text("Red threw")
    assert len(announced(page)) == 1


def test_a_screen_readers_click_is_not_judged_by_the_press_before_it(page, goose):
    visitor.visit(page, goose)
    page.evaluate("""() => {
      const game = document.getElementById("game");
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        document.getElementById("throw").click();
      });
      watcher.observe(game, { attributeFilter: ["data-ready"] });
    }""")
    visitor.begin(page)
    assert turns(page) == 1


def test_a_notice_is_said_once_and_can_be_put_away(page, goose):
    page.add_init_script(BLOCK_STORAGE)
    visitor.visit(page, goose)
    visitor.begin(page)
    assert sum("does not let the page save" in text for text in announced(page)) == 1
    page.press("#notice-button", "Enter")
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.locator("#throw")).to_be_focused()


def test_reduced_motion_stills_the_dice_until_it_is_overruled(page, goose):
    visitor.visit(page, goose)
    visitor.begin(page)
    assert page.evaluate(DICE_SHOWN) == 1
    visitor.switch(page, "still", False)
    visitor.reload(page)
    assert page.evaluate(DICE_SHOWN) > 1


def test_axe_finds_no_violation_in_any_state_on_a_phone_or_a_desktop(page, goose, axe):
    def check():
        for width, height in ((360, 640), (1280, 800)):
            visitor.resize(page, width, height)
            axe(page)

    page.add_init_script(BLOCK_STORAGE)
    visitor.visit(page, goose)
    check()  # with a notice
    visitor.switch(page, "realDice")
    visitor.begin(page)
    type_dice(page, *GOOSE_WON[:2])
    check()
    for control in ("throw", "open-rules", "open-history", "open-menu"):
        page.click(f"#{control}")
        check()
        page.keyboard.press("Escape")
    for control in ("open-players", "open-tally", "new-game"):
        visitor.from_menu(page, control)
        check()
        page.keyboard.press("Escape")
    visitor.throw_real(page, *GOOSE_WON[2])
    check()
    visitor.open_dialog(page, "throw")
    check()  # the tally


def test_type_of_twice_the_size_needs_no_scrolling_sideways(page, goose):
    def check():
        for width, height in ((320, 256), (360, 640), (1280, 800)):
            visitor.resize(page, width, height)
            assert page.evaluate(TOO_WIDE) == [], width

    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    visitor.visit(page, goose)
    check()
    visitor.begin(page, players=4)
    visitor.press(page)
    check()
    assert page.evaluate("parseInt(getComputedStyle(card.firstChild).fontSize)") >= 28
    for control in ("open-rules", "open-history", "open-menu"):
        page.click(f"#{control}")
        check()
        page.keyboard.press("Escape")

"""No game is lost silently."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import page as visitor
from tests.support.page import BLOCK_STORAGE, squares, turns, type_dice

FILL_THE_STORE = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem("other" + n, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
EMPTY_THE_STORE = """() => {
  for (const key of Object.keys(localStorage)) if (/^other/.test(key)) localStorage.removeItem(key);
}"""
# A headless tab is never hidden.
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEY = "gooselight:/"


@pytest.fixture
def address(site, serve):
    return serve(site("goose"))


@pytest.fixture
def page(still, address):
    """In a game of the Goose, with a throw taken."""
    visitor.begin_with_real_dice(still, address)
    type_dice(still, [1, 2])
    return still


def stored(page):
    return page.evaluate("({ ...localStorage })")


def reload_with(page, save):
    page.evaluate("([key, save]) => localStorage.setItem(key, save)", [KEY, save])
    visitor.reload(page)


def expect_notice(page, words):
    expect(page.locator("#notice")).to_be_visible()
    expect(page.locator("#notice")).to_contain_text(words)


def second_tab(page, address):
    tab = page.context.new_page()
    visitor.visit(tab, address)
    return tab


def test_a_reload_in_the_middle_of_a_throw_keeps_that_throw(page):
    visitor.switch(page, "still", False)
    page.keyboard.type("66")
    expect(page.locator("#throw")).to_have_attribute("data-step", "moving")
    visitor.reload(page)
    assert (visitor.marked_squares(page), turns(page)) == ([3, 12], 2)


def test_with_storage_blocked_it_says_so_from_the_start_and_plays(still, address):
    still.add_init_script(BLOCK_STORAGE)
    visitor.visit(still, address)
    expect_notice(still, "does not let the page save")
    visitor.switch(still, "realDice")
    visitor.begin(still)
    type_dice(still, [1, 2])
    assert squares(still) == [3, 0]
    expect_notice(still, "does not let the page save")


def test_a_full_store_is_told_and_the_whole_game_is_saved_once_there_is_room(page):
    page.evaluate(FILL_THE_STORE)
    type_dice(page, [3, 4])
    expect_notice(page, "not being saved")
    page.evaluate(EMPTY_THE_STORE)
    type_dice(page, [3, 4])
    expect(page.locator("#notice")).to_be_hidden()
    visitor.reload(page)
    assert (squares(page), turns(page)) == ([10, 7], 3)


def with_keys(**keys):
    return lambda save: json.dumps(json.loads(save) | keys)


def with_the_last_record_garbled(save):
    """A real table takes that for a power cut, and steps over it."""
    journal = bytearray.fromhex(json.loads(save)["journal"])
    journal[len(journal.rstrip(b"\xff")) - 1] ^= 1
    return with_keys(journal=journal.hex())(save)


DAMAGES = {
    "cut short": lambda save: save[:500],
    "not an object": lambda _: "[1]",
    "last throw garbled": with_the_last_record_garbled,
    "newer": with_keys(format=2),
}


def test_each_damaged_save_is_told_and_kept_and_a_new_game_is_saved(page):
    sound = stored(page)[KEY]
    for number, (name, damage) in enumerate(DAMAGES.items(), 1):
        reload_with(page, damage(sound))
        expect_notice(page, "could not be read")
        assert stored(page)[f"{KEY}.kept-{number}"] == damage(sound), name
    visitor.begin(page)
    type_dice(page, [3, 4])
    visitor.reload(page)
    assert squares(page) == [7, 0]
    expect(page.locator("#notice")).to_be_hidden()


def test_a_damaged_history_or_damaged_preferences_cost_no_game(page):
    sound = stored(page)[KEY]
    for history in ("lost", {"first": {}, "throws": [[[9], 3]]}):
        reload_with(page, with_keys(history=history)(sound))
        type_dice(page, [3, 4])
        assert squares(page) == [3, 7]
    page.evaluate("localStorage.setItem('gooselight.preferences:/', '{')")
    visitor.reload(page)
    assert squares(page) == [3, 7]


def test_a_game_on_a_board_that_the_site_no_longer_has_is_told(page, odd_site, serve):
    later = second_tab(page, serve(odd_site))
    reload_with(later, stored(page)[KEY])
    expect(later.locator("#setup-notice")).to_be_visible()


def test_a_second_tab_takes_the_game_only_by_playing_and_the_first_can_take_it_back(page, address):
    second = second_tab(page, address)
    visitor.switch(second, "sound", False)
    assert squares(second) == [3, 0]
    expect(page.locator("#notice")).to_be_hidden()
    type_dice(second, [3, 4])
    expect_notice(page, "gone on in another tab")
    save = stored(second)[KEY]
    page.keyboard.type("34")
    assert stored(second)[KEY] == save

    with page.expect_navigation():
        page.get_by_role("button", name="Play it here").click()
    visitor.step(page)
    type_dice(page, [3, 4])
    assert squares(page) == [10, 7]
    expect_notice(second, "gone on in another tab")


def test_a_game_stands_still_in_the_background_and_the_jester_is_not_missed(still, address):
    still.clock.install()
    visitor.begin_with_real_dice(still, address, players=1)
    still.evaluate(HIDE, True)
    type_dice(still, [1, 2])
    still.clock.fast_forward("02:00:00")
    assert turns(still) == 1
    still.evaluate(HIDE, False)
    still.clock.fast_forward(20_000)
    assert turns(still) == 2


def test_two_tables_on_one_host_keep_two_games(still, site, odd_site, serve):
    host, goose = serve(odd_site.parent), site("goose").name
    visitor.begin_with_real_dice(still, f"{host}{goose}/")
    type_dice(still, [1, 2])
    other = second_tab(still, f"{host}{odd_site.name}/")
    visitor.begin(other)
    assert squares(second_tab(still, f"{host}{goose}/index.html")) == [3, 0]
    for tab in (still, other):
        expect(tab.locator("#notice")).to_be_hidden()

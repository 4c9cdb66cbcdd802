"""The odds that follow each edit."""

import json
import time

import pytest

from hostsim.files.board import load_board
from hostsim.odds.finding import find_odds
from tests.support.studio import RACE, Tags

pytestmark = pytest.mark.slow


def page_without(tab, words, path="/try/odds"):
    deadline = time.monotonic() + 120
    while words in (page := tab.page(path)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return page


def glance(tab):
    answer = json.loads(tab.ask("GET", "/try/glance").text)
    return answer["words"], answer["state"]


def test_the_odds_follow_the_rules_and_not_the_words(tab):
    odds = find_odds(load_board(tab.folder / "race.toml"), 2, [], with_visits=True)
    page = page_without(tab, "is-old")
    assert f"Going first helps a lot: {odds.wins[0] * 100:.0f} games in 100" in page
    assert f"Square 9, {odds.visits[9] * 100:.0f} landings in 100 games" in page
    assert "Exact: every" in page
    assert "It is unfair" in page
    assert glance(tab) == ("For two: about 1 minute, but going first helps a lot", "warning")

    task = tab.studio.workers["odds"].task
    (tab.folder / "race.toml").write_text(RACE.replace("Ford", "Ferry"))
    assert "is-old" not in tab.page("/try/odds")
    assert tab.studio.workers["odds"].task is task

    (tab.folder / "race.toml").write_text(RACE.replace("last = 20", "last = 60"))
    assert "Old figures" in (page := tab.page("/try/odds"))
    assert "About 1 minute" in page
    assert "About 4 minutes" in page_without(tab, "is-old")


def test_a_slow_table_is_warned_and_many_players_are_simulated(open_studio):
    tab = open_studio(race=RACE, table='board = "race.toml"\npace = 600\n')
    assert "It may be too long" in page_without(tab, "is-old")
    assert "Simulated: from" in page_without(tab, "is-old", "/try/odds?players=12")


def test_two_tabs_with_different_players_both_get_their_odds(tab):
    tab.page("/try/odds?players=3")
    task = tab.studio.workers["odds"].task
    assert "With 2 players" in page_without(tab, "is-old")
    assert task.state == "done"
    assert "is-old" not in tab.page("/try/odds?players=3")


def test_each_press_plays_new_games_which_an_edit_puts_away(tab):
    page_without(tab, "is-old")
    lengths = []
    for _ in range(2):
        tab.do("/try/odds/play")
        shown = Tags(page_without(tab, "Playing…")).by_id
        assert int(shown["won-1"]["text"]) + int(shown["won-2"]["text"]) == 1000
        lengths.append(tab.studio.workers["games"].task.result.lengths.tolist())
    assert lengths[0] != lengths[1]
    (tab.folder / "race.toml").write_text(RACE.replace("go = 9", "go = 8"))
    assert "Just played" not in page_without(tab, "is-old")

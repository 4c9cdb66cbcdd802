"""The quick method against the plain chain, which asks the rules core about every position."""

import json

import pytest

from hostsim.files.board import SHIPPED, load_board
from hostsim.odds import exact
from hostsim.odds._seats import Rules
from hostsim.odds.chain import exact_odds
from hostsim.odds.exact import size_of, solve
from hostsim.odds.figures import TooLong
from tests.support.random_boards import random_board


def assert_alike(board, players, knows=0.5):
    try:
        model = exact_odds(board, players, knows=knows)
    except TooLong:
        with pytest.raises(TooLong):
            solve(board, players, knows=knows)
        return
    odds = solve(board, players, knows=knows)

    def figures(each):
        cards = [each.cards.drawn, each.cards.reading] if each.cards else []
        return [*each.wins, each.draw, each.throws, *cards, *each.visits, *each.lengths]

    assert figures(odds) == pytest.approx(figures(model), rel=1e-9, abs=1e-9)


def cases(seeds, quick):
    return [pytest.param(each, marks=[pytest.mark.slow] * (each >= quick)) for each in range(seeds)]


@pytest.mark.slow
@pytest.mark.parametrize("decks", [False, True])
@pytest.mark.parametrize("seed", cases(40, quick=3))
def test_random_boards_agree_for_one_and_for_two(seed, decks):
    file = random_board(seed, decks)
    assert_alike(file.rules(), 1)
    assert_alike(file.rules(list(file.rule_sets())[-1]), 2, knows=0.7)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "decks", "boards"), [(3, False, 4), (3, True, 2), (4, False, 1)]
)
def test_the_smallest_random_boards_agree_for_more(players, decks, boards):
    games = [random_board(seed, decks).rules() for seed in range(20)]
    for game in sorted(games, key=lambda game: size_of(Rules(game, 1, 0.5), players))[:boards]:
        assert_alike(game, players)


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_games_agree(name):
    assert_alike(load_board(name).rules(), 2)


def test_a_steady_chance_of_a_short_cut_is_not_taken_for_the_whole_game(tmp_path):
    (path := tmp_path / "long.toml").write_text(
        'format = 1\ntitle = "Long"\nlast = 120\ndice = [2]\nfinish = "reach"\n'
        f'squares = [{{ at = {list(range(1, 120))}, draw = "luck" }}]\n'
        'cards = [{ deck = "luck", text = "Fly", go = 120 }'
        + ', { deck = "luck", text = "No" }' * 49
        + "]"
    )
    assert_alike(load_board(path).rules(), 1)


def test_exact_refuses_what_is_beyond_reach_at_once_with_its_size(command):
    done = command("odds", "ganzenbord", "--players", "5", "--exact")
    assert done.status == 2 and f"has {47**5:,} states" in done.err


def test_exact_solves_what_would_be_simulated(command, monkeypatch):
    monkeypatch.setattr(exact, "QUICK_STATES", 100)
    asked = "odds", "ganzenbord", "--players", "2", "--json", "--exact"
    assert json.loads(command(*asked).out)["wins"] == pytest.approx([0.393625, 0.379985], abs=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["goose", "ganzenbord"])
def test_the_lesser_precision_of_a_large_game_changes_no_figure_that_is_told(name, monkeypatch):
    board = load_board(name).rules()
    fine = solve(board, 2)
    monkeypatch.setattr(exact, "QUICK_STATES", 100)
    rough = solve(board, 2, limit=10_000)
    assert rough.wins == pytest.approx(fine.wins, abs=1e-6) and rough.wins != fine.wins
    assert [rough.percentile(p) for p in (0.5, 0.99)] == [fine.percentile(p) for p in (0.5, 0.99)]


def test_a_few_simulated_games_do_not_pass_for_a_bound_on_the_longest(command):
    def says_so(games):
        return "may lie above" in command("odds", "oca", "--players", "1", "--games", games).out

    assert says_so("30") and not says_so("400")

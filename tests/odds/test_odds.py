import json
from functools import cache

import numpy as np
import pytest
from PIL import Image

from hostsim.drive.durations import (
    figure_name,
    lengths_of,
    long_minutes_by_players,
    minutes_by_players,
    shipped_long_games,
    shipped_medians,
)
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.table import load_table
from hostsim.odds.chain import TooManyStates, exact_odds
from hostsim.odds.confidence import estimated_odds
from hostsim.odds.plot import _wash
from hostsim.odds.sampling import play_games
from tests.support.paths import EXAMPLES

SNAKES = EXAMPLES / "snakes.toml"
FIGURES = [
    ("goose", [], [0.502361874, 0.497638126], 0, 66.150585),
    ("goose", ["quick"], [0.533018253, 0.466981747], 0, 14.707421),
    ("mansion", [], [0.505571395, 0.494428605], 0, 83.462949),
    ("mansion", ["quick"], [0.563899179, 0.436100821], 0, 19.394249),
    ("ganzenbord", [], [0.393625137, 0.379985312], 0.226389551, 29.065063),
    ("oie", [], [0.415415024, 0.407925568], 0.176659408, 34.111695),
    ("oca-italiana", [], [0.419838930, 0.398891989], 0.181269081, 23.547213),
]


@cache
def exact_for_two(name, *rules):
    return exact_odds(load_board(name).rules(rules), 2, with_visits=False)


def small_board(tmp_path, keys):
    (tmp_path / "small.toml").write_text('format = 1\ntitle = "Small"\n' + keys)
    return load_board(tmp_path / "small.toml")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "rules", "wins", "draw", "throws"), FIGURES)
def test_the_exact_odds_for_two_seats(name, rules, wins, draw, throws):
    found = exact_for_two(name, *rules)
    assert [*found.wins, found.draw, found.throws] == pytest.approx([*wins, draw, throws], abs=1e-6)


@pytest.mark.parametrize(("name", "rules", "wins", "draw", "throws"), [FIGURES[3], FIGURES[4]])
def test_the_command_prints_the_exact_odds(command, name, rules, wins, draw, throws):
    flags = [word for rule in rules for word in ("--rule", rule)]
    found = json.loads(command("odds", name, "--players", 2, "--json", *flags).out)
    assert found["exact"] is True
    assert [*found["wins"], found["draw"], found["throws"]] == pytest.approx(
        [*wins, draw, throws], abs=1e-6
    )


@pytest.mark.slow
@pytest.mark.parametrize(("name", "rules", "wins", "draw", "throws"), FIGURES)
def test_simulation_agrees_within_its_intervals(name, rules, wins, draw, throws):
    board = load_board(name).rules(rules)
    spans = estimated_odds(play_games(board, 2, seed=1, games=800)).intervals
    median = exact_for_two(name, *rules).percentile(0.5)
    truths = (*wins, draw, throws, median)
    for (low, high), truth in zip(
        (*spans.wins, spans.draw, spans.throws, spans.median), truths, strict=True
    ):
        assert low <= truth <= high
    assert spans.wins[0][1] - spans.wins[0][0] < 0.08


def test_more_than_half_of_lone_geese_end_in_prison():
    assert exact_odds(load_board("goose").rules(), 1).draw == pytest.approx(0.555, abs=5e-4)


def test_a_game_that_can_be_worked_by_hand(tmp_path):
    # Each throw from the start wins on a 2 or else reaches 1, from where any throw wins.
    odds = exact_odds(small_board(tmp_path, 'last = 2\ndice = [2]\nfinish = "reach"').rules(), 3)
    assert odds.wins == pytest.approx([1 / 2 + 1 / 8, 1 / 4, 1 / 8])
    assert list(odds.lengths) == pytest.approx([0, 1 / 2, 1 / 4, 1 / 8, 1 / 8])
    assert list(odds.visits) == pytest.approx([0, 7 / 8, 1])
    assert (odds.percentile(0.5), odds.percentile(0.99)) == (1, 4)


def test_snakes_and_ladders_matches_the_textbook_matrix():
    board = load_board(SNAKES)
    jumps = {at: entry.go for at, entry in board.by_square.items()}
    step = np.zeros((101, 101))
    for square in range(100):
        for face in range(1, 7):
            end = jumps.get(square + face, square + face) if square + face <= 100 else square
            step[square, end] += 1 / 6
    mean = np.linalg.solve(np.eye(100) - step[:100, :100], np.ones(100))[0]
    assert exact_odds(board.rules(), 1).throws == pytest.approx(mean, abs=1e-8)


@pytest.mark.slow
def test_three_seats_with_waits_and_prisoners_agree_with_simulation(tmp_path):
    board = small_board(
        tmp_path,
        'last = 10\ndice = 4\nmeeting = "return"\nsquares = [{at = 3, wait = 1},'
        " {at = 7, offence = true, go = 5, wait = 2, restart = true}]",
    ).rules()
    exact = exact_odds(board, 3)
    samples = [estimated_odds(play_games(board, 3, seed, 150)) for seed in range(40)]
    covered = [
        low <= truth <= high
        for sample in samples
        for (low, high), truth in zip(sample.intervals.wins, exact.wins, strict=True)
    ]
    assert 0.88 < np.mean(covered) < 1  # 95% intervals must mostly hold, and sometimes miss
    visits = np.mean([sample.visits for sample in samples], axis=0)
    assert visits == pytest.approx(exact.visits, rel=0.1)


def test_past_the_limit_it_simulates_and_says_so(command):
    with pytest.raises(TooManyStates):
        exact_odds(load_board("goose").rules(), 4)
    arguments = ("odds", "goose", "--players", 5, "--rule", "quick", "--games", 200)
    text = command(*arguments).out
    assert "simulated" in text and "95% confidence" in text
    assert command(*arguments).out == text != command(*arguments, "--seed", 2).out
    assert json.loads(command(*arguments, "--json").out)["exact"] is False


@pytest.mark.slow
def test_house_rules_stand_side_by_side(command):
    rows = command("odds", "goose", "--players", 2, "--rule", "quick").out.splitlines()
    assert rows[2].split() == ["quick", "as", "printed", "bounce", "quick", "+", "long-waits"]
    assert rows[3].split()[3:5] == ["53.30%", "50.24%"]


@pytest.mark.slow
def test_a_plot_needs_no_table_that_is_big_enough(command):
    assert command("odds", SNAKES, "--players", 1, "--plot", "odds.png").status == 0
    with Image.open("odds.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 5000


def test_the_heat_map_of_a_track_that_starts_on_1_tints_each_square_as_its_own():
    layout = load_table(None).layout(load_board("oca"))
    wash = _wash(layout, np.repeat(np.arange(64) + 0.5, 3).reshape(64, 3) / 255, (200, 200))
    centres = [np.array(area.centre) * 200 / layout.size for area in layout.areas]
    assert [wash.getpixel((int(x), int(y)))[0] for x, y in centres] == list(range(1, 64))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--players 0", "--players"), ("--players 2 --plot odds.doc", ".png")],
)
def test_bad_input_is_refused(command, arguments, cause):
    result = command("odds", "goose", *arguments.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize("method", [[], ["--games", 30]])
@pytest.mark.slow
def test_a_game_that_is_all_but_endless_is_refused(command, tmp_path, method):
    deaths = [square for square in range(1, 80) if square % 6]
    small_board(tmp_path, f"last = 80\ndice = 6\nsquares = [{{at = {deaths}, go = 0}}]")
    result = command("odds", "small.toml", "--players", 1, *method)
    assert result.status == 2
    assert "100,000 throws" in result.err


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.slow
def test_the_shipped_medians_are_those_of_todays_rules(name):
    board = load_board(name)
    for length in lengths_of(board):
        exact = exact_for_two(name, *[length] if length else [])
        assert shipped_medians()[figure_name(board, length, 2)] == exact.percentile(0.5)
        assert shipped_long_games()[figure_name(board, length, 2)] == exact.percentile(0.9)
        for seats in range(2, 13):
            figure = figure_name(board, length, seats)
            assert shipped_medians()[figure] < shipped_long_games()[figure]


def test_a_long_game_of_a_shipped_board_is_looked_up():
    throws = exact_for_two("goose").percentile(0.9)
    assert long_minutes_by_players(load_board("goose"), "", 2, 60) == [0, throws, *[0] * 10]


def test_a_long_game_of_any_other_board_is_worked_out(tmp_path):
    # Each throw wins on a 2, and else begins again: 1/2 of games end in one throw, 15/16 in four.
    board = small_board(tmp_path, "last = 2\ndice = [2]\nsquares = [{at = 1, go = 0}]")
    assert long_minutes_by_players(board, "", None, 60) == [4] * 12
    assert minutes_by_players(board, "", 2, 60)[1] == 1


@pytest.mark.parametrize(
    ("settings", "minutes"), [("", (6, 19, 4, 9, 2, 3)), ("pace = 20", (16, 48, 9, 23, 5, 6))]
)
def test_setup_shows_the_usual_minutes_of_each_length(tabletop, settings, minutes):
    table = tabletop(settings)
    table.run("press throw\npress throw")
    table.expect("As printed {} min ({}) 2 Medium {} min ({}) 3 Short {} min ({})".format(*minutes))
    table.run("press menu\npress 6\npress 6\npress throw")
    assert int(table.screen[2].split()[-3]) > 2 * minutes[0]

import json
from collections import Counter
from itertools import count, product
from random import Random

import numpy as np
import pytest
from PIL import Image

from gooselight.rules import play
from hostsim.drive.durations import long_minutes_by_players, minutes_by_players
from hostsim.files.board.draws import Draws
from hostsim.files.board.endings import why_endless
from hostsim.odds import chain, sampling
from hostsim.odds.chain import exact_odds
from hostsim.odds.sampling import play_games
from tests.support.trial_boards import HEAD, race

GAMES = 300
FERRY = """last = 30
dice = [6]
finish = "bounce"
meeting = "swap"
squares = [
    {at = [5, 12, 21], draw = "quiz"}, {at = 16, draw = "ferry"}, {at = [9, 26], draw = "luck"}
]
[[cards]]
deck = "quiz"
text = "Which?"
answers = [{text = "A"}, {text = "B", right = true, forward = 3}, {text = "C", back = true}]
[[cards]]
deck = "ferry"
text = "The ferry is late."
answers = [{text = "Wait", wait = 1}, {text = "Hire a boat", pay = 3}]
[[cards]]
deck = "luck"
text = "A fair wind."
forward = 4
[[cards]]
deck = "luck"
text = "A wreck."
go = 0
"""
# The only way on is by square 1, and its question.
GATE = """last = 2
dice = [2]
lengths = []
squares = [{at = 0, needs = 1}, {at = 1, draw = "d"}]
cards = [{deck = "d", text = "?", answers = [{text = "A", right = true, %s}, {text = "B", %s}]}]
"""


@pytest.fixture
def save(tmp_path):
    def write(keys):
        (tmp_path / "trial.toml").write_text(HEAD + keys)
        return tmp_path / "trial.toml"

    return write


def card(*outcomes):
    if len(outcomes) == 1:
        return {"deck": "d", "text": "A card", **outcomes[0]}
    return card({"answers": [{"text": "An answer", **outcome} for outcome in outcomes]})


def gate(*cards):
    return race(
        last=2, dice=[2], squares=[{"at": 0, "needs": 1}, {"at": 1, "draw": "d"}], cards=cards
    )


@pytest.mark.parametrize(
    ("flags", "knows", "wins", "throws"),
    [([], 0.5, 0.519683240, 20.323698), (["--knows", "0.9"], 0.9, 0.520270770, 19.231371)],
)
def test_the_odds_are_those_of_a_separate_model(command, save, flags, knows, wins, throws):
    result = command("odds", save(FERRY), "--players", 2, "--json", *flags)
    found = json.loads(result.out)
    assert [found["wins"][0], found["throws"]] == pytest.approx([wins, throws], abs=1e-6)
    assert (found["knows"], found["independent_draws"], found["exact"]) == (knows, True, True)
    assert "--knows" not in result.err


@pytest.mark.parametrize("method", [[], ["--games", 30]])
def test_the_text_gives_its_assumptions_only_for_a_board_with_cards(command, save, method):
    flags = ["--players", 1, "--no-compare", *method]
    text = command("odds", save(FERRY), *flags, "--knows", 0.25).out
    assert "Each draw is independent" in text
    assert "a chance of 0.25 (--knows)" in text
    assert "card" not in command("odds", save("last = 9"), *flags).out.lower()
    plain = json.loads(command("odds", save("last = 9"), *flags, "--json").out)
    assert plain.keys().isdisjoint({"knows", "independent_draws", "cards"})


@pytest.mark.parametrize(
    ("given", "remedy"),
    [
        *((given, "For 50%, write 0.5.") for given in ("50", "50%", "0,5")),
        ("1%", "For 1%, write 0.01."),
        *((given, "For half") for given in ("nan", "inf", "-0.1", "1.01", "150", "half", "")),
    ],
)
def test_a_chance_that_is_not_from_0_to_1_is_refused(command, save, given, remedy):
    result = command("odds", save(FERRY), "--players", 1, "--knows", given)
    (line,) = result.err.splitlines()
    assert (result.status != 0, result.out) == (True, "")
    assert f"--knows is '{given}'" in line
    assert remedy in line


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("last = 9", "asks no questions"),
        (GATE.replace("right = true, ", "") % ("go = 2", "go = 0"), "asks no questions"),
        (GATE % ("go = 2", "go = 2, pay = 1"), "right and wrong answers move a player alike"),
    ],
)
def test_a_chance_that_changes_nothing_gets_a_warning(command, save, keys, why):
    result = command("odds", save(keys), "--players", 1, "--knows", 0.5)
    assert (result.status, "--knows has no effect" in result.err, why in result.err) == (0, 1, 1)
    assert "--knows" not in command("odds", save(keys), "--players", 1).err


@pytest.mark.parametrize("method", [[], ["--games", 30]])
@pytest.mark.parametrize(
    ("knows", "outcomes", "word"),
    [(0, ("go = 2", "go = 0"), "wrong"), (1, ("go = 0", "go = 2"), "right")],
)
def test_a_chance_that_makes_a_game_endless_is_named(
    command, save, monkeypatch, method, knows, outcomes, word
):
    monkeypatch.setattr(sampling, "LONGEST_GAME", 500)
    path = save(GATE % outcomes)
    result = command("odds", path, "--players", 2, "--knows", knows, *method)
    assert result.status != 0
    assert f"--knows {knows}: every answer is {word}, and with 2 players" in result.err
    assert command("odds", path, "--players", 2, "--knows", 1 - knows, *method).status == 0


def test_right_answers_share_what_is_known_and_wrong_ones_the_rest():
    # One right answer of two wins, and one wrong answer of two. Half of all throws draw.
    right, wrong = [{"right": True, "go": 2}, {"right": True, "go": 0}], [{"go": 0}, {"go": 2}]
    lone = exact_odds(gate(card(*right, wrong[0])).rules(), 1, knows=0.8)
    assert (lone.throws, lone.cards.drawn) == pytest.approx((2 / 0.4, 1 / 0.4))
    assert exact_odds(gate(card(right[1], *wrong)).rules(), 1, knows=0.8).throws == pytest.approx(
        20
    )


def test_a_sequel_is_thrown_with_its_own_dice():
    # The opening's die wins on a 1 in 8. Square 2's own die then needs two throws on average.
    board = race(
        last=3,
        dice=[2],
        finish="stay",
        squares=[{"at": 0, "needs": 1}],
        openings=[{"dice": [1], "go": 2, "then": [8]}],
    ).rules()
    throws = 2 + 1 + 7 / 8 * 2
    assert exact_odds(board, 1).throws == pytest.approx(throws)
    assert np.mean(play_games(board, 1, games=3000).lengths) == pytest.approx(throws, abs=0.15)


def test_a_large_deck_asks_no_more_of_the_rules_than_a_small_one(monkeypatch):
    def work(size):
        calls = count()
        monkeypatch.setattr(chain, "play", lambda *turn: (next(calls), play(*turn))[1])
        answers = [{"right": True, "forward": 3}, {"back": True}, {}]
        cards = [
            card(*(answers[(n + k) % 3] | {"pay": n % 99} for k in range(3))) for n in range(size)
        ]
        board = race(last=10, dice=[3], squares=[{"at": [3, 5], "draw": "d"}], cards=cards)
        return exact_odds(board.rules(), 2).throws, next(calls)

    assert work(200) == pytest.approx(work(1))


def test_minutes_allow_for_reading():
    # Two throws reach the card, which wins. With answers it counts as three more, or else as one.
    for drawn, throws in ((card({"go": 2}), 3), (card({"go": 2}, {"forward": 1}), 5)):
        board = gate(drawn).rules()
        assert exact_odds(board, 2).as_json(pace=60)["minutes"]["mean"] == pytest.approx(throws)
        sample = play_games(board, 2, games=30)
        assert (sample.cards.drawn, sample.cards.reading) == (1, throws - 2)


def test_setup_allows_for_reading():
    def timed(square, **keys):
        board = race(last=12, dice=[2], finish="reach", squares=[square], **keys)
        both = (minutes_by_players, long_minutes_by_players)
        return np.array([minutes(board, "", n, 60)[n - 1] for minutes in both for n in (2, 3)])

    # The same game twice, but in one nearly every throw draws a card.
    squares = {"at": list(range(1, 12))}
    plain = timed(squares | {"pay": 1})
    asked = timed(squares | {"draw": "d"}, cards=[card({"pay": 1}, {"right": True})])
    assert asked / plain == pytest.approx([3.85] * 4, abs=0.3)


@pytest.mark.slow
def test_a_board_with_cards_can_be_plotted(command, save, tmp_path):
    assert command("odds", save(FERRY), "--players", 2, "--plot", "odds.png").status == 0
    assert Image.open(tmp_path / "odds.png").size == (1300, 1378)


def random_file(random):
    last, dice = random.randint(7, 10), random.choice([[3], [4], [2, 2]])

    def outcome():
        at = random.randrange(1, last)
        moves = [{}, {"go": at}, {"forward": 3}, {"forward": -2}, {"back": True}, {"wait": 1}]
        moves += [{"out": True}, {"throw_again": True}, {"go": at, "hold": "displaced"}]
        return random.choice(moves) | {"pay": random.randrange(2)}

    cards = [
        card(outcome() | {"right": True}, *(outcome() for _ in range(random.randint(1, 3)))),
        card(outcome(), outcome()),
        card(outcome()),
        card(outcome()) | {"deck": "e"},
    ]
    a, b, c, gaol = random.sample(range(1, last), 4)
    opening = {"dice": [1] * len(dice), "go": last - 2, "then": [random.randint(2, 5)]}
    return race(
        last=last,
        dice=dice,
        finish=random.choice(["restart", "bounce", "reach"]),
        meeting=random.choice(["swap", "restart", "relieve"]),
        squares=[
            {"at": [a, b], "draw": "d"},
            {"at": c, "draw": "e"},
            {"at": gaol, "go": a, "hold": "displaced"},
        ],
        openings=[opening | {"first": random.random() < 0.5}],
        cards=random.sample(cards, 4),
    )


def random_board(seed):
    random = Random(seed)
    return next(b for _ in count() if not why_endless(b := random_file(random).rules()))


def every_turn(board, before, knows):
    """Each throw, card and answer in turn, with nothing merged."""
    throws = list(product(*(range(1, sides + 1) for sides in board.dice_for(before))))
    for faces in throws:
        first, size = play(board, before, faces)[0].drawing or (0, 0)
        if not size:
            yield faces, None, 1 / len(throws)
        for number in range(first, first + size):
            rights = ["right" in outcome for outcome in board.cards[number]]
            for answer, right in enumerate(rights):
                share = (knows if right else 1 - knows) if any(rights) else 1
                yield faces, (number, answer), share / rights.count(right) / size / len(throws)


@pytest.mark.parametrize("seed", range(8))
def test_merged_outcomes_lead_where_all_cards_do(seed):
    board, random = random_board(seed), Random(seed)
    draws, before = Draws(board, 0.7), board.start(3)
    for _ in range(60):
        merged = [(faces, d and d.drawn, chance) for faces, d, chance in draws.plays(before)]
        ends = [Counter(), Counter()]
        for chances, turns in zip(ends, (merged, every_turn(board, before, 0.7)), strict=True):
            for faces, drawn, chance in turns:
                after, _ = play(board, before, faces, drawn)
                chances[after.key(), after.seat, after.winner] += chance
        assert ends[0] == pytest.approx(ends[1])
        after, _ = play(board, before, *random.choice(merged)[:2])
        before = board.start(3) if after.over else after


@pytest.mark.parametrize("seed", range(8))
def test_simulated_odds_agree_with_exact_ones(seed):
    board, knows = random_board(seed), (0.2, 0.9)[seed % 2]
    exact, sample = (
        exact_odds(board, 2, knows=knows),
        play_games(board, 2, seed, GAMES, knows=knows),
    )
    assert sum(exact.wins) + exact.draw == pytest.approx(1)
    # Each is allowed four standard errors, and a rare thing a few games more.
    for chance, won in zip(exact.wins, sample.wins, strict=True):
        assert abs(won - GAMES * chance) <= 4 * np.sqrt(GAMES * chance * (1 - chance)) + 2
    assert abs(np.mean(sample.lengths) - exact.throws) <= 4 * np.std(sample.lengths) / GAMES**0.5
    assert sample.cards.reading == pytest.approx(exact.cards.reading, rel=0.2)
    landings = np.array(sample.visits)
    assert landings / landings.sum() == pytest.approx(exact.visits / exact.visits.sum(), abs=0.03)

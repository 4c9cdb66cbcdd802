from itertools import product
from random import Random

import pytest

from gooselight.rules import Position, play
from hostsim.files.board.deadlocks import endless_doubts, throws_to_deadlock
from hostsim.files.board.endings import why_endless, why_stalling
from tests.support.trial_boards import HEAD, race

RIGHT, BACK = {"right": True}, {"back": True}


def card(*outcomes, deck="d"):
    if len(outcomes) == 1:
        return {"deck": deck, "text": "A card", **outcomes[0]}
    return card({"answers": [{"text": "An answer", **each} for each in outcomes]}, deck=deck)


def board_with(at, *cards, squares=(), **keys):
    keys = {"last": 12, "dice": [2], "finish": "reach", "lengths": []} | keys
    return race(squares=[{"at": at, "draw": "d"}, *squares], cards=cards, **keys)


def error(file):
    return ": ".join(why_endless(file.rules(), file.dealt) or ())


WALL = {"at": [6, 7], "go": 0}
PIT = [{"at": [8, 10, 11], **BACK}, {"at": 7, "leads": {1: 12, 2: 12}}]  # nobody leaves 9


def test_a_finish_may_be_reached_only_by_a_card():
    assert error(board_with(3, card({"pay": 1}), card({"go": 8}), squares=[WALL])) == ""
    stopped = error(board_with(3, card({"pay": 1}), card({"go": 5}), squares=[WALL]))
    assert "nobody gets past 5. Change the squares that stand in the way, their cards" in stopped


def test_a_finish_may_be_reached_only_by_a_sequel():
    def opening(**keys):
        return race(
            last=12,
            dice=[2],
            squares=[{"at": [3, 4, 6, 7], "go": 0}],
            openings=[{"dice": [1], "go": 5, **keys}],
        )

    assert error(opening(then=[4])) == ""
    assert "cannot be reached" in error(opening())


def test_a_sequel_with_no_way_on_is_the_fault_of_its_opening():
    # Both faces of its die lead to gaol, where players can free each other for ever.
    squares = [{"at": [9, 10], "go": 5, "hold": "displaced"}, {"at": 7, "leads": {1: 12}}]
    squares += [{"at": 8, "dice": [6]}]
    openings = [{"dice": [1], "go": 8, "then": [2]}]
    file = race(last=12, dice=[4], meeting="restart", squares=squares, openings=openings)
    assert error(file).startswith("openings: a player on square 8 could be left throwing")


@pytest.mark.parametrize(
    ("trap", "named"),
    [
        (card({}, {"go": 9}), "cards[3].answers[2]: answer 2 of card 3"),
        (card({"go": 9}), "cards[3]: card 3"),
    ],
)
def test_a_card_that_leads_to_a_trap_is_an_error_under_its_place_in_the_file(trap, named):
    cards = [card({"pay": 1}), card({"pay": 1}, deck="e"), trap]
    file = board_with(3, *cards, squares=[*PIT, {"at": 4, "draw": "e"}])
    assert error(file).startswith(f"{named} leaves a player on square 9, who could be left")


def test_no_card_is_blamed_for_a_trap_that_the_dice_reach_too():
    file = board_with(3, card({"go": 9}), squares=[*PIT, {"at": 6, "go": 9}])
    assert error(file).startswith("squares: a player on square 9")


def test_cards_that_always_return_the_dice_are_an_error():
    again = [card(BACK | {"throw_again": True}), card({"go": 9, "throw_again": True})]
    file = board_with([10, 11], *again, squares=[{"at": 7, "leads": {1: 12}}])
    assert "square 9 could throw again for ever" in error(file)


@pytest.mark.parametrize(
    "file",
    [
        board_with([2, 4, 6, 8, 11], card(RIGHT | {"forward": 2}, BACK, {"go": 0})),
        board_with(list(range(1, 12)), card(RIGHT | {"throw_again": True}, {"wait": 1})),
        board_with([5, 6], card(RIGHT, BACK), card({"pay": 1})),
        board_with([5, 6], card(RIGHT, BACK), card(RIGHT, {"wait": 2})),
        board_with([5, 6], card({"out": True}, {"pay": 1})),
        board_with(5, card({"hold": "displaced"}, {"pay": 1}), meeting="swap"),
        board_with(5, card(BACK | {"throw_again": True}, {})),
    ],
)
def test_setbacks_that_luck_gets_past_raise_no_doubt(file):
    assert (error(file), list(endless_doubts(file))) == ("", [])


@pytest.mark.parametrize(
    ("answer", "fate"),
    [
        (BACK, "never finishes"),
        ({"go": 0, "wait": 1}, "never finishes"),
        ({"hold": "displaced"}, "never finishes"),
        (BACK | {"throw_again": True}, "keeps the dice for ever"),
    ],
)
def test_an_answer_that_stalls_whatever_the_dice_do_is_a_doubt(answer, fate):
    cards = [card(answer), card({"pay": 1}, deck="e"), card({"pay": 2}, answer)]
    file = board_with([5, 6], *cards, squares=[{"at": 2, "draw": "e"}], meeting="restart")
    (doubt,) = endless_doubts(file)
    assert error(file) == ""
    assert doubt.startswith("cards[3].answers[2]: from square ")
    assert f"always gives answer 2 of card 3 {fate}" in doubt


def test_a_whole_deck_that_stalls_gets_one_doubt():
    (doubt,) = endless_doubts(board_with([5, 6], *[card(RIGHT, BACK), card(BACK, RIGHT)] * 100))
    assert "answer 2 of card 1, and such answers to 199 more cards, never finishes" in doubt


def test_a_doubt_names_the_length_that_causes_it():
    # Only a throw past the end avoids the question on 11, which is the one way onto 12.
    squares = [{"at": 10, "needs": [1, 3]}, {"at": 9, "needs": [1]}]
    file = board_with(11, card(RIGHT, BACK), squares=squares, dice=[3], lengths=["bounce"])
    (doubt,) = endless_doubts(file)
    assert doubt.startswith("cards[1].answers[2]: with bounce, from square")


def test_check_warns_of_stalling_and_accepts_the_board(command, tmp_path):
    (tmp_path / "toll.toml").write_text(
        HEAD + 'last = 12\ndice = [2]\nsquares = [{at = [5, 6], draw = "toll"}]\n'
        '[[cards]]\ndeck = "toll"\ntext = "A toll."\n'
        'answers = [{text = "Pay", pay = 1}, {text = "Turn back", back = true}]\n'
    )
    result = command("check", "toll.toml")
    assert result.status == 0
    assert "toll.toml: warning: cards[1].answers[2]: from square 3" in result.err


def random_board(random, cells=True):
    last, dice = random.randint(5, 7), random.choice([[2], [2], [3], [2, 2]])
    meeting = random.choice(["swap", "return", "restart", "relieve"])

    def outcome():
        at = random.randrange(last)
        moves = [{}, {"go": at}, {"forward": 2}, BACK, BACK, {"go": at, "wait": 1}]
        moves += [{"go": at, "throw_again": True}]
        return random.choice(moves + [{"go": at or 1, "hold": "displaced"}] * cells)

    first, *others = random.sample(range(1, last), 4)
    opening = {"dice": [1] * len(dice), "go": random.randint(1, last), "then": [2]}
    opening |= {"first": random.random() < 0.3, "meeting": random.choice([None, "restart"])}
    return board_with(
        others[: random.randint(1, 3)],
        *(card(*(outcome() for _ in range(size))) for size in random.choice([[2], [2, 1], [3, 2]])),
        squares=[{"at": first} | random.choice([BACK, {"go": 0}, {"hold": "alone"}, {"needs": 2}])],
        last=last,
        dice=dice,
        meeting=meeting,
        meet_at_start=random.random() < 0.5,
        finish=random.choice(["restart", "bounce", "stay"]),
        openings=[opening] * random.randrange(2),
    ).rules()


def whole_game(board, start, key_of):
    """By brute force. For each position: for each throw and card, where each answer leads."""
    onwards, frontier = {}, [start]
    while frontier:
        if (key := frontier.pop()) is None or key in onwards:
            continue
        before, onwards[key] = Position.from_key(key), []
        for faces in product(*(range(1, sides + 1) for sides in board.dice_for(before))):
            first, size = play(board, before, faces)[0].drawing or (0, 0)
            cards = [
                [(n, a) for a in range(len(board.cards[n]))] for n in range(first, first + size)
            ]
            for answers in cards or [[None]]:
                ends = [play(board, before, faces, drawn)[0] for drawn in answers]
                onwards[key].append({None if end.over else key_of(end) for end in ends})
                frontier += onwards[key][-1]
    return onwards


def lasting(onwards, stays):
    """The most positions of which each, after any throw and card, `stays` among them."""
    kept = set(onwards)
    while lost := {key for key in kept if not all(stays(ends, kept) for ends in onwards[key])}:
        kept -= lost
    return kept


def sound_boards(tries, **keys):
    random = Random(0)
    return [board for _ in range(tries) if not why_endless(board := random_board(random, **keys))]


def replayed(board, throws):
    position = board.start(2)
    for throw in throws:
        faces, *words = throw.split()
        given = {name: int(number) - 1 for name, number in (word.split("=") for word in words)}
        drawn = (given.get("card", 0), given.get("answer", 0)) if words else None
        position, _ = play(board, position, [int(face) for face in faces.split("+")], drawn)
        assert not position.drawing
    return position


@pytest.mark.slow
def test_the_quick_search_of_two_seats_agrees_with_brute_force():
    shown = []
    for board in sound_boards(150):
        doomed = lasting(whole_game(board, board.start(2).key(), Position.key), set.issubset)
        throws = throws_to_deadlock(board)
        assert (throws is not None) == bool(doomed)
        if doomed:
            assert replayed(board, throws).key() in doomed
            shown += throws
    assert any("answer=" in throw for throw in shown)


@pytest.mark.slow
def test_the_search_for_stalling_agrees_with_brute_force():
    def alone(position):
        """The other seat is off the board, and never throws."""
        lone = Position([position.squares[0], -1], [0, 0])
        lone.sequel, lone.yet_to_throw = position.sequel, position.yet_to_throw & 1
        return lone.key()

    boards = [b for b in sound_boards(250, cells=False) if b.meeting == "relieve" or not b.sequels]
    games = [whole_game(board, alone(board.start(2)), alone) for board in boards]
    stalls = [bool(lasting(game, set.intersection)) for game in games]
    assert [why_stalling(board) is not None for board in boards] == stalls
    assert 10 < sum(stalls) < len(boards) - 10

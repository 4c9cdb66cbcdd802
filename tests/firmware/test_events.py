"""The events that a throw gives, and the position that it leaves."""

import pytest

from gooselight.rules import Position, events, play
from gooselight.rules.position import OUT
from gooselight.storage.packing import pack_position, unpack_position
from hostsim.files.board import load_board
from tests.support.random_boards import games


def test_an_event_names_its_cause_and_its_number():
    board = load_board("goose").rules()
    before = Position([0, 12], [12, 12])
    _, happened = play(board, before, [4, 2])
    assert [(event.kind, event.cause, event.counters) for event in happened] == [
        ("walk", "throw", 0),
        ("land", "square", 0),
        ("pay", "square", 1),
        ("jump", "square", 0),
        ("meet", "meeting", 0),
        ("pay", "meeting", 1),
        ("pay", "meeting", 1),
        ("displace", "meeting", 0),
    ]
    assert happened[4].other == 1 and not happened[-1].freed


@pytest.mark.slow
def test_the_random_games_meet_every_kind_of_event():
    kinds = {value for name, value in vars(events).items() if name.isupper() and name[:3] != "BY_"}
    turns = [*games(range(150)), *games(decks=True)]
    seen = {event.kind for *_, happened in turns for event in happened}
    assert seen == kinds - {False}


@pytest.mark.parametrize("decks", [False, True])
def test_counters_are_conserved_and_the_events_account_for_every_move(decks):
    for file, before, _, after, happened in games(decks=decks):
        assert sum(after.counters) + after.pool == file.counters * len(after.squares)
        assert after.pool >= 0
        squares = before.squares[:]
        for event in happened:
            assert event.start == squares[event.seat]
            squares[event.seat] = event.end
        assert squares == after.squares and file.start <= min(squares) <= max(squares) <= file.last


@pytest.mark.parametrize("decks", [False, True])
def test_every_throw_ends_with_a_free_seat_to_throw_and_a_seat_that_is_out_is_left_alone(decks):
    for _, before, _, after, happened in games(decks=decks):
        assert not after.drawing
        assert after.over or after.waits[after.seat] == 0
        for seat in (seat for seat, wait in enumerate(before.waits) if wait == OUT):
            assert after.counters[seat] == before.counters[seat]
            assert not any(seat in (event.seat, event.other) for event in happened)
        if not after.over:
            assert vars(unpack_position(pack_position(after))) == vars(after)

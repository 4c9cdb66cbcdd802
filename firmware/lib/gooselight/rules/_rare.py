"""The rules that few boards have. A Pico loads them only when its board calls for one."""

from __future__ import annotations

from gooselight.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.rules._moves import Moves


def open_with(turn: Moves, dice: Sequence[int]) -> bool:
    """Return whether this is a throw that leads straight from the start to some square."""
    end = turn.board.openings.get(tuple(sorted(dice)))
    if end is not None:
        turn.move(events.OPENING, turn.mover, end, turn.board.printed["throw"])
    return end is not None


def meet_prisoner(turn: Moves, prisoner: int, offender: bool, second_throw: bool) -> bool:
    """Only an offender can take a prisoner's cell. Return whether the mover does."""
    rule = turn.board.printed["prisoner" if offender else "special_meeting"]
    turn.note(events.MEET, turn.mover, prisoner, rule)
    if offender:
        turn.displace(prisoner, 0, rule)
        return True
    turn.move(events.BACK, turn.mover, turn.origin, rule)
    if not second_throw:
        turn.position.rethrow = True
        turn.note(events.RETHROW, turn.mover, 0, rule)
    return False

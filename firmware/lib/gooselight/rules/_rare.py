"""The rules that few boards have. A Pico loads them only when its board calls for one."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.rules.position import OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.rules._moves import Moves
    from gooselight.rules.board import Square


def skip_the_count(turn: Moves, dice: Sequence[int]) -> bool:
    """Return whether the throw moves nobody, or leads straight to some square."""
    board, position, mover = turn.board, turn.position, turn.mover
    first_throw = position.yet_to_throw >> mover & 1
    position.yet_to_throw &= ~(1 << mover)
    here, total, faces = board.squares.get(turn.origin), sum(dice), tuple(sorted(dice))
    if here and here.needs and total not in here.needs:
        turn.note(events.STAY, mover, 0, here.rule)
        return True
    opens = turn.origin == board.first_square and faces in board.openings
    if opens and (first_throw or faces not in board.first_throws):
        turn.move(events.OPENING, mover, board.openings[faces], board.printed["throw"])
        for opening, sequel, meeting in board.sequels:
            if tuple(opening) == faces:
                turn.sequel, turn.meeting = sequel, meeting
        return True
    if here:
        for leading, end in here.leads:
            if leading == total:
                turn.move(events.LEAD, mover, end, here.rule)
                return True
    return False


def earns_a_sequel(turn: Moves, is_stuck: bool) -> bool:
    if is_stuck or turn.position.squares[turn.mover] == turn.origin:
        return False
    turn.position.sequel = tuple(turn.sequel)
    turn.cause = events.BY_THROW
    turn.note(events.SEQUEL, turn.mover, 0, turn.board.printed["throw"])
    return True


def share_out(turn: Moves, square: Square) -> None:
    """Every payment of a square but that into the pool."""
    position = turn.position
    _deal_with_each(turn, events.PAY_EACH, square.pay_each, square.rule)
    if square.receive:
        taken = min(square.receive, position.pool)
        position.pool -= taken
        position.counters[turn.mover] += taken
        turn.note(events.RECEIVE, turn.mover, taken, square.rule)
    _deal_with_each(turn, events.RECEIVE_EACH, -square.receive_each, square.rule)


def _deal_with_each(turn: Moves, kind: str, given: int, rule: int | str) -> None:
    position, mover = turn.position, turn.mover
    others = [seat for seat, wait in enumerate(position.waits) if seat != mover and wait != OUT]
    if given and others:
        for seat in others:
            position.counters[seat] += given
        position.counters[mover] -= given * len(others)
        turn.note(kind, mover, abs(given), rule)


def relieve(turn: Moves, company: list[int], rule: int | str) -> None:
    waiting = [seat for seat in company if turn.position.waits[seat]]
    if waiting:
        turn.note(events.MEET, turn.mover, waiting[0], rule)
    for seat in waiting:
        turn.note(events.RELIEVE, seat, 0, rule)
        turn.set_free(seat)


def meet_prisoner(turn: Moves, prisoner: int, offender: bool, second_throw: bool) -> bool:
    """Only an offender can take a prisoner's cell. Return whether the mover does."""
    rule = turn.board.printed["prisoner" if offender else "special_meeting"]
    turn.note(events.MEET, turn.mover, prisoner, rule)
    if offender:
        turn.displace(prisoner, turn.board.first_square, rule)
        return True
    turn.move(events.BACK, turn.mover, turn.origin, rule)
    if not second_throw:
        turn.position.rethrow = True
        turn.note(events.RETHROW, turn.mover, 0, rule)
    return False

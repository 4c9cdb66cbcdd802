"""The steps that every rule is made of. Each changes the position, and notes an event."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.rules.events import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.rules.board import Board
    from gooselight.rules.position import Position


class Moves:
    # What this turn's opening gives, if anything: its own meeting, and the dice of one more throw.
    meeting: str | None = None
    sequel: Sequence[int] = ()

    def __init__(self, board: Board, position: Position) -> None:
        self.board = board
        self.position = position
        self.mover = position.seat
        self.origin = position.squares[position.seat]
        self.events: list[Event] = []
        self.cause = events.BY_THROW  # of the events that come next

    def note(self, kind: str, seat: int, amount: int, rule: int | str) -> None:
        at = self.position.squares[seat]
        self.events.append(Event(kind, seat, at, at, amount, rule, self.cause))

    def move(self, kind: str, seat: int, end: int, rule: int | str, amount: int = 0) -> None:
        squares = self.position.squares
        self.events.append(Event(kind, seat, squares[seat], end, amount, rule, self.cause))
        squares[seat] = end

    def pay(self, seat: int, stake: int, rule: int | str) -> None:
        if stake:
            self.position.counters[seat] -= stake
            self.position.pool += stake
            self.note(events.PAY, seat, stake, rule)

    def displace(self, seat: int, end: int, rule: int | str) -> None:
        freed = self.position.waits[seat] != 0
        self.move(events.DISPLACE, seat, end, rule, int(freed))
        self.set_free(seat)

    def set_free(self, seat: int) -> None:
        self.position.waits[seat] = 0
        self.position.prisoners[seat] = False

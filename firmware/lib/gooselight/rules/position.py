"""Everything that decides how a game goes on."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Key = tuple[Any, ...]

HELD = -1  # a wait that only another player's arrival ends
OUT = -2  # and one that nothing does: the seat has left the game


class Position:
    """Where each seat stands, what it holds and who throws next. Seats count from 0."""

    # These are of the next throw alone, so a copy has none of them.
    sequel: Sequence[int] = ()  # its dice, if an opening has earned it
    drawn: Sequence[int] | None = None  # its card and answer, which a game's history keeps here
    drawing: Sequence[int] = ()  # a square's `draw`, if the turn has stopped there for a card

    def __init__(self, squares: list[int], counters: list[int], pool: int = 0) -> None:
        self.squares = squares
        self.counters = counters
        self.pool = pool
        self.waits = [0] * len(squares)
        self.prisoners = [False] * len(squares)  # these begin again when their wait ends
        self.seat = 0
        self.rethrow = False  # the seat has met a prisoner, and this is its second throw
        self.yet_to_throw = 0  # a bit for each seat, on a board where a first throw is special
        self.winner: int | None = None
        self.over = False

    def copy(self) -> Position:
        twin = Position(self.squares[:], self.counters[:], self.pool)
        twin.waits = self.waits[:]
        twin.prisoners = self.prisoners[:]
        twin.seat = self.seat
        twin.rethrow = self.rethrow
        twin.yet_to_throw = self.yet_to_throw
        twin.winner = self.winner
        twin.over = self.over
        return twin

    def company(self, square: int) -> list[int]:
        """The seats on `square` that are still in the game."""
        squares, waits = self.squares, self.waits
        return [seat for seat, at in enumerate(squares) if at == square and waits[seat] != OUT]

    def key(self) -> Key:
        """Equal for two positions whose games go on alike, whatever the counters.

        It lists the seats from the one that throws next.
        """
        seat = self.seat
        later, earlier = divmod(self.yet_to_throw, 1 << seat)
        return (
            tuple(self.squares[seat:] + self.squares[:seat]),
            tuple(self.waits[seat:] + self.waits[:seat]),
            tuple(self.prisoners[seat:] + self.prisoners[:seat]),
            self.rethrow,
            later | earlier << (len(self.squares) - seat),
        ) + tuple(self.sequel)

    @staticmethod
    def from_key(key: Key) -> Position:
        """A position with that key, in which seat 0 throws next and nobody has counters."""
        squares, waits, prisoners, rethrow, yet_to_throw = key[:5]
        position = Position(list(squares), [0] * len(squares))
        position.waits = list(waits)
        position.prisoners = list(prisoners)
        position.rethrow = rethrow
        position.yet_to_throw = yet_to_throw
        position.sequel = key[5:]
        return position

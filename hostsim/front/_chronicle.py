"""The throws of the game on the table. The firmware itself keeps only the last few."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gooselight.rules import Position

if TYPE_CHECKING:
    from gooselight.table.match import Match

Throw = tuple[Position, Sequence[int]]  # the position before it, and its dice


class Chronicle:
    def __init__(self) -> None:
        self.match: Match | None = None
        self.throws: list[Throw] = []

    def follow(self, match: "Match | None") -> None:
        if match is not self.match:
            self.match, self.throws = match, []
        if not match:
            return
        for throw in match.history:
            if not any(throw is known for known in reversed(self.throws)):
                self._take_back_to(throw[0])
                self.throws.append(throw)
        self._take_back_to(match.position)

    def _take_back_to(self, position: Position) -> None:
        """An undo brings back the very position from which a throw was made."""
        self.throws = next(
            (self.throws[:n] for n, throw in enumerate(self.throws) if throw[0] is position),
            self.throws,
        )

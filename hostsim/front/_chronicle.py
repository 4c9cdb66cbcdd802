"""The throws of the game on the table. The firmware itself keeps only the last few."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from gooselight.rules import Position

if TYPE_CHECKING:
    from gooselight.table.match import Match


class Throw(NamedTuple):
    before: Position
    dice: Sequence[int]
    house_rules: tuple[str, ...]


class Chronicle:
    def __init__(self) -> None:
        self.match: Match | None = None
        self.throws: list[Throw] = []

    def follow(self, match: "Match | None", house_rules: tuple[str, ...]) -> None:
        if match is not self.match:
            self.match, self.throws = match, []
        if not match:
            return
        for before, dice in match.history:
            if not any(
                known.before is before and known.dice is dice for known in self.throws[::-1]
            ):
                self._take_back_to(before)
                self.throws.append(Throw(before, dice, house_rules))
        self._take_back_to(match.position)

    def _take_back_to(self, position: Position) -> None:
        """An undo brings back the very position from which a throw was made."""
        self.throws = next(
            (self.throws[:n] for n, throw in enumerate(self.throws) if throw.before is position),
            self.throws,
        )

"""Real dice, entered on the dice buttons one die at a time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_BUTTONS = 6


class DiceEntry:
    """It is empty, or it holds a first die and waits for the second."""

    def __init__(self, sides: Sequence[int]) -> None:
        self._sides = sorted(sides)
        self.possible = max(sides) <= _BUTTONS
        self.first_die: int | None = None

    def clear(self) -> None:
        self.first_die = None

    def accepts(self, face: int) -> bool:
        """Dice of unlike sides may be entered in either order."""
        if not self.possible or face > self._sides[-1]:
            return False
        return self.first_die is None or min(face, self.first_die) <= self._sides[0]

    def enter(self, face: int) -> list[int] | None:
        """Take a face that it accepts. Return the throw, once that is whole."""
        dice = [face] if self.first_die is None else [self.first_die, face]
        if len(dice) < len(self._sides):
            self.first_die = face
            return None
        self.clear()
        return dice

"""Real dice, entered on the dice buttons one die at a time."""

from __future__ import annotations

from gooselight.hardware.buttons import THROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_BUTTONS = 6


class DiceEntry:
    """It is empty, or it holds a first die and waits for the second.

    If a die has more sides than there are buttons, presses add up, and THROW enters each die.
    """

    def __init__(self, sides: Sequence[int]) -> None:
        self._sides = sides
        self.first_die: int | None = None
        self.so_far = 0  # of the die that is being added up

    def expect(self, sides: Sequence[int]) -> None:
        """What was entered for other dice is dropped."""
        if sides != self._sides:
            self._sides = sides
            self.clear()

    def clear(self) -> None:
        self.first_die = None
        self.so_far = 0

    @property
    def adds_up(self) -> bool:
        return max(self._sides) > _BUTTONS

    @property
    def begun(self) -> bool:
        return bool(self.first_die or self.so_far)

    def accepts(self, key: int) -> bool:
        if key == THROW:
            return self.so_far > 0
        if self.adds_up:
            return True
        # Dice of unlike sides may be entered in either order.
        smaller = min(key, self.first_die) if self.first_die else 1
        return key <= max(self._sides) and smaller <= min(self._sides)

    def enter(self, key: int) -> list[int] | None:
        """Take a key that it accepts. Return the throw, once that is whole."""
        if key == THROW:
            return self._take(self.so_far)
        if not self.adds_up:
            return self._take(key)
        most = self._sides[1 if self.first_die else 0]
        if self.so_far + key <= most:
            self.so_far += key
        else:
            self.so_far = key if key <= most else 0
        return None

    def _take(self, face: int) -> list[int] | None:
        dice = [self.first_die, face] if self.first_die else [face]
        self.clear()
        if len(dice) == len(self._sides):
            return dice
        self.first_die = face
        return None

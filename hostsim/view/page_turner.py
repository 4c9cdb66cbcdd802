"""Makes the presses that the little display wants for a card which a large screen shows whole.

Nobody need sit through them, so the table's time leaps.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hostsim.view.drawn import Drawn
    from hostsim.view.tabletop import Tabletop

_STEP_MS = 20
_PRESS_MS = 60
_PATIENCE_MS = 90_000  # ample for the longest card


class PageTurner:
    """It stops as soon as the table has gone on from the card, or the verdict, that is up now."""

    def __init__(self, table: Tabletop, look: Callable[[], Drawn | None]) -> None:
        self._table, self._look = table, look
        drawn = look()
        self._numbers = drawn and drawn.numbers
        self._limit = table.now + _PATIENCE_MS

    def read_on(self) -> None:
        while self._when_ready():
            self._press("throw")

    def answer(self, index: int) -> None:
        """A press may only wake the display, and is then made again."""
        while drawn := self._when_ready():
            menu = drawn.page.choices
            if not (menu and drawn.takes_an_answer):
                self._press("throw")
            elif menu.numbered:
                self._press(str(index + 1))
            elif menu.marked == index:
                self._press("throw")
            else:
                self._move_the_mark_to(index)

    def _still_up(self) -> Drawn | None:
        drawn = self._look()
        is_the_same = drawn and drawn.waits and drawn.numbers == self._numbers
        return drawn if is_the_same and self._table.now < self._limit else None

    def _when_ready(self) -> Drawn | None:
        table = self._table
        while (drawn := self._still_up()) and not (table.status and table.status.ready):
            table.wait(3 * _STEP_MS)
        return drawn

    def _press(self, button: str) -> None:
        for move in self._table.hold, self._table.release:
            move(button)
            for _ in range(_PRESS_MS // _STEP_MS):
                if self._still_up():
                    self._table.wait(_STEP_MS)

    def _move_the_mark_to(self, index: int) -> None:
        table = self._table
        give_up = table.now + _PATIENCE_MS // 10  # the display was asleep
        table.hold("throw")
        while (drawn := self._still_up()) and table.now < give_up:
            if drawn.page.choices and drawn.page.choices.marked == index:
                break
            table.wait(_STEP_MS)
        table.release("throw")
        table.wait(_PRESS_MS)

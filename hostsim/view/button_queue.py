"""Turns clicks and keys into presses that last long enough for a table to see them."""

from __future__ import annotations

from hostsim.view.drawn import drawn_at
from hostsim.view.page_turner import PageTurner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable

    from gooselight.show.page import Choices
    from hostsim.view.drawn import Drawn
    from hostsim.view.edition import Edition
    from hostsim.view.tabletop import Tabletop


_EDGE_MS = 40  # two polls of the buttons at their slowest, which a debouncer needs
_MOST_EDGES = 64
_MARK_MS = 1500  # ample for a held THROW to move a menu's mark by one


class ButtonQueue:
    """Call `move` every few milliseconds of the table's time.

    A drawn card is on show whole, so one press answers it or reads it to its end. None counts
    that was made before the table had shown that card for long enough to be ready.
    """

    def __init__(self, table: Tabletop, buttons: list[str], edition: Callable[[], Edition]) -> None:
        """`edition` gives that of the table's present board and language."""
        self._table = table
        self.buttons = buttons
        self._holders: dict[Hashable, str] = {}
        self._edges: list[tuple[str, bool]] = []
        self._next_edge = table.now
        self._edition = edition
        self._seen: object = None
        self._drawn: Drawn | None = None  # the card or the verdict that waits
        self._is_noticed = False

    @property
    def busy(self) -> bool:
        return bool(self._edges or self._holders) or self._table.now < self._next_edge

    def hold(self, holder: Hashable, button: str) -> None:
        """`holder`, such as a key, pushes a button. It stays down while anything holds it."""
        if holder in self._holders or self._is_for_the_card(button):
            return
        if button in self.buttons:
            if button not in self._holders.values():
                self._edges.append((button, True))
            self._holders[holder] = button

    def release(self, holder: Hashable) -> None:
        button = self._holders.pop(holder, None)
        if button and button not in self._holders.values():
            self._edges.append((button, False))

    def release_all(self) -> None:
        for holder in list(self._holders):
            self.release(holder)

    def tap(self, button: str, ms: int = _EDGE_MS) -> None:
        if self._is_for_the_card(button):
            return
        if len(self._edges) < _MOST_EDGES and button in self.buttons:
            self.hold("tap", button)
            self._edges += [(button, True)] * (ms // _EDGE_MS - 1)
            self.release("tap")

    def choose(self, index: int) -> None:
        """Take an entry of the menu on the display, by the presses that a person would make."""
        if self._is_for_the_card(str(index + 1)):
            return
        table, menu = self._table, self._menu()
        if not menu or self._edges or self._holders:
            return
        if menu.numbered:
            self.tap(str(index + 1))
            return
        if menu.marked != index:
            # Only holding THROW moves the mark. Nobody need sit through that, so time leaps.
            table.hold("throw")
            limit = table.now + len(menu.entries) * _MARK_MS
            while menu and menu.marked != index and table.now < limit:
                table.wait(_EDGE_MS)
                menu = self._menu()
            table.release("throw")
            table.wait(2 * _EDGE_MS)
        if menu and menu.marked == index:
            self.tap("throw")

    def _look(self) -> Drawn | None:
        status = self._table.status
        match = status and status.match
        if not (status and match and match.history and match.history[-1][0].drawn):
            self._seen = self._drawn = None
            return None
        seen = status.page, status.page and status.page.foot, status.settled, match.position
        if seen != self._seen:
            was, drawn = self._drawn, drawn_at(status, self._edition())
            self._seen, self._drawn = seen, drawn if drawn and drawn.waits else None
            if self._drawn and not (was and was.numbers == self._drawn.numbers):
                self._is_noticed = False
                self._edges = [edge for edge in self._edges if edge[0] == "menu" or not edge[1]]
        self._is_noticed = self._is_noticed or status.ready
        return self._drawn

    def _is_for_the_card(self, button: str) -> bool:
        """Act on a press that a waiting card takes, or drops. Return whether it is one."""
        drawn = self._look()
        if not drawn or not (button == "throw" or button.isdigit()):
            return False
        if not self._is_noticed:
            return True
        if button == "throw" and drawn.asks_a_person:
            return False  # it turns the display's own page, or works its mark
        if button == "throw":
            self._page_turner().read_on()
        elif drawn.asks_a_person and 1 <= int(button) <= len(drawn.answers):
            self._page_turner().answer(int(button) - 1)
        self._next_edge = self._table.now + _EDGE_MS
        return True

    def _page_turner(self) -> PageTurner:
        """It needs the buttons to itself."""
        if self._holders or self._edges:
            self._holders, self._edges = {}, []
            for button in self.buttons:
                self._table.release(button)
            self._table.wait(_EDGE_MS)
        return PageTurner(self._table, self._look)

    def _menu(self) -> Choices | None:
        status = self._table.status
        return status.page.choices if status and status.page else None

    def _is_ready(self) -> bool:
        return bool(self._table.status and self._table.status.ready)

    def move(self) -> None:
        """Push or let go of the next button, if its time has come."""
        table, drawn = self._table, self._look()
        # With THROW alone there is no mark to move until the display has come to the answers.
        lacks_a_mark = drawn and "1" not in self.buttons and drawn.asks_a_person
        if drawn and lacks_a_mark and not (drawn.takes_an_answer or self.busy) and self._is_ready():
            self._edges = [("throw", True), ("throw", False)]
        if self._edges and table.now >= self._next_edge:
            button, down = self._edges.pop(0)
            (table.hold if down else table.release)(button)
            self._next_edge = table.now + _EDGE_MS

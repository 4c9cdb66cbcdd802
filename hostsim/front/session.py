"""What the window and the terminal share: they pass on presses, and pace the virtual clock."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from gooselight.show.page import Choices
from hostsim._simulation import Simulation
from hostsim.files._phrasebook import Phrasebook
from hostsim.front._wording import wording_of

SLICE_MS = 2  # the piezo's shortest note is 12 ms
_EDGE_MS = 40  # two polls of the buttons at their slowest, which a debouncer needs
_LONGEST_FRAME_MS = 100  # after a stall the table carries on, and does not race to catch up
_MOST_EDGES = 64
_MARK_MS = 1500  # ample for a held THROW to move a menu's mark by one


def in_play(game: Mapping[str, Any] | None) -> dict[int, int]:
    """The square of each seat, from 0, that has a marker on the sheet. One that is out has none."""
    if not game:
        return {}
    out = game.get("out", ())
    return {seat: at for seat, at in enumerate(game["squares"]) if seat + 1 not in out}


def offered_buttons(simulator: Simulation) -> list[str]:
    """The fitted buttons. Players at home have no need of the staff switch."""
    exhibit = simulator.table.mode == "exhibit"
    return [button for button in simulator.buttons if exhibit or button != "staff"]


class Session:
    """A person at the table."""

    def __init__(self, simulator: Simulation) -> None:
        self.simulator = simulator
        self.buttons = offered_buttons(simulator)
        # The game when the lights last settled: `simulator.game` runs ahead of the animation.
        self.game: dict[str, Any] | None = simulator.game if simulator.settled else None
        self._holders: dict[Hashable, str] = {}
        self._edges: deque[tuple[str, bool]] = deque()
        self._next_edge = simulator.now
        self._owed = 0.0

    @property
    def words(self) -> Phrasebook:
        return wording_of(self.simulator)

    @property
    def held(self) -> set[str]:
        """The buttons to draw as down."""
        grounded, pins = self.simulator.circuit.grounded, self.simulator.buttons
        return {*self._holders.values(), *(b for b in self.buttons if pins[b] in grounded)}

    def hold(self, holder: Hashable, button: str) -> None:
        """`holder`, such as a key, pushes a button. It stays down while anything holds it."""
        if button in self.buttons and holder not in self._holders:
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
        if len(self._edges) < _MOST_EDGES and button in self.buttons:
            self.hold("tap", button)
            self._edges += [(button, True)] * (ms // _EDGE_MS - 1)
            self.release("tap")

    def choose(self, index: int) -> None:
        """Take an entry of the menu on the display, by the presses that a person would make."""
        simulator, menu = self.simulator, self._menu()
        if not menu or self._edges or self._holders:
            return
        if menu.numbered:
            self.tap(str(index + 1))
            return
        if menu.marked != index:
            # Only holding THROW moves the mark. Nobody need sit through that, so time leaps.
            simulator.hold("throw")
            limit = simulator.now + len(menu.entries) * _MARK_MS
            while menu and menu.marked != index and simulator.now < limit:
                simulator.wait(_EDGE_MS)
                menu = self._menu()
            simulator.release("throw")
            simulator.wait(2 * _EDGE_MS)
        if menu and menu.marked == index:
            self.tap("throw")

    def _menu(self) -> Choices | None:
        status = self.simulator.status
        return status.page.choices if status and status.page else None

    def advance(self, ms: float, hear: Callable[[int], object] | None = None) -> None:
        """Let a frame's time pass. `hear` gets the piezo's note in each slice of it."""
        simulator = self.simulator
        self._owed += min(ms, _LONGEST_FRAME_MS)
        while self._owed >= SLICE_MS:
            self._owed -= SLICE_MS
            if self._edges and simulator.now >= self._next_edge:
                button, down = self._edges.popleft()
                (simulator.hold if down else simulator.release)(button)
                self._next_edge = simulator.now + _EDGE_MS
            simulator.wait(SLICE_MS)
            if hear:
                hear(simulator.tone)
            if simulator.settled or simulator.game is None:
                self.game = simulator.game

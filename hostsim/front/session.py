"""What the window and the terminal share: they pass on presses, and pace the virtual clock."""

from collections.abc import Callable, Mapping
from typing import Any

from hostsim.files.words.phrasebook import Phrasebook
from hostsim.front._narrator import Narrator
from hostsim.front._wording import wording_of
from hostsim.sim.simulation import Simulation
from hostsim.view.button_queue import ButtonQueue
from hostsim.view.card import Card

SLICE_MS = 2  # the piezo's shortest note is 12 ms
_LONGEST_FRAME_MS = 100  # after a stall the table carries on, and does not race to catch up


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


class Session(ButtonQueue):
    """A person at the table."""

    def __init__(self, simulator: Simulation, narrator: Narrator | None = None) -> None:
        self._narrator = narrator or Narrator(simulator, {})
        super().__init__(simulator, offered_buttons(simulator), self._narrator.edition)
        self.simulator = simulator
        # The game when the lights last settled: `simulator.game` runs ahead of the animation.
        self.game: dict[str, Any] | None = simulator.game if simulator.settled else None
        self._owed = 0.0

    @property
    def words(self) -> Phrasebook:
        return wording_of(self.simulator)

    @property
    def drawn_card(self) -> Card | None:
        """The card, or its verdict, that waits for a press."""
        if not self._look():
            return None
        self._narrator.follow()
        return self._narrator.card

    @property
    def held(self) -> set[str]:
        """The buttons to draw as down."""
        grounded, pins = self.simulator.circuit.grounded, self.simulator.buttons
        return {*self._holders.values(), *(b for b in self.buttons if pins[b] in grounded)}

    def advance(self, ms: float, hear: Callable[[int], object] | None = None) -> None:
        """Let a frame's time pass. `hear` gets the piezo's note in each slice of it."""
        simulator = self.simulator
        self._owed += min(ms, _LONGEST_FRAME_MS)
        while self._owed >= SLICE_MS:
            self._owed -= SLICE_MS
            self.move()
            simulator.wait(SLICE_MS)
            if hear:
                hear(simulator.tone)
            if simulator.settled or simulator.game is None:
                self.game = simulator.game

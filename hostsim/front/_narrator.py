"""The narrator of a simulated table."""

from collections.abc import Mapping

from hostsim.sim.simulation import Simulation
from hostsim.view import narrator
from hostsim.view.desktop.editions import editions_of
from hostsim.view.edition import Edition


class Narrator(narrator.Narrator):
    def __init__(self, simulator: Simulation, names: Mapping[int, str]) -> None:
        super().__init__(names)
        self._simulator = simulator
        self._editions = editions_of(simulator.drive)

    def edition(self) -> Edition:
        """That of the table's present board and language."""
        status = self._simulator.status
        return self._editions.get(status.board_number if status else 0, self._simulator.language)

    def follow(self) -> None:
        self.watch(self._simulator.status, self.edition())

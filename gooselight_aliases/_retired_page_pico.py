"""The drive's firmware on the stand-ins, stepped by the page's clock."""

from __future__ import annotations

import sys

from hostsim.sim.pico.standins.circuit import Circuit
from hostsim.sim.pico.standins.flash import Flash
from hostsim.sim.pico.standins.modules import built_in_modules
from hostsim.sim.pico.standins.oled_chip import OledChip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NEVER = 1 << 62  # microseconds. The page stops between steps, so the circuit need never pause


class PagePico:
    """`config` is the drive's table.json. There can be one of these in an interpreter."""

    def __init__(
        self, config: dict[str, Any], journal: bytes | None, randrange: Callable[[int], int]
    ) -> None:
        oled, strip = config["oled"], config["strip"]
        wiring = {"leds": strip["pin"], "piezo": config["piezo"]}
        wiring.update({line: oled[line] for line in ("sda", "scl", "reset")})
        self.circuit = Circuit(OledChip(oled["chip"], oled["address"]), wiring)
        self.circuit.until, self.circuit.powered = _NEVER, True
        self.flash = Flash(self.circuit.spend_on_flash, lambda _: 0)
        if journal:
            self.flash.data[:] = journal
        self._pins: dict[str, str] = config["buttons"]
        self._order: str = strip["order"]
        self._due = 0
        self.notes: list[tuple[float, int]] = []  # each change of the piezo's, and its time
        sys.modules.update(built_in_modules(self.circuit, self.flash, randrange))  # type: ignore[arg-type]

        from gooselight import main  # only now, since it imports the stand-ins

        self.status = main.start()
        assert main.table
        self.table = main.table
        self._step = main.step
        self.take_up_again = main.take_up_again

    @property
    def now(self) -> float:
        return self._due / 1000

    def hold(self, button: str) -> None:
        self.circuit.grounded.add(self._pins[button])

    def release(self, button: str) -> None:
        self.circuit.grounded.discard(self._pins[button])

    def wait(self, ms: float) -> None:
        """A step that runs over is made up for in the next wait."""
        circuit = self.circuit
        self._due += int(ms * 1000)
        while circuit.now < self._due:
            began, hertz = circuit.now, circuit.hertz
            self._step()
            if circuit.hertz != hertz:
                self.notes.append((began / 1000, circuit.hertz))

    def lights(self) -> dict[str, list[int]]:
        """The levels that each lit square's LED was sent. A white channel lights all three."""
        order, lit = self._order, {}
        for square, led in enumerate(self.table.lights.first_leds):
            if led is not None:
                sent = self.circuit.strip[led * len(order) : (led + 1) * len(order)]
                if any(sent):
                    white = sum(sent[3:])
                    lit[str(square)] = [sent[order.index(channel)] + white for channel in "RGB"]
        return lit

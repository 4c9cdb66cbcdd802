"""Switches a simulated Pico on and off, and lets its time pass."""

import random
from collections.abc import Mapping

from greenlet import getcurrent, greenlet

from hostsim.pico.interpreter import Interpreter
from hostsim.pico.standins.circuit import Circuit, PowerCut
from hostsim.pico.standins.modules import built_in_modules


class Pico:
    """The firmware runs in a greenlet, which hands back control whenever its time is up."""

    def __init__(self, files: Mapping[str, bytes], circuit: Circuit, seed: int | None) -> None:
        self.files = files
        self.circuit = circuit
        self.interpreter = Interpreter(files, {})
        self._entropy = random.Random(seed)
        self._program: greenlet | None = None

    def switch_on(self) -> None:
        circuit = self.circuit
        circuit.powered, circuit.booted_at = True, circuit.now
        self._program = greenlet(self._boot)

    def switch_off(self) -> None:
        circuit = self.circuit
        circuit.powered = False  # first, so that nothing the firmware does while unwinding counts
        if self._program:
            self._program.parent = getcurrent()
            self._program.throw(PowerCut)
        self._program = None
        circuit.strip, circuit.hertz = b"", 0
        circuit.oled.power_up()

    def run_for(self, microseconds: int) -> None:
        circuit, host = self.circuit, getcurrent()
        circuit.until, circuit.pause = circuit.now + microseconds, host.switch
        if self._program is not None and not self._program.dead:
            self._program.parent = host
            self._program.switch()
        circuit.now = circuit.until

    def _boot(self) -> None:
        try:
            for entry in ("boot.py", "code.py"):
                dice = random.Random(self._entropy.getrandbits(64))
                built_in = built_in_modules(self.circuit, dice.randrange)
                self.interpreter = Interpreter(self.files, built_in)
                self.interpreter.run(entry)
        except PowerCut:
            pass

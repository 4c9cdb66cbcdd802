"""Plays whole games of the drive's bytecode on MicroPython, in a heap the size of the Pico's.

    python -m tools.micropython_games PATH/TO/micropython

CPython's simulator presses the buttons first. MicroPython then gets the same presses at the same
virtual times, and must send the very same bytes to the display and the strip.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from binascii import crc32
from pathlib import Path

from hostsim.drive.bytecode import CIRCUITPYTHON_MARK, MICROPYTHON_MARK, bytecode_drive
from hostsim.drive.compiler import compile_drive
from hostsim.files.table.model import TableFile
from hostsim.simulator import Simulator

HEAP = "280K"  # the unix port is 64-bit, so this stands for the Pico's heap
_ROOT = Path(__file__).parents[2]

# A table, and the buttons that set its game up.
GAMES: dict[str, tuple[dict[str, object], str]] = {
    "the Goose for two, as printed": ({}, "1 throw 1"),
    "the Mansion for twelve, medium": ({}, "2 6 6 throw 2"),
    "the Dutch game against the Jester": ({}, "3 1 throw"),
    "a board of every mechanism": (
        {"board": str(_ROOT / "tests/samples/everything.toml"), "players": 3},
        "",
    ),
    "the quiz against the Jester, with THROW alone": (
        {"board": str(_ROOT / "examples/quiz.toml"), "players": 1, "pins": {"dice": "none"}},
        "",
    ),
    "an exhibit's Mansion in French": ({"mode": "exhibit", "board": "mansion"}, "menu throw throw"),
}
_MENU_TOUR = "menu 2 menu menu 3 menu menu 1 menu 5 1 2 menu"


class Recording(Simulator):
    """Notes each change of a button, and what the table showed just before it."""

    def __init__(self, table: TableFile) -> None:
        self.steps: list[tuple[int, list[str], int]] = []
        self.draws: list[int] = []
        super().__init__(compile_drive(table), seed=1)

    def switch_on(self) -> None:
        """MicroPython's `random` differs from CPython's, so it will be dealt the same numbers."""
        randrange = self.pico.randrange

        def noted(stop: int) -> int:
            self.draws.append(randrange(stop))
            return self.draws[-1]

        self.pico.randrange = noted
        super().switch_on()

    def note(self) -> None:
        shown = crc32(b"".join(self.pixels) + self.circuit.strip)
        self.steps.append((self.circuit.now, sorted(self.circuit.grounded), shown))

    def hold(self, button: str | int) -> None:
        super().hold(button)
        self.note()

    def release(self, button: str | int) -> None:
        super().release(button)
        self.note()


def record(table: Recording, setup: str) -> None:
    table.wait(30_000)
    for button in setup.split():
        table.press(button)
    table.wait_ready()
    for games in range(2):
        throws = 0
        while not (table.game and table.game["over"]):
            table.press("throw")
            if (games or throws % 2) and not table.board.cards:
                table.press("throw")
            table.wait_ready()
            throws += 1
            has_a_menu = table.table.mode == "home" and "1" in table.buttons
            for button in _MENU_TOUR.split() if throws == 2 and has_a_menu else ():
                table.press(button)
        while not games and table.game and table.game["over"]:
            table.press("throw")
            table.wait_ready()
    table.note()


def replay(micropython: str, table: Recording) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in bytecode_drive(table.drive.files).items():
            if name.endswith(".mpy"):
                content = MICROPYTHON_MARK + content.removeprefix(CIRCUITPYTHON_MARK)
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        lines = [table.circuit.wiring, *table.steps]
        Path(folder, "steps.jsonl").write_text("\n".join(map(json.dumps, lines)))
        Path(folder, "draws.bin").write_bytes(bytes(table.draws))
        player = _ROOT / "dev/tools/on_micropython.py"
        command = [micropython, "-X", f"heapsize={HEAP}", str(player), str(_ROOT)]
        return subprocess.run(command, cwd=folder, check=False).returncode == 0


def main(micropython: str) -> int:
    failures = 0
    for name, (keys, setup) in GAMES.items():
        with Recording(TableFile.model_validate(keys)) as table:
            record(table, setup)
        print(f"{name}: ", end="", flush=True)
        failures += not replay(os.path.abspath(shutil.which(micropython) or micropython), table)
    return failures


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))

"""A whole table on the desktop, which also runs scripts and takes its own picture."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hostsim.drive.compiler import Drive
from hostsim.sim.first_language import beginning_in
from hostsim.sim.nvm_file import JournalFile
from hostsim.sim.saves import Save
from hostsim.sim.script import run_script
from hostsim.sim.simulation import PRESS_MS, Colour, ExpectationFailed, Scriptable, strip_colours

__all__ = ["PRESS_MS", "Colour", "ExpectationFailed", "Simulator", "strip_colours", "switched_on"]


class Simulator(Scriptable):
    """A table that has just been switched on. Time passes only in its methods.

    A button is "throw", "menu", "staff", or "1" to "6".
    """

    def run(self, script: str) -> list[dict[str, Any]]:
        """Run lines of the script language. Return what each `report` would print."""
        reports: list[dict[str, Any]] = []
        run_script(self, script, emit=lambda line: reports.append(json.loads(line)))
        return reports

    def snapshot(self, path: Path) -> None:
        """Save a picture of the table as a PNG."""
        # pygame is slow to import, and rarely needed.
        from hostsim.front.window.picture import save_picture

        save_picture(self, path)


class _Kept(Simulator):
    """Hands its journal to `keep` after every whole write to flash, and never during one."""

    def __init__(
        self, drive: Drive, seed: int | None, nvm: bytes | None, keep: Callable[[bytes], None]
    ) -> None:
        self._keep = keep
        super().__init__(drive, seed, nvm)

    def switch_on(self) -> None:
        self.pico.flash.on_write = lambda *_: self._keep(self.nvm)
        super().switch_on()


@contextmanager
def switched_on(
    drive: Drive,
    seed: int | None,
    path: Path | None,
    *,
    save: Save | None = None,
    language: str = "",
) -> Iterator[Simulator]:
    """A simulator whose journal is read from `path`, or else `save`, and kept there as it grows.

    It begins in `language`, unless the journal has a choice or a game of its own.
    """
    home = JournalFile(path) if path else save
    journal = home.journal if home else None
    if language:
        journal = beginning_in(language, drive, journal)
    if not home:
        with Simulator(drive, seed, journal) as simulator:
            yield simulator
        return
    try:
        with _Kept(drive, seed, journal, home.keep) as simulator:
            yield simulator
    finally:
        home.close()

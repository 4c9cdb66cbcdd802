"""A whole table on the desktop, which also runs scripts and takes its own picture."""

import json
from pathlib import Path
from typing import Any

from hostsim._simulation import PRESS_MS, Colour, ExpectationFailed, Scriptable, strip_colours
from hostsim.script import run_script

__all__ = ["PRESS_MS", "Colour", "ExpectationFailed", "Simulator", "strip_colours"]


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
        from hostsim.front.picture import save_picture

        save_picture(self, path)

"""Finds the CircuitPython image that the emulator boots."""

import os
from pathlib import Path

from rp2040py.utils.firmware_retrieve import CIRCUITPYTHON, retrieve

VARIABLE = "CIRCUITPYTHON_UF2"
VERSION = "10.2.1"


class NoImage(Exception):
    """There is no CircuitPython to run."""


def find_image() -> Path:
    """The file that the variable names, or else the release that rp2040py downloads and keeps."""
    if named := os.environ.get(VARIABLE):
        if not Path(named).is_file():
            raise NoImage(f"No CircuitPython image: {VARIABLE} names {named}, which is not a file.")
        return Path(named)
    try:
        found = retrieve(CIRCUITPYTHON, VERSION, "pico")
    except OSError:  # rp2040py lets a missing network through
        found = None
    if found is None:
        raise NoImage(
            f"No CircuitPython image: {VERSION} could not be downloaded. "
            f"Set {VARIABLE} to a UF2 file for the Raspberry Pi Pico."
        )
    return found

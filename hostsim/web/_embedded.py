"""The files that MicroPython finds in the page: the firmware, its boards and the words."""

import json
import re
from itertools import product
from pathlib import Path

import hostsim
from hostsim.drive.compiler import Drive
from hostsim.view.desktop.editions import edition_data
from hostsim.web.onboard.session import EDITION

_PORTABLE = ("view", "web/onboard")
_OF_THE_DRIVE = re.compile(
    r"lib/(adafruit_ticks|gooselight/(?!modes|hardware)).*|data/(.*\.json|cards.*)"
)


def embedded_files(drive: Drive) -> dict[str, bytes]:
    """By path from the working folder. Imports are from lib/, as on a Pico."""
    files = {name: file for name, file in drive.files.items() if _OF_THE_DRIVE.fullmatch(name)}
    # No package above these is given an __init__.py, since those are for CPython.
    root = Path(hostsim.__file__).parent
    for path in sorted(path for package in _PORTABLE for path in (root / package).glob("*.py")):
        files[f"lib/hostsim/{path.relative_to(root).as_posix()}"] = path.read_bytes()
    files["lib/__future__.py"] = b"annotations = None\n"
    found = drive.contents
    for board, language in product(range(len(found.boards)), range(len(found.languages))):
        data = json.dumps(edition_data(drive, board, language), ensure_ascii=False)
        files["data/" + EDITION.format(board=board, language=language)] = data.encode()
    return files

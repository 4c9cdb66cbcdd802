"""The files that the screen serves."""

import json
from hashlib import sha256
from typing import NamedTuple

from hostsim.drive.compiler import Drive
from hostsim.web import page_files

# A square of a usual sheet gets 400 pixels, which is about its close-up on a 4K screen.
# One that follows house rules gets 200, which suits 1920 x 1080.
SHEET_PIXELS = 4800


class Site(NamedTuple):
    files: dict[str, bytes]
    version: str  # a page that was loaded with another loads itself again


def screen_site(drive: Drive, speak: bool, sheet_pixels: int = SHEET_PIXELS) -> Site:
    files = page_files(drive, sheet_pixels)
    files["index.html"] = files.pop("screen.html")
    version = sha256(b"".join([bytes([speak]), *files.values()])).hexdigest()[:16]
    rules = drive.contents.table.rules_for(drive.contents.boards[0])  # until the table reports
    settings = json.dumps({"version": version, "speak": speak, "rules": rules})
    files["settings.js"] = (
        f'"use strict";\nwindow.Gooselight = {{ settings: {settings} }};\n'.encode()
    )
    return Site(files, version)

"""The table as a web page: one that plays by itself, or one that mirrors a real table."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hostsim.drive.compiler import Drive


def page_files(drive: Drive, sheet_pixels: int) -> dict[str, bytes]:
    """The files, by path, of a page that shows `drive`, less the two that make it play.

    `sheet_pixels` is the length of each sheet's longer side.
    """
    from hostsim.web._page import finished, shown
    from hostsim.web._scripts import literal, script_setting
    from hostsim.web._sheets import Grade

    files, data, languages = shown(drive, Grade(sheet_pixels))
    # It must follow the table's language at once, and is served from the same computer.
    files["data.js"] = b"".join([script_setting("data", literal(data)), *languages.values()])
    return finished(files, drive)

"""The table as a web page: one that plays by itself, or one that mirrors a real table."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hostsim.drive.compiler import Drive


def page_files(drive: Drive, sheet_pixels: int) -> dict[str, bytes]:
    """The files, by path, of a page that shows `drive`, less the two that make it play.

    `sheet_pixels` is the length of each sheet's longer side. Sheets that must follow the players'
    house rules get half as many, since each set of rules is drawn.
    """
    from hostsim.web._page import finished, shown
    from hostsim.web._scripts import literal, script_setting
    from hostsim.web._sheets import Grade

    patched = _can_change_a_sheet(drive)
    grade = Grade(sheet_pixels // 2, patched=True) if patched else Grade(sheet_pixels)
    files, data, languages = shown(drive, grade)
    # It must follow the table's language at once, and is served from the same computer.
    files["data.js"] = b"".join([script_setting("data", literal(data)), *languages.values()])
    return finished(files, drive)


def _can_change_a_sheet(drive: Drive) -> bool:
    """A traced print never changes, and an exhibit's only choice is the short finish."""
    table = drive.contents.table
    drawn = [board for board in drive.contents.boards if not board.scan]
    if table.mode != "exhibit":
        return any(board.offered for board in drawn)
    return any(
        "quick" in board.offered and board.rules(table.rules_for(board)).finish != "reach"
        for board in drawn
    )

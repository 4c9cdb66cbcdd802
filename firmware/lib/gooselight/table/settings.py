"""Brightness, sound and the like."""

from __future__ import annotations

from gooselight.show.lights import BRIGHTNESS
from gooselight.table.choose import BACK, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gooselight.table.table import Table


def settings(table: Table) -> Generator[None, None, None]:
    while True:
        text = table.words.text
        choices = [
            (text("brightness"), str(table.brightness)),
            (text("sound"), text("on" if table.sound else "off")),
            (text("reduced_motion"), text("on" if table.still else "off")),
        ]
        index = yield from choose(table, text("settings"), choices)
        if index == BACK:
            return
        if index == 0:
            levels = [(text("levels", level), "") for level in range(len(BRIGHTNESS))]
            level = yield from choose(table, text("brightness"), levels, table.brightness - 1)
            table.brightness = table.brightness if level == BACK else level + 1
        elif index == 1:
            table.sound = not table.sound
        else:
            table.still = not table.still

"""Brightness, sound and the like."""

from __future__ import annotations

import sys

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
            (text("self_test"), ""),
        ]
        if len(table.config["languages"]) > 1:
            choices.append((text("languages", table.language), ""))
        index = yield from choose(table, text("settings"), choices)
        if index == BACK:
            return
        if index == 0:
            levels = [(text("levels", level), "") for level in range(len(BRIGHTNESS))]
            level = yield from choose(table, text("brightness"), levels, table.brightness - 1)
            table.brightness = table.brightness if level == BACK else level + 1
        elif index == 1:
            table.sound = not table.sound
        elif index == 2:
            table.still = not table.still
        elif index == 4:
            table.next_language()
        else:
            scene = table.lights.scene
            yield from test_the_table(table)
            table.show(scene)
        yield
        table.save_settings()


def test_the_table(table: Table) -> Generator[None, None, None]:
    from gooselight.table.selftest import self_test  # rare, so kept out of the start-up

    in_service, table.in_service = table.in_service, True
    yield from self_test(table)
    table.in_service = in_service
    del sys.modules["gooselight.table.selftest"]  # and out of the heap, once it has run
    delattr(sys.modules["gooselight.table"], "selftest")

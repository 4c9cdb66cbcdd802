"""One pass of the loop: a step of the mode, then sound, light, display, report and a nap."""

from __future__ import annotations

import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_less, ticks_ms

from gooselight.hardware import beacon
from gooselight.hardware.chip import report_port
from gooselight.loans import collect, forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gooselight.table.table import Table

_NAP_MS = 8
_SETTLING_NAP_MS = 2
_COLLECT_MS = 1000
_DOZE_MS = 300_000


class Loop:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._next_frame = self._next_collection = ticks_ms()
        self._reporter: Iterator[None] | None = None
        self._may_dawdle = False  # the reporter may take one long step between two collections

    def step(self, mode: Iterator[None]) -> None:
        """Each stage is short, and the buttons are polled between them."""
        table = self._table
        buttons, keys = table.buttons, table.keys
        keys.waiting = keys.wants_a_person = False
        buttons.poll()
        next(mode)
        if not keys.wants_a_person or buttons.settling:
            table.status.ready = False
        buttons.poll()
        now = ticks_ms()
        table.sounds.step(now)
        next_frame = table.lights.step(now, table.settings.brightness)
        just_drawn = next_frame != self._next_frame
        self._next_frame = next_frame
        if just_drawn:
            beacon.blink(self._trouble(now), now)
        buttons.poll()
        more_to_send = table.oled.step(self._rows(now), now)
        if not keys.waiting:
            self._next_collection = now  # as soon as the work that makes garbage is done
        idle = keys.waiting and not more_to_send and not buttons.pressed
        if idle and just_drawn and not ticks_less(now, self._next_collection):
            # Left to itself, the collector would strike when it would make a frame late.
            collect()
            self._next_collection = ticks_add(now, _COLLECT_MS)
            self._may_dawdle = True
            return
        if report_port and report_port.connected:
            buttons.poll()
            self._report(now, may_dawdle=idle and just_drawn and self._may_dawdle)
            buttons.poll()
        else:
            self._reporter = None
        if idle and not buttons.pressed:
            table.status.ready = keys.wants_a_person and not buttons.settling
            self._nap(_SETTLING_NAP_MS if buttons.settling else _NAP_MS)

    def _report(self, now: int, may_dawdle: bool) -> None:
        """The reporter takes heap only while it has a reader. If it fails, it is loaded afresh."""
        try:
            if self._reporter:
                if may_dawdle and ticks_diff(self._next_collection, now) < _COLLECT_MS // 2:
                    self._may_dawdle = False
                    collect()  # with its garbage, the heap may not last until the next
                else:
                    next(self._reporter)
            elif may_dawdle and report_port:
                self._may_dawdle = False
                from gooselight.table.reporter import report

                forget("gooselight.table.reporter")
                self._reporter = report(self._table, report_port)
        except Exception:  # no game is lost for the sake of its mirror
            self._reporter = None

    def _rows(self, now: int) -> list[bytes]:
        """A page that is left up would burn in, so after a while only its foot drifts about."""
        table, page = self._table, self._table.status.page
        if table.keys.wants_a_person and page and not page.adrift and table.keys.idle_ms > _DOZE_MS:
            return table.screen.dozing(now)
        return table.screen.rows

    def _trouble(self, now: int) -> int:
        if self._table.oled.trouble == beacon.ALL_WELL and self._table.buttons.any_stuck(now):
            return beacon.STUCK_BUTTON
        return self._table.oled.trouble

    def _nap(self, longest_ms: int) -> None:
        ms = min(longest_ms, ticks_diff(self._next_frame, ticks_ms()))
        if ms > 0:
            time.sleep(ms / 1000)

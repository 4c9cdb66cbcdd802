"""One pass of the loop: a step of the mode, then sound, light, display, report and sleep."""

from __future__ import annotations

import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_less, ticks_ms

from gooselight import loans
from gooselight.hardware import beacon
from gooselight.hardware.chip import report_port
from gooselight.table.keys import SCREENSAVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gooselight.table.table import Table

_SLEEP_MS = 8
_SETTLING_SLEEP_MS = 2
_COLLECT_MS = 1000


class Loop:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._next_frame = self._next_collection = ticks_ms()
        self._reporter: Iterator[None] | None = None
        self._reporter_error: Exception | None = None  # until the journal has it
        self._long_step_allowed = False  # the reporter gets one between two collections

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
            beacon.blink(self._blink_code(now), now)
        buttons.poll()
        more_to_send = table.oled.step(self._rows(now), now)
        if not keys.waiting:
            self._next_collection = now  # as soon as the work that makes garbage is done
        idle = keys.waiting and not more_to_send and not buttons.pressed
        if idle and just_drawn and not ticks_less(now, self._next_collection):
            # Left to itself, the collector would strike when it would make a frame late.
            loans.collect()
            self._next_collection = ticks_add(now, _COLLECT_MS)
            self._long_step_allowed = True
            return
        long_step = idle and just_drawn and self._long_step_allowed
        if long_step and self._reporter_error:
            table.ledger.note_reporter_error(self._reporter_error)
            self._reporter_error = None
        elif report_port and report_port.connected:
            buttons.poll()
            self._report(now, long_step)
            buttons.poll()
        else:
            self._reporter = None
        if idle and not buttons.pressed:
            table.status.ready = keys.wants_a_person and not buttons.settling
            self._sleep(_SETTLING_SLEEP_MS if buttons.settling else _SLEEP_MS)

    def _report(self, now: int, long_step: bool) -> None:
        """A reporter that fails must not stop the game. Its error is kept, and it starts again."""
        try:
            if not self._reporter:
                if long_step:
                    self._long_step_allowed = False
                    self._start_reporter()
            elif long_step and ticks_diff(self._next_collection, now) < _COLLECT_MS // 2:
                self._long_step_allowed = False
                loans.collect()  # reports make garbage, so it is collected twice as often
            else:
                next(self._reporter)
        except Exception as error:
            self._reporter, self._reporter_error = None, error

    def _start_reporter(self) -> None:
        assert report_port
        with loans.REPORTER:
            from gooselight.table.reporter import report

            self._reporter = report(self._table, report_port)

    def _rows(self, now: int) -> list[bytes]:
        """A page that is left up would burn in, so after a while only its foot drifts about."""
        table, keys, page = self._table, self._table.keys, self._table.status.page
        if keys.wants_a_person and page and not page.adrift and keys.idle_ms > SCREENSAVER_MS:
            return table.screen.dozing(now)
        return table.screen.rows

    def _blink_code(self, now: int) -> int:
        if self._table.oled.trouble == beacon.ALL_WELL and self._table.buttons.any_stuck(now):
            return beacon.STUCK_BUTTON
        return self._table.oled.trouble

    def _sleep(self, longest_ms: int) -> None:
        ms = min(longest_ms, ticks_diff(self._next_frame, ticks_ms()))
        if ms > 0:
            time.sleep(ms / 1000)

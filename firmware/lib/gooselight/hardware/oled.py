"""A 128 x 64 OLED on I2C, sent one page at a time so that no press is missed.

Page addressing is all that the SH1106 has, and the other two chips start in it.
"""

from __future__ import annotations

import errno

import board
import busio
from adafruit_ticks import ticks_add, ticks_less

WIDTH = 128
PAGES = 8

# Clock, 64 rows, no offset, line 0, turned upright, pin layout, contrast, follow RAM, not inverted.
_SETUP = b"\x00\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\x81\x8f\xa4\xa6"
# Each chip's own setup (addressing, charge pump), and the RAM column at the glass's left edge.
_CHIPS = {
    "ssd1306": (b"\x20\x02\x8d\x14", 0),
    "ssd1309": (b"\x20\x02", 0),
    "sh1106": (b"\xad\x8b", 2),
}
_SWITCH_ON = b"\x00\xaf"
_CHECK_MS = 500


class Oled:
    """A missing or failing display raises nothing: it is tried again until it answers."""

    def __init__(self, sda: str, scl: str, chip: str, address: int, now: int) -> None:
        self._pins = getattr(board, scl), getattr(board, sda)
        self._address = address
        setup, column = _CHIPS[chip]
        self._setup = _SETUP + setup
        self._head = bytearray((0x80, 0xB0, 0x80, column, 0x80, 0x10, 0x40))
        self._bus: busio.I2C | None = None
        self._shown: list[bytes | None] = [None] * PAGES
        self._working = False
        self._stuck = False
        self._on = False
        self._checked_page = 0
        self._next_check = now

    def step(self, pages: list[bytes], now: int) -> bool:
        """Make at most one transfer. Return whether there may be more to send."""
        try:
            if self._working and pages != self._shown:
                self._send_a_page(pages)
            elif self._working and not self._on:  # only now, so that stale RAM is never seen
                self._write(_SWITCH_ON)
                self._on = True
            elif self._stuck or ticks_less(now, self._next_check):
                return False
            else:
                self._next_check = ticks_add(now, _CHECK_MS)
                self._check()
        except (OSError, RuntimeError) as error:  # RuntimeError: no display, so no pull-ups
            self._stuck = isinstance(error, OSError) and error.errno == errno.ETIMEDOUT
            self._working = False
            self._shown = [None] * PAGES
        return self._working

    def retry(self, now: int) -> None:
        """Allow a stuck bus one more try, which may stall the table for a second."""
        self._stuck = False
        self._next_check = now

    def _check(self) -> None:
        """Repeat the setup and one page, since a display that lost power says nothing of it."""
        self._write(self._setup)
        self._working, self._on = True, False
        self._checked_page = (self._checked_page + 1) % PAGES
        self._shown[self._checked_page] = None

    def _send_a_page(self, pages: list[bytes]) -> None:
        number = 0
        while pages[number] == self._shown[number]:
            number += 1
        page = pages[number]
        self._head[1] = 0xB0 | number
        self._write(self._head + page[:WIDTH] + bytes(max(0, WIDTH - len(page))))
        self._shown[number] = page

    def _write(self, data: bytes | bytearray) -> None:
        if self._bus is None:  # made once and kept, since it holds the pins
            self._bus = busio.I2C(self._pins[0], self._pins[1], frequency=400_000)
            self._bus.try_lock()
        self._bus.writeto(self._address, data)

"""Turns button presses into a queue of keys.

THROW and the dice buttons are scanned from a timer interrupt, so that no stall loses a throw.
MENU and the staff switch are polled, since their level matters as well: MENU's at power on.
"""

from __future__ import annotations

import board
import digitalio
import keypad
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff, ticks_ms

NO_KEY = 0
# Keys 1 to 6 are the dice buttons.
THROW = 7
MENU = 8
STAFF = 9
SELF_TEST = 10  # MENU, held at power on and let go soon enough not to be a stuck button

_SCAN_SECONDS = 0.004
_SCANS_TO_SETTLE = 2
_SETTLE_SECONDS = 0.008
_QUEUE = 32  # as many presses as keypad's own queue holds
_LET_GO_MS = 10_000


class Buttons:
    """Only a fresh press makes a key, so a held or stuck button counts once and blocks nothing."""

    def __init__(self, pins: list[str | None], menu_starts_self_test: bool) -> None:
        """`pins` names the pin of each key from 1 up, or None where no button is fitted."""
        self.pressed: list[int] = []
        self.settling: list[int] = []  # the polled keys that may be about to change
        self._down = [False] * (len(pins) + 1)
        self._pins = {key: getattr(board, name) for key, name in enumerate(pins, 1) if name}
        self._scanned = [key for key in self._pins if key <= THROW]
        self._scanner = keypad.Keys(
            [self._pins[key] for key in self._scanned],
            value_when_pressed=False,
            interval=_SCAN_SECONDS,
            debounce_threshold=_SCANS_TO_SETTLE,
        )
        self._events = self._scanner.events
        self._polled: list[tuple[int, digitalio.DigitalInOut, Debouncer]] = []
        for key in (MENU, STAFF):
            if self.fitted(key):
                pin = digitalio.DigitalInOut(self._pins[key])
                pin.switch_to_input(digitalio.Pull.UP)
                debouncer = Debouncer(pin, _SETTLE_SECONDS)
                self._polled.append((key, pin, debouncer))
                self._down[key] = not debouncer.value
        self._menu_held_since = ticks_ms() if menu_starts_self_test and self.held(MENU) else None

    def fitted(self, key: int) -> bool:
        return key in self._pins

    def held(self, key: int) -> bool:
        return self._down[key]

    def poll(self) -> None:
        if self._events:
            self._take_events()
        # A debouncer is slow to update, so one with nothing to settle is left alone.
        for key, pin, debouncer in self._polled:
            up = pin.value
            if up == self._down[key] or key in self.settling:
                self._settle(key, debouncer, up)

    def _take_events(self) -> None:
        while event := self._events.get():
            self._change(self._scanned[event.key_number], event.pressed)
        if self._events.overflowed:  # a release may have been dropped
            self._events.clear()
            for key in self._scanned:
                self._down[key] = False

    def _settle(self, key: int, debouncer: Debouncer, up: bool) -> None:
        debouncer.update(up)
        if key in self.settling:
            self.settling.remove(key)
        if up != debouncer.value:
            self.settling.append(key)
        if debouncer.fell or debouncer.rose:
            self._change(key, debouncer.fell)

    def _change(self, key: int, down: bool) -> None:
        self._down[key] = down
        if down and len(self.pressed) < _QUEUE:
            self.pressed.append(key)
        if key == MENU and self._menu_held_since is not None:
            if 0 <= ticks_diff(ticks_ms(), self._menu_held_since) <= _LET_GO_MS:
                self.pressed.append(SELF_TEST)
            self._menu_held_since = None

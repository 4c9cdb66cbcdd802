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
_STUCK_MS = 10_000


def _pulled_up(name: str) -> digitalio.DigitalInOut:
    line = digitalio.DigitalInOut(getattr(board, name))
    line.switch_to_input(digitalio.Pull.UP)
    return line


def is_down(name: str | None) -> bool:
    """Whether the button on a pin that is not yet in use is down, if there is such a button."""
    if not name:
        return False
    line = _pulled_up(name)
    down = not line.value
    line.deinit()
    return down


class Buttons:
    """Only a fresh press makes a key, so a held or stuck button counts once and blocks nothing."""

    def __init__(self, pins: list[str | None], menu_starts_self_test: bool) -> None:
        """`pins` names the pin of each key from 1 up, or None where no button is fitted."""
        self.pressed: list[int] = []
        self.settling: list[int] = []  # the polled keys that may be about to change
        self._pins = {key: name for key, name in enumerate(pins, 1) if name}
        # When each key that is down went down.
        self._down = {key: ticks_ms() for key, name in self._pins.items() if is_down(name)}
        self._scanned = [key for key in self._pins if key <= THROW]
        self._scanner = keypad.Keys(
            [getattr(board, self._pins[key]) for key in self._scanned],
            value_when_pressed=False,
            interval=_SCAN_SECONDS,
            debounce_threshold=_SCANS_TO_SETTLE,
        )
        self._events = self._scanner.events
        self._polled: list[tuple[int, digitalio.DigitalInOut, Debouncer]] = []
        for key in (MENU, STAFF):
            if self.fitted(key):
                pin = _pulled_up(self._pins[key])
                self._polled.append((key, pin, Debouncer(pin, _SETTLE_SECONDS)))
        self._menu_starts_self_test = menu_starts_self_test and self.held(MENU)

    def fitted(self, key: int) -> bool:
        return key in self._pins

    def held(self, key: int) -> bool:
        return key in self._down

    def any_stuck(self, now: int) -> bool:
        return any(not 0 <= ticks_diff(now, since) < _STUCK_MS for since in self._down.values())

    def poll(self) -> None:
        if self._events:
            self._take_events()
        # A debouncer is slow to update, so one with nothing to settle is left alone.
        for key, pin, debouncer in self._polled:
            up = pin.value
            if up == (key in self._down) or key in self.settling:
                self._settle(key, debouncer, up)

    def _take_events(self) -> None:
        while event := self._events.get():
            self._change(self._scanned[event.key_number], event.pressed)
        if self._events.overflowed:  # a release may have been dropped
            self._events.clear()
            for key in self._scanned:
                self._down.pop(key, None)

    def _settle(self, key: int, debouncer: Debouncer, up: bool) -> None:
        debouncer.update(up)
        if key in self.settling:
            self.settling.remove(key)
        if up != debouncer.value:
            self.settling.append(key)
        if debouncer.value == self.held(key):
            self._change(key, not debouncer.value)

    def _change(self, key: int, down: bool) -> None:
        now = ticks_ms()
        if down:
            self._down[key] = now
            if len(self.pressed) < _QUEUE:
                self.pressed.append(key)
            return
        since = self._down.pop(key, now)
        if key == MENU and self._menu_starts_self_test:
            self._menu_starts_self_test = False
            if 0 <= ticks_diff(now, since) < _STUCK_MS:
                self.pressed.append(SELF_TEST)

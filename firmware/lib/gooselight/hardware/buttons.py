"""Turns button presses into a queue of keys."""

from __future__ import annotations

import board
import digitalio
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff, ticks_ms

# Keys 1 to 6 are the dice buttons.
THROW = 7
MENU = 8
STAFF = 9
SELF_TEST = 10  # MENU, held at power on and let go soon enough not to be a stuck button

_SETTLE_SECONDS = 0.008
_QUEUE = 4
_LET_GO_MS = 10_000


class Buttons:
    """Only a fresh press makes a key, so a held or stuck button counts once and blocks nothing."""

    def __init__(self, pins: list[str | None], menu_starts_self_test: bool) -> None:
        """`pins` names the pin of each key from 1 up, or None where no button is fitted."""
        self.pressed: list[int] = []
        self._debouncers: dict[int, Debouncer] = {}
        self._inputs: list[tuple[int, digitalio.DigitalInOut]] = []
        self._up = [True] * (len(pins) + 1)
        self.settling: list[int] = []
        for key, name in enumerate(pins, 1):
            if name:
                pin = digitalio.DigitalInOut(getattr(board, name))
                pin.switch_to_input(digitalio.Pull.UP)
                self._inputs.append((key, pin))
        for key, pin in self._inputs:
            self._debouncers[key] = Debouncer(pin, _SETTLE_SECONDS)
            self._up[key] = self._debouncers[key].value
        self._menu_held_since = ticks_ms() if menu_starts_self_test and self.held(MENU) else None

    def fitted(self, key: int) -> bool:
        return key in self._debouncers

    def held(self, key: int) -> bool:
        return not self._up[key]

    def poll(self) -> None:
        # Updating nine debouncers takes 2 ms, so those with nothing to settle are left alone.
        up, settling = self._up, self.settling
        for key, pin in self._inputs:
            level = pin.value
            if level != up[key] or key in settling:
                self._settle(key, level)

    def _settle(self, key: int, level: bool) -> None:
        debouncer = self._debouncers[key]
        debouncer.update(level)
        self._up[key] = debouncer.value
        if key in self.settling:
            self.settling.remove(key)
        if level != self._up[key]:
            self.settling.append(key)
        if debouncer.fell and len(self.pressed) < _QUEUE:
            self.pressed.append(key)
        if key == MENU and self._up[key] and self._menu_held_since is not None:
            if 0 <= ticks_diff(ticks_ms(), self._menu_held_since) <= _LET_GO_MS:
                self.pressed.append(SELF_TEST)
            self._menu_held_since = None

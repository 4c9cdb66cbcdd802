"""How a mode waits: for a key, or for some time to pass."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from gooselight.hardware.buttons import MENU, NO_KEY, SELF_TEST, STAFF, THROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gooselight.hardware.buttons import Buttons

SCREENSAVER_MS = 300_000
_SERVICE_MS = 60_000  # a staff menu that is left open goes back a step after this long
_LONG_AGO_MS = 3_600_000
_HOLD_MS = 700
_POLL_MS = 20


class Interruption(Exception):
    """Ends the current mode, wherever it is. Its argument is STAFF, SELF_TEST or NO_KEY."""


class Keys:
    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self._last_press = ticks_ms()
        self.in_service = False  # the self-test or the staff menu is open
        # The loop clears these two before each step of a mode, and reads them after it.
        self.waiting = False
        self.wants_a_person = False

    @property
    def idle_ms(self) -> int:
        """The time since the last press, up to an hour."""
        idle = ticks_diff(ticks_ms(), self._last_press)
        return idle if 0 <= idle < _LONG_AGO_MS else _LONG_AGO_MS

    def end_idleness(self) -> None:
        self._last_press = ticks_ms()

    def pause(self, ms: int | None, for_a_person: bool = False) -> Generator[None, None, int]:
        """Wait until a key is pressed or `ms` have passed. Return the key, or NO_KEY."""
        began = ticks_ms()
        while not self._buttons.pressed:
            if ms is not None and ticks_diff(ticks_ms(), began) >= ms:
                return NO_KEY
            self.waiting = True
            self.wants_a_person = for_a_person
            yield
        key = self._buttons.pressed.pop(0)
        self.end_idleness()
        if key in (STAFF, SELF_TEST) and not self.in_service:
            raise Interruption(key)
        return key

    def ask(self, ms: int | None = None) -> Generator[None, None, int]:
        """Pause until a person presses something."""
        if ms is None and self.in_service:
            key = yield from self.pause(_SERVICE_MS, for_a_person=True)
            return MENU if key == NO_KEY else key
        return (yield from self.pause(ms, for_a_person=True))

    def throw_is_held(self) -> Generator[None, None, bool]:
        """Wait for it to be let go, or to have been down long enough to move a menu's mark."""
        for _ in range(_HOLD_MS // _POLL_MS):
            if not self._buttons.held(THROW) or (yield from self.ask(_POLL_MS)) != NO_KEY:
                return False
        return True

"""The piezo, which a table need not have."""

from __future__ import annotations

import board
import pwmio


class Piezo:
    def __init__(self, pin: str | None) -> None:
        self._pwm = pwmio.PWMOut(getattr(board, pin), variable_frequency=True) if pin else None

    def tone(self, hertz: int) -> None:
        """Sound a note until the next call. 0 is silence."""
        if self._pwm:
            if hertz:
                self._pwm.frequency = hertz
            self._pwm.duty_cycle = 0x8000 if hertz else 0

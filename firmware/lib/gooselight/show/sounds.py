"""Plays tunes on the piezo without holding up the loop. A tune is (hertz, milliseconds) notes."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_less

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gooselight.hardware.piezo import Piezo

    Tune = tuple[tuple[int, int], ...]

CLICK = ((1760, 20),)
RATTLE = ((440, 12), (0, 40), (587, 12), (0, 30), (392, 12))
COIN = ((2637, 40), (3520, 110))
REWARD = ((2093, 40), (2637, 40), (3136, 40), (4186, 110))
HONK = ((466, 70), (0, 30), (415, 120))
RISE = ((784, 90), (988, 90), (1175, 90), (1568, 160))
FALL = ((784, 100), (659, 100), (523, 100), (392, 180))
CLASH = ((1047, 150), (740, 150), (1047, 150), (740, 220))
TOLL = ((262, 160), (0, 60), (262, 160))
FANFARE = ((784, 140), (1047, 140), (1319, 140), (1568, 280), (1319, 140), (1568, 560))


def footsteps(count: int, lasting: int) -> Tune:
    return ((0, lasting // max(count, 1) - 15), (1319, 15)) * count


class Sounds:
    def __init__(self, piezo: Piezo) -> None:
        self._piezo = piezo
        self._notes: list[tuple[int, int]] = []
        self._due = 0

    def play(self, tune: Tune, now: int) -> None:
        self._notes = list(tune) + [(0, 0)]
        self._due = now

    def step(self, now: int) -> None:
        if self._notes and not ticks_less(now, self._due):
            hertz, lasting = self._notes.pop(0)
            self._piezo.tone(hertz)
            self._due = ticks_add(self._due, lasting)

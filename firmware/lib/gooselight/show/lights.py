"""Plays a scene on the strip. A scene maps the milliseconds since it began to lit squares."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gooselight.hardware.strip import Strip

    Scene = Callable[[int], dict[int, int]]

FRAME_MS = 14  # leaves room for a late frame within 50 a second
CALM_FRAME_MS = 40
BRIGHTNESS = (24, 56, 110, 180, 256)
# An idle scene repeats with this period, so that its clock never nears the wrap of the ticks.
CYCLE_MS = 5_544_000


def dark(_elapsed: int) -> dict[int, int]:
    return {}


class Lights:
    def __init__(self, strip: Strip, now: int) -> None:
        self.strip = strip
        self.first_leds: Sequence[int | None] = []  # of each square
        self.scene: Scene = dark
        self._period = CALM_FRAME_MS
        self._began = self._due = now
        self._shown: tuple[dict[int, int], int] | None = None

    def play(self, scene: Scene, now: int, moving: bool = False) -> None:
        self.scene = scene
        self._period = FRAME_MS if moving else CALM_FRAME_MS
        self._began = self._due = now
        self._shown = None

    def step(self, now: int, brightness: int) -> int:
        """Draw a frame if one is due. Return the tick at which the next is."""
        if ticks_diff(now, self._due) >= 0:
            self._due = ticks_add(now, self._period)
            elapsed = ticks_diff(now, self._began)
            if elapsed >= CYCLE_MS:
                self._began = ticks_add(self._began, CYCLE_MS)
            frame = self.scene(elapsed), brightness
            if frame != self._shown:
                self.strip.show(frame[0], self.first_leds, BRIGHTNESS[brightness - 1])
                self._shown = frame
        return self._due

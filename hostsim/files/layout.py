"""Where a board's squares and LEDs lie, whatever the shape of its track.

Lengths are millimetres, from the sheet's top left as a player looks down on it.
"""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

Point = tuple[float, float]

# For 1 to 4 LEDs under one square: each one's way from the centre.
_CLUSTERS: tuple[list[Point], ...] = (
    [(0, 0)],
    [(-1, 0), (1, 0)],
    [(-1, -2 / 3), (1, -2 / 3), (0, 4 / 3)],
    [(-1, -1), (1, -1), (1, 1), (-1, 1)],
)
_SPREAD = 0.58  # of an LED's side, which leaves a hair's breadth between two


class Area(NamedTuple):
    """A part of the sheet that is lit as one: a square, or a place off the track."""

    centre: Point
    outline: tuple[Point, ...]  # a polygon's corners, in order


class SheetLayout(ABC):
    """One board on one table. Each kind gives `pitch`, `size`, `areas` and `led_areas`."""

    pitch: float  # the usual distance from one square's centre to the next
    start: int = 0  # the number of the track's first square

    @property
    @abstractmethod
    def size(self) -> tuple[float, float]:
        """The sheet's width and height."""

    @property
    @abstractmethod
    def areas(self) -> list[Area]:
        """The track, from the start to the last square. `by_square` numbers it."""

    @property
    @abstractmethod
    def led_areas(self) -> list[Area]:
        """What each LED lights, in strip order."""

    @property
    def by_square(self) -> dict[int, Area]:
        return dict(enumerate(self.areas, self.start))

    @property
    def span(self) -> tuple[float, float]:
        """The sheet's width and height in pitches."""
        return self.in_pitches(self.size)

    @property
    def corners(self) -> list[int]:
        """The squares that the self-test lights, to show that the sheet lies the right way."""
        width, height = self.size
        corners = (0, 0), (width, 0), (0, height), (width, height)
        return sorted({self._nearest_square(corner) for corner in corners})

    def turn(self, square: int) -> float:
        """How far clockwise from upright the square's picture lies on the sheet, in degrees."""
        return 0

    def in_pitches(self, point: Point) -> Point:
        """Rounded, so that a whole number of pitches comes out whole."""
        return round(point[0] / self.pitch, 6), round(point[1] / self.pitch, 6)

    def leds_of(self, square: int) -> list[int]:
        return self._leds_under(self.by_square[square])

    def led_place(self, led: int) -> Point:
        """The middle of an LED. Those that share a square huddle about its centre."""
        area = self.led_areas[led]
        cluster = self._leds_under(area)
        right, down = _CLUSTERS[len(cluster) - 1][cluster.index(led)]
        reach = _SPREAD * led_side(self.pitch)
        return area.centre[0] + right * reach, area.centre[1] + down * reach

    def _leds_under(self, area: Area) -> list[int]:
        return [led for led, lit in enumerate(self.led_areas) if lit == area]

    def _nearest_square(self, point: Point) -> int:
        distances = [math.dist(area.centre, point) for area in self.areas]
        return self.start + distances.index(min(distances))


def led_side(pitch: float) -> float:
    """The width of the LEDs that suit squares `pitch` apart."""
    return min(5, pitch / 5)

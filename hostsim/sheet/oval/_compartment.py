"""The shape of one square of an oval, as it is seen when it is turned upright."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import shapely

from hostsim.drawing.box import CELL
from hostsim.drawing.engraver import Strokes
from hostsim.drawing.paths import Point, flatten
from hostsim.files.spiral import Spiral

_LONGEST_CHORD = 9  # a longer level line is cut up, so that it can bend


@dataclass(frozen=True)
class Compartment:
    """Its own frame has the LED at the origin, its head at y = -50 and its foot at y = 50."""

    spiral: Spiral
    start: float
    end: float
    turn: float  # clockwise, in degrees

    @cached_property
    def centre(self) -> complex:
        """On the sheet."""
        return self.spiral.point(self._along)

    @property
    def scale(self) -> float:
        """The sheet's units to one of its own."""
        return self.spiral.band / CELL

    @property
    def half(self) -> float:
        """Half of the width that it would have on a straight."""
        return (self.end - self.start) / 2 / self.scale

    @cached_property
    def leftwards(self) -> bool:
        """Whether the next square is on its left."""
        return self._seen(self.spiral.point(self._along + 1))[0] < 0

    @cached_property
    def outline(self) -> list[Point]:
        return [self._seen(corner) for corner in self.spiral.outline(self.start, self.end)]

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon(self.outline)

    @cached_property
    def shape(self) -> tuple[Point, ...]:
        """The same for all compartments that are alike."""
        half = self.half
        corners = self.bent(f"M{-half} -50 V50 M{half} -50 V50")
        return tuple((round(x, 1), round(y, 1)) for side in corners for x, y in side)

    def bent(self, path: str) -> Strokes:
        """A path that was drawn for a straight compartment, made to follow this one's walls."""
        return [[self._bent(*point) for point in _cut_up(stroke)] for stroke in flatten(path)]

    def width_at(self, top: float, bottom: float, margin: float) -> float:
        """Of the widest box about x = 0 between those levels, with `margin` clear all round it."""
        level = shapely.box(-9999, top - margin, 9999, bottom + margin) - self.polygon
        return max(2 * (level.distance(shapely.LineString([(0, top), (0, bottom)])) - margin), 0)

    @property
    def _along(self) -> float:
        return (self.start + self.end) / 2

    @cached_property
    def _stands_outwards(self) -> bool:
        return self._seen(self.spiral.point(self._along, 0))[1] > 0

    def _bent(self, x: float, y: float) -> Point:
        along = self._along + (-x if self.leftwards else x) * self.scale
        across = 0.5 + (-y if self._stands_outwards else y) / CELL
        return self._seen(self.spiral.point(along, across))

    def _seen(self, point: complex) -> Point:
        seen = (point - self.centre) / cmath.rect(self.scale, math.radians(self.turn))
        return seen.real, seen.imag


def _cut_up(stroke: tuple[Point, ...]) -> list[Point]:
    points = [stroke[0]]
    for (ax, ay), (bx, by) in pairwise(stroke):
        cuts = 1 + int(abs(bx - ax) / _LONGEST_CHORD)
        points += [
            (ax + (bx - ax) * n / cuts, ay + (by - ay) * n / cuts) for n in range(1, cuts + 1)
        ]
    return points

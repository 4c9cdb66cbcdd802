"""The shape of an oval track: whole laps of straights and quarter circles, winding inwards.

A point is a complex number, x + y * 1j, on a sheet that is HEIGHT high and whose y points down.
"""

import cmath
import math
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Self

from hostsim.files.grid import begins_along_a_row

HEIGHT = 800
SIDE, HEAD, FOOT = 20, 98, 36  # beside the oval; above it, for the title; below, for the credit

_RADIUS = (HEIGHT - HEAD - FOOT) / 2
_PORCH = 105  # in the corner before the first square, for a picture
_DEEPEST_BAND = 155
_TRACK_SHARE = 0.6  # of the oval's height, at most. The rest is its middle
_NARROWEST = 0.72  # a square's width, as a part of its depth
# Squares are shared out along this line, a little inside the band's middle, so that those on a
# bend are not pinched at their inner end. 0 is the outer wall, and 1 the inner.
_MEASURED_AT = 0.6
_VIEW_SHARE = 0.42  # of the middle's width
_FINEST_TURN = math.radians(4)  # between two corners of an outline
_LEFT_TURN = -1j


class _Leg(NamedTuple):
    """A straight or a quarter circle, on the line along which squares are measured."""

    start: complex
    heading: complex
    length: float
    radius: float = math.inf

    def after(self, distance: float) -> tuple[complex, complex]:
        """The place and the heading."""
        if self.radius == math.inf:
            return self.start + self.heading * distance, self.heading
        turned = self.heading * cmath.exp(_LEFT_TURN * distance / self.radius)
        return self.start + (self.heading - turned) * _LEFT_TURN * self.radius, turned


@dataclass(frozen=True)
class Spiral:
    """It is worked out anticlockwise from a lower corner, and then mirrored as `corner` asks."""

    width: float  # of the sheet
    cells: int
    corner: str
    direction: str
    has_view: bool  # whether the last square is a view in the middle, and not on the track
    laps: int = 1
    band: float = _DEEPEST_BAND  # the track's width, from wall to wall

    @classmethod
    def fitted(cls, width: float, cells: int, corner: str, direction: str, has_view: bool) -> Self:
        """With the number of laps that makes the squares largest."""
        choices = []
        for laps in range(1, 6):
            deepest = min(_DEEPEST_BAND, _TRACK_SHARE * _RADIUS / laps)
            spiral = cls(width, cells, corner, direction, has_view, laps, deepest)
            choices.append(replace(spiral, band=min(deepest, spiral.step / _NARROWEST)))
        return max(choices, key=lambda spiral: spiral.band)

    @property
    def step(self) -> float:
        """The width of a square."""
        return (self.length - (0 if self.has_view else self.band)) / (self.cells - 1)

    @property
    def length(self) -> float:
        return self._leg_starts[-1]

    @cached_property
    def stops(self) -> list[float]:
        """How far along the track each square begins, and where the last one on it ends."""
        return [n * self.step for n in range(self.cells)] + [self.length] * (not self.has_view)

    @property
    def middle(self) -> tuple[complex, complex]:
        """Two opposite corners of the box about the oval that the laps leave free."""
        one, other = self._middle
        return self._mirrored(one), self._mirrored(other)

    @property
    def view(self) -> tuple[complex, complex]:
        """Two opposite corners of the view, which is twice as wide as it is high."""
        (one, other), width = self._middle, self._view_width
        top = other.imag - width / 2 if self._along_a_row else one.imag
        corner = complex((one.real + other.real - width) / 2, top)
        return self._mirrored(corner), self._mirrored(corner + complex(width, width / 2))

    def point(self, along: float, across: float = 0.5) -> complex:
        """`across` is 0 at the outer wall, and 1 at the inner. The end straights run on."""
        index = min(max(bisect_right(self._leg_starts, along), 1), len(self._legs)) - 1
        place, heading = self._legs[index].after(along - self._leg_starts[index])
        return self._mirrored(place + heading * _LEFT_TURN * (across - _MEASURED_AT) * self.band)

    def heading(self, along: float) -> complex:
        way = self.point(along + 0.01) - self.point(along - 0.01)
        return way / abs(way)

    def wall(self, start: float, end: float, across: float) -> list[complex]:
        """A line that follows the track."""
        marks = {start, end}
        for leg, begins in zip(self._legs, self._leg_starts, strict=False):
            pieces = max(1, math.ceil(leg.length / leg.radius / _FINEST_TURN))
            marks |= {begins + leg.length * n / pieces for n in range(pieces)}
        return [self.point(mark, across) for mark in sorted(marks) if start <= mark <= end]

    def outline(self, start: float, end: float) -> list[complex]:
        return self.wall(start, end, 0) + self.wall(start, end, 1)[::-1]

    @property
    def _along_a_row(self) -> bool:
        return begins_along_a_row(self.corner, self.direction)

    @property
    def _middle(self) -> tuple[complex, complex]:
        inset = self.laps * self.band
        right = self.width - SIDE - inset - (0 if self._along_a_row else self.band)
        return complex(SIDE + inset, HEAD + inset), complex(right, HEIGHT - FOOT - inset)

    @property
    def _view_width(self) -> float:
        size = self._middle[1] - self._middle[0]
        return min(_VIEW_SHARE * size.real, 1.25 * size.imag)

    @cached_property
    def _legs(self) -> list[_Leg]:
        """Each straight runs on until a quarter circle will bring it to the next side's line."""
        band, inset = self.band, _MEASURED_AT * self.band
        top, bottom = HEAD + inset, HEIGHT - FOOT - inset
        left, right = SIDE + inset, self.width - SIDE - inset
        # The bends at one end are drawn in by half a band, which brings each lap inside the last.
        if self._along_a_row:
            place, heading, bends = complex(SIDE + _PORCH, bottom), 1 + 0j, 4 * self.laps
            extra = [0, 0, -band / 2, -band / 2]
        else:
            place, heading, bends = complex(right, HEIGHT - FOOT - _PORCH), -1j, 4 * self.laps + 1
            extra = [band / 2, 0, 0, -band / 2]
        reach = {1: right, -1j: -top, -1: -left, 1j: bottom}  # of the outer lap, on each heading
        legs = []
        for bend in range(bends):
            radius = _RADIUS - inset + extra[bend % 4] - bend // 4 * band
            ahead = reach[heading] - (bend + 1) // 4 * band - (place / heading).real
            legs.append(_Leg(place, heading, max(ahead - radius, 0)))
            place += heading * legs[-1].length
            legs.append(_Leg(place, heading, radius * math.pi / 2, radius))
            place += heading * (1 + _LEFT_TURN) * radius
            heading *= _LEFT_TURN
        to_the_view = abs(sum(self._middle).real / 2 - place.real) - self._view_width / 2
        return [*legs, _Leg(place, heading, max(to_the_view, 0) if self.has_view else band)]

    @cached_property
    def _leg_starts(self) -> list[float]:
        return [0, *accumulate(leg.length for leg in self._legs)]

    def _mirrored(self, point: complex) -> complex:
        across = self.corner.endswith("right") == self._along_a_row
        return complex(
            self.width - point.real if across else point.real,
            HEAD + HEIGHT - FOOT - point.imag if self.corner.startswith("top") else point.imag,
        )

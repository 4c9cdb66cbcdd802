"""The layout of a track that was traced on a print, over a string of LEDs."""

import cmath
import math
import statistics
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self

from hostsim.files.board.model import BoardFile
from hostsim.files.images import picture_size
from hostsim.files.layout import Area, Point, SheetLayout

_REACH = 0.6  # of the pitch: how far a square spreads where it has no neighbour
WIDEST_PITCH = 100  # mm, as on a grid, so that a pitch fits on any page
_LEAP = 1.3  # pitches. A last square that is farther than this from the track stands apart
_ROUND = 24  # corners in a circle


@dataclass(frozen=True)
class TracedLayout(SheetLayout):
    """A square is whatever lies near its centre, and no nearer to another's."""

    sheet: tuple[float, float]
    centres: tuple[Point, ...]  # from the start to the last square
    pitch: float
    per_square: int = 1
    start: int = 0
    feet: str = "down"  # of the squares' pictures; or "outward" or "inward"

    @classmethod
    def of(cls, board: BoardFile, per_square: int = 1) -> Self:
        assert board.scan and board.sheet.width
        across, down = picture_size(board.scan)
        width, height = board.sheet.width, board.sheet.width * down / across
        centres = tuple((x * width, y * height) for x, y in board.sheet.centres)
        pitch = statistics.median(math.dist(*pair) for pair in pairwise(centres))
        pitch = min(pitch, WIDEST_PITCH)
        return cls((width, height), centres, pitch, per_square, board.start, board.sheet.feet)

    @property
    def size(self) -> tuple[float, float]:
        return self.sheet

    @cached_property
    def areas(self) -> list[Area]:
        return [Area(centre, tuple(self._outline(centre))) for centre in self.centres]

    @cached_property
    def led_areas(self) -> list[Area]:
        return [area for area in self.areas for _ in range(self.per_square)]

    def led_place(self, led: int) -> Point:
        """The middle of an LED. Those of one square lie in the order that the string meets them."""
        index, nth = divmod(led, self.per_square)
        centre = complex(*self.centres[index])
        cluster = range(led - nth, led - nth + self.per_square)
        ways = [complex(*place) - centre for place in map(super().led_place, cluster)]
        ways.sort(key=lambda way: (round(way.real, 6), -way.real * way.imag))
        place = centre + ways[nth] * self._heading(index)
        return place.real, place.imag

    def turn(self, square: int) -> float:
        """A picture stands on a wall of the track. A last square that is apart stands upright."""
        index = square - self.start
        near = [complex(*centre) for centre in self.centres[max(index - 1, 0) : index + 2]]
        steps = [there - here for here, there in pairwise(near)]
        is_apart = index == len(self.centres) - 1 and abs(steps[0]) > _LEAP * self.pitch
        if self.feet == "down" or is_apart:
            return 0
        way = sum(step / abs(step) for step in steps)
        feet_on_the_right = (self.feet == "outward") == self._is_anticlockwise
        return math.degrees(cmath.phase(way if feet_on_the_right else -way))

    @cached_property
    def _is_anticlockwise(self) -> bool:
        """By the sign of the area that the track sweeps, on a sheet whose y points down."""
        closed = pairwise((*self.centres, self.centres[0]))
        return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in closed) < 0

    def _heading(self, index: int) -> complex:
        """The string's way through a square, to the nearest right angle: LEDs lie square."""
        near = self.centres[max(index - 1, 0) : index + 2]
        way = complex(*near[-1]) - complex(*near[0])
        return max((1 + 0j, 1j, -1 + 0j, -1j), key=lambda quarter: (way / quarter).real)

    def _outline(self, centre: Point) -> list[Point]:
        (x, y), (width, height), reach = centre, self.sheet, _REACH * self.pitch
        turns = (math.tau * n / _ROUND for n in range(_ROUND))
        outline = [(x + reach * math.cos(turn), y + reach * math.sin(turn)) for turn in turns]
        # An edge of the sheet cuts a square as its own reflection in that edge would.
        reflections = (-x, y), (2 * width - x, y), (x, -y), (x, 2 * height - y)
        for other in (*self.centres, *reflections):
            if 0 < math.dist(centre, other) < 2 * reach:
                outline = _nearer_part(outline, centre, other)
        return outline


def _nearer_part(outline: list[Point], centre: Point, other: Point) -> list[Point]:
    """The part of a convex polygon that is nearer to `centre` than to `other`."""
    leads = [math.dist(corner, other) ** 2 - math.dist(corner, centre) ** 2 for corner in outline]
    kept = []
    for (a, lead_a), (b, lead_b) in pairwise(
        [*zip(outline, leads, strict=True), (outline[0], leads[0])]
    ):
        if lead_a >= 0:
            kept.append(a)
        if lead_a * lead_b < 0:
            part = lead_a / (lead_a - lead_b)
            kept.append((a[0] + part * (b[0] - a[0]), a[1] + part * (b[1] - a[1])))
    return kept

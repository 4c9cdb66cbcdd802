"""The layout of a track that is drawn as an oval. Like a traced one, it lies over a string."""

import cmath
import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Self

from hostsim.files.board.model import BoardFile
from hostsim.files.board.traced import WIDEST_PITCH, TracedLayout
from hostsim.files.layout import Area, Point
from hostsim.files.spiral import HEIGHT, Spiral

_SHAPES = 4 / 3, 2  # the least and the most that a sheet's width may be of its height
_LEAST_PITCH = 68  # on a sheet HEIGHT high. A sheet that may grow keeps its squares this large
_LIT_IN_THE_VIEW = 0.55  # of the band: the radius of the light behind the house
_ROUND = 24  # corners in a circle


@dataclass(frozen=True)
class OvalLayout(TracedLayout):
    spiral: Spiral = field(kw_only=True)

    @classmethod
    def filling(
        cls, size: tuple[float, float], board: BoardFile, per_square: int, may_grow: bool
    ) -> Self:
        """A sheet of `size` that is too square or too long for an oval is made larger."""
        keys = board.sheet
        shape = min(max(size[0] / size[1], _SHAPES[0]), _SHAPES[1])
        spiral = Spiral.fitted(
            shape * HEIGHT, board.cells, keys.corner, keys.direction, keys.theme == "mansion"
        )
        pitch = min(spiral.step, spiral.band)
        height = max(size[1], size[0] / shape) * (max(1, _LEAST_PITCH / pitch) if may_grow else 1)
        scale = (keys.width / shape if keys.width else height) / HEIGHT
        centres = [spiral.point(sum(ends) / 2) for ends in pairwise(spiral.stops)]
        centres += [sum(spiral.view) / 2] * spiral.has_view
        return cls(
            (spiral.width * scale, HEIGHT * scale),
            tuple(_point(centre * scale) for centre in centres),
            min(pitch * scale, WIDEST_PITCH),
            per_square,
            board.start,
            spiral=spiral,
        )

    @property
    def scale(self) -> float:
        """Millimetres to one of the spiral's units."""
        return self.sheet[1] / HEIGHT

    @cached_property
    def areas(self) -> list[Area]:
        spiral = self.spiral
        outlines = [spiral.outline(*ends) for ends in pairwise(spiral.stops)]
        if spiral.has_view:
            middle, radius = sum(spiral.view) / 2, _LIT_IN_THE_VIEW * spiral.band
            turns = (math.tau * n / _ROUND for n in range(_ROUND))
            outlines.append([middle + cmath.rect(radius, turn) for turn in turns])
        return [
            Area(centre, tuple(_point(corner * self.scale) for corner in outline))
            for centre, outline in zip(self.centres, outlines, strict=True)
        ]

    def turn(self, square: int) -> float:
        """A square follows the track, but stands on whichever wall keeps it from being inverted."""
        ends = self.spiral.stops[square - self.start :][:2]
        if len(ends) < 2:
            return 0
        heading = math.degrees(cmath.phase(self.spiral.heading(sum(ends) / 2)))
        return (heading + 90) % 180 - 90


def _point(place: complex) -> Point:
    return place.real, place.imag

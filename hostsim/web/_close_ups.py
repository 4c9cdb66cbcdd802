"""The part of a sheet that shows one square, upright and whole. Lengths are millimetres."""

import cmath
import math
import statistics
from typing import NamedTuple

from hostsim.files.board.oval import OvalLayout
from hostsim.files.board.traced import TracedLayout
from hostsim.files.layout import SheetLayout

_ALONG_THE_TRACK = 3  # squares each way, which are never taken for another lap
_DEEPEST = 2  # pitches
_ROOM = 1.2  # round a scan's square, whose size is only estimated


class Frame(NamedTuple):
    x: float  # of its middle
    y: float
    side: float
    turn: float  # how far clockwise from upright it lies on the sheet, in degrees


def frames(layout: SheetLayout) -> dict[int, Frame]:
    least = _least_sides(layout)
    return {square: _frame(layout, square, least.get(square, 0)) for square in layout.by_square}


def _frame(layout: SheetLayout, square: int, least: float) -> Frame:
    turn = layout.turn(square)
    lie = cmath.rect(1, math.radians(turn))
    upright = [complex(*corner) / lie for corner in layout.by_square[square].outline]
    xs, ys = [corner.real for corner in upright], [corner.imag for corner in upright]
    side = min(max(max(xs) - min(xs), max(ys) - min(ys), least), *layout.size)
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2 * lie
    x, y = (
        min(max(at, side / 2), length - side / 2)
        for at, length in zip((middle.real, middle.imag), layout.size, strict=True)
    )
    return Frame(x, y, side, turn)


def _least_sides(layout: SheetLayout) -> dict[int, float]:
    """Of the squares whose pictures are larger than what their LEDs light."""
    if isinstance(layout, OvalLayout):
        one, other = layout.spiral.view
        depth = abs((other - one).imag) * layout.scale
        return {max(layout.by_square): depth} if layout.spiral.has_view else {}
    if not isinstance(layout, TracedLayout):
        return {}
    # A scan gives only centres. Its squares are about as deep as its laps are far apart.
    centres, deepest = layout.centres, _DEEPEST * layout.pitch

    def nearest(index: int, beyond: int) -> float:
        others = (other for n, other in enumerate(centres) if abs(n - index) > beyond)
        return min([deepest, *(math.dist(centres[index], other) for other in others)])

    depth = statistics.median(nearest(n, _ALONG_THE_TRACK) for n in range(len(centres)))
    return {layout.start + n: _ROOM * max(depth, nearest(n, 0)) for n in range(len(centres))}

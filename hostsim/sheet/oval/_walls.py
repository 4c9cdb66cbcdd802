"""The wall that winds between an oval's laps."""

from collections.abc import Sequence

import shapely

from hostsim.drawing.ornaments import draw_beading
from hostsim.drawing.palette import BLUE, GREEN, PAPER
from hostsim.drawing.plate import Plate
from hostsim.files.spiral import Spiral
from hostsim.sheet.plan import Plan

_THICKNESS = 5.6  # beside a band 100 wide
_WASHES = {"goose": PAPER, "mansion": GREEN, "plain": BLUE}


def track_of(spiral: Spiral) -> shapely.Polygon:
    """All that the track covers, with its walls."""
    middle = [(point.real, point.imag) for point in spiral.wall(0, spiral.length, 0.5)]
    half = spiral.band / 2 + thickness(spiral) / 2
    return shapely.LineString(middle).buffer(half, cap_style="flat")


def thickness(spiral: Spiral) -> float:
    return _THICKNESS * min(spiral.band / 100, 1.2)


def draw_walls(plate: Plate, plan: Plan, spiral: Spiral) -> None:
    """A lap's outer wall is the inner wall of the lap before, and is drawn over it."""
    inner, outer = (spiral.wall(0, spiral.length, across) for across in (1, 0))
    for line in (inner, [inner[0], *outer, inner[-1]]):
        draw_moulding(plate, plan, line, thickness(spiral))


def draw_moulding(plate: Plate, plan: Plan, line: Sequence[complex], width: float) -> None:
    draw_beading(plate, line, width, _WASHES[plan.board.sheet.theme])

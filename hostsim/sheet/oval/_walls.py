"""The wall that winds between an oval's laps."""

from collections.abc import Sequence

import shapely

from hostsim.drawing.palette import BLUE, GREEN, INK, PAPER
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
    """Two rules with a string of beads between them."""
    path = plate.beginPath()
    path.moveTo(line[0].real, line[0].imag)
    for point in line[1:]:
        path.lineTo(point.real, point.imag)
    if line[0] == line[-1]:
        path.close()
    wash = _WASHES[plan.board.sheet.theme]
    with plate.saved():
        for part, colour in ((1, INK), (0.68, wash)):
            plate.setLineWidth(part * width)
            plate.setStrokeColorRGB(*colour)
            plate.drawPath(path)
        plate.setLineWidth(0.3 * width)
        plate.setStrokeColorRGB(*INK)
        plate.setLineCap(1)
        plate.setDash([0.01, 0.7 * width])
        plate.drawPath(path)

"""The whole sheet, or a part of it, on a PDF page."""

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.palette import PAPER
from hostsim.drawing.paths import rect
from hostsim.drawing.plate import Plate
from hostsim.sheet._facsimile import draw_facsimile
from hostsim.sheet._rows import draw_rows
from hostsim.sheet.middle import draw_middle
from hostsim.sheet.oval import draw_oval
from hostsim.sheet.plan import Plan
from hostsim.sheet.squares import draw_square
from hostsim.sheet.walls import draw_walls


def draw_sheet(plate: Plate, plan: Plan, part: Box) -> None:
    """Draw the cells within `part` at true scale, with their top left corner at the origin."""
    if plan.board.scan:
        draw_facsimile(plate, plan, part)
        return
    scale, pen = plan.layout.pitch / CELL, plate.pen()
    draw_track = {"spiral": _draw_spiral, "rows": draw_rows, "oval": draw_oval}[
        plan.board.sheet.track
    ]
    with plate.at(-part.x * scale, -part.y * scale, scale), pen.inside(rect(*part)):
        pen.solid(rect(*part), PAPER)
        draw_track(plate, plan, part)


def _draw_spiral(plate: Plate, plan: Plan, part: Box) -> None:
    room = draw_middle(plate, plan)
    for square, cell in plan.grid.cells.items():
        if part.holds(cell) and plan.shows(square):
            draw_square(plate, plan, square)
    draw_walls(plate, plan, room)

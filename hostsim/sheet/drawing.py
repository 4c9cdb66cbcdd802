"""The whole sheet, or a part of it, on a PDF page."""

from typing import BinaryIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from hostsim.sheet.engraver import Pen
from hostsim.sheet.fonts import font
from hostsim.sheet.middle import draw_middle
from hostsim.sheet.palette import PAPER
from hostsim.sheet.paths import rect
from hostsim.sheet.plan import CELL, Box, Plan
from hostsim.sheet.squares import draw_square
from hostsim.sheet.walls import draw_walls


def new_canvas(file: BinaryIO, compress: bool) -> Canvas:
    """The same drawing always gives the same bytes, and names no font that it does not embed."""
    return Canvas(file, invariant=True, pageCompression=compress, initialFontName=font())


def begin_page(canvas: Canvas, width: float, height: float) -> None:
    """Start a page on which lengths are millimetres from the top left."""
    canvas.setPageSize((width * mm, height * mm))
    canvas.transform(mm, 0, 0, -mm, 0, height * mm)


def draw_sheet(canvas: Canvas, plan: Plan, part: Box) -> None:
    """Draw the cells within `part` at true scale, with their top left corner at the origin."""
    scale = plan.layout.pitch / CELL
    canvas.saveState()
    canvas.transform(scale, 0, 0, scale, -part.x * scale, -part.y * scale)
    pen = Pen(canvas)
    with pen.inside(rect(*part)):
        pen.solid(rect(*part), PAPER)
        gateway = draw_middle(canvas, plan)
        for square, cell in enumerate(plan.layout.squares):
            if part.holds(cell):
                draw_square(canvas, plan, square)
        draw_walls(canvas, plan, gateway)
    canvas.restoreState()

"""The spiral's walls, and the arrows that lead from each square to the next."""

import math
from itertools import pairwise

from reportlab.pdfgen.canvas import Canvas

from hostsim.drive.layout import Cell
from hostsim.sheet.engraver import Pen
from hostsim.sheet.palette import BLUE, GREEN_INK, INK, PAPER, RED, RED_INK, YELLOW, mix
from hostsim.sheet.plan import CELL, Plan

_COLOURS = {
    "goose": mix(RED_INK, RED, 0.2),
    "mansion": GREEN_INK,
    "plain": mix(BLUE, INK, 0.45),
}
_OUTER_INSET = 1.2  # the outer wall is drawn inwards, because the sheet ends at the grid


def draw_walls(canvas: Canvas, plan: Plan, gateway: Cell | None) -> None:
    """`gateway` is a cell of the middle into which the last square opens."""
    steps = list(pairwise(plan.layout.squares))
    pen = Pen(canvas)
    for before, after in steps:
        x1, y1, x2, y2 = _edge(plan, before, after)
        pen.rule(f"M{x1} {y1} L{x2} {y2}", 1.9)
        pen.rule(f"M{x1} {y1} L{x2} {y2}", 1.1, PAPER)
    if gateway:
        steps.append((plan.layout.squares[-1], gateway))
    _masonry(canvas, plan, _walls(plan, steps))
    for before, after in steps[: plan.board.last]:
        turn = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        x1, y1, x2, y2 = _edge(plan, before, after)
        size = 1 if x1 == x2 else 0.78  # a caption lies just above an arrow that points up or down
        with pen.at((x1 + x2) / 2, (y1 + y2) / 2, scale=size, turn=turn):
            dart = "M7 0 Q0 -2.6 -5.4 -8 Q-3.6 -3 -2.6 0 Q-3.6 3 -5.4 8 Q0 2.6 7 0 Z"
            pen.rule(dart, 1.8, PAPER)
            pen.solid(dart, _COLOURS[plan.board.sheet.theme])
            pen.rule(dart, 0.4)


def _edge(plan: Plan, one: Cell, other: Cell) -> tuple[float, float, float, float]:
    """The ends of the side that two neighbouring cells share."""
    x, y = max(one[0], other[0]) * CELL, max(one[1], other[1]) * CELL
    x2, y2 = (x, y + CELL) if one[1] == other[1] else (x + CELL, y)
    frame = plan.whole.inset(_OUTER_INSET, _OUTER_INSET)
    left, right = (min(max(value, frame.x), frame.right) for value in (x, x2))
    top, bottom = (min(max(value, frame.y), frame.bottom) for value in (y, y2))
    return left, top, right, bottom


def _walls(plan: Plan, steps: list[tuple[Cell, Cell]]) -> list[tuple[float, float, float, float]]:
    """The sheet's edge, and every side of a square that the track does not cross."""
    track, crossed = set(plan.layout.squares), {frozenset(step) for step in steps}
    walls = []
    for column in range(-1, plan.layout.columns):
        for row in range(-1, plan.layout.rows):
            for pair in (((column, row), (column + 1, row)), ((column, row), (column, row + 1))):
                outer = sum(map(plan.whole.holds, pair)) == 1
                if outer or (track.intersection(pair) and frozenset(pair) not in crossed):
                    walls.append(_edge(plan, *pair))
    return walls


def _masonry(canvas: Canvas, plan: Plan, walls: list[tuple[float, float, float, float]]) -> None:
    canvas.saveState()
    canvas.setLineCap(2)
    for width, colour in (
        (8, INK),
        (6.8, YELLOW),
        (5.2, INK),
        (4.6, _COLOURS[plan.board.sheet.theme]),
    ):
        canvas.setLineWidth(width)
        canvas.setStrokeColorRGB(*colour)
        canvas.lines(walls)
    canvas.setLineCap(1)
    canvas.setLineWidth(1.5)
    canvas.setStrokeColorRGB(*YELLOW)
    canvas.setDash([0.01, 4.99])
    canvas.lines(walls)
    canvas.restoreState()

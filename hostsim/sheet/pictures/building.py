"""The parts of a house, seen from the right so that its end wall is in shadow."""

from hostsim.drawing.box import Box
from hostsim.drawing.engraver import Pen
from hostsim.drawing.palette import BLACK, BRICK, SLATE, STONE, WHITE, Colour, mix
from hostsim.drawing.paths import Point, between, polygon, rect


def walls(pen: Pen, front: Box, depth: float, gable: float, tint: Colour) -> None:
    """A sunlit front, and an end wall `depth` wide that rises `gable` above the eaves."""
    x, top, foot = front.right, front.y, front.bottom
    cast = polygon([(x - 6, foot + 1), (x + 9, foot + 2), (x + depth + 8, foot - 3), (x, foot - 4)])
    pen.hatch(cast, angle=0, gap=0.7, weight=0.28)
    end = [(x, foot), (x, top), (x + depth / 2, top - gable), (x + depth, top + 1)]
    pen.shape(polygon([*end, (x + depth, foot - 3)]), mix(tint, BLACK, 0.5), shade=0, angle=90)
    pen.shape(rect(*front), tint, shade=0)
    pen.hatch(rect(front.x, top, front.width, 2.2), angle=0, gap=0.6, weight=0.28)


def roof(pen: Pen, corners: tuple[Point, Point, Point, Point], tint: Colour) -> None:
    """A slope of tiles, given by the left and right of its ridge, then the right and left eave."""
    a, b, c, d = corners
    pen.shape(polygon(corners), tint, shade=1.5, angle=0)
    if pen.pixel < 1:
        count = round((c[0] - d[0]) / 2.2)
        pen.rule([[between(a, b, i / count), between(d, c, i / count)] for i in range(count)], 0.14)
    pen.rule([[a, b], [d, c]], 0.7)


def chimney(pen: Pen, x: float, top: float, height: float) -> None:
    for pot in (0.7, 3):
        pen.shape(rect(x + pot, top - 2, 1.3, 2), BRICK, shade=0, weight=0.25)
    pen.shape(rect(x, top, 3.4, height), BRICK, shade=0, weight=0.3)
    pen.shape(rect(x + 3.4, top, 1.8, height), BLACK, shade=0, weight=0.3)
    pen.shape(rect(x - 0.5, top, 6.2, 1.1), STONE, shade=0, weight=0.3)


def sash(pen: Pen, box: Box, dark: bool = True, barred: bool = False) -> None:
    """A window in its reveal, with a sill. One that is near the LED should not be `dark`."""
    x, y, width, height = box
    pen.shape(rect(*box), mix(SLATE, BLACK, 0.75) if dark else WHITE, shade=0, weight=0.3)
    pen.rule(f"M{x + 0.2} {y + height} V{y + 0.2} H{x + width}", 0.5)
    rails = (0.5,) if barred else (0.33, 0.67)
    uprights = (0.25, 0.5, 0.75) if barred else (0.5,)
    bars = [[(x + width * t, y + 0.4), (x + width * t, y + height)] for t in uprights]
    bars += [[(x + 0.4, y + height * t), (x + width, y + height * t)] for t in rails]
    if not dark:
        pen.rule(bars, 0.3 if barred else 0.2)
    elif pen.pixel < 1:
        pen.rule(bars, 0.42, WHITE)
    pen.shape(rect(x - 0.7, y + height, width + 1.4, 0.9), shade=0, weight=0.26)


def quoins(pen: Pen, x: float, top: float, foot: float, side: int) -> None:
    """Long and short stones up a corner. `side` is 1 if the wall is to its right, or else -1."""
    count = round((foot - top) / 2.8)
    step = (foot - top) / count
    stones = [rect(x, top + i * step, side * (2.2 + i % 2 * 1.4), step) for i in range(count)]
    pen.shape(" ".join(stones), STONE, shade=0, weight=0.24)


def weathering(pen: Pen, wall: Box) -> None:
    """A few bricks here and there, which is how an engraver shows a wall in the sun."""
    if pen.pixel > 1:
        return
    joints = ""
    for _ in range(round(wall.width * wall.height / 45)):
        x = pen.random.uniform(wall.x + 1, wall.right - 5)
        y = pen.random.uniform(wall.y + 1, wall.bottom - 3)
        joints += f"M{x} {y} h3 M{x + 1} {y + 1} h3.4 M{x - 0.4} {y + 2} h2.4 "
    pen.line(joints, 0.2)

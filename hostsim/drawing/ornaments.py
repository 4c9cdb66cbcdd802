"""Titles, mottoes, flourishes and frames."""

import math
from collections.abc import Sequence

from hostsim.drawing.box import Box
from hostsim.drawing.capitals import capitals
from hostsim.drawing.engraver import Picture
from hostsim.drawing.lettering import Style, centre, write
from hostsim.drawing.palette import GREEN, INK, RED, RED_INK, YELLOW, Colour
from hostsim.drawing.paths import oval, rect
from hostsim.drawing.plate import Plate

_MOTTO = Style(7.4)
_MOTTO_RADII = 36, 41  # of the baselines, above and below, on a medallion 100 across
_MOTTO_SWEEP = math.radians(325)  # of both halves together
_MOTTO_TRACKING = 0.12


def draw_title(
    plate: Plate, box: Box, before: str, main: str, after: str = "", language: str = "en"
) -> None:
    box, foot = box.above(box.height * 0.8)
    small = box.height * (0.28 if before and after else 0.4)
    if before:
        top, box = box.above(small)
        centre(plate, top, before, Style(small * 0.84, italic=True))
    if after:
        box, under = box.above(box.height - small)
        centre(plate, under, after, Style(small * 0.8, italic=True))
    large = Style(min(box.height * 0.84, 44), bold=True, colour=RED_INK, tracking=0.06)
    centre(plate, box, capitals(main, language), large)
    draw_flourish(plate, foot)


def draw_motto(plate: Plate, box: Box, above: str, below: str) -> None:
    """Letter the rim of a medallion that `draw_picture` has set in `box`."""
    scale = min(box.width, box.height) / 100
    # Letters stand out from the upper baseline, and in from the lower one, which crowds them.
    tight = min(_MOTTO_RADII)
    turns = {c: (_MOTTO.width(c) + _MOTTO_TRACKING * _MOTTO.size) / tight for c in above + below}
    shrink = _MOTTO_SWEEP / max(sum(turns[letter] for letter in above + below), _MOTTO_SWEEP)
    style = _MOTTO.sized(_MOTTO.size * shrink)
    for text, radius, side in zip((above, below), _MOTTO_RADII, (1, -1), strict=True):
        steps = [turns[letter] for letter in text]
        baseline = -side * (radius + side * (_MOTTO.size - style.size) / 3)
        angle = -sum(steps) / 2
        for letter, step in zip(text, steps, strict=True):
            turn = side * math.degrees((angle + step / 2) * shrink)
            with plate.at(box.middle, box.y + box.height / 2, scale, turn):
                write(plate, 0, baseline, letter, style)
            angle += step


def draw_flourish(plate: Plate, box: Box) -> None:
    pen = plate.pen()
    scale = min(box.height / 15, box.width / 290)
    for flip in (False, True):
        with pen.at(box.middle, box.y + box.height / 2, scale, flip):
            pen.line("M5 0 C16 -9 30 -6 38 0 C46 6 58 7 60 1 C61 -4 53 -5 53 -1", 1.2 * scale)
            pen.line("M5 0 C14 7 26 7 28 2 C29 -2 22 -2 23 1", 0.9 * scale)
            pen.line("M64 0 H134", 1.1 * scale)
            pen.shape("M36 -1.4 Q42 -9 51 -6.6 Q46 -1 36 -1.4 Z", GREEN, shade=0.8)
            pen.shape("M61 0 Q67 -4.4 75 0 Q67 4.4 61 0 Z", GREEN, shade=0.8)
            pen.solid(oval(138, 0, 1.1))
    with pen.at(box.middle, box.y + box.height / 2, scale):
        for petal in range(6):
            with pen.at(0, 0, turn=petal * 60):
                pen.shape(oval(0, -3.4, 1.9, 2.5), RED, shade=0)
        pen.shape(oval(0, 0, 1.9), YELLOW, shade=0)


def draw_frame(plate: Plate, box: Box, weight: float) -> None:
    """A red rule with a fine black one inside it."""
    plate.pen().rule(rect(*box), weight, RED_INK)
    plate.pen().rule(rect(*box.inset(1.7 * weight, 1.7 * weight)), weight / 4)


def draw_beading(plate: Plate, line: Sequence[complex], width: float, wash: Colour) -> None:
    """Two rules with a string of beads between them."""
    path = plate.beginPath()
    path.moveTo(line[0].real, line[0].imag)
    for point in line[1:]:
        path.lineTo(point.real, point.imag)
    if line[0] == line[-1]:
        path.close()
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


def draw_picture(plate: Plate, picture: Picture, box: Box, width: float = 100) -> None:
    """A picture 100 high and `width` wide, as large as `box` allows and centred in it."""
    scale = min(box.width / width, box.height / 100)
    with plate.at(box.middle - width * scale / 2, box.y + (box.height - 100 * scale) / 2):
        plate.stamp(picture, picture, width, scale)

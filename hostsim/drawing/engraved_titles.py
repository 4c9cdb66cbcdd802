"""Titles as a writing engraver cut them: swash italics, open capitals and pen flourishes."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from hostsim.drawing.box import Box
from hostsim.drawing.engraver import Pen, Strokes
from hostsim.drawing.fonts import GARAMOND, font_file
from hostsim.drawing.glyphs import glyph
from hostsim.drawing.lettering import Style, printable, write
from hostsim.drawing.palette import INK, Colour
from hostsim.drawing.paths import flatten, ribbon
from hostsim.drawing.plate import Plate

_EM = 1000  # of the font's units
_SIZE = 50  # at which the letters are drawn, before they are scaled to fit
_TRACKING = 0.1
_SCRIPT = 0.8  # the size of italics, beside capitals
_SPACE = 16  # between the two
_LEAST_IN_ONE_LINE = 0.62  # of the box's height: a title that would be smaller takes two lines


class Words(NamedTuple):
    text: str
    open: bool = False  # in open capitals, or else in swash italics

    @property
    def size(self) -> float:
        return _SIZE if self.open else _SIZE * _SCRIPT

    def outline(self) -> tuple[Strokes, float]:
        """From the origin along the baseline; and its width."""
        file, unit = font_file(GARAMOND, italic=not self.open), self.size / _EM
        tracking = _TRACKING * self.size * self.open
        strokes, x, before = [], 0.0, " "
        for letter in printable(self.text, not self.open):
            path, advance = glyph(letter, file, unit, 2, "swsh" * (before == " " and not self.open))
            strokes += [[(x + a, -b) for a, b in stroke] for stroke in flatten(path)]
            x, before = x + advance + tracking, letter
        return strokes, x - tracking


def draw_engraved_title(plate: Plate, box: Box, parts: Sequence[Words], face: Colour) -> None:
    """As large as `box` allows, with flourishes in any room beside it. `face` fills capitals."""
    parts = [part for part in parts if part.text]
    lines = [parts]
    if len(parts) > 1 and _scale(parts, box) * _SIZE < _LEAST_IN_ONE_LINE * box.height:
        lines = [[part] for part in parts]
    depth = sum(2 if line[0].open else 1.3 for line in lines)
    for line in lines:
        share = (2 if line[0].open else 1.3) / depth * box.height
        place, box = box._replace(height=share), box._replace(y=box.y + share)
        scale = _scale(line, place)
        with plate.at(place.middle, place.y + place.height / 2, scale):
            _draw_line(plate, line, place.width / scale, face, plate.pixel / scale)


def _width(line: Sequence[Words]) -> float:
    return sum(part.outline()[1] + _SPACE for part in line) - _SPACE


def _scale(line: Sequence[Words], box: Box) -> float:
    return min(box.width / (_width(line) + _SPACE), box.height / max(part.size for part in line))


def _draw_line(
    plate: Plate, line: Sequence[Words], room: float, face: Colour, pixel: float
) -> None:
    pen, width = Pen(plate, pixel), _width(line)
    x, baseline = -width / 2, 0.3 * max(part.size for part in line)
    for part in line:
        outline, advance = part.outline()
        with plate.at(x, baseline):
            if part.open:
                _open_capitals(plate, pen, part.text, outline, face)
            else:
                pen.solid(outline)
        x += advance + _SPACE
    if (spare := min((room - width) / 2 - _SPACE, 170)) > 45:
        for flip in (False, True):
            with pen.at(0, 0, flip=flip), pen.at(width / 2 + _SPACE, 0):
                _flourish(pen, spare, 0.27 * line[0].size)


def _open_capitals(plate: Plate, pen: Pen, text: str, outline: Strokes, face: Colour) -> None:
    """Each stands out of the page on a black side, and is ruled across its lower half."""
    for depth in (0, 0.5, 1, 1.5):
        with pen.at(depth, 0.7 * depth):
            pen.solid(outline)
            pen.rule(outline, 2.1)
    pen.rule(outline, 0.9, face)
    write(plate, 0, 0, text, Style(_SIZE, colour=face, tracking=_TRACKING), align=0)
    gap = max(1.5, 2 * pen.pixel)
    if gap > 2.5:  # lines as far apart as this screen needs would break the letters up
        return
    with pen.inside(outline):
        for row in range(int(24 / gap)):
            pen.solid(f"M-5 {-row * gap} h9999 v{-0.42 * gap * (1 - row * gap / 24)} h-9999 Z")


def _flourish(pen: Pen, length: float, height: float) -> None:
    """Loops that dwindle to a point, as a broad nib leaves them."""
    loops, steps = max(2, round(length / 30)), 36
    spine = []
    for step in range(loops * steps + 1):
        part, turn = step / (loops * steps), math.tau * step / steps
        swing = height * (1 - part) ** 0.8
        y = -swing * math.sin(turn)
        spine.append(
            complex(length * (0.1 + 0.9 * part) - 0.8 * swing * math.cos(turn) - 0.4 * y, y)
        )
    ways = [b - a for a, b in zip(spine, [*spine[1:], 2 * spine[-1] - spine[-2]], strict=True)]
    widths = [
        0.45 + 1.9 * (1 - n / len(ways)) * max(0, math.sin(cmath.phase(way) - 0.4)) ** 2
        for n, way in enumerate(ways)
    ]
    pen.solid([ribbon([(point.real, point.imag) for point in spine], widths)], INK)

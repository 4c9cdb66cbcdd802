"""The letters in a font's file. As outlines, they need no font in a viewer or a cutter."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

_opened = cache(TTFont)


class Glyph(NamedTuple):
    path: str  # y upwards from the baseline
    advance: float


@cache
def characters_in(file: Path) -> frozenset[str]:
    return frozenset(map(chr, _opened(file).getBestCmap()))


def cap_height(file: Path) -> int:
    """In the font's own units."""
    return int(_opened(file)["OS/2"].sCapHeight)


@cache
def glyph(
    letter: str, file: Path, scale: float = 1, decimals: int | None = None, form: str = ""
) -> Glyph:
    """In the font's units times `scale`. A letter that the font lacks is a question mark.

    `form`, such as "swsh", asks for another design of the letter, if the font has one.
    """
    glyphs, names = _opened(file).getGlyphSet(), _opened(file).getBestCmap()
    name = names.get(ord(letter), "question")
    drawn = glyphs.get(f"{name}.{form}") or glyphs[name]
    pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number, decimals)))
    drawn.draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
    return Glyph(pen.getCommands(), drawn.width * scale)

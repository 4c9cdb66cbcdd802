"""Setting type on a plate whose y axis points down. Text is always plain, never markup."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import getFont, stringWidth

from hostsim.drawing.box import Box
from hostsim.drawing.fonts import font
from hostsim.drawing.line_breaking import Word, break_lines
from hostsim.drawing.palette import INK, Colour
from hostsim.drawing.plate import Plate

LEADING = 1.16
_BOLDNESS = 0.022


class Style(NamedTuple):
    size: float
    italic: bool = False
    bold: bool = False
    colour: Colour = INK
    tracking: float = 0  # between letters, as a part of the size

    def width(self, text: str) -> float:
        natural = _natural_width(text, self.italic, self.size)
        return natural + self.tracking * self.size * max(len(text) - 1, 0)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


@lru_cache(maxsize=2**15)
def _natural_width(text: str, italic: bool, size: float) -> float:
    return stringWidth(printable(text, italic), font(italic), size)


def printable(text: str, italic: bool = False) -> str:
    """`text` with the nearest character, or a question mark, for each that the font lacks."""
    if text.isascii():
        return text
    return "".join(_glyphs_for(c, italic) for c in unicodedata.normalize("NFC", text))


def unprintable(text: str) -> list[str]:
    """The characters of `text` that would come out as question marks."""
    characters = dict.fromkeys(unicodedata.normalize("NFC", text).replace("?", ""))
    return [c for c in characters if "?" in (_glyphs_for(c, False), _glyphs_for(c, True))]


@cache
def _glyphs_for(character: str, italic: bool) -> str:
    glyphs = getFont(font(italic)).face.charToGlyph  # type: ignore[attr-defined]
    for nearest in (character, unicodedata.normalize("NFKC", character)):
        if all(ord(c) in glyphs for c in nearest):
            return nearest
    return "" if unicodedata.category(character) == "Cf" else "?"


def write(plate: Plate, x: float, y: float, text: str, style: Style, align: float = 0.5) -> None:
    """One line on the baseline y. `align` is 0 to begin at x, 0.5 to centre, 1 to end there."""
    with plate.saved():
        plate.transform(1, 0, 0, -1, x - align * style.width(text), y)
        plate.setFillColorRGB(*style.colour)
        line = plate.beginText()
        line.setFont(font(style.italic), style.size)
        line.setCharSpace(style.tracking * style.size)
        # Only the regular weight of the variable font is at hand, so bold is stroked. A screen
        # would thicken that to a pixel and clog the letters, so there it is struck twice instead.
        stroked = style.bold and plate.pixel <= style.size * _BOLDNESS
        if stroked:
            plate.setStrokeColorRGB(*style.colour)
            plate.setLineWidth(style.size * _BOLDNESS)
            plate.setLineJoin(1)
            line.setTextRenderMode(2)
        line.textOut(printable(text, style.italic))
        if style.bold and not stroked:
            line.setTextOrigin(style.size * _BOLDNESS, 0)
            line.textOut(printable(text, style.italic))
        plate.drawText(line)


def words(text: str, style: Style, width: float) -> Iterator[str]:
    """The words of `text`. One wider than `width` comes in pieces."""
    for word in filter(None, text.split(" ")):
        while len(word) > 1 and style.width(word) > width:
            cut = next(n for n in range(2, len(word) + 1) if style.width(word[:n]) > width) - 1
            yield word[:cut]
            word = word[cut:]
        yield word


def wrap(text: str, style: Style, width: float) -> list[str]:
    space = style.width(" ") + 2 * style.tracking * style.size
    measured = (Word(word, style.width(word), space) for word in words(text, style, width))
    return [" ".join(word for _, word in line) for line in break_lines(measured, width)]


def balanced(text: str, style: Style, width: float) -> list[str]:
    """As few lines as `wrap` needs, but of even length, for centring."""
    lines = wrap(text, style, width)
    longest_word = max(map(style.width, text.split(" ")))
    while len(lines) > 1 and (width := width * 0.95) > longest_word:
        narrower = wrap(text, style, width)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def sizes(largest: float, smallest: float) -> Iterator[float]:
    while largest > smallest:
        yield largest
        largest *= 0.96
    yield smallest


def fit(text: str, style: Style, width: float, height: float) -> tuple[list[str], Style]:
    """The lines of `text` in the largest type, up to `style`, that fills no more than the space."""
    for size in sizes(style.size, style.size / 8):
        trial = style.sized(size)
        unbroken = size < style.size * 0.6 or max(map(trial.width, text.split(" "))) <= width
        if unbroken and len(wrap(text, trial, width)) * size * LEADING <= height:
            break
    return balanced(text, trial, width), trial


def centre_lines(plate: Plate, box: Box, lines: Sequence[str], style: Style) -> None:
    step = style.size * LEADING
    top = box.y + (box.height - step * len(lines)) / 2
    for i, line in enumerate(lines):
        write(plate, box.middle, top + step * (i + 0.76), line, style)


def centre(plate: Plate, box: Box, text: str, style: Style) -> None:
    """Set `text` in the middle of `box`, smaller than `style` if it must be."""
    centre_lines(plate, box, *fit(text, style, box.width, box.height))

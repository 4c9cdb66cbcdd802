"""One real well, to fold from card and try over the LEDs before anything is cut."""

import math
from typing import NamedTuple

from hostsim.drawing.figure import NOTE, Figure
from hostsim.drawing.lettering import Style
from hostsim.drawing.palette import GUIDE, INK, LIGHT, PAPER, SKY, SLATE, STONE, STRAW, YELLOW, mix
from hostsim.drawing.paths import polygon, rect
from hostsim.files.table import Contents
from hostsim.kit.light._forecast import Forecast
from hostsim.kit.sizes import Cell

_WIDTH = 175
_ROOM = 173  # for one piece, with its outline
_RULER = 50
_TEXT = Style(3.9)
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}


class _Band(NamedTuple):
    """The inside of a well's wall, laid flat."""

    length: float
    depth: float
    walls: int  # 1 if it is round
    notch: tuple[float, float]

    @property
    def pieces(self) -> int:
        """Alike, and each short enough for the page."""
        least = math.ceil(self.length / _ROOM)
        return 4 if self.walls == 4 and least == 3 else least

    @property
    def across(self) -> float:
        return self.length / (4 if self.walls == 4 else math.pi)


class PaperTest(NamedTuple):
    making: tuple[str, str]  # the well, and its lid
    trying: str  # once the self-test shows the six colours
    passed: str
    if_not: str


def _band(found: Contents, forecast: Forecast) -> _Band:
    well = forecast.squares[forecast.worst].well
    cell = Cell(found.table.layout(found.boards[0]).pitch, found.table.case)
    is_round = found.table.has_mask(found.boards[0])
    length, walls = (math.tau * well.radius, 1) if is_round else (well.perimeter, 4)
    notch = min(cell.strip + 2, 0.22 * length), min(cell.notch, well.depth - 2)
    return _Band(length, well.depth, walls, notch)


def paper_test_words(found: Contents, forecast: Forecast | None = None) -> PaperTest:
    band, table = _band(found, forecast or Forecast.of(found)), found.table
    lining, scrap = table.case.lining, 10 * math.ceil(band.across / 10 + 1)
    pieces = "one piece" if band.pieces == 1 else f"{_NUMBERS[band.pieces]} pieces"
    if band.walls == 4:
        card = (
            f"Use the template to cut {pieces} from your {lining} card for the baffles. Cut "
            "halfway through the card along any dashed line, and fold it with those cuts outside. "
            "Tape the ends together on the outside, to make a square."
        )
    else:
        card = (
            f"Use the template to cut {pieces} from thin card, such as a cereal box. Give one side "
            f"two coats of matt {lining} paint. Bend the card into a ring with the paint inside, "
            "and tape the ends together on the outside."
        )
    shared = (
        f" Your table has {table.leds.per_square} LEDs under a square, so it will be brighter "
        "than this test, unless leds.milliamps holds it back."
    )
    lid = (
        f"Cut a scrap {scrap} mm square from your diffuser, and one from a print of the sheet. "
        "Tape them on top of the well, with the print uppermost and a tinted or pictured square in "
        "the middle. Add a scrap of the clear cover if you have one."
    )
    return PaperTest(
        (card, lid),
        "Stand the well over the first LED, with its notches over the strip or wire. If a second "
        "LED is inside the well, cover that one with card. Hide the other lights with a book, and "
        "move the well from each LED to the next.",
        "Tell a friend the six colours, and show them in another order. From a metre away, your "
        "friend sees every light, and says which it is. White may look pale lilac."
        + (shared if table.leds.per_square > 1 else ""),
        "If not, try a higher brightness, thinner paper, a shallower well, or a place with less "
        "light. Put what works in your table file, as brightness, case.paper_passes, "
        "case.baffle_height or case.lux. Then deploy, and make the kit again.",
    )


def well_template(found: Contents, forecast: Forecast | None = None) -> Figure:
    """True size, 175 mm wide and at most 200 high. A mask's is the well of its worst square."""
    band = _band(found, forecast or Forecast.of(found))
    shape = "square" if band.walls == 4 else "across"
    words = (
        f"Cut {_NUMBERS[band.pieces]}. Inside, the well is {band.across:.1f} mm "
        f"{shape} and {band.depth:g} mm deep."
    )
    figure = Figure("The well for the paper test", _WIDTH, band.depth + 66)
    _draw_piece(figure, band, 1)
    y = band.depth + 7
    figure.write(_WIDTH / 2, y, words, _TEXT)
    left = (_WIDTH - _RULER) / 2
    ticks = " ".join(f"M{left + mm} {y + 3} v2" for mm in range(0, _RULER + 1, 10))
    figure.line(f"M{left} {y + 5} h{_RULER} {ticks}", GUIDE, 0.2)
    figure.write(_WIDTH / 2, y + 9.5, f"This line must measure {_RULER} mm.", NOTE)
    _draw_section(figure, y + 52)
    return figure


def _draw_piece(figure: Figure, band: _Band, top: float) -> None:
    """Opposite sides are notched. A piece that is less than half of the well has one notch."""
    length, (wide, high) = band.length / band.pieces, band.notch
    left, bottom = (_WIDTH - length) / 2, top + band.depth
    corners = [(left + length, bottom), (left + length, top), (left, top), (left, bottom)]
    first = band.length / 8 if band.walls == 4 else min(band.length / 4, length / 2)
    for along in first, first + band.length / 2:
        if along < length:
            start, end = left + along - wide / 2, left + along + wide / 2
            corners += (start, bottom), (start, bottom - high), (end, bottom - high), (end, bottom)
    figure.line(polygon(corners), INK, 0.25, PAPER)
    for fold in range(1, band.walls // band.pieces):
        x = left + fold * band.length / band.walls
        dashes = (f"M{x:.2f} {top + down + 0.4} v1.2" for down in range(0, int(band.depth) - 1, 2))
        figure.line(" ".join(dashes), GUIDE, 0.25)


def _draw_section(figure: Figure, floor: float) -> None:
    """The test as seen from the side, not to scale."""
    x, top = 68, floor - 22
    beam = [
        (x, floor - 3),
        (x - 19, floor - 14),
        (x - 19, top),
        (x + 19, top),
        (x + 19, floor - 14),
    ]
    figure.solid(polygon(beam), mix(YELLOW, LIGHT, 0.6))
    for side in -21, 19:
        figure.line(rect(x + side, top, 2, 21.2), INK, 0.25, STONE)
    layers = (
        ("The printed sheet", rect(x - 26, top - 4, 52, 1), STRAW, (x + 26, top - 3.5), top - 6),
        ("The diffuser", rect(x - 26, top - 3, 52, 3), SKY, (x + 26, top - 1.5), top),
        ("The well", "", STONE, (x + 21, top + 9), top + 9),
        ("The LEDs", rect(x - 46, floor - 0.8, 86, 0.8), SLATE, (x + 40, floor - 0.4), floor - 5),
        ("White paper", rect(x - 50, floor, 94, 1), LIGHT, (x + 44, floor + 0.5), floor + 0.5),
    )
    for name, path, fill, (at_x, at_y), y in layers:
        if path:
            figure.line(path, INK, 0.25, fill)
        figure.line(f"M{at_x + 1} {at_y} L{x + 52} {y}", GUIDE, 0.15)
        figure.write(x + 53.5, y + 1.1, name, _TEXT, 0)
    for led in -34, 0, 34:
        figure.line(rect(x + led - 2.5, floor - 2.8, 5, 2), INK, 0.25, YELLOW)
    figure.write(
        x, floor + 6, "From the side, and not to scale", _TEXT._replace(italic=True, size=3.4)
    )

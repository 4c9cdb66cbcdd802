"""The pages to keep on the bench: the wiring diagram, then pins, parts and power."""

import textwrap
from itertools import accumulate

from hostsim.files.tables import Contents
from hostsim.kit.circuit import wires
from hostsim.kit.lists import Listing, parts_list, pin_list, power_list
from hostsim.kit.pinout import pinout
from hostsim.kit.power import Power
from hostsim.kit.wiring import wiring_diagram
from hostsim.sheet.lettering import Style, wrap, write
from hostsim.sheet.ornaments import draw_frame, draw_title
from hostsim.sheet.pages import Paper
from hostsim.sheet.palette import PAPER, RED_INK
from hostsim.sheet.paths import rect
from hostsim.sheet.plan import Box
from hostsim.sheet.plate import Plate
from hostsim.sheet.tiling import MARGIN

# Pages are laid out as A4, and scaled to the paper.
_FRAME = Box(0, 0, 196, 283)
_BODY = _FRAME.inset(9, 7)
_TYPE, _HEADING = Style(3.9), Style(3.9, bold=True, colour=RED_INK)
_LINE, _PADDING = 4.7, 1.7


def draw_guide(plate: Plate, found: Contents, paper: Paper) -> None:
    diagram = wiring_diagram(found)
    _begin(plate, paper[::-1], diagram.width, diagram.height)
    diagram.draw(plate)
    plate.showPage()

    y = _draw_listing(plate, pin_list(found), _begin_framed(plate, paper, "Pins"))
    plate.translate(_BODY.x, y + 6)
    pinout(wires(found.table, Power.of(found).outside).values()).draw(plate)
    plate.showPage()

    y = _draw_listing(plate, parts_list(found), _begin_framed(plate, paper, "Parts and power"))
    _draw_listing(plate, power_list(found), y + 4)
    plate.showPage()


def _begin(plate: Plate, paper: Paper, width: float, height: float) -> None:
    room = Box(0, 0, *paper).inset(MARGIN + 1, MARGIN + 1)
    scale = min(room.width / width, room.height / height)
    plate.begin_page(*paper)
    plate.translate((paper[0] - width * scale) / 2, (paper[1] - height * scale) / 2)
    plate.scale(scale, scale)


def _begin_framed(plate: Plate, paper: Paper, title: str) -> float:
    _begin(plate, paper, _FRAME.width, _FRAME.height)
    draw_frame(plate, _FRAME, 0.7)
    head, rest = _BODY.above(16)
    draw_title(plate, head.inset(30, 0), "", title)
    return rest.y + 2


def _draw_listing(plate: Plate, listing: Listing, y: float) -> float:
    """Set a table and its notes from `y` downwards, and return where they end."""
    widths = [share * _BODY.width for share in listing.columns.values()]
    lefts = list(accumulate(widths, initial=_BODY.x + 1.5))
    for number, row in enumerate([tuple(listing.columns), *listing.rows]):
        style = _TYPE if number else _HEADING
        cells = [wrap(text, style, width - 3) for text, width in zip(row, widths, strict=True)]
        height = max(map(len, cells)) * _LINE + _PADDING
        if number % 2:
            plate.pen().solid(rect(_BODY.x, y, _BODY.width, height), PAPER)
        if number == 1:
            plate.pen().rule(f"M{_BODY.x} {y} h{_BODY.width}", 0.3)
        for left, lines in zip(lefts, cells, strict=False):
            for line, text in enumerate(lines, 1):
                write(plate, left, y + line * _LINE - 0.3, text, style, 0)
        y += height
    plate.pen().rule(f"M{_BODY.x} {y} h{_BODY.width}", 0.2)
    for note in listing.notes:
        y += _PADDING
        for text in wrap(note, _TYPE, _BODY.width - 3):
            y += _LINE
            write(plate, lefts[0], y, text, _TYPE, 0)
    return y


def guide_text(found: Contents) -> str:
    """The same tables as plain text, to search, or to paste into an order."""
    blocks = []
    for listing in (pin_list(found), parts_list(found), power_list(found)):
        rows = [tuple(listing.columns), *listing.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        blocks += [listing.title.upper(), "\n".join(lines)]
        blocks += [textwrap.fill(note, 100) for note in listing.notes]
    return "\n\n".join(blocks) + "\n"

"""The object's label, as a museum writes one: what it is, its story, and whose it is."""

from collections.abc import Sequence
from itertools import groupby
from urllib.parse import urlsplit

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import Style, centre, sizes
from hostsim.drawing.ornaments import draw_frame
from hostsim.drawing.pages import Paper
from hostsim.drawing.palette import RED_INK
from hostsim.drawing.plate import Plate
from hostsim.drawing.text_page import begin_text_page, frame_on
from hostsim.files.board.history import MuseumObject, in_ascii
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.label._rows import Row, depth_of, draw_rows, split, text_rows

_LARGEST, _SMALLEST = 19, 14  # points on A4. A longer story runs on to another page
_MARGINS = 36, 32
_CODE, _DENSE_CODE = 84, 112  # the side of a QR code, without its margin
_MOST_DOTS = 49  # along the side of a code that is not dense
_BESIDE_THE_CODE = 26
_CAPTIONS = 38
_ABOVE_THE_FOOT = 18


def origin_of(original: MuseumObject) -> list[str]:
    """Who made it, where and when, and how. Each is a line of a label."""
    return _given(original.maker, _joined(original.place, original.date), original.technique)


def keeper_of(original: MuseumObject) -> str:
    return _joined(original.collection, original.number)


def _given(*texts: str) -> list[str]:
    return [text for text in texts if text]


def _joined(*texts: str) -> str:
    return ", ".join(_given(*texts))


def draw_object_label(plate: Plate, words: Phrasebook, paper: Paper) -> None:
    """Its frame is only as deep as its text. With nothing to say, there is no page."""
    if not any(words.original.model_dump().values()):
        return
    frame = frame_on(paper)
    body = frame.inset(*_MARGINS)
    for size in sizes(_LARGEST, _SMALLEST):
        rows: Sequence[Row] = [*_story(words, size, body.width), *_foot(words, body.width)]
        if depth_of(rows) <= body.height:
            break
    while rows:
        page, rows = split(rows, body.height, least=1)
        begin_text_page(plate, paper)
        draw_frame(plate, frame._replace(height=depth_of(page) + 2 * _MARGINS[1]), 2)
        draw_rows(plate, body, page)
        plate.showPage()


def _story(words: Phrasebook, size: float, width: float) -> list[Row]:
    original = words.original
    rows = text_rows(words.heading, Style(1.65 * size, bold=True, colour=RED_INK), width)
    for place, line in enumerate(origin_of(original)):
        style = Style(1.1 * size, bold=line == original.maker, italic=line == original.technique)
        rows += text_rows(line, style, width, gap=0 if place else 0.6 * size)
    rows += text_rows(original.about, Style(size), width, gap=size)
    return rows


def _foot(words: Phrasebook, width: float) -> list[Row]:
    """The collection and the small print, with the QR code beside them."""
    link = words.original.link
    dots = _dots_of(link) if link else []
    side = _DENSE_CODE if len(dots) > _MOST_DOTS else _CODE
    room = width - (side + _BESIDE_THE_CODE if link else 0)
    lines = text_rows(keeper_of(words.original), Style(15, bold=True), room)
    for text in words.credit, words.note:
        lines += text_rows(text, Style(12.5, italic=True), room, gap=5)

    def draw(plate: Plate, x: float, y: float) -> None:
        plate.pen().rule(f"M{x} {y} h{width}", 0.5, RED_INK)
        draw_rows(plate, Box(x, y + 14, room, 0), lines)
        if link:
            code = Box(x + width - side, y + 16, side, side)
            _draw_dots(plate, code, dots)
            _draw_captions(plate, code, words)

    depth = max(depth_of(lines), side + _CAPTIONS if link else 0)
    return [Row(depth + 14, draw, _ABOVE_THE_FOOT)] if depth else []


def _dots_of(link: str) -> list[list[bool]]:
    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(in_ascii(link))
    code.make()
    return [[bool(dot) for dot in row] for row in code.modules]


def _draw_dots(plate: Plate, box: Box, dots: list[list[bool]]) -> None:
    """As one shape in pure black, so that no printer leaves hairlines between its rows."""
    with plate.at(box.x, box.y, box.width / len(dots)):
        path = plate.beginPath()
        for y, row in enumerate(dots):
            x = 0
            for is_dark, run in groupby(row):
                length = len(list(run))
                if is_dark:
                    path.rect(x, y, length, 1)
                x += length
        plate.setFillGray(0)
        plate.drawPath(path, stroke=0, fill=1)


def _draw_captions(plate: Plate, code: Box, words: Phrasebook) -> None:
    """They leave the clear margin that a scanner needs."""
    invitation, site = Box(code.x, code.bottom + 12, code.width, 28).inset(-10, 0).above(16)
    centre(plate, invitation, words.say_or("", "label.find_out_more"), Style(12.5, bold=True))
    centre(plate, site, urlsplit(words.original.link).hostname or "", Style(10))

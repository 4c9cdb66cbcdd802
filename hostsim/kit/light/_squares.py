"""The well under each square of a table, and the ink over it."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from shapely import Point

from hostsim.drawing.palette import LIGHT, mix
from hostsim.files.board.model import BoardFile
from hostsim.files.images import resized_picture
from hostsim.files.layout import SheetLayout
from hostsim.files.table import Contents
from hostsim.files.table.model import TableFile
from hostsim.kit._led_string import string_under
from hostsim.kit._wells import Wells, wells_of
from hostsim.kit.light._colour import Array, linear
from hostsim.kit.light._well import Well
from hostsim.kit.power import Power
from hostsim.kit.sizes import Cell
from hostsim.sheet.looks import LOOKS
from hostsim.sheet.plan import Plan

MIDDLE = 0.2  # of the pitch: the radius of the part that shows through a marker's ring
WASH = 0.4  # of a kind's tint, which stands for the picture and the sky of a drawn square

_SAMPLES = 12  # pixels of a scan to a pitch


class Square(NamedTuple):
    name: str
    well: Well
    tint: Array  # linear RGB, where bare paper is 1


def squares_of(found: Contents) -> list[Square]:
    wells = wells_of(found.table, found.boards)
    if wells:
        return [square for board in found.boards for square in _masked(wells, board, found.table)]
    well = _box(found)
    washes = dict.fromkeys(mix(LIGHT, look.tint, WASH) for look in LOOKS.values())
    tinted = [Square("a tinted square", well, linear(wash)) for wash in washes]
    return [Square("a plain square", well, linear(LIGHT)), *tinted]


def _box(found: Contents) -> Well:
    layout = found.table.layout(found.boards[0])
    cell = Cell(layout.pitch, found.table.case)
    string = string_under(found.table, layout, Power.of(found))
    gaps = 2 * string.wells.slot**2 if string else 2 * (cell.strip + 2) * cell.notch
    side = max(cell.pitch - cell.card, 1)
    leds = _off_centre(layout, layout.start)
    return Well(side**2, 4 * side, cell.depth, gaps, MIDDLE * cell.pitch, leds)


def _masked(wells: Wells, board: BoardFile, table: TableFile) -> Iterator[Square]:
    """A square that its neighbours squeeze out has no well, and a warning of its own. If none has
    a well, each is taken to have a pinhole."""
    layout, middle = wells.layout, MIDDLE * wells.layout.pitch
    tints = _scanned_tints(board.scan, layout) if board.scan else _drawn_tints(board, table)
    leds, slots = _off_centre(layout, layout.start), 2 * wells.slot**2
    outlines = wells.outlines
    if not any(outlines):
        outlines = [Point(area.centre).buffer(0.5) for area in layout.areas]
    for number, outline, tint in zip(layout.by_square, outlines, tints, strict=True):
        if outline:
            well = Well(outline.area, outline.length, wells.depth, slots, middle, leds)
            yield Square(f"square {number}", well, tint)


def _scanned_tints(scan: Path, layout: SheetLayout) -> Iterator[Array]:
    scale, middle = _SAMPLES / layout.pitch, MIDDLE * layout.pitch
    width, height = (min(math.ceil(side * scale), 1000) for side in layout.size)
    picture = linear(np.asarray(resized_picture(scan, (width, height))) / 255)
    xs = (np.arange(width) + 0.5) * layout.size[0] / width
    ys = (np.arange(height) + 0.5) * layout.size[1] / height
    for area in layout.areas:
        away = np.hypot(xs - area.centre[0], ys[:, None] - area.centre[1])
        yield picture[away <= max(middle, away.min())].mean(axis=0)


def _drawn_tints(board: BoardFile, table: TableFile) -> Iterator[Array]:
    plan = Plan.of(board, table, [])
    for square in plan.layout.by_square:
        yield linear(mix(LIGHT, LOOKS[plan.kind(square)].tint, WASH))


def _off_centre(layout: SheetLayout, square: int) -> tuple[float, ...]:
    centre = layout.by_square[square].centre
    return tuple(math.dist(layout.led_place(led), centre) for led in layout.leds_of(square))

"""The cells that a track in rows leaves over: a place for the title, the legend and the credit.

They are a band of whole rows beyond the track, and a nook beside its last square.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.lettering import Style, centre, sizes
from hostsim.drawing.ornaments import draw_flourish, draw_frame, draw_picture
from hostsim.drawing.paragraphs import Line, Paragraph, draw_column, flow_evenly
from hostsim.drawing.plate import Plate
from hostsim.sheet._jumps import Jumps, Ladder, Snake
from hostsim.sheet._ladders import draw_ladder
from hostsim.sheet._serpents import draw_snake
from hostsim.sheet._spines import evenly
from hostsim.sheet.ornaments import draw_heading
from hostsim.sheet.pictures.anywhere import dice_and_counters, pawns
from hostsim.sheet.pictures.geese import goose_swimming, goose_walking
from hostsim.sheet.pictures.mansion import oatlands
from hostsim.sheet.pictures.scenery import bush, ground
from hostsim.sheet.plan import Plan, Seams
from hostsim.sheet.wording import legend

_FRAME = 11  # from the cells' edge
_MARGIN = 23
_LARGEST_TYPE, _GOOD_TYPE, _SMALLEST_TYPE = 22, 15, 8
_COLUMN_WIDTH = 340
_LINE_LENGTH = 16  # the shortest, in the type's size
_TITLE = 330, 100  # the least room in which a heading has its full size
_LARGEST_TITLE = 1.6


class _Setting(NamedTuple):
    size: float
    boxes: list[Box]
    columns: list[list[Line]]


class _Arrangement(NamedTuple):
    title: Box | None
    legend: Box | None
    ornament: Box | None = None


def draw_cartouche(plate: Plate, plan: Plan, jumps: Jumps) -> None:
    texts = legend(plan), legend(plan, brief=True)
    chosen = max(_arrangements(plan, jumps), key=lambda each: _merit(plan, each, *texts))
    if chosen.title:
        _draw_title(plate, plan, chosen.title)
    if chosen.legend:
        _draw_legend(plate, plan, chosen.legend, *texts)
    if chosen.ornament:
        box = chosen.ornament.inset(12, 12)
        draw_flourish(plate, box.inset(max(0, box.width - 400) / 2, 0))


def _spare(plan: Plan) -> tuple[Box | None, Box | None]:
    """The band and the nook."""
    grid = plan.grid
    last_row = grid.squares[-1][1]
    rows = sorted(set(range(grid.rows)) - {row for _, row in grid.squares})
    columns = [x for x in range(grid.columns) if (x, last_row) not in grid.squares]
    return (
        Box.of_cells(0, rows[0], grid.columns, len(rows)) if rows else None,
        Box.of_cells(columns[0], last_row, len(columns)) if columns else None,
    )


def _arrangements(plan: Plan, jumps: Jumps) -> Iterator[_Arrangement]:
    band, nook = _spare(plan)
    clear = nook if nook and not _is_crossed(nook, jumps) else None
    yield _Arrangement(band, None, nook)
    if band:
        yield from (_Arrangement(*pair, nook) for pair in _halves(band))
    if band and clear:
        deep = clear._replace(y=min(band.y, clear.y), height=band.height + CELL)
        rest = band._replace(x=0 if clear.x else clear.right, width=band.width - clear.width)
        yield from (_Arrangement(rest, deep), _Arrangement(deep, rest), _Arrangement(band, clear))
    elif clear and clear.width > CELL:
        yield _Arrangement(clear, None)
        yield from (_Arrangement(*pair) for pair in _halves(clear))


def _halves(box: Box) -> Iterator[tuple[Box, Box]]:
    """Each way to part it between the title and the legend, along the lines of the grid."""
    for depth in range(CELL, int(box.height), CELL):
        yield box.above(depth)
    for width in range(3 * CELL, int(box.width) - CELL, CELL):
        yield box._replace(width=width), box._replace(x=box.x + width, width=box.width - width)


def _is_crossed(nook: Box, jumps: Jumps) -> bool:
    """A ladder cannot go round it, and would lie across any words there."""
    points = (point for ladder in jumps.ladders for point in ladder.spine)
    return any(nook.x < p.real < nook.right and nook.y < p.imag < nook.bottom for p in points)


def _merit(
    plan: Plan, arrangement: _Arrangement, full: list[Paragraph], brief: list[Paragraph]
) -> float:
    """A large title, the whole legend in large type, and little left bare."""
    title, box, ornament = arrangement
    merit = math.sqrt(_title_scale(plan.seams.uncut(title.inset(_MARGIN, 12)))) if title else 0
    merit -= 0.06 * ornament.width / CELL if ornament else 0
    if not box:
        return merit
    for paragraphs, worth in ((full, 1.5), (brief, 0.75)):
        if setting := _set(paragraphs, box):
            return merit + worth * min(setting.size / _GOOD_TYPE, 1)
    return -math.inf


def _title_scale(box: Box) -> float:
    return min(box.width / _TITLE[0], box.height / _TITLE[1], _LARGEST_TITLE)


def _set(paragraphs: Sequence[Paragraph], box: Box) -> _Setting | None:
    inner = box.inset(_MARGIN + 3, min(_MARGIN, box.height / 6))
    most = max(1, round(inner.width / _COLUMN_WIDTH))
    boxes = inner.columns(min(most, len(paragraphs)), 20)
    largest = min(max(boxes[0].width / _LINE_LENGTH, _SMALLEST_TYPE), _LARGEST_TYPE)
    for size in sizes(largest, _SMALLEST_TYPE):
        if columns := flow_evenly(paragraphs, size, boxes):
            return _Setting(size, boxes, columns)
    return None


def _draw_legend(
    plate: Plate, plan: Plan, box: Box, full: list[Paragraph], brief: list[Paragraph]
) -> None:
    """In a frame, beside a picture if that leaves it good type."""
    draw_frame(plate, box.inset(_FRAME, _FRAME), 1.2)
    if box.width >= 7 * CELL and box.height >= 3 * CELL:
        beside = _set(full, box._replace(x=box.x + 170, width=box.width - 170))
        if beside and beside.size >= _GOOD_TYPE:
            place = box._replace(width=210).inset(_MARGIN, _MARGIN)
            _draw_supporter(plate, plan, place, mirrored=False)
            _draw_columns(plate, beside)
            return
    if setting := _set(full, box) or _set(brief, box):
        _draw_columns(plate, setting)


def _draw_columns(plate: Plate, setting: _Setting) -> None:
    boxes, columns = setting.boxes, setting.columns
    depth = max(lines[-1].baseline for lines in columns) + setting.size / 4
    right = (boxes[-1].right - boxes[len(columns) - 1].right) / 2
    for box, lines in zip(boxes, columns, strict=False):
        place = box._replace(x=box.x + right, y=box.y + (box.height - depth) / 2)
        draw_column(plate, place, lines)


def _draw_title(plate: Plate, plan: Plan, cells: Box) -> None:
    """With a supporter on either side if there is width, or a picture above if there is depth."""
    room = cells.inset(_MARGIN, 12)
    depth = min(room.height, 260)
    flank = min(depth * 0.8, (room.width - 2.2 * depth) / 2)
    box = plan.seams.uncut(room)
    if box.width == room.width and flank > depth * 0.55:
        box = box.inset(flank + 10, 0)
    flanked = False
    for mirrored, left, right in ((False, room.x, box.x - 10), (True, box.right + 10, room.right)):
        if right - left > depth * 0.5:
            _draw_supporter(plate, plan, room._replace(x=left, width=right - left), mirrored)
            flanked = True
    scale = _title_scale(box)
    small_print = plan.small_print
    line = 17 * max(scale, 0.8)
    heading = min(_TITLE[1] * scale, box.height - line * len(small_print))
    spare = box.height - heading - line * len(small_print)
    if spare > 70 and not flanked:
        above, box = box.above(min(spare, 300))
        _draw_supporter(plate, plan, above.inset(0, 6), mirrored=False)
        spare -= above.height
    top, box = box.inset(0, spare / 2).above(heading)
    with plate.at(0, 0, scale):
        draw_heading(plate, replace(plan, seams=Seams()), Box(*(side / scale for side in top)))
    for text in small_print:
        place, box = box.above(line)
        centre(plate, place._replace(y=place.y + 3), text, Style(line * 0.6, italic=True))


def _draw_supporter(plate: Plate, plan: Plan, box: Box, mirrored: bool) -> None:
    theme = plan.board.sheet.theme
    if theme == "plain" and any(e.destination(at) is not None for at, e in plan.entries.items()):
        _draw_emblem(plate, box, mirrored)
        return
    with plate.saved():
        if mirrored:
            plate.transform(-1, 0, 0, 1, 2 * box.middle, 0)
        if theme == "mansion":
            draw_picture(plate, oatlands, box, width=200)
        elif theme == "goose":
            draw_picture(plate, goose_swimming if mirrored else goose_walking, box)
        else:
            draw_picture(plate, pawns if mirrored else dice_and_counters, box)


def _draw_emblem(plate: Plate, box: Box, mirrored: bool) -> None:
    """A serpent that twines about a ladder, drawn 150 wide and 260 high."""
    scale = min(box.width / 150, box.height / 260)
    with plate.at(box.middle, box.y + box.height / 2, scale):
        side = 1 if mirrored else -1
        pen = plate.pen()
        bush(pen, -46, 108, 17, 12)
        bush(pen, 48, 111, 13, 9)
        with pen.at(0, 118, scale=1.5):
            ground(pen, -48, 48, 0)
        turns = np.linspace(0, 1, 200)
        across = 40 * (1 - 0.25 * turns) * np.sin(5.3 * math.pi * turns)
        down = -100 + 212 * (turns - np.sin(2 * 5.3 * math.pi * turns) / (3.4 * 5.3 * math.pi))
        snake = Snake(0, evenly(side * (across - 6) + 1j * down), side, 22)
        draw_ladder(pen, Ladder(0, evenly(np.array([118j, -116j])), 32), 0)
        draw_snake(pen, snake, int(mirrored))

"""What a child fills in: lines, tables, boxes to tick, a chart, and the grid of all throws."""

from collections.abc import Collection, Sequence
from math import ceil, sqrt

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import Style, write
from hostsim.drawing.palette import BLUE_INK, BROWN, INK, PAPER, RED_INK, STRAW, WHITE, YELLOW
from hostsim.drawing.paths import oval, rect
from hostsim.drawing.plate import Plate
from hostsim.label._lesson import Faces, Lesson
from hostsim.label._rows import Row

ANSWER = Style(14, bold=True, colour=BLUE_INK)
_CAPTION = Style(13, italic=True)
_NUMBER = Style(15, bold=True)
_CAPTIONS = 78  # the width of those beside a row of totals
_SPREAD = 2.5  # standard deviations of room above the tallest bar that is expected
_PAIRS = [(-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)]  # of pips, from a face's middle

Line = tuple[str, Sequence[object]]  # of a table: its caption, and what its cells hold


def writing_line(width: float) -> Row:
    return Row(27, lambda plate, x, y: plate.pen().rule(f"M{x} {y + 25} h{width}", 0.5, BROWN))


def name_line(caption: str, width: float) -> Row:
    def draw(plate: Plate, x: float, y: float) -> None:
        write(plate, x, y + 24, caption, _CAPTION, align=0)
        indent = _CAPTION.width(caption) + 6
        writing_line(width - indent).draw(plate, x + indent, y)

    return Row(27, draw)


def tick_boxes(choices: Sequence[str], width: float, ticked: str = "") -> Row:
    def draw(plate: Plate, x: float, y: float) -> None:
        for box, text in zip(Box(x, y, width, 15).columns(len(choices), 8), choices, strict=True):
            plate.pen().rule(rect(box.x, y, 15, 15), 0.7)
            style = ANSWER if text == ticked else Style(14)
            style = style.sized(14 * min(1, (box.width - 22) / style.width(text)))
            write(plate, box.x + 22, y + 12, text, style, align=0)
            if text == ticked:
                plate.pen().rule(f"M{box.x + 3} {y + 7} l4 5 l8 -13", 1.8, BLUE_INK)

    return Row(17, draw, gap=6)


def table(lines: Sequence[Line], width: float, depth: float, captions: float = _CAPTIONS) -> Row:
    """The first of the `lines` is its head, and each of the others has that `depth`."""

    def draw(plate: Plate, x: float, y: float) -> None:
        for place, (caption, values) in enumerate(lines):
            height = depth if place else 20
            style = _CAPTION.sized(13 * min(1, (captions - 7) / (_CAPTION.width(caption) or 1)))
            write(plate, x + captions - 7, y + height / 2 + 4, caption, style, align=1)
            cells = Box(x + captions, y, width - captions, height).columns(len(values), 0)
            for cell, value in zip(cells, values, strict=True):
                if not place:
                    plate.pen().solid(rect(*cell), STRAW)
                plate.pen().rule(rect(*cell), 0.5)
                _write_in(plate, cell, str(value), ANSWER if place else _NUMBER)
            y += height

    return Row(20 + depth * (len(lines) - 1), draw, gap=8)


def _write_in(plate: Plate, cell: Box, text: str, style: Style) -> None:
    if text:
        size = min(style.size * min(1, 0.85 * cell.width / style.width(text)), 0.75 * cell.height)
        write(plate, cell.middle, cell.y + cell.height / 2 + 0.31 * size, text, style.sized(size))


def chart(lesson: Lesson, width: float, depth: float) -> Row:
    """A column of boxes for each total, to stand on a `table` of the totals."""
    tallest = max(map(lesson.expected, lesson.ways))
    boxes = ceil(tallest + _SPREAD * sqrt(tallest))
    step = depth / boxes

    def draw(plate: Plate, x: float, y: float) -> None:
        columns = Box(x + _CAPTIONS, y, width - _CAPTIONS, depth).columns(len(lesson.ways), 0)
        for count in range(1, boxes + 1):
            top = y + depth - count * step
            write(plate, x + _CAPTIONS - 6, top + step / 2 + 4, str(count), Style(12), align=1)
            for column in columns:
                box = column._replace(y=top, height=step).inset(column.width * 0.1, 0)
                plate.pen().rule(rect(*box), 0.5, BROWN)

    return Row(depth - 8, draw, gap=10)


def grid_size(lesson: Lesson, width: float) -> tuple[float, float]:
    """Of the grid of all throws, on a page of that `width`."""
    if len(lesson.dice) == 1:
        cell = min(48, width / lesson.dice[0])
        return cell * lesson.dice[0], cell
    down, across = (sides + 1 for sides in lesson.dice)
    cell = min(26, max(168, min(210, 17 * max(down, across))) / max(down, across))
    return cell * across, cell * down


def draw_grid(
    plate: Plate, box: Box, lesson: Lesson, is_solved: bool, marked: Collection[Faces] = ()
) -> None:
    """One box for each way in which the dice can fall."""
    is_pair = len(lesson.dice) == 2
    side = box.width / (lesson.dice[-1] + is_pair)

    def cell(row: int, column: int) -> Box:
        return Box(box.x + column * side, box.y + row * side, side, side)

    for faces in lesson.ends:
        here = cell(*faces) if is_pair else cell(0, faces[0] - 1)
        if faces in marked:
            plate.pen().solid(rect(*here), YELLOW)
        plate.pen().rule(rect(*here), 1.6 if faces in marked else 0.5)
        if not is_pair:
            _draw_face(plate, here.inset(side * 0.1, side * 0.1), faces[0], lesson.dice[0])
        elif is_solved or not lesson.asks_for_sums or faces == (1, 2):  # as an example
            _write_in(plate, here, str(sum(faces)), ANSWER)
    if is_pair:
        _write_in(plate, cell(0, 0), "+", _NUMBER)
        for die, sides in enumerate(lesson.dice):
            for face in range(1, sides + 1):
                _draw_face(plate, cell(0, face) if die else cell(face, 0), face, sides)


def _draw_face(plate: Plate, cell: Box, face: int, sides: int) -> None:
    """Only an ordinary die has pips."""
    box = cell.inset(cell.width * 0.1, cell.width * 0.1)
    plate.pen().solid(rect(*box), WHITE if sides == 6 else PAPER)
    plate.pen().rule(rect(*box), 0.7, INK)
    if sides != 6:
        _write_in(plate, box, str(face), _NUMBER._replace(colour=RED_INK))
        return
    for x, y in _PAIRS[: face - face % 2] + [(0, 0)] * (face % 2):
        at = box.middle + x * box.width * 0.26, box.y + box.height * (0.5 + y * 0.26)
        plate.pen().solid(oval(*at, box.width * 0.095), RED_INK)

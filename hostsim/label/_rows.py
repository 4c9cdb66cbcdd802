"""Running text and pictures, as rows that can be shared out among columns and pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import Style, wrap, write
from hostsim.drawing.paths import rect
from hostsim.drawing.plate import Plate
from hostsim.files.prose import paragraphs_of

_LEADING = 1.24
_BETWEEN_PARAGRAPHS = 0.5  # of the type's size


class Row(NamedTuple):
    depth: float
    draw: Callable[[Plate, float, float], None]  # at its left and top
    gap: float = 0  # above it, unless it heads a column
    keeps: bool = False  # it stays with the next row


def text_rows(
    text: str, style: Style, width: float, gap: float = 0, keeps: bool = False
) -> list[Row]:
    """No paragraph leaves one line alone at the head or the foot of a column."""

    def draw(line: str, plate: Plate, x: float, y: float) -> None:
        write(plate, x, y + 0.88 * style.size, line, style, align=0)

    rows = []
    for paragraph in paragraphs_of(text):
        lines = wrap(paragraph, style, width)
        for place, line in enumerate(lines):
            is_tied = place < len(lines) - 1 and place in (0, len(lines) - 2)
            rows.append(Row(_LEADING * style.size, partial(draw, line), gap, keeps or is_tied))
            gap = 0
        gap = _BETWEEN_PARAGRAPHS * style.size
    return rows


def picture_row(picture: Image, width: float, height: float, gap: float) -> Row:
    """As large as that room allows. It stays with the text below it."""
    box = Box(0, 0, width, height).fitted(*picture.size)

    def draw(plate: Plate, x: float, y: float) -> None:
        plate.image(picture, box._replace(x=x, y=y))
        plate.pen().rule(rect(*box._replace(x=x, y=y)), 0.4)

    return Row(box.height + 4, draw, gap, keeps=True)


def depth_of(rows: Sequence[Row]) -> float:
    return sum(row.gap + row.depth for row in rows) - (rows[0].gap if rows else 0)


def split(rows: Sequence[Row], depth: float, least: int = 0) -> tuple[Sequence[Row], Sequence[Row]]:
    """Those that fit in `depth`, or else the first `least`; and the rest."""
    fitting, used = least, -rows[0].gap if rows else 0
    for count, row in enumerate(rows, 1):
        used += row.gap + row.depth
        if used > depth + 1e-6:
            break
        if not row.keeps or count == len(rows):
            fitting = count
    return rows[:fitting], rows[fitting:]


def draw_rows(plate: Plate, box: Box, rows: Sequence[Row]) -> None:
    y = box.y - (rows[0].gap if rows else 0)
    for row in rows:
        row.draw(plate, box.x, y + row.gap)
        y += row.gap + row.depth

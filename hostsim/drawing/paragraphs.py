"""Paragraphs with a red lead-in, flowed through columns or pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import LEADING, Style, words, write
from hostsim.drawing.line_breaking import Word, break_lines
from hostsim.drawing.palette import INK, RED_INK, Colour
from hostsim.drawing.plate import Plate

_GAP = 0.4  # between paragraphs, as a part of the type size
_INDENT = 1.25
_NUMBER_ROOM = 0.45  # more indent for each digit of a number after its first


class Paragraph(NamedTuple):
    lead: str
    body: str
    swatch: Colour | None = None  # the tint of the squares that it explains

    @property
    def number(self) -> int:
        """The rule's number, which is set in place of a bullet; or 0."""
        return 0

    def numbered(self, number: int) -> "Paragraph":
        paragraph = _Numbered(*self)
        paragraph.given = number
        return paragraph


class _Numbered(Paragraph):
    """The number is no fourth field, so that every paragraph still unpacks into three."""

    given = 0

    @property
    def number(self) -> int:
        return self.given


class Run(NamedTuple):
    x: float
    text: str
    style: Style


class Line(NamedTuple):
    baseline: float
    runs: list[Run]
    opens: Paragraph | None


def flow(
    paragraphs: Iterable[Paragraph], size: float, width: float, height: float
) -> list[list[Line]]:
    """The lines of each column. A paragraph is split only if it is taller than a column."""
    columns: list[list[Line]] = [[]]
    y, step = 0.0, size * LEADING
    paragraphs = list(paragraphs)
    indent = _indent(paragraphs, size)
    for paragraph in paragraphs:
        rows = _rows(paragraph, size, width, indent)
        for i, runs in enumerate(rows):
            needed = step * (len(rows) if i == 0 and step * len(rows) <= height else 1)
            if y + needed > height and columns[-1]:
                columns.append([])
                y = 0
            columns[-1].append(Line(y + 0.8 * size, runs, None if i else paragraph))
            y += step
        y += size * _GAP
    return columns


def flow_evenly(
    paragraphs: Sequence[Paragraph], size: float, boxes: Sequence[Box]
) -> list[list[Line]] | None:
    """Columns of about equal depth for boxes of one size, or None if the text overruns them."""
    width, height = boxes[0].width, boxes[0].height
    best = None
    while height > size * LEADING:
        columns = flow(paragraphs, size, width, height)
        if len(columns) > len(boxes) or not all(column[0].opens for column in columns):
            break
        best = columns
        if len(boxes) == 1:
            break
        height = max(column[-1].baseline for column in columns)
    return best


def flow_through(
    paragraphs: Sequence[Paragraph], size: float, boxes: Sequence[Box]
) -> list[list[Line]] | None:
    """Columns for boxes of any sizes, each spaced out to its foot; or None if they overrun.

    A paragraph runs on into the next box only if each gets two lines of it.
    """
    waiting, indent, step = list(paragraphs), _indent(paragraphs, size), size * LEADING
    columns = []
    for box in boxes:
        blocks: list[tuple[Paragraph, list[list[Run]]]] = []
        spare = box.height + size * _GAP
        while waiting and (room := int((spare - size * _GAP) / step)) > 0:
            rows = _rows(waiting[0], size, box.width, indent)
            if len(rows) > room and min(room, len(rows) - 2) < 2:
                break
            kept = len(rows) if len(rows) <= room else min(room, len(rows) - 2)
            blocks.append((waiting.pop(0), rows[:kept]))
            spare -= step * kept + size * _GAP
            if rest := " ".join(run.text for runs in rows[kept:] for run in runs):
                waiting.insert(0, Paragraph("", rest))
                break
        more = min(spare / max(len(blocks) - 1, 1), size * _GAP)
        lines, y = [], 0.8 * size
        for paragraph, rows in blocks:
            lines += [
                Line(y + n * step, runs, None if n or not paragraph.lead else paragraph)
                for n, runs in enumerate(rows)
            ]
            y += step * len(rows) + size * _GAP + more
        columns.append(lines)
    return None if waiting else columns


def _indent(paragraphs: Sequence[Paragraph], size: float) -> float:
    digits = len(str(max((paragraph.number for paragraph in paragraphs), default=0)))
    return size * (_INDENT + _NUMBER_ROOM * (digits - 1))


def draw_column(plate: Plate, box: Box, lines: Sequence[Line], ink: Colour | None = None) -> None:
    """Paragraphs that follow each other under one number show it once. `ink` replaces the red."""
    number = 0
    for line in lines:
        y = box.y + line.baseline
        if line.opens:
            indent, _, lead = line.runs[0]
            if not line.opens.number:
                x = box.x + indent - _INDENT * lead.size
                _bullet(plate, x, y, lead.size, line.opens.swatch)
            elif line.opens.number != number:
                x = box.x + indent - 0.4 * lead.size
                write(plate, x, y, f"{line.opens.number}.", lead._replace(colour=INK), align=1)
            number = line.opens.number
        for run in line.runs:
            write(
                plate,
                box.x + run.x,
                y,
                run.text,
                run.style._replace(colour=ink or run.style.colour),
                align=0,
            )


def _bullet(plate: Plate, x: float, baseline: float, size: float, swatch: Colour | None) -> None:
    with plate.at(x + 0.42 * size, baseline - 0.3 * size):
        plate.setFillColorRGB(*(swatch or INK))
        plate.setStrokeColorRGB(*INK)
        plate.setLineWidth(size / 28)
        half = size * (0.38 if swatch else 0.1)
        plate.rotate(0 if swatch else 45)
        plate.rect(-half, -half, 2 * half, 2 * half, fill=1)


def _rows(paragraph: Paragraph, size: float, width: float, indent: float) -> list[list[Run]]:
    stop = "" if paragraph.lead.endswith((".", "!", "?", "…")) else "."
    room = width - indent
    lead = _measured(
        paragraph.lead and paragraph.lead + stop, Style(size, bold=True, colour=RED_INK), room
    )
    spaced = [word._replace(space=2 * word.space) for word in lead[-1:]]
    lines = break_lines([*lead[:-1], *spaced, *_measured(paragraph.body, Style(size), room)], room)
    return [_runs(line, indent) for line in lines]


def _measured(text: str, style: Style, room: float) -> list[Word[tuple[str, Style]]]:
    space = style.width(" ")
    return [Word((word, style), style.width(word), space) for word in words(text, style, room)]


def _runs(line: list[tuple[float, tuple[str, Style]]], indent: float) -> list[Run]:
    """Neighbours in one style are set together."""
    runs: list[Run] = []
    for x, (word, style) in line:
        if runs and runs[-1].style == style:
            runs[-1] = runs[-1]._replace(text=f"{runs[-1].text} {word}")
        else:
            runs.append(Run(indent + x, word, style))
    return runs

"""The answer sheet: deck by deck, each question, its right answer and what every answer does."""

from collections.abc import Iterator
from typing import NamedTuple

from hostsim.drawing.box import Box
from hostsim.drawing.capitals import capitals
from hostsim.drawing.lettering import LEADING, Style, centre, sizes, wrap, write
from hostsim.drawing.ornaments import draw_frame, draw_title
from hostsim.drawing.pages import Paper
from hostsim.drawing.palette import RED_INK
from hostsim.drawing.plate import Plate
from hostsim.drawing.text_page import begin_text_page, frame_on
from hostsim.sheet.cards._face import draw_emblem
from hostsim.sheet.cards._texts import Passage, on_the_answer_sheet
from hostsim.sheet.plan import Deck, Plan

_LARGEST, _SMALLEST = 14, 10.5  # points on A4
_FEW_PAGES = 3  # with more, larger type would hardly ever keep to as many
_GUTTER = 18
_INDENT = 2.1  # for a card's number, as a part of the type's size
_GAP = 0.65  # between cards, likewise
_HEADING = 2.2  # likewise


class _Entry(NamedTuple):
    deck: Deck
    number: int
    passages: list[Passage]


class _Line(NamedTuple):
    top: float
    text: str
    style: Style
    number: int = 0  # of the card, on its first line
    is_heading: bool = False


def draw_answers(plate: Plate, plan: Plan, paper: Paper) -> None:
    """As few pages as the smallest type needs, in the largest type that keeps to them."""
    words, frame = plan.words, frame_on(paper)
    head, rest = frame.inset(18, 11).above(78)
    body, foot = rest.inset(0, 4).above(rest.height - 42)
    boxes = body.columns(2, _GUTTER)
    entries = [
        _Entry(deck, number, on_the_answer_sheet(plan, deck, card))
        for deck in plan.decks.values()
        for number, card in enumerate(deck.cards, 1)
        if card.is_question
    ]
    size, columns = _SMALLEST, _columns(plan, entries, _SMALLEST, boxes[0])
    pages = (len(columns) + 1) // 2
    for trial in sizes(_LARGEST, _SMALLEST) if pages <= _FEW_PAGES else ():
        if len(larger := _columns(plan, entries, trial, boxes[0])) <= 2 * pages:
            size, columns = trial, larger
            break
    for page in range(pages):
        begin_text_page(plate, paper)
        draw_frame(plate, frame, 2)
        title = head.inset(82, 4)
        draw_title(plate, title, words.say("sheet.answers"), words.title, language=words.language)
        for x, entry in (head.x, entries[0]), (head.right - 72, entries[-1]):
            draw_emblem(plate, plan, entry.deck, Box(x, head.y + 9, 72, 56))
        for box, lines in zip(boxes, columns[2 * page :], strict=False):
            _draw_column(plate, box, lines, size)
        advice, folio = foot.inset(0, 4).above(15)
        centre(plate, advice, words.say("sheet.answers_hidden"), Style(10.5, italic=True))
        centre(plate, folio, words.say("rules.page", page=page + 1, pages=pages), Style(11))
        plate.showPage()


def _columns(plan: Plan, entries: list[_Entry], size: float, box: Box) -> list[list[_Line]]:
    """Each is headed by its deck's name. An entry is split only if it is taller than a column."""
    columns: list[list[_Line]] = [[]]
    y, step, deck = 0.0, size * LEADING, None
    for entry in entries:
        lines = list(_wrapped(entry, size, box.width - _INDENT * size))
        for place, (text, style) in enumerate(lines):
            needed = step * (1 if place else len(lines)) + _HEADING * size * (
                entry.deck is not deck
            )
            if y + needed > box.height and columns[-1]:
                columns.append([])
                y, deck = 0, None
            if entry.deck is not deck:
                deck, name = entry.deck, capitals(entry.deck.name, plan.words.language)
                heading = Style(size * 1.1, bold=True, colour=RED_INK, tracking=0.1)
                columns[-1].append(_Line(y, name, heading, is_heading=True))
                y += _HEADING * size
            columns[-1].append(_Line(y, text, style, 0 if place else entry.number))
            y += step
        y += _GAP * size
    return columns


def _wrapped(entry: _Entry, size: float, width: float) -> Iterator[tuple[str, Style]]:
    for passage in entry.passages:
        style = passage.style.sized(passage.style.size * size)
        yield from ((line, style) for line in wrap(passage.text, style, width))


def _draw_column(plate: Plate, box: Box, lines: list[_Line], size: float) -> None:
    for line in lines:
        y = box.y + line.top
        if line.is_heading:
            centre(plate, box._replace(y=y, height=1.45 * size), line.text, line.style)
            plate.pen().rule(f"M{box.x} {y + 1.6 * size} H{box.right}", 0.5, RED_INK)
            continue
        x, baseline = box.x + _INDENT * size, y + 0.8 * size
        if line.number:
            number = Style(size, bold=True, colour=RED_INK)
            write(plate, x - 0.45 * size, baseline, f"{line.number}.", number, align=1)
        write(plate, x, baseline, line.text, line.style, align=0)

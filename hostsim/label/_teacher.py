"""The teacher's sheet: the history, the rules, the stories, the odds and some questions."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import Style, centre, wrap, write
from hostsim.drawing.ornaments import draw_title
from hostsim.drawing.pages import Paper
from hostsim.drawing.palette import RED_INK
from hostsim.drawing.paragraphs import Paragraph, draw_column, flow, flow_evenly
from hostsim.drawing.plate import Plate
from hostsim.drawing.text_page import begin_text_page, frame_on
from hostsim.files.table.model import TableFile
from hostsim.label._charts import (
    FIGURES_DEPTH,
    assumptions,
    busiest_square,
    draw_figures,
    draw_landings,
    draw_totals,
)
from hostsim.label._history import (
    close_ups,
    detail_rows,
    history_rows,
    stories_of,
    story_rows,
    transcription_rows,
)
from hostsim.label._rows import Row, depth_of, draw_rows, split
from hostsim.odds.figures import Odds
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules

_TYPES = (14, 13, 12, 11)  # points on A4
_HEADING = 34
_GUTTER = 20
_LANDINGS = 130
_THROWS_IN_CLASS = 72
_SMALL_PRINT = Style(9, italic=True)
_ASSUMED = Style(10.5, italic=True)


class _Paginator:
    """Shares out blocks among pages. They are drawn later, once the pages can be counted."""

    def __init__(self, plate: Plate, body: Box, size: float) -> None:
        self._plate, self._body, self._size = plate, body, size
        self._left = body
        self.pages: list[list[Callable[[], None]]] = [[]]

    def block(self, depth: float, draw: Callable[[Box], None]) -> None:
        box, self._left = self._room(depth).above(depth)
        self.pages[-1].append(partial(draw, box))

    def heading(self, text: str, keep_with: float) -> None:
        self._room(_HEADING + keep_with)
        self.block(_HEADING, partial(_draw_heading, self._plate, text))

    def section(self, heading: str, paragraphs: Sequence[Paragraph]) -> None:
        """In two columns, which end level. With no paragraphs, there is no heading."""
        size, width = self._size, self._body.columns(2, _GUTTER)[0].width
        depths = [flow([each], size, width, inf)[0][-1].baseline + size for each in paragraphs]
        if paragraphs:
            self.heading(heading, keep_with=max(depths))
        while paragraphs:
            boxes = self._room(max(depths)).columns(2, _GUTTER)
            columns = flow_evenly(paragraphs, size, boxes)
            columns = columns or flow(paragraphs, size, width, boxes[0].height)[:2]
            for box, lines in zip(boxes, columns, strict=False):
                self.pages[-1].append(partial(draw_column, self._plate, box, lines))
            paragraphs = paragraphs[sum(bool(line.opens) for lines in columns for line in lines) :]
            depth = max(lines[-1].baseline for lines in columns) + size / 2
            self._left = self._left.above(self._left.height if paragraphs else depth)[1]

    def prose(self, heading: str, rows: Sequence[Row]) -> None:
        """Like a section, but a paragraph may run on from one column to the next."""
        if rows:
            self.heading(heading, keep_with=_least_depth(rows))
        while rows:
            room = self._room(_least_depth(rows))
            columns, rows = _two_columns(rows, room.height)
            for box, column in zip(room.columns(2, _GUTTER), columns, strict=True):
                self.pages[-1].append(partial(draw_rows, self._plate, box, column))
            self._left = room.above(room.height if rows else max(map(depth_of, columns)))[1]

    def _room(self, depth: float) -> Box:
        if self._left.height < depth:
            self.pages.append([])
            self._left = self._body
        return self._left


def _least_depth(rows: Sequence[Row]) -> float:
    """Of the first rows that must stay together."""
    count = next((count for count, row in enumerate(rows, 1) if not row.keeps), len(rows))
    return depth_of(rows[:count])


def _two_columns(rows: Sequence[Row], depth: float) -> tuple[list[Sequence[Row]], Sequence[Row]]:
    """And the rows that are left over. If there are none, the columns end about level."""
    trial = min(depth, depth_of(rows) / 2)
    while True:
        first, rest = split(rows, trial, least=1 if trial == depth else 0)
        second, rest = split(rest, trial)
        if not rest or trial == depth:
            return [first, second], rest
        trial = min(depth, trial + 4)


def draw_notes(
    plate: Plate, plan: Plan, played: Odds, printed: Odds | None, table: TableFile, paper: Paper
) -> None:
    """The odds of the game as it is `played` are set beside those as `printed`, if they differ."""
    words, say = plan.words, plan.words.say
    area = frame_on(paper).inset(20, 14)
    small_print = " ".join(plan.small_print)
    small_depth = 11 * min(3, len(wrap(small_print, _SMALL_PRINT, area.width)) or 1)
    body, foot = area.above(area.height - small_depth - 15)
    width = body.columns(2, _GUTTER)[0].width
    rules, stories, questions = full_rules(plan), stories_of(plan), _questions(plan, played)
    details = close_ups(plan, table.track_of(plan.board))

    assumed = assumptions(plan)
    assumed_depth = 14 * len(wrap(assumed, _ASSUMED, body.width))

    def title(box: Box) -> None:
        draw_title(plate, box, say("teacher.title"), words.title, language=words.language)

    def figures_and_dice(box: Box) -> None:
        figures = box._replace(width=box.width * 0.6)
        dice = box._replace(x=figures.right + _GUTTER, width=box.right - figures.right - _GUTTER)
        compared = [(say("teacher.on_this_table"), played)]
        compared += [(say("teacher.as_printed"), printed)] if printed else []
        draw_figures(plate, figures, words, compared, table.pace)
        draw_totals(plate, dice, plan)

    def set_in(size: float) -> _Paginator:
        paginator = _Paginator(plate, body, size)
        paginator.block(70, title)
        paginator.prose(words.say_or("", "teacher.history"), history_rows(words, size, width))
        paginator.prose(words.say_or("", "teacher.details"), detail_rows(details, size, width))
        paginator.section(say("teacher.rules"), rules)
        quoted = transcription_rows(words, size, width)
        paginator.prose(words.say_or("", "teacher.print_says"), quoted)
        if any(about for *_, about in stories):
            paginator.prose(say("teacher.stories"), story_rows(stories, size, width))
        else:
            paginator.section(say("teacher.stories"), [Paragraph(*each[:2]) for each in stories])
        paginator.heading(say("teacher.odds"), keep_with=FIGURES_DEPTH + assumed_depth + _LANDINGS)
        paginator.block(FIGURES_DEPTH, figures_and_dice)
        if assumed:
            paginator.block(assumed_depth, partial(_draw_assumptions, plate, assumed))
        paginator.block(_LANDINGS, lambda box: draw_landings(plate, box, plan, played))
        paginator.section(say("teacher.questions"), questions)
        return paginator

    paginator = min(map(set_in, _TYPES), key=lambda paginator: len(paginator.pages))
    for number, drawings in enumerate(paginator.pages, 1):
        begin_text_page(plate, paper)
        for draw in drawings:
            draw()
        folio = say("teacher.page", page=number, pages=len(paginator.pages))
        credit, below = foot.above(small_depth)
        centre(plate, credit._replace(y=credit.y + 7), small_print, _SMALL_PRINT)
        write(plate, foot.middle, below.bottom + 6, folio, Style(10))
        plate.showPage()


def _draw_heading(plate: Plate, text: str, box: Box) -> None:
    write(plate, box.x, box.bottom - 12, text, Style(17, bold=True, colour=RED_INK), align=0)
    plate.pen().rule(f"M{box.x} {box.bottom - 7} H{box.right}", 0.5, RED_INK)


def _draw_assumptions(plate: Plate, text: str, box: Box) -> None:
    for row, line in enumerate(wrap(text, _ASSUMED, box.width)):
        write(plate, box.x, box.y + 11 + 13 * row, line, _ASSUMED, align=0)


def _questions(plan: Plan, odds: Odds) -> list[Paragraph]:
    say = plan.words.say
    slots = {"throws": _THROWS_IN_CLASS, "at": busiest_square(plan, odds)}
    keys = {topic: topic for topic in ("fair", "dice", "busy", "own")}
    if any(card.answers for card in plan.board.cards):
        keys["fair"] = "fair_answers"
    return [
        Paragraph(say(f"teacher.{topic}_lead"), say(f"teacher.{key}", **slots))
        for topic, key in keys.items()
    ]

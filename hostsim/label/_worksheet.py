"""A lesson's pages: the two sides of the worksheet, and the answers."""

from collections.abc import Callable, Mapping, Sequence

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import Style, centre, sizes, write
from hostsim.drawing.ornaments import draw_title
from hostsim.drawing.pages import Paper
from hostsim.drawing.palette import RED_INK, WHITE
from hostsim.drawing.paths import oval
from hostsim.drawing.plate import Plate
from hostsim.drawing.text_page import begin_text_page, frame_on
from hostsim.label import _lesson_figures as figures
from hostsim.label._charts import FIGURES_DEPTH, assumptions, draw_figures
from hostsim.label._lesson import Change, Lesson
from hostsim.label._rows import Row, depth_of, draw_rows, text_rows
from hostsim.sheet.plan import Plan

_LARGEST, _SMALLEST = 17, 8  # points on A4
_STEPS = "predict", "tally", "compare", "first", "change"
_VERDICTS = "shorter", "same", "longer"
_LEAST_CHART = 200
_GUTTER = 18


class _Pages:
    """Each page, as rows in type of one size."""

    def __init__(
        self, plan: Plan, lesson: Lesson, texts: Mapping[str, str], body: Box, size: float
    ) -> None:
        self._plan, self._lesson, self._texts = plan, lesson, texts
        self._width, self._height, self._size = body.width, body.height, size

    def front(self) -> list[Row]:
        texts, width, totals = self._texts, self._width, list(self._lesson.ways)
        above = [
            self._title("title"),
            figures.name_line(texts["name"], width),
            self._heading("predict"),
            *self._text("predict"),
            figures.writing_line(width),
            self._heading("tally"),
            *self._text("tally"),
        ]
        below = [
            figures.table(
                [(texts["total"], totals), (texts["marks"], [""] * len(totals))], width, 56
            ),
            *self._text("look", gap=12),
            figures.writing_line(width),
        ]
        depth = max(_LEAST_CHART, self._height - depth_of(above + below) - 3)
        return [*above, figures.chart(self._lesson, width, depth), *below]

    def back(self) -> list[Row]:
        texts, width = self._texts, self._width
        rows = [
            self._heading("compare"),
            self._grid(lambda room: self._text("add", "compare", width=room), is_solved=False),
            self._ways(is_solved=False),
            self._heading("first"),
            *self._text("first", "no_card"),
            *self._text("chance", gap=10),
        ]
        if change := self._lesson.change:
            captions = texts["our_game"], self._plan.words.say("teacher.usual_throws")
            lines = [("", [texts["before"], texts["after"]]), *((c, ["", ""]) for c in captions)]
            rows += [
                *self._change(change),
                figures.tick_boxes([texts[each] for each in _VERDICTS], width),
                *self._text("play", gap=8),
                figures.table(lines, width, 25, captions=0.6 * width),
            ]
        return rows

    def answers(self, pace: float) -> list[Row]:
        texts, width, words = self._texts, self._width, self._plan.words

        def first_throw(room: float) -> list[Row]:
            answer = self._text("target_chance", style=figures.ANSWER, width=room, gap=4)
            return self._text("first", "no_card", width=room) + answer

        rows = [
            self._title("answers"),
            self._heading("predict"),
            *self._text("likeliest", "all_alike", "likeliest_chance", style=figures.ANSWER),
            self._heading("tally"),
            *self._text("varies"),
            self._heading("compare"),
            self._ways(is_solved=True)._replace(gap=2),
            self._heading("first"),
            self._grid(first_throw, is_solved=True),
        ]
        if change := self._lesson.change:
            compared = [(texts["before"], change.before), (texts["after"], change.after)]

            def draw(plate: Plate, x: float, y: float) -> None:
                draw_figures(plate, Box(x, y, width, 0), words, compared, pace)

            can_draw = change.before.draw > 0 or change.after.draw > 0
            rows += [
                *self._change(change),
                figures.tick_boxes([texts[v] for v in _VERDICTS], width, texts[change.verdict]),
                Row(FIGURES_DEPTH - (0 if can_draw else 17), draw, gap=2),
                *text_rows(assumptions(self._plan), Style(10.5, italic=True), width),
            ]
        return rows

    def _grid(self, text_in: Callable[[float], list[Row]], is_solved: bool) -> Row:
        """With a text beside it, or under it if it is one row of faces."""
        lesson, width, is_pair = self._lesson, self._width, len(self._lesson.dice) == 2
        across, down = figures.grid_size(lesson, width)
        if is_solved:
            across, down = 0.75 * across, 0.75 * down
        indent, drop = (across + _GUTTER, 0.0) if is_pair else (0.0, down + 6)
        beside = text_in(width - indent)

        def draw(plate: Plate, x: float, y: float) -> None:
            marked = lesson.hits if is_solved else []
            figures.draw_grid(plate, Box(x, y, across, down), lesson, is_solved, marked)
            draw_rows(plate, Box(x + indent, y + drop, width - indent, 0), beside)

        return Row(max(down, drop + depth_of(beside)), draw)

    def _ways(self, is_solved: bool) -> Row:
        lesson, texts = self._lesson, self._texts
        blank = [""] * len(lesson.ways)
        expected = [round(lesson.expected(total)) for total in lesson.ways]
        needs_division = lesson.throws < len(lesson.ends)
        lines: list[figures.Line] = [
            (texts["total"], list(lesson.ways)),
            (texts["ways"], list(lesson.ways.values()) if is_solved else blank),
            (texts["expected"], expected if is_solved or needs_division else blank),
        ]
        return figures.table(lines, self._width, 18 if is_solved else 27, captions=104)

    def _change(self, change: Change) -> list[Row]:
        rows = [self._heading("change")]
        lead = Style(self._size, bold=True, colour=RED_INK)
        indent = 10 + max(lead.width(self._texts[when]) for when in ("before", "after"))
        for when, finish in zip(("before", "after"), change.finishes, strict=True):
            rule = self._text(finish, width=self._width - indent)

            def draw(
                plate: Plate, x: float, y: float, when: str = when, rule: list[Row] = rule
            ) -> None:
                write(plate, x, y + 0.88 * lead.size, self._texts[when], lead, align=0)
                draw_rows(plate, Box(x + indent, y, 0, 0), rule)

            rows.append(Row(depth_of(rule) + 2, draw))
        return rows + self._text("guess", gap=3)

    def _text(
        self, *keys: str, style: Style | None = None, width: float = 0, gap: float = 0
    ) -> list[Row]:
        """One paragraph, of those of the `keys` that this lesson has."""
        text = " ".join(self._texts[key] for key in keys if key in self._texts)
        return text_rows(text, (style or Style(0)).sized(self._size), width or self._width, gap)

    def _title(self, key: str) -> Row:
        words = self._plan.words

        def draw(plate: Plate, x: float, y: float) -> None:
            box = Box(x, y, self._width, 66)
            draw_title(plate, box, self._texts[key], words.title, language=words.language)

        return Row(62, draw)

    def _heading(self, step: str) -> Row:
        style = Style(1.25 * self._size, bold=True, colour=RED_INK)
        radius = 0.62 * style.size

        def draw(plate: Plate, x: float, y: float) -> None:
            baseline, left = y + radius + 0.31 * style.size, x + 2 * radius + 8
            plate.pen().solid(oval(x + radius, y + radius, radius), RED_INK)
            number = str(_STEPS.index(step) + 1)
            write(plate, x + radius, baseline, number, style._replace(colour=WHITE))
            text, room = self._texts[f"{step}_lead"], x + self._width - left
            fitted = style.sized(style.size * min(1, room / style.width(text)))
            write(plate, left, baseline, text, fitted, align=0)
            plate.pen().rule(f"M{left} {y + 2 * radius} H{x + self._width}", 0.5, RED_INK)

        return Row(2 * radius + 6, draw, gap=0.75 * self._size)


def _aired(rows: list[Row], depth: float) -> list[Row]:
    """Each gap grows alike, to take up some of the depth that is left."""
    spare = max(0, depth - depth_of(rows))
    growth = min(2, 1 + spare / sum(row.gap for row in rows[1:]))
    return [row._replace(gap=row.gap * growth) for row in rows]


def draw_lesson(
    plate: Plate, plan: Plan, lesson: Lesson, texts: Mapping[str, str], pace: float, paper: Paper
) -> None:
    """Always three pages, each in the largest type that fits."""
    area = frame_on(paper).inset(20, 14)
    body, foot = area.above(area.height - 16)
    pages: Sequence[tuple[Callable[[_Pages], list[Row]], str]] = [
        (_Pages.front, plan.words.say("teacher.page", page=1, pages=2)),
        (_Pages.back, plan.words.say("teacher.page", page=2, pages=2)),
        (lambda each: each.answers(pace), texts["answers"]),
    ]
    for rows_of, folio in pages:
        for size in sizes(_LARGEST, _SMALLEST):
            rows = rows_of(_Pages(plan, lesson, texts, body, size))
            if depth_of(rows) <= body.height:
                break
        begin_text_page(plate, paper)
        draw_rows(plate, body, _aired(rows, body.height))
        credit = foot._replace(y=foot.y + 14, height=12)
        centre(plate, credit, f"{plan.words.title} · {folio}", Style(10))
        plate.showPage()

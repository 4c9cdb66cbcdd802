"""The label on the wall: what the game is, and how to play it in three steps."""

from collections.abc import Iterator

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import LEADING, Style, centre, sizes, wrap, write
from hostsim.drawing.ornaments import draw_frame, draw_title
from hostsim.drawing.pages import Paper
from hostsim.drawing.palette import RED_INK, WHITE
from hostsim.drawing.paths import oval, rect
from hostsim.drawing.plate import Plate
from hostsim.drawing.text_page import begin_text_page, frame_on
from hostsim.files.table import Contents
from hostsim.files.table.model import TableFile
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.label._charts import minutes
from hostsim.odds.figures import Odds
from hostsim.sheet.plan import Plan
from hostsim.sheet.raster import rasterise

_Step = tuple[str, str]  # a heading and a sentence

_LARGEST, _SMALLEST = 24, 12  # points on A4. Only an overlong translation takes less than 20
_PICTURE_PIXELS = 1100
_USUAL_PLAYERS = 4  # the most who may join an exhibit, unless its file says
_NOTE = Style(19)
_SMALL_PRINT = Style(13.5, italic=True)
_MARGIN = 62  # for a step's number


def draw_label(plate: Plate, plan: Plan, found: Contents, odds: Odds, paper: Paper) -> None:
    """Its picture is of the sheet on the table, which is in the first language."""
    words, table = plan.words, found.table
    frame = frame_on(paper)
    begin_text_page(plate, paper)
    draw_frame(plate, frame, 2)
    head, rest = frame.inset(30, 20).above(104)
    asks = any(card.is_question for card in plan.board.cards)
    invitation = words.say("label.invitation_questions" if asks else "label.invitation")
    draw_title(plate, head, invitation, words.title, language=words.language)
    small_print = " ".join(plan.small_print)
    depth = 17 * min(4, len(wrap(small_print, _SMALL_PRINT, rest.width)))
    rest, credit = rest.above(rest.height - depth - 12)
    centre(plate, credit._replace(y=credit.y + 10, height=depth), small_print, _SMALL_PRINT)
    notes = {
        note: 25 * min(2, len(wrap(note, _NOTE, rest.width))) for note in _notes(plan, found, odds)
    }
    rest, foot = rest.above(rest.height - sum(notes.values()))
    for note, depth in notes.items():
        lines, foot = foot.above(depth)
        centre(plate, lines, note, _NOTE)
    picture, steps = rest.above(rest.height - 335)
    _draw_print(plate, Plan.of(plan.board, table, table.rules_for(plan.board)), picture.inset(0, 9))
    _draw_steps(plate, steps, _steps(plan, table))
    plate.showPage()


def _steps(plan: Plan, table: TableFile) -> list[_Step]:
    say, button = plan.words.say, plan.words.say("panel.throw")
    begin = "label.join" if table.mode == "exhibit" else "label.choose"
    win = "label.win_reach" if plan.game.finish == "reach" else "label.win_exactly"
    ending = say(win, last=plan.board.last)
    if plan.game.finish == "reach" != plan.board.finish:
        ending += " " + say("label.shortened")
    turn = say("label.throw", button=button)
    if any(card.answers for card in plan.board.cards):
        turn += " " + say("label.answer")
    return [
        (say("label.join_lead"), say(begin, button=button, n=table.players or _USUAL_PLAYERS)),
        (say("label.throw_lead"), turn),
        (say("label.win_lead"), ending),
    ]


def _notes(plan: Plan, found: Contents, odds: Odds) -> Iterator[str]:
    table, say = found.table, plan.words.say
    yield say("label.lasts", n=minutes(odds, table.pace))
    others = [
        Phrasebook(plan.board, language, found.word_files).display.text("language_name")
        for language in found.languages
        if language != plan.words.language
    ]
    if others and table.mode == "exhibit" and table.pins.menu:
        yield say("label.languages", button=say("panel.menu"), languages=", ".join(others))


def _draw_print(plate: Plate, plan: Plan, room: Box) -> None:
    box = room.fitted(*plan.layout.size)
    plate.image(rasterise(plan, _PICTURE_PIXELS / max(plan.layout.size)), box)
    plate.pen().rule(rect(*box), 0.6)


def _draw_steps(plate: Plate, box: Box, steps: list[_Step]) -> None:
    width = box.width - _MARGIN
    for size in sizes(_LARGEST, _SMALLEST):
        lead, body = Style(size * 1.15, bold=True, colour=RED_INK), Style(size)
        blocks = [
            [
                (line, style)
                for text, style in zip(step, (lead, body), strict=True)
                for line in wrap(text, style, width)
            ]
            for step in steps
        ]
        spare = box.height - sum(style.size * LEADING for block in blocks for _, style in block)
        if spare >= 1.6 * size:
            break
    y = box.y + spare / 8
    for number, block in enumerate(blocks, 1):
        plate.pen().solid(oval(box.x + 23, y + 27, 23), RED_INK)
        write(plate, box.x + 23, y + 38, str(number), Style(34, bold=True, colour=WHITE))
        for line, style in block:
            write(plate, box.x + _MARGIN, y + 0.8 * style.size, line, style, align=0)
            y += style.size * LEADING
        y += spare * 0.3

"""The title and its flourishes, for the sheet and for the page of rules."""

import re

from reportlab.pdfgen.canvas import Canvas

from hostsim.sheet.engraver import Pen, Picture
from hostsim.sheet.lettering import Style, centre
from hostsim.sheet.palette import GREEN, RED, RED_INK, YELLOW
from hostsim.sheet.paths import oval
from hostsim.sheet.plan import Box, Plan


def draw_title(canvas: Canvas, plan: Plan, box: Box) -> None:
    """The board's title in capitals, amid whatever else its heading says, over a flourish."""
    around = re.split(re.escape(plan.board.title), plan.heading, maxsplit=1, flags=re.IGNORECASE)
    before, after = around if len(around) == 2 else ("", "")
    main = plan.board.title if len(around) == 2 else plan.heading
    if after:
        before, main = "", plan.heading
    box, foot = box.above(box.height * 0.8)
    if before.strip():
        top, box = box.above(box.height * 0.4)
        centre(canvas, top, before.strip(), Style(top.height * 0.84, italic=True))
    capitals = Style(min(box.height * 0.84, 44), bold=True, colour=RED_INK, tracking=0.06)
    centre(canvas, box, main.upper(), capitals)
    draw_flourish(canvas, foot)


def draw_flourish(canvas: Canvas, box: Box) -> None:
    pen = Pen(canvas)
    scale = min(box.height / 15, box.width / 290)
    for flip in (False, True):
        with pen.at(box.middle, box.y + box.height / 2, scale, flip):
            pen.line("M5 0 C16 -9 30 -6 38 0 C46 6 58 7 60 1 C61 -4 53 -5 53 -1", 1.2 * scale)
            pen.line("M5 0 C14 7 26 7 28 2 C29 -2 22 -2 23 1", 0.9 * scale)
            pen.line("M64 0 H134", 1.1 * scale)
            pen.shape("M36 -1.4 Q42 -9 51 -6.6 Q46 -1 36 -1.4 Z", GREEN, shade=0.8)
            pen.shape("M61 0 Q67 -4.4 75 0 Q67 4.4 61 0 Z", GREEN, shade=0.8)
            pen.solid(oval(138, 0, 1.1))
    with pen.at(box.middle, box.y + box.height / 2, scale):
        for petal in range(6):
            with pen.at(0, 0, turn=petal * 60):
                pen.shape(oval(0, -3.4, 1.9, 2.5), RED, shade=0)
        pen.shape(oval(0, 0, 1.9), YELLOW, shade=0)


def draw_picture(canvas: Canvas, picture: Picture, box: Box, width: float = 100) -> None:
    """A picture 100 high and `width` wide, as large as `box` allows and centred in it."""
    scale = min(box.width / width, box.height / 100)
    canvas.saveState()
    canvas.translate(box.middle - width * scale / 2, box.y + (box.height - 100 * scale) / 2)
    canvas.scale(scale, scale)
    picture(Pen(canvas))
    canvas.restoreState()

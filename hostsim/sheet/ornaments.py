"""The title and its flourishes, for the sheet and for the page of rules."""

from hostsim.sheet.engraver import Picture
from hostsim.sheet.lettering import Style, centre
from hostsim.sheet.palette import GREEN, RED, RED_INK, YELLOW
from hostsim.sheet.paths import oval, rect
from hostsim.sheet.plan import Box, Plan
from hostsim.sheet.plate import Plate


def draw_heading(plate: Plate, plan: Plan, box: Box) -> None:
    """If the heading ends in the board's title, the words before that get a line of their own."""
    heading, title = plan.heading, plan.board.title
    cut = len(heading) - len(title) if f" {heading}".lower().endswith(f" {title}".lower()) else 0
    draw_title(plate, box, heading[:cut].strip(), heading[cut:])


def draw_title(plate: Plate, box: Box, before: str, main: str) -> None:
    box, foot = box.above(box.height * 0.8)
    if before:
        top, box = box.above(box.height * 0.4)
        centre(plate, top, before, Style(top.height * 0.84, italic=True))
    capitals = Style(min(box.height * 0.84, 44), bold=True, colour=RED_INK, tracking=0.06)
    centre(plate, box, main.upper(), capitals)
    draw_flourish(plate, foot)


def draw_flourish(plate: Plate, box: Box) -> None:
    pen = plate.pen()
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


def draw_frame(plate: Plate, box: Box, weight: float) -> None:
    """A red rule with a fine black one inside it."""
    plate.pen().rule(rect(*box), weight, RED_INK)
    plate.pen().rule(rect(*box.inset(1.7 * weight, 1.7 * weight)), weight / 4)


def draw_picture(plate: Plate, picture: Picture, box: Box, width: float = 100) -> None:
    """A picture 100 high and `width` wide, as large as `box` allows and centred in it."""
    scale = min(box.width / width, box.height / 100)
    plate.saveState()
    plate.translate(box.middle - width * scale / 2, box.y + (box.height - 100 * scale) / 2)
    plate.stamp(picture, picture, width, scale)
    plate.restoreState()

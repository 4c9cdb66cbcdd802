"""One square: its tinted sky, the pale place for its light, its picture and its lettering."""

import math
from functools import partial
from typing import NamedTuple

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.engraver import Pen
from hostsim.drawing.lettering import LEADING, Style, fit, write
from hostsim.drawing.palette import (
    BLUE,
    BROWN,
    GREEN,
    INK,
    LIGHT,
    LILAC,
    ORANGE,
    PAPER,
    RED,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.drawing.paths import oval, rect
from hostsim.drawing.plate import Plate
from hostsim.files.board.cards import deck_key
from hostsim.sheet._own_pictures import draw_own_picture
from hostsim.sheet.looks import LOOKS, default_picture
from hostsim.sheet.pictures import PICTURES
from hostsim.sheet.pictures.emblems import archway, garland
from hostsim.sheet.plan import Deck, Plan
from hostsim.sheet.wording import sign

LIGHT_RADIUS = 20

_FACING_THE_WAY = ("start", "goose-walking", "goose-swimming", "forward", "back", "leaps")
_WASHES = BLUE, RED, GREEN, YELLOW, LILAC, ORANGE
_FIRST_WASH = {"plain": BLUE, "goose": RED, "mansion": GREEN}  # as the sheet's walls are
_CAPTION = Box(7.5, 75.2, 85, 19.4)
_NAME = Style(10, bold=True)
_SIGN = Style(8.4, italic=True, bold=True)


class Caption(NamedTuple):
    """A square's name and sign, and the place that they fill."""

    lines: list[tuple[str, Style]]
    box: Box

    @property
    def room(self) -> float:
        """How far down the square its picture may come."""
        return min(self.box.y - 0.4, _CAPTION.y)

    def write(self, plate: Plate) -> None:
        top = self.box.y
        for line, style in self.lines:
            write(plate, 50, top + 0.8 * style.size, line, style)
            top += style.size


def draw_square(plate: Plate, plan: Plan, square: int) -> None:
    column, row = plan.grid.cells[square]
    with plate.at(column * CELL, row * CELL):
        if is_plain(plan, square):
            wreathed = plan.board.sheet.theme == "mansion"
            plate.stamp("plain", _wreath if wreathed else _arcade)
            draw_light(plate)
            number = Style(19 if square < 100 else 16, bold=True)
            write(plate, 50, 56 if wreathed else 42, str(square), number)
        else:
            caption = caption_of(plan, square)
            draw_sky(plate, plan, square)
            draw_scene(plate, plan, square, caption.room)
            label = rect(0, caption.room, CELL, CELL - caption.room)
            plate.pen().solid(label, label_tint(plan, square))
            plate.pen().line(f"M3 {caption.room} H97", 0.45)
            caption.write(plate)
            if square:
                plate.stamp("roundel", _roundel)
                number = Style(13 if square < 100 else 10.5, bold=True)
                write(plate, 16.5, 20.4, str(square), number)


def is_plain(plan: Plan, square: int) -> bool:
    return not (plan.name(square) or sign(plan, square) or chosen_picture(plan, square))


def chosen_picture(plan: Plan, square: int) -> str:
    """The picture that the board file gives the square, if any."""
    return plan.entries[square].picture if square in plan.entries else ""


def wash_of(plan: Plan, deck: Deck) -> Colour:
    """Each deck has its own, unless the sheet is in black ink alone."""
    place = [each is deck for each in plan.decks.values()].index(True)
    first = _WASHES.index(_FIRST_WASH[plan.board.sheet.theme])
    return _WASHES[(first + place) % len(_WASHES)] if plan.is_coloured else PAPER


def label_tint(plan: Plan, square: int) -> Colour:
    """Where there are several decks, a square's label has the colour of its cards."""
    if plan.kind(square) == "draw" and len(plan.decks) > 1:
        return mix(wash_of(plan, plan.decks[deck_key(plan.entries[square].draw)]), WHITE, 0.4)
    return mix(mix(LOOKS[plan.kind(square)].tint, PAPER, 0.6), WHITE, 0.55)


def caption_of(plan: Plan, square: int) -> Caption:
    ink = LOOKS[plan.kind(square)].ink
    texts = ((plan.name(square), _NAME), (sign(plan, square), _SIGN._replace(colour=ink)))
    blocks = [_lines(text, style) for text, style in texts if text]
    lines = [(line, style) for block, style in blocks for line in block]
    width = max((style.width(line) for line, style in lines), default=0)
    depth = sum(style.size for _, style in lines)
    top = min(_CAPTION.y + (_CAPTION.height - depth) / 2, _CAPTION.bottom - 0.6 - depth)
    return Caption(lines, Box(50 - width / 2, top, width, depth))


def draw_sky(plate: Plate, plan: Plan, square: int) -> None:
    tint = LOOKS[plan.kind(square)].tint
    plate.stamp(tint, partial(_sky, tint=tint))
    draw_light(plate)


def draw_light(plate: Plate) -> None:
    plate.setFillColorRGB(*LIGHT)
    plate.circle(CELL / 2, CELL / 2, LIGHT_RADIUS, stroke=0, fill=1)


def draw_scene(plate: Plate, plan: Plan, square: int, room: float, headroom: float = 6) -> None:
    """The square's picture, made smaller if it must be to lie between `headroom` and `room`."""
    scale = (room - headroom) / (_CAPTION.y - 6)
    with plate.at(50 * (1 - scale), headroom - 6 * scale, scale):
        stamp_picture(plate, plan, square, _leftwards(plan, square))


def stamp_picture(plate: Plate, plan: Plan, square: int, leftwards: bool) -> None:
    """In a box of 100 x 100. One that points the way is mirrored if the track runs `leftwards`."""
    name = chosen_picture(plan, square) or _usual_picture(plan, square)
    flip = leftwards and name in _FACING_THE_WAY

    def draw(pen: Pen) -> None:
        with pen.at(CELL if flip else 0, 0, flip=flip):
            PICTURES[name](pen)

    if square in plan.entries and plan.entries[square].has_own_picture:
        draw_own_picture(plate, plan.board.path.parent / name, plan.layout.pitch)
    else:
        plate.stamp((name, flip), draw)


def _usual_picture(plan: Plan, square: int) -> str:
    if plan.kind(square) == "draw":
        return f"cards-{plan.decks[deck_key(plan.entries[square].draw)].sort}"
    if square in plan.gaols:
        return default_picture(plan.board.sheet.theme, "hold")
    return default_picture(plan.board.sheet.theme, plan.kind(square))


def _sky(pen: Pen, tint: Colour) -> None:
    """A ruled wash that fades to bare paper about the light."""
    edge = mix(mix(tint, PAPER, 0.3), WHITE, 0.12)
    pen.solid(rect(0, 0, CELL, CELL), edge)
    for step in range(1, 14):
        pen.solid(oval(50, 50, 62 - step * 3), mix(edge, LIGHT, step / 13.5))
    rulings = ""
    for row in range(46):
        y = 4 + row * 1.55
        reach = 50 - math.sqrt(max(41**2 - (y - 50) ** 2, 0)) + pen.random.uniform(-2, 3)
        rulings += f"M0 {y - 0.13} L{reach} {y} L0 {y + 0.13} Z "
        rulings += f"M100 {y - 0.13} L{100 - reach} {y} L100 {y + 0.13} Z "
    pen.solid(rulings, mix(tint, INK, 0.5))


def _arcade(pen: Pen) -> None:
    pen.solid(rect(0, 0, CELL, CELL), PAPER)
    for step in range(1, 6):
        pen.solid(oval(50, 50, 32 - 2 * step), mix(PAPER, LIGHT, step / 6))
    with pen.at(-5, -7, scale=1.1):
        archway(pen, mix(BROWN, YELLOW, 0.45))


def _wreath(pen: Pen) -> None:
    pen.solid(rect(0, 0, CELL, CELL), PAPER)
    garland(pen)


def _roundel(pen: Pen) -> None:
    pen.shape(oval(16.5, 16.5, 10), WHITE, shade=0, weight=0.6)
    pen.rule(oval(16.5, 16.5, 8.9), 0.16)


def _lines(text: str, style: Style) -> tuple[list[str], Style]:
    """One line if a slight squeeze allows it, and otherwise two in smaller type."""
    squeeze = _CAPTION.width / style.width(text)
    if squeeze > 0.84:
        return [text], style.sized(style.size * min(squeeze, 1))
    smaller = style.sized(style.size * 0.88)
    return fit(text, smaller, _CAPTION.width, 2 * smaller.size * LEADING + 0.01)


def _leftwards(plan: Plan, square: int) -> bool:
    """Whether the next step along a row goes to the left."""
    here, *onward = (column for at, (column, _) in plan.grid.cells.items() if at >= square)
    return next((column < here for column in onward if column != here), False)

"""One square: its tinted sky, the pale place for its light, its picture and its lettering."""

import math
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from hostsim.sheet.engraver import Pen, Picture
from hostsim.sheet.lettering import LEADING, Style, centre_lines, fit, write
from hostsim.sheet.palette import (
    BRICK,
    GREEN_INK,
    INK,
    LIGHT,
    PAPER,
    RED_INK,
    WHITE,
    Colour,
    mix,
)
from hostsim.sheet.paths import oval, rect
from hostsim.sheet.pictures import PICTURES
from hostsim.sheet.pictures.emblems import archway
from hostsim.sheet.plan import CELL, Box, Kind, Plan
from hostsim.sheet.wording import TINTS, sign

LIGHT_RADIUS = 20

_DEFAULT_PICTURES: dict[Kind, str] = {"again": "goose-walking", "plain": "sundial"}
_FACING_THE_WAY = ("start", "goose-walking", "goose-swimming", "forward", "back")
_CAPTION = Box(8, 75.4, 84, 20)
_NAME = Style(10, bold=True)
_SIGN = Style(8.4, italic=True, bold=True)
_SIGN_INKS: dict[Kind, Colour] = {"forward": GREEN_INK, "again": GREEN_INK, "back": RED_INK}


def draw_square(canvas: Canvas, plan: Plan, square: int) -> None:
    column, row = plan.layout.squares[square]
    kind, name, effect = plan.kind(square), plan.name(square), sign(plan, square)
    picture = plan.entries[square].picture if square in plan.entries else ""
    canvas.saveState()
    canvas.translate(column * CELL, row * CELL)
    if name or effect or picture:
        _stamp(canvas, f"sky-{kind}", partial(_sky, tint=TINTS[kind]))
        _light(canvas)
        room = _caption(canvas, name, effect, _SIGN_INKS.get(kind, INK))
        picture = picture or _DEFAULT_PICTURES.get(kind, kind)
        _picture(canvas, picture, room, picture in _FACING_THE_WAY and _leftwards(plan, square))
        if square:
            _stamp(canvas, "roundel", _roundel)
            write(canvas, 16.5, 20.4, str(square), Style(13 if square < 100 else 10.5, bold=True))
    else:
        _stamp(canvas, "arcade", _arcade)
        _light(canvas)
        write(canvas, 50, 42, str(square), Style(19 if square < 100 else 16, bold=True))
    canvas.restoreState()


def _stamp(canvas: Canvas, name: str, picture: Picture) -> None:
    """Draw a picture that the document stores only once, however often it appears."""
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, CELL, CELL)
        picture(Pen(canvas))
        canvas.endForm()
    canvas.doForm(name)


def _light(canvas: Canvas) -> None:
    canvas.setFillColorRGB(*LIGHT)
    canvas.circle(CELL / 2, CELL / 2, LIGHT_RADIUS, stroke=0, fill=1)


def _sky(pen: Pen, tint: Colour) -> None:
    """A ruled wash that fades to bare paper about the light."""
    edge = mix(mix(tint, PAPER, 0.3), WHITE, 0.12)
    pen.solid(rect(0, 0, CELL, CELL), edge)
    for step in range(1, 21):
        pen.solid(oval(50, 50, 62 - step * 2), mix(edge, LIGHT, step / 20.5))
    rulings = ""
    for row in range(46):
        y = 4 + row * 1.55
        reach = 50 - math.sqrt(max(41**2 - (y - 50) ** 2, 0)) + pen.random.uniform(-2, 3)
        rulings += f"M0 {y - 0.13} L{reach} {y} L0 {y + 0.13} Z "
        rulings += f"M100 {y - 0.13} L{100 - reach} {y} L100 {y + 0.13} Z "
    pen.solid(rulings, mix(tint, INK, 0.5))
    pen.solid(rect(0, 75.6, CELL, 24.4), mix(edge, WHITE, 0.72))
    pen.line("M3 75.6 H97", 0.4)


def _arcade(pen: Pen) -> None:
    pen.solid(rect(0, 0, CELL, CELL), PAPER)
    pen.solid(oval(50, 50, 30), mix(PAPER, LIGHT, 0.3))
    with pen.at(-5, -7, scale=1.1):
        archway(pen, BRICK)


def _roundel(pen: Pen) -> None:
    pen.shape(oval(16.5, 16.5, 10), WHITE, shade=0, weight=0.6)
    pen.rule(oval(16.5, 16.5, 8.9), 0.16)


def _caption(canvas: Canvas, name: str, effect: str, ink: Colour) -> float:
    """Letter the foot of the square, and return how far down the picture may come."""
    texts = ((name, _NAME), (effect, _SIGN._replace(colour=ink)))
    blocks = [_lines(text, style) for text, style in texts if text]
    depth = sum(len(lines) * style.size for lines, style in blocks)
    top = min(_CAPTION.y + (_CAPTION.height - depth) / 2, _CAPTION.bottom - 0.6 - depth)
    room = min(top, _CAPTION.y)
    if room < _CAPTION.y:
        Pen(canvas).shape(rect(2, room - 0.8, 96, 99 - room), mix(PAPER, WHITE, 0.5), 0, 0.3)
    for lines, style in blocks:
        for line in lines:
            centre_lines(canvas, _CAPTION._replace(y=top, height=style.size), [line], style)
            top += style.size
    return room


def _lines(text: str, style: Style) -> tuple[list[str], Style]:
    """One line if a slight squeeze allows it, and otherwise two in smaller type."""
    squeeze = _CAPTION.width / style.width(text)
    if squeeze > 0.84:
        return [text], style.sized(style.size * min(squeeze, 1))
    smaller = style.sized(style.size * 0.88)
    return fit(text, smaller, _CAPTION.width, 2 * smaller.size * LEADING + 0.01)


def _picture(canvas: Canvas, name: str, room: float, flip: bool) -> None:
    def draw(pen: Pen) -> None:
        with pen.at(CELL if flip else 0, 0, flip=flip):
            PICTURES[name](pen)

    scale = (room - 6) / (_CAPTION.y - 6)
    canvas.saveState()
    canvas.transform(scale, 0, 0, scale, 50 * (1 - scale), 6 * (1 - scale))
    _stamp(canvas, f"picture-{name}{'-left' if flip else ''}", draw)
    canvas.restoreState()


def _leftwards(plan: Plan, square: int) -> bool:
    """Whether the next step along a row goes to the left."""
    cells = plan.layout.squares
    return next((x < cells[square][0] for x, _ in cells[square:] if x != cells[square][0]), False)

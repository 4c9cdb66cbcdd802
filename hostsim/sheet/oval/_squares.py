"""One square of an oval: its frame, its number, its picture and its lettering."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.engraver import Pen
from hostsim.drawing.lettering import Style, balanced, sizes, write
from hostsim.drawing.palette import PAPER, STRAW, WHITE, YELLOW
from hostsim.drawing.paths import oval, rect
from hostsim.drawing.plate import Plate
from hostsim.sheet.looks import LOOKS
from hostsim.sheet.ornaments import draw_verse
from hostsim.sheet.oval._compartment import Compartment
from hostsim.sheet.oval._frames import PIER, archway, panel, passage, sky
from hostsim.sheet.pictures.mansion.stages import STAGES
from hostsim.sheet.plan import Plan
from hostsim.sheet.squares import chosen_picture, draw_light, is_plain, label_tint, stamp_picture
from hostsim.sheet.wording import sign

_NAME = Style(10, bold=True)
_SIGN = Style(8.6, italic=True, bold=True)
_HEAD, _FOOT = -32, 45  # of the room between the number and the wall
_WALL = 3  # how far one stands into a compartment
_USUAL_CAPTION = 19.5  # its depth. A deeper one takes room from the picture
_DEEPEST_CAPTION = 33
_PICTURE = Box(8, 8, 84, 67)  # the part of its own box that a picture uses
_LARGEST_PICTURE = 0.9


class _Caption(NamedTuple):
    lines: list[tuple[str, Style]]
    top: float


def draw_square(plate: Plate, plan: Plan, square: int, place: Compartment) -> None:
    arched, plain = plan.board.sheet.theme != "mansion", is_plain(plan, square)
    wash = LOOKS[plan.kind(square)].tint if plan.is_coloured else PAPER
    # Lying on its side, a 9 could be a 6. As on old prints, a stop shows where the foot is.
    reversible = set(str(square)) <= set("689") and abs(place.turn) > 30
    number = f"{square}{'.' * reversible}"
    with plate.at(place.centre.real, place.centre.imag, place.scale, place.turn):
        frame = partial(_frame, plate, place)
        frame(("sky", wash, plain), partial(sky, tint=wash, ruled=not (plain and arched)))
        with plate.at(-50, -50):
            draw_light(plate)
        if plain and arched:
            frame("passage", passage)
        else:
            _fill(plate, plan, square, place)
        if arched:
            frame("archway", partial(archway, stone=STRAW if plan.is_coloured else PAPER))
        else:
            frame("panel", partial(panel, border=YELLOW))
        if square and plain and arched:
            write(plate, 0, -13, number, Style(23 if square < 100 else 19, bold=True))
        elif square:
            with plate.at(0, -39):
                draw_number(plate, number)


def draw_number(plate: Plate, number: str) -> None:
    """On an oval tablet about the origin."""
    pen, tablet = Pen(plate, plate.pixel), oval(0, 0, 7 + 2 * len(number), 7.6)
    pen.solid(tablet, WHITE)
    pen.rule(tablet, 0.6)
    write(plate, 0, 4, number, Style(12.5, bold=True))


def _frame(plate: Plate, place: Compartment, key: Hashable, draw: Callable[..., None]) -> None:
    """Stored once for all compartments of one shape."""
    left, top, right, bottom = place.polygon.bounds
    bounds = Box(left, top, right - left, bottom - top).inset(-1, -1)
    plate.stamp_within(
        (key, place.shape), lambda: draw(Pen(plate, plate.pixel / place.scale), place), bounds
    )


def _fill(plate: Plate, plan: Plan, square: int, place: Compartment) -> None:
    """The picture, as large as the lettering leaves room for."""
    caption, head = _caption(plan, square, place), _HEAD
    saying = square == plan.board.last and plan.board.sheet.portraits
    if saying and plan.words.say("sheet.goose_saying"):
        draw_verse(plate, plan, Box(-34, -31, 68, 21), "goose_saying", 7)
        head = -19 if chosen_picture(plan, square) == "balls" else -11
    foot = min(caption.top, _FOOT - _USUAL_CAPTION) - 1
    width = place.width_at(0, foot - 6, PIER / 2)
    scale = min(width / _PICTURE.width, (foot - head) / _PICTURE.height, _LARGEST_PICTURE)
    with plate.at(-50 * scale, foot - _PICTURE.bottom * scale), plate.worked(scale=scale):
        if is_plain(plan, square):
            _stamp_stage(plate, plan, square)
        else:
            stamp_picture(plate, plan, square, place.leftwards)
    pen = Pen(plate, plate.pixel)
    if plan.is_coloured:
        with pen.inside([place.outline]):
            pen.solid(rect(-999, foot + 0.6, 1998, 99), label_tint(plan, square))
            pen.rule(f"M-999 {foot + 0.6} H999", 0.45)
    if not caption.lines:  # the print has a title here, which we do not know
        with pen.at(0, (foot + _FOOT) / 2, min(width / 90, 0.6)):
            pen.line("M-30 0 H-9 M9 0 H30", 1)
            pen.solid(f"M-6 0 L0 -3.4 L6 0 L0 3.4 Z {oval(-34, 0, 1.3)} {oval(34, 0, 1.3)}")
    y = caption.top
    for line, style in caption.lines:
        write(plate, 0, y + 0.78 * style.size, line, style)
        y += style.size


def _stamp_stage(plate: Plate, plan: Plan, square: int) -> None:
    """The nameless squares pass the views in order. One that comes twice is then mirrored."""
    nameless = [at for at in range(plan.board.start, plan.board.last) if is_plain(plan, at)]
    lap, index = divmod(nameless.index(square), len(STAGES))
    stage = STAGES[(index + lap * len(STAGES) // 2) % len(STAGES)]  # not beside its twin
    with plate.at(CELL * (lap % 2), 0):
        plate.scale(-1 if lap % 2 else 1, 1)
        plate.stamp(stage, stage)


def _caption(plan: Plan, square: int, place: Compartment) -> _Caption:
    """The largest that clears the walls, which on a bend close in towards one end."""
    texts = (plan.name(square), _NAME), (sign(plan, square), _SIGN)
    margin = 0.5 if plan.board.sheet.theme == "mansion" else PIER - 0.6
    for shrink in sizes(1, 0.2):
        for foot in (_FOOT, _FOOT - 2.5, _FOOT - 6):
            width = place.width_at(foot - _USUAL_CAPTION, foot, _WALL) - 2 * margin
            styled = [(text, style.sized(style.size * shrink)) for text, style in texts if text]
            lines = [
                (line, style) for text, style in styled for line in balanced(text, style, width)
            ]
            depth = sum(style.size for _, style in lines)
            whole = all(
                style.width(word) <= width for text, style in styled for word in text.split(" ")
            )
            room = _USUAL_CAPTION + (_DEEPEST_CAPTION - _USUAL_CAPTION) * min((1 - shrink) / 0.3, 1)
            if (whole or shrink < 0.5) and width > 0 and depth + _FOOT - foot <= room:
                return _Caption(
                    lines, foot - (depth + max(depth, _USUAL_CAPTION + foot - _FOOT)) / 2
                )
    return _Caption(lines, _FOOT - depth)

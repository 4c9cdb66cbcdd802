"""One card: a beaded border, its deck's emblem and name, its words, and its number.

A unit is a third of a millimetre, as on a square of the standard table.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hostsim.drawing.box import Box
from hostsim.drawing.burin import Burin, ColouredBurin
from hostsim.drawing.capitals import capitals
from hostsim.drawing.engraver import Pen
from hostsim.drawing.lettering import LEADING, Style, centre, sizes, write
from hostsim.drawing.ornaments import draw_beading, draw_flourish, draw_picture
from hostsim.drawing.palette import (
    INK,
    PAPER,
    RED_INK,
    WHITE,
    Colour,
    mix,
)
from hostsim.drawing.paths import oval, rect
from hostsim.drawing.plate import Plate
from hostsim.sheet.cards._texts import INDENT, Block, Passage, set_in
from hostsim.sheet.pictures import PICTURES, spandrels
from hostsim.sheet.plan import Deck, Plan
from hostsim.sheet.squares import chosen_picture, stamp_picture, wash_of

CARD = Box(0, 0, 189, 264)
UNIT = 1 / 3  # mm

_BORDER = CARD.inset(10.5, 10.5)
_PICTURES = {"question": "prudence", "choice": "justice", "fortune": "generosity"}
_SIZES = list(sizes(14, 1))
_LEAST_UNDER_A_LARGE_EMBLEM = 10.2
_BANNER = 17  # its depth
_EMBLEMS = 66, 36  # their heights: the usual one, and one that leaves room for a long text


class Face(NamedTuple):
    passages: Sequence[Passage]
    emblem: float  # its height
    size: float  # of the type

    @classmethod
    def of(cls, passages: Sequence[Passage]) -> "Face":
        """In the largest type that fits. The emblem gives way before the type gets small."""
        large, small = _EMBLEMS
        emblem = large if _fits(passages, large, _LEAST_UNDER_A_LARGE_EMBLEM) else small
        fitting = bisect_left(_SIZES[:-1], True, key=partial(_fits, passages, emblem))
        return cls(passages, emblem, _SIZES[fitting])


def _room(emblem: float) -> Box:
    top = _BORDER.y + emblem + _BANNER + 12
    return Box(_BORDER.x + 10, top, _BORDER.width - 20, _BORDER.bottom - 19 - top)


def _fits(passages: Sequence[Passage], emblem: float, size: float) -> bool:
    room = _room(emblem)
    return sum(block.depth for block in set_in(passages, size, room.width)) <= room.height


def draw_face(plate: Plate, plan: Plan, deck: Deck, number: int, face: Face) -> None:
    wash, ink = wash_of(plan, deck), RED_INK if plan.is_coloured else INK
    with plate.worked(pen_of(plan)):
        plate.stamp_within(
            ("card", wash, face.emblem), partial(_frame, plate, plan, wash, face.emblem), CARD
        )
        top = _BORDER.y + 5
        draw_emblem(plate, plan, deck, Box(0, top, CARD.width, face.emblem))
        plate.stamp_within(("banner", wash, face.emblem), partial(_banner, plate, wash, face), CARD)
    name = Box(CARD.middle - 51, top + face.emblem + 2, 102, _BANNER - 5)
    style = Style(9.6, bold=True, colour=ink, tracking=0.1)
    centre(plate, name, capitals(deck.name, plan.words.language), style)
    _write_passages(plate, face, ink)
    title = Box(CARD.middle - 62, _BORDER.bottom - 16, 124, 8)
    centre(plate, title, plan.words.title, Style(6.6, italic=True))
    tablet = Box(CARD.middle - 16, _BORDER.bottom - 5.6, 32, 11)
    centre(plate, tablet, plan.words.say("sheet.card_number", number=number), Style(9, bold=True))


def pen_of(plan: Plan) -> type[Pen]:
    """That of the sheet."""
    if plan.board.sheet.track != "oval":
        return Pen
    return ColouredBurin if plan.is_coloured else Burin


def draw_emblem(plate: Plate, plan: Plan, deck: Deck, box: Box) -> None:
    """The picture that its squares are given; or else an owl, scales or a horn of plenty."""
    scale = box.height / 70  # a square's picture leaves room for a number and a caption
    pictured = [at for at in deck.squares if chosen_picture(plan, at)]
    with plate.at(box.middle - 50 * scale, box.y - 6 * scale, scale):
        if pictured:
            stamp_picture(plate, plan, pictured[0], leftwards=False)
        else:
            draw_picture(plate, PICTURES[_PICTURES[deck.sort]], Box(0, 0, 100, 100))


def _frame(plate: Plate, plan: Plan, wash: Colour, emblem: float) -> None:
    pen, inner = Pen(plate), _BORDER.inset(4.4, 4.4)
    pen.solid(rect(*_BORDER), PAPER)
    graver, flowered = plate.pen(), plan.board.sheet.theme == "mansion"
    for flip in (False, True):
        with graver.at(CARD.middle, 0, flip=flip):
            with graver.at(-inner.width / 2, inner.y, min(1, 0.2 + emblem / 60)):
                spandrels.sprays(graver, wash, flowered)
            with graver.at(-inner.width / 2, inner.bottom, 0.62, turn=-90):
                spandrels.fan(graver, wash)
    pen.rule(rect(*inner), 0.3)
    x, y, right, bottom = _BORDER.x, _BORDER.y, _BORDER.right, _BORDER.bottom
    line = [complex(x, y), complex(right, y), complex(right, bottom), complex(x, bottom)]
    draw_beading(plate, [*line, line[0]], 4.6, wash)
    pen.solid(oval(CARD.middle, bottom, 21, 7.4), WHITE)
    pen.rule(oval(CARD.middle, bottom, 21, 7.4), 0.7)
    pen.rule(oval(CARD.middle, bottom, 19.6, 6.2), 0.25)


def _banner(plate: Plate, wash: Colour, face: Face) -> None:
    """A ribbon for the deck's name, whose ends fold behind it."""
    pen, depth = plate.pen(), _BANNER - 3
    for flip in (False, True):
        with pen.at(CARD.middle, _BORDER.y + 6 + face.emblem, flip=flip):
            end = f"M48 4 Q60 6 72 2.6 L66.6 10.6 L73 {depth + 2} Q60 {depth + 6} 48 {depth + 4} Z"
            pen.shape(end, wash, shade=2.4)
            pen.shape(f"M48 {depth + 4} L56 {depth} H48 Z", mix(wash, INK, 0.5), shade=0)
    band = rect(CARD.middle - 56, _BORDER.y + 6 + face.emblem, 112, depth)
    Pen(plate).shape(band, WHITE, shade=0, weight=0.55)


def _write_passages(plate: Plate, face: Face, ink: Colour) -> None:
    """In the middle of their room. The answers are centred as one block."""
    room = _room(face.emblem)
    blocks = set_in(face.passages, face.size, room.width, evenly=True)
    listed = [block for block in blocks if not block.passage.centred]
    widest = max((each.style.width(line) for each in listed for line in each.lines), default=0)
    left = room.middle - (widest - INDENT * face.size) / 2
    y = room.y + (room.height - sum(block.depth for block in blocks)) * 0.45
    for block in blocks:
        if block.passage.ruled:
            _draw_rule(plate, y + block.gap / 2, face.size, coloured=ink != INK)
        y += block.gap
        if block.passage.number:
            _draw_number(plate, left - INDENT * face.size, y, block)
        style = block.style if block.style.colour == INK else block.style._replace(colour=ink)
        for line in block.lines:
            x, align = (room.middle, 0.5) if block.passage.centred else (left, 0)
            write(plate, x, y + 0.84 * style.size, line, style, align)
            y += style.size * LEADING


def _draw_rule(plate: Plate, y: float, size: float, coloured: bool) -> None:
    box = Box(-145, -10, 290, 20)
    with plate.at(CARD.middle, y), plate.worked(Pen if coloured else Burin, size / 34):
        plate.stamp_within("flourish", partial(draw_flourish, plate, box), box)


def _draw_number(plate: Plate, x: float, y: float, block: Block) -> None:
    size = block.style.size
    with plate.at(x + 0.6 * size, y + 0.56 * size, size), plate.saved():
        plate.setFillColorRGB(*WHITE)
        plate.setStrokeColorRGB(*INK)
        plate.setLineWidth(0.045)
        plate.circle(0, 0, 0.56, fill=1)
        write(plate, 0, 0.26, str(block.passage.number), Style(0.82, bold=True))

"""Pages of cards that lie edge to edge, so that one cut parts two of them."""

from collections import defaultdict

from hostsim.drawing.box import Box
from hostsim.drawing.pages import Paper
from hostsim.drawing.palette import INK, SLATE
from hostsim.drawing.plate import Plate
from hostsim.sheet.cards._face import CARD, UNIT, Face, draw_face
from hostsim.sheet.cards._texts import on_the_card
from hostsim.sheet.plan import Deck, Plan
from hostsim.sheet.tiling import MARGIN

_SMALLEST_TYPE = 8  # on a card of the usual size
_ENLARGED = 1.4
_MARK = 5  # mm

_Card = tuple[Deck, int, Face]


def draw_cards(plate: Plate, plan: Plan, paper: Paper) -> None:
    """A deck with a very long text is enlarged as a whole, so that it can still be shuffled."""
    by_scale: dict[float, list[_Card]] = defaultdict(list)
    for deck in plan.decks.values():
        faces = [Face.of(on_the_card(plan, deck, card)) for card in deck.cards]
        scale = UNIT * (_ENLARGED if min(face.size for face in faces) < _SMALLEST_TYPE else 1)
        by_scale[scale] += [(deck, number, face) for number, face in enumerate(faces, 1)]
    for scale, cards in by_scale.items():
        width, height = CARD.width * scale, CARD.height * scale
        page = Box(0, 0, *paper)
        usable = page.inset(MARGIN + 1, MARGIN + 1)
        columns, rows = int(usable.width / width), int(usable.height / height)
        block = page.inset((page.width - columns * width) / 2, (page.height - rows * height) / 2)
        for first in range(0, len(cards), columns * rows):
            plate.begin_page(*paper)
            places = []
            for place, card in enumerate(cards[first : first + columns * rows]):
                row, column = divmod(place, columns)
                places.append(Box(block.x + column * width, block.y + row * height, width, height))
                with plate.at(places[-1].x, places[-1].y, scale):
                    draw_face(plate, plan, *card)
            _draw_marks(plate, places, page.inset(MARGIN, MARGIN))
            plate.showPage()


def _draw_marks(plate: Plate, cards: list[Box], reach: Box) -> None:
    """A dotted line for scissors, and marks in the margin for a ruler and a knife."""
    xs = sorted({round(x, 3) for card in cards for x in (card.x, card.right)})
    ys = sorted({round(y, 3) for card in cards for y in (card.y, card.bottom)})
    top, bottom = max(ys[0] - _MARK, reach.y), min(ys[-1] + _MARK, reach.bottom)
    left, right = max(xs[0] - _MARK, reach.x), min(xs[-1] + _MARK, reach.right)
    marks = [mark for x in xs for mark in ((x, top, x, ys[0]), (x, ys[-1], x, bottom))]
    marks += [mark for y in ys for mark in ((left, y, xs[0], y), (xs[-1], y, right, y))]
    plate.setStrokeColorRGB(*INK)
    plate.setLineWidth(0.2)
    plate.lines(marks)
    plate.setStrokeColorRGB(*SLATE)
    plate.setLineWidth(0.12)
    plate.setDash([0.5, 1])
    plate.lines([*((x, ys[0], x, ys[-1]) for x in xs), *((xs[0], y, xs[-1], y) for y in ys)])

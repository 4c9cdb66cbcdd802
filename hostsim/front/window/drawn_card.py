"""A card that a turn has drawn: its deck, its text, its answers and, in the end, its verdict."""

import pygame
from pygame import Rect, Surface

from hostsim.front.window import paint
from hostsim.front.window._sans import Sans
from hostsim.front.window.card import CRIMSON, SLATE, Printed, draw_blank_card, draw_foot
from hostsim.front.window.paint import BRASS, DARK_BRASS, INK, IVORY
from hostsim.front.window.prose import paragraph
from hostsim.sim.simulation import Colour
from hostsim.view.card import ASKED, GIVEN, PASSED_OVER, RIGHT, WRONG, Card

_GREEN = (31, 92, 58)
_TYPE = 46  # in units, unless a long card needs less
_SMALLEST_TYPE = 6
_POINTED_AT = "pointed at"
# An answer's ground, its ink and its medallion.
_LOOKS: dict[str, tuple[Colour, Colour, Colour]] = {
    "": ((232, 217, 182), INK, CRIMSON),
    _POINTED_AT: ((255, 252, 240), INK, CRIMSON),
    PASSED_OVER: ((238, 227, 199), (104, 88, 68), (150, 130, 98)),
    GIVEN: (SLATE, IVORY, DARK_BRASS),
    RIGHT: (_GREEN, IVORY, (18, 60, 36)),
    WRONG: ((240, 212, 194), CRIMSON, CRIMSON),
}
_STROKES = {
    RIGHT: [[(0.27, 0.52), (0.44, 0.69), (0.74, 0.33)]],
    WRONG: [[(0.32, 0.32), (0.68, 0.68)], [(0.68, 0.32), (0.32, 0.68)]],
}

_Part = tuple[Surface, int | None]  # with its number, if it is an answer


def print_drawn_card(
    card: Card, place: Rect, unit: float, sans: Sans, pointed_at: int | None
) -> Printed:
    image = Surface(place.size)
    room = draw_blank_card(image, image.get_rect(), unit).inflate(-56 * unit, -30 * unit)
    printed = Printed(image)
    if card.foot:
        foot = draw_foot(image, room, card, unit, sans)
        printed.foot = foot.move(place.topleft) if card.awaits_throw else None
    room.height -= round(80 * unit)
    size = round(_TYPE * unit)
    while True:
        parts, gap = _parts(card, size, room.width, sans, pointed_at), max(2, size // 4)
        height = sum(part.height + gap for part, _ in parts) - gap
        if height <= room.height or size <= _SMALLEST_TYPE:
            break
        size -= max(1, size // 12)
    y = room.y + (room.height - height) // 2
    for part, number in parts:
        rect = image.blit(part, part.get_rect(midtop=(room.centerx, y)))
        if number is not None and card.drawn == ASKED:
            printed.choices.append(rect.move(place.topleft))
        y += part.height + gap
    return printed


def _parts(card: Card, size: int, width: int, sans: Sans, pointed_at: int | None) -> list[_Part]:
    def centred(text: str, face: paint.Face, scale: float, colour: Colour) -> _Part:
        return paragraph(text, face, size * scale, colour, width, centred=True), None

    is_over = bool(card.marks or card.aside)
    parts = [
        centred(card.headline, "serif", 1.6, _GREEN if card.drawn == RIGHT else CRIMSON),
        centred(card.byline, sans.plain, 0.75, SLATE),
        (_flourish(width * 3 // 5, max(4, size // 3)), None),
        centred(card.sentences[0], sans.plain, 0.9 if is_over else 1.1, INK),
    ]
    for number, text, mark in card.answers():
        look = mark or (_POINTED_AT if number == pointed_at and card.drawn == ASKED else "")
        label = str(number + 1) if card.numbered else ""
        parts.append((_answer(text, label, look, size, width, sans), number))
    if card.aside:
        parts.append(centred(card.aside, "italic", 1.05, SLATE))
    return parts


def _flourish(width: int, height: int) -> Surface:
    canvas = paint.fine_canvas((width, height))
    canvas.fill((*BRASS, 0))
    upper = [(0, 0.5), (0.47, 0.38), (0.5, 0), (0.53, 0.38), (1, 0.5)]
    outline = upper + [(x, 1 - y) for x, y in reversed(upper)]
    pygame.draw.polygon(canvas, BRASS, [(x * canvas.width, y * canvas.height) for x, y in outline])
    return paint.shrunk(canvas)


def _answer(text: str, label: str, mark: str, size: int, width: int, sans: Sans) -> Surface:
    ground, ink, disc = _LOOKS[mark]
    side, margin = round(size * 1.15), max(2, size // 4)
    words = paragraph(text, sans.plain, size * 0.92, ink, width - side - 5 * margin)
    plate = Surface((width, max(side, words.height) + 2 * margin), pygame.SRCALPHA)
    rect, rim = plate.get_rect(), CRIMSON if mark in (_POINTED_AT, WRONG) else DARK_BRASS
    pygame.draw.rect(plate, ground, rect, 0, size // 4)
    pygame.draw.rect(plate, BRASS if mark == PASSED_OVER else rim, rect, 1, size // 4)
    medallion = _medallion(label, mark, side, disc, sans)
    plate.blit(medallion, medallion.get_rect(midleft=(margin * 3 // 2, rect.centery)))
    plate.blit(words, words.get_rect(midleft=(side + 3 * margin, rect.centery)))
    return plate


def _medallion(label: str, mark: str, side: int, colour: Colour, sans: Sans) -> Surface:
    """Square, like a die's button, so that it is not taken for a seat's roundel."""
    canvas = paint.fine_canvas((side, side))
    canvas.fill((*colour, 0))
    fine = canvas.width
    inset = 0 if label or mark in _STROKES else -fine * 2 // 3
    pygame.draw.rect(canvas, colour, canvas.get_rect().inflate(inset, inset), 0, fine // 5)
    for stroke in _STROKES.get(mark, ()):
        pygame.draw.lines(
            canvas, IVORY, False, [(x * fine, y * fine) for x, y in stroke], fine // 7
        )
    medallion = paint.shrunk(canvas)
    if label and mark not in _STROKES:
        paint.put(medallion, paint.text(label, sans.bold, side * 0.72, IVORY), (side / 2, side / 2))
    return medallion

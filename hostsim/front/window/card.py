"""The turn, a menu or a notice, printed large on a card."""

from dataclasses import dataclass, field
from math import ceil

import pygame
from pygame import Rect, Surface

from hostsim.front.window import paint
from hostsim.front.window._sans import Sans
from hostsim.front.window.buttons import button_face
from hostsim.front.window.paint import BRASS, DARK_BRASS, INK, IVORY
from hostsim.front.window.prose import narrowed, paragraph
from hostsim.sim.simulation import Colour
from hostsim.view.card import Card

PAPER = (243, 233, 208)
CRIMSON = (134, 30, 26)
SLATE = (44, 62, 78)
_POINTER = "▶"
_MOST_IN_A_COLUMN = 6
_TYPE = 48  # in units, unless a long turn needs less
_SMALLEST_TYPE = 7


@dataclass
class Printed:
    """A card's picture, and what can be clicked on it, in the window's coordinates."""

    image: Surface
    choices: list[Rect] = field(default_factory=list)
    foot: Rect | None = None  # if it asks for THROW

    def choice_at(self, point: tuple[int, int]) -> int | None:
        return next((n for n, rect in enumerate(self.choices) if rect.collidepoint(point)), None)


def print_card(card: Card, place: Rect, unit: float, sans: Sans, pointed_at: int | None) -> Printed:
    image = Surface(place.size)
    room = draw_blank_card(image, image.get_rect(), unit).inflate(-48 * unit, -22 * unit)
    printed = Printed(image)
    if card.foot:
        foot = draw_foot(image, room, card, unit, sans)
        printed.foot = foot.move(place.topleft) if card.awaits_throw else None
        room.height -= foot.height + round(6 * unit)
    if card.headline:
        headline = _line(card.headline, "serif", 60 * unit, CRIMSON, room.width)
        alone = not (card.sentences or card.choices or card.columns or card.dice)
        where = {"center": room.center} if alone else {"midtop": room.midtop}
        image.blit(headline, headline.get_rect(**where))
        room = Rect(room.x, room.y + headline.height, room.width, room.height - headline.height)
    size = round(_TYPE * unit)
    rows = len(card.columns) + ceil(len(card.choices) / _columns(card))
    while True:
        prose = _prose(card, size, room.width, sans)
        step = round(size * (1.55 if card.choices else 1.35))
        height = sum(part.height + size // 6 for part in prose) + rows * step
        if height <= room.height or size <= _SMALLEST_TYPE:
            break
        size -= max(1, size // 16)
    y = room.y + (room.height - height) // 2
    for part in prose:
        image.blit(part, part.get_rect(midtop=(room.centerx, y)))
        y += part.height + size // 6
    rest = Rect(room.x, y, room.width, step)
    _table(image, rest, card, size, sans)
    choices = _choices(image, rest, card, size, sans, pointed_at)
    printed.choices = [rect.move(place.topleft) for rect in choices]
    _dice(image, room, card.dice, round(min(150 * unit, room.height * 0.8)))
    return printed


def draw_blank_card(surface: Surface, card: Rect, unit: float) -> Rect:
    """Return the place of its outer rule."""
    surface.fill(PAPER, card)
    rule = card.inflate(-14 * unit, -14 * unit)
    pygame.draw.rect(surface, CRIMSON, rule, max(1, round(2 * unit)))
    pygame.draw.rect(surface, BRASS, rule.inflate(-8 * unit - 2, -8 * unit - 2), 1)
    return rule


def _line(text: str, face: paint.Face, size: float, colour: Colour, width: int) -> Surface:
    return narrowed(paragraph(text, face, size, colour, 1 << 14), width)


def _prose(card: Card, size: int, width: int, sans: Sans) -> list[Surface]:
    parts = [paragraph(text, sans.plain, size, INK, width, centred=True) for text in card.sentences]
    if card.aside:
        parts.append(paragraph(card.aside, "italic", size, SLATE, width, centred=True))
    return parts


def draw_foot(image: Surface, room: Rect, card: Card, unit: float, sans: Sans) -> Rect:
    urgent = card.foot.startswith(_POINTER)
    band = Rect(room.x, 0, room.width, (58 if urgent else 44) * unit)
    band.bottom = room.bottom - round(4 * unit)
    text, width = card.foot.removeprefix(_POINTER), round(band.width * 0.94)
    if urgent:
        pygame.draw.rect(image, SLATE, band, 0, round(10 * unit))
        line = _line(text, sans.bold, 36 * unit, IVORY, width)
    else:
        pygame.draw.line(image, BRASS, band.topleft, band.topright)
        line = _line(text, sans.plain, 28 * unit, SLATE, width)
    image.blit(line, line.get_rect(center=band.center))
    return band


def _columns(card: Card) -> int:
    return max(1, ceil(len(card.choices) / _MOST_IN_A_COLUMN))


def _choices(
    image: Surface, first: Rect, card: Card, size: int, sans: Sans, pointed_at: int | None
) -> list[Rect]:
    columns, gap = _columns(card), max(2, size // 6)
    rows, width = ceil(len(card.choices) / columns), (first.width + gap) // columns
    rects = []
    for n, (label, value) in enumerate(card.choices):
        x, y = first.x + n // rows * width, first.y + n % rows * first.height
        rect = Rect(x, y, width - gap, first.height - gap)
        marked = n == card.marked
        fill = SLATE if marked else (255, 252, 240) if n == pointed_at else (232, 217, 182)
        ink = IVORY if marked else INK
        pygame.draw.rect(image, fill, rect, 0, size // 4)
        pygame.draw.rect(image, CRIMSON if n == pointed_at else DARK_BRASS, rect, 1, size // 4)
        inside = rect.inflate(-size, 0)
        if card.numbered:
            number = paint.text(str(n + 1), sans.bold, size, BRASS if marked else CRIMSON)
            image.blit(number, number.get_rect(midleft=inside.midleft))
            inside = Rect(inside.x + size * 1.1, inside.y, inside.width - size * 1.1, inside.height)
        worth = _line(value, sans.plain, size * 0.85, ink, inside.width // 2)
        image.blit(worth, worth.get_rect(midright=inside.midright))
        name = _line(label, sans.plain, size, ink, inside.width - worth.width - gap)
        image.blit(name, name.get_rect(midleft=inside.midleft))
        rects.append(rect.inflate(gap, gap))
    return rects


def _table(image: Surface, first: Rect, card: Card, size: int, sans: Sans) -> None:
    for n, (name, *cells) in enumerate(card.columns):
        row = first.move(0, n * first.height)
        pygame.draw.line(image, BRASS, row.bottomleft, row.bottomright)
        cell_width = row.width // 4
        line = _line(name, sans.plain, size, INK, row.width - cell_width * sum(map(bool, cells)))
        image.blit(line, line.get_rect(midleft=row.midleft))
        for place, cell in enumerate(reversed(cells)):
            line = _line(cell, sans.plain, size * (1 if name else 0.75), INK, cell_width)
            image.blit(line, line.get_rect(midright=(row.right - place * cell_width, row.centery)))


def _dice(image: Surface, room: Rect, faces: tuple[int, ...], side: int) -> None:
    for n, face in enumerate(faces):
        place = Rect(0, 0, side, side)
        place.center = round(room.centerx + (n - (len(faces) - 1) / 2) * side * 1.25), room.centery
        if 1 <= face <= 6:
            image.blit(button_face(str(face), side, False, True), place)
        else:
            pygame.draw.rect(image, INK, place, max(1, side // 30), side // 6)
            paint.put(image, paint.text(str(face), "bold", side * 0.6, INK), place.center)

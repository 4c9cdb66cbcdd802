"""The seats: their ring markers on the sheet, and their plaques on the rail below it."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import pygame
from pygame import Rect, Surface

from hostsim.files.words.phrasebook import Phrasebook
from hostsim.front._wording import english, out_of_the_game
from hostsim.front.window import paint
from hostsim.front.window._sans import Sans, sans_for
from hostsim.front.window.paint import BRASS, DARK_BRASS, EBONY, FADED, IVORY
from hostsim.view.desktop.light import ink_on, seat_colour


@lru_cache(maxsize=64)
def roundel(seat: int, side: int) -> Surface:
    canvas = paint.fine_canvas((side, side))
    radius, colour = canvas.width / 2, seat_colour(seat)
    for paint_colour, part in ((EBONY, 1), (IVORY, 0.93), (colour, 0.82)):
        pygame.draw.circle(canvas, paint_colour, (radius, radius), radius * part)
    number = paint.text(str(seat + 1), "bold", radius * 1.25, ink_on(colour), radius * 1.25)
    paint.put(canvas, number, (radius, radius))
    return paint.shrunk(canvas)


@lru_cache(maxsize=64)
def marker(seats: tuple[int, ...], pitch: int, least_tab: int = 8, turn: float = 0) -> Surface:
    """The ring for one square. Seats that share the square share the ring.

    A traced print's squares may be narrow, so each seat's number keeps to `least_tab` if it can.
    It follows the square's `turn`, which keeps it off the square's own number.
    """
    tab_side = max(8, round(min(max(0.32 * pitch, least_tab), 2.9 * pitch / len(seats))))
    side = max(round(pitch * 1.3), pitch + tab_side)
    canvas = paint.fine_canvas((side, side))
    middle, radius = canvas.width / 2, pitch * paint.FINE * 0.49
    band, sweep = radius * 0.075, math.tau / len(seats)

    def at(angle: float, reach: float) -> tuple[float, float]:
        return middle + reach * math.sin(angle), middle - reach * math.cos(angle)

    pygame.draw.circle(canvas, IVORY, (middle, middle), radius + band * 0.4, round(band * 1.8))
    angles = [math.radians(45 + turn) + sweep * n for n in range(len(seats))]
    for seat, angle in zip(seats, angles, strict=True):
        arc = [angle + sweep * (step / 60 - 0.5) for step in range(61)]
        outline = [at(a, radius) for a in arc] + [at(a, radius - band) for a in reversed(arc)]
        pygame.draw.polygon(canvas, seat_colour(seat), outline)
    ring = paint.shrunk(canvas)
    for seat, angle in zip(seats, angles, strict=True):
        x, y = at(angle, radius * 0.97)
        tab = roundel(seat, tab_side)
        paint.put(ring, tab, (x / paint.FINE, y / paint.FINE))
    return ring


def draw_rail(
    surface: Surface,
    rail: Rect,
    game: Mapping[str, Any],
    counters: bool,
    start: int = 0,
    names: Sequence[str] = (),
    words: Phrasebook | None = None,
) -> list[Rect]:
    """A plaque for each seat, and one for the pool if the game is played for `counters`.

    Return where the seats' are.
    """
    words = words or english()
    sans = sans_for(words)
    seats = len(game["squares"])
    count, gap = seats + counters, rail.height // 8
    step = min((rail.width + gap) / count, rail.height * 4.4)
    left = rail.centerx - (step * count - gap) / 2
    plaques = [Rect(left + step * n, rail.y, step - gap, rail.height) for n in range(count)]
    for seat, plaque in enumerate(plaques[:seats]):
        name = names[seat] if seat < len(names) else ""
        place, brief = _standing(words, game, seat, start)
        purse = [_counters(words, game["counters"][seat])] * counters
        lines = [place, *purse]
        if name:
            places = [place, brief, *re.findall(r"\d+", place)]
            details = [" · ".join([each, *purse]) for each in places] + [place, brief]
            lines = [name, _legible(details, plaque, sans)]
        _plaque(surface, plaque, seat + 1 in (game["winner"], game["next"]))
        _inscribe(surface, plaque, seat, lines, brief, name, sans)
    if counters:
        pool = plaques[-1]
        _plaque(surface, pool, False)
        roomy = pool.width > 2.2 * pool.height
        amount = str(game["pool"])
        amount = words.say_or(amount, "window.counters", n=game["pool"]) if roomy else amount
        _lines(surface, pool, [words.display.text("pool"), amount], sans)
    return plaques[:seats]


def _standing(words: Phrasebook, game: Mapping[str, Any], seat: int, start: int) -> tuple[str, str]:
    """Where a seat is, in full and in brief."""
    square, display = game["squares"][seat], words.display
    if game["winner"] == seat + 1:
        winner = words.say_or(display.say("wins", who="").strip(), "window.winner")
        return winner, winner
    if seat + 1 in game.get("out", ()):
        out = out_of_the_game(words)
        return out, out
    place = display.say("square", n=square)
    brief = words.say_or(str(square), "window.on_square", n=square)
    if square == start:
        return words.say_or(place, "window.start"), words.say_or(brief, "window.start")
    return place, brief


def _counters(words: Phrasebook, count: int) -> str:
    if count < 0:
        return words.display.say("owes", n=-count)
    return words.say_or(words.display.say("has", n=count), "window.counters", n=count)


def _legible(details: Sequence[str], plaque: Rect, sans: Sans) -> str:
    """The first that fits beside the roundel with little shrinking, or else the last."""
    size, room = max(9, plaque.height * 0.23), plaque.width - plaque.height
    fitting = (text for text in details if paint.width_of(text, sans.plain, size) <= room)
    return next(fitting, details[-1])


def _plaque(surface: Surface, rect: Rect, marked: bool) -> None:
    corner, rim = rect.height // 7, max(2, rect.height // 24) if marked else 1
    pygame.draw.rect(surface, (58, 38, 20) if marked else paint.WELL, rect, 0, corner)
    pygame.draw.rect(surface, BRASS if marked else DARK_BRASS, rect, rim, corner)


def _inscribe(
    surface: Surface, rect: Rect, seat: int, lines: list[str], brief: str, name: str, sans: Sans
) -> None:
    height = rect.height
    if rect.width > 2.2 * height:
        paint.put(surface, roundel(seat, height * 2 // 3), (rect.x + height / 2, rect.centery))
        _lines(
            surface,
            Rect(rect.x + height * 0.8, rect.y, rect.width - height * 0.8, height),
            lines,
            sans,
        )
        return
    # With many seats there is room only for the square. The table's menu has the counters.
    side = min(height * 2 // 5, rect.width - 2)
    paint.put(surface, roundel(seat, max(side, 4)), (rect.centerx, rect.y + height * 0.24))
    for line, colour, depth in ((name, IVORY, 0.57), (brief, FADED, 0.83)):
        image = paint.text(line, sans.plain, max(9, height * 0.26), colour, rect.width - 4)
        surface.blit(image, image.get_rect(center=(rect.centerx, rect.y + height * depth)))


def _lines(surface: Surface, rect: Rect, lines: list[str], sans: Sans) -> None:
    for n, line in enumerate(lines):
        size = max(12, rect.height * (0.28 if n else 0.36))
        face, colour = (sans.plain, FADED) if n else (sans.bold, IVORY)
        image = paint.text(line, face, size, colour, rect.w - max(8, rect.height // 5))
        y = rect.centery + (n - (len(lines) - 1) / 2) * rect.height * 0.42
        surface.blit(image, image.get_rect(center=(rect.centerx, y)))

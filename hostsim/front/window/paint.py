"""The window's materials: type, brass, mahogany and baize."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from pygame import Rect, Surface

from hostsim.drawing.fonts import ATKINSON, GARAMOND, SOURCE_SANS, font_file
from hostsim.drawing.glyphs import characters_in
from hostsim.sim.simulation import Colour

Face = Literal["serif", "italic", "plain", "bold", "european", "european-bold"]
Field = NDArray[np.float32]

BRASS = (205, 168, 96)
DARK_BRASS = (122, 92, 44)
IVORY = (246, 238, 216)
FADED = (206, 188, 156)
EBONY = (22, 15, 12)
WELL = (34, 19, 13)  # the floor of a recess in the case
INK = (46, 33, 24)

FINE = 3  # shapes are drawn this many times too large and then shrunk, to smooth their edges

_FILES: dict[Face, Path] = {
    "serif": font_file(GARAMOND),
    "italic": font_file(GARAMOND, italic=True),
    "plain": font_file(ATKINSON),
    "bold": font_file(ATKINSON, weight=700),
    "european": font_file(SOURCE_SANS),
    "european-bold": font_file(SOURCE_SANS),
}
# Source Sans has the Greek, the Cyrillic and the rarer Latin letters that Atkinson lacks.
_FALLBACKS: dict[Face, Face] = {"plain": "european", "bold": "european-bold"}
_WEIGHTS = {"european": 430, "european-bold": 680}  # as dark as Atkinson's two
_ENLARGED = 1.04  # to the height of Atkinson's small letters
_ASCENT, _DESCENT = 0.95, 0.29  # Atkinson's, so that the two share a baseline


@lru_cache(maxsize=128)
def _font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_FILES[face], size)


@lru_cache(maxsize=128)
def _weighted_font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """pygame reads a variable font only at its default weight, which here is a hairline."""
    font = ImageFont.truetype(_FILES[face], size * _ENLARGED)
    font.set_variation_by_axes([_WEIGHTS[face]])
    return font


def has_letters(face: Face, letters: Iterable[str]) -> bool:
    return characters_in(_FILES[face]).issuperset(letters)


def can_draw(character: str) -> bool:
    faces: tuple[Face, ...] = "serif", "european"
    return character.isprintable() and all(has_letters(face, character) for face in faces)


def width_of(words: str, face: Face, size: float) -> float:
    words, face = _settable(words, face)
    points = max(1, round(size))
    if face in _WEIGHTS:
        return _weighted_font(face, points).getlength(words)
    return _font(face, points).size(words)[0]


def text(words: str, face: Face, size: float, colour: Colour, width: float = 1e9) -> Surface:
    """A line of type, made smaller if need be to fit `width`."""
    words, face = _settable(words, face)
    points = max(1, round(size))
    while points > 1 and width_of(words, face, points) > width:
        points -= 1
    if face in _WEIGHTS:
        return _weighted_text(words, face, points, colour)
    if face in ("serif", "italic"):  # at a small size, hinting runs Garamond's letters together
        return shrunk(_font(face, points * FINE).render(words, True, colour))
    return _font(face, points).render(words, True, colour)


def _settable(words: str, face: Face) -> tuple[str, Face]:
    """Plain spaces, and a face with every letter: a name may be typed in any alphabet."""
    if words.isascii():
        return words, face
    words = re.sub(r"\s", " ", words)
    faces: tuple[Face, ...] = (face, _FALLBACKS[face], "serif") if face in _FALLBACKS else ()
    return words, next(
        (each for each in faces if has_letters(each, words)), _FALLBACKS.get(face, face)
    )


def _weighted_text(words: str, face: Face, points: int, colour: Colour) -> Surface:
    font, baseline = _weighted_font(face, points), ceil(points * _ASCENT)
    left, _, right, _ = font.getbbox(words, anchor="ls")
    overhang = max(0, -left)  # the dots of a Ukrainian ї are wider than the letter
    size = ceil(overhang + right), baseline + ceil(points * _DESCENT)
    image = Image.new("RGBA", size, (*colour, 0))
    ImageDraw.Draw(image).text((overhang, baseline), words, colour, font, anchor="ls")
    line = Surface(size, pygame.SRCALPHA)
    if words:
        line.blit(pygame.image.frombytes(image.tobytes(), size, "RGBA"))
    return line


def put(surface: Surface, image: Surface, centre: tuple[float, float]) -> None:
    """Centre the ink of `image`, and not its margins, on a point."""
    ink = image.get_bounding_rect()
    x, y = centre[0] - ink.x - ink.width / 2, centre[1] - ink.y - ink.height / 2
    surface.blit(image, (round(x), round(y)))


def fine_canvas(size: tuple[int, int]) -> Surface:
    return Surface((size[0] * FINE, size[1] * FINE), pygame.SRCALPHA)


def shrunk(canvas: Surface) -> Surface:
    return pygame.transform.smoothscale(canvas, (canvas.width // FINE, canvas.height // FINE))


def distances(side: int, power: float = 2) -> Field:
    """Each pixel's distance from the middle of a square, 1 at its sides. A higher power makes
    the contours squarer."""
    return box_distances((side, side), power)


def box_distances(size: tuple[int, int], power: float = 2) -> Field:
    """`distances`, stretched over a box of any shape."""
    across, down = (
        np.abs((np.arange(side, dtype=np.float32) + 0.5) * 2 / side - 1) ** power for side in size
    )
    return np.asarray((across[:, None] + down[None, :]) ** (1 / power), dtype=np.float32)


def veil(opacity: Field, colour: Colour = (255, 255, 255)) -> Surface:
    """One colour, with an opacity from 0 to 1 at each [x, y]."""
    surface = Surface(opacity.shape[:2], pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(opacity, 0, 1) * 255
    return surface


def shadow(surface: Surface, rect: Rect, reach: int) -> None:
    small = Surface((rect.width * 4 // reach + 16, rect.height * 4 // reach + 16), pygame.SRCALPHA)
    small.fill((0, 0, 0, 210), small.get_rect().inflate(-16, -16))
    area = rect.inflate(4 * reach, 4 * reach).move(0, reach // 3)
    surface.blit(pygame.transform.smoothscale(pygame.transform.box_blur(small, 3), area.size), area)


def _noise(size: tuple[int, int], cells: tuple[int, int], seed: int) -> Field:
    coarse = np.random.default_rng(seed).standard_normal(cells, dtype=np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size[::-1], Image.Resampling.BICUBIC))


def _shaded(colour: Colour, shade: Field) -> Surface:
    pixels = np.clip(shade[:, :, None] * np.array(colour, dtype=np.float32), 0, 255)
    return pygame.surfarray.make_surface(pixels.astype(np.uint8))


@lru_cache(maxsize=1)
def mahogany() -> Surface:
    size = 1200, 800
    figure = np.sin(_noise(size, (3, 9), 1) * 7 + np.linspace(0, 150, size[1]))
    grain = 0.06 * _noise(size, (7, 420), 2)
    shade = 1 + 0.05 * figure + grain + 0.06 * _noise(size, (3, 7), 4)
    # Few shades keep a snapshot small.
    return _shaded((78, 38, 24), (np.round(shade * 14) / 14).astype(np.float32))


@lru_cache(maxsize=1)
def baize() -> Surface:
    return _shaded((24, 54, 44), 1.2 - 0.4 * distances(256) ** 2)

"""The window's materials: type, brass, mahogany and baize."""

from functools import lru_cache
from typing import Literal

import fontpkg  # type: ignore[import-untyped,unused-ignore]
import numpy as np
import pygame
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image
from pygame import Rect, Surface

from hostsim._simulation import Colour

Face = Literal["serif", "italic", "plain", "bold"]
Field = NDArray[np.float32]

BRASS = (205, 168, 96)
DARK_BRASS = (122, 92, 44)
IVORY = (246, 238, 216)
FADED = (206, 188, 156)
EBONY = (22, 15, 12)
INK = (46, 33, 24)

FINE = 3  # shapes are drawn this many times too large and then shrunk, to smooth their edges


def _font_file(face: Face) -> str:
    if face in ("serif", "italic"):
        path = fontpkg.path("EB Garamond", style="italic" if face == "italic" else "normal")
    else:
        path = fontpkg.path("Atkinson Hyperlegible", weight=700 if face == "bold" else 400)
    return str(path)


@lru_cache(maxsize=128)
def _font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_font_file(face), size)


@lru_cache(maxsize=4)
def _letters(face: Face) -> frozenset[str]:
    with TTFont(_font_file(face), lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


def can_draw(character: str) -> bool:
    return character.isprintable() and character in _letters("serif")


def text(words: str, face: Face, size: float, colour: Colour, width: float = 1e9) -> Surface:
    """A line of type, made smaller if need be to fit `width`."""
    if face in ("plain", "bold") and not words.isascii() and not _letters(face) >= set(words):
        face = "serif"  # which also has Greek and Cyrillic
    points = max(1, round(size))
    while points > 1 and _font(face, points).size(words)[0] > width:
        points -= 1
    if face in ("serif", "italic"):  # at a small size, hinting runs Garamond's letters together
        return shrunk(_font(face, points * FINE).render(words, True, colour))
    return _font(face, points).render(words, True, colour)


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

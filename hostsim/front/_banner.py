"""A line across the top of the window, for what has gone wrong outside the game."""

from pygame import Rect, Surface

from hostsim.front import paint


def draw_banner(surface: Surface, words: str) -> None:
    band = Rect(0, 0, surface.width, max(20, surface.height // 34))
    surface.fill(paint.BRASS, band)
    line = paint.text(words, "bold", band.height * 0.72, paint.EBONY, band.width * 0.96)
    paint.put(surface, line, band.center)

"""The sheet with LEDs shining through it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from pygame import Rect, Surface

from hostsim.files.board.oval import OvalLayout
from hostsim.files.board.traced import TracedLayout
from hostsim.files.layout import Area, SheetLayout
from hostsim.files.table.model import MAX_LEDS
from hostsim.front.window import paint
from hostsim.front.window.arrangement import Arrangement
from hostsim.sim.simulation import Colour
from hostsim.view.desktop.light import blend, hue, strength

# A monitor has nothing brighter than white, so unlit paper is shown as in a lamplit room.
_ROOM_LIGHT = (219, 213, 203)
_WHITE = (255, 255, 255)
_SPILL = 1.9  # squares across
_LINES = 1.7  # how much a lit print's lines are darkened, against what lies about them
_DARKEST_LINE = 60
_BARE_PAPER = 235  # the level above which an engraving has no ink
_DEEPENED = 1.7
_RIM = 0.12  # of the way from a compartment's wall to its middle: where its light is full

_Pixel = tuple[int, int]
_Veils = Callable[[tuple[_Pixel, ...], tuple[int, int]], tuple[Surface, Surface]]


class _Lamp(NamedTuple):
    centre: _Pixel
    outline: Sequence[_Pixel]
    led: Colour


class Glow:
    def __init__(self, paper: Surface, places: Arrangement) -> None:
        self._paper, self._places = paper, places
        # Light from behind washes out the thin tints, which keeps each hue true, but not the ink.
        self._backlit = paper.copy()
        lift = paper.copy()
        lift.fill((50, 62, 96), special_flags=pygame.BLEND_RGB_MULT)
        self._backlit.blit(lift, special_flags=pygame.BLEND_RGB_ADD)
        self.unlit = paper.copy()
        self.unlit.fill(_ROOM_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
        self._spill = paint.veil(
            1.5 * np.clip(1 - paint.distances(round(places.pitch * _SPILL), 2.6), 0, 1) ** 1.5
        )

    def light(self, surface: Surface, layout: SheetLayout, lit: Mapping[Area, Colour]) -> None:
        """Light some areas of a surface that already shows the unlit sheet."""
        pixel = partial(self._places.pixel, layout)
        lamps = [
            _Lamp(pixel(area.centre), [pixel(corner) for corner in area.outline], led)
            for area, led in lit.items()
        ]
        if isinstance(layout, OvalLayout):
            self._draw(surface, lamps, self._inked, _compartment_veils)
        elif isinstance(layout, TracedLayout):
            self._draw(surface, lamps, self._bleached, _veils)
        else:
            self._draw(surface, lamps, self._backlit, _veils)

    @cached_property
    def _bleached(self) -> Surface:
        """A print with its colours and shadows gone, and only its lines left.

        A print's squares may be deep blue or black, and a seat's light must be its own on them all.
        """
        grey = pygame.transform.grayscale(self._paper)
        ground = pygame.transform.box_blur(grey, max(1, round(self._places.pitch / 5)))
        levels, about = (pygame.surfarray.array_red(each).astype(float) for each in (grey, ground))
        lines = np.clip(255 - _LINES * (about - levels), _DARKEST_LINE, 255).astype(np.uint8)
        return pygame.surfarray.make_surface(np.dstack([lines] * 3))

    @cached_property
    def _inked(self) -> Surface:
        """An engraving with its washes faded and its fine lines deepened, to stand in the glare."""
        levels = pygame.surfarray.array3d(self._paper).max(axis=2) / _BARE_PAPER
        lines = (255 * np.minimum(levels, 1) ** _DEEPENED).astype(np.uint8)
        return pygame.surfarray.make_surface(np.dstack([lines] * 3))

    def _draw(
        self, surface: Surface, lamps: Sequence[_Lamp], backlit: Surface, veils: _Veils
    ) -> None:
        sheet = self._places.sheet
        for centre, _, led in lamps:
            spill = self._spill.copy()
            opacity = round(255 * strength(led) ** 2)
            spill.fill((*hue(led), opacity), special_flags=pygame.BLEND_RGBA_MULT)
            surface.blit(spill, spill.get_rect(center=centre))
        for _, outline, led in lamps:
            xs, ys = zip(*outline, strict=True)
            rect = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            shape, core = veils(tuple((x - rect.x, y - rect.y) for x, y in outline), rect.size)
            light = Surface(rect.size)
            light.fill(blend(hue(led), _WHITE, 0.16))
            light.blit(core)
            under = rect.move(-sheet.x, -sheet.y)
            light.blit(backlit, area=under, special_flags=pygame.BLEND_RGB_MULT)
            patch = shape.copy()
            patch.blit(light, special_flags=pygame.BLEND_RGB_MULT)
            patch.set_alpha(round(255 * strength(led)))
            surface.blit(patch, rect)


@lru_cache(maxsize=MAX_LEDS)
def _veils(outline: tuple[_Pixel, ...], size: tuple[int, int]) -> tuple[Surface, Surface]:
    """The patch of light in an outline that fills `size`, and the white at its heart."""
    canvas = paint.fine_canvas(size)
    pygame.draw.polygon(canvas, _WHITE, [(x * paint.FINE, y * paint.FINE) for x, y in outline])
    fine = pygame.surfarray.array_alpha(canvas).reshape(size[0], paint.FINE, size[1], paint.FINE)
    within = fine.mean(axis=(1, 3), dtype=np.float32) / 255
    # The light reaches the baffles, and fades only in their corners.
    patch = np.clip((1.04 - paint.box_distances(size, 5)) * 6, 0, 1)
    core = 0.6 * np.clip(1 - paint.box_distances(size) * 1.05, 0, 1)
    return paint.veil(patch * within), paint.veil(core)


@lru_cache(maxsize=MAX_LEDS)
def _compartment_veils(
    outline: tuple[_Pixel, ...], size: tuple[int, int]
) -> tuple[Surface, Surface]:
    """As `_veils`, but shaped by the walls, so that a wedge at any angle is lit like the rest."""
    shape = shapely.Polygon(outline)
    xs, ys = np.indices(size) + 0.5
    inside = shapely.contains_xy(shape, xs, ys)
    depth = shapely.distance(shape.exterior, shapely.points(xs, ys)) * inside
    deepest = depth.max(initial=1)
    x, y = shape.centroid.coords[0]
    away = np.hypot(xs - x, ys - y) / (2 * deepest)
    core = 0.66 * np.clip(1 - away**2, 0, 1) ** 2
    return paint.veil(depth / (_RIM * deepest)), paint.veil(core)

"""The sheet with LEDs shining through it."""

from collections.abc import Mapping

import numpy as np
import pygame
from pygame import Surface

from hostsim._simulation import Colour
from hostsim.files.layout import Cell
from hostsim.front import paint
from hostsim.front.arrangement import Arrangement
from hostsim.front.light import blend, hue, strength

# A monitor has nothing brighter than white, so unlit paper is shown as in a lamplit room.
_ROOM_LIGHT = (219, 213, 203)
_WHITE = (255, 255, 255)
_SPILL = 1.9  # squares across


class Glow:
    def __init__(self, paper: Surface, places: Arrangement) -> None:
        self._places = places
        # Light from behind washes out the thin tints, which keeps each hue true, but not the ink.
        self._backlit = paper.copy()
        lift = paper.copy()
        lift.fill((50, 62, 96), special_flags=pygame.BLEND_RGB_MULT)
        self._backlit.blit(lift, special_flags=pygame.BLEND_RGB_ADD)
        self.unlit = paper.copy()
        self.unlit.fill(_ROOM_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
        pitch = places.pitch
        # The baffles make the patch of light nearly square.
        self._patch = paint.veil(np.clip((1.04 - paint.distances(pitch, 5)) * 6, 0, 1))
        self._core = paint.veil(0.6 * np.clip(1 - paint.distances(pitch) * 1.05, 0, 1))
        self._spill = paint.veil(
            1.5 * np.clip(1 - paint.distances(round(pitch * _SPILL), 2.6), 0, 1) ** 1.5
        )

    def shine(self, surface: Surface, lit: Mapping[Cell, Colour]) -> None:
        """Light the cells of a surface that already shows the unlit sheet."""
        places = self._places
        for cell, led in lit.items():
            spill = self._spill.copy()
            opacity = round(255 * strength(led) ** 2)
            spill.fill((*hue(led), opacity), special_flags=pygame.BLEND_RGBA_MULT)
            surface.blit(spill, spill.get_rect(center=places.cell(cell).center))
        for cell, led in lit.items():
            rect = places.cell(cell)
            light = Surface(rect.size)
            light.fill(blend(hue(led), _WHITE, 0.16))
            light.blit(self._core)
            under = rect.move(-places.sheet.x, -places.sheet.y)
            light.blit(self._backlit, area=under, special_flags=pygame.BLEND_RGB_MULT)
            patch = self._patch.copy()
            patch.blit(light, special_flags=pygame.BLEND_RGB_MULT)
            patch.set_alpha(round(255 * strength(led)))
            surface.blit(patch, rect)

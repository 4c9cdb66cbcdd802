"""The sheet with LEDs shining through it."""

from collections.abc import Mapping

import numpy as np
import pygame
from pygame import Surface

from hostsim.drive.layout import Cell
from hostsim.front import paint
from hostsim.front.arrangement import Arrangement
from hostsim.front.light import blend, hue, strength
from hostsim.simulator import Colour

# A monitor has nothing brighter than white, so unlit paper is shown as in a lamplit room.
_ROOM_LIGHT = (212, 202, 184)
_WHITE = (255, 255, 255)
_SPILL = 1.9  # squares across


class Glow:
    def __init__(self, paper: Surface, places: Arrangement) -> None:
        self._paper, self._places = paper, places
        self.unlit = paper.copy()
        self.unlit.fill(_ROOM_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
        pitch = places.pitch
        # The baffles make the patch of light nearly square.
        self._patch = paint.veil(np.clip((1.04 - paint.distances(pitch, 5)) * 6, 0, 1))
        self._core = paint.veil(0.42 * np.clip(1 - paint.distances(pitch) * 1.25, 0, 1))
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
            light.fill(blend(hue(led), _WHITE, 0.06))
            light.blit(self._core)
            under = rect.move(-places.sheet.x, -places.sheet.y)
            light.blit(self._paper, area=under, special_flags=pygame.BLEND_RGB_MULT)
            # Light scatters in the paper and washes out its tints, which keeps each hue true.
            wash = Surface(rect.size)
            wash.fill(hue(led))
            wash.set_alpha(95 if min(hue(led)) > 200 else 50)
            light.blit(wash)
            patch = self._patch.copy()
            patch.blit(light, special_flags=pygame.BLEND_RGB_MULT)
            patch.set_alpha(round(255 * strength(led)))
            surface.blit(patch, rect)

"""Released members that the window no longer needs. They go by a grid's column and row."""

from collections.abc import Mapping
from typing import Any

from pygame import Rect, Surface

from hostsim.front.window.glow import _Lamp, _veils
from hostsim.sim.simulation import Colour


class Arrangement:
    def cell(self: Any, cell: tuple[int, int]) -> Rect:
        x, y = self.sheet.x + cell[0] * self.pitch, self.sheet.y + cell[1] * self.pitch
        return Rect(x, y, self.pitch, self.pitch)


class Glow:
    def shine(self: Any, surface: Surface, lit: Mapping[tuple[int, int], Colour]) -> None:
        rects = [(self._places.cell(cell), led) for cell, led in lit.items()]
        lamps = [
            _Lamp(r.center, [r.topleft, r.topright, r.bottomright, r.bottomleft], led)
            for r, led in rects
        ]
        self._draw(surface, lamps, self._backlit, _veils)

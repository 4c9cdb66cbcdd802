"""The wells over a string of LEDs, one for each square or cell, and the wire's way between them.

The wire never passes through a wall. It dips into a slot in the deck, which the wall bridges. So
a mask's layers and a grid's baffles are whole, a ready-made string needs no threading, and its
spare wire hangs below. Lengths are millimetres, from the sheet's top left.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.board.traced import TracedLayout
from hostsim.files.layout import Area, Point, SheetLayout
from hostsim.files.table.case_section import CaseSection
from hostsim.files.table.crowding import WALL, least_apart, pixel_reach
from hostsim.files.table.model import TableFile
from hostsim.kit.sizes import Cell

_SLOT = 6  # its width, for three wires side by side
_LONGEST_SLOT = 150  # a longer one would weaken the deck
_DEPTHS = 10, 24  # of a well, unless the table file gives one
_DEPTH = 0.4  # of the pitch: an LED's cone of 120 degrees then reaches the well's rim


class Passage(NamedTuple):
    """The wire goes `down` through the deck in one well, and comes `up` in the next."""

    down: Point
    up: Point
    slotted: bool  # or else those are two holes, and the wire is threaded


@dataclass(frozen=True)
class Wells:
    layout: SheetLayout
    keys: CaseSection

    @cached_property
    def per_well(self) -> int:
        return len(self.layout.leds_of(self.layout.start))

    @cached_property
    def areas(self) -> list[Area]:
        """What each well lights, in the order that the string meets them."""
        return self.layout.led_areas[:: self.per_well]

    @cached_property
    def layers(self) -> int:
        """Of a mask."""
        usual = min(max(_DEPTH * self.layout.pitch, _DEPTHS[0]), _DEPTHS[1])
        least = math.ceil((self.keys.led_height + 4) / self.keys.thickness)
        return max(least, round((self.keys.baffle_height or usual) / self.keys.thickness))

    @property
    def depth(self) -> float:
        return self.layers * self.keys.thickness

    @cached_property
    def scale(self) -> float:
        """Under 1 for a sheet that is crowded all over, so that its kit can still be drawn."""
        return min(1, self.layout.pitch / least_apart(self.layout, self.keys))

    @cached_property
    def reach(self) -> float:
        """From a square's centre to the edge of its pixels."""
        return self.scale * pixel_reach(self.layout, self.keys)

    @property
    def slot(self) -> float:
        return self.scale * _SLOT

    @cached_property
    def outlines(self) -> list[Polygon]:
        """Along the string. That of a square which its neighbours squeeze out is empty."""
        masked = isinstance(self.layout, TracedLayout)
        wall = self.scale * WALL if masked else Cell(self.layout.pitch, self.keys).card
        wells = (Polygon(area.outline).buffer(-wall / 2) for area in self.areas)
        return [well if well.buffer(-0.5) else Polygon() for well in wells]

    @cached_property
    def places(self) -> list[Point]:
        """By LED."""
        return [self.layout.led_place(led) for led in range(len(self.layout.led_areas))]

    @cached_property
    def passages(self) -> list[Passage]:
        """From each square to the next. A slot would let light into any other well on its way."""
        found, wells = [], shapely.STRtree(self.outlines)
        slots: list[Polygon] = []
        centres = (complex(*area.centre) for area in self.areas)
        for n, (here, there) in enumerate(pairwise(centres)):
            down, up = self.mouth(n, there - here), self.mouth(n + 1, here - there)
            slot = self.opening(down, up)
            strays = set(wells.query(slot, "intersects").tolist()) - {n, n + 1}
            crosses = bool(slots) and shapely.dwithin(slot, slots, self.scale).any()
            slotted = not (strays or crosses) and math.dist(down, up) <= _LONGEST_SLOT
            slots += [slot] * slotted
            found.append(Passage(down, up, slotted))
        return found

    @cached_property
    def slots(self) -> list[Polygon]:
        """What the passages cut out of the deck."""
        shapes = []
        for down, up, slotted in self.passages:
            ends = [(down, up)] if slotted else [(down, down), (up, up)]
            shapes += [self.opening(*pair) for pair in ends]
        return shapes

    def passage_after(self, led: int) -> Passage | None:
        """None if the next LED shares the square."""
        squares, within = divmod(led + 1, self.per_well)
        return None if within else self.passages[squares - 1]

    def route(self, led: int) -> list[Point]:
        """Of the wire from an LED to the next, seen from above."""
        passage = self.passage_after(led)
        between = [passage.down, passage.up] if passage else []
        return [self.places[led], *between, self.places[led + 1]]

    def opening(self, start: Point, end: Point) -> Polygon:
        return LineString([start, end]).buffer(self.slot / 2, quad_segs=5)

    def mouth(self, index: int, way: complex) -> Point:
        """A hole's centre, just inside a well's wall. It lies partly under that if it must."""
        centre, way = complex(*self.areas[index].centre), way / abs(way) if way else 1
        far = centre + way * sum(self.layout.size)
        ray = LineString([(centre.real, centre.imag), (far.real, far.imag)])
        room = (ray & self.outlines[index].buffer(-self.slot / 2)).length
        place = centre + way * max(room, self.reach + self.slot / 2)
        return place.real, place.imag


def wells_of(table: TableFile, boards: Sequence[BoardFile] = ()) -> Wells | None:
    """None for a table with no mask. Give its `boards` if they are at hand."""
    boards = boards or [load_board(name, table.path.parent) for name in table.board_names]
    masked = next(filter(table.has_mask, boards), None)
    if not masked:
        return None
    for board in boards:
        if not table.shares_mask(masked, board):
            raise BadInput(
                f"{table.path}: board: {table.why_masked(masked)}, so its LEDs and its mask "
                f"cannot light {board.title} too. Give {masked.path.name} a table file of its own."
            )
    return Wells(table.layout(masked), table.case)

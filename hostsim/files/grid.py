"""The layout of a track that is drawn on a grid, with LEDs under its cells.

A cell is (column, row), counted from the top left as a player looks down on the sheet.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from hostsim.files.layout import Area, Point, SheetLayout
from hostsim.files.schema import Choice

Cell = tuple[int, int]
Corner = Annotated[Literal["top-left", "top-right", "lower-left", "lower-right"], Choice]
Track = Annotated[Literal["spiral", "rows", "oval"], Choice]
Direction = Annotated[Literal["clockwise", "anticlockwise"], Choice]


def _from_corner(cell: Cell, corner: str, columns: int, rows: int) -> Cell:
    column, row = cell
    return (
        columns - 1 - column if corner.endswith("right") else column,
        rows - 1 - row if corner.startswith("lower") else row,
    )


def begins_along_a_row(corner: str, direction: str) -> bool:
    return (corner in ("top-left", "lower-right")) == (direction == "clockwise")


def spiral(columns: int, rows: int, corner: str, direction: str) -> list[Cell]:
    """Every cell of the grid, winding inwards from `corner`."""
    remaining = [[(column, row) for column in range(columns)] for row in range(rows)]
    if not begins_along_a_row(corner, direction):
        remaining = [list(line) for line in zip(*remaining, strict=True)]
    cells: list[Cell] = []
    while remaining:  # peel off the first line, then turn the rest a quarter
        cells += remaining[0]
        remaining = [list(line) for line in zip(*remaining[1:], strict=True)][::-1]
    return [_from_corner(cell, corner, columns, rows) for cell in cells]


def strip_rows(columns: int, rows: int, entry: str, serpentine: bool) -> list[Cell]:
    """Every cell of the grid, in the order that the data passes along rows of strip."""
    return [
        _from_corner(
            (columns - 1 - step if serpentine and row % 2 else step, row), entry, columns, rows
        )
        for row in range(rows)
        for step in range(columns)
    ]


@dataclass(frozen=True)
class Layout(SheetLayout):
    """One board on one table's grid."""

    columns: int
    rows: int
    pitch: float  # millimetres from one cell to the next
    squares: list[Cell]  # the track, from the start to the last square
    leds: list[Cell]  # by LED, in strip order
    in_rows: bool = False  # whether the LEDs are on rows of strip, and not on a string
    start: int = 0

    @property
    def size(self) -> tuple[float, float]:
        """The sheet's width and height in millimetres."""
        return self.columns * self.pitch, self.rows * self.pitch

    @cached_property
    def cells(self) -> dict[int, Cell]:
        """By square."""
        return dict(enumerate(self.squares, self.start))

    @cached_property
    def areas(self) -> list[Area]:
        return [self._area(cell) for cell in self.squares]

    @cached_property
    def led_areas(self) -> list[Area]:
        return [self._area(cell) for cell in self.leds]

    @property
    def corners(self) -> list[int]:
        """The squares at the sheet's corners; and the last, if the track misses one of those."""
        columns, rows = (0, self.columns - 1), (0, self.rows - 1)
        found = [n for n, (x, y) in self.cells.items() if x in columns and y in rows]
        return sorted({*found, max(self.cells)}) if len(found) < 4 else found

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Millimetres from the sheet's left and top edges."""
        return (cell[0] + 0.5) * self.pitch, (cell[1] + 0.5) * self.pitch

    def led_place(self, led: int) -> Point:
        """The middle of an LED. Those of one cell lie in the order that the data meets them."""
        cell = self.leds[led]
        first, count = self.leds.index(cell), self.leds.count(cell)
        if self.in_rows:
            offset = complex(((led - first + 0.5) / count - 0.5) * self.pitch)
        else:
            offset = self._huddle(first, count)[led - first]
        place = complex(*self.centre(cell)) + offset * complex(*self.heading(cell))
        return place.real, place.imag

    def heading(self, cell: Cell) -> Cell:
        """The step to the right and the step down with which the data passes through `cell`."""
        run = [each for each in dict.fromkeys(self.leds) if each[1] == cell[1] or not self.in_rows]
        at = min(run.index(cell), len(run) - 2)
        return run[at + 1][0] - run[at][0], run[at + 1][1] - run[at][1]

    def _huddle(self, first: int, count: int) -> list[complex]:
        """From a cell's centre to each of its LEDs, on a string that heads to the right."""
        centre = complex(*self.centre(self.leds[first]))
        places = map(super().led_place, range(first, first + count))
        offsets = [complex(*place) - centre for place in places]
        return sorted(offsets, key=lambda way: (way.real, -way.real * way.imag))

    def _area(self, cell: Cell) -> Area:
        left, right = cell[0] * self.pitch, (cell[0] + 1) * self.pitch
        top, bottom = cell[1] * self.pitch, (cell[1] + 1) * self.pitch
        return Area(self.centre(cell), ((left, top), (right, top), (right, bottom), (left, bottom)))


def as_grid(layout: SheetLayout) -> Layout:
    """For the code that makes sense only on a grid."""
    if not isinstance(layout, Layout):
        raise TypeError(f"Only a grid has cells, and this layout is {type(layout).__name__}.")
    return layout

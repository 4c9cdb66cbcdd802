"""What is to be drawn: a board on a table, with its house rules in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from gooselight.rules import Board
from hostsim.errors import BadInput
from hostsim.files._effects import Kind
from hostsim.files.board_file import BoardFile, HouseRule, SquareEntry
from hostsim.files.grid import Cell, Layout, as_grid
from hostsim.files.layout import SheetLayout
from hostsim.files.schema import nearest
from hostsim.files.table_file import TableFile
from hostsim.sheet.pictures import PICTURES

CELL = 100  # drawing units to a square's side, whatever the pitch


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def of_cells(cls, column: int, row: int, columns: int = 1, rows: int = 1) -> Self:
        return cls(column * CELL, row * CELL, columns * CELL, rows * CELL)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    def inset(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def above(self, height: float) -> tuple["Box", "Box"]:
        """A band of `height` off the top, and the rest."""
        rest = Box(self.x, self.y + height, self.width, self.height - height)
        return self._replace(height=height), rest

    def columns(self, count: int, gap: float) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + i * (width + gap), width=width) for i in range(count)]

    def holds(self, cell: Cell) -> bool:
        return self.x <= cell[0] * CELL < self.right and self.y <= cell[1] * CELL < self.bottom


@dataclass(frozen=True)
class Plan:
    board: BoardFile
    layout: SheetLayout
    game: Board
    house_rules: list[HouseRule]
    entries: dict[int, SquareEntry]  # by square, with the house rules' waits

    @classmethod
    def of(cls, board: BoardFile, table: TableFile, rules: Sequence[str]) -> Self:
        for index, entry in enumerate(board.squares, 1):
            if entry.picture and entry.picture not in PICTURES:
                raise BadInput(
                    f"{board.path}: squares[{index}].picture: there is no picture called "
                    f"{entry.picture[:60]!r}. {nearest(entry.picture, sorted(PICTURES))}"
                )
        game = board.rules(rules)
        entries = {
            at: entry.model_copy(update={"wait": game.squares[at].wait})
            for at, entry in sorted(board.by_square.items())
        }
        chosen = [board.offered[name] for name in board.chosen(rules)]
        return cls(board, table.layout(board), game, chosen, entries)

    @property
    def grid(self) -> Layout:
        """The cells, which the drawn sheet needs. The rules' words do without."""
        return as_grid(self.layout)

    @property
    def whole(self) -> Box:
        return Box.of_cells(0, 0, self.grid.columns, self.grid.rows)

    @property
    def heading(self) -> str:
        return self.board.sheet.heading or self.board.title

    def name(self, square: int) -> str:
        if square in self.entries and self.entries[square].name:
            return self.entries[square].name
        return {self.board.start: "Start", self.board.last: "Finish"}.get(square, "")

    def kind(self, square: int) -> Kind:
        """The effect that matters most to a player, which picks the square's tint."""
        if square in (self.board.start, self.board.last):
            return "goal" if square == self.board.last else "start"
        return self.entries[square].kind(square) if square in self.entries else "plain"

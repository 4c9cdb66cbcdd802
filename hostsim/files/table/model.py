"""The keys of a table file, which describes one physical table. Every key has a default."""

import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile
from hostsim.files.board.oval import OvalLayout
from hostsim.files.board.traced import TracedLayout
from hostsim.files.grid import Corner, Layout, Track, spiral, strip_rows
from hostsim.files.layout import SheetLayout
from hostsim.files.schema import (
    Choice,
    Flag,
    Number,
    OneOrMore,
    Section,
    Text,
    file_path,
    tidy_choice,
)
from hostsim.files.table.case_section import CaseSection
from hostsim.files.table.picos import PICOS, PicoModel, pico_key
from hostsim.files.words import FIRST_LANGUAGES, shipped_words

PICO_PINS = (*range(23), 26, 27, 28)  # the GP numbers that reach the edge of a Pico
_HOME_BOARDS = ("goose", "mansion", "ganzenbord")  # an exhibit plays the first
MAX_LEDS = 300  # a longer strip takes so long to send that presses would be missed


def _absent(value: object) -> bool:
    return value is False or (isinstance(value, str) and value.strip().lower() in ("", "none"))


def _pin(value: object) -> str:
    found = re.fullmatch(r"(?:GP(?:IO)?)?\s*(\d{1,2})", str(value).strip().upper())
    if tidy_choice(value) == "key":
        raise ValueError('is "key", which is no pin. For a key switch, write that under [case]')
    if not found or int(found[1]) not in PICO_PINS:
        raise ValueError(f"{value!r} is no pin of the Pico. Use GP0 to GP22 or GP26 to GP28")
    if not found[0].startswith("GP"):
        raise ValueError(f'{value} could be a GP number or a leg of the board. Write "GP{value}"')
    return f"GP{int(found[1])}"


def _address(value: object) -> object:
    hexadecimal = isinstance(value, str) and re.fullmatch(r"\s*0x[0-9a-f]{2}\s*", value.lower())
    address = int(str(value), 16) if hexadecimal else value
    if isinstance(address, int) and 0x78 <= address <= 0xEF:
        raise ValueError(
            f"0x{address:02X} is the 8-bit form, as printed on some modules. That module is at "
            f"0x{address // 2:02X}: write that"
        )
    return address


def _colour_order(value: object) -> str:
    order = str(value).strip().upper()
    if sorted(order[:3]) != ["B", "G", "R"] or order[3:] not in ("", "W"):
        raise ValueError(f'is {value!r}. Write R, G and B in the strip\'s order: "GRB", or "GRBW"')
    return order


_Files = Annotated[list[Annotated[Text, BeforeValidator(file_path)]], OneOrMore]
Pin = Annotated[str, BeforeValidator(_pin)]
OptionalPin = Annotated[Pin | None, BeforeValidator(lambda v: None if _absent(v) else v)]


class Pins(Section):
    leds: Pin = "GP16"
    throw: Pin = "GP15"
    dice: Annotated[list[Pin], BeforeValidator(lambda v: [] if _absent(v) else v)] = [
        f"GP{number}" for number in range(6, 12)
    ]
    menu: OptionalPin = "GP14"
    staff: OptionalPin = "GP13"
    sda: Pin = "GP4"
    scl: Pin = "GP5"
    piezo: OptionalPin = "GP18"
    reset: OptionalPin = None  # the display's RES

    @property
    def buttons(self) -> dict[str, str]:
        """The pin of each fitted button: "throw", "menu", "staff", and "1" to "6"."""
        pins = {"throw": self.throw, "menu": self.menu, "staff": self.staff}
        pins |= {str(face): pin for face, pin in enumerate(self.dice, 1)}
        return {button: pin for button, pin in pins.items() if pin}


class Grid(Section):
    columns: Annotated[Number, Field(ge=2, le=32)] = 12
    rows: Annotated[Number, Field(ge=2, le=32)] = 8
    pitch: Annotated[float, Field(ge=10, le=100)] = 1000 / 30  # mm; a strip of 30 LEDs a metre


class Leds(Section):
    wiring: Annotated[Literal["grid", "track"], Choice] = "grid"
    entry: Corner = "top-left"
    serpentine: Flag = True
    per_square: Annotated[Number, Field(ge=1, le=4)] = 1
    order: Annotated[str, BeforeValidator(_colour_order)] = "GRB"
    milliamps: Annotated[Number, Field(ge=20, le=20_000)] = 350
    kind: Annotated[Literal["string", "strip"], Choice] | None = None
    skip: Annotated[Number, Field(ge=0, lt=MAX_LEDS)] = 0  # dark LEDs before LED 0


class Display(Section):
    chip: Annotated[Literal["ssd1309", "ssd1306", "sh1106"], Choice] = "ssd1309"
    address: Annotated[Number, BeforeValidator(_address), Field(ge=0x08, le=0x77)] = 0x3C


class TableFile(Section):
    format: Annotated[Number, Field(ge=1)] = 1
    mode: Annotated[Literal["home", "exhibit"], Choice] = "home"
    board: Annotated[_Files, Field(max_length=5)] = []
    players: Annotated[Number, Field(ge=1, le=12)] | None = None
    names: Annotated[
        list[Annotated[Text, Field(min_length=1)]], OneOrMore, Field(max_length=12)
    ] = []
    idle: Annotated[Number, Field(ge=10, le=3000)] = 60  # seconds before an exhibit's warning
    rules: Annotated[list[Annotated[str, Choice]], OneOrMore] | None = None
    language: Annotated[str, Choice] = "en"
    languages: Annotated[list[Annotated[str, Choice]], OneOrMore] | None = None
    words: _Files = []
    brightness: Annotated[Number, Field(ge=1, le=5)] = 4
    sound: Flag = True
    reduced_motion: Flag = False
    pace: Annotated[float, Field(ge=1, le=600)] = 8  # seconds to throw, watch, read and move
    pico: Annotated[str, BeforeValidator(pico_key)] = "pico"
    track: Track | None = None  # in place of each drawn board's own
    grid: Grid = Grid()
    leds: Leds = Leds()
    display: Display = Display()
    pins: Pins = Pins()
    case: CaseSection = CaseSection()

    _path: Path = Path("the default table")
    _is_only_on_screen: bool = False

    @property
    def path(self) -> Path:
        """The file that this was read from."""
        return self._path

    @property
    def named_pico(self) -> PicoModel | None:
        """The Pico that the file asks for. One that leaves `pico` out suits any of them."""
        return PICOS[self.pico] if "pico" in self.model_fields_set else None

    @property
    def board_names(self) -> list[str]:
        """Those in `board`, or else the shipped boards that the mode plays."""
        return self.board or list(_HOME_BOARDS[:1] if self.mode == "exhibit" else _HOME_BOARDS)

    def spoken(self, own: Iterable[str]) -> list[str]:
        """Its languages in their order, given those of its word files."""
        others = self.languages
        if others is None:
            others = [*FIRST_LANGUAGES, *own] if self.mode == "exhibit" else []
        more = shipped_words() if self.is_only_on_screen else ()
        return list(dict.fromkeys([self.language, *others, *more]))

    def rules_for(self, board: BoardFile) -> list[str]:
        """The house rules that `board` starts out with on this table."""
        shorten = self.rules is None and self.mode == "exhibit" and board.finish != "reach"
        rules = ["quick"] if shorten else self.rules or []
        return board.chosen([name for name in rules if name in board.offered])

    @property
    def is_only_on_screen(self) -> bool:
        """Whether it stands in for a table file, in the window or on a page, and is never built."""
        return self._is_only_on_screen

    def as_shown(self, board: BoardFile) -> BoardFile:
        """With no strips to suit, a drawn board is an oval unless it names another track."""
        if not self.is_only_on_screen or board.scan or "track" in board.sheet.model_fields_set:
            return board
        return board.model_copy(update={"sheet": board.sheet.model_copy(update={"track": "oval"})})

    def track_of(self, board: BoardFile) -> str:
        """ "spiral", "rows" or "oval"; or "traced", for a print."""
        return "traced" if board.scan else self.track or board.sheet.track

    def has_mask(self, board: BoardFile) -> bool:
        """Whether its squares lie off the grid, and so need a string and a mask of their own."""
        return self.track_of(board) in ("traced", "oval")

    def why_masked(self, board: BoardFile) -> str:
        """The start of a sentence, for a board that has a mask."""
        return f"{board.title} is {'traced on a print' if board.scan else 'drawn as an oval'}"

    def shares_mask(self, board: BoardFile, other: BoardFile) -> bool:
        """Whether the string and the mask that are made for `board` can light `other`."""
        return self.has_mask(other) and self.layout(other).areas == self.layout(board).areas

    def with_room_for(self, board: BoardFile) -> "TableFile":
        """A table to picture `board` on: one of this size, or larger if this is too small."""
        if self.has_mask(board):
            return self
        grid = self.grid
        if grid.columns * grid.rows < board.cells:
            grid = _grid_for(board)
        return self.model_copy(update={"grid": grid, "leds": Leds(wiring="track")})

    def layout(self, board: BoardFile) -> SheetLayout:
        """Lay `board` out on this table."""
        if board.scan:
            return TracedLayout.of(board, self.leds.per_square)
        columns, rows = self.grid.columns, self.grid.rows
        if self.track_of(board) == "oval":
            size = columns * self.grid.pitch, rows * self.grid.pitch
            may_grow = not self.grid.model_fields_set & {"columns", "rows"}
            return OvalLayout.filling(size, board, self.leds.per_square, may_grow)
        if board.cells > columns * rows:
            raise BadInput(
                f"{self.path}: grid: {board.title} ({board.path.name}, last = {board.last}) needs "
                f"{board.cells} cells, but {columns} x {rows} has {columns * rows}. "
                f"{self._way_to_fit(board)}"
            )
        if self.track_of(board) == "rows":
            track = strip_rows(columns, rows, board.sheet.corner, serpentine=True)
        else:
            track = spiral(columns, rows, board.sheet.corner, board.sheet.direction)
        squares = track[: board.cells]
        in_rows = self.leds.wiring == "grid"
        strips = strip_rows(columns, rows, self.leds.entry, self.leds.serpentine)
        leds = [
            cell for cell in (strips if in_rows else squares) for _ in range(self.leds.per_square)
        ]
        if len(leds) > MAX_LEDS:
            raise BadInput(
                f"{self.path}: grid: this table has {len(leds)} LEDs, and the limit is "
                f"{MAX_LEDS}. Use a smaller grid, or a lower leds.per_square."
            )
        return Layout(columns, rows, self.grid.pitch, squares, leds, in_rows, board.start)

    def bare_rows(self) -> Layout:
        """The rows of LEDs with no board on them, so that every cell is a square."""
        grid, leds = self.grid, self.leds
        cells = strip_rows(grid.columns, grid.rows, leds.entry, leds.serpentine)
        lights = [cell for cell in cells for _ in range(leds.per_square)]
        return Layout(grid.columns, grid.rows, grid.pitch, cells, lights, in_rows=True)

    def _way_to_fit(self, board: BoardFile) -> str:
        its_own = board.path.with_name(f"{board.path.stem}-table.toml")
        if its_own.is_file() and its_own.resolve() != self.path.resolve():
            return f"Use the table file beside it: --table {its_own}"
        grid = _grid_for(board)
        return (
            f"Use a table file with a larger [grid], such as columns = {grid.columns} and "
            f"rows = {grid.rows}."
        )


def _grid_for(board: BoardFile) -> Grid:
    """Rows that make a square, such as ten by ten, or else a grid with room for the title."""
    side = math.isqrt(board.cells)
    if board.sheet.track == "rows" and side * side == board.cells:
        return Grid(columns=side, rows=side)
    rows = math.ceil(math.sqrt((board.last + 33) / 1.5))
    return Grid(columns=rows * 3 // 2, rows=rows)

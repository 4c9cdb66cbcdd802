"""The fields of each kind of line. Whatever does not fit them raises ValueError."""

from dataclasses import asdict, dataclass
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from gooselight.drive import MOST_PLAYERS
from gooselight.rules import Position
from gooselight.show.page import Choices, Dice, Page

_Index = Annotated[int, Field(ge=0)]


@dataclass
class _Position:
    squares: list[_Index]
    counters: list[int]
    pool: int
    waits: list[int]
    prisoners: list[bool]
    seat: _Index
    rethrow: bool
    yet_to_throw: _Index
    winner: _Index | None
    over: bool
    sequel: Annotated[tuple[Annotated[int, Field(ge=1)], ...], Field(max_length=2)] = ()
    drawn: Annotated[tuple[_Index, ...], Field(min_length=1, max_length=2)] | None = None


class GameRecord(NamedTuple):
    number: _Index
    players: Annotated[int, Field(ge=1, le=MOST_PLAYERS)]
    position: _Position  # before the last throw, if there are `dice`
    dice: list[int] | None

    def to_position(self, last_square: int) -> Position:
        position = Position([], [])
        told = asdict(self.position).items()
        vars(position).update({name: x for name, x in told if x or name in vars(position)})
        seats = max(2, self.players)
        by_seat = position.squares, position.counters, position.waits, position.prisoners
        if (
            any(len(each) != seats for each in by_seat)
            or max(position.seat, position.winner or 0) >= seats
            or max(position.squares) > last_square
        ):
            raise ValueError("no position of this game")
        return position


@dataclass
class _Choices:
    entries: list[tuple[str, str]]
    marked: _Index | None
    mark: str
    numbered: bool


@dataclass
class _Dice:
    faces: list[int]
    moment: _Index


class PageRecord(NamedTuple):
    headline: str
    sentences: list[str]
    ranks: list[int]
    columns: list[list[str]]
    choices: _Choices | None
    dice: _Dice | None
    foot: str
    folio: str
    adrift: bool

    def to_page(self) -> Page:
        if len(self.ranks) != len(self.sentences):
            raise ValueError("a rank for each sentence")
        page = Page(
            self.headline,
            self.sentences,
            self.foot,
            ranks=self.ranks,
            columns=self.columns,
            choices=Choices(**asdict(self.choices)) if self.choices else None,
            dice=Dice(**asdict(self.dice)) if self.dice else None,
            adrift=self.adrift,
        )
        page.folio = self.folio
        return page


class StatusRecord(NamedTuple):
    mark: int
    game_check: int
    page_check: int
    ready: bool
    settled: bool
    board_number: Annotated[int, Field(ge=-1)]
    house_rules: list[str]
    language: _Index


class LightsRecord(NamedTuple):
    colours: dict[_Index, Annotated[int, Field(ge=0, le=0xFFFFFF)]]
    brightness: Annotated[int, Field(ge=0, le=256)]
    by_led: bool  # and not by square


GAME: TypeAdapter[GameRecord | None] = TypeAdapter(GameRecord | None)
PAGE: TypeAdapter[PageRecord | None] = TypeAdapter(PageRecord | None)
STATUS = TypeAdapter(StatusRecord)
LIGHTS = TypeAdapter(LightsRecord)

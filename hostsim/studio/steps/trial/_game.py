"""The game that both tabs are about: a sound board, its players and its house rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from gooselight.drive import MOST_PLAYERS
from gooselight.show.story import Teller
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.drive.compiler import texts_of
from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.board.model import LENGTHS, BoardFile
from hostsim.files.ladders import has_ladders
from hostsim.files.table import Contents, word_files_of
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts
from hostsim.studio._routes import Call
from hostsim.view.desktop.light import ink_on, seat_colour

SEATS = range(2, MOST_PLAYERS + 1)  # a lone player has the Jester for company
_NO_RULES = "-"


class Player(NamedTuple):
    seat: int
    name: str
    colour: str
    ink: str


class Option(NamedTuple):
    title: str
    about: str
    is_on: bool
    rules: str  # those in force once it has been pressed


@dataclass(frozen=True)
class Game:
    file: BoardFile
    table: TableFile
    seats: int
    rules: list[str]

    @classmethod
    def asked_for(cls, call: Call) -> "Game":
        """As the table plays it, but for what `players` and `rules` say."""
        if not call.exhibit.is_sound:
            raise BadInput("The game has something to put right first.")
        file, table = _loaded(call.exhibit), call.exhibit.table
        seats = min(max(call.number("players") or table.players or 0, SEATS[0]), SEATS[-1])
        rules = table.rules_for(file)
        if asked := call.text("rules"):  # by their places, since a name may hold any sign
            rules = _together(file, [n for at, n in enumerate(file.offered) if str(at) in asked])
        return cls(file, table, seats, list(filter(file.is_changed_by, rules)))

    @cached_property
    def texts(self) -> Texts:
        table = self.table
        found = Contents(table, [self.file], [table.language], word_files_of(table))
        return texts_of(found, self.file, table.language)

    @cached_property
    def teller(self) -> Teller:
        board = self.file.rules(self.rules)
        board.ladders = has_ladders(self.file, self.table)
        return Teller(self.texts, board)

    @property
    def is_as_the_table_plays(self) -> bool:
        return self.rules == list(filter(self.file.is_changed_by, self.table.rules_for(self.file)))

    @property
    def query(self) -> dict[str, object]:
        """It leaves out the table's own rules, so as to follow a change in them."""
        rules = "" if self.is_as_the_table_plays else self._coded(self.rules)
        return {"players": self.seats, "rules": rules}

    def player(self, seat: int) -> Player:
        colour = seat_colour(seat)
        inks = (f"#{bytes(each).hex()}" for each in (colour, ink_on(colour)))
        return Player(seat, self.teller.who(seat), *inks)

    def title_of(self, rule: str) -> str:
        return self.file.offered[rule].title or rule

    @property
    def lengths(self) -> list[Option]:
        others = [name for name in self.rules if not self.file.offered[name].finish]
        is_own = others == self.rules
        own = Option("Full", "The board's own finish.", is_own, self._coded(others))
        names = [n for n in self.file.offered if n in LENGTHS and self.file.is_changed_by(n)]
        return [own, *(self._option(name, [*others, name]) for name in names)] if names else []

    @property
    def house_rules(self) -> list[Option]:
        def switched(name: str) -> list[str]:
            others = [each for each in self.rules if each != name]
            return others if name in self.rules else _together(self.file, [*others, name])

        return [self._option(each.name, switched(each.name)) for each in self.file.house_rules]

    def _option(self, name: str, rules: Sequence[str]) -> Option:
        about = self.file.offered[name].about
        return Option(self.title_of(name), about, name in self.rules, self._coded(rules))

    def _coded(self, rules: Sequence[str]) -> str:
        places = (str(place) for place, name in enumerate(self.file.offered) if name in rules)
        return "".join(places) or _NO_RULES


def _together(file: BoardFile, names: Sequence[str]) -> list[str]:
    """Of those that change the finish, the last."""
    finishes = [name for name in names if file.offered[name].finish]
    return file.chosen([name for name in names if name not in finishes[:-1]])


@lru_cache(maxsize=1)
def _loaded(exhibit: Exhibit) -> BoardFile:
    return load_board(exhibit.board_path)

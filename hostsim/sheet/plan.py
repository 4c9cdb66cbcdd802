"""What is to be drawn: a board on a table, with its house rules in force."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import mode
from typing import NamedTuple, Self

from gooselight.rules import Board
from hostsim.drawing.box import CELL, Box
from hostsim.errors import BadInput, nearest
from hostsim.files.board.cards import CardEntry, Outcome, deck_key
from hostsim.files.board.effects import Kind
from hostsim.files.board.model import LENGTHS, BoardFile, HouseRule, SquareEntry
from hostsim.files.grid import Layout, as_grid
from hostsim.files.layout import SheetLayout
from hostsim.files.table import word_files_of
from hostsim.files.table.model import TableFile
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.sheet._alphabets import refuse_other_scripts
from hostsim.sheet.pictures import PICTURES

_CLEAR_OF_A_SEAM = 7


class Seams(NamedTuple):
    """Where the pages of a tiled sheet are joined: at these x, and at these y."""

    upright: tuple[float, ...] = ()
    level: tuple[float, ...] = ()

    def uncut(self, box: Box) -> Box:
        """The largest part of `box` that lies on one page."""
        left, right = _longest_stretch(box.x, box.right, self.upright)
        top, bottom = _longest_stretch(box.y, box.bottom, self.level)
        whole = (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom)
        return box if whole else Box(left, top, right - left, bottom - top)

    def scaled(self, scale: float) -> "Seams":
        return Seams(*(tuple(seam * scale for seam in seams) for seams in self))


def _longest_stretch(start: float, end: float, seams: Sequence[float]) -> tuple[float, float]:
    edges = [start, *(seam for seam in seams if start < seam < end), end]
    first, last = max(pairwise(edges), key=lambda stretch: stretch[1] - stretch[0])
    clear = min(_CLEAR_OF_A_SEAM, (last - first) / 10)
    return first + (0 if first == start else clear), last - (0 if last == end else clear)


class Deck(NamedTuple):
    name: str
    cards: list[CardEntry]  # in the order of their numbers, which begin at 1
    squares: list[int]  # that draw from it

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for card in self.cards for outcome in card.outcomes]

    @property
    def sort(self) -> str:
        """What most of its cards are: "question", "choice" or "fortune"."""
        return mode(
            "question" if card.is_question else "choice" if card.answers else "fortune"
            for card in self.cards
        )


@dataclass(frozen=True)
class Plan:
    board: BoardFile
    layout: SheetLayout
    game: Board
    house_rules: list[HouseRule]
    entries: dict[int, SquareEntry]  # by square, with the house rules' waits and translated
    given_words: Phrasebook | None = None
    seams: Seams = field(default_factory=Seams)
    only_squares: frozenset[int] | None = (
        None  # if given, a sheet need show only these and its rules
    )

    @classmethod
    def of(
        cls, board: BoardFile, table: TableFile, rules: Sequence[str], language: str | None = None
    ) -> Self:
        """In the table's first language, unless another is named."""
        for index, entry in enumerate(board.squares, 1):
            if entry.picture and not entry.has_own_picture and entry.picture not in PICTURES:
                raise BadInput(
                    f"{board.path}: squares[{index}].picture: there is no picture called "
                    f"{entry.picture[:60]!r}. {nearest(entry.picture, sorted(PICTURES))}"
                )
        game = board.rules(rules)
        word_files = word_files_of(table)
        for file in word_files:
            refuse_other_scripts(file, board)
        words = Phrasebook(board, language or table.language, word_files)
        entries = {
            at: entry.model_copy(
                update={
                    "wait": game.squares[at].wait,
                    "name": words.name(at),
                    "story": words.story(at),
                }
            )
            for at, entry in sorted(board.by_square.items())
        }
        chosen = [_house_rule(words, name) for name in board.chosen(rules)]
        if table.track:
            sheet = board.sheet.model_copy(update={"track": table.track})
            board = board.model_copy(update={"sheet": sheet})
        return cls(board, table.layout(board), game, chosen, entries, words)

    @cached_property
    def words(self) -> Phrasebook:
        return self.given_words or Phrasebook(self.board)

    @property
    def grid(self) -> Layout:
        """The cells, which the drawn sheet needs. The rules' words do without."""
        return as_grid(self.layout)

    @property
    def whole(self) -> Box:
        across, down = self.layout.span
        return Box(0, 0, across * CELL, down * CELL)

    @property
    def is_coloured(self) -> bool:
        """An oval Goose is black ink alone, as Sayer's print is."""
        return (self.board.sheet.track, self.board.sheet.theme) != ("oval", "goose")

    @property
    def heading(self) -> str:
        return self.words.heading

    @property
    def small_print(self) -> list[str]:
        return [text for text in (self.words.credit, self.words.note) if text]

    @cached_property
    def decks(self) -> dict[str, Deck]:
        """By `deck_key`, and in the plan's language."""
        if not self.board.cards:
            return {}
        drawn = {at: deck_key(entry.draw) for at, entry in self.entries.items() if entry.draw}
        decks, dealt = {}, iter(self.words.cards)
        for key, places in self.board.decks.items():
            cards, squares = [next(dealt) for _ in places], [at for at in drawn if drawn[at] == key]
            decks[key] = Deck(self.words.deck_name(key), cards, squares)
        return decks

    @property
    def outcomes(self) -> list[Outcome]:
        """All that a square or a card can do to a player."""
        drawn = (outcome for deck in self.decks.values() for outcome in deck.outcomes)
        return [*self.entries.values(), *drawn]

    @cached_property
    def gaols(self) -> set[int]:
        """The squares that hold a player who is sent there, and let one who lands there rest."""
        ends = {each.go for each in self.outcomes if each.hold and each.go is not None}
        return {at for at in ends if self.kind(at) in ("plain", "special", "pay", "receive")}

    def end_of(self, outcome: Outcome, square: int) -> int:
        """Where a jump leaves a player who was on `square`."""
        end = square + outcome.forward if outcome.go is None else outcome.go
        return min(max(end, self.board.start), self.board.last)

    def ends_from(self, square: int) -> set[int]:
        """Wherever `square`, or a card that is drawn there, can leave a player."""
        entry = self.entries[square]
        outcomes = self.decks[deck_key(entry.draw)].outcomes if entry.draw else [entry]
        return {self.end_of(outcome, square) for outcome in outcomes}

    def shows(self, square: int) -> bool:
        return self.only_squares is None or square in self.only_squares

    def name(self, square: int) -> str:
        if square in self.entries and self.entries[square].name:
            return self.entries[square].name
        key = {self.board.start: "sheet.start", self.board.last: "sheet.finish"}.get(square)
        return self.words.say(key) if key else ""

    def kind(self, square: int) -> Kind:
        """The effect that matters most to a player, which picks the square's tint."""
        if square in (self.board.start, self.board.last):
            return "goal" if square == self.board.last else "start"
        return self.entries[square].kind(square) if square in self.entries else "plain"


def _house_rule(words: Phrasebook, name: str) -> HouseRule:
    """The lengths belong to no one board, so their texts are among the rules'."""
    rule = words.house_rule(name)
    if name in LENGTHS and rule.about == LENGTHS[name].about:
        return rule.model_copy(update={"about": words.say(f"rules.about_{name}")})
    return rule

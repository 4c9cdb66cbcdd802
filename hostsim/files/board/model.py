"""The keys of a board file, and the data that the rules core is built from."""

import json
import re
from binascii import crc32
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from gooselight.rules import Board
from hostsim.errors import BadInput, nearest
from hostsim.files.board.cards import (
    MAX_CARDS,
    CardEntry,
    Name,
    Outcome,
    Stake,
    Unbroken,
    Wait,
    deck_key,
)
from hostsim.files.board.effects import KINDS, Kind, effects_of
from hostsim.files.board.history import Detail, MuseumObject, Transcription
from hostsim.files.grid import Corner, Direction, Track
from hostsim.files.paths import on_disk
from hostsim.files.prose import Prose
from hostsim.files.schema import (
    Choice,
    Flag,
    Number,
    OneOrMore,
    Section,
    Text,
    file_path,
    pair,
    tidy_choice,
)
from hostsim.files.shipped import data_folder

MAX_SQUARES = 250
COUNTERS = 12


def _is_total(value: object) -> bool:
    return re.fullmatch(r"[0-9]{1,9}(\.0)?", str(value).strip()) is not None


def _earning_throws(value: object) -> object:
    """Settles which form was meant, so that a mistake gets one message and not one a form."""
    listed = value if isinstance(value, list) else [value]
    if value is None:
        return None
    if [tidy_choice(each) for each in listed] in (["double"], ["doubles"]):
        return "double"
    if not 1 <= len(listed) <= 24 or not all(map(_is_total, listed)):
        raise ValueError(f'is {value!r:.60}. Write "double", or up to 24 totals, as in [6]')
    return listed


def _leading_totals(value: object) -> object:
    remedy = "Give each total its square, as in { 1 = 54, 2 = 40 }"
    if not isinstance(value, dict):
        raise ValueError(f"is {value!r:.60}. {remedy}")
    for total in value:
        if not _is_total(total):
            raise ValueError(f"{total!r:.60} is not a total. {remedy}")
    if len({float(total) for total in value}) < len(value):
        raise ValueError("gives a total twice, spelled two ways. Remove one")
    return value


def _further_dice(value: object) -> object:
    """`then` is most often mistaken for a count of throws, or for a yes."""
    listed = value if isinstance(value, list) else [] if value is None else [value]
    if any(re.fullmatch(r"[01]|[a-z][a-z_ -]*", str(each).strip().lower()) for each in listed):
        shown = str(value).lower() if isinstance(value, bool) else f"{value!r:.60}"
        raise ValueError(
            f"is {shown}, but then lists the dice of one more throw, by their sides. "
            "Write [6] for one ordinary die, or [6, 6] for two"
        )
    return value


def _millimetres(value: object) -> object:
    """A sheet's width is most often mistaken for centimetres."""
    if re.fullmatch(r"[\d.,]+ ?[a-z]+|\d\d(\.\d+)?", str(value).strip().lower()):
        raise ValueError(
            f"is {value!r}. Give millimetres, at least 100, as in 500 for half a metre"
        )
    return value


def _picture(value: object) -> object:
    """A built-in picture's name may be typed in any way, but a file's is kept as it is."""
    return file_path(value) if "." in str(value) else tidy_choice(value)


Finish = Annotated[Literal["restart", "bounce", "reach", "stay"], Choice]
Meeting = Annotated[Literal["share", "swap", "return", "restart", "relieve"], Choice]
RuleNumber = Annotated[Number, Field(ge=0, le=99)]
Dice = Annotated[
    list[Annotated[Number, Field(ge=2, le=20)]], OneOrMore, Field(min_length=1, max_length=2)
]
Totals = Annotated[list[Number], OneOrMore, Field(min_length=1, max_length=24)]
Earning = Annotated[Literal["double"] | Totals | None, BeforeValidator(_earning_throws)]
Leads = Annotated[dict[Number, Number], BeforeValidator(_leading_totals), Field(max_length=24)]
Sentence = Annotated[Text, Field(max_length=300)]
Centre = Annotated[tuple[float, float], pair("across and down in brackets, as in [0.89, 0.67]")]


class SquareEntry(Outcome):
    """One `[[squares]]` entry: one or more squares that look and act alike."""

    guesses: ClassVar = dict.fromkeys(
        ("deck", "card", "cards", "quiz", "question", "answers"),
        'A square names a deck, as in draw = "quiz". Its cards go under [[cards]].',
    )

    at: Annotated[list[Number], OneOrMore, Field(min_length=1, max_length=MAX_SQUARES)]
    name: Name = ""
    story: Annotated[Sentence, Unbroken] = ""
    about: Prose = ""
    picture: Annotated[str, BeforeValidator(_picture)] = ""
    rule: RuleNumber = 0
    draw: Name = ""
    again: Flag = False
    restart: Flag = False
    offence: Flag = False
    meeting: Meeting | None = None
    dice: Dice | None = None
    needs: Totals | None = None
    leads: Leads = {}

    @property
    def has_own_picture(self) -> bool:
        """Whether `picture` names a file, and not a built-in picture."""
        return "." in self.picture

    @property
    def only_tells(self) -> bool:
        """Whether it gives nothing but `about`, which leaves its squares as plain as they were."""
        return self.model_fields_set == {"at", "about"}

    def effect(self, at: int) -> dict[str, Any]:
        """What the rules core needs to know of the square `at`."""
        keys = ["rule"] if self.rule else []
        keys += [row.key for row in effects_of(self) if not row.jumps]
        effect = {key: getattr(self, key) for key in keys}
        if self.leads:
            effect["leads"] = sorted([total, end] for total, end in self.leads.items())
        if self.destination(at) is not None:
            effect["go"] = self.destination(at)
        return effect

    def kind(self, at: int) -> Kind:
        """The effect of the square `at` that matters most to a player."""
        kinds = {row.kind for row in effects_of(self)}
        if (end := self.destination(at)) is not None:
            kinds.add("forward" if end > at else "back")
        return next((kind for kind in KINDS if kind in kinds), "plain")


class Opening(Section):
    dice: Annotated[list[Number], OneOrMore]
    go: Number
    first: Flag = False
    then: Annotated[Dice | None, BeforeValidator(_further_dice)] = None
    meeting: Meeting | None = None


class ChangedWait(Section):
    at: Number
    wait: Wait


class HouseRule(Section):
    name: Annotated[Name, Choice, Field(min_length=1)]
    title: Name = ""
    about: Sentence = ""
    finish: Finish | None = None
    meeting: Meeting | None = None
    mover_pays: Stake | None = None
    other_pays: Stake | None = None
    waits: Annotated[list[ChangedWait], OneOrMore] = []

    def changes(self) -> dict[str, Any]:
        keys = {"finish", "meeting", "mover_pays", "other_pays"}
        changes = self.model_dump(include=keys, exclude_none=True)
        if self.waits:
            changes["waits"] = [[change.at, change.wait] for change in self.waits]
        return changes


LENGTHS = {
    "bounce": HouseRule(
        name="bounce",
        title="Medium",
        about="A throw past the last square counts back from it.",
        finish="bounce",
    ),
    "quick": HouseRule(
        name="quick",
        title="Short",
        about="Reaching or passing the last square wins.",
        finish="reach",
    ),
}


class Printed(Section):
    """The numbers of the printed rules that belong to no square."""

    throw: RuleNumber = 0
    meeting: RuleNumber = 0
    prisoner: RuleNumber = 0
    overthrow: RuleNumber = 0
    win: RuleNumber = 0


class Sheet(Section):
    theme: Annotated[Literal["plain", "goose", "mansion"], Choice] = "plain"
    corner: Corner = "lower-left"
    direction: Direction = "anticlockwise"
    heading: Annotated[Text, Field(max_length=120)] = ""
    credit: Sentence = ""
    note: Sentence = ""
    portraits: Flag = False
    track: Track = "spiral"
    # In place of a drawn sheet: a print, and its squares as fractions of its width and height.
    image: Annotated[str, BeforeValidator(file_path)] = ""
    width: Annotated[float, BeforeValidator(_millimetres), Field(ge=100, le=2000)] | None = None
    centres: Annotated[list[Centre], Field(max_length=2 * MAX_SQUARES)] = []
    feet: Annotated[Literal["down", "outward", "inward"], Choice] = "down"


class BoardFile(Section):
    guesses: ClassVar = {
        **dict.fromkeys(
            ("questions", "question", "quiz", "decks"), "Put [[cards]] above each card."
        ),
        "answers": "Move it under [[cards]], or put [[cards.answers]] above each answer.",
    }

    format: Annotated[Number, Field(ge=1)]
    title: Annotated[Name, Field(min_length=1)]
    last: Annotated[Number, Field(ge=2, le=MAX_SQUARES)]
    start: Annotated[Number, Field(ge=0, le=1)] = 0
    dice: Dice = [6, 6]
    throw_again_on: Earning = None
    given_counters: Annotated[Number, Field(ge=0, le=999)] | None = Field(None, alias="counters")
    stake: Stake = 0
    finish: Finish = "restart"
    meeting: Meeting = "share"
    mover_pays: Stake = 0
    other_pays: Stake = 0
    meet_at_start: Flag = False
    lengths: Annotated[list[Annotated[Literal["bounce", "quick"], Choice]], OneOrMore] = [
        "bounce",
        "quick",
    ]
    printed: Printed = Printed()
    sheet: Sheet = Sheet()
    openings: Annotated[list[Opening], OneOrMore, Field(max_length=21)] = []
    house_rules: Annotated[list[HouseRule], OneOrMore, Field(max_length=4)] = []
    squares: Annotated[list[SquareEntry], OneOrMore, Field(max_length=MAX_SQUARES)] = []
    cards: Annotated[list[CardEntry], OneOrMore, Field(max_length=MAX_CARDS)] = []
    object: MuseumObject = MuseumObject()
    transcription: Transcription = {}
    details: Annotated[list[Detail], OneOrMore, Field(max_length=99)] = []

    _path: Path = Path("board.toml")

    @property
    def path(self) -> Path:
        """The file that this was read from."""
        return self._path

    @property
    def is_shipped(self) -> bool:
        return self.path.parent == data_folder("boards")

    @property
    def scan(self) -> Path | None:
        """The picture of the print, if the board is traced on one."""
        return on_disk(self.path.parent / self.sheet.image) if self.sheet.image else None

    @property
    def cells(self) -> int:
        """The length of the track, with its start."""
        return self.last + 1 - self.start

    @property
    def by_square(self) -> dict[int, SquareEntry]:
        return {at: entry for entry in self.squares if not entry.only_tells for at in entry.at}

    @property
    def decks(self) -> dict[str, list[int]]:
        """By `deck_key`: the places of its cards in `cards`."""
        decks: dict[str, list[int]] = {}
        for place, card in enumerate(self.cards):
            decks.setdefault(deck_key(card.deck), []).append(place)
        return decks

    @property
    def deck_names(self) -> dict[str, str]:
        """By `deck_key`: the name as its first card spells it."""
        return {deck: self.cards[places[0]].deck for deck, places in self.decks.items()}

    def card_outcomes(self) -> Iterator[tuple[str, Outcome, list[int]]]:
        """Each with its key in the file, and the squares on which its card is drawn."""
        drawn_on: dict[str, list[int]] = {}
        for entry in self.squares:
            drawn_on.setdefault(deck_key(entry.draw), []).extend(entry.at)
        for number, card in enumerate(self.cards, 1):
            for place, outcome in enumerate(card.outcomes, 1):
                key = f"cards[{number}]" + f".answers[{place}]" * bool(card.answers)
                yield key, outcome, drawn_on.get(deck_key(card.deck), [])

    def keyed_outcomes(self) -> Iterator[tuple[str, Outcome, list[int]]]:
        """The same, after those of the squares themselves."""
        for index, entry in enumerate(self.squares, 1):
            yield f"squares[{index}]", entry, entry.at
        yield from self.card_outcomes()

    @property
    def dealt(self) -> list[int]:
        """By the rules core's number for a card: its place in `cards`."""
        return [place for deck in self.decks.values() for place in deck]

    @property
    def outcomes(self) -> list[Outcome]:
        """Of every square and every card."""
        return [*self.squares, *(outcome for card in self.cards for outcome in card.outcomes)]

    @property
    def offered(self) -> dict[str, HouseRule]:
        """Every house rule that this board can be played with, by name."""
        lengths = [rule for name, rule in LENGTHS.items() if name in self.lengths]
        return {rule.name: rule for rule in (*lengths, *self.house_rules)}

    @property
    def moves_counters(self) -> bool:
        stakes = [self.stake, self.mover_pays, self.other_pays]
        stakes += [(rule.mover_pays or 0) + (rule.other_pays or 0) for rule in self.house_rules]
        rows = [row for outcome in self.outcomes for row in effects_of(outcome)]
        return any(stakes) or any(row.moves_counters for row in rows)

    @property
    def counters(self) -> int:
        """The counters that a seat starts with: by default, none if no counter can ever move."""
        if self.given_counters is not None:
            return self.given_counters
        return COUNTERS if self.moves_counters else 0

    @property
    def has_counters(self) -> bool:
        return self.counters > 0 or self.moves_counters

    @property
    def most_sides(self) -> int:
        others = [entry.dice for entry in self.squares] + [each.then for each in self.openings]
        return max([*self.dice, *(sides for dice in others for sides in dice or ())])

    def rules_data(self) -> dict[str, Any]:
        """What `gooselight.rules.Board` takes. It holds no words."""
        # These are left out unless they are used, so that older boards keep their fingerprints.
        later = {
            "start": self.start,
            "stake": self.stake,
            "has_counters": self.has_counters and not self.counters,
            "throw_again_on": self.throw_again_on,
            "first_throws": sorted(sorted(each.dice) for each in self.openings if each.first),
            "sequels": sorted(
                [sorted(each.dice), each.then or [], each.meeting]
                for each in self.openings
                if each.then or each.meeting
            ),
            "cards": [self.cards[place].effects() for place in self.dealt],
        }
        return {key: value for key, value in later.items() if value} | {
            "last": self.last,
            "dice": self.dice,
            "counters": self.counters,
            "finish": self.finish,
            "meeting": self.meeting,
            "mover_pays": self.mover_pays,
            "other_pays": self.other_pays,
            "meet_at_start": self.meet_at_start,
            "printed": self.printed.model_dump(),
            "openings": sorted([sorted(opening.dice), opening.go] for opening in self.openings),
            "squares": list(self._effects()),
            "house_rules": [[name, rule.changes()] for name, rule in self.offered.items()],
        }

    def _effects(self) -> Iterator[list[Any]]:
        decks, dealt = self.decks, self.dealt
        for at, entry in sorted(self.by_square.items()):
            effect = entry.effect(at)
            if entry.draw:
                deck = decks[deck_key(entry.draw)]
                effect["draw"] = [dealt.index(deck[0]), len(deck)]
            yield [at, effect]

    @property
    def fingerprint(self) -> int:
        """Changes with anything that changes how throws replay, and with no word or picture.

        Saved games name their board by it, so it must come out the same in every release.
        """
        data = self.rules_data()
        del data["printed"]
        effects = [(at, effect) for at, effect in data["squares"] if set(effect) - {"rule"}]
        data["squares"] = [(at, effect | {"rule": 0}) for at, effect in effects]
        return crc32(json.dumps(data, sort_keys=True).encode())

    def is_changed_by(self, name: str) -> bool:
        """A length with the board's own finish stays offered, for saved games count it."""
        return self.offered[name].finish != self.finish

    def finish_unlike(self, finish: str) -> str:
        """One to compare with `finish`: exact if that is not, and the board's own if it can be."""
        if finish != "reach":
            return "reach"
        return "bounce" if self.finish == "reach" else self.finish

    def rule_sets(self) -> Iterator[tuple[str, ...]]:
        """Each set of house rules that can be played together."""
        for count in range(len(self.offered) + 1):
            for names in combinations(self.offered, count):
                if sum(bool(self.offered[name].finish) for name in names) < 2:
                    yield names

    def chosen(self, names: Sequence[str]) -> list[str]:
        """The house rules `names` in their own spelling, if this board can play them together."""
        wanted = {str(tidy_choice(name)) for name in names}
        if unknown := wanted - set(self.offered):
            name = min(unknown)
            offer = nearest(name, self.offered) if self.offered else "It has none."
            raise BadInput(f"{self.title} has no house rule {name}. {offer}")
        chosen = [name for name in self.offered if name in wanted]
        finishes = [name for name in chosen if self.offered[name].finish]
        if len(finishes) > 1:
            raise BadInput(
                f"The house rules {' and '.join(finishes)} exclude each other. Choose one."
            )
        return chosen

    def rules(self, names: Sequence[str] = ()) -> Board:
        """The rules core's board, with the house rules `names` in force."""
        return Board(self.rules_data(), self.chosen(names))

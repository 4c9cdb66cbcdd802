"""Every text of a table, each with its English and whatever is translated of it."""

from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

import tomlkit

from hostsim.files.board.cards import CardEntry, deck_key
from hostsim.files.board.history import WORDED
from hostsim.files.board.model import BoardFile
from hostsim.files.schema import tidy_choice
from hostsim.files.words import files_in
from hostsim.files.words.comments import place_of
from hostsim.files.words.keys import (
    WordKey,
    given_keys,
    given_texts,
    inherited_texts,
)
from hostsim.files.words.model import AREAS, BEYOND_THE_DISPLAY, CardWords, WordFile
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.view.desktop.shown import standard_keys


class Entry(NamedTuple):
    heading: str  # in a word file, without its brackets
    key: str
    area: str  # where it is shown: its section, or for a board's text, what kind that is
    english: Any  # a text, a numbered run of texts, or a table of plural forms
    given: Any  # likewise, but empty wherever it is not translated
    lacking: bool  # a visitor would meet English in its place
    counted: bool = False  # it may have plural forms
    aliases: tuple[str, ...] = ()  # other keys that give the same text

    @property
    def place(self) -> str:
        return place_of(self.heading, self.key)

    @property
    def name(self) -> str:
        """As `standard_keys` has it, if it is one of those."""
        return self.key if self.heading in AREAS else f"{self.heading}.{self.key}"


def general_entries(
    language: str, own_files: Sequence[WordFile], shown: Container[str] | None = None
) -> Iterator[Entry]:
    """The texts that belong to no one board. Of those not `shown`, none is lacking."""
    files = files_in(language, own_files)
    whole, given = given_keys(files, language), given_texts(files, language)
    for file in files:
        wording = file.wording()
        for section, name, value in file.entries(BEYOND_THE_DISPLAY):
            key = f"{section}.{name}"
            # Plural forms that are only half done are kept too, but not over whole ones.
            if key in wording or key not in whole:
                given[key] = value
    given |= inherited_texts(files, language)

    keys = standard_keys()
    shown = keys if shown is None else shown
    # A stand-in is made of older texts. If some are neither given nor asked for, it may be English.
    unsafe = {
        key.section in AREAS
        for name, key in keys.items()
        if not (key.stands_in or name in whole or name in shown)
    }

    def entry(name: str, key: WordKey) -> Entry:
        is_covered = key.stands_in and (key.section in AREAS) not in unsafe
        lacking = name in shown and name not in whole and not is_covered
        text = given.get(name, "")
        return Entry(key.section, key.name, key.section, key.english, text, lacking, key.counted)

    yield from (entry(*item) for item in keys.items())


def dotted(*names: object) -> str:
    """As TOML writes such a key."""
    return ".".join(tomlkit.key(str(name)).as_string() for name in names)


def heading_of(board: BoardFile) -> str:
    return dotted("boards", tidy_choice(board.path.stem))


def board_entries(
    board: BoardFile, language: str, own_files: Sequence[WordFile]
) -> Iterator[Entry]:
    """The English is the board file's own text, as the table's English word files reword it."""
    english, heading = Phrasebook(board, "en", own_files), heading_of(board)
    files = files_in(language, own_files)
    said = [about[1] for file in files if (about := file.about(board))]

    def entry(key: str, area: str, model: str, texts: list[str]) -> Iterator[Entry]:
        given = next(filter(None, reversed(texts)), model if language == "en" else "")
        if model or given:
            yield Entry(heading, key, area, model, given, lacking=not given)

    def optional(key: str, area: str, model: str, texts: list[str]) -> Iterator[Entry]:
        """A name needs no translation, and a shipped board's long text is left out without one."""
        is_needed = area != "fact" and not board.is_shipped
        for each in entry(key, area, model, texts):
            yield each._replace(lacking=each.lacking and is_needed)

    yield from entry("title", "titles", english.title, [words.title for words in said])
    for each in entry("heading", "heading", board.sheet.heading, [w.heading for w in said]):
        yield each._replace(lacking=False)  # the title heads a sheet that has none
    yield from entry("credit", "credit", english.credit, [words.credit for words in said])
    yield from entry("note", "credit", english.note, [words.note for words in said])
    for name in board.offered:
        own, rule = name in (rule.name for rule in board.house_rules), english.house_rule(name)
        titles = [words.house_rules.get(name, "") for words in said]
        yield from entry(dotted("house_rules", name), "labels", (rule.title or name) * own, titles)
        abouts = [words.about.get(name, "") for words in said]
        yield from entry(dotted("about", name), "rules", rule.about * own, abouts)
    for square in sorted(board.squares, key=lambda square: square.at[0]):
        first = square.at[0]
        given = [each for words in said for at, each in words.squares.items() if at in square.at]
        for part, area, model, listed in (
            ("name", "names", english.name, entry),
            ("story", "stories", english.story, entry),
            ("about", "prose", english.about, optional),
        ):
            key, *aliases = (f"squares.{at}.{part}" for at in square.at)
            is_a_deck = part == "name" and square.draw and not square.name
            own_text = "" if is_a_deck else model(first)
            for found in listed(key, area, own_text, [getattr(each, part) for each in given]):
                yield found._replace(aliases=tuple(aliases))
    unnamed = {deck_key(square.draw) for square in board.squares if not square.name}
    for deck in board.decks:
        is_shown = deck in unnamed or not english.name_of_squares(deck)
        name = english.display.deck_name(board, deck).text * is_shown
        names = [words.decks.get(deck, "") for words in said]
        yield from entry(dotted("decks", deck), "decks", name, names)
    cards = dict(zip(board.dealt, english.cards, strict=True))
    for number, card in sorted((place + 1, card) for place, card in cards.items()):
        told = [words.cards[number] for words in said if number in words.cards]
        yield from entry(f"cards.{number}.text", "cards", card.text, [each.text for each in told])
        if card.answers:
            yield _answers(heading, number, card, told, language)
        explained = [each.explain for each in told]
        yield from entry(f"cards.{number}.explain", "cards", card.explain, explained)
    for key, text in english.original:
        area = "object" if key in WORDED else "fact"
        yield from optional(f"object.{key}", area, text, [getattr(w.object, key) for w in said])
    for number, text in english.transcription.items():
        texts = [words.transcription.get(number, "") for words in said]
        yield from optional(f"transcription.{number}", "transcription", text, texts)
    for number, detail in enumerate(english.details(board.sheet.track), 1):
        reworded = [words.details[number] for words in said if number in words.details]
        for part in "name", "about":
            texts = [getattr(each, part) for each in reworded]
            yield from optional(f"details.{number}.{part}", "prose", getattr(detail, part), texts)


def _answers(
    heading: str, number: int, card: CardEntry, told: Sequence[CardWords], language: str
) -> Entry:
    """An answer with no letters, such as a year, needs no translation."""
    english = [answer.text for answer in card.answers]
    given = english if language == "en" else [""] * len(english)
    for each in told:
        if answers := each.answers_for(card):
            given = [new or old for new, old in zip(answers, given, strict=True)]
    lacking = any(
        not new and any(map(str.isalpha, old)) for new, old in zip(given, english, strict=True)
    )
    if told and any(told[-1].answers) and not told[-1].answers_for(card):
        given = told[-1].answers  # too few or too many, but a translator's work
    return Entry(heading, f"cards.{number}.answers", "answers", english, given, lacking)

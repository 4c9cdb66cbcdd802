"""Reads word files, and gathers the texts of one board in one language."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from gooselight.drive import MOST_PLAYERS
from gooselight.show.card_texts import FIRST_ANSWER, PARTS, TEXT
from gooselight.show.words import COLOUR_NAMES, Words
from hostsim.files.board.cards import deck_key
from hostsim.files.board.effects import KINDS
from hostsim.files.board.model import BoardFile
from hostsim.files.schema import first_few, refuse
from hostsim.files.words._beneath import beneath
from hostsim.files.words._checks import word_mistakes
from hostsim.files.words._later_keys import STAND_INS, made_of, stand_in
from hostsim.files.words.keys import display_keys, older_keys, placed_texts, run_length, texts_in
from hostsim.files.words.model import (
    AREAS,
    BEYOND_THE_DISPLAY,
    FIRST_LANGUAGES,
    BoardWords,
    WordFile,
    read_word_file,
    shipped_words,
)
from hostsim.files.words.plurals import case_of

__all__ = [
    "AREAS",
    "BEYOND_THE_DISPLAY",
    "FIRST_LANGUAGES",
    "NARROW_SPACE",
    "BoardWords",
    "Phrase",
    "Texts",
    "WordFile",
    "files_in",
    "load_words",
    "shipped_words",
    "tied",
    "word_mistakes",
]

NARROW_SPACE = "\u202f"  # written ~ in a word file
# In a board's own texts, a tilde may also mean "about" or "to", as in ~1790 or 1725~75.
_TIE = re.compile(r"(?<=[^\s(\d])~(?=\S)|(?<=\d)~(?=[^\s\d])")

_Place = tuple[str, int]  # a key, and a place in its run


@dataclass(frozen=True)
class Phrase:
    text: str
    area: str  # where on the display it goes
    source: str  # the file and key to name if it will not do


@lru_cache(maxsize=2048)
def _phrase(text: str, area: str, source: str) -> Phrase:
    return Phrase(" ".join(text.split()).replace("~", NARROW_SPACE), area, source)


def tied(text: str, space: str = NARROW_SPACE) -> str:
    """A word file's text about a board, with `space` for each ~ that joins two words."""
    return _TIE.sub(space, text)


def load_words(path: Path) -> WordFile:
    file = read_word_file(path)
    if mistakes := first_few(word_mistakes(file)):
        refuse(path, mistakes)
    return file


def _placed(file: WordFile, language: str) -> dict[_Place, Phrase]:
    keys, path = display_keys(), str(file.path)
    return {
        (key, place): _phrase(text, keys[key].section, f"{path}: {written}")
        for key, place, text, written in placed_texts(file, language)
    }


@lru_cache(maxsize=32)
def _shipped(spoken: str, language: str) -> dict[_Place, Phrase]:
    return _placed(shipped_words()[spoken], language)


def _language_name(language: str, own_files: Sequence[WordFile]) -> Phrase:
    files = [shipped_words()["en"], *files_in(language, own_files)]
    return [
        _phrase(text, area, f"{file.path}: {area}.{key}")
        for file in files
        for area, key, value in file.entries(["choices"])
        if key == "language_name"
        for text in texts_in(value)
        if text.strip()
    ][-1]


def files_in(language: str, own_files: Sequence[WordFile]) -> list[WordFile]:
    """The shipped one first, so that a user's rewords it."""
    own = [file for file in own_files if file.language == language]
    if not (shipped := shipped_words().get(language)):
        return own
    return [
        *(beneath(shipped, own) if own and language not in FIRST_LANGUAGES else [shipped]),
        *own,
    ]


def _display_runs(
    language: str, own_files: Sequence[WordFile], unshipped: Collection[str]
) -> dict[str, list[Phrase]]:
    """A later key also stands in where a user has reworded the older key that it varies."""
    own: dict[_Place, Phrase] = {}
    shipped: dict[_Place, Phrase] = {}
    for file in files_in(language, own_files):
        if any(file is each for each in own_files):
            own |= _placed(file, language)
        elif file is shipped_words()[language]:
            shipped = _shipped(language, language)
        else:
            shipped = {
                at: it for at, it in _placed(file, language).items() if at[0] not in unshipped
            }
    phrases = _shipped("en", language) | shipped | own
    for key in STAND_INS:
        for place in range(run_length(key, language)):
            parts = {part: phrases[part, place] for part in made_of(key)}
            reworded = any((part, place) in own for part in parts)
            if (key, place) not in own and (reworded or (key, place) not in shipped):
                text = stand_in(key, {part: phrase.text for part, phrase in parts.items()})
                phrases[key, place] = replace(phrases[key, place], text=text)
    return {
        key: [phrases[key, place] for place in range(run_length(key, language))]
        for key in display_keys()
    }


class Texts(Words):
    """Every text for one board. A later file rewords an earlier one; English fills any gap.

    For the keys in `unshipped`, no shipped translation lies beneath the user's files.
    """

    def __init__(
        self,
        board: BoardFile,
        language: str = "en",
        own_files: Sequence[WordFile] = (),
        on_table: Sequence[BoardFile] = (),
        languages: Sequence[str] = (),
        names: Sequence[Phrase] = (),
        unshipped: Collection[str] = (),
    ) -> None:
        self.language, self.unshipped = language, unshipped
        self._files = files_in(language, own_files)
        # A counted key's run has each plural case.
        self.runs = _display_runs(language, own_files, unshipped)
        colours = self.runs["colours"]
        self.runs["names"] = [
            *names,
            *(colours[n % COLOUR_NAMES] for n in range(len(names), MOST_PLAYERS)),
        ]
        self.runs["languages"] = [_language_name(other, own_files) for other in languages]
        self.runs["titles"] = [self._title(other) for other in on_table or [board]]
        self.runs["house_rules"] = [self._house_rule(board, name) for name in board.offered]
        self.runs["house_rules"] += [Phrase("", "labels", "")] * (6 - len(board.offered))
        # Last, since only its length varies.
        self.runs["squares"] = self._squares(board) + self._cards(board)

    def text(self, key: str, number: int = 0) -> str:
        if key in older_keys():
            key, number = older_keys()[key], -1 if key.endswith("_one") else 0
        return self.runs[key][number].text

    def say(self, key: str, **slots: object) -> str:
        count, known = slots.get("n"), display_keys().get(key)
        if known and known.counted and isinstance(count, int):
            return self.text(key, case_of(self.language, count)).format(**slots)
        return self.text(key).format(**slots)

    def number(self, seat: int) -> str:
        return str(seat + 1)

    def _about(self, board: BoardFile) -> Iterator[tuple[str, BoardWords]]:
        return filter(None, (file.about(board) for file in self._files))

    def _title(self, board: BoardFile) -> Phrase:
        title = Phrase(board.title, "titles", f"{board.path}: title")
        for source, words in self._about(board):
            if words.title:
                title = Phrase(tied(words.title), "titles", f"{source}.title")
        return title

    def _house_rule(self, board: BoardFile, name: str) -> Phrase:
        title = Phrase(board.offered[name].title or name, "labels", f"{board.path}: house_rules")
        for source, words in self._about(board):
            if text := words.house_rules.get(name):
                title = Phrase(tied(text), "labels", f"{source}.house_rules.{name}")
        return title

    def deck_name(self, board: BoardFile, deck: str) -> Phrase:
        name, first = board.deck_names[deck], board.decks[deck][0] + 1
        phrase = Phrase(name[:1].upper() + name[1:], "names", f"{board.path}: cards[{first}].deck")
        for source, words in self._about(board):
            if text := words.decks.get(deck):
                phrase = Phrase(tied(text), "names", f"{source}.decks.{deck}")
        return phrase

    def _squares(self, board: BoardFile) -> list[Phrase]:
        """The name and the story of square 0, then of square 1, and so on."""
        phrases = [Phrase("", "names", "")] * (2 * board.last + 2)
        path, about = str(board.path), list(self._about(board))
        for index, entry in enumerate(board.squares, 1):
            if entry.only_tells:
                continue
            sources = [(f"{path}: squares[{index}]", entry.name, entry.story)]
            for source, words in about:
                given = [(at, said) for at, said in words.squares.items() if at in entry.at]
                sources += [
                    (f"{source}.squares.{at}", tied(said.name), tied(said.story))
                    for at, said in given
                ]
            for at in entry.at:
                if entry.draw:
                    phrases[2 * at] = self.deck_name(board, deck_key(entry.draw))
                elif at != board.start:
                    phrases[2 * at] = self.runs[KINDS[entry.kind(at)]][0]
                for source, name, story in sources:
                    if name:
                        phrases[2 * at] = Phrase(name, "names", f"{source}.name")
                    if story:
                        phrases[2 * at + 1] = Phrase(story, "stories", f"{source}.story")
        return phrases

    def _cards(self, board: BoardFile) -> list[Phrase]:
        """As `gooselight.show.card_texts` finds them."""
        phrases, about = [], list(self._about(board))
        for place in board.dealt:
            card = board.cards[place]
            own = [card.text, card.explain, *(answer.text for answer in card.answers)]
            sources = [(f"{board.path}: cards[{place + 1}]", own)]
            for source, words in about:
                if said := words.cards.get(place + 1):
                    texts = [said.text, said.explain, *said.answers_for(card)]
                    sources.append((f"{source}.cards.{place + 1}", list(map(tied, texts))))
            parts = [Phrase("", "cards", "")] * PARTS
            for source, texts in sources:
                for part, text in enumerate(texts):
                    if text:
                        parts[part] = _card_phrase(text, part, source)
            phrases += parts
        return phrases


def _card_phrase(text: str, part: int, source: str) -> Phrase:
    if part >= FIRST_ANSWER:
        return Phrase(text, "answers", f"{source}.answers[{part - FIRST_ANSWER + 1}]")
    return Phrase(text, "cards", f"{source}.{'text' if part == TEXT else 'explain'}")

"""What a word file holds, and the shipped ones."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field

from hostsim.files.board.cards import CardEntry, CardText
from hostsim.files.board.history import Fact, MuseumObject, Transcription
from hostsim.files.board.model import BoardFile
from hostsim.files.paths import on_disk
from hostsim.files.prose import Prose
from hostsim.files.schema import (
    Choice,
    Number,
    OneOrMore,
    Section,
    Text,
    tidy_choice,
    tidy_key,
    validate,
)
from hostsim.files.shipped import data_folder
from hostsim.files.toml_file import read_toml
from hostsim.files.words.plurals import is_whole

# A save knows its language by its place in a table's list, so a new one goes last.
SHIPPED_LANGUAGES = ("en", "fr", "es", "it", "nl", "de")
FIRST_LANGUAGES = SHIPPED_LANGUAGES[:2]  # all that the first two releases shipped

Phrases = dict[str, Any]
AREAS = (
    *("headlines", "choices", "labels", "values", "rows"),
    *("sentences", "pages", "pieces", "account", "unnamed"),
)
# The sections that the display never shows. Their texts are in a folder for each language.
BEYOND_THE_DISPLAY = (
    "sheet",
    "signs",
    "rules",
    "panel",
    "window",
    "web",
    "look",
    "kiosk",
    "screen",
    "label",
    "teacher",
    "lesson",
)


def _without_blanks(texts: dict[str, str]) -> dict[str, str]:
    return {name: text for name, text in texts.items() if text}


_ByName = Annotated[dict[Annotated[str, Choice], Text], AfterValidator(_without_blanks)]


def _given(value: object) -> object:
    """`value` less its empty forms, and false if nothing is left. A list keeps its length."""
    if isinstance(value, dict):
        return {tidy_key(form): text for form, text in value.items() if _given(text)}
    if isinstance(value, list):
        return [_given(text) for text in value] if any(map(_given, value)) else []
    return value.strip() if isinstance(value, str) else value


class SquareWords(Section):
    name: Text = ""
    story: Text = ""
    about: Prose = ""


class DetailWords(Section):
    name: Fact = ""
    about: Prose = ""


def _only_words(value: object) -> object:
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        raise ValueError(
            'takes only the words, in the order of the board file, as in ["Oui", "Non"]. '
            "What each answer does stays in the board file"
        )
    return value


def _by_number(value: object) -> object:
    if isinstance(value, list):
        raise ValueError('needs the number of each card, from 1, as in cards.1.text = "..."')
    return value


class CardWords(Section):
    guesses: ClassVar = {
        "question": "Did you mean text?",
        "deck": 'Name a deck once, for all its cards, as in decks.luck = "Chance".',
    }

    text: CardText = ""
    answers: Annotated[list[CardText], BeforeValidator(_only_words), OneOrMore] = []
    explain: CardText = ""

    @property
    def has_words(self) -> bool:
        return any((self.text, self.explain, *self.answers))

    def answers_for(self, card: CardEntry) -> list[str]:
        """None if they are too few or too many, for a wrong one might then pass for the right."""
        return self.answers if len(self.answers) == len(card.answers) else []


class BoardWords(Section):
    title: Text = ""
    heading: Text = ""
    credit: Text = ""
    note: Text = ""
    about: _ByName = {}  # what each house rule does
    house_rules: _ByName = {}
    squares: dict[Number, SquareWords] = {}
    object: MuseumObject = MuseumObject()
    transcription: Transcription = {}
    decks: _ByName = {}
    # These two go by their order in the board file, from 1.
    cards: Annotated[dict[Number, CardWords], BeforeValidator(_by_number)] = {}
    details: dict[Number, DetailWords] = {}


class WordFile(Section):
    format: Annotated[Number, Field(ge=1)] = 1
    language: Annotated[str, Choice, Field(pattern=r"^[a-z]{2,3}(-[a-z]{2,4})?$")] = "en"
    headlines: Phrases = {}
    choices: Phrases = {}
    labels: Phrases = {}
    values: Phrases = {}
    rows: Phrases = {}
    sentences: Phrases = {}
    pages: Phrases = {}
    pieces: Phrases = {}
    account: Phrases = {}
    unnamed: Phrases = {}
    sheet: Phrases = {}
    signs: Phrases = {}
    rules: Phrases = {}
    panel: Phrases = {}
    window: Phrases = {}
    web: Phrases = {}
    look: Phrases = {}
    kiosk: Phrases = {}
    screen: Phrases = {}
    label: Phrases = {}
    teacher: Phrases = {}
    lesson: Phrases = {}
    boards: dict[Annotated[str, Choice], BoardWords] = {}

    _path: Path = Path()

    @property
    def path(self) -> Path:
        return self._path

    def entries(self, sections: Iterable[str]) -> Iterator[tuple[str, str, Any]]:
        """Each (section, key, value) as it is written, even if it is empty."""
        for section in sections:
            for key, value in getattr(self, section).items():
                yield section, tidy_key(key), value

    def phrases(self) -> Iterator[tuple[str, str, list[Any]]]:
        """Each (area, key, texts) that is given. Most keys have one text or one table of plural
        forms, and a few a numbered run."""
        for area, key, value in self.entries(AREAS):
            if given := _given(value):
                yield area, key, given if isinstance(given, list) else [given]

    def wording(self) -> dict[str, Any]:
        """Each text beyond the display, or its plural forms, by "section.key".

        One that is empty is left out, and so are forms that leave some number without a text.
        """
        return {
            f"{section}.{key}": given
            for section, key, value in self.entries(BEYOND_THE_DISPLAY)
            if (given := _given(value)) and is_whole(given, self.language)
        }

    def about(self, board: BoardFile) -> tuple[str, BoardWords] | None:
        """What this says of `board`, and where. A copy of a shipped board may differ from it."""
        name = str(tidy_choice(board.path.stem))
        shipped = self.path.is_relative_to(data_folder("boards"))
        if name in self.boards and (not shipped or board.is_shipped):
            return f"{self.path}: boards.{name}", self.boards[name]
        return None


def read_word_file(path: Path, more: Iterable[Path] = ()) -> WordFile:
    data = read_toml(path)
    for part in more:
        data = data | read_toml(part)
    file = validate(WordFile, data, path)
    file._path = on_disk(path)
    return file


@cache
def _shipped_file(language: str) -> WordFile:
    path = data_folder("boards") / "words" / f"{language}.toml"
    return read_word_file(path, sorted(path.with_suffix("").glob("*.toml")))


class _ShippedWords(Mapping[str, WordFile]):
    def __getitem__(self, language: str) -> WordFile:
        if language not in self:
            raise KeyError(language)
        return _shipped_file(language)

    def __contains__(self, language: object) -> bool:
        return language in SHIPPED_LANGUAGES

    def __iter__(self) -> Iterator[str]:
        return iter(SHIPPED_LANGUAGES)

    def __len__(self) -> int:
        return len(SHIPPED_LANGUAGES)


def shipped_words() -> Mapping[str, WordFile]:
    """By language. Each is read when it is first asked for."""
    return _ShippedWords()

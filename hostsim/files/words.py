"""Reads word files, and gathers the texts of one board in one language."""

import string
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from gooselight.drive import MOST_PLAYERS
from gooselight.show.words import COLOUR_NAMES, Words
from hostsim.data import data_folder
from hostsim.files._effects import KINDS
from hostsim.files._later_words import STAND_INS, made_of, stand_in
from hostsim.files.board_file import BoardFile
from hostsim.files.schema import (
    Choice,
    Number,
    Section,
    Text,
    first_few,
    nearest,
    refuse,
    tidy_choice,
    tidy_key,
    validate,
)
from hostsim.files.toml_file import read_toml

NARROW_SPACE = "\u202f"  # written ~ in a word file

Phrases = dict[str, Any]
AREAS = (
    *("headlines", "choices", "labels", "values", "rows"),
    *("sentences", "pages", "pieces", "account", "unnamed"),
)
# The sections that the display never shows. Their texts are in a folder for each language.
BEYOND_THE_DISPLAY = ("sheet", "signs", "rules", "panel", "window", "label", "teacher")


class SquareWords(Section):
    name: Text = ""
    story: Text = ""


class BoardWords(Section):
    title: Text = ""
    heading: Text = ""
    credit: Text = ""
    note: Text = ""
    about: dict[Annotated[str, Choice], Text] = {}  # what each house rule does
    house_rules: dict[Annotated[str, Choice], Text] = {}
    squares: dict[Number, SquareWords] = {}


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
    label: Phrases = {}
    teacher: Phrases = {}
    boards: dict[Annotated[str, Choice], BoardWords] = {}

    _path: Path = Path()

    @property
    def path(self) -> Path:
        return self._path

    def phrases(self) -> Iterator[tuple[str, str, list[Any]]]:
        """Each (area, key, texts). Most keys have one text, and a few a numbered run."""
        for area in AREAS:
            for key, value in getattr(self, area).items():
                yield area, tidy_key(key), value if isinstance(value, list) else [value]

    def wording(self) -> dict[str, Any]:
        """Each text beyond the display, or its plural forms, by "section.key"."""
        return {
            f"{section}.{tidy_key(key)}": value
            for section in BEYOND_THE_DISPLAY
            for key, value in getattr(self, section).items()
        }

    def about(self, board: BoardFile) -> tuple[str, BoardWords] | None:
        """What this says of `board`, and where. A copy of a shipped board may differ from it."""
        name = str(tidy_choice(board.path.stem))
        shipped = self.path.is_relative_to(data_folder("boards"))
        if name in self.boards and (not shipped or board.path.parent == data_folder("boards")):
            return f"{self.path}: boards.{name}", self.boards[name]
        return None


@dataclass(frozen=True)
class Phrase:
    text: str
    area: str  # where on the display it goes
    source: str  # the file and key to name if it will not do


@lru_cache(maxsize=2048)
def _phrase(text: str, area: str, source: str) -> Phrase:
    return Phrase(" ".join(text.split()).replace("~", NARROW_SPACE), area, source)


def _read(path: Path, more: Iterable[Path] = ()) -> WordFile:
    data = read_toml(path)
    for part in more:
        data = data | read_toml(part)
    file = validate(WordFile, data, path)
    file._path = path
    return file


@cache
def shipped_words() -> dict[str, WordFile]:
    return {
        path.stem: _read(path, sorted(path.with_suffix("").glob("*.toml")))
        for path in sorted(data_folder("boards").glob("words/*.toml"))
    }


def load_words(path: Path) -> WordFile:
    file = _read(path)
    if mistakes := first_few(_phrase_mistakes(file)):
        refuse(path, mistakes)
    return file


def _slots(text: str) -> set[str]:
    """What is between each pair of braces. Raises ValueError if they do not pair."""
    return {
        name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec)
        for _, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }


def _phrase_mistakes(file: WordFile) -> Iterator[str]:
    english = {key: (area, texts) for area, key, texts in shipped_words()["en"].phrases()}
    for area, key, texts in file.phrases():
        if key not in english:
            yield f"{area}.{key[:60]}: is not a known key. {_mend_for_key(key, area, english)}"
            continue
        home, models = english[key]
        allowed = _slots(models[0])
        if home != area:
            yield f"{area}.{key}: is in the wrong section. Move it under [{home}]."
        elif len(texts) != len(models) or not all(isinstance(t, str) and t.strip() for t in texts):
            yield f'{area}.{key}: needs {len(models)} text in "quotes". Follow the English.'
        elif not all(_fills_only(text, allowed) for text in texts):
            offer = ", ".join(f"{{{slot}}}" for slot in sorted(allowed)) or "no braces"
            yield f"{area}.{key}: has braces that the table cannot fill. Use {offer}."


def _mend_for_key(key: str, area: str, english: dict[str, tuple[str, list[Any]]]) -> str:
    if key in ("format", "language"):
        return "Move it above the first heading."
    offer = nearest(key, english)
    if offer.endswith("?"):
        return offer
    return nearest(key, [known for known, (home, _) in english.items() if home == area])


def _fills_only(text: str, allowed: set[str]) -> bool:
    try:
        return _slots(text) <= allowed
    except ValueError:
        return False


class Texts(Words):
    """Every text for one board. A later file rewords an earlier one; English fills any gap."""

    def __init__(
        self,
        board: BoardFile,
        language: str = "en",
        own_files: Sequence[WordFile] = (),
        on_table: Sequence[BoardFile] = (),
        languages: Sequence[str] = (),
        names: Sequence[Phrase] = (),
    ) -> None:
        shipped = shipped_words()
        self._files = [shipped[language]] if language in shipped else []
        self._files += [file for file in own_files if file.language == language]
        self.runs: dict[str, list[Phrase]] = {}
        for file in (shipped["en"], *self._files):
            path = str(file.path)
            for area, key, texts in file.phrases():
                self.runs[key] = [_phrase(text, area, f"{path}: {area}.{key}") for text in texts]
        self._stand_in_for_later_keys(language, [f for f in own_files if f.language == language])
        colours = self.runs["colours"]
        self.runs["names"] = [
            *names,
            *(colours[n % COLOUR_NAMES] for n in range(len(names), MOST_PLAYERS)),
        ]
        self.runs["languages"] = [
            Texts(board, other, own_files).runs["language_name"][0] for other in languages
        ]
        self.runs["titles"] = [self._title(other) for other in on_table or [board]]
        self.runs["house_rules"] = [self._house_rule(board, name) for name in board.offered]
        self.runs["house_rules"] += [Phrase("", "labels", "")] * (6 - len(board.offered))
        self.runs["squares"] = self._squares(board)  # last, since only its length varies

    def text(self, key: str, number: int = 0) -> str:
        return self.runs[key][number].text

    def number(self, seat: int) -> str:
        return str(seat + 1)

    def _stand_in_for_later_keys(self, language: str, own_files: Sequence[WordFile]) -> None:
        """That is also done where a user has reworded the older key that a later one varies."""
        given = {key for file in self._files for _, key, _ in file.phrases()}
        own = {key for file in own_files for _, key, _ in file.phrases()}
        for key in STAND_INS:
            if key not in own and ((language != "en" and key not in given) or made_of(key) & own):
                self.runs[key] = [replace(self.runs[key][0], text=stand_in(key, self.text))]
                own |= {key} if made_of(key) & own else set()

    def _about(self, board: BoardFile) -> Iterator[tuple[str, BoardWords]]:
        return filter(None, (file.about(board) for file in self._files))

    def _title(self, board: BoardFile) -> Phrase:
        title = Phrase(board.title, "titles", f"{board.path}: title")
        for source, words in self._about(board):
            title = Phrase(words.title, "titles", f"{source}.title") if words.title else title
        return title

    def _house_rule(self, board: BoardFile, name: str) -> Phrase:
        title = Phrase(board.offered[name].title or name, "labels", f"{board.path}: house_rules")
        for source, words in self._about(board):
            if name in words.house_rules:
                title = Phrase(words.house_rules[name], "labels", f"{source}.house_rules.{name}")
        return title

    def _squares(self, board: BoardFile) -> list[Phrase]:
        """The name and the story of square 0, then of square 1, and so on."""
        phrases = [Phrase("", "names", "")] * (2 * board.last + 2)
        path, about = str(board.path), list(self._about(board))
        for index, entry in enumerate(board.squares, 1):
            sources = [(f"{path}: squares[{index}]", entry.name, entry.story)]
            for source, words in about:
                given = [(at, said) for at, said in words.squares.items() if at in entry.at]
                sources += [(f"{source}.squares.{at}", said.name, said.story) for at, said in given]
            for at in entry.at:
                if at != board.start:
                    phrases[2 * at] = self.runs[KINDS[entry.kind(at)]][0]
                for source, name, story in sources:
                    if name:
                        phrases[2 * at] = Phrase(name, "names", f"{source}.name")
                    if story:
                        phrases[2 * at + 1] = Phrase(story, "stories", f"{source}.story")
        return phrases

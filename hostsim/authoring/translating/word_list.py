"""Writes a word file that holds the texts that a table can show, for a translator to fill in."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import tomlkit

from hostsim.authoring.catalogue.entries import (
    Entry,
    board_entries,
    dotted,
    general_entries,
    heading_of,
)
from hostsim.authoring.editing.keys import Keys
from hostsim.authoring.translating._borrowing import with_borrowings
from hostsim.authoring.translating._renumbering import renumbered
from hostsim.authoring.translating._rooms import place_and_room
from hostsim.authoring.translating.codes import checked_code, name_for_menu
from hostsim.errors import BadInput, warn
from hostsim.files.board import load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.paths import on_disk
from hostsim.files.prose import paragraphs_of
from hostsim.files.schema import first_few
from hostsim.files.table.model import TableFile
from hostsim.files.toml_file import read_text
from hostsim.files.words import AREAS, BEYOND_THE_DISPLAY, files_in, load_words
from hostsim.files.words.comments import (
    ENGLISH,
    OURS,
    Comment,
    comments_in,
    noted_english,
    place_of,
)
from hostsim.files.words.keys import inherited_texts, older_keys, texts_in
from hostsim.files.words.model import WordFile, shipped_words
from hostsim.files.words.plurals import forms_in
from hostsim.output import refuse_input, save
from hostsim.view.desktop.shown import shown_keys

_PREFACE = """\
Write each translation between its quotes. One that is left empty is shown in English.
`gooselight check` lists those, and names any text that has no room on the display.
Keep each word in {braces} as it is: the table fills it in, and you may move it.
  {who} and {other} are players, {n} is a number, {at} and {last} are squares, {dice} is a throw,
  {place} is a square's name, {to} is one of the "to_" texts, and {does} is some "do_" texts.
"~" is a space that never ends a row.
A long text may have paragraphs: put it between three quotes, with an empty line after each.
The long texts of Gooselight's own boards are left out, not shown in English, if they are empty.
THROW and MENU are the buttons. Call them everywhere as you do under [panel].
Run `gooselight words` again at any time: it keeps your texts, and comments that begin "# "."""


class WordList:
    """A table's texts in one language, with whatever its word files and the shipped ones have.

    `path` is the word file to be written, and `others` are the table's other ones. Texts that come
    translated with Gooselight are listed only `with_shipped`, or if a file rewords them.
    """

    def __init__(
        self,
        language: str,
        table: TableFile,
        boards: Sequence[BoardFile],
        others: Sequence[WordFile],
        path: Path | None,
        with_shipped: bool = False,
    ) -> None:
        self.language, self.table, self.boards = language, table, boards
        earlier = read_text(path) if path and path.exists() else ""
        kept = WordFile(language=language)
        kept = _earlier_words(path, language) if path and earlier.strip() else kept
        self._comments = list(comments_in(earlier))
        for board in boards:
            kept, self._comments = renumbered(kept, self._comments, board)
        is_begun = earlier.strip() or any(file.language == language for file in others)
        parents = [] if is_begun else _parent_words(language, others)
        self.files = [*parents, *_own_name(language), *others, kept]
        self._shown = shown_keys(table, boards)
        entries = [
            entry
            for board in sorted(boards, key=lambda board: board.is_shipped)
            for entry in board_entries(board, language, self.files)
        ]
        entries += general_entries(language, self.files, self._shown)
        self.entries = _with_strays(with_borrowings(entries, _parent(language)), kept)
        self.stale = {} if language == "en" else _stale(self.entries, self._comments)
        own_files = [file for file in (*others, kept) if file.language == language]
        self._held = {place for file in own_files for place in _places_in(file)} | {
            place for place, said, _ in self._comments if not said.startswith(OURS)
        }
        self._with_shipped = with_shipped or language not in shipped_words()
        self._own = {heading_of(board) for board in boards if not board.is_shipped}

    @property
    def listed(self) -> list[Entry]:
        return list(filter(self._is_listed, self.entries))

    def _is_listed(self, entry: Entry) -> bool:
        if any(place_of(entry.heading, key) in self._held for key in (entry.key, *entry.aliases)):
            return True
        is_shown = entry.heading.startswith("boards.") or entry.name in self._shown
        is_open = self._with_shipped or entry.lacking or entry.heading in self._own
        return is_shown and is_open

    def text(self) -> str:
        """Each translation whose English has changed gets a comment that says so."""
        marks = [
            (place, f"Check this, and then delete this line. The English was: {was}", False)
            for place, was in self.stale.items()
        ]
        return _text(self.language, self.listed, [*self._comments, *marks], {})

    def files_with(self, values: Mapping[Keys, object]) -> list[WordFile]:
        """And with the standard texts among `values`."""
        sections: dict[str, dict[object, object]] = defaultdict(dict)
        for (section, key, *_), value in values.items():
            if section != "boards":
                sections[str(section)][key] = value
        return [*self.files, WordFile(language=self.language).model_copy(update=sections)]

    def with_texts(self, values: Mapping[Keys, object]) -> str:
        """Any other translation that is stale stays so."""
        new = {place_of(dotted(*keys)): value for keys, value in values.items()}
        # A file that rewords very much takes the place of the shipped one, and must then be whole.
        before, after = (
            files_in(self.language, each) for each in (self.files, self.files_with(values))
        )
        is_alone = len(after) <= len(before)
        entries = [
            entry._replace(given=new.get(entry.place, entry.given))
            for entry in self.entries
            if entry.place in new or self._is_listed(entry) or (is_alone and entry.given)
        ]
        stale = {place: was for place, was in self.stale.items() if place not in new}
        return _text(self.language, entries, self._comments, stale)


def word_list(language: str, table: TableFile, out: Path | None, with_shipped: bool) -> WordList:
    """For the word file `out`, or else for the table's own last one in `language`."""
    language, folder = checked_code(language), table.path.parent
    boards = [load_board(name, folder) for name in table.board_names]
    if out:
        refuse_input(out, [table.path, *(board.path for board in boards)])
        out = on_disk(out)
    named = [on_disk(folder / name) for name in table.words]
    others = [
        load_words(path)
        for path in named
        if path.exists() and not (out and path.resolve() == out.resolve())
    ]
    if not out and (own := [file for file in others if file.language == language]):
        out, others = own[-1].path, [file for file in others if file is not own[-1]]
    return WordList(language, table, boards, others, out, with_shipped)


def write_word_list(words: WordList, out: Path) -> None:
    save(on_disk(out), words.text().encode())
    warn(out, first_few(f"{place}: its English has changed. Check it." for place in words.stale))


def _places_in(file: WordFile) -> set[str]:
    """Of the texts that it gives, by the keys that they have today."""
    places = set(inherited_texts([file], file.language))
    for section, key, value in file.entries((*AREAS, *BEYOND_THE_DISPLAY)):
        if any(texts_in(value)):
            places.add(f"{section}.{older_keys().get(key, key) if section in AREAS else key}")
    for name, words in file.boards.items():
        said = _flattened(words.model_dump(), "boards", name)
        places |= {key for key, text in said if any(texts_in(text))}
    return set(map(place_of, places))


def _earlier_words(path: Path, language: str) -> WordFile:
    try:
        file = load_words(path)
    except BadInput as error:
        raise BadInput(f"{error}\nIt is left as it is. Put that right first.") from None
    if file.language != language:
        raise BadInput(
            f"{path}: is in {file.language}, not {language}, and would be lost. "
            "Give -o another name."
        )
    return file


def _parent(language: str) -> str:
    return language.partition("-")[0]


def _parent_words(language: str, own_files: Sequence[WordFile]) -> list[WordFile]:
    """Canada's French starts from French."""
    return [
        file.model_copy(update={"language": language})
        for file in files_in(_parent(language), own_files)
        if file.language != language
    ]


def _own_name(language: str) -> list[WordFile]:
    name = name_for_menu(language)
    return [WordFile(language=language, choices={"language_name": name})] if name else []


def _stale(entries: Sequence[Entry], comments: Sequence[Comment]) -> dict[str, str]:
    """The English that each translation was made from, where that has changed since."""
    noted = noted_english(comments)
    english = {
        entry.place: as_written(entry.english)
        for entry in entries
        if entry.english and any(texts_in(entry.given))
    }
    return {place: was for place, was in noted.items() if english.get(place, was) != was}


def _with_strays(entries: list[Entry], kept: WordFile) -> list[Entry]:
    """Add what `kept` says of boards and squares that this table lacks, each under its heading."""
    written = {(entry.heading, key) for entry in entries for key in (entry.key, *entry.aliases)}
    entries = entries + [
        Entry(dotted("boards", name), key, "", "", text, lacking=False)
        for name, words in kept.boards.items()
        for key, text in _flattened(words.model_dump())
        if any(texts_in(text)) and (dotted("boards", name), key) not in written
    ]
    order = list(dict.fromkeys(entry.heading for entry in entries))
    return sorted(entries, key=lambda entry: order.index(entry.heading))


def _flattened(data: dict[Any, Any], *within: object) -> Iterator[tuple[str, str]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flattened(value, *within, key)
        else:
            yield dotted(*within, key), value


def _text(
    language: str, entries: Sequence[Entry], comments: Sequence[Comment], stale: dict[str, str]
) -> str:
    return "\n".join(_lines(language, entries, comments, stale)) + "\n"


def _lines(
    language: str, entries: Sequence[Entry], comments: Sequence[Comment], stale: dict[str, str]
) -> Iterator[str]:
    places = {place_of(entry.heading, key) for entry in entries for key in ("", entry.key)}
    remarks = defaultdict(list)
    for place, comment, _ in comments:
        if not comment.startswith(OURS):
            near = (each for each in sorted(places) if f"{each}.".startswith(f"{place}."))
            remarks[next(near, "")].append(f"# {comment}".rstrip())
    yield from remarks[""]
    yield from map(_note, [*_PREFACE.split("\n"), *_plural_notes(language)])
    if language in shipped_words():
        yield _note("Gooselight has the standard texts in this language. To reword one, add --all.")
    yield from ("format = 1", f'language = "{language}"')
    for heading, group in groupby(entries, lambda entry: entry.heading):
        yield from ("", "", *remarks[place_of(heading)], f"[{heading}]")
        for entry in group:
            notes = _notes_on(entry, stale.get(entry.place, ""))
            yield from ("", *map(_note, notes), *remarks[entry.place])
            yield f"{entry.key} = {_in_paragraphs(_to_fill(entry, language))}"


def _note(text: str) -> str:
    return f"#{OURS} {text}"


def _plural_notes(language: str) -> Iterator[str]:
    yield "A text that counts has a form for each kind of number, or else one plain text for all:"
    for form, numbers in forms_in(language).items():
        yield f"  {form}: {', '.join(map(str, numbers[:8]))}{'...' * (len(numbers) > 8)}"


def _notes_on(entry: Entry, older_english: str) -> Iterator[str]:
    if not entry.area:
        yield "This table does not use it."
        return
    if entry.english:
        yield ENGLISH + (older_english or as_written(entry.english))
    place, room = place_and_room(entry)
    yield f"Place: {place}. Room: {room}."


def _to_fill(entry: Entry, language: str) -> object:
    """What is translated, or else a blank of the right shape."""
    given = entry.given
    if isinstance(entry.english, list):
        return given or [""] * len(entry.english)
    if not entry.counted or (given and isinstance(given, str)):
        return given
    forms = {form: (given or {}).get(form, "") for form in forms_in(language)}
    texts = set(forms.values())
    if len(texts) == 1 and not isinstance(entry.english, dict):
        return texts.pop()
    return forms | (given or {})


def _in_paragraphs(value: object) -> str:
    if isinstance(value, str) and paragraphs_of(value)[1:]:
        return tomlkit.string(value, multiline=True).as_string()
    return as_written(value)


def as_written(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{form} = {as_written(text)}' for form, text in value.items())} }}"
    return tomlkit.item(value).as_string()

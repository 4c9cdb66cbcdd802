"""Writes a word file that holds every text of a table, for a translator to fill in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import tomlkit

from hostsim.authoring.catalogue.entries import Entry, board_entries, dotted, general_entries
from hostsim.authoring.translating._borrowing import with_borrowings
from hostsim.authoring.translating._renumbering import renumbered
from hostsim.authoring.translating._rooms import place_and_room
from hostsim.authoring.translating.codes import checked_code, name_for_menu
from hostsim.errors import BadInput, warn
from hostsim.files.board import load_board
from hostsim.files.paths import on_disk
from hostsim.files.prose import paragraphs_of
from hostsim.files.schema import first_few
from hostsim.files.table.model import TableFile
from hostsim.files.toml_file import read_text
from hostsim.files.words import load_words
from hostsim.files.words.comments import (
    ENGLISH,
    OURS,
    Comment,
    comments_in,
    noted_english,
    place_of,
)
from hostsim.files.words.keys import texts_in
from hostsim.files.words.locales import code_doubts
from hostsim.files.words.model import WordFile, shipped_words
from hostsim.files.words.plurals import forms_in
from hostsim.output import refuse_input, save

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


def write_word_list(language: str, table: TableFile, out: Path) -> list[Entry]:
    """Keep whatever `out`, the table's word files and the shipped ones have in `language`."""
    language, folder = checked_code(language), table.path.parent
    boards = [load_board(name, folder) for name in table.board_names]
    refuse_input(out, [table.path, *(board.path for board in boards)])
    out, named = on_disk(out), [on_disk(folder / name) for name in table.words]
    others = [path for path in named if path.resolve() != out.resolve()]
    earlier = read_text(out) if out.exists() else ""
    kept = _earlier_words(out, language) if earlier.strip() else WordFile(language=language)
    comments = list(comments_in(earlier))
    for board in boards:
        kept, comments = renumbered(kept, comments, board)
    files = [load_words(path) for path in others if path.exists()]
    is_begun = earlier.strip() or any(file.language == language for file in files)
    files = [
        *([] if is_begun else _parent_words(language, files)),
        *_own_name(language),
        *files,
        kept,
    ]
    entries = list(general_entries(language, files))
    entries += [entry for board in boards for entry in board_entries(board, language, files)]
    entries = _with_strays(with_borrowings(entries, _parent(language)), kept)
    stale = {} if language == "en" else _stale(entries, comments)
    save(out, "\n".join(_lines(language, entries, comments, stale)).encode() + b"\n")
    warn(out, code_doubts(language))
    warn(out, first_few(f"{place}: its English has changed. Check it." for place in stale))
    return entries


def first_board_gap(entries: Sequence[Entry], out: Path) -> tuple[int, str] | None:
    """The line and the heading in `out` of the first text of a board that is left to translate."""
    gap = next((e for e in entries if e.lacking and e.heading.startswith("boards.")), None)
    if not gap:
        return None
    lines = read_text(out).split("\n")
    below = range(lines.index(f"[{gap.heading}]"), len(lines))
    return next(n + 1 for n in below if lines[n].startswith(f"{gap.key} = ")), gap.heading


def _earlier_words(path: Path, language: str) -> WordFile:
    try:
        file = load_words(path)
    except BadInput as error:
        raise BadInput(f"{error}\nIt is left as it is. Fix it, or give -o another name.") from None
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
        for file in (*shipped_words().values(), *own_files)
        if file.language == _parent(language) != language
    ]


def _own_name(language: str) -> list[WordFile]:
    name = name_for_menu(language)
    return [WordFile(language=language, choices={"language_name": name})] if name else []


def _stale(entries: Sequence[Entry], comments: Sequence[Comment]) -> dict[str, str]:
    """The English that each translation was made from, where that has changed since."""
    noted = noted_english(comments)
    english = {
        place_of(entry.heading, entry.key): as_written(entry.english)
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


def _lines(
    language: str, entries: Sequence[Entry], comments: Sequence[Comment], stale: dict[str, str]
) -> Iterator[str]:
    places = {place_of(entry.heading, key) for entry in entries for key in ("", entry.key)}
    remarks = defaultdict(list)
    for place, comment, _ in comments:
        if not comment.startswith(OURS):
            near = (each for each in sorted(places) if f"{each}.".startswith(f"{place}."))
            remarks[next(near, "")].append(f"# {comment}".rstrip())
    for place, was in stale.items():
        remarks[place].append(f"# Check this, and then delete this line. The English was: {was}")
    yield from remarks[""]
    yield from map(_note, [*_PREFACE.split("\n"), *_plural_notes(language)])
    yield from ("format = 1", f'language = "{language}"')
    for heading, group in groupby(entries, lambda entry: entry.heading):
        yield from ("", "", *remarks[place_of(heading)], f"[{heading}]")
        for entry in group:
            yield from ("", *map(_note, _notes_on(entry)), *remarks[place_of(heading, entry.key)])
            yield f"{entry.key} = {_in_paragraphs(_to_fill(entry, language))}"


def _note(text: str) -> str:
    return f"#{OURS} {text}"


def _plural_notes(language: str) -> Iterator[str]:
    yield "A text that counts has a form for each kind of number, or else one plain text for all:"
    for form, numbers in forms_in(language).items():
        yield f"  {form}: {', '.join(map(str, numbers[:8]))}{'...' * (len(numbers) > 8)}"


def _notes_on(entry: Entry) -> Iterator[str]:
    if not entry.area:
        yield "This table does not use it."
        return
    if entry.english:
        yield ENGLISH + as_written(entry.english)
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

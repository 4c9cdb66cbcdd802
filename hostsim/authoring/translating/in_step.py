"""Keeps the word files in step with a board from which something is removed.

A word file knows a card, an answer or a detail only by its number. `exhibit` is as it was before
the change, so to remove several things from one list, go from the last to the first.
"""

import re
import tomllib
from collections.abc import Iterator

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit, files_of_kind
from hostsim.authoring.editing.keys import Address, as_list
from hostsim.authoring.translating.lenient import board_key, worded_board
from hostsim.authoring.translating.translation import remove
from hostsim.files.board.cards import deck_key
from hostsim.files.schema import tidy_key
from hostsim.files.toml_file import TEXT_OR_COMMENT
from hostsim.files.words import WordFile
from hostsim.files.words.comments import OURS

_Path = tuple[str, ...]


def forget_translations(change: Change, exhibit: Exhibit, address: Address) -> None:
    """Of what is removed at `address`. Any address may be given."""
    if address.file != exhibit.board_at.file:
        return
    keys = [tidy_key(key) if isinstance(key, str) else key for key in address.keys]
    for words in _sections(exhibit):
        match keys:
            case ["cards", int(place)]:
                _close_up(change, words / "cards", place + 1)
                _forget_deck(change, exhibit, words, place)
            case ["details", int(place)]:
                _close_up(change, words / "details", place + 1)
            case ["cards", int(card), "answers", int(place)]:
                answers = words / "cards" / str(card + 1) / "answers"
                if isinstance(change.get(answers), list):
                    change.set(answers / place, None)
                if not change.get(answers):
                    remove(change, answers)
            case ["cards", int(card), "answers"]:
                remove(change, words / "cards" / str(card + 1) / "answers")
            case ["squares", int(place)]:
                _forget_squares(change, exhibit, words, place)
            case ["house_rules", int(place)]:
                if name := exhibit.snapshot.get(address / "name"):
                    remove(change, words / "house_rules" / str(name))
                    remove(change, words / "about" / str(name))
            case ["transcription", number]:
                remove(change, words / "transcription" / str(number))


def extend_translations(change: Change, exhibit: Exhibit, address: Address) -> None:
    """For what is added at `address`. A card's translated answers are used only if none lacks."""
    match address.keys:
        case ["cards", int(card), "answers", int(place)] if address.file == exhibit.board_at.file:
            for words in _sections(exhibit):
                answers = words / "cards" / str(card + 1) / "answers"
                if place and len(as_list(change.get(answers))) == place:
                    change.append(answers, "")


def _sections(exhibit: Exhibit) -> Iterator[Address]:
    """Also of a word file that the table does not name, for it may do so again."""
    for name in dict.fromkeys([*exhibit.word_names, *files_of_kind(exhibit.snapshot, WordFile)]):
        if isinstance(exhibit.snapshot.get(words := Address(name, board_key(exhibit))), dict):
            yield words


def _forget_deck(change: Change, exhibit: Exhibit, words: Address, place: int) -> None:
    board = worded_board(exhibit)
    for card in board.cards[place : place + 1]:
        if board.decks[deck := deck_key(card.deck)] == [place]:
            remove(change, words / "decks" / deck)


def _forget_squares(change: Change, exhibit: Exhibit, words: Address, place: int) -> None:
    entries = {n: entry for n, entry in enumerate(exhibit.entries) if entry}
    gone = entries.pop(place, None)
    for at in gone.at if gone else ():
        others = [entry for entry in entries.values() if at in entry.at]
        if not others:
            remove(change, words / "squares" / str(at))
        elif all(entry.only_tells for entry in others):
            remove(change, words / "squares" / str(at) / "name")
            remove(change, words / "squares" / str(at) / "story")


def _close_up(change: Change, numbered: Address, gone: int) -> None:
    """Removes that number from a table, and lowers each that is higher."""
    table = change.get(numbered)
    if not isinstance(table, dict):
        return
    wanted = {new: value for key, value in table.items() if (new := _lowered(key, gone))}
    path = tuple(tidy_key(str(key)) for key in numbered.keys)
    change.write(numbered.file, "".join(_renumbered(change.text(numbered.file), path, gone)))
    if (change.get(numbered) or {}) != wanted:  # they are all inside one pair of braces
        change.set(numbered, wanted or None)


def _lowered(key: str, gone: int) -> str:
    if not key.isdecimal() or int(key) < gone:
        return key
    return str(int(key) - 1) if int(key) > gone else ""


def _renumbered(text: str, path: _Path, gone: int) -> Iterator[str]:
    """Each key is changed where it stands, so that it stays below the note of its English."""
    table: _Path = ()
    waiting: list[str] = []
    for line, is_heading, names in _statements(text):
        if not names:
            waiting.append(line)
            continue
        within = () if is_heading else table
        keys = (*within, *(tidy_key(_unquoted(line, name)) for name in names))
        table = keys if is_heading else table
        is_numbered = keys[: len(path)] == path and len(keys) > len(path)
        if is_numbered and not _lowered(keys[len(path)], gone):
            remarks = (each for each in waiting if each.strip()[:2] not in ("", f"#{OURS}"))
            yield from remarks
        else:
            if is_numbered and len(within) <= len(path) and keys[len(path)].isdecimal():
                start, end = names[len(path) - len(within)].span()
                line = line[:start] + _lowered(keys[len(path)], gone) + line[end:]
            yield from (*waiting, line)
        waiting = []
    yield from waiting


def _unquoted(line: str, name: re.Match[str]) -> str:
    return next(iter(tomllib.loads(f"{line[name.start() : name.end()]} = 0")))


def _statements(text: str) -> Iterator[tuple[str, bool, list[re.Match[str]]]]:
    """Each with whether it is a heading, and where the parts of its key are."""
    bare = TEXT_OR_COMMENT.sub(lambda m: (" " if m[0][0] == "#" else "x") * len(m[0]), text)
    start = depth = 0
    for mark in re.finditer(r"[\[\]{}\n]|\Z", bare):
        depth += (mark[0] in ("[", "{")) - (mark[0] in ("]", "}"))
        if mark[0] in ("\n", "") and not depth:
            code = bare[start : mark.end()]
            names = list(re.finditer(r"[\w-]+", code.partition("=")[0]))
            yield text[start : mark.end()], code.lstrip().startswith("["), names
            start = mark.end()

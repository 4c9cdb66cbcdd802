"""Keeps the word files in step with a board whose cards and squares come and go.

A word file knows a card, an answer or a detail only by its number. `exhibit` is as it was before
the change, so to remove several things from one list, go from the last to the first.
"""

from collections.abc import Iterator

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit, files_of_kind
from hostsim.authoring.editing.keys import Address, as_list, begins
from hostsim.authoring.editing.toml_text import statements
from hostsim.authoring.translating.lenient import board_key, worded_board
from hostsim.authoring.translating.translation import remove
from hostsim.files.board.cards import deck_key
from hostsim.files.schema import tidy_key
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


def share_translations(change: Change, exhibit: Exhibit, square: int, others: list[int]) -> None:
    """For a square that has left the entry that it shared with the `others`."""
    for squares in (words / "squares" for words in _sections(exhibit)):
        said = {at: change.get(squares / str(at)) for at in (square, *others)}
        if shared := next(filter(None, said.values()), None):
            lacking = others[0] if said[square] else square
            change.set(squares / str(lacking), said[lacking] or shared)


def rename_deck_in_translations(change: Change, exhibit: Exhibit, old: str, new: str) -> None:
    for decks in (words / "decks" for words in _sections(exhibit)):
        if old != new and (name := change.get(decks / old)):
            change.set(decks / new, name)
            change.set(decks / old, None)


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
    waiting: list[str] = []
    for line in statements(text):
        keys = tuple(tidy_key(str(key)) for key in line.keys)
        number = keys[len(path)] if begins(keys, path) and len(keys) > len(path) else ""
        if not keys:
            waiting.append(line.text)
            continue
        if number and not _lowered(number, gone):
            yield from (each for each in waiting if each.strip()[:2] not in ("", f"#{OURS}"))
        else:
            yield from waiting
            yield line.renamed(len(path), _lowered(number, gone)) if number else line.text
        waiting = []
    yield from waiting

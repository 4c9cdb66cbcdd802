"""Reads a table file, and everything that it names."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hostsim.errors import BadInput, nearest, warn
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.paths import on_disk
from hostsim.files.schema import as_a_list, first_few, refuse, tidy_choice, validate
from hostsim.files.table._doubts import string_doubts, table_doubts
from hostsim.files.table.led_kind import kind_mistakes
from hostsim.files.table.model import MAX_LEDS, TableFile
from hostsim.files.toml_file import read_toml
from hostsim.files.words import WordFile, load_words, shipped_words
from hostsim.files.words.doubts import word_doubts

MAX_LANGUAGES = 8  # the journal has three bits for the one in use
_CLOSEST_LEDS = 6.9  # mm, on strip of 144 LEDs a metre


def load_table(path: Path | None = None) -> TableFile:
    """The table file at `path`, or the default table."""
    if path is None:
        return TableFile()
    table = validate(TableFile, read_toml(path), path)
    table._path = on_disk(path)
    if mistakes := list(_table_mistakes(table)):
        refuse(path, mistakes)
    warn(path, table_doubts(table))
    return table


def screen_table(path: Path | None = None) -> TableFile:
    """For `play` and `web`: the table file at `path`, or else one with ovals, in every
    shipped language."""
    table = load_table(path)
    table._is_only_on_screen = path is None
    return table


def _table_mistakes(table: TableFile) -> Iterator[str]:
    for key in "board", "words":
        for name in getattr(table, key):
            if as_a_list(name) and not os.path.exists(on_disk(table.path.parent / name)):
                yield f"{key}: there is no file called {name}. {as_a_list(name)}"
    pins = table.pins
    uses = [(f"pins.{key}", pin) for key, pin in pins if isinstance(pin, str)]
    uses += [(f"pins.dice[{face}]", pin) for face, pin in enumerate(pins.dice, 1)]
    users: dict[str, str] = {}
    for key, pin in uses:
        if users.setdefault(pin, key) != key:
            yield f"{key}: {pin} is used twice, also by {users[pin]}. Move one to a free pin."
    if len(pins.dice) not in (0, 6):
        yield f'pins.dice: lists {len(pins.dice)} pins. Give six, or "none".'
    sda, scl = int(pins.sda[2:]), int(pins.scl[2:])
    if sda != scl and (sda % 2 or scl % 4 != sda % 4 + 1):
        yield (
            f"pins.sda: {pins.sda} and {pins.scl} are not the SDA and SCL of one I2C bus. "
            "Use an even pin for sda and the next one up for scl."
        )
    each, pitch = table.leds.per_square, table.grid.pitch
    if table.leds.wiring == "grid" and table.track != "oval" and pitch / each < _CLOSEST_LEDS:
        yield (
            f"leds.per_square: {each} LEDs in {pitch:.3g} mm need strip of "
            f"{1000 * each / pitch:.0f} LEDs a metre, and the kit allows 144. Lower it, or raise "
            "grid.pitch."
        )
    if table.mode == "exhibit" and len(table.board) > 1:
        yield "board: an exhibit has one sheet, so it plays one board. Name only one."
    if table.rules and {"quick", "bounce"} <= set(table.rules):
        yield "rules: quick and bounce exclude each other. Choose one."


@dataclass(frozen=True)
class Contents:
    """What a table plays and speaks."""

    table: TableFile
    boards: list[BoardFile]
    languages: list[str]
    word_files: list[WordFile]


def boards_of(table: TableFile) -> list[BoardFile]:
    try:
        return [load_board(name, table.path.parent) for name in table.board_names]
    except BadInput as error:
        raise BadInput(f"{table.path}: board: {error}") from None


def word_files_of(table: TableFile) -> list[WordFile]:
    return [load_words(table.path.parent / name) for name in table.words]


def contents(table: TableFile, board: BoardFile | None = None) -> Contents:
    """Load the files that `table` names. A `board` takes the place of its own."""
    boards = [table.as_shown(each) for each in ([board] if board else boards_of(table))]
    if "" in table.words:
        refuse(table.path, ["words: is empty. Name a word file, or remove the line."])
    word_files = word_files_of(table)
    languages = table.spoken(file.language for file in word_files)
    found = Contents(_as_wired(table, boards), boards, languages, word_files)
    if mistakes := first_few(_content_mistakes(found)):
        refuse(table.path, mistakes)
    for file in word_files:
        warn(file.path, first_few(word_doubts(file, _by_name(boards))))
    most = max(len(table.layout(each).led_areas) for each in boards)
    # The kind of LEDs matters only to the kit, which is never made for a board given apart.
    if mistakes := [*_skip_mistakes(table, most), *(() if board else kind_mistakes(table, boards))]:
        refuse(table.path, mistakes)
    warn(table.path, string_doubts(table, boards))
    return found


def _skip_mistakes(table: TableFile, leds: int) -> Iterator[str]:
    if leds + table.leds.skip > MAX_LEDS:
        yield (
            f"leds.skip: {table.leds.skip} dark LEDs and {leds} others make "
            f"{leds + table.leds.skip}, and the limit is {MAX_LEDS}. Make it {MAX_LEDS - leds} "
            "or less."
        )


def _as_wired(table: TableFile, boards: list[BoardFile]) -> TableFile:
    """Under a mask there is only ever a string along the track."""
    if not all(map(table.has_mask, boards)):
        return table
    return table.model_copy(update={"leds": table.leds.model_copy(update={"wiring": "track"})})


def _by_name(boards: list[BoardFile]) -> dict[str, BoardFile]:
    return {str(tidy_choice(board.path.stem)): board for board in boards}


def _content_mistakes(found: Contents) -> Iterator[str]:
    offered = dict.fromkeys(name for board in found.boards for name in board.offered)
    for name in found.table.rules or ():
        if name not in offered:
            offer = nearest(name, offered) if offered else "Remove it: there are none."
            titles = " or ".join(board.title for board in found.boards)
            yield f"rules: {name} is not a house rule of {titles}. {as_a_list(name) or offer}"
    for board in found.boards:
        leds = board.cells * found.table.leds.per_square
        if found.table.has_mask(board) and leds > MAX_LEDS:
            yield (
                f"leds.per_square: the {board.cells} squares of {board.title} would have {leds} "
                f"LEDs, and the limit is {MAX_LEDS}. Make it {MAX_LEDS // board.cells}."
            )
    spoken = dict.fromkeys([*shipped_words(), *(file.language for file in found.word_files)])
    if len(found.languages) > MAX_LANGUAGES:
        yield f"languages: there are {len(found.languages)}. List at most {MAX_LANGUAGES}."
    for language in found.languages:
        if several := as_a_list(language):
            yield f"languages: {several}"
        elif language not in spoken:
            yield (
                f"language: there are no words in {language}. Use {' or '.join(spoken)}, "
                "or name its word file in `words`."
            )
    boards = _by_name(found.boards)
    for file in found.word_files:
        for name, words in file.boards.items():
            if name not in boards and name not in SHIPPED:
                yield f"words: {file.path}: boards.{name}: no such board. {nearest(name, boards)}"
            for at, said in words.squares.items() if name in boards else ():
                is_told_of = any(at in entry.at for entry in boards[name].squares)
                if at not in boards[name].by_square and (said.name or said.story or not is_told_of):
                    yield (
                        f"words: {file.path}: boards.{name}.squares.{at}: that square is plain, "
                        "and has no words. Use the number of a named square."
                    )

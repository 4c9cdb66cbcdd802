"""Compiles a table into the files of its CIRCUITPY drive."""

import json
import re
import struct
from binascii import crc32
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib import metadata
from itertools import accumulate, chain
from pathlib import Path
from typing import Any
from unicodedata import normalize

import gooselight
from gooselight import drive
from gooselight.show.words import NEXT_FORM, PLURALS, key_code
from gooselight.table import decks
from hostsim.drive.dice import dice_pictures
from hostsim.drive.durations import lengths_of, long_minutes_by_players, minutes_by_players
from hostsim.drive.fitting import giving_way, misfits
from hostsim.drive.font import MOST_EXTRAS, DriveFont, plain
from hostsim.errors import BadInput, warn
from hostsim.files.board.model import BoardFile
from hostsim.files.ladders import has_ladders, name_ladders, told_rules
from hostsim.files.shipped import data_folder
from hostsim.files.table import Contents, contents
from hostsim.files.table.model import TableFile
from hostsim.files.words import FIRST_LANGUAGES, Phrase, Texts, files_in
from hostsim.files.words.keys import display_keys
from hostsim.files.words.plurals import case_of

LIBRARIES = {
    "neopixel.py": "adafruit-circuitpython-neopixel",
    "adafruit_debouncer.py": "adafruit-circuitpython-debouncer",
    "adafruit_ticks.py": "adafruit-circuitpython-ticks",
}
# A table with no cards is spared their code, for a Pico W's drive has little room.
_FOR_CARDS = re.compile(r"/(cards|card_\w+|decks)\.py$")
_FOR_THE_PAGE = "table/remote.py"  # which no table loads
MAX_WORD_BYTES = 200_000  # for one board in one language. The index has 18 bits


@dataclass(frozen=True)
class Drive:
    files: dict[str, bytes]  # by path, with forward slashes and none in front
    contents: Contents
    font: DriveFont  # decodes the first language, and sets and reads them all
    fonts: tuple[DriveFont, ...] = ()  # the Pico's, one for each of `contents.languages`


def compile_drive(table: TableFile, board: BoardFile | None = None) -> Drive:
    """The drive for `table`. A `board` takes the place of those that the table names."""
    found = contents(table, board)
    data, fonts, keys = _compile_texts(found)
    mark = _mark(found, data)
    for number, each in enumerate(found.boards):
        of_board = _board_data(each, found)
        if cards := of_board["rules"].pop("cards", None):
            data[decks.FILE.format(number=number)], of_board["decks"] = _pack_cards(cards)
        data[drive.BOARD.format(number=number)] = _json(of_board)
    data[drive.TABLE] = _json(_config(found) | {"mark": mark})
    data[drive.KEYS] = struct.pack(f"<{len(keys)}I", *keys)
    data[drive.DICE] = dice_pictures(max(each.most_sides for each in found.boards))
    has_cards = any(each.cards for each in found.boards)
    files = {
        path: code for path, code in _code().items() if has_cards or not _FOR_CARDS.search(path)
    }
    files |= {f"data/{name}": content for name, content in data.items()}
    files["version.txt"] = f"Gooselight {gooselight.VERSION}\n".encode()
    return Drive(files, found, DriveFont(fonts[0].texts), fonts)


def check_texts(found: Contents) -> None:
    """Raises BadInput if the display could not show every text."""
    _compile_texts(found)


def texts_of(found: Contents, board: BoardFile, language: str) -> Texts:
    names = [
        Phrase(name, "players", f"{found.table.path}: names[{seat}]")
        for seat, name in enumerate(found.table.names, 1)
    ]
    without = partial(
        Texts, board, language, found.word_files, found.boards, found.languages, names
    )
    # A user's file in a later language may have been fitted to the English that filled its gaps.
    may_be_older = language not in FIRST_LANGUAGES and files_in(language, found.word_files)[1:]
    texts = giving_way(without) if may_be_older else without()
    if has_ladders(board, found.table):
        name_ladders(texts, board)
    return texts


def _compile_texts(found: Contents) -> tuple[dict[str, bytes], tuple[DriveFont, ...], list[int]]:
    """The files of words and fonts by name, each language's font, and the code of each key."""
    spoken = {
        language: [texts_of(found, board, language) for board in found.boards]
        for language in found.languages
    }
    fonts = _fonts_for(spoken, found.table)
    for language, by_board in spoken.items():
        if keys_left := sorted({key for texts in by_board for key in texts.unshipped}):
            doubt = (
                f"words: the shipped {language} has no room beside your own words, and is left "
                f"out for {', '.join(keys_left)}. Give those in your word file."
            )
            warn(found.table.path, [doubt])
    files = {drive.font_name(number): font.data for number, font in enumerate(fonts.values())}
    for language, by_board in spoken.items():
        for number, texts in enumerate(by_board):
            name = drive.WORDS.format(number=number, language=language)
            files[name] = _pack_words(texts, fonts[language], found.table)
    runs = stored_runs(spoken[found.languages[0]][0])
    # The squares' run is last and its length varies, so only its start is listed.
    keys = [
        key_code(key) for key, run in runs.items() for _ in run[: 1 if key == "squares" else None]
    ]
    return files, tuple(fonts.values()), keys


def _mark(found: Contents, texts: dict[str, bytes]) -> int:
    """Stands for all that a report is read by: the version, the rules, the words and the fonts.

    A table's wiring, size and settings are left out, since a report does not depend on them.
    """
    rules = [told_rules(board, found.table) for board in found.boards]
    whole = _json([gooselight.VERSION, found.languages, rules]) + b"".join(texts.values())
    return crc32(whole) >> 2  # the Pico's small integers have 30 bits


def _json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _code() -> dict[str, bytes]:
    package, firmware = Path(gooselight.__file__).parent, data_folder("firmware")
    paths = {path.name: path for path in (*firmware.glob("*.py"), firmware / "settings.toml")}
    for path in set(package.rglob("*.py")) - {package / _FOR_THE_PAGE}:
        paths[f"lib/gooselight/{path.relative_to(package).as_posix()}"] = path
    for module, name in LIBRARIES.items():
        installed = _installed(name)
        paths[f"lib/{module}"] = installed[module]
        paths[f"licenses/{name}.txt"] = installed["LICENSE"]
    paths["licenses/gooselight.txt"] = _installed("gooselight")["LICENSE"]
    return {name: path.read_bytes() for name, path in sorted(paths.items())}


@cache
def _installed(package: str) -> dict[str, Path]:
    return {file.name: Path(file.locate()) for file in metadata.files(package) or ()}


def _fonts_for(spoken: dict[str, list[Texts]], table: TableFile) -> dict[str, DriveFont]:
    """Each language's, from its texts for each board. Raises BadInput if any cannot be shown."""
    said = {
        language: dict.fromkeys(
            plain(phrase.text)
            for texts in by_board
            for run in texts.runs.values()
            for phrase in run
        )
        for language, by_board in spoken.items()
    }
    fonts = {language: DriveFont(own, chain(*said.values())) for language, own in said.items()}
    for language, font in fonts.items():
        if len(font.extras) > MOST_EXTRAS:
            raise BadInput(
                f"{table.path}: language: the texts in {language} use {len(font.extras)} "
                f"characters beyond ASCII, and the limit is {MOST_EXTRAS}. Keep each language to "
                "one alphabet, and use fewer in `names`."
            )
    mistakes = dict.fromkeys(
        mistake
        for language, by_board in spoken.items()
        for texts in by_board
        for mistake in misfits(texts, fonts[language])
    )
    if mistakes:
        raise BadInput("\n".join(mistakes))
    return fonts


def stored_runs(texts: Texts, spelled: Callable[[str], str] = plain) -> dict[str, list[str]]:
    """On the Pico a text's plural forms are one text, and a table of digits picks among them."""
    runs = {PLURALS: ["".join(str(case_of(texts.language, count)) for count in range(200))]}
    for key, run in texts.runs.items():
        runs[key] = [spelled(normalize("NFC", phrase.text)) for phrase in run]
        if key in display_keys() and display_keys()[key].counted:
            runs[key] = [NEXT_FORM.join(runs[key]) if len(set(runs[key])) > 1 else runs[key][0]]
    return runs


def _pack_words(texts: Texts, font: DriveFont, table: TableFile) -> bytes:
    """The layout that `gooselight.show.words.Words` reads. A repeated text is stored once."""
    encoded = [font.encode(text).encode() for run in stored_runs(texts).values() for text in run]
    distinct = list(dict.fromkeys(encoded))
    starts = list(accumulate(map(len, distinct), initial=4 * len(encoded)))
    if starts[-1] > MAX_WORD_BYTES:
        raise BadInput(
            f"{table.path}: board: its texts take {starts[-1]:,} bytes, and the Pico has room for "
            f"{MAX_WORD_BYTES:,}. Shorten or remove some stories."
        )
    start = dict(zip(distinct, starts, strict=False))
    index = [struct.pack("<I", start[text] | len(text) << 18) for text in encoded]
    return b"".join(index + distinct)


def _pack_cards(cards: list[list[dict[str, Any]]]) -> tuple[bytes, tuple[int, str]]:
    """The file that `gooselight.table.decks.Decks` reads, and what it must know to read it."""
    lines = [_json(outcomes) for outcomes in cards]
    size = max(map(len, lines))
    questions = "".join("?" if any("right" in each for each in card) else "." for card in cards)
    return b"".join(line.ljust(size) + b"\n" for line in lines), (size + 1, questions)


def _asks(found: Contents) -> bool:
    """Whether a game begins with questions."""
    return found.table.mode == "home" and (len(found.boards) > 1 or not found.table.players)


def _board_data(board: BoardFile, found: Contents) -> dict[str, Any]:
    table, layout = found.table, found.table.layout(board)
    firsts = [table.leds.skip + layout.leds_of(square)[0] for square in layout.by_square]
    timed = lengths_of(board) if _asks(found) and board.offered else []

    def by_length(minutes: Callable[..., list[int]]) -> dict[str, list[int]]:
        return {n or drive.AS_PRINTED: minutes(board, n, table.players, table.pace) for n in timed}

    return {
        "rules": told_rules(board, table),
        "first_leds": [None] * board.start + firsts,
        "minutes": by_length(minutes_by_players),
        "long_minutes": by_length(long_minutes_by_players),
    }


def settings_mark(table: TableFile, languages: list[str]) -> int:
    """Saved settings hold only while this is unchanged."""
    return crc32(_json([table.brightness, table.sound, table.reduced_motion, languages])) & 0xFFFF


def _config(found: Contents) -> dict[str, Any]:
    table, pins = found.table, found.table.pins
    # A page with no table file lists two languages and gains the rest, so its older saves hold.
    listed = table.languages if table.is_only_on_screen else None
    leds = max(len(table.layout(board).led_areas) for board in found.boards)
    # Only the self-test reads this. Play finds the skipped LEDs counted in `first_leds`.
    skipped = {"skip": table.leds.skip} if table.leds.skip else {}
    return skipped | {
        "version": gooselight.VERSION,
        "mode": table.mode,
        "asks": _asks(found),
        "players": table.players,
        "idle": table.idle,
        "languages": found.languages,
        "settings": {
            "brightness": table.brightness,
            "sound": table.sound,
            "still": table.reduced_motion,
            "language": 0,
            "mark": settings_mark(table, listed or found.languages),
        },
        "buttons": pins.buttons,
        "strip": {
            "pin": pins.leds,
            "count": table.leds.skip + leds,
            "per_square": table.leds.per_square,
            "order": table.leds.order,
            "milliamps": table.leds.milliamps,
        },
        "piezo": pins.piezo,
        "oled": {
            "sda": pins.sda,
            "scl": pins.scl,
            "chip": table.display.chip,
            "address": table.display.address,
            "reset": pins.reset,
        },
        "boards": [
            {
                "fingerprint": board.fingerprint,
                "offered": list(board.offered),
                "rules": table.rules_for(board),
                "corners": table.layout(board).corners,
            }
            for board in found.boards
        ],
    }

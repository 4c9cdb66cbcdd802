"""The files with which a new game begins: its board and its table."""

import re
import tomllib
import unicodedata
from pathlib import Path

import tomlkit

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.keys import Keys, as_list, value_at
from hostsim.authoring.editing.toml_text import with_value, without
from hostsim.authoring.marking import length
from hostsim.files.board import board_path
from hostsim.files.board.model import BoardFile, Sheet
from hostsim.files.toml_file import read_text

_OF_ANOTHER_OBJECT = ("object", "transcription", "details")
_PLAIN_RACE = f"""\
# A plain race, traced on a print. docs/reference/boards.md has the keys for its rules and squares.
format = 1
title = "Race"
last = 2   # {length.COUNTED}
dice = [6, 6]
finish = "bounce"   # a throw past the last square counts back
"""
_BLANK = """\
format = 1
title = "Race"
last = 2
dice = [6]
finish = "reach"   # reaching or passing the last square wins

[sheet]
track = "oval"
"""
_TWO_PAGES = {"pitch": 30}  # makes an oval that prints on two sheets of A4
_EXHIBIT = """\
mode = "exhibit"

[pins]
dice = "none"   # visitors get THROW and MENU only
"""


def safe_stem(name: str) -> str:
    """For a file on any system. Windows keeps some names for its devices."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    stem = "-".join(words)[:40].strip("-") or "game"
    return f"{stem}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem


def plain_race(stem: str) -> str:
    title = " ".join(re.split(r"[\s_-]+", stem)).strip()[:60] or "Race"
    return with_value(_PLAIN_RACE, ("title",), title[0].upper() + title[1:])


def blank_board(title: str, last: int) -> str:
    return with_value(with_value(_BLANK, ("title",), title), ("last",), last)


def with_rules_of(text: str, name: str) -> str:
    """Another board's text, less what belongs to its own sheet and its own original."""
    text = length.without_comment(re.sub(r"\A(\s*#.*\n)*\s*", "", text))
    data = tomllib.loads(text)
    squares = range(len(as_list(value_at(data, ("squares",)))))
    own: list[Keys] = [("sheet", key) for key in Sheet.model_fields]
    own += [("squares", n, key) for n in squares for key in ("picture", "about")]
    for keys in *own, *((key,) for key in _OF_ANOTHER_OBJECT):
        if value_at(data, keys) is not None:
            text = without(text, keys)
    text = re.sub(
        r"(?mi)^last\s*=\s*(\d+)(.*)",
        lambda line: f"last = {line[1]}   # {length.BORROWED.format(line[1])}{line[2]}",
        text,
        count=1,
    )
    return (
        f"# Traced on a print, with the rules of {tomlkit.string(name).as_string()}. Check the "
        "title, and each\n# square's rule and story, against the print. docs/reference/boards.md "
        f"gives the keys.\n{text}"
    )


def board_for_a_scan(stem: str, like: str | None) -> str:
    if not like:
        return plain_race(stem)
    return with_rules_of(read_text(board_path(like)), board_path(like).name)


def add_game(change: Change, stem: str, text: str) -> str:
    """Returns the name of its board file."""
    free = change.before.free_name
    change.write(name := free(stem, ".toml"), text)
    stem, board = Path(name).stem, BoardFile.model_validate(tomllib.loads(text))
    table = with_value("format = 1\n" + _EXHIBIT * bool(board.scan), ("board",), name)
    table = with_value(table, ("languages",), ["en"])  # an exhibit would offer French unasked
    grid = None if board.scan else length.grid_for(board, board.sheet.track) or _TWO_PAGES
    for key, value in (grid or {}).items():
        table = with_value(table, ("grid", key), value)
    change.write(free(f"{stem}-table", ".toml"), table)
    return name

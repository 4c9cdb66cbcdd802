"""Writes a traced sheet into the text of a board file, and leaves the rest as it was typed."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import Table

from hostsim.authoring.marking.track import DECIMALS, Centres
from hostsim.files.schema import tidy_key

_IN_A_ROW = 4
_COUNTED = "counted by `gooselight trace`, while this comment stands"
_ROW_NUMBERS = re.compile(r"\s*\d+( to \d+)?(\s*#|\s*$)")
_OF_ANOTHER_SHEET = (
    *("theme", "corner", "direction", "portraits", "track", "heading", "credit", "note"),
    *("image", "width", "centres", "feet"),
)
_OF_ANOTHER_OBJECT = ("object", "transcription", "details")
_PLAIN_RACE = """\
# A plain race, traced on a print. docs/reference/boards.md has the keys for its rules and squares.
format = 1
title = {title}
last = 2   # {counted}
dice = [6, 6]
finish = "bounce"   # a throw past the last square counts back

[sheet]
"""


def key_in(table: Mapping[str, Any], key: str) -> str:
    """`key` as the file spells it."""
    return next((typed for typed in table if tidy_key(typed) == key), key)


def plain_race(title: str) -> str:
    return _PLAIN_RACE.format(title=_quoted(title), counted=_COUNTED)


def with_rules_of(text: str, name: str) -> str:
    """Another board's text, less what belongs to its own sheet and its own original."""
    document = tomlkit.parse(re.sub(r"\A(\s*#.*\n)*\s*", "", text))
    sheet = document.get(key_in(document, "sheet"), {})
    for key in [key for key in sheet if tidy_key(key) in _OF_ANOTHER_SHEET]:
        del sheet[key]
    squares = document.get(key_in(document, "squares"), [])
    for square in squares if isinstance(squares, list) else [squares]:
        for key in "picture", "about":
            square.pop(key_in(square, key), None)
    for key in _OF_ANOTHER_OBJECT:
        document.pop(key_in(document, key), None)
    if last_is_counted(text):
        document["last"].trivia.comment = document["last"].trivia.comment_ws = ""
    return (
        f"# Traced on a print, with the rules of {_quoted(name)}. Check the title, and each\n"
        "# square's rule and story, against the print. docs/reference/boards.md gives the keys.\n"
    ) + document.as_string()


def last_is_counted(text: str) -> bool:
    return re.search(rf"(?m)^last\s*=.*{re.escape(_COUNTED)}", text) is not None


def with_last(text: str, last: int) -> str:
    document = tomlkit.parse(text)
    document["last"] = last
    return document.as_string()


def with_sheet(
    text: str, start: int, image: str | None, width: float | None, centres: Centres | None
) -> str:
    """A key that is given as None stays as it is."""
    document = tomlkit.parse(text)
    if key_in(document, "sheet") not in document:
        document = tomlkit.parse(text.rstrip("\n") + "\n\n[sheet]\n")
    sheet: Any = document[key_in(document, "sheet")]
    before = sheet.get(key_in(sheet, "centres"))
    remarks = _remarks("" if before is None else before.as_string())
    values = {
        "image": image and _quoted(image),
        "width": width and f"{width:g}",
        "centres": None if centres is None else _rows(centres, start, remarks),
    }
    # A comment after a table's last key belongs to the heading below it.
    body = sheet.value.body if isinstance(sheet, Table) else []
    trailing: list[Any] = []
    while body and body[-1][0] is None:
        trailing.insert(0, body.pop())
    for key, value in values.items():
        if value:
            sheet[key_in(sheet, key)] = tomlkit.value(value)
    body.extend(trailing)
    return document.as_string()


def _quoted(text: str) -> str:
    """A file's name may keep its accents apart from its letters, which reading would join."""
    quoted = tomlkit.string(text).as_string()
    return "".join(f"\\U{ord(c):08X}" if unicodedata.combining(c) else c for c in quoted)


def _remarks(array: str) -> list[tuple[int, str]]:
    """The user's own comments among the centres, each with the count of centres above it."""
    remarks, above = [], 0
    for line in array.split("\n"):
        code, _, comment = line.partition("#")
        if "]" in code and (numbers := _ROW_NUMBERS.match(comment)):
            comment = comment[numbers.end() :]
        if comment.strip():
            remarks.append((above, f"#{comment.rstrip()}"))
        above += code.count("]")
    return remarks


def _rows(centres: Centres, start: int, remarks: list[tuple[int, str]]) -> str:
    lines = []
    for first in range(0, len(centres), _IN_A_ROW):
        row = centres[first : first + _IN_A_ROW]
        lines += [remark for at, remark in remarks if first <= at < first + len(row)]
        pairs = " ".join(f"[{_fraction(x)}, {_fraction(y)}]," for x, y in row)
        numbers = sorted({start + first, start + first + len(row) - 1})
        lines.append(f"{pairs}  # {' to '.join(map(str, numbers))}")
    lines += [remark for at, remark in remarks if at >= len(centres)]
    return "[\n" + "".join(f"    {line}\n" for line in lines) + "]"


def _fraction(value: float) -> str:
    return f"{value:.{DECIMALS}f}" if round(value, DECIMALS) == value else repr(value)

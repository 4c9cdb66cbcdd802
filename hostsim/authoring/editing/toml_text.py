"""Changes one value in the text of a TOML file, and no byte of anything else.

tomlkit is not used for this: it moves comments between tables, and gathers a list's headings.
"""

import re
import tomllib
from typing import Any, NamedTuple

from hostsim.authoring.editing import _values
from hostsim.authoring.editing._values import (
    Verbatim,
    dotted,
    masked,
    pair,
    parts_of_pair,
    undotted,
)
from hostsim.authoring.editing.keys import Keys, begins, spelled, value_at
from hostsim.files.words.comments import OURS

__all__ = [
    "Verbatim",
    "line_of",
    "source_of",
    "statements",
    "undotted",
    "with_note",
    "with_value",
    "without",
]

_NOTE = f"#{OURS}"


class Statement(NamedTuple):
    """A heading, a key with its value, or a line with neither."""

    text: str
    table: Keys = ()  # that it is in, or that it heads
    keys: Keys = ()  # from the top of the file

    @property
    def is_heading(self) -> bool:
        return bool(self.keys) and self.keys == self.table

    @property
    def is_pair(self) -> bool:
        return len(self.keys) > len(self.table)

    def renamed(self, depth: int, name: str) -> str:
        """Its text with another name for `keys[depth]`, if that is one that it spells out."""
        place = depth - (0 if self.is_heading else len(self.table))
        if place < 0 or self.keys[depth] == name:
            return self.text
        start, end = list(re.finditer(r"[\w-]+", masked(self.text)))[place].span()
        return self.text[:start] + dotted((name,)) + self.text[end:]


def with_value(text: str, keys: Keys, value: object) -> str:
    """The place after a list's last item adds to the list. Missing tables are made."""
    data = tomllib.loads(text)
    keys, lines = spelled(data, keys), statements(text)
    if value_at(data, keys) == value and type(value_at(data, keys)) is type(value):
        return text
    for place, line in enumerate(lines):
        if line.is_pair and begins(keys, line.keys):
            key, source, comment = parts_of_pair(line.text)
            source = _values.with_value(source, keys[len(line.keys) :], value)
            return _joined(lines[:place], key + source + comment, lines[place + 1 :])
        if line.is_heading and begins(keys, (*line.keys, 1)) and line.keys[-1] != 0:
            listed = re.sub(r"\[.*?\]", r"[\g<0>]", line.text, count=1)  # it was a lone table
            return with_value(_joined(lines[:place], listed, lines[place + 1 :]), keys, value)
    if value_at(data, keys) is not None:
        return with_value(without(text, keys), keys, value)
    return _with_new(statements(text.removesuffix("\n") + "\n" * bool(text)), data, keys, value)


def without(text: str, keys: Keys) -> str:
    """A user's comments on lines of their own stay."""
    keys, kept = spelled(tomllib.loads(text), keys), list[Statement]()
    for line in statements(text):
        if line.is_pair and begins(keys, line.keys) and keys != line.keys:
            key, source, comment = parts_of_pair(line.text)
            source = _values.without(source, keys[len(line.keys) :])
            kept.append(Statement(key + source + comment))
        elif not line.keys or not begins(line.keys, keys):
            kept.append(line)
        else:
            while kept and kept[-1].text.startswith(_NOTE):
                kept.pop()
            if line.is_heading and kept and not kept[-1].text.strip():
                kept.pop()
    return _joined(kept, "", [])


def with_note(text: str, keys: Keys, opening: str, rest: str) -> str:
    """Above a key that has a line of its own, in place of any other that has that `opening`."""
    keys, lines = spelled(tomllib.loads(text), keys), statements(text)
    place = next((n for n, line in enumerate(lines) if line.is_pair and line.keys == keys), None)
    if place is None:
        return text
    start, top = f"{_NOTE} {opening}", place
    while top and lines[top - 1].text.startswith("#"):
        top -= 1
    others = [line for line in lines[top:place] if not line.text.startswith(start)]
    return _joined(lines[:top], f"{start}{rest}\n", others + lines[place:])


def source_of(text: str, keys: Keys) -> str:
    """A value as it is typed, if it has a line of its own."""
    keys = spelled(tomllib.loads(text), keys)
    pairs = (line for line in statements(text) if line.is_pair and line.keys == keys)
    return next((parts_of_pair(line.text)[1] for line in pairs), "")


def line_of(text: str, keys: Keys) -> int:
    """The number of the line that is nearest to being about `keys`."""
    keys, lines = spelled(tomllib.loads(text), keys), statements(text)
    shared = [len(_shared(line.keys, keys)) for line in lines] or [0]
    return 1 + _joined(lines[: shared.index(max(shared))], "", []).count("\n")


def _with_new(lines: list[Statement], data: dict[str, Any], keys: Keys, value: object) -> str:
    headings = [line.keys for line in lines if line.is_heading and begins(keys, line.keys)]
    table = max(headings, key=len, default=())
    rest = keys[len(table) :]
    own = [n for n, line in enumerate(lines) if line.keys and line.table == table]
    is_dotted = any(begins(lines[n].keys, (*table, rest[0])) for n in own)
    is_in_an_entry = any(isinstance(key, int) for key in table)
    if len(rest) == 1 or is_dotted or (is_in_an_entry and not value_at(data, (*table, rest[0]))):
        if is_in_an_entry and not is_dotted and len(rest) > 1 and isinstance(keys[-1], str):
            rest, value = rest[:-1], {keys[-1]: value}
        place = own[-1] + 1 if own else 0
        return _joined(lines[:place], pair(rest, value) + "\n", lines[place:])
    shared = [len(_shared(line.table, keys)) if line.keys else 0 for line in lines]
    place = len(lines) - shared[::-1].index(max(shared)) if any(shared) else len(lines)
    gap = "\n" if place and lines[place - 1].text.strip() else ""
    return _joined(lines[:place], gap + _block(table, rest, value), lines[place:])


def _block(table: Keys, rest: Keys, value: object) -> str:
    """A new heading below `table`, and its keys."""
    entry = next((n + 1 for n, key in enumerate(rest) if isinstance(key, int)), 0)
    inner = rest[entry:] if entry else rest[-1:]
    name = dotted((*table, *rest[: len(rest) - len(inner)]))
    if inner:
        pairs = [pair(inner, value)]
    else:
        assert isinstance(value, dict)
        pairs = [pair((key,), each) for key, each in value.items()]
    return "\n".join([f"[[{name}]]" if entry else f"[{name}]", *pairs, ""])


def statements(text: str) -> list[Statement]:
    bare, start, depth = masked(text) + "\n", 0, 0
    found: list[Statement] = []
    table: Keys = ()
    counts: dict[Keys, int] = {}
    for mark in re.finditer(r"[\[\]{}\n]", bare):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if mark[0] != "\n" or depth or start >= len(text):
            continue
        source, code, start = text[start : mark.end()], bare[start : mark.end()], mark.end()
        if heading := re.match(r"\s*(\[\[?)([^\]]*)", code):
            names = undotted(source[heading.start(2) : heading.end(2)])
            table = _counted(names, heading[1] == "[[", counts)
            found.append(Statement(source, table, table))
        else:
            own = undotted(source[: code.index("=")]) if code.strip() else ()
            found.append(Statement(source, table, own and (*table, *own)))
    return found


def _counted(names: Keys, is_listed: bool, counts: dict[Keys, int]) -> Keys:
    """A heading's keys, with the place of the latest entry after each name of a list."""
    keys: Keys = ()
    for number, name in enumerate(names, 1):
        keys = (*keys, name)
        if is_listed and number == len(names):
            counts[keys] = counts.get(keys, -1) + 1
        if keys in counts:
            keys = (*keys, counts[keys])
    return keys


def _shared(keys: Keys, others: Keys) -> Keys:
    return next(keys[:n] for n in range(len(keys), -1, -1) if begins(others, keys[:n]))


def _joined(before: list[Statement], text: str, after: list[Statement]) -> str:
    return "".join([*(line.text for line in before), text, *(line.text for line in after)])

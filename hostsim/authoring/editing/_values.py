"""The text of one TOML value, and edits inside a list or an inline table."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator

import tomlkit

from hostsim.authoring.editing.keys import Keys, begins
from hostsim.files.toml_file import TEXT_OR_COMMENT

_INDENT = "    "


class Verbatim(str):
    """A value that is already written as TOML."""


def masked(text: str) -> str:
    """As long as `text`, with x for what is in quotes and spaces for comments."""
    return TEXT_OR_COMMENT.sub(lambda m: (" " if m[0][0] == "#" else "x") * len(m[0]), text)


def written(value: object) -> str:
    if isinstance(value, Verbatim):
        return value
    if isinstance(value, dict):
        pairs = ", ".join(pair((key,), each) for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        if any(isinstance(each, dict) for each in value):
            return "[\n" + "".join(f"{_INDENT}{written(each)},\n" for each in value) + "]"
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, str):
        lines = [_escaped(line) for line in value.split("\n")]
        return '"""\n' + "\n".join(lines) + '"""' if lines[1:] else f'"{lines[0]}"'
    return str(value).lower()  # a number, true or false


def _escaped(line: str) -> str:
    """A file's name may keep its accents apart from its letters, which reading would join."""
    quoted = tomlkit.string(line).as_string()[1:-1]
    if unicodedata.is_normalized("NFC", quoted):
        return quoted
    return "".join(f"\\U{ord(c):08X}" if unicodedata.combining(c) else c for c in quoted)


def dotted(keys: Keys) -> str:
    return ".".join(tomlkit.key(key).as_string() for key in keys if isinstance(key, str))


def pair(keys: Keys, value: object) -> str:
    """With tables round the value, for whatever keys follow a place in a list."""
    while any(isinstance(key, int) for key in keys):
        value, keys = [value] if isinstance(keys[-1], int) else {keys[-1]: value}, keys[:-1]
    return f"{dotted(keys)} = {written(value)}"


def undotted(text: str) -> Keys:
    keys: list[str] = []
    data = tomllib.loads(f"{text} = 0")
    while isinstance(data, dict):
        ((key, data),) = data.items()
        keys.append(key)
    return tuple(keys)


def parts_of_pair(text: str) -> tuple[str, str, str]:
    """The key with its = sign, the value, and any comment and line end."""
    found = re.fullmatch(r"([^=]*=\s*)(.*\S)(\s*)", masked(text), re.DOTALL)
    assert found
    return text[: found.end(1)], text[found.end(1) : found.end(2)], text[found.end(2) :]


def with_value(source: str, keys: Keys, value: object) -> str:
    if not keys:
        return _replaced(source, value)
    if isinstance(keys[0], int) and source[0] != "[":
        return with_value(f"[{source}]", keys, value)
    for own, _, start, end in _items(source):
        if begins(keys, own):
            inner = with_value(source[start:end], keys[len(own) :], value)
            return source[:start] + inner + source[end:]
    if source[0] == "{":
        return _appended(source, pair(keys, value))
    for key in reversed(keys[1:]):
        value = [value] if isinstance(key, int) else {key: value}
    return _appended(source, written(value))


def without(source: str, keys: Keys) -> str:
    for own, first, start, end in reversed(list(_items(source))):
        if begins(own, keys):
            source = _cut(source, first, end)
        elif begins(keys, own):
            source = source[:start] + without(source[start:end], keys[len(own) :]) + source[end:]
    return source


def _replaced(source: str, value: object) -> str:
    """A list is changed item by item, to keep its lines and their comments."""
    if source[0] != "[" or not isinstance(value, list):
        return written(value)
    for place in range(len(list(_items(source))) - 1, len(value) - 1, -1):
        source = without(source, (place,))
    for place, item in enumerate(value):
        source = with_value(source, (place,), item)
    return source


def _items(source: str) -> Iterator[tuple[Keys, int, int, int]]:
    """Each item's keys, where it begins, and where its value begins and ends."""
    bare, depth, begun, place = masked(source), 0, 1, 0
    for mark in re.finditer(r"[\[\]{},]", bare):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if depth != (mark[0] == ","):
            continue
        if item := re.compile(r"\S(.*\S)?", re.DOTALL).search(bare, begun, mark.start()):
            key = parts_of_pair(source[item.start() : item.end()])[0] if bare[0] == "{" else ""
            own = undotted(key.rstrip()[:-1]) if key else (place,)
            yield own, item.start(), item.start() + len(key), item.end()
        begun, place = mark.end(), place + 1


def _appended(source: str, item: str) -> str:
    items = list(_items(source))
    if not items:
        return f"{{ {item} }}" if source[0] == "{" else f"{source[:-1]}{item}]"
    _, first, _, end = items[-1]
    if not (last_line := re.search(r"\n[ \t]*\]\Z", source)):
        return f"{source[:end]}, {item}{source[end:]}"
    comma = "" if "," in masked(source)[end:] else ","
    indent = re.findall(r"(?m)^[ \t]*", source[:first])[-1] or _INDENT
    return f"{source[:end]}{comma}{source[end : last_line.start()]}\n{indent}{item},{last_line[0]}"


def _cut(source: str, start: int, end: int) -> str:
    """Takes one comma with the item, and its line if nothing else is on it."""
    bare = masked(source)
    before, after = source[:start], source[end:]
    if comma := re.match(r"\s*,", bare[end:]):
        after = (after[: comma.end() - 1] + after[comma.end() :]).lstrip(" \t")
    elif comma := re.search(r",\s*\Z", bare[:start]):
        before = (before[: comma.start()] + before[comma.start() + 1 :]).rstrip(" \t")
    if after.startswith("\n"):
        before = before.rstrip(" \t").removesuffix("\n")
    return before + after

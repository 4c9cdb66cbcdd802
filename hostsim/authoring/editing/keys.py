"""Finds a value in a file's data, however the file spells its keys."""

import json
import re
from typing import Any, NamedTuple, Self

from hostsim.files.schema import tidy_key

Keys = tuple[str | int, ...]  # a number is a place in a list, from 0


class Address(NamedTuple):
    """A place in one of a folder's files. `address / "squares" / 2` goes deeper."""

    file: str
    keys: Keys = ()

    def __truediv__(self, key: str | int) -> Self:
        return type(self)(self.file, (*self.keys, key))

    @property
    def parent(self) -> Self:
        return type(self)(self.file, self.keys[:-1])

    @property
    def text(self) -> str:
        return json.dumps([self.file, *self.keys])

    @classmethod
    def read(cls, text: str) -> Self:
        file, *keys = json.loads(text)
        if not isinstance(file, str) or not all(isinstance(key, str | int) for key in keys):
            raise ValueError(f"{text:.60} is not an address")
        return cls(file, tuple(keys))

    def holds(self, other: "Address") -> bool:
        """Whether `other` is this place, or one inside it."""
        return self.file == other.file and begins(_tidy(other.keys), _tidy(self.keys))


def begins(keys: Keys, start: Keys) -> bool:
    return keys[: len(start)] == start


def keys_in(path: str) -> Keys:
    """Of a message's `squares[3].go`, which counts from 1."""
    parts = re.findall(r"\[(\d+)\]|([^.\[]+)", path)
    return tuple(int(place) - 1 if place else name for place, name in parts)


def spelled(data: object, keys: Keys) -> Keys:
    """`keys` as they stand in `data`, where a lone table may stand for a list of one."""
    found: list[str | int] = []
    for key in keys:
        if isinstance(data, dict) and key == 0:
            continue
        if isinstance(data, dict) and isinstance(key, str) and key not in data:
            key = next((typed for typed in data if tidy_key(typed) == tidy_key(key)), key)
        found.append(key)
        data = _child(data, key)
    return tuple(found)


def value_at(data: object, keys: Keys) -> Any:  # noqa: ANN401  a file may hold anything
    """None if there is none."""
    for key in spelled(data, keys):
        data = _child(data, key)
    return data


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _child(data: object, key: str | int) -> object:
    if isinstance(data, list) and isinstance(key, int):
        return data[key] if 0 <= key < len(data) else None
    return data.get(key) if isinstance(data, dict) else None


def _tidy(keys: Keys) -> Keys:
    return tuple(tidy_key(key) if isinstance(key, str) else key for key in keys)

"""Reads what the host compiled into the drive's data folder. The drive is never written."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_bytes(name: str) -> bytes:
    with open("data/" + name, "rb") as file:
        # A plain read() grows its buffer bit by bit, which leaves the heap in pieces.
        size = file.seek(0, 2)
        file.seek(0)
        return file.read(size)


def read_into(name: str, buffer: bytearray) -> None:
    with open("data/" + name, "rb") as file:
        file.readinto(buffer)


def read_json(name: str) -> dict[str, Any]:
    with open("data/" + name, "rb") as file:
        data: dict[str, Any] = json.load(file)
    return data

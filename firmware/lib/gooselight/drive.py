"""Reads what the host compiled into the drive's data folder. The drive is never written."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_bytes(name: str) -> bytes:
    with open("data/" + name, "rb") as file:
        return file.read()


def read_json(name: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(read_bytes(name))
    return data

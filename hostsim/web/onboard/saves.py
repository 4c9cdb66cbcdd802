"""The page's save: JSON with the journal, the players' names and the history."""

from __future__ import annotations

import json
from binascii import crc32, hexlify, unhexlify

from gooselight.storage.journal import BLANK, SOUND, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAVE_FORMAT = 1
_SECTOR = 4096


def is_sound(save: str) -> bool:
    """Whether a save can be resumed from."""
    try:
        data = json.loads(save)
        sector = unhexlify(data.get("journal", ""))
        _names_in(data)
    except (AttributeError, LookupError, TypeError, ValueError):
        return False
    if data.get("format") != SAVE_FORMAT or len(sector) != _SECTOR:
        return False
    if data.get("crc") != crc32(sector):  # the journal would take a bad last record for a power cut
        return False
    journal = Journal(sector)
    list(journal.read())
    return journal.state in (BLANK, SOUND)


def opened(save: str) -> tuple[bytearray, dict[int, str], dict[str, Any] | None]:
    """The journal, the names and the history of a save that is sound, or empty."""
    data = json.loads(save or "{}")
    journal = bytearray(unhexlify(data.get("journal", "ff" * _SECTOR)))
    return journal, _names_in(data), data.get("history")


def packed(journal: bytearray, names: dict[int, str], history: dict[str, Any] | None) -> str:
    save = {
        "format": SAVE_FORMAT,
        "journal": hexlify(journal).decode(),
        "crc": crc32(journal),
        "names": {str(seat): name for seat, name in names.items()},
        "history": history,
    }
    return json.dumps(save)


def _names_in(data: dict[str, Any]) -> dict[int, str]:
    return {int(seat): name.strip() for seat, name in data.get("names", {}).items()}

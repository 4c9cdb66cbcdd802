"""The texts of one board in one language."""

from __future__ import annotations

import struct
from binascii import crc32

from gooselight.drive import MOST_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.drive import DataFile

COLOUR_NAMES = 6
FIRST_BADGE = 0x0F  # the font has the seats' badges among the control characters
NEXT_FORM = "\1"  # stands between the plural forms of a text
PLURALS = "plurals"  # the key of a digit for each number under 200: which form it takes


def key_code(key: str) -> int:
    """Stands for `key` on the Pico, as a small integer, which takes no room on the heap."""
    return crc32(key.encode()) & 0x3FFFFFFF


class Words:
    """The texts stay on the drive, and each is read when it is wanted.

    `data` opens with an index: 18 bits for each text's start, and 14 for its length. `keys` lists
    their codes in the same order.
    """

    def __init__(self, keys: Sequence[int], data: bytearray | DataFile) -> None:
        self._keys = keys
        self._data = data

    def text(self, key: str, number: int = 0) -> str:
        """The text `key`, or the one `number` places on in a numbered run."""
        place = self._keys.index(key_code(key)) + number
        low, high = struct.unpack("<HH", self._data[4 * place : 4 * place + 4])
        start = low | (high & 3) << 16
        return str(self._data[start : start + (high >> 2)], "utf-8")

    def say(self, key: str, **slots: object) -> str:
        """The text `key` with its slots filled, in the plural form that the slot `n` takes."""
        text = self.text(key)
        if NEXT_FORM in text:
            count: int = slots["n"]  # type: ignore[assignment]
            case = self.text(PLURALS)[min(count, 100 + count % 100)]
            text = text.split(NEXT_FORM)[int(case)]
        return text.format(**slots)

    def place(self, square: int) -> str:
        return self.text("squares", 2 * square)

    def story(self, square: int) -> str:
        return self.text("squares", 2 * square + 1)

    def player(self, seat: int, jester: int | None = None) -> str:
        name = self.text("jester") if seat == jester else self.text("names", seat % MOST_PLAYERS)
        return self.say("player", name=name, n=self.number(seat))

    def number(self, seat: int) -> str:
        """As a badge, which cannot be taken for a square or a die."""
        return chr(FIRST_BADGE + seat)

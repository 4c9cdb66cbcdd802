"""Throws, positions and settings as the bytes of a record."""

from __future__ import annotations

import struct

from gooselight.rules import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_PRISONER = 1
_YET_TO_THROW = 2


def pack_throw(dice: Sequence[int]) -> int:
    """One die of up to 20 sides, or two of up to 12, as a kind of record."""
    return dice[0] - 1 if len(dice) == 1 else 12 * (dice[0] - 1) + dice[1] - 1


def unpack_throw(kind: int, dice: int) -> list[int]:
    return [kind + 1] if dice == 1 else [kind // 12 + 1, kind % 12 + 1]


def pack_position(position: Position) -> bytes:
    """A position in which a throw is due."""
    packed = struct.pack("<BBl", position.seat, position.rethrow, position.pool)
    for seat, square in enumerate(position.squares):
        flags = position.prisoners[seat] * _PRISONER
        flags |= (position.yet_to_throw >> seat & 1) * _YET_TO_THROW
        packed += struct.pack("<BbBl", square, position.waits[seat], flags, position.counters[seat])
    return packed + bytes(position.sequel)


def unpack_position(packed: bytes) -> Position:
    position = Position([], [])
    position.seat, rethrow, position.pool = struct.unpack_from("<BBl", packed)
    position.rethrow = bool(rethrow)
    for seat, at in enumerate(range(6, len(packed) - 6, 7)):
        square, wait, flags, counters = struct.unpack_from("<BbBl", packed, at)
        position.squares.append(square)
        position.waits.append(wait)
        position.prisoners.append(bool(flags & _PRISONER))
        position.counters.append(counters)
        position.yet_to_throw |= bool(flags & _YET_TO_THROW) << seat
    if sequel := packed[6 + 7 * len(position.squares) :]:
        position.sequel = tuple(sequel)
    return position


def pack_settings(mark: int, brightness: int, sound: bool, still: bool, language: int) -> bytes:
    return struct.pack("<HB", mark, brightness | sound << 3 | still << 4 | language << 5)


def unpack_settings(packed: bytes, mark: int) -> dict[str, Any] | None:
    """None unless they were saved with that mark."""
    if packed[:2] != struct.pack("<H", mark):
        return None
    bits = packed[2]
    return {
        "brightness": bits & 7,
        "sound": bool(bits & 8),
        "still": bool(bits & 16),
        "language": bits >> 5,
    }

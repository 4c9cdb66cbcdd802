"""Throws, positions and settings as the bytes of a record."""

from __future__ import annotations

import struct

from gooselight.rules import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


def pack_throw(dice: Sequence[int]) -> int:
    """One die of up to 20 sides, or two of up to 12, as a kind of record."""
    return dice[0] - 1 if len(dice) == 1 else 12 * (dice[0] - 1) + dice[1] - 1


def unpack_throw(kind: int, dice: int) -> list[int]:
    return [kind + 1] if dice == 1 else [kind // 12 + 1, kind % 12 + 1]


def pack_position(position: Position) -> bytes:
    """A position in which a throw is due."""
    packed = struct.pack("<BBl", position.seat, position.rethrow, position.pool)
    for seat in zip(position.squares, position.waits, position.prisoners, position.counters):
        packed += struct.pack("<BbBl", *seat)
    return packed


def unpack_position(packed: bytes) -> Position:
    seats = [struct.unpack_from("<BbBl", packed, at) for at in range(6, len(packed), 7)]
    position = Position([seat[0] for seat in seats], [seat[3] for seat in seats])
    position.waits = [seat[1] for seat in seats]
    position.prisoners = [bool(seat[2]) for seat in seats]
    position.seat, rethrow, position.pool = struct.unpack_from("<BBl", packed)
    position.rethrow = bool(rethrow)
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

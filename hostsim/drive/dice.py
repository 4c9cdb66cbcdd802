"""Draws the dice that tumble on the display."""

import math
from functools import cache

from gooselight.show.screen import DIE
from hostsim.drive.font import glyph, tall

_POSES = ((0, 13), (24, 12), (-24, 12))  # degrees of tilt, and half the die's side in pixels
_CORNER = 4
_PAIRS = (((-1, 1), (1, -1)), ((-1, -1), (1, 1)), ((-1, 0), (1, 0)))


@cache
def dice_pictures(sides: int) -> bytes:
    """Each face in each pose, as four pages of pixel columns."""
    return bytes(
        sum(_lit(face, tilt, half, x, 8 * page + bit) << bit for bit in range(8))
        for face in range(1, sides + 1)
        for tilt, half in _POSES
        for page in range(DIE // 8)
        for x in range(DIE)
    )


def _lit(face: int, tilt: int, half: int, x: int, y: int) -> bool:
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    right, down = x - (DIE - 1) / 2, y - (DIE - 1) / 2
    u, v = right * cos + down * sin, down * cos - right * sin
    past = [max(0.0, abs(along) - half + _CORNER) for along in (u, v)]
    if math.hypot(*past) > _CORNER:
        return False
    if face > 6:
        return not _in_numeral(face, round(u - 0.5), round(v - 0.5))
    pips = [pip for pair in _PAIRS[: face // 2] for pip in pair] + [(0, 0)] * (face % 2)
    return all(math.hypot(u - (half - 6) * a, v - (half - 6) * b) > 2.6 for a, b in pips)


def _in_numeral(face: int, x: int, y: int) -> bool:
    columns = [column for digit in str(face) for column in (*tall(glyph(digit) or ()), 0)]
    x, y = x + len(columns) // 2, y + 7
    return 0 <= x < len(columns) and y >= 0 and bool(columns[x] >> y & 1)

"""Sets text as images: `bytes` of pixel columns, eight pixels high, just as the OLED takes them."""

from __future__ import annotations

import struct

WIDTH = 128
SEPARATOR = b"\xaa\x55"  # between the small glyphs of the font file, and its two tall rows
CODES = 0xC3
# Every glyph ends in a blank column and a space is three more, so only a space makes four.
_GAP = b"\0\0\0\0"
SPACE = _GAP[1:]


class Font:
    """A glyph is found by each byte of the UTF-8. The host has moved whatever is not ASCII to
    U+0080..U+00BF, whose first byte, 0xC2, draws nothing."""

    def __init__(self, data: bytes) -> None:
        # Small glyphs are ready-made objects, for speed. Tall ones are cut out of their two rows
        # when needed, which saves 7 KB.
        self._small = data[2 * (CODES + 1) :].split(SEPARATOR)
        self._tall = self._small.pop(CODES), self._small.pop(CODES)
        self._starts = struct.unpack_from(f"<{CODES + 1}H", data)

    def image(self, text: str) -> bytes:
        glyphs = self._small
        return b"".join([glyphs[code] for code in text.encode()])

    def headline(self, text: str, centre: bool = True) -> list[bytes]:
        """Two rows: in double height, or in small type if that is too wide."""
        codes, starts = text.encode(), self._starts
        rows = [b"".join([row[starts[n] : starts[n + 1]] for n in codes]) for row in self._tall]
        if len(rows[0]) > WIDTH + 1:
            rows = wrap(self.image(text)) + [b""]
        return [centred(row) if centre else row for row in rows[:2]]


def centred(image: bytes) -> bytes:
    return bytes(max(0, WIDTH + 1 - len(image)) // 2) + image


def spread(left: bytes, right: bytes, width: int = WIDTH + 1) -> bytes:
    """`left` and `right` at the two ends of `width` columns."""
    return left + bytes(max(2, width - len(left) - len(right))) + right


def wrap(image: bytes) -> list[bytes]:
    """Break an image into rows at its spaces, or between letters in a word wider than a row."""
    rows = []
    while len(image) > WIDTH + 1:
        end = image.rfind(_GAP, 1, WIDTH + len(_GAP))
        if end < 0:
            end = image.rfind(b"\0", 1, WIDTH + 1)
        rows.append(image[:end])
        image = image[end:].lstrip(b"\0")
    rows.append(image)
    return rows

"""Sets text as images: `bytes` of pixel columns, eight pixels high, just as the OLED takes them."""

from __future__ import annotations

from array import array

WIDTH = 128
CODES = 0xC3
INDEX_BYTES = 2 * (CODES + 1)  # where each glyph starts in a row of them, and where the last ends
# Every glyph ends in a blank column and a space is three more, so only a space makes four.
_GAP = b"\0\0\0\0"
SPACE = _GAP[1:]


class Font:
    """A glyph is found by each byte of the UTF-8. The host has moved whatever is not ASCII to
    U+0080..U+00BF, whose first byte, 0xC2, draws nothing."""

    def __init__(self, data: bytes) -> None:
        """`data` has the small glyphs' index and the tall ones', and then three rows of glyphs.

        They are cut out as needed: an object for each would double the time of a collection.
        """
        self._small_starts = array("H", data[:INDEX_BYTES])
        self._tall_starts = array("H", data[INDEX_BYTES : 2 * INDEX_BYTES])
        top = 2 * INDEX_BYTES + self._small_starts[CODES]
        bottom = top + self._tall_starts[CODES]
        self._small = data[2 * INDEX_BYTES : top]
        self._tall = data[top:bottom], data[bottom:]

    def image(self, text: str) -> bytes:
        return _cut(self._small, self._small_starts, text)

    def headline(self, text: str, centre: bool = True) -> list[bytes]:
        """Two rows: in double height, or in small type if that is too wide."""
        rows = [_cut(glyphs, self._tall_starts, text) for glyphs in self._tall]
        if len(rows[0]) > WIDTH + 1:
            rows = wrap(self.image(text)) + [b""]
        return [centred(row) if centre else row for row in rows[:2]]


def _cut(glyphs: bytes, starts: array[int], text: str) -> bytes:
    return b"".join([glyphs[starts[code] : starts[code + 1]] for code in text.encode()])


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

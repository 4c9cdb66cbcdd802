"""Sets text as images: `bytes` of pixel columns, eight pixels high, just as the OLED takes them."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from gooselight.drive import DataFile

WIDTH = 128
CODES = 0xF0
INDEX_BYTES = 2 * (CODES + 1)  # where each small glyph starts, and where the last ends
TALL_ROOM = 4  # bytes of a tall glyph for each of the small one, so that one index serves both
# Every glyph ends in a blank column and a space is three more, so only a space makes four.
_GAP = b"\0\0\0\0"
SPACE = _GAP[1:]
_PIECE = 32  # characters


class Font:
    """A glyph is found by each byte of the UTF-8. The host has moved whatever is not ASCII to a
    character of which just one byte draws anything."""

    def __init__(self, data: bytes | DataFile) -> None:
        self._data = data
        self.reload()

    def reload(self) -> None:
        """Only the small glyphs are kept in the heap, and they are cut out as needed: an object
        for each would double the time of a collection."""
        self._starts = array("H", self._data[0:INDEX_BYTES])
        self._small = self._data[INDEX_BYTES : INDEX_BYTES + self._starts[CODES]]

    def image(self, text: str) -> bytes:
        glyphs, starts = self._small, self._starts
        return b"".join([glyphs[starts[code] : starts[code + 1]] for code in text.encode()])

    def width(self, text: str) -> int:
        """That of its image, found with hardly any garbage."""
        starts, width = self._starts, 0
        for code in text.encode():
            width += starts[code + 1] - starts[code]
        return width

    def pieces(self, text: str) -> list[bytes]:
        """A sentence's image in short pieces, which find room in a fragmented heap."""
        return [self.image(text[at : at + _PIECE]) for at in range(0, len(text), _PIECE)]

    def headline(self, text: str, centre: bool = True) -> list[bytes]:
        """Two rows: in double height, or in small type if that is too wide."""
        rows = self._tall(text) or wrap(self.image(text)) + [b""]
        return [centred(row) if centre else row for row in rows[:2]]

    def _tall(self, text: str) -> list[bytes]:
        top = bottom = b""
        starts = self._starts
        first = INDEX_BYTES + starts[CODES]
        for code in text.encode():
            start, end = starts[code], starts[code + 1]
            if start < end:
                glyph = self._data[first + TALL_ROOM * start : first + TALL_ROOM * end]
                middle = 1 + glyph[0]  # after its width come its two rows
                top += glyph[1:middle] + b"\0"
                bottom += glyph[middle : middle + glyph[0]] + b"\0"
                if len(top) > WIDTH + 1:
                    return []
        return [top, bottom]


def centred(image: bytes) -> bytes:
    return bytes(max(0, WIDTH + 1 - len(image)) // 2) + image


def spread(left: bytes, right: bytes, width: int = WIDTH + 1) -> bytes:
    """`left` and `right` at the two ends of `width` columns."""
    return left + bytes(max(2, width - len(left) - len(right))) + right


def wrap(image: bytes) -> list[bytes]:
    """Break an image into rows at its spaces, or between letters in a word wider than a row."""
    rows = []
    start = 0  # an index, since copies of the rest would need large pieces of heap
    while len(image) - start > WIDTH + 1:
        end = image.rfind(_GAP, start + 1, start + WIDTH + len(_GAP))
        if end < 0:
            end = image.rfind(b"\0", start + 1, start + WIDTH + 1)
        rows.append(image[start:end])
        start = end
        while start < len(image) and not image[start]:
            start += 1
    rows.append(image[start:])
    return rows


def paragraph(sentences: Iterable[list[bytes]]) -> list[bytes]:
    """The rows of sentences that run on from each other. Each is given as its pieces."""
    rows = [b""]
    for pieces in sentences:
        if rows[-1]:
            rows[-1] += SPACE
        for piece in pieces:
            rows += wrap(rows.pop() + piece)
    return rows

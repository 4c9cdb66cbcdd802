"""The display's font: drawn in glyphs.txt, compiled for the Pico, and read back from pixels."""

import struct
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby
from pathlib import Path

from gooselight.drive import MOST_PLAYERS
from gooselight.show.font import CODES, SPACE, Font
from gooselight.show.words import FIRST_BADGE
from hostsim.files.words import NARROW_SPACE

Glyph = tuple[int, ...]  # pixel columns; the top pixel is the lowest bit

MOST_EXTRAS = 64  # characters beyond ASCII on one drive: see gooselight.show.font.Font
_LOOKALIKES = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "„": '"', "–": "-", "—": "-", "…": "..."}
)
# The two rows above a small letter.
_ACCENTS = {
    "\u0300": (1, 2),
    "\u0301": (2, 1),
    "\u0302": (2, 1, 2),
    "\u0303": (2, 1, 2, 1),
    "\u0307": (1,),
    "\u0308": (1, 0, 1),
    "\u030a": (3, 3),
    "\u030c": (1, 2, 1),
}
_TILE, _ROUNDED = 0b1111111, 0b0111110
_BADGE_DIGITS = (
    *((31, 17, 31), (18, 31, 16), (29, 21, 23), (21, 21, 31), (7, 4, 31)),
    *((23, 21, 29), (31, 21, 29), (1, 1, 31), (31, 21, 31), (23, 21, 31)),
)
_BELOW = {"\u0327": (0x80,), "\u0328": (0x80, 0x80)}


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """`text` with typographers' marks replaced by those that the font has."""
    return text.translate(_LOOKALIKES)


@cache
def _drawn() -> dict[str, Glyph]:
    glyphs = {}
    sheet = Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8")
    for block in sheet.strip().split("\n\n")[1:]:
        for character, *rows in zip(*(line.split() for line in block.split("\n")), strict=True):
            glyphs[character] = tuple(
                sum(1 << y for y, pixel in enumerate(column) if pixel == "#")
                for column in zip(*rows, strict=True)
            )
    return glyphs


@cache
def glyph(character: str) -> Glyph | None:
    if character in _drawn():
        return _drawn()[character]
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if len(marks) != 1 or letter not in _drawn():
        return None
    base, mark = _drawn()["ı" if letter == "i" else letter], _BELOW.get(marks[0])
    if mark is None:
        mark = _ACCENTS.get(marks[0])
        if any(column & 3 for column in base):  # a tall letter gives up two rows
            base = tuple((c & 1) << 2 | (c & 0b1100) << 1 | c & 0b1110_0000 for c in base)
    if mark is None or len(mark) > len(base):
        return None
    mark = (0,) * ((len(base) - len(mark) + 1) // 2) + mark + (0,) * len(base)
    return tuple(column | accent for column, accent in zip(base, mark, strict=False))


def has_glyph(character: str) -> bool:
    return character in (" ", NARROW_SPACE) or glyph(character) is not None


@cache
def tall(small: Glyph) -> Glyph:
    """The headline form: twice as high, with its uprights doubled to match."""
    columns = []
    for x, column in enumerate(small):
        upright = column & column >> 1 & column >> 2
        edge = x in (0, len(small) - 1) and (len(small) != 3 or not small[1] & small[1] >> 1)
        columns += [_stretched(column)] * (2 if upright or edge else 1)
    return tuple(columns)


def _stretched(column: int) -> int:
    return sum(3 << 2 * y for y in range(8) if column >> y & 1)


def _badge(number: int) -> Glyph:
    """A lit tile with the number dark on it."""
    figure = _BADGE_DIGITS[number % 10]
    dark = (0, 0, *figure, 0, 0) if number < 10 else (0, 0, 0b11111, 0, *figure, 0)
    rounded = [_ROUNDED, *[_TILE] * (len(dark) - 2), _ROUNDED]
    return tuple(tile & ~(column << 1) for tile, column in zip(rounded, dark, strict=True))


class DriveFont:
    """The glyphs that one drive needs: ASCII, and the other characters of its texts."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.extras = sorted({c for text in texts for c in text if c > "~" and has_glyph(c)})
        self._codes = {ord(c): 0x80 + n for n, c in enumerate(self.extras[:MOST_EXTRAS])}
        characters = {code: chr(code) for code in range(0x20, 0x7F)}
        characters |= {code: chr(real) for real, code in self._codes.items()}
        small, top, bottom = ([b""] * CODES for _ in range(3))
        self._small: dict[Glyph, str] = {}
        self._tall: dict[Glyph, str] = {}
        for code, character in characters.items():
            if found := glyph(character):
                small[code] = bytes((*found, 0))
                top[code] = bytes((*(column & 0xFF for column in tall(found)), 0))
                bottom[code] = bytes((*(column >> 8 for column in tall(found)), 0))
                self._small[_trimmed(found)] = self._tall[_trimmed(tall(found))] = character
            else:
                small[code] = SPACE if character == " " else SPACE[1:]
                top[code] = bottom[code] = bytes(4)
        for seat in range(MOST_PLAYERS):
            code, found = FIRST_BADGE + seat, _badge(seat + 1)
            large = tuple(_stretched(column) for column in found for _ in range(2))[1:-1]
            small[code] = bytes((*found, 0))
            top[code] = bytes((*(column & 0xFF for column in large), 0))
            bottom[code] = bytes((*(column >> 8 for column in large), 0))
            self._small[found] = self._tall[large] = str(seat + 1)
        self.data = b"".join([_index(small), _index(top), *small, *top, *bottom])
        self.on_pico = Font(self.data)
        self._last_read: tuple[list[bytes], list[str]] | None = None

    def encode(self, text: str) -> str:
        """`text` in the characters by which the Pico finds its glyphs."""
        return text.translate(self._codes)

    def decode(self, text: str) -> str:
        """The real characters of a text on the Pico, such as one of a page."""
        badges = {FIRST_BADGE + seat: str(seat + 1) for seat in range(MOST_PLAYERS)}
        return text.translate({code: chr(real) for real, code in self._codes.items()} | badges)

    def read(self, pages: Sequence[bytes]) -> list[str]:
        """The lines of text in the display's pixels. Pictures and empty rows are left out."""
        lines = self._read_rows(pages)
        return lines if any(pages[0]) and any(pages[-1]) else self._read_adrift(pages, lines)

    def _read_adrift(self, pages: Sequence[bytes], lines: list[str]) -> list[str]:
        """Text that drifts may lie any number of pixels below a row."""
        columns = [int.from_bytes(bytes(column), "little") for column in zip(*pages, strict=True)]
        readings = [lines]
        for up in range(1, 8):
            raised = b"".join((column >> up).to_bytes(8, "little") for column in columns)
            readings.append(self._read_rows([raised[row::8] for row in range(8)]))
        return max(readings, key=lambda reading: sum(map(str.isalnum, "".join(reading))))

    def _read_rows(self, pages: Sequence[bytes]) -> list[str]:
        lines, row = [], 0
        while row < len(pages):
            both = [a | b << 8 for a, b in zip(pages[row], pages[(row + 1) % 8], strict=True)]
            line = _recognise(both, self._tall) if any(pages[row]) and row < 7 else ""
            height = 2 if line else 1
            lines.append(line or _recognise(pages[row], self._small))
            row += height
        return [line for line in lines if line]


def _index(glyphs: Sequence[bytes]) -> bytes:
    return struct.pack(f"<{CODES + 1}H", *accumulate(map(len, glyphs), initial=0))


def _trimmed(columns: Glyph) -> Glyph:
    inked = [x for x, column in enumerate(columns) if column]
    return columns[inked[0] : inked[-1] + 1]


def _recognise(columns: Sequence[int], glyphs: dict[Glyph, str]) -> str:
    """The text that these columns spell, or nothing if any of them is not a glyph."""
    runs = [tuple(run) for _, run in groupby(columns, bool)]
    text, n = "", 0
    while n < len(runs):
        if not runs[n][0]:
            text += " " * (len(runs[n]) > 1)
            n += 1
            continue
        for parts in (3, 1):  # a glyph such as " has a gap of its own
            if character := glyphs.get(sum(runs[n : n + parts], ())):
                break
        else:
            return ""
        text += character
        n += parts
    return text.strip()

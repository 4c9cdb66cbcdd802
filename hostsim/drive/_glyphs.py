"""The shapes of the display's letters: those drawn in glyphs.txt, and those made with accents."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import Path

from hostsim.files.words import NARROW_SPACE

Glyph = tuple[int, ...]  # pixel columns; the top pixel is the lowest bit

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u02bc\u02b9\u00b4\u0384", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2015\u2212", "-")
    | {"\u2039": "<", "\u203a": ">", "…": "...", "\xad": ""}
    | {"\u2032": "'", "\u2033": '"', "\u2044": "/", "\u2215": "/", "\u22c5": "·"}
    | {"\u2103": "°C", "\u2109": "°F"}
    | {"ŀ": "l·", "Ŀ": "L·", "ĳ": "ij", "Ĳ": "IJ"}
)
LOOSE_MARK = "[\u0300-\u033e]"  # one that Unicode has not joined to its letter, as in r̥
_UNDER_AN_ACCENT = "◌"
_ACUTE = "\u0301"
# The two rows above a small letter. Of several, the last that is no wider than the letter is used.
_ABOVE: dict[str, tuple[Glyph, ...]] = {
    "\u0300": ((1, 2),),
    _ACUTE: ((2, 1),),
    "\u0302": ((2, 1, 2),),
    "\u0303": ((2, 1, 2, 1), (2, 1, 1, 2, 1)),
    "\u0304": ((1, 1, 1), (1, 1, 1, 1), (0, 1, 1, 1, 0)),
    "\u0306": ((1, 2, 2, 1), (1, 2, 2, 2, 1)),
    "\u0307": ((1,),),
    "\u0308": ((1, 0, 1), (1, 0, 0, 1), (0, 1, 0, 1, 0)),
    "\u030a": ((3, 3),),
    "\u030b": ((2, 1, 0, 2, 1),),
    "\u030c": ((1, 2, 1),),
}
_CEDILLA, _COMMA, _OGONEK = "\u0327", "\u0326", "\u0328"
_LOWEST = 0x80
_TILE, _ROUNDED = 0b1111111, 0b0111110
_SLASH, _LOWERED = (0xC0, 0x30, 0x0C, 0x03), 3  # a fraction's stroke; the rows that a figure drops
_SMALL_DIGITS = (
    *((31, 17, 31), (18, 31, 16), (29, 21, 23), (21, 21, 31), (7, 4, 31)),
    *((23, 21, 29), (31, 21, 29), (1, 1, 31), (31, 21, 31), (23, 21, 31)),
)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """`text` with its accents composed, and typographers' marks replaced by the font's."""
    composed = unicodedata.normalize("NFC", text).translate(_LOOKALIKES)
    return re.sub(f"(?<=[ΪΫ]){_ACUTE}", "", composed)  # as capitals, ΐ and ΰ lose their stress


@cache
def drawn() -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    sheet = Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8")
    for block in sheet.strip().split("\n\n")[1:]:
        for name, *rows in zip(*(line.split() for line in block.split("\n")), strict=True):
            columns = tuple(
                sum(1 << y for y, pixel in enumerate(column) if pixel == "#")
                for column in zip(*rows, strict=True)
            )
            _, form, characters = name.rpartition(_UNDER_AN_ACCENT)
            glyphs |= {form + character: columns for character in characters}
    return glyphs


@cache
def glyph(character: str) -> Glyph | None:
    if character in drawn():
        return drawn()[character]
    if figures := _small_figures(character):
        return figures
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if len(marks) != 1 or letter not in drawn():
        return None
    base, mark = drawn()[letter], marks[0]
    if mark == _ACUTE and unicodedata.name(letter).startswith("GREEK CAPITAL"):
        return (0b11, 0, *base)  # it stands before the letter
    if mark in _ABOVE:
        base = drawn().get(_UNDER_AN_ACCENT + letter) or _shortened(base)
        fitting = [accent for accent in _ABOVE[mark] if len(accent) <= len(base)]
        return _marked(base, fitting[-1] if fitting else _ABOVE[mark][0])
    if mark == _OGONEK:
        return (*base[:-1], base[-1] | _LOWEST)
    if mark == _CEDILLA and letter in "SsTt":  # these also take a comma, which must look different
        return _marked(base, (_LOWEST, _LOWEST))
    return _marked(base, (_LOWEST,)) if mark in (_CEDILLA, _COMMA) else None


def _small_figures(character: str) -> Glyph | None:
    """A power, the 2 of H₂O, or a fraction: "1 ÷ ½" would mean something else as "1 ÷ 1/2"."""
    form = unicodedata.decomposition(character).partition(" ")[0]
    found = re.fullmatch("([0-9])(?:\u2044([0-9]))?", unicodedata.normalize("NFKD", character))
    if not found or form not in ("<super>", "<sub>", "<fraction>"):
        return None
    raised = _SMALL_DIGITS[int(found[1])]
    lowered = tuple(column << _LOWERED for column in _SMALL_DIGITS[int(found[2] or found[1])])
    return {"<super>": raised, "<sub>": lowered}.get(form, (*raised, *_SLASH, *lowered))


def _shortened(base: Glyph) -> Glyph:
    """A tall letter gives up two rows to its accent."""
    if not any(column & 3 for column in base):
        return base
    return tuple((c & 1) << 2 | (c & 0b1100) << 1 | c & 0b1110_0000 for c in base)


def _marked(base: Glyph, mark: Glyph) -> Glyph:
    mark = (0,) * ((len(base) - len(mark) + 1) // 2) + mark
    columns = bytes(column | accent for column, accent in zip_longest(base, mark, fillvalue=0))
    return tuple(columns.strip(b"\0"))  # a blank edge would pass for a space


def has_glyph(character: str) -> bool:
    return character in (" ", NARROW_SPACE) or glyph(character) is not None


def as_shown(text: str) -> str:
    """`text` less the marks that the display cannot draw: "ṣā" is shown as "sā"."""
    return text if text.isascii() else "".join(map(_less_marks, text))


@cache
def _less_marks(character: str) -> str:
    """A letter keeps the first of its marks that can be drawn. One with no base stays as it is."""
    if has_glyph(character):
        return character
    if re.fullmatch(LOOSE_MARK, character):
        return ""
    letter, *marks = list(unicodedata.normalize("NFD", character))
    forms = (unicodedata.normalize("NFC", letter + mark) for mark in (*marks, ""))
    drawable = (form for form in forms if len(form) == 1 and has_glyph(form))
    return next(drawable, character) if letter.isalpha() else character


def can_show(character: str) -> bool:
    return all(map(has_glyph, as_shown(character)))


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


@cache
def badge(number: int) -> tuple[Glyph, Glyph]:
    """A lit tile with the number dark on it, small and tall."""
    figure = _SMALL_DIGITS[number % 10]
    dark = (0, 0, *figure, 0, 0) if number < 10 else (0, 0, 0b11111, 0, *figure, 0)
    rounded = [_ROUNDED, *[_TILE] * (len(dark) - 2), _ROUNDED]
    small = tuple(tile & ~(column << 1) for tile, column in zip(rounded, dark, strict=True))
    return small, tuple(_stretched(column) for column in small for _ in range(2))[1:-1]

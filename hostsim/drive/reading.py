"""Reads text back from the display's pixels."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby

from gooselight.drive import MOST_PLAYERS
from hostsim.drive._glyphs import Glyph, as_shown, badge, glyph, plain, tall

ASCII = "".join(map(chr, range(0x21, 0x7F)))
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)*")
_MOST_RUNS = 5  # of ink and of gap in one glyph: " has three


@lru_cache(maxsize=4096)
def _look(text: str) -> str:
    """Its columns of pixels, as a string in which one text can be sought in another."""
    letters = ("".join(map(chr, glyph(c) or ())) or ("␣" if c == " " else "�") for c in text)
    return "\0".join(["", *letters, ""])


def is_shown(text: str, lines: Sequence[str]) -> bool:
    """Whether `lines` have `text`, on one line or wrapped. Letters that look alike are equal."""
    return _look(" ".join(as_shown(plain(text)).split())) in _look(" ".join(lines))


def _alphabet(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


class Reader:
    """Pixels cannot tell the Latin A from the Greek, so a word is spelled as `texts` spell it."""

    def __init__(self, texts: Sequence[str], characters: Iterable[str]) -> None:
        self._texts = texts
        self._small: dict[Glyph, str] = {}
        self._tall: dict[Glyph, str] = {}
        self._alike: dict[str, list[str]] = {}
        for character in (*ASCII, *characters):
            if shape := glyph(character):
                self._small.setdefault(shape, character)
                self._tall.setdefault(tall(shape), character)
                self._alike.setdefault(_look(character), []).append(character)
        for number in range(1, MOST_PLAYERS + 1):
            small, large = badge(number)
            self._small[small] = self._tall[large] = str(number)

    def read(self, pages: Sequence[bytes]) -> list[str]:
        lines = self._read_rows(pages)
        if not (any(pages[0]) and any(pages[-1])):
            lines = self._read_adrift(pages, lines)
        return [_WORD.sub(lambda word: self._spelled(word[0]), line) for line in lines]

    @cached_property
    def _words(self) -> dict[str, str]:
        """By their look. An earlier text's spelling holds."""
        words = _WORD.findall(re.sub(r"\{\w+\}", " ", " ".join(self._texts)))
        return {_look(word): word for word in reversed(dict.fromkeys(words))}

    def _spelled(self, word: str) -> str:
        """One that no text has is put in the first alphabet that has all of its letters."""
        if known := self._words.get(_look(word)):
            return known
        for alphabet in "LATIN", "GREEK", "CYRILLIC":
            letters = [self._in_alphabet(letter, alphabet) for letter in word]
            if all(letters):
                return "".join(letters)
        return word

    def _in_alphabet(self, letter: str, alphabet: str) -> str:
        alike = self._alike[_look(letter)]
        return next((c for c in alike if _alphabet(c) == alphabet or not c.isalpha()), "")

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


def _recognise(columns: Sequence[int], glyphs: dict[Glyph, str]) -> str:
    """The text that these columns spell, or nothing if any of them is not a glyph."""
    runs = [tuple(run) for _, run in groupby(columns, bool)]
    text, n = "", 0
    while n < len(runs):
        if not runs[n][0]:
            text += " " * (len(runs[n]) > 1)
            n += 1
            continue
        for parts in range(_MOST_RUNS, 0, -2):
            if character := glyphs.get(sum(runs[n : n + parts], ())):
                break
        else:
            return ""
        text += character
        n += parts
    return text.strip()

"""The display's font: drawn in glyphs.txt, compiled for the Pico, and read back from pixels."""

import struct
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import accumulate

from gooselight.drive import MOST_PLAYERS
from gooselight.show.font import CODES, SPACE, TALL_ROOM, Font
from gooselight.show.words import FIRST_BADGE, NEXT_FORM
from hostsim.drive._glyphs import Glyph, as_shown, badge, can_show, glyph, has_glyph, plain, tall
from hostsim.drive.reading import ASCII, Reader

__all__ = ["MOST_EXTRAS", "DriveFont", "Glyph", "glyph", "has_glyph", "plain", "tall"]

_BADGES = {chr(FIRST_BADGE + seat): seat + 1 for seat in range(MOST_PLAYERS)}


def _spare_codes() -> dict[str, int]:
    """The characters that can stand for others on the Pico, each with its byte that draws.

    The bytes 0x80, 0xC2 and 0xE0 draw nothing, and make the rest into sound UTF-8. Python takes
    some of these characters for white space, so strip or split a Pico's text only at " ".
    """
    spellings = [bytes((0xC2, code)) for code in range(0x81, 0xC0)]
    spellings += [bytes((code, 0x80)) for code in range(0xC3, 0xE0)]
    spellings += [bytes((code, 0x80, 0x80)) for code in range(0xE1, CODES)]
    spellings += [bytes((code,)) for code in (*range(1, 0x20), 0x7F)]
    codes = {each.decode(): each.strip(b"\x80\xc2")[0] for each in spellings}
    return {c: code for c, code in codes.items() if c != NEXT_FORM and c not in _BADGES}


_SPARE = _spare_codes()
MOST_EXTRAS = len(_SPARE)  # characters beyond ASCII in one font


@cache
def _compiled(character: str) -> tuple[bytes, bytes]:
    """Its small glyph and its tall one, as the Pico takes them."""
    shown = as_shown(character)
    if not shown:
        return b"", b""
    if character in _BADGES:
        small, large = badge(_BADGES[character])
    elif found := glyph(shown):
        small, large = found, tall(found)
    else:
        small, large = tuple(SPACE[1:] if character == " " else SPACE[2:]), tuple(SPACE)
    top, bottom = [column & 0xFF for column in large], [column >> 8 for column in large]
    room = TALL_ROOM * (len(small) + 1)
    return bytes((*small, 0)), bytes((len(large), *top, *bottom)).ljust(room, b"\0")


def _extras_in(texts: Iterable[str]) -> list[str]:
    return [c for c in dict.fromkeys("".join(texts)) if c > "~" and can_show(c)]


class DriveFont:
    """The glyphs that one language needs: ASCII, and the other characters of its texts.

    It also reads the texts of `other_languages`, which stay on the display until a page is sent.
    A letter that is drawn without its marks still has a code of its own, so `decode` gives it back
    whole to a larger screen.
    """

    def __init__(self, texts: Iterable[str], other_languages: Iterable[str] = ()) -> None:
        own = list(texts)
        self.texts = [*own, *other_languages]
        extras = _extras_in(own)
        self.extras = sorted(extras)
        self._real = dict(zip(_SPARE, extras, strict=False))
        self._codes = str.maketrans({real: spare for spare, real in self._real.items()})
        characters = {ord(c): c for c in (" ", *ASCII, *_BADGES)}
        characters |= {_SPARE[spare]: real for spare, real in self._real.items()}
        glyphs = [_compiled(characters[n]) if n in characters else (b"", b"") for n in range(CODES)]
        starts = accumulate((len(small) for small, _ in glyphs), initial=0)
        self.data = b"".join(
            [
                struct.pack(f"<{CODES + 1}H", *starts),
                *(small for small, _ in glyphs),
                *(large for _, large in glyphs),
            ]
        )
        self.on_pico = Font(self.data)

    def encode(self, text: str) -> str:
        """`text` in the characters by which the Pico finds its glyphs."""
        return text.translate(self._codes)

    def decode(self, text: str) -> str:
        """The real characters of a text on the Pico, such as one of a page."""
        return "".join(str(_BADGES.get(c) or self._real.get(c, c)) for c in text)

    def read(self, pages: Sequence[bytes]) -> list[str]:
        """The lines of text in the display's pixels. Pictures and empty rows are left out."""
        return self._reader.read(pages)

    @cached_property
    def _reader(self) -> Reader:
        shown = list(map(as_shown, self.texts))
        return Reader(shown, _extras_in(shown))

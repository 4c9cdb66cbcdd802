"""The window's typefaces, cut down to a table's alphabets.

They lie inside the style sheet, since a browser refuses font files to a sandboxed iframe.
"""

import io
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fontTools import subset, unicodedata

from hostsim.drawing.fonts import ATKINSON, GARAMOND, SOURCE_SANS, font_file
from hostsim.drawing.glyphs import characters_in

_SERIF, _SANS = "Gooselight Serif", "Gooselight Sans"
# Players type their own names, so an alphabet is kept whole.
_LATIN = (*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2009, 0x203B), 0x20AC, 0x2212)
_ALPHABETS = {"Grek": range(0x384, 0x3CF), "Cyrl": (*range(0x400, 0x460), 0x490, 0x491)}
_FEATURES = ["ccmp", "kern", "liga", "lnum", "locl", "mark", "mkmk", "onum", "tnum"]
_NOTICES = (0, 13, 14)  # in a font's table of names: its copyright and its licence


class _Face(NamedTuple):
    family: str
    source: str
    style: str = "normal"
    weights: tuple[int, ...] = (400,)  # one, or the two ends of a variable font's range

    @property
    def path(self) -> Path:
        return font_file(self.source, self.style == "italic", self.weights[0])


_GARAMOND = (
    _Face(_SERIF, GARAMOND, weights=(400, 800)),
    _Face(_SERIF, GARAMOND, "italic", (400, 800)),
)
_ATKINSON = _Face(_SANS, ATKINSON), _Face(_SANS, ATKINSON, weights=(700,))
_SOURCE = (_Face(_SANS, SOURCE_SANS, weights=(200, 900)),)


def font_files(texts: Iterable[str]) -> dict[str, bytes]:
    """Atkinson is the easier to read, but one letter that it lacks rules it out for every word."""
    used = set("".join(texts))
    letters = {character for character in used if character.isalpha()}
    faces = (*_GARAMOND, *(_ATKINSON if letters <= characters_in(_ATKINSON[0].path) else _SOURCE))
    scripts = set(map(unicodedata.script, used))
    wanted = frozenset(_LATIN).union(
        map(ord, used), *(codes for script, codes in _ALPHABETS.items() if script in scripts)
    )
    files = {"fonts.css": "".join(_rule(face, wanted) for face in faces).encode()}
    for face in faces:
        licence = face.path.parent.parent / "LICENSE"
        files[f"licenses/{face.source.lower().replace(' ', '-')}.txt"] = licence.read_bytes()
    return files


def has_more_alphabets(texts: Iterable[str]) -> bool:
    """Whether the fonts must hold more than the Latin one."""
    return any(unicodedata.script(each) in _ALPHABETS for each in set("".join(texts)))


@lru_cache(maxsize=8)
def _rule(face: _Face, characters: frozenset[int]) -> str:
    return (
        "@font-face {\n"
        f'  font-family: "{face.family}";\n'
        f"  font-style: {face.style};\n"
        f"  font-weight: {' '.join(map(str, face.weights))};\n"
        f'  src: url("data:font/woff;base64,{b64encode(_cut(face, characters)).decode()}");\n'
        "}\n"
    )


def _cut(face: _Face, characters: frozenset[int]) -> bytes:
    options = subset.Options(layout_features=_FEATURES, hinting=False, name_IDs=_NOTICES)
    options.drop_tables += ["STAT", "meta"]
    cutter, file = subset.Subsetter(options), io.BytesIO()
    cutter.populate(unicodes=characters)
    with subset.load_font(face.path, options, dontLoadGlyphNames=True) as font:
        cutter.subset(font)
        # The licence reserves a font's name for the font as it was made.
        names = {1: face.family, 4: face.family, 6: face.family.replace(" ", "")}
        for name_id, name in names.items():
            font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
        font.flavor = "woff"
        font.save(file)
    return file.getvalue()

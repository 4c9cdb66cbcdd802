"""Finds the texts that the display could not show whole."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache

from gooselight.show.font import WIDTH, Font, wrap
from hostsim.drive._glyphs import LOOSE_MARK, can_show
from hostsim.drive.font import MOST_EXTRAS, DriveFont, plain
from hostsim.files.schema import as_a_list
from hostsim.files.words import Phrase, Texts
from hostsim.files.words.keys import display_keys
from hostsim.files.words.scripts import foreign_script

# The rows that a text may take in each area of the display, and the columns if it is one row.
ROOM = {
    "headlines": (2, WIDTH),
    "names": (2, WIDTH),
    "unnamed": (2, WIDTH),
    "titles": (2, WIDTH),
    "choices": (1, WIDTH - 15),
    "labels": (1, WIDTH - 40),
    "values": (1, 46),
    "players": (1, 46),
    "rows": (1, WIDTH),
    "sentences": (2, WIDTH),
    "pieces": (2, WIDTH),
    "stories": (3, WIDTH),
    "account": (3, WIDTH),
    "pages": (5, WIDTH),
    "decks": (2, WIDTH),
    "cards": (15, WIDTH),
    "answers": (3, WIDTH - 15),
}
_HOPELESS = 2000  # characters: far more than any area holds, and too many to quote
# Braces in these are plain text.
_AS_THEY_ARE = ("names", "titles", "stories", "labels", "players", "cards", "answers")
# The keys whose texts fill the slots of others.
_FILLERS = {"colours", "player", "jester", "owes", "to_start"}


def misfits(texts: Texts, font: DriveFont, only: Sequence[Phrase] = ()) -> Iterator[str]:
    """A message for each text that has a character with no glyph, or that is too long.

    Any phrases in `only` are judged in place of all of them.
    """

    def image(text: str) -> bytes:
        return _image(font.data, font.encode(plain(text)))

    def excess(text: str, area: str) -> int:
        """How many letters must go from its end."""

        def fits_without(letters: int) -> bool:
            return _fits(image(text[: len(text) - letters]), *ROOM[area])

        return 0 if fits_without(0) else bisect_left(range(len(text)), True, key=fits_without)

    phrases = only or [phrase for run in texts.runs.values() for phrase in run]
    if hopeless := [phrase for phrase in phrases if len(phrase.text) > _HOPELESS]:
        for phrase in hopeless:
            yield (
                f'{phrase.source}: "{phrase.text[:40]}..." has {len(phrase.text):,} characters, '
                "and does not fit on the display. Shorten it to a line or two."
            )
        return
    undrawable = [phrase for phrase in phrases if _undrawable(phrase.text)]
    yield from map(_no_glyph, undrawable)
    if undrawable:
        return
    names = () if only else texts.runs["names"]
    if long := [_too_long(name, over) for name in names if (over := excess(name.text, "players"))]:
        yield from long
        return
    # A badge is never wider than the two digits of the last seats.
    players = [texts.player(seat) for seat in range(12)] + [texts.player(1, 1)]
    who = max(players, key=lambda player: len(image(player)))
    slots = dict.fromkeys(("n", "at", "first", "last"), "88") | {"dice": "6+6", "squares": "88, 88"}
    slots |= dict.fromkeys(("totals", "others"), "8, 88")
    slots |= {"who": who, "other": who, "players": f"{who}, {who}", "has": texts.say("owes", n=88)}
    slots |= dict.fromkeys(("name", "place", "does", "moves"), "Mmmmm")
    slots["to"] = texts.say("to_start")
    choosing = len(texts.runs["titles"]) > 1
    for phrase in phrases:
        area = "choices" if phrase.area == "titles" and choosing else phrase.area
        text = phrase.text if phrase.area in _AS_THEY_ARE else phrase.text.format(**slots)
        if letters := excess(text, area):
            yield _too_long(phrase, letters)


def giving_way(texts_without: Callable[[Collection[str]], Texts]) -> Texts:
    """The texts, less any shipped ones that have no room beside a user's own words."""
    texts = texts_without(())
    font = _font_of(texts)
    if len(font.extras) > MOST_EXTRAS or _all_fit(texts):
        return texts
    long = {key for key in display_keys() if any(misfits(texts, font, texts.runs[key]))}
    return next(filter(_all_fit, map(texts_without, (long, long | _FILLERS))), texts)


def _font_of(texts: Texts) -> DriveFont:
    return DriveFont([plain(phrase.text) for run in texts.runs.values() for phrase in run])


def _all_fit(texts: Texts) -> bool:
    font = _font_of(texts)
    return len(font.extras) <= MOST_EXTRAS and not any(misfits(texts, font))


@lru_cache(maxsize=4096)
def _image(font: bytes, encoded: str) -> bytes:
    return bytes(Font(font).image(encoded))


@lru_cache(maxsize=4096)
def _undrawable(text: str) -> str:
    """The characters that the display cannot show at all. A mark needs a letter to stand on."""
    letters = re.sub(rf"(?<=[^\W\d_]){LOOSE_MARK}+", "", plain(text))
    return "".join(c for c in letters if not can_show(c) or re.fullmatch(LOOSE_MARK, c))


@lru_cache(maxsize=4096)
def _fits(image: bytes, rows: int, columns: int) -> bool:
    if rows == 1:
        return len(image) - 1 <= columns
    indent = b"\xff" * (WIDTH - columns)
    for _ in range(rows):
        first = wrap(indent + image)[0]
        image = image[len(first) - len(indent) :].lstrip(b"\0")
    return not image


def _no_glyph(phrase: Phrase) -> str:
    """Names every such character, but lets one letter stand for a script that is refused."""
    lacking = dict.fromkeys(_undrawable(phrase.text))
    foreign = [c for c in lacking if foreign_script(c)]
    named = [f'"{c}" (U+{ord(c):04X})' for c in lacking if c not in foreign[1:]]
    remedy = foreign_script(phrase.text) or f"Reword it without {'them' if named[1:] else 'that'}."
    return (
        f'{phrase.source}: the display cannot show every character of "{phrase.text}". '
        f"It has no glyph for {', '.join(named)}. {remedy}"
    )


def _too_long(phrase: Phrase, letters: int) -> str:
    several = phrase.area == "players" and as_a_list(phrase.text)
    remedy = several or f"Shorten it by about {letters} letter{'s' * (letters > 1)}."
    return f'{phrase.source}: "{phrase.text}" does not fit on the display. {remedy}'

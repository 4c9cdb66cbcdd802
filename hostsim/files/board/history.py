"""The keys that tell of a board's original. They are for paper and screens, never for the Pico."""

import re
from typing import Annotated
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field

from hostsim.files.prose import Prose
from hostsim.files.schema import Number, Section, Text

# The keys of [object] that hold sentences or common words. The others are names, dates and numbers.
WORDED = ("technique", "about")

_LONGEST_LINK = 500  # characters. Its QR code's dots are then 0.4 mm wide on an A4 label
_AREA = (
    "Write its left, top, right and bottom as fractions of the sheet, as in [0.1, 0.2, 0.3, 0.5]"
)


def in_ascii(link: str) -> str:
    """As a browser sends it, which is the one form that every reader of QR codes agrees on."""
    host = urlsplit(link).netloc
    return quote(link.replace(host, host.encode("idna").decode(), 1), safe="%/:?#[]@!$&'()*+,;=")


def _link(link: str) -> str:
    if not link:
        return link
    try:
        is_address = re.fullmatch(r"(?i)https?://\S+", link) and urlsplit(link).hostname
        length = len(in_ascii(link))
    except ValueError:
        is_address = None
    if not is_address:
        raise ValueError(
            f"is {link!r:.60}, which is not a web address. "
            "Copy all of it from your browser, with https:// in front and no spaces"
        )
    if length > _LONGEST_LINK:
        raise ValueError(
            f"takes {length:,} characters, and a label's QR code holds {_LONGEST_LINK}. "
            "Give a shorter address"
        )
    return link


def _four_sides(value: object) -> object:
    if (
        not isinstance(value, list | tuple)
        or len(value) != 4
        or any(
            re.search("[a-z%]", str(side), re.IGNORECASE) for side in value if isinstance(side, str)
        )
    ):
        raise ValueError(f"is {value!r:.60}. {_AREA}")
    return value


def _on_the_sheet(area: tuple[float, ...]) -> tuple[float, ...]:
    left, top, right, bottom = area
    if outside := [side for side in area if not 0 <= side <= 1]:
        raise ValueError(f"{outside[0]:g} is off the sheet, which runs from 0 to 1. {_AREA}")
    if right <= left:
        raise ValueError(f"its right, {right:g}, must be more than its left, {left:g}. {_AREA}")
    if bottom <= top:
        raise ValueError(f"its bottom, {bottom:g}, must be more than its top, {top:g}. {_AREA}")
    return area


def _numbered_once(value: object) -> object:
    if not isinstance(value, dict):
        return value
    for key in value:
        if not re.fullmatch(r"0?[1-9]|[1-9][0-9]", str(key).strip()):
            raise ValueError(
                f'{key!r:.60} is not a number from 1 to 99. Write each text as in 3 = "..."'
            )
    if len(set(map(int, value))) < len(value):
        raise ValueError("gives a number twice, spelled two ways. Remove one")
    return value


Fact = Annotated[Text, Field(max_length=300)]
_Area = Annotated[tuple[float, ...], BeforeValidator(_four_sides), AfterValidator(_on_the_sheet)]
Transcription = Annotated[dict[Number, Prose], BeforeValidator(_numbered_once)]


class MuseumObject(Section):
    """`[object]`: what a museum's label says of the original."""

    maker: Fact = ""
    date: Fact = ""
    place: Fact = ""
    technique: Fact = ""
    collection: Fact = ""
    number: Fact = ""
    link: Annotated[Text, AfterValidator(_link)] = ""
    about: Prose = ""


class Detail(Section):
    """One `[[details]]` entry: a thing to look at that is not a square."""

    name: Annotated[Fact, Field(min_length=1)]
    about: Prose = ""
    area: _Area | None = None  # left, top, right and bottom, as fractions of the sheet

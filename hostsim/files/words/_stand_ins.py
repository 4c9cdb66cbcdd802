"""Makes the texts beyond the display that a translation lacks out of those that it has.

A stand-in is empty, or an older key such as "web.rules", or a text with older keys in angles, such
as "<display.undo>: {who}". One of the web page's may name any key of the display as "display.KEY".
"""

import re
from collections.abc import Mapping
from typing import Any

from hostsim.files.words._later_keys import WORDING_STAND_INS
from hostsim.files.words._retired_keys import RETIRED
from hostsim.files.words.plurals import FORMS, by_form, in_form

PAGE_SECTIONS = ("web", "look", "kiosk")
_PART = re.compile(r"<(\w+\.\w+)>")


def _pattern(key: str) -> str:
    return re.sub(r"^\w+\.\w+$", r"<\g<0>>", WORDING_STAND_INS.get(key, ""))


def parts_of(key: str) -> list[str]:
    return _PART.findall(_pattern(key))


def is_of_the_page(key: str) -> bool:
    return key.partition(".")[0] in PAGE_SECTIONS


def page_stand_ins(given: Mapping[str, Any], language: str) -> dict[str, Any]:
    """For each key of the web page that is not `given`, if all that it is made of is.

    Nothing is left out of a page that is not translated at all, since that page is in English.
    """
    is_begun = any(map(is_of_the_page, given))
    known = dict(given)
    for key in WORDING_STAND_INS:
        parts = parts_of(key)
        can_be_made = all(part in known for part in parts) if parts else is_begun
        if is_of_the_page(key) and key not in known and can_be_made:
            known[key] = _made(_pattern(key), known, language)
    return {key: text for key, text in known.items() if key not in given}


def heirs_of_retired(given: Mapping[str, Any], language: str) -> dict[str, Any]:
    """Those of `page_stand_ins` that would be lost along with the retired keys."""
    return {
        key: text if isinstance(text, str) else {f: text[f] for f in text if f in FORMS}
        for key, text in page_stand_ins(given, language).items()
        if not RETIRED.keys().isdisjoint(parts_of(key))
    }


def _made(pattern: str, known: Mapping[str, Any], language: str) -> str | dict[str, str]:
    def text(count: int) -> str:
        return _PART.sub(lambda part: in_form(known[part[1]], language, count), pattern)

    return by_form(text, language)

"""The texts that page/words.js says, in one language."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from hostsim.files.words import NARROW_SPACE
from hostsim.files.words.phrasebook import NO_BREAK, Phrasebook
from hostsim.files.words.plurals import by_form, in_form

SECTIONS = ("web", "look", "kiosk", "screen", "window", "panel", "display")
_FROM_THE_RULES = ("rules.about_bounce",)


def page_words(book: Phrasebook) -> dict[str, Any]:
    """Each text of a numbered run has a key of its own, such as "display.colours.0"."""
    words: dict[str, Any] = {}
    for key, text in book.page_wording()[0].items():
        if key.partition(".")[0] not in SECTIONS and key not in _FROM_THE_RULES:
            continue
        if isinstance(text, list):
            words |= {f"{key}.{place}": _spaced(each) for place, each in enumerate(text)}
        else:
            said = by_form(partial(in_form, text, book.language), book.language)
            words[key] = _spaced(said) if isinstance(said, str) else _forms(said)
    return words


def _forms(forms: Mapping[str, str]) -> dict[str, str]:
    """There is always an "other", for a browser that does not know the language's plurals."""
    spaced = {form: _spaced(text) for form, text in forms.items()}
    return spaced | {"other": spaced.get("other") or spaced.get("many") or [*spaced.values()][-1]}


def _spaced(text: str) -> str:
    return " ".join(text.replace(NARROW_SPACE, "~").split()).replace("~", NO_BREAK)

"""The forms that a language's words take after a number, by Unicode's rules."""

from collections.abc import Mapping
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.plural import PluralRule

FORMS = ("zero", "one", "two", "few", "many", "other")
_SAMPLES = range(200)  # past these, every language repeats by the hundred, short of a million


@cache
def _rule(language: str) -> PluralRule:
    """A language that Unicode does not list counts as English does."""
    for code in (language, language.partition("-")[0]):
        try:
            return Locale.parse(code, sep="-").plural_form
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en").plural_form


def form_of(language: str, count: int) -> str:
    return _rule(language)(abs(count))


@cache
def forms_in(language: str) -> dict[str, list[int]]:
    """Each form that whole numbers take in `language`, with the numbers under 200 that take it."""
    counts = {form: [n for n in _SAMPLES if form_of(language, n) == form] for form in FORMS}
    return {form: numbers for form, numbers in counts.items() if numbers}


def in_form(text: str | Mapping[str, str], language: str, count: int) -> str:
    """A plain text serves every number."""
    if isinstance(text, str):
        return text
    return text.get(form_of(language, count)) or text["other"]

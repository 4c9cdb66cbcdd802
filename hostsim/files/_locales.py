"""What Unicode knows of a language."""

from functools import cache

from babel import Locale, UnknownLocaleError


@cache
def known_locale(language: str) -> Locale | None:
    for code in (language, language.partition("-")[0]):
        try:
            return Locale.parse(code, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def locale_of(language: str) -> Locale:
    """A language that Unicode does not list counts, and writes its numbers, as English does."""
    return known_locale(language) or Locale("en")

"""Languages' codes and names."""

from pydantic import ValidationError

from hostsim.drawing.capitals import capitalised
from hostsim.errors import BadInput
from hostsim.files.words.locales import known_locale, locale_of
from hostsim.files.words.model import WordFile, shipped_words
from hostsim.files.words.scripts import foreign_script

_LONGEST_NAME = 20  # letters, in the menu of languages
# To pick from. Any other that is written in one of the display's alphabets can be named.
USUAL = (
    *("af", "be", "bg", "br", "bs", "ca", "cs", "cy", "da", "de", "el", "en", "es", "et", "eu"),
    *("fi", "fo", "fr", "fy", "ga", "gd", "gl", "hr", "hu", "id", "is", "it", "lb", "lt", "lv"),
    *("mi", "mk", "mt", "nb", "nl", "pl", "pt", "pt-br", "ro", "ru", "sk", "sl", "sq", "sr"),
    *("sv", "sw", "tr", "uk"),
)


def checked_code(language: str) -> str:
    try:
        code = WordFile(language=language).language
    except ValidationError:
        raise BadInput(
            f"{language[:60]} is not a language's code. Give one such as nl, el, uk or pt-br."
        ) from None
    locale = known_locale(code)
    if locale and (mistake := foreign_script(locale.language_name or "")):
        raise BadInput(f"{code}: {locale.english_name} cannot be shown: {mistake}")
    return code


def code_of(typed: str) -> str:
    """Of a language's English name, or its code."""
    names = {name.casefold(): code for code, name in locale_of("en").languages.items()}
    return checked_code(names.get(typed.strip().casefold(), typed))


def english_name(language: str) -> str:
    locale = known_locale(language)
    return (locale and locale.english_name) or language


def name_for_menu(language: str) -> str:
    """What the language calls itself, so that the menu does not offer it as "English".

    Empty if it is shipped, or unknown.
    """
    locale = known_locale(language)
    if not locale or language in shipped_words():
        return ""
    full = locale.display_name or ""
    return capitalised(full if len(full) <= _LONGEST_NAME else locale.language_name or "", language)

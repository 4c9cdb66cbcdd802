"""Finds the mistakes in a word file's texts, by holding each against the shipped English."""

import unicodedata
from collections.abc import Iterator

from hostsim.errors import nearest
from hostsim.files.schema import tidy_key
from hostsim.files.words.keys import (
    WordKey,
    display_keys,
    older_keys,
    retired_key,
    slots_in,
    texts_in,
    wording_keys,
)
from hostsim.files.words.model import AREAS, BEYOND_THE_DISPLAY, WordFile
from hostsim.files.words.plurals import FORMS, forms_in
from hostsim.files.words.scripts import foreign_script

_LONGEST = 200  # characters, or else so many times the English
_TIMES_THE_ENGLISH = 4


def word_mistakes(file: WordFile) -> Iterator[str]:
    for section, name, value in file.entries((*AREAS, *BEYOND_THE_DISPLAY)):
        key = _key_for(section, name)
        if not key or key.section != section:
            yield f"{section}.{name[:60]}: {_stray(section, name, key)}"
        elif mistake := _misshapen(name, value, key, file.language) or _miswritten(value, key):
            yield f"{section}.{name}: {mistake}"


def slot_doubts(file: WordFile) -> Iterator[str]:
    """The texts that leave out something which the English tells a player."""
    for section, name, value in file.entries((*AREAS, *BEYOND_THE_DISPLAY)):
        key = _key_for(section, name)
        assert key
        if retired_key(f"{section}.{name}"):
            continue
        forms = value.items() if isinstance(value, dict) else (("", t) for t in texts_in(value))
        for form, text in forms:
            is_one_number = tidy_key(form) in ("zero", "one", "two") or name.endswith("_one")
            for slot in sorted(key.slots - slots_in(text)) if text.strip() else ():
                braced, english = "{" + slot + "}", key.english_texts[-1]
                if braced in text:
                    yield f"{section}.{name}: double braces are shown as they are. Write {braced}."
                elif not (slot == "n" and is_one_number):
                    yield f'{section}.{name}: leaves out {braced}. The English is "{english}"'


def _key_for(section: str, name: str) -> WordKey | None:
    if section in AREAS:
        return display_keys().get(older_keys().get(name, name))
    return wording_keys().get(f"{section}.{name}") or retired_key(f"{section}.{name}")


def _stray(section: str, name: str, key: WordKey | None) -> str:
    if name in ("format", "language"):
        return "is not a known key. Move it above the first heading."
    known = [*display_keys().values(), *wording_keys().values()]
    if homes := [key] if key else [each for each in known if each.name == name]:
        headings = " or ".join(f"[{home.section}]" for home in homes)
        return f"is in the wrong section. Move it under {headings}."
    offer = nearest(name, display_keys()) if section in AREAS else ""
    if not offer.endswith("?"):
        offer = nearest(name, [each.name for each in known if each.section == section])
    return f"is not a known key. {offer}"


def _misshapen(name: str, value: object, key: WordKey, language: str) -> str:
    texts = texts_in(value)
    wanted = len(key.english) if isinstance(key.english, list) else 1
    needs = f'needs {wanted} text{"s" * (wanted > 1)} in "quotes". Follow the English.'
    if not all(isinstance(text, str) for text in texts):
        return needs
    if not any(map(str.strip, texts)):
        return ""
    if not isinstance(value, dict):
        listed = isinstance(value, list) and key.section not in AREAS
        return needs if len(texts) != wanted or listed > isinstance(key.english, list) else ""
    if name != key.name:
        return f"is one form, and takes one text. Call a table of forms {key.name}."
    if not key.counted:
        return f"counts nothing, and so has no plural forms. It {needs}"
    return _wrong_forms([tidy_key(form) for form in value], language)


def _wrong_forms(forms: list[str], language: str) -> str:
    taken = forms_in(language)
    if unknown := [form for form in forms if form not in FORMS]:
        return f"{unknown[0][:60]} is not a plural form. In {language}, use {', '.join(taken)}."
    lacking = [] if "other" in forms else [form for form in taken if form not in forms]
    if not lacking:
        return ""
    numbers = ", ".join(map(str, taken[lacking[-1]][:4]))
    return f'has no text for numbers such as {numbers}. Add {lacking[-1]} = "...".'


def _miswritten(value: object, key: WordKey) -> str:
    for text in texts_in(value):
        if not _fills_only(text, key.slots):
            offer = ", ".join(f"{{{slot}}}" for slot in sorted(key.slots)) or "no braces"
            return f"has braces that the table cannot fill. Use {offer}."
        # The display has stricter limits, which its font and its rows set.
        if key.section not in AREAS and (mistake := _unprintable(text, key)):
            return mistake
    return ""


def _fills_only(text: str, allowed: set[str]) -> bool:
    try:
        return slots_in(text) <= allowed
    except ValueError:
        return False


def _unprintable(text: str, key: WordKey) -> str:
    longest = max(_LONGEST, *(_TIMES_THE_ENGLISH * len(model) for model in key.english_texts))
    if len(text) > longest:
        return f"has {len(text):,} characters. Shorten it to {longest:,} at most."
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cf") and character not in "\t\n":
            return f"holds an invisible character, U+{ord(character):04X}. Type the text again."
    return foreign_script(text)

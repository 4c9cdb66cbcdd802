"""The keys of a word file, as the shipped English has them, and which of them a file gives."""

import string
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from hostsim.files.words._later_keys import STAND_INS, WORDING_STAND_INS
from hostsim.files.words._retired_keys import RETIRED
from hostsim.files.words._stand_ins import heirs_of_retired
from hostsim.files.words.model import AREAS, BEYOND_THE_DISPLAY, WordFile, shipped_words
from hostsim.files.words.plurals import cases, form_for, form_of

# In these, {n} names a square, a seat or a throw, and counts nothing.
_NOT_COUNTS = (
    *("square", "test_led", "player", "foot_die", "foot_sum", "opening", "earned_total"),
    *("leave_on", "to_square", "to_place", "on_square", "either", "printed_rule"),
)
_WITH_MANY = ("misses", "released", "do_wait", "told_wait")


@dataclass(frozen=True)
class WordKey:
    section: str
    name: str
    english: Any  # a text, a numbered run of texts, or a table of plural forms

    @property
    def english_texts(self) -> list[str]:
        return texts_in(self.english)

    @cached_property
    def slots(self) -> set[str]:
        counts = {"n"} if isinstance(self.english, dict) else set()
        return counts.union(*map(slots_in, self.english_texts))

    @cached_property
    def counted(self) -> bool:
        """Whether it may be a table of plural forms."""
        return "n" in self.slots and not (self.section in AREAS and self.name in _NOT_COUNTS)

    @property
    def stands_in(self) -> bool:
        """Whether a translation that lacks it shows its own nearest text or none, not English."""
        if self.section in AREAS:
            return self.name in STAND_INS
        return f"{self.section}.{self.name}" in WORDING_STAND_INS


def texts_in(value: object) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else [value]


def slots_in(text: str) -> set[str]:
    """What is between each pair of braces. Raises ValueError if they do not pair."""
    return {
        name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec)
        for _, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }


@cache
def display_keys() -> dict[str, WordKey]:
    """Each of the display's, by its name, in the English file's order."""
    return {entry[1]: WordKey(*entry) for entry in shipped_words()["en"].entries(AREAS)}


@cache
def wording_keys() -> dict[str, WordKey]:
    """Each beyond the display, by "section.key"."""
    entries = shipped_words()["en"].entries(BEYOND_THE_DISPLAY)
    return {f"{entry[0]}.{entry[1]}": WordKey(*entry) for entry in entries}


def stands_in_english(name: str) -> bool:
    """Whether "section.key" is only for games that are newer than the released translations."""
    return WORDING_STAND_INS.get(name) == name


def retired_key(name: str) -> WordKey | None:
    """By "section.key"."""
    section, _, own = name.partition(".")
    return WordKey(section, own, RETIRED[name]) if name in RETIRED else None


@cache
def older_keys() -> dict[str, str]:
    """The keys that give one form, such as `misses_one`, each with the key that it is part of."""
    plural = [name for name, key in display_keys().items() if isinstance(key.english, dict)]
    return {f"{name}_many": name for name in _WITH_MANY} | {f"{name}_one": name for name in plural}


def run_length(name: str, language: str) -> int:
    """A counted key has a text for each of the language's `cases`."""
    key = display_keys()[name]
    return len(cases(language) if key.counted else key.english_texts)


def placed_texts(file: WordFile, language: str) -> Iterator[tuple[str, int, str, str]]:
    """Each (key, place in its run, text, key as written) that `file` gives a table in `language`.

    Of two for one place, the later holds.
    """
    keys, older = display_keys(), older_keys()
    for area, written, texts in sorted(file.phrases(), key=lambda said: said[1].endswith("_one")):
        name = older.get(written, written)
        if keys[name].counted:
            served = [_for_count(written, texts[0], file.language, n) for n in cases(language)]
        else:
            served = [(text, "") for text in texts]
        for place, (text, form) in enumerate(served):
            if text:
                yield name, place, text, f"{area}.{written}{form}"


def _for_count(written: str, value: object, language: str, count: int) -> tuple[str, str]:
    """The text, if this key has one for `count`, and the name of its form after a dot."""
    if isinstance(value, dict):
        form = form_for(value, language, count)
        return (value[form], f".{form}") if form else ("", "")
    if written.endswith("_one"):
        serves = count == 1 or (form_of(language, count) == "one" and "{n}" in str(value))
    else:
        serves = count != 1 or not (written in older_keys() or written == "players")
    return str(value) if serves else "", ""


def given_texts(files: Iterable[WordFile], language: str) -> dict[str, Any]:
    """What those of `files` that are in `language` give for the display, in today's form.

    A counted key has a table of the language's forms, and a numbered run a list. In either, what
    is not given is "". A key of which nothing is given is left out.
    """
    given: dict[str, Any] = {}
    for name, run in _given_runs(files, language).items():
        key = display_keys()[name]
        if key.counted:
            forms = [form_of(language, n) for n in cases(language)]
            given[name] = dict(zip(reversed(forms), reversed(run), strict=True))
            given[name][forms[-1]] = run[-1]
        else:
            given[name] = run if isinstance(key.english, list) else run[0]
    return given


def given_keys(files: Iterable[WordFile], language: str) -> set[str]:
    """Those of `display_keys` and `wording_keys` that the files in `language` give in full."""
    files = [file for file in files if file.language == language]
    whole = {name for name, run in _given_runs(files, language).items() if all(run)}
    return whole.union(*(file.wording() for file in files))


def inherited_texts(files: Sequence[WordFile], language: str) -> dict[str, Any]:
    """What a file that is written afresh must give, so as to do without its retired keys."""
    whole = given_keys(files, language)
    given = {f"display.{k}": text for k, text in given_texts(files, language).items() if k in whole}
    for file in files:
        given |= file.wording() if file.language == language else {}
    return heirs_of_retired(given, language)


def _given_runs(files: Iterable[WordFile], language: str) -> dict[str, list[str]]:
    runs: dict[str, list[str]] = {}
    for file in files:
        for name, place, text, _ in (
            placed_texts(file, language) if file.language == language else ()
        ):
            runs.setdefault(name, [""] * run_length(name, language))[place] = text
    return runs

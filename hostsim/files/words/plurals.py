"""The forms that a language's words take after a number, by Unicode's rules."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from hostsim.files.words.locales import locale_of

FORMS = ("zero", "one", "two", "few", "many", "other")
_SAMPLES = range(200)  # past these, every language repeats by the hundred, short of a million


@lru_cache(maxsize=4096)
def form_of(language: str, count: int) -> str:
    return locale_of(language).plural_form(abs(count))


@cache
def forms_in(language: str) -> dict[str, list[int]]:
    """Each form that whole numbers take in `language`, with the numbers under 200 that take it."""
    counts = {form: [n for n in _SAMPLES if form_of(language, n) == form] for form in FORMS}
    return {form: numbers for form, numbers in counts.items() if numbers}


@cache
def cases(language: str) -> tuple[int, ...]:
    """A number to stand for each plural form, the most general first, and then 1 by itself."""
    others = ([n for n in numbers if n != 1] for numbers in reversed(forms_in(language).values()))
    return (*(numbers[0] for numbers in others if numbers), 1)


@lru_cache(maxsize=4096)
def case_of(language: str, count: int) -> int:
    """The place in `cases` of the number that stands for `count`."""
    if abs(count) == 1:
        return len(cases(language)) - 1
    return [form_of(language, n) for n in cases(language)].index(form_of(language, _folded(count)))


def _folded(count: int) -> int:
    return min(abs(count), 100 + abs(count) % 100)


def by_form(text: Callable[[int], str], language: str) -> str | dict[str, str]:
    """The plural forms of `text(count)`, or the one text if all are alike.

    If 1 has a text to itself, which 21 cannot share, that is under "1".
    """
    forms = {form_of(language, n): text(n) for n in reversed(cases(language))}
    if forms[form_of(language, 1)] != text(1):
        forms["1"] = text(1)
    return forms if len(set(forms.values())) > 1 else text(1)


def form_for(forms: Mapping[str, str], language: str, count: int) -> str | None:
    """Which of `forms` serves `count`. "Miss a turn" has no {n}, and so cannot serve 21."""
    form = form_of(language, count)
    if abs(count) == 1 and "1" in forms:
        return "1"
    if form == "one" and abs(count) != 1 and "{n}" not in forms.get("one", "{n}"):
        numbered = (each for each in reversed(FORMS) if "{n}" in forms.get(each, ""))
        form = next(numbered, "one" if len(forms) > 1 else "other")
    return next((each for each in (form, "other") if forms.get(each)), None)


def is_whole(text: object, language: str) -> bool:
    """Whether it has something to say for every number."""
    return not isinstance(text, dict) or all(form_for(text, language, n) for n in cases(language))


def in_form(text: str | Mapping[str, str], language: str, count: int) -> str:
    """A plain text serves every number."""
    return text if isinstance(text, str) else text[form_for(text, language, count) or "other"]

"""Checks a file's keys against a model: forgiving of spelling, exact about mistakes."""

import json
import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any, ClassVar, NoReturn, TypeVar, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from hostsim.errors import BadInput, abridged, nearest
from hostsim.files.kinds import mistaken_kind

_MOST_MISTAKES = 20
_MOST_SOUGHT = 100
_SHARED_KEYS = {"format", "language", "rules", "sheet"}  # more than one kind of file has them


def tidy_choice(value: object) -> object:
    """`" Long Waits"` and `"long_waits"` both mean `"long-waits"`."""
    return tidy_key(value).replace("_", "-") if isinstance(value, str) else value


@lru_cache(maxsize=2048)
def tidy_key(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", key).strip().lower())


def tidy_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {tidy_key(key): value for key, value in table.items()}


def as_a_list(text: str) -> str:
    """How to write several things that were typed as one text, or "" if it is only one."""
    items = [item for part in re.split("[,;]", text) if (item := part.strip(" []").lstrip("-"))]
    listed = json.dumps(
        [int(i) if re.fullmatch(r"\d{1,9}", i) else i for i in items], ensure_ascii=False
    )
    return f"For several, write a list: {listed}." if items[1:] else ""


def file_path(value: object) -> object:
    """A path that was typed on Windows works on any system."""
    if not isinstance(value, str):
        return value
    if any(character < " " for character in value.rstrip()):
        raise ValueError(
            f"is {value!r:.80}, in which a backslash and its letter were read as one character. "
            "Write / between folders"
        )
    return value.strip().replace("\\", "/")


def pair(what: str) -> BeforeValidator:
    def check(value: object) -> object:
        if not isinstance(value, list | tuple) or len(value) != 2:
            raise ValueError(f"is {value!r:.60}. Write {what}")
        return value

    return BeforeValidator(check)


def tidy_text(value: object) -> object:
    """One line with no control characters, so that it is plain text wherever it is shown."""
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, float):
        raise ValueError('is a number, which may have lost a final 0. Put it in "quotes"')
    if not isinstance(value, str):
        return value
    spaced = " ".join(value.split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf"))


def _whole_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"is {str(value).lower()}. Write a whole number")
    if isinstance(value, str) and re.fullmatch(r"\d+[.,]\d{3}", value.strip()):
        raise ValueError(f'"{value}" could be a fraction or thousands. Write it in digits only')
    return value


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _flag(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


Choice = BeforeValidator(tidy_choice)
OneOrMore = BeforeValidator(_as_list)
Text = Annotated[str, BeforeValidator(tidy_text)]
Number = Annotated[int, BeforeValidator(_whole_number)]
Flag = Annotated[bool, BeforeValidator(_flag)]


class Section(BaseModel):
    """A TOML table whose keys may be typed in any letter case, with stray spaces or hyphens."""

    model_config = ConfigDict(frozen=True, extra="allow", allow_inf_nan=False)

    # The remedy for each key that people guess, and that no likeness of spelling would find.
    guesses: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        tidy: dict[str, object] = {}
        for key, value in data.items():
            if tidy_key(key) in tidy:
                raise ValueError(f"gives {tidy_key(key)} twice, spelled two ways. Remove one")
            tidy[tidy_key(key)] = value
        return tidy


_S = TypeVar("_S", bound=Section)


def validate(
    model: type[_S],
    data: dict[str, Any],
    path: Path,
    told: Callable[[list[str]], list[str]] = list,
) -> _S:
    """`data` as a `model`, or one error that lists every mistake in it, as they are `told`."""
    top = tidy_keys(data)
    version = str(top.get("format", 1)).strip()
    if version.isdecimal() and float(version) > 1:
        refuse(path, [f"format: is {version[:60]}, but this release reads 1. Upgrade Gooselight."])
    mistakes = first_few(_unknown_keys(model, data, (), _homes(model, top)))
    try:
        section = model.model_validate(data)
    except ValidationError as error:
        mistakes = first_few(chain(mistakes, map(_explain, error.errors())))
    if mistakes:
        has_own = top.keys() & _fields(model).keys() - _SHARED_KEYS
        other = None if has_own else mistaken_kind(model.__name__, top)
        refuse(path, [other] if other else told(mistakes))
    return section


def first_few(mistakes: Iterable[str]) -> list[str]:
    """Enough to report. Finding the remedy for each of thousands would take seconds."""
    return list(islice(mistakes, _MOST_SOUGHT + 1))


def refuse(path: Path | str, mistakes: Sequence[str]) -> NoReturn:
    lines = [f"{path}: {abridged(mistake)}" for mistake in mistakes[:_MOST_MISTAKES]]
    if len(mistakes) > _MOST_SOUGHT:
        lines.append(f"{path}: and many more mistakes.")
    elif len(mistakes) > _MOST_MISTAKES:
        lines.append(f"{path}: and {len(mistakes) - _MOST_MISTAKES} more mistakes.")
    raise BadInput("\n".join(lines))


def _section_in(annotation: object) -> type[Section] | None:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(_section_in, getattr(annotation, "__args__", ()))), None)


def _fields(model: type[Section]) -> dict[str, Any]:
    """The type of each key. Those that it shares with other sections come last."""
    fields = sorted(model.model_fields.items(), key=lambda item: _is_shared(model, item[0]))
    return {field.alias or name: field.annotation for name, field in fields}


def _is_shared(model: type[Section], key: str) -> bool:
    return key in getattr(model.__base__, "model_fields", ())


def _homes(model: type[Section], given: Container[str]) -> dict[str, str]:
    """Where each key belongs. The top of the file, where `given` are, comes before a heading."""
    headings: dict[str, list[str]] = {}
    top = {}
    for name, annotation in _fields(model).items():
        inner, origin = _section_in(annotation), get_origin(annotation)
        for key in inner.model_fields if inner and origin is not dict else ():
            if inner and key in headings and _is_shared(inner, key) and name not in given:
                continue
            headings.setdefault(key, []).append(f"[[{name}]]" if origin else f"[{name}]")
        if name not in given:
            top[name] = "Move it above the first heading."
        elif not inner:
            top[name] = "Remove it: it belongs above the first heading, and is there already."
    return {key: f"Move it under {' or '.join(names)}." for key, names in headings.items()} | top


def _unknown_keys(
    model: type[Section], data: object, at: tuple[str | int, ...], homes: dict[str, str]
) -> Iterable[str]:
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _unknown_keys(model, item, (*at, index), homes)
    elif isinstance(data, dict):
        fields = _fields(model)
        for key, value in data.items():
            annotation = fields.get(tidy_key(key))
            if remedy := model.guesses.get(tidy_key(key)):
                yield f"{_key_path((*at, key))}: is not a known key here. {remedy}"
            elif annotation is None:
                offer = nearest(tidy_key(key), fields)
                if home := homes.get(tidy_key(key)):
                    offer = f"{offer} If not, {home.lower()}" if offer.endswith("?") else home
                where = " here" if home else ""
                yield f"{_key_path((*at, key))}: is not a known key{where}. {offer}"
            elif inner := _section_in(annotation):
                if get_origin(annotation) is dict and isinstance(value, dict):
                    for name, item in value.items():
                        yield from _unknown_keys(inner, item, (*at, key, name), homes)
                else:
                    yield from _unknown_keys(inner, value, (*at, key), homes)


def _key_path(location: Sequence[str | int]) -> str:
    """`("squares", 2, "go")` reads `squares[3].go`: entries count from 1."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in location)
    return "".join(parts).lstrip(".").removesuffix(".[key]") or "the file"


# By pydantic's name for the mistake, or else by that name's first word.
_REMEDIES = {
    "missing": "is missing. Add it.",
    "int": "is {value}. Write a whole number.",
    "int_parsing_size": "is far too large. Write a smaller number.",
    "float": "is {value}. Write a number, with a point for decimals.",
    "finite": "is {value}. Write a number.",
    "bool": "is {value}. Write true or false.",
    "list": "is {value}. Write a list in [brackets].",
    "string": 'is {value}. Write text in "quotes".',
    "string_pattern_mismatch": 'is {value}. Write a language\'s code, such as "nl" or "pt-br".',
    "string_too_short": "is empty. Write something.",
    "string_too_long": "is too long. Shorten it to {max_length} characters.",
    "greater_than_equal": "is {value}. Make it at least {ge}.",
    "less_than_equal": "is {value}. Make it at most {le}, the limit.",
    "too_short": "is too short. Give at least {min_length}.",
    "too_long": "is too long. Give at most {max_length}.",
    "literal_error": "is {value}. Use {expected}.",
    "model_type": "is {value}. Write it as a table of keys, under a [heading].",
    "dict_type": "is {value}. Write it as a table of keys, under a [heading].",
    "value_error": "{error}.",
}


def _explain(details: ErrorDetails) -> str:
    kind, value, location = details["type"], details["input"], details["loc"]
    if kind.startswith("too_") and isinstance(value, str):
        kind = f"string_{kind}"
    remedy = _REMEDIES.get(kind) or _REMEDIES.get(kind.split("_")[0], "cannot be {value}.")
    shown = repr(value) if isinstance(value, str | list | dict) else str(value).lower()
    in_a_list = location[-1:] == (0,) and kind in ("int_parsing", "literal_error")
    several = as_a_list(value) if isinstance(value, str) else ""
    if several and (in_a_list or kind == "list_type"):
        return f"{_key_path(location).removesuffix('[1]')}: is one text. {several}"
    return f"{_key_path(location)}: {remedy.format(value=shown[:60], **details.get('ctx', {}))}"

"""The WTForms field for a key: it shows a file's value, and reads what is typed in its place."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import ImmutableMultiDict
from wtforms import fields, validators, widgets
from wtforms.form import BaseForm

from hostsim.authoring.editing.keys import as_list
from hostsim.authoring.editing.typed_text import plain
from hostsim.errors import BadInput
from hostsim.files.schema import Flag, tidy_choice
from hostsim.studio._schema import Key

Choices = Sequence[tuple[str, str]]

_FLAG = TypeAdapter(Flag)
_LONG = 100  # characters. A text that may be longer gets several lines
_LARGEST = 10**9


def shown(key: Key, value: object) -> list[str]:
    """What its controls hold for a file's value, which may be of any kind, or None."""
    if key.shape == "flag":
        with suppress(ValidationError):
            return ["y"] * _FLAG.validate_python(key.default if value is None else value)
        return []
    if key.shape in ("choice", "choices") or key.words.get("choices"):
        listed = as_list(key.default if value is None else value)
        return [str(tidy_choice(each)) for each in listed] or [""] * (key.type != "array")
    if parts := key.words.get("parts"):
        listed = as_list(key.default if value is None else value)
        return [_text(each) for each in listed] + [""] * (len(parts) - len(listed))
    between = ", " if key.item.type != "string" else "\n" if key.shape == "list" else "\n\n"
    return [between.join(map(_text, as_list(value)))]


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def field_for(key: Key, name: str, texts: list[str], choices: Choices = ()) -> Any:  # noqa: ANN401
    """Holding `texts`. A value that is not among its choices is offered as it stands."""
    return _holding(_unbound(key, name, texts, choices), name, texts)


def _holding(unbound: Any, name: str, texts: list[str]) -> Any:  # noqa: ANN401
    form = BaseForm([("value", unbound)])
    form.process(ImmutableMultiDict([(name, text) for text in texts]))
    return form["value"]


def _unbound(key: Key, name: str, texts: list[str], choices: Choices) -> Any:  # noqa: ANN401
    if key.shape == "flag":
        return fields.BooleanField(name=name)
    if offered := dict(choices or (key.item if key.type == "array" else key).choices):
        if key.type != "array" and not key.is_required and key.default in (None, ""):
            offered = {"": key.words.get("unset", "None"), **offered}
        offered |= {text: text for text in texts if text not in offered}
        listed = [fields.SelectChoice(value, words) for value, words in offered.items()]
        if key.type != "array":
            return fields.SelectField(name=name, choices=listed)
        boxes = widgets.CheckboxInput()
        return fields.SelectMultipleField(name=name, choices=listed, option_widget=boxes)
    if key.type in ("integer", "number"):
        return _number_box(key, name)
    is_long = key.schema.get("maxLength", 0) > _LONG and not key.words.get("one_line")
    has_lines = key.shape == "list" and key.item.type == "string"
    return (fields.TextAreaField if is_long or has_lines else fields.StringField)(name=name)


def _number_box(key: Key, name: str) -> Any:  # noqa: ANN401
    least, most = key.limits
    limits = [validators.NumberRange(least, most)] if key.limits != (None, None) else []
    if key.type == "integer":
        return fields.IntegerField(name=name, validators=limits)
    return fields.FloatField(name=name, validators=limits, widget=widgets.NumberInput("any"))


def typed_value(key: Key, texts: list[str]) -> object:
    """For the file. None leaves the key out. Text is always taken, for `check` to judge."""
    texts = [plain(text) for text in texts]
    if key.shape == "flag":
        return bool(texts) if texts or key.default else None
    if key.type == "array":
        return _listed(key, texts)
    text = texts[0] if texts else ""
    if key.type == "string":
        return text or ("" if key.is_required else None)
    return _number(key, text) if text or key.is_required else None


def _listed(key: Key, texts: list[str]) -> object:
    """No box ticked is an empty list. An empty box is no list."""
    between = r"\n" if key.item.type == "string" else r"[\s,;+\[\]]+|\b(?:and|or)\b"
    items = [item.strip() for text in texts for item in re.split(between, text) if item.strip()]
    if texts and not items:
        return [] if key.is_required or key.words.get("may_be_empty") else None
    if len(items) == 1 and items[0].isalpha() and (key.words.get("word") == items[0].lower()):
        return items[0].lower()
    return items if key.item.type == "string" else [_number(key.item, item) for item in items]


def _number(key: Key, text: str) -> float:
    field = _holding(_number_box(key, "number"), "number", [text])  # even if picked from a list
    if field.data is None or not abs(field.data) < _LARGEST or not field.validate(BaseForm([])):
        least, most = key.limits
        kind = "a whole number" if key.type == "integer" else "a number"
        if (
            key.words.get("unit") == "mm"
            and field.data
            and least
            and least <= 10 * field.data < 10 * least
        ):
            raise BadInput(f"Give it in millimetres. Did you mean {10 * field.data:g}?")
        span = f" from {least:g} to {most:g}" if least is not None and most is not None else ""
        raise BadInput(f"{f'“{text:.40}” will not do. ' if text else ''}Type {kind}{span}.")
    return int(field.data) if field.data == int(field.data) else float(field.data)

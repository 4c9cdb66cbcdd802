"""Describes each key from the model that `check` uses, with its plain words from labels/."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from hostsim.authoring.editing.keys import Keys
from hostsim.files.schema import Section, tidy_key

Shape = Literal["section", "entries", "mapping", "flag", "choice", "choices", "list", "one"]

_FILES = [
    tomllib.loads(file.read_text("utf-8"))
    for file in Path(__file__).with_name("labels").glob("*.toml")
]
_LABELS = {owner: keys for file in _FILES for owner, keys in file.items()}
_SHARED = {owner: file.get("any", {}) for file in _FILES for owner in file}  # within one file


@dataclass(frozen=True)
class Key:
    name: str
    owner: str  # the name of the model that has it
    stated: dict[str, Any]  # its JSON Schema
    definitions: dict[str, Any]
    is_required: bool = False

    @cached_property
    def schema(self) -> dict[str, Any]:
        """Of the last form that it may take, other than nothing."""
        forms = [each for each in self.stated.get("anyOf", ()) if each.get("type") != "null"]
        schema: dict[str, Any] = self.stated | (forms[-1] if forms else {})
        named = schema.get("$ref", "").rpartition("/")[2]
        return schema | self.definitions[named] if named else schema

    @cached_property
    def words(self) -> dict[str, Any]:
        shared, own = (each.get(self.owner, {}).get(self.name, {}) for each in (_SHARED, _LABELS))
        return {**shared, **own}

    @property
    def label(self) -> str:
        return str(self.words.get("label", self.name.replace("_", " ").capitalize()))

    @property
    def default(self) -> Any:  # noqa: ANN401
        return self.words.get("default", self.stated.get("default"))

    @property
    def type(self) -> str:
        return str(self.schema.get("type", "string"))

    @property
    def shape(self) -> Shape:
        if self.type == "object":
            return "section" if "properties" in self.schema else "mapping"
        if self.type == "array":
            shapes: dict[Shape, Shape] = {"section": "entries", "choice": "choices"}
            return shapes.get(self.item.shape, "list")
        return "flag" if self.type == "boolean" else "choice" if "enum" in self.schema else "one"

    @property
    def item(self) -> "Key":
        """Of a list or a mapping."""
        forms = self.schema.get("prefixItems") or [self.schema.get("additionalProperties", {})]
        return Key(self.name, self.owner, self.schema.get("items", forms[-1]), self.definitions)

    @property
    def limits(self) -> tuple[float | None, float | None]:
        """pydantic keeps its own names for a limit that follows a validator."""
        schema = self.schema
        most = schema["lt"] - 1 if "lt" in schema else schema.get("le", schema.get("maximum"))
        return schema.get("ge", schema.get("minimum")), most

    @property
    def choices(self) -> list[tuple[str, str]]:
        names = self.words.get("choices", {})
        values = self.schema.get("enum") or names
        return [(each, names.get(each, each.replace("-", " ").capitalize())) for each in values]

    @property
    def start(self) -> object:
        """A value that does something, for a key that has just been picked."""
        if "start" in self.words:
            return self.words["start"]
        if self.shape == "section":
            return {name: key.start for name, key in self.keys.items() if key.is_required}
        if self.shape in ("flag", "choice"):
            return self.shape == "flag" or self.choices[0][0]
        if self.type == "array":
            return [self.item.start]
        return {"string": "", "object": {}}.get(self.type, max(1, self.limits[0] or 0))

    @cached_property
    def keys(self) -> dict[str, "Key"]:
        """Of a section: those that have labels, in the order of those, and then any others."""
        owner, required = self.schema["title"], self.schema.get("required", ())
        stated = self.schema["properties"]
        names = [name for name in (*_LABELS.get(owner, ()), *stated) if name in stated]
        return {n: Key(n, owner, stated[n], self.definitions, n in required) for n in names}

    def inside(self, keys: Keys) -> "Key | None":
        if not keys:
            return self
        if self.shape == "section":
            key = self.keys.get(tidy_key(str(keys[0])))
            return key and key.inside(keys[1:])
        return self.item.inside(keys[1:]) if self.type in ("array", "object") else None


PLAIN_TEXT = Key("text", "", {"type": "string"}, {})


@cache
def description_of(model: type[Section]) -> Key:
    schema = model.model_json_schema()
    return Key("", "", schema, schema.get("$defs", {}))

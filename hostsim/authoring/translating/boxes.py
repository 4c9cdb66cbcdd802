"""A text as boxes to fill: one for each plural form, or each text of a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hostsim.authoring.catalogue.entries import Entry
from hostsim.authoring.editing.keys import Address, as_list, value_at
from hostsim.authoring.translating._rooms import place_and_room
from hostsim.files.words.keys import texts_in
from hostsim.files.words.plurals import form_for, forms_in

LONG_AREAS = ("prose", "object", "transcription")  # which may have paragraphs
_EXAMPLES = 4  # of the numbers that take a plural form


class Box(NamedTuple):
    """Most entries have one. Others have one for each plural form, or each text of a run."""

    part: str | int | None  # that form, or that place in the run
    original: str
    text: str
    shipped: str  # what Gooselight says, in this language, while it is left empty


@dataclass(frozen=True)
class Listed:
    entry: Entry
    language: str
    address: Address  # where its translation is, or would be put
    boxes: list[Box]
    is_stale: bool = False  # its original has changed since it was translated

    @property
    def is_own(self) -> bool:
        """Whether it is the board's, and not one of the table's standard texts."""
        return self.address.keys[0] == "boards"

    @property
    def is_left(self) -> bool:
        """To translate. A standard text that only has a stand-in counts too."""
        if self.is_stale:
            return True
        return self.entry.lacking or not (self.is_own or any(texts_in(self.entry.given)))

    @property
    def place_and_room(self) -> tuple[str, str]:
        return place_and_room(self.entry)


def boxes_of(entry: Entry, language: str, value: object, shipped: object) -> list[Box]:
    english = entry.english
    if isinstance(english, list):
        return [Box(n, text, _item(value, n), _item(shipped, n)) for n, text in enumerate(english)]
    if not entry.counted:
        return [Box(None, english, _item(value, 0), _item(shipped, 0))]

    def original(numbers: list[int]) -> str:
        form = isinstance(english, dict) and form_for(english, "en", numbers[-1])
        return str(english[form] if form else english)

    return [
        Box(form, original(numbers), _form(value, form), _form(shipped, form))
        for form, numbers in forms_in(language).items()
    ]


def _item(value: object, place: int) -> str:
    return "".join(map(str, as_list(value)[place : place + 1]))


def _form(value: object, form: str) -> str:
    """`other` serves for any form that is not named."""
    if not isinstance(value, dict):
        return _item(value, 0)
    named = value_at(value, (form,))
    return _item(value_at(value, ("other",)) if named is None else named, 0)


def value_of(boxes: Sequence[Box], texts: Sequence[str]) -> object:
    """As a word file has it. `texts` has one for each box."""
    parts = [box.part for box in boxes]
    if isinstance(parts[0], int):
        return list(texts)
    return texts[0] if len(set(texts)) == 1 else dict(zip(parts, texts, strict=True))


def examples_in(language: str) -> dict[str, str]:
    """Some of the numbers that take each plural form."""
    return {
        form: ", ".join(map(str, numbers[:_EXAMPLES])) + "…" * (len(numbers) > _EXAMPLES)
        for form, numbers in forms_in(language).items()
    }

"""An exhibit's texts in one language, as boxes to fill: `entries_for` and `set_text`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from hostsim.authoring.catalogue.entries import Entry, board_entries, dotted, general_entries
from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import Address, Keys, as_list, value_at
from hostsim.authoring.editing.toml_text import undotted
from hostsim.authoring.translating._borrowing import with_borrowings
from hostsim.authoring.translating._rooms import place_and_room
from hostsim.authoring.translating.languages import names_in, provide_file
from hostsim.authoring.translating.lenient import word_files, worded_board
from hostsim.authoring.translating.word_list import as_written
from hostsim.errors import BadInput
from hostsim.files.words import AREAS
from hostsim.files.words.comments import ENGLISH, OURS, comments_in, noted_english, place_of
from hostsim.files.words.keys import older_keys, texts_in
from hostsim.files.words.plurals import form_for, forms_in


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


@lru_cache(maxsize=16)
def entries_for(exhibit: Exhibit, language: str) -> list[Listed]:
    """The board's own, and then the standard ones. The files may have any mistakes."""
    files, names = list(word_files(exhibit).values()), names_in(exhibit, language)
    data = {name: exhibit.snapshot.get(Address(name)) for name in reversed(names)}
    shipped = _shipped(language)
    noted = {name: noted_english(comments_in(_text(exhibit, name))) for name in names}

    def listed(entry: Entry) -> Listed:
        keys = [_keys(entry.heading, key) for key in (entry.key, *entry.aliases)]
        places = [Address(name, each) for name in data for each in keys]
        found = [
            (at, value) for at in places if (value := value_at(data[at.file], at.keys)) is not None
        ]
        found.sort(key=lambda each: not any(texts_in(each[1])))
        # What was typed is shown even if it is faulty, or half done.
        address, value = found[0] if found else (places[0], entry.given)
        if any(value_at(data[address.file], each) for each in _older(address.keys)):
            value = entry.given
        usual = shipped.get((entry.heading, entry.key), "")
        was = noted[address.file].get(place_of(dotted(*address.keys)))
        is_stale = bool(was and any(texts_in(value)) and was != as_written(entry.english))
        return Listed(entry, language, address, _boxes(entry, language, value, usual), is_stale)

    own = board_entries(worded_board(exhibit), language, files)
    return list(map(listed, (*own, *general_entries(language, files))))


def entry_at(exhibit: Exhibit, language: str, keys: Keys) -> Listed | None:
    """The one that has that place in a word file, by any of its keys."""
    wanted = Address("", tuple(str(key) for key in keys))
    for each in entries_for(exhibit, language):
        for key in each.entry.key, *each.entry.aliases:
            if Address("", _keys(each.entry.heading, key)).holds(wanted):
                return each
    return None


def set_text(change: Change, exhibit: Exhibit, listed: Listed, texts: Sequence[str]) -> None:
    """`texts` has one for each of its boxes. The word file is begun, if there is none yet."""
    if len(texts) != len(listed.boxes):
        raise BadInput(f"{listed.entry.key} takes {len(listed.boxes)} texts, not {len(texts)}.")
    if list(texts) == [box.text for box in listed.boxes]:
        return
    provide_file(change, exhibit, listed.language)
    address, parts = listed.address, [box.part for box in listed.boxes]
    for keys in _older(address.keys):
        change.set(Address(address.file, keys), None)
    if not any(texts) and not _keeps_its_line(change, listed):
        remove(change, address)
    elif isinstance(parts[0], int):
        change.set(address, list(texts))
    elif len(set(texts)) == 1:
        change.set(address, texts[0])
    else:
        change.set(address, dict(zip(parts, texts, strict=True)))
    if any(texts) and (listed.is_own or listed.is_stale):
        vouch_for(change, listed)


def vouch_for(change: Change, listed: Listed) -> None:
    """Notes which original it translates, as `words` does."""
    if listed.entry.english and listed.language != "en":
        change.note(listed.address, ENGLISH, as_written(listed.entry.english))


def _text(exhibit: Exhibit, name: str) -> str:
    return exhibit.snapshot.text(name) if exhibit.snapshot.get(Address(name)) else ""


def borrowable(exhibit: Exhibit, language: str) -> list[tuple[Listed, str]]:
    """The texts left to translate that a shipped board has too, each with its translation."""
    left = [each for each in entries_for(exhibit, language) if each.is_own]
    left = [each for each in left if not any(box.text for box in each.boxes)]
    borrowed = with_borrowings([each.entry for each in left], language)
    return [(each, new.given) for each, new in zip(left, borrowed, strict=True) if new.given]


def remove(change: Change, address: Address) -> None:
    """With any table that is left empty, for `check` refuses even that of a plain square."""
    change.set(address, None)
    while len((address := address.parent).keys) > 2 and change.get(address) == {}:
        change.set(address, None)


def _keeps_its_line(change: Change, listed: Listed) -> bool:
    """An emptied text does, if comments belong to it, or if the shipped one would fill its box."""
    comments = comments_in(change.text(listed.address.file))
    commented = {place for place, said, _ in comments if not said.startswith(f"{OURS} {ENGLISH}")}
    place = place_of(".".join(map(str, listed.address.keys)))
    return place in commented or any(box.shipped for box in listed.boxes)


@cache
def _shipped(language: str) -> dict[tuple[str, str], object]:
    return {(each.heading, each.key): each.given for each in general_entries(language, ())}


@lru_cache(maxsize=4096)
def _keys(heading: str, key: str) -> Keys:
    return undotted(f"{heading}.{key}")


def _older(keys: Keys) -> list[Keys]:
    """Such as `misses_one`, which would overrule a form of `misses`."""
    older = older_keys().items() if keys[0] in AREAS else ()
    return [(keys[0], old) for old, name in older if name == keys[1]]


def _boxes(entry: Entry, language: str, value: object, shipped: object) -> list[Box]:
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

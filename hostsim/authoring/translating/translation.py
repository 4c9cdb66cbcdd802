"""An exhibit's texts in one language, as boxes to fill: `entries_for` and `set_text`."""

from collections.abc import Sequence
from functools import cache, lru_cache

from hostsim.authoring.catalogue.entries import Entry, board_entries, dotted, general_entries
from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.form_wording import DISPLAY
from hostsim.authoring.editing.keys import Address, Keys, value_at
from hostsim.authoring.editing.toml_text import undotted
from hostsim.authoring.translating._borrowing import with_borrowings
from hostsim.authoring.translating.boxes import Listed, boxes_of, value_of
from hostsim.authoring.translating.languages import names_in, provide_file
from hostsim.authoring.translating.lenient import word_files, worded_board
from hostsim.authoring.translating.word_list import as_written
from hostsim.errors import BadInput
from hostsim.files.words import AREAS
from hostsim.files.words.comments import ENGLISH, OURS, comments_in, noted_english, place_of
from hostsim.files.words.keys import older_keys, texts_in
from hostsim.view.desktop.shown import shown_keys, standard_keys


@lru_cache(maxsize=16)
def entries_for(exhibit: Exhibit, language: str) -> list[Listed]:
    """The board's own, and then the standard ones that the table can show or its files give.

    The files may have any mistakes.
    """
    files, names = list(word_files(exhibit).values()), names_in(exhibit, language)
    data = {name: exhibit.snapshot.get(Address(name)) for name in reversed(names)}
    shipped, shown = _shipped(language), _shown(exhibit)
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
        return Listed(entry, language, address, boxes_of(entry, language, value, usual), is_stale)

    def is_written(entry: Entry) -> bool:
        keys = _keys(entry.heading, entry.key)
        values = (value_at(file, each) for file in data.values() for each in (keys, *_older(keys)))
        return any(any(texts_in(value)) for value in values)

    own = board_entries(worded_board(exhibit), language, files)
    standard = [
        entry
        for entry in general_entries(language, files, shown)
        if entry.name in shown or is_written(entry)
    ]
    return list(map(listed, (*own, *standard)))


def has_sound_board(exhibit: Exhibit) -> bool:
    """But for texts that the display cannot show."""
    mistakes = (each for each in exhibit.findings if each.is_mistake)
    return all(f.address.file != exhibit.board_at.file or DISPLAY in f.message for f in mistakes)


def _shown(exhibit: Exhibit) -> frozenset[str]:
    """There is no telling what a board will show while its rules have mistakes."""
    if not has_sound_board(exhibit):
        return frozenset(standard_keys())
    return shown_keys(exhibit.table, [worded_board(exhibit)])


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
    address = listed.address
    for keys in _older(address.keys):
        change.set(Address(address.file, keys), None)
    if not any(texts) and not _keeps_its_line(change, listed):
        remove(change, address)
    else:
        change.set(address, value_of(listed.boxes, texts))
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

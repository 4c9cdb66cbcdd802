"""What templates/forms.html needs to lay out any key of a game's files."""

import re
from typing import Any

from hostsim.authoring.editing.exhibit import Exhibit, leniently
from hostsim.authoring.editing.findings import Finding
from hostsim.authoring.editing.keys import Address, as_list
from hostsim.files.board.checks import clashes
from hostsim.files.board.effects import EFFECTS
from hostsim.files.board.model import BoardFile, SquareEntry
from hostsim.files.board.picture_names import PICTURE_NAMES
from hostsim.files.schema import tidy_key
from hostsim.files.table.model import TableFile
from hostsim.studio._fields import Choices, field_for, shown
from hostsim.studio._schema import PLAIN_TEXT, Key, description_of
from hostsim.studio._table_picks import Pick, table_pick

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff")


def id_of(address: Address) -> str:
    """Of its control: `board-toml-squares-2-go`."""
    parts = (tidy_key(str(part)) for part in (address.file, *address.keys))
    return re.sub(r"\W", "-", "-".join(parts))


class Forms:
    RULES = tuple(row.key for row in EFFECTS)
    PICTURES = {name: name.replace("-", " ").capitalize() for name in PICTURE_NAMES}

    def __init__(self, exhibit: Exhibit) -> None:
        self._exhibit = exhibit

    def key(self, address: Address) -> Key | None:
        """None if the file can have no such key. Whatever is in a word file is a text."""
        exhibit = self._exhibit
        if address.file == exhibit.board_at.file:
            return description_of(BoardFile).inside(address.keys)
        if address.file == exhibit.table_at.file:
            return description_of(TableFile).inside(address.keys)
        return PLAIN_TEXT if address.file in exhibit.word_names else None

    def label(self, address: Address) -> str:
        key = self.key(address)
        return key.label if key else str(address.keys[-1])

    def value(self, address: Address) -> Any:  # noqa: ANN401
        return self._exhibit.snapshot.get(address)

    def pick(self, address: Address) -> Pick | None:
        """For a key of the table that is picked from what the game has."""
        is_of_table = address.file == self._exhibit.table_at.file
        return table_pick(self._exhibit, address) if is_of_table and self.key(address) else None

    def texts(self, address: Address) -> list[str]:
        if pick := self.pick(address):
            return pick.texts
        return shown(self.key(address) or PLAIN_TEXT, self.value(address))

    def control(self, address: Address, choices: Choices = ()) -> Any:  # noqa: ANN401
        key, texts = self.key(address) or PLAIN_TEXT, self.texts(address)
        if choices and key.type == "array":
            texts = list(map(str, as_list(self.value(address))))
        elif choices and texts == [""] and key.default:
            texts = [str(key.default)]
        return field_for(key, address.text, texts, choices or self._choices(address, key))

    def parts(self, address: Address) -> list[tuple[str, Any]]:
        """Of a short list that has a box for each item: their names, and their controls."""
        key = self.key(address)
        assert key
        pairs = zip(key.words["parts"], self.texts(address), strict=False)
        choices = self._choices(address, key)
        return [(name, field_for(key.item, address.text, [text], choices)) for name, text in pairs]

    def inner(self, address: Address) -> list[Address]:
        """The entries of a list, or the keys of a mapping."""
        value, key = self.value(address), self.key(address)
        if key and key.shape == "mapping":
            return [address / name for name in value] if isinstance(value, dict) else []
        return [address / place for place in range(len(as_list(value)))]

    def strays(self, address: Address) -> list[Address]:
        """The keys of a section that it cannot have, or that are not tables and should be."""
        value = self.value(address)
        inner = [address / name for name in value] if isinstance(value, dict) else []
        return [each for each in inner if self._is_stray(each)]

    def rules(self, address: Address) -> list[Address]:
        """Those that a square, a card or an answer has."""
        rules = (address / name for name in self.RULES)
        return [each for each in rules if self.key(each) and self.value(each) is not None]

    def rules_to_pick(self, address: Address) -> list[Address]:
        """Those that it lacks, and that can go with the ones that it has."""
        key, now = self.key(address), leniently(SquareEntry, self.value(address), {"at": 1})
        assert key and now
        had = set(clashes(now))
        return [
            address / name
            for name, rule in key.keys.items()
            if name in self.RULES and self.value(address / name) is None
            if had.issuperset(clashes(now.model_copy(update={name: rule.start or "some"})))
        ]

    def findings(self, address: Address, deep: bool = True) -> list[Finding]:
        return [
            finding
            for finding in self._exhibit.findings
            if address.holds(finding.address) and (deep or finding.address.holds(address))
        ]

    def _is_stray(self, address: Address) -> bool:
        key, value = self.key(address), self.value(address)
        if key and key.shape in ("section", "mapping", "entries"):
            listed = as_list(value) if key.shape == "entries" else [value]
            return not all(isinstance(each, dict) for each in listed)
        return not key

    def _choices(self, address: Address, key: Key) -> Choices:
        """Those that depend on the game."""
        if pick := self.pick(address):
            return pick.choices
        board = self._exhibit.board
        if key.name == "draw":
            return [(name, name) for name in board.deck_names.values()]
        if key.name == "picture":
            names = self._exhibit.snapshot.names
            own = [n for n in names if n.lower().endswith(PICTURE_SUFFIXES)]
            return [
                *((name, name) for name in own if name != board.sheet.image),
                *self.PICTURES.items(),
            ]
        return ()

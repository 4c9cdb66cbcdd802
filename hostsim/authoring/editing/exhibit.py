"""One game in a folder: its board, table and word files, read as well as their mistakes allow."""

import re
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from hostsim.authoring.checking import kind_of
from hostsim.authoring.editing import toml_text
from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.findings import Finding, findings_of
from hostsim.authoring.editing.folder import Folder
from hostsim.authoring.editing.form_wording import DISPLAY
from hostsim.authoring.editing.keys import Address, as_list, spelled, value_at
from hostsim.authoring.editing.snapshot import Snapshot
from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile, SquareEntry
from hostsim.files.layout import SheetLayout
from hostsim.files.schema import Section
from hostsim.files.table.model import TableFile

_S = TypeVar("_S", bound=Section)
_LEAST_BOARD = {"format": 1, "title": "Untitled", "last": 2}


def files_of_kind(snapshot: Snapshot, kind: type[Section]) -> list[str]:
    return sorted(name for name in snapshot.files if _kind_of_file(snapshot, name) is kind)


def _kind_of_file(snapshot: Snapshot, name: str) -> type[Section] | None:
    """A file that is not valid TOML is known by the words that begin its lines."""
    try:
        keys = list(snapshot.data(name))
    except BadInput:
        raw = snapshot.files[name].replace(b"\0", b"").decode("ascii", "ignore")
        keys = re.findall(r"(?m)^\W*(\w+)\s*[=\]]", raw)
    kind = kind_of(keys)
    return kind if any(key.lower() in kind.model_fields for key in keys) else None


def leniently(model: type[_S], data: object, least: dict[str, Any] | None = None) -> _S | None:
    """`data` without the keys that are wrong. `least` has those that must be there."""
    data = deepcopy(data)
    while isinstance(data, dict):
        missing = {
            key: each for key, each in (least or {}).items() if value_at(data, (key,)) is None
        }
        try:
            return model.model_validate(data | missing)
        except ValidationError as error:
            keys = spelled(data, error.errors()[0]["loc"])
        while keys and value_at(data, keys) is None:
            keys = keys[:-1]
        if not keys:
            break
        del value_at(data, keys[:-1])[keys[-1]]
    return None if least is None else model.model_validate(least)


class Exhibit:
    """Its table file is the one that names its board, and need not be there yet."""

    def __init__(self, folder: Folder, board_name: str) -> None:
        self.folder, self.snapshot = folder, folder.look()
        self.board_at = Address(board_name)
        self.table_at = Address(self._table_name())
        self.word_names = self._named(self.table_at / "words")
        self.snapshot = folder.look(*self.word_names)

    @property
    def names(self) -> list[str]:
        """Of those of its files that are there."""
        names = self.board_at.file, self.table_at.file, *self.word_names
        return [name for name in dict.fromkeys(names) if name in self.snapshot.files]

    @property
    def blanks(self) -> dict[str, str]:
        """The text with which a missing file begins."""
        way = self.board_at.file
        return {self.table_at.file: toml_text.with_value("format = 1\n", ("board",), way)}

    @property
    def board_path(self) -> Path:
        return self.folder.path / self.board_at.file

    @property
    def table_path(self) -> Path | None:
        return self.folder.path / self.table_at.file if self.table_at.file in self.names else None

    @cached_property
    def unreadable(self) -> list[Finding]:
        """Of files that are not TOML, and so can only be put right as text."""
        found = []
        for name in self.names:
            try:
                self.snapshot.data(name)
            except BadInput as error:
                found.append(
                    Finding(Address(name), str(error).replace(f"{name}:", "This", 1), True)
                )
        return found

    @cached_property
    def findings(self) -> list[Finding]:
        table = self.table_at.file if self.table_path else ""
        checks = [(self.board_at.file, table if len(self.table.board) == 1 else "")]
        checks += [(table, "")] if table else []
        return self.unreadable or findings_of(self.folder.path, self.names, *checks)

    @property
    def is_sound(self) -> bool:
        """Whether the commands will take its files."""
        return not any(finding.is_mistake for finding in self.findings)

    @property
    def is_playable(self) -> bool:
        """Whether its only mistakes, if any, are texts that the display cannot show."""
        return all(DISPLAY in each.message for each in self.findings if each.is_mistake)

    @cached_property
    def board(self) -> BoardFile:
        """To show. Its keys may disagree with each other, so play it only if `is_sound`."""
        board = leniently(BoardFile, self.snapshot.get(self.board_at), _LEAST_BOARD)
        assert board
        board._path = self.board_path
        return board

    @cached_property
    def table(self) -> TableFile:
        table = leniently(TableFile, self.snapshot.get(self.table_at)) or TableFile()
        table._path = self.folder.path / self.table_at.file
        return table

    @cached_property
    def entries(self) -> list[SquareEntry | None]:
        """One for each `[[squares]]` in the file. None for one that says no square."""
        listed = as_list(self.snapshot.get(self.board_at / "squares"))
        return [leniently(SquareEntry, entry) for entry in listed]

    def entry_at(self, square: int) -> Address:
        """The `[[squares]]` of a square, or the place for a new one."""
        having = [(e.only_tells, n) for n, e in enumerate(self.entries) if e and square in e.at]
        return self.board_at / "squares" / (min(having)[1] if having else len(self.entries))

    def provide_entry(self, change: Change, square: int) -> Address:
        """A plain square has none until something is said of it."""
        at = self.entry_at(square)
        return at if self.snapshot.get(at) else change.append(at.parent, {"at": square})

    @property
    def unmarked(self) -> list[Finding]:
        """Those that only say that a scan's marking is not finished."""
        board, marks = self.board, self.board_at / "sheet" / "centres"
        is_short = board.scan and len(board.sheet.centres) < board.cells
        return [each for each in self.findings if is_short and each.address == marks]

    @cached_property
    def traced_layout(self) -> SheetLayout | None:
        """If the board has a scan, with every square marked on it."""
        sheet = self.board.sheet
        if sheet.image and sheet.width and len(set(sheet.centres)) == self.board.cells:
            with suppress(BadInput):
                return self.table.layout(self.board)
        return None

    @cached_property
    def layout(self) -> SheetLayout:
        """Where the squares lie, or would lie on a drawn sheet."""
        sheet = self.board.sheet.model_copy(update={"image": ""})
        drawn = self.board.model_copy(update={"sheet": sheet})
        return self.traced_layout or self.table.with_room_for(drawn).layout(drawn)

    def _table_name(self) -> str:
        """One that is broken, or whose board is lost, is better mended than replaced."""
        tables, snapshot = files_of_kind(self.snapshot, TableFile), self.snapshot
        stem = Path(self.board_at.file).stem
        usual = f"{stem}-table.toml", "table.toml"
        naming = [name for name in tables if self.board_at.file in self._boards_of(name)]
        broken = [name for name in usual if name in tables and not snapshot.get(Address(name))]
        fresh = snapshot.free_name(f"{stem}-table" if tables else "table", ".toml")
        return min(naming or broken or [fresh], key=lambda name: name not in usual)

    def _boards_of(self, table: str) -> list[str]:
        return self._named(Address(table) / "board")

    def _named(self, address: Address) -> list[str]:
        """The files in the folder that a key names."""
        typed = [each for each in as_list(self.snapshot.get(address)) if isinstance(each, str)]
        ways = (Path(address.file).parent / each.strip().replace("\\", "/") for each in typed)
        return [name for way in ways if (name := self.folder.name_of(way))]

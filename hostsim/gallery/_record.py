"""The record of games, of which the CSV is a view. docs/reference/exhibit.md gives its format."""

import json
import os
import re
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path
from pydantic import TypeAdapter, ValidationError

from hostsim.gallery._games import COLUMNS, Row
from hostsim.sim.saves import FOLDER_VARIABLE

_LINE = TypeAdapter(dict[str, str])
_TAKEN_IN = {"mark": "taken in"}


def record_path(log: Path) -> Path:
    """Away from the CSV, whose folder may be tidied, synchronised or unplugged."""
    folder = os.getenv(FOLDER_VARIABLE) or user_data_path("gooselight", appauthor=False)
    mark = sha256(os.fsencode(os.path.normcase(os.path.abspath(log)))).hexdigest()[:8]
    words = re.findall("[a-z0-9]+", log.stem.lower()[:40])
    return Path(folder, "logs", "-".join([*words, mark]) + ".jsonl")


class Record:
    """Every row that each game has had. The file is only ever added to."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path
        self.rows: dict[str, list[Row]] = {}  # by game, the latest last
        self.has_taken_in = False  # the rows that the CSV had before there was a record
        self.changes = 0
        self._unsaved: list[dict[str, str]] = []
        self._size = 0
        try:
            content = path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self.has_taken_in = True  # or each game would be in the file twice
            tell(f"{path}: cannot be read: {error.strerror}. Earlier games cannot be restored.")
            return
        self._size = len(content)
        for line in content.splitlines():
            try:
                self._take(_LINE.validate_json(line))
            except (ValidationError, KeyError):  # a cut left half a line, which is written again
                continue

    def latest(self, game: str) -> Row:
        return self.rows.get(game, [()])[-1]

    def put(self, game: str, row: Row) -> None:
        """An empty row takes the game out of the log."""
        if row != self.latest(game):
            self._add(_line(game, row))

    def finish_taking_in(self) -> None:
        self._add(_TAKEN_IN)

    def _add(self, line: dict[str, str]) -> None:
        self._take(line)
        self._unsaved.append(line)
        self.changes += 1

    def _take(self, line: dict[str, str]) -> None:
        if line == _TAKEN_IN:
            self.has_taken_in = True
        else:
            row = tuple(line[name] for name in COLUMNS) if COLUMNS[0] in line else ()
            self.rows.setdefault(line["id"], []).append(row)

    @property
    def unsaved_games(self) -> list[str]:
        return list(dict.fromkeys(line["id"] for line in self._unsaved if "id" in line))

    def save(self) -> None:
        """After an OSError, the same lines wait for the next call. A repeat does no harm."""
        if self._size and not (self.path.exists() and self.path.stat().st_size >= self._size):
            self._unsaved = [_line(game, row) for game, rows in self.rows.items() for row in rows]
            self._unsaved += [_TAKEN_IN] * self.has_taken_in
        if not self._unsaved:
            return
        text = "".join(json.dumps(line) + "\n" for line in self._unsaved)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            is_cut_short = file.read(1) not in (b"", b"\n")
            file.write(b"\n" * is_cut_short + text.encode())
            file.flush()
            os.fsync(file.fileno())
            self._size = file.tell()
        self._unsaved = []


def _line(game: str, row: Row) -> dict[str, str]:
    return {"id": game} | dict(zip(COLUMNS, row, strict=False))

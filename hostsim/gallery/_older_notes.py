"""Reads the hidden notes that release 1.1.0 kept beside a log."""

import csv
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from hostsim.gallery._games import COLUMNS, Game, Row


@dataclass
class Note:
    """The game that was on the table, or one whose row was waiting for the file."""

    game: Game
    written: str = ""  # its line in the file

    @property
    def row(self) -> Row:
        cells = next(csv.reader([self.written]), [])
        return tuple(cells) if len(cells) == len(COLUMNS) else ()


def notes_path(log: Path) -> Path:
    return log.parent / f".{log.name}.notes"


def read_notes(log: Path) -> list[Note]:
    return TypeAdapter(list[Note]).validate_json(notes_path(log).read_bytes())

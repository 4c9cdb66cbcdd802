"""A log's CSV as cells, however a spreadsheet has saved it."""

import csv
import io
from dataclasses import dataclass

from hostsim.files.toml_file import encoding_of
from hostsim.gallery._games import COLUMNS, ENDINGS

_DELIMITERS = ",;\t|"
_LEAST_NAMES = 4  # of the log's columns, in a row that is its header


@dataclass
class Spreadsheet:
    rows: list[list[str]]
    header: list[str]  # one of the rows: a title may be above it, or a sort may have moved it
    delimiter: str = ","
    encoding: str = "utf-8-sig"  # without that mark, Excel misreads accents

    @staticmethod
    def read(content: bytes) -> "Spreadsheet | None":
        """None if it is not a log of games."""
        encoding = (encoding_of(content) if content else "ascii") or ""
        try:
            text = content.decode(encoding, "replace").lstrip("\ufeff").removesuffix("\x1a")
            readings = {
                delimiter: list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
                for delimiter in _DELIMITERS
                if delimiter in text
            }
        except (LookupError, csv.Error):
            return None
        # Excel splits a .csv at its tabs only if it is in UTF-16.
        kept = "utf-16" if encoding.lower().startswith("utf-16") else "utf-8-sig"
        for delimiter, rows in readings.items():
            if header := next(filter(_is_a_header, rows), None):
                return Spreadsheet(rows, header, delimiter, kept)
        header = list(COLUMNS)
        for delimiter, rows in readings.items():
            if any(map(_is_a_game, rows)):
                return Spreadsheet([header, *rows], header, delimiter, kept)
        return None if text.strip(_DELIMITERS + " \r\n") else Spreadsheet([header], header)

    @property
    def places(self) -> dict[str, int]:
        """Of those of the log's columns that it has."""
        names = [cell.strip().lower() for cell in self.header]
        return {name: names.index(name) for name in COLUMNS if name in names}

    def add_column(self, name: str) -> None:
        """Beyond every cell, since a note may have no heading."""
        put(self.header, max(map(len, self.rows)), name)

    def to_bytes(self) -> bytes:
        out = io.StringIO()
        csv.writer(out, delimiter=self.delimiter).writerows(self.rows)
        return out.getvalue().encode(self.encoding, "replace")


def cell_at(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def put(row: list[str], place: int, cell: str) -> None:
    row += [""] * (place + 1 - len(row))
    row[place] = cell


def _is_a_header(row: list[str]) -> bool:
    return len({cell.strip().lower() for cell in row}.intersection(COLUMNS)) >= _LEAST_NAMES


def _is_a_game(row: list[str]) -> bool:
    ending, players = (cell_at(row, COLUMNS.index(name)) for name in ("ending", "players"))
    return ending in ENDINGS and players.isdigit()

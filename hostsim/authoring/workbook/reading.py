"""Finds a workbook's rows by their headings and keys, wherever they have been moved to."""

import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.utils.escape import unescape

from hostsim.authoring.catalogue.entries import Entry
from hostsim.authoring.editing.keys import Address
from hostsim.authoring.editing.toml_text import undotted
from hostsim.authoring.translating.boxes import Box, Listed, boxes_of
from hostsim.authoring.translating.codes import english_name
from hostsim.errors import BadInput
from hostsim.output import note_input

TEXTS, AS_SENT = "Texts", "As sent"  # two of its sheets
MOST_BYTES = 5_000_000
_MOST_UNPACKED = 30_000_000
_TRANSLATION = re.compile(
    r"translation\b[^(]*(?:\([^)]*\)[^(\n]*)??\(([a-z]{2,3}(?:-[a-z]{2,4})?)\)"
)
_NOT_TEXT = {
    "f": "a formula",
    "n": "a number",
    "d": "a date",
    "b": "true or false",
    "e": "an error",
}


class Row(NamedTuple):
    listed: Listed
    box: Box


class Found(NamedTuple):
    """A row, as it has come back."""

    sheet: str
    cell: str  # of its translation, such as Texts!E14
    key: str
    english: str
    text: str
    turned_into: str  # what its translation is, if not text


def rows_of(language: str, entries: Iterable[Entry]) -> dict[str, Row]:
    """By the keys that a workbook gives them."""
    rows = {}
    for entry in entries:
        keys, boxes = (
            undotted(f"{entry.heading}.{entry.key}"),
            boxes_of(entry, language, entry.given, ""),
        )
        listed = Listed(entry, language, Address("", keys), boxes)
        for box in boxes if entry.english else ():
            part = box.part + 1 if isinstance(box.part, int) else box.part
            key = ".".join(str(each) for each in (*keys, part) if each is not None)
            rows[key.casefold()] = Row(listed, box)
    return rows


@contextmanager
def opened(path: Path, name: object) -> Iterator[Workbook]:
    """A sheet is only parsed as it is read, so its faults arise within the block."""
    note_input(path)
    try:
        with path.open("rb") as file:
            content = BytesIO(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadInput(f"{name}: cannot be read: {error.strerror}.") from None
    huge = BadInput(
        f"{name}: is far larger than a workbook of texts, whose limit is {MOST_BYTES // 10**6} MB, "
        f"or {_MOST_UNPACKED // 10**6} MB unpacked. Remove any pictures, and sheets of other data."
    )
    if len(content.getvalue()) > MOST_BYTES:
        raise huge
    try:
        if sum(part.file_size for part in ZipFile(content).infolist()) > _MOST_UNPACKED:
            raise huge
        with (
            warnings.catch_warnings(action="ignore"),  # of features that it does not read
            closing(load_workbook(content, read_only=True)) as book,
        ):
            yield book
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever a damaged file makes it raise
        raise BadInput(
            f"{name}: is not an Excel workbook, or is damaged. Open it in a spreadsheet, and save "
            "it as .xlsx, with no password."
        ) from None


def read_workbook(path: Path, name: object, language: str) -> tuple[list[Found], dict[str, str]]:
    """Its rows, and by key the translations with which it was sent out."""
    with opened(path, name) as book:
        sheets = {sheet.title: list(_filled_rows(sheet)) for sheet in book.worksheets}
    sent = {_text(row, 0): _text(row, 1) for _, row in sheets.pop(AS_SENT, ())}
    found, is_headed = [], False
    for title, rows in sheets.items():
        sheet = title if re.fullmatch(r"\w+", title) else quote_sheetname(title)
        columns = None
        for number, row in rows:
            if headings := _headings(row):
                *columns, its = headings
                is_headed = True
                if its != language:
                    raise BadInput(
                        f"{name}: {sheet}!{get_column_letter(columns[2] + 1)}{number}: this "
                        f"workbook is in {english_name(its)} ({its}), not "
                        f"{english_name(language)} ({language}). Nothing was taken."
                    )
            elif columns:
                key, english, text = (_text(row, column) for column in columns)
                cell = f"{sheet}!{get_column_letter(columns[2] + 1)}{number}"
                kind = _NOT_TEXT.get(row[columns[2]].data_type, "") if text else ""
                found.append(Found(title, cell, key.strip().casefold(), english, text, kind))
    if not is_headed:
        raise BadInput(
            f'{name}: has no row with the headings "English", "Key" and "Translation: '
            f'{english_name(language)} ({language})". Put them back, if it is the right file.'
        )
    return found, sent


def _filled_rows(sheet: Any) -> Iterator[tuple[int, dict[int, Any]]]:  # noqa: ANN401
    sheet.reset_dimensions()  # some programs state them wrongly
    for number, row in enumerate(sheet.iter_rows(), 1):
        if cells := {column: cell for column, cell in enumerate(row) if cell.value is not None}:
            yield number, cells


def _text(row: dict[int, Any], column: int) -> str:
    return unescape(str(row[column].value)) if column in row else ""


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _headings(row: dict[int, Any]) -> tuple[int, int, int, str] | None:
    """The columns of the key, the English and the translation, and the language."""
    texts = {_folded(_text(row, column)): column for column in reversed(row)}
    said = [
        (column, found[1]) for text, column in texts.items() if (found := _TRANSLATION.match(text))
    ]
    if said and "key" in texts and "english" in texts:
        return texts["key"], texts["english"], *min(said)
    return None

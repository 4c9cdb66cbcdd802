"""Writes the workbook that a translator fills in."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from textwrap import wrap
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from hostsim.authoring.translating.boxes import examples_in
from hostsim.authoring.translating.codes import english_name
from hostsim.authoring.translating.word_list import WordList
from hostsim.authoring.workbook.reading import AS_SENT, TEXTS, Row, opened, rows_of
from hostsim.errors import BadInput
from hostsim.output import refuse_input, save

_WIDTHS = {"A": 36, "B": 20, "C": 13, "D": 52, "E": 58, "F": 38}  # in letters
_LINE, _HIGHEST = 14, 409  # in points. Excel allows no higher row
_TRANSLATION = 4  # its place in a row
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_ASIDE, _TEXT = Font("Calibri", 9, color="555555"), Font("Calibri", 11)
_HEADING = Font("Calibri", 11, bold=True, color="FFFFFF")
_GREEN, _CREAM = (PatternFill("solid", fgColor=colour) for colour in ("2F5241", "FFF9E5"))
_RULED = Border(bottom=Side("thin", color="CCCCCC"))
_NOTES = """\
Write each translation in the yellow column of the sheet Texts. One that is left empty stays as it was.
Place says where a text appears, and Room how long it may be. The table's display is very small.
Keep each word in {braces} as it is. The table fills it in, and you may move it to where your language needs it.
{who} and {other} are players, {n} is a number, {at} and {last} are squares, {dice} is a throw, and {place} is a square's name. {to} is one of the texts whose key has "to_", and {does} is some of those with "do_".
~ is a space at which a line never breaks, as in {n}~counters.
A text that counts has a row for each kind of number in your language. Fill in them all, even if they are alike.
THROW and MENU are the buttons. Call them everywhere as you do in the rows panel.throw and panel.menu.
A long text may have paragraphs, with an empty line between them.
You may sort, filter, and add columns or sheets of your own. Leave the headings, the English and the Key as they are.
Save it as an Excel workbook (.xlsx), and send it back."""  # noqa: E501


def workbook_of(words: WordList) -> bytes:
    book, rows = Workbook(), rows_of(words.language, words.listed)
    texts = book.worksheets[0]
    texts.title = TEXTS
    _fill_texts(texts, words, rows)
    notes = book.create_sheet("Notes")
    notes.column_dimensions["A"].width = 110
    _append(notes, ["How to fill this in"])[0].font = Font("Calibri", 14, bold=True)
    for note in _NOTES.split("\n"):
        _append(notes, [note])[0].border = _RULED
    _make_room(texts)
    _make_room(notes)
    # So that a text which the translator has not touched cannot undo a later change to it.
    sent = book.create_sheet(AS_SENT)
    sent.sheet_state = "hidden"
    for key, row in rows.items():
        if row.box.text:
            _append(sent, [key, row.box.text])
    book.properties.creator, book.properties.identifier = "Gooselight", _digest(book)
    book.save(content := BytesIO())
    return content.getvalue()


def write_workbook(words: WordList, out: Path) -> None:
    refuse_input(out)
    if out.is_file() and out.stat().st_size and not _can_be_spared(out, words):
        raise BadInput(
            f"{out}: holds someone's work, which would be lost. Take its texts back with --from, "
            "and give -o another name."
        )
    save(out, workbook_of(words))


def _can_be_spared(path: Path, words: WordList) -> bool:
    """Whether it is as it was written, and has no translation that the new one would lack."""
    rows = rows_of(words.language, words.listed)
    try:
        with opened(path, path.name) as book, ZipFile(path) as parts:
            if book.properties.identifier != _digest(book):
                return False
            if any("comment" in name or "drawing" in name for name in parts.namelist()):
                return False
            sent = book[AS_SENT].values
            return all(key in rows and rows[str(key)].box.text == text for key, text in sent)
    except BadInput:
        return False


def _digest(book: Workbook) -> str:
    cells = [[each for row in sheet.values for each in row if each] for sheet in book.worksheets]
    return sha256(repr([book.sheetnames, cells]).encode()).hexdigest()


def _fill_texts(sheet: Worksheet, words: WordList, rows: dict[str, Row]) -> None:
    translation = (
        f"Translation: {english_name(words.language)} ({words.language})\n"
        "Keep each {slot}. ~ is a space that never breaks. See Notes."
    )
    for cell in _append(sheet, ["Place", "Room", "Which", "English", translation, "Key"]):
        cell.font, cell.fill = _HEADING, _GREEN
    for texts in _texts(words, rows):
        cells = _append(sheet, texts)
        for place, cell in enumerate(cells):
            cell.font = _TEXT if place in (_TRANSLATION - 1, _TRANSLATION) else _ASIDE
            cell.border = _RULED
        cells[_TRANSLATION].fill = _CREAM
    for column, width in _WIDTHS.items():
        sheet.column_dimensions[column].width = width
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    sheet.print_title_rows, sheet.page_setup.orientation = "1:1", "landscape"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0


def _texts(words: WordList, rows: dict[str, Row]) -> Iterator[list[str]]:
    numbers = examples_in(words.language)
    for key, (listed, box) in rows.items():
        place, room = listed.place_and_room
        if was := words.stale.get(listed.entry.place):
            place += f". CHECK THIS: it was translated from {was}"
        if isinstance(box.part, int):
            which = f"{box.part + 1} of {len(listed.boxes)}"
        else:
            which = f"For {numbers[box.part]}" if box.part and listed.boxes[1:] else ""
        yield [place, room, which, box.original, box.text, key]


def _append(sheet: Worksheet, texts: Sequence[str]) -> list[Cell]:
    """As text, which is also how a spreadsheet will take whatever is typed there."""
    cells = [Cell(sheet, 1, 1, ILLEGAL_CHARACTERS_RE.sub("", text) or None) for text in texts]
    for cell in cells:
        cell.number_format, cell.alignment = "@", _WRAPPED
        if cell.value:
            cell.data_type = "s"
    sheet.append(cells)
    return cells


def _make_room(sheet: Worksheet) -> None:
    """LibreOffice would leave each row one line high. A translation may need a little more."""
    for number, row in enumerate(sheet.iter_rows(), 1):
        lines = 1
        for cell, column in zip(row, _WIDTHS, strict=False):
            is_aside = (cell.font.size or 0) <= (_ASIDE.size or 0)
            width = int(sheet.column_dimensions[column].width * (1.05 if is_aside else 0.8))
            paragraphs = str(cell.value or "").split("\n")
            lines = max(lines, sum(len(wrap(each, width)) or 1 for each in paragraphs))
        sheet.row_dimensions[number].height = min(_LINE * lines + 6, _HIGHEST)

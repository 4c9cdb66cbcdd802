"""Takes a workbook's translations into a word file. A faulty row costs no other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hostsim.authoring.editing.keys import Keys
from hostsim.authoring.editing.typed_text import plain
from hostsim.authoring.previewing.draft import draft_of, fitting_faults, slot_of, wording_faults
from hostsim.authoring.translating.boxes import LONG_AREAS, value_of
from hostsim.authoring.translating.word_list import WordList
from hostsim.authoring.workbook.reading import TEXTS, Found, Row, read_workbook, rows_of
from hostsim.drawing.lettering import unprintable
from hostsim.drive.compiler import texts_of
from hostsim.errors import BadInput
from hostsim.files.schema import tidy_choice, validate
from hostsim.files.table import Contents
from hostsim.files.words import AREAS, Texts, WordFile
from hostsim.files.words.scripts import foreign_script

# These fill the slots of other texts, which are measured with them in place.
_FILLERS = ("colours", "jester", "player", "owes", "to_start")


@dataclass
class Taken:
    text: str = ""  # of the word file
    count: int = 0  # of the rows that have changed it
    faults: list[str] = field(default_factory=list)  # each begins with its cell
    refused: int = 0  # of the faults, those whose rows were not taken. The others are gaps

    @property
    def summary(self) -> str:
        took = f"Took {self.count or 'no'} new translation{'s' * (self.count != 1)}"
        left = f"{self.refused} row{'s were' if self.refused > 1 else ' was'} not taken"
        return f"{took}, and {left}" if self.refused else took


def take_workbook(path: Path, name: object, words: WordList) -> Taken:
    """An empty cell leaves its text as it is."""
    found, sent = read_workbook(path, name, words.language)
    rows = rows_of(words.language, words.entries)
    faults: dict[Found, str] = {}
    offered = list(_offered(found, rows, sent, faults))
    texts: dict[str, str] = {}
    for are_fillers in True, False:
        judge = _Judge(words, _values(rows, texts))
        for each in offered:
            row = rows[each.key]
            if (row.listed.entry.name in _FILLERS) != are_fillers:
                continue
            if fault := judge.fault_in(row, text := _tidy(each.text, row)):
                faults[each] = fault
            else:
                texts[each.key] = text
    refused, faults = len(faults), _empty_forms(found, rows, texts) | faults
    told = [
        f"{each.cell}: {faults[each]}" + f' (English: "{each.english:.40}")' * bool(each.english)
        for each in found
        if each in faults
    ]
    return Taken(words.with_texts(_values(rows, texts)), len(texts), told, refused)


def _offered(
    found: Sequence[Found], rows: dict[str, Row], sent: dict[str, str], faults: dict[Found, str]
) -> Iterator[Found]:
    """For each key, the row that has a new translation of today's English, if just one has."""
    by_key = defaultdict(list)
    for each in found:
        if each.key in rows:
            by_key[each.key].append(each)
        elif each.text.strip():
            faults[each] = (
                f'This table has no text with the key "{each.key:.60}". Is it for another table?'
                if each.key
                else "This row has no key. Write the translation in the row of its English."
            )
    for key, alike in by_key.items():
        row, box = rows[key], rows[key].box
        known = {_tidy(text, row) for text in ("", box.text, sent.get(key, "") * bool(box.text))}
        new = [each for each in alike if _tidy(each.text, row) not in known]
        # Another sheet may be a copy that was kept for safety.
        new = [each for each in new if each.sheet == TEXTS] or new
        if len({_tidy(each.text, row) for each in new}) > 1:
            for each in new:
                other = next(one.cell for one in new if one is not each)
                faults[each] = f"This text is also in {other}, so neither is taken. Delete one."
            continue
        for each in new[:1]:
            for twin in (one for one in alike if one.sheet == each.sheet and one is not each):
                faults[twin] = f"This row doubles that of {each.cell}, and is ignored. Delete it."
            if each.turned_into:
                faults[each] = (
                    f"The spreadsheet has made {each.turned_into} of this. Format the cell as "
                    "text, and type it again."
                )
            elif _tidy(each.english, row).split() != _tidy(box.original, row).split():
                faults[each] = (
                    f'Its English is now "{box.original:.200}". Translate that, and put it in '
                    "the column English too."
                )
            elif box.text and _tidy(box.text, row) != _tidy(sent.get(key, ""), row):
                faults[each] = (
                    f'This text has become "{box.text:.60}" since the workbook was made, and that '
                    "is kept. To take the workbook's, empty that text and try again."
                )
            else:
                yield each


def _empty_forms(
    found: Sequence[Found], rows: dict[str, Row], texts: dict[str, str]
) -> dict[Found, str]:
    """Of each plural that has only some of its forms, once `texts` are taken."""
    forms = {key: row for key, row in rows.items() if row.listed.entry.counted}
    filled = {key for key, row in forms.items() if key in texts or row.box.text}
    begun = {forms[key].listed.address for key in filled}
    # The last of a key's rows wins, and that is the one on the sheet of texts, if any is.
    cells = {each.key: each for each in sorted(found, key=lambda each: each.sheet == TEXTS)}
    return {
        cells[key]: "This plural form is empty, but another of the same text is not. Fill it in."
        for key, row in forms.items()
        if key in cells and key not in filled and row.listed.address in begun
    }


def _tidy(text: str, row: Row) -> str:
    """With single spaces, and on one line unless it is a long text."""
    lines = [" ".join(filter(None, line.split(" "))) for line in plain(text).split("\n")]
    is_long = row.listed.entry.area in LONG_AREAS
    return "\n".join(lines) if is_long else " ".join(filter(None, lines))


def _values(rows: dict[str, Row], texts: dict[str, str]) -> dict[Keys, object]:
    """Of each entry that one of `texts` is a part of."""
    parts = {(rows[key].listed.address, rows[key].box.part): text for key, text in texts.items()}
    return {
        each.address.keys: value_of(
            each.boxes, [parts.get((each.address, box.part), box.text) for box in each.boxes]
        )
        for each in (rows[key].listed for key in texts)
    }


class _Judge:
    """Finds in one text what `check` would find, on a table that has the standard texts `new`."""

    def __init__(self, words: WordList, new: dict[Keys, object]) -> None:
        found = Contents(words.table, list(words.boards), [words.language], words.files_with(new))
        self._boards = {str(tidy_choice(board.path.stem)): board for board in words.boards}
        self._texts: dict[str, Texts] = {
            name: texts_of(found, board, words.language) for name, board in self._boards.items()
        }

    def fault_in(self, row: Row, text: str) -> str:
        listed, draft = row.listed, draft_of(row.listed, row.box, text)
        mistakes, doubts = (_refusals(row, text), []) if listed.is_own else wording_faults(draft)
        name = str(listed.address.keys[1]) if listed.is_own else next(iter(self._boards))
        if not (mistakes or doubts) and (slot := slot_of(self._boards[name], draft)):
            mistakes = fitting_faults(self._texts[name], slot, draft.text)
        elif not mistakes and listed.entry.area not in AREAS:
            if script := foreign_script(text):
                mistakes = [script]
            elif missing := unprintable(" ".join(text.split())):
                mistakes = [f'The type on paper has no glyph for "{missing[0]}". Reword it.']
        return " ".join(each[0].upper() + each[1:] for each in (*mistakes, *doubts))


def _refusals(row: Row, text: str) -> list[str]:
    """Of a board's text, by the model of a word file."""
    data: object = text if row.box.part is None else [text]
    for key in reversed(row.listed.address.keys[1:]):
        data = {key: data}
    try:
        validate(WordFile, {"boards": data}, Path())
    except BadInput as error:
        return ["This " + str(error).split(": ", 2)[-1]]
    return []

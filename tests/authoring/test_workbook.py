"""`words` gives a translator a workbook, and takes it back."""

import datetime
import re
import shutil
import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from tests.support.paths import SAMPLES
from tests.support.workbook import cell_of

BOARD = """\
format = 1
title = "Mill"
last = 12
squares = [
  { at = 3, name = "Weir", story = "=1+1 is no sum", about = "One.\\n\\nTwo.", pay = 1 },
  { at = 5, name = "1790", draw = "quiz" },
]
[[cards]]
deck = "quiz"
text = "Which?"
answers = [{ text = "This", right = true, forward = 1 }, { text = "That" }]
"""
WEIR, STORY = "boards.mill.squares.3.name", "boards.mill.squares.3.story"
# What the sample holds.
POLISH = {
    "boards.mill.title": "Młyn",
    WEIR: "-Jaz",
    STORY: "=1+1 to nie suma",
    "boards.mill.squares.3.about": "Raz.\n\nDwa.",
    "boards.mill.squares.5.name": "01790",
    "boards.mill.cards.1.text": "1/2/2024",
    "boards.mill.cards.1.answers.2": "+Tamto",
}
TAKEN = {
    "title": "Młyn",
    "squares": {
        "3": {"name": "-Jaz", "story": "=1+1 to nie suma", "about": "Raz.\n\nDwa."},
        "5": {"name": "01790"},
    },
    "cards": {"1": {"text": "1/2/2024", "answers": ["", "+Tamto"]}},
}


@pytest.fixture
def words(command):
    Path("mill.toml").write_text(BOARD)
    Path("table.toml").write_text('board = "mill.toml"\nwords = "pl.toml"')
    return lambda *more, language="pl": command("words", language, "--table", "table.toml", *more)


@pytest.fixture
def book(words):
    assert words("-o", "pl.xlsx").status == 0
    return load_workbook("pl.xlsx")


@pytest.fixture
def take(words):
    def take(book=None):
        if book:
            book.save("pl.xlsx")
        done = words("--from", "pl.xlsx", "-o", "pl.toml")
        assert done.status == 0, done.err
        return tomllib.loads(Path("pl.toml").read_text("utf-8")), done.err

    return take


def fill(book, texts):
    for key, text in texts.items():
        cell = cell_of(book, key)
        cell.value, cell.data_type = text, "s"
    return book


@pytest.mark.slow
def test_texts_stay_text_both_ways_and_each_form_has_a_row(words, book, take):
    sheet = book["Texts"]
    assert sheet.freeze_panes == "A2" and sheet["F2"].value == "boards.mill.title"
    assert {(c.number_format, c.alignment.wrap_text) for row in sheet for c in row} == {("@", True)}
    place, room, which, english, *_ = sheet[cell_of(book, "pieces.do_pay.few").row]
    assert "display" in place.value and room.value == "2 rows of about 25 letters"
    assert (which.value, english.value) == ("For 2, 3, 4, 22…", "costs {n}~counters")
    data, _ = take(fill(book, POLISH | {"pieces.do_pay.few": "kosztuje {n}~żetony"}))
    assert data["boards"]["mill"] == TAKEN
    assert data["pieces"]["do_pay"] == {"one": "", "few": "kosztuje {n}~żetony", "many": ""}
    words("-o", "again.xlsx")
    again = load_workbook("again.xlsx")
    assert {key: cell_of(again, key).value for key in POLISH} == POLISH
    assert {cell.data_type for row in again["Texts"] for cell in row if cell.value} == {"s"}


@pytest.mark.slow
def test_the_empty_forms_of_a_plural_are_named_by_their_cells_until_all_are_filled(words, book):
    def told(texts):
        fill(book, texts).save("pl.xlsx")
        done = words("--from", "pl.xlsx", "-o", "pl.toml")
        assert "not taken" not in done.out
        return re.findall(r"Texts!(\w+): This plural form is empty", done.err)

    one, few, many = (f"pieces.do_pay.{form}" for form in ("one", "few", "many"))
    cells = [cell_of(book, key).coordinate for key in (one, many)]
    assert told({few: "kosztuje {n}~żetony"}) == cells
    assert told({one: "kosztuje {n}~żeton", many: "kosztuje {n}~żetonów"}) == []


@pytest.mark.slow
def test_a_workbook_that_libreoffice_has_sorted_filtered_and_saved_reads_the_same(take):
    shutil.copy(SAMPLES / "libreoffice.xlsx", "pl.xlsx")
    data, faults = take()
    assert (data["boards"]["mill"], faults) == (TAKEN, "")


@pytest.mark.slow
def test_each_fault_is_named_by_its_cell_and_costs_no_other_row(book, take):
    sheet = fill(book, POLISH)["Texts"]
    faulty = {
        "headlines.wins": ("Wygrywa!", "leaves out {who}"),
        "rows.foot_next": ("{kto} rzuca", "braces that the table cannot fill"),
        "choices.undo": ("Cofnij ten ostatni rzut kostkami", "Shorten it by"),
        "choices.done": ("Gotowe ☃", "Take out ☃"),
        "rules.title": ("規則", "Latin"),
        "choices.yes": (12, "made a number"),
        "choices.no": (datetime.date(2024, 2, 1), "made a date"),
        "headlines.menu": ("=A1", "made a formula"),
        "boards.mill.cards.1.answers.1": ("Długo " * 200, "600"),
        "headlines.sure": ("Koniec?", 'Its English is now "End this game?"'),
        "headlines.tally": ("Wynik", "also in"),
    }
    causes = {}
    for key, (value, cause) in faulty.items():
        cell = cell_of(book, key)
        cell.value, cell.number_format = value, "d/m/yy" if "date" in cause else "General"
        causes[cell.coordinate] = cause
    cell_of(book, "headlines.sure").offset(0, -1).value = "Stop?"
    for key, cause in ("headlines.tally", "also in"), ("no.such", "no text with"), (None, "no key"):
        sheet.append(["", "", "", "The tally", "Punkty", key])
        causes[f"E{sheet.max_row}"] = cause
    data, faults = take(book)
    told = dict(line.split("Texts!", 1)[1].split(": ", 1) for line in faults.splitlines())
    assert told.keys() == causes.keys()
    assert not {cell: told[cell] for cell in causes if causes[cell] not in told[cell]}
    assert data["boards"]["mill"] == TAKEN
    assert not any(data["headlines"][key] for key in ("wins", "menu", "sure", "tally"))


@pytest.mark.slow
def test_a_title_row_and_other_columns_and_sheets_change_nothing(book, take):
    fill(book, {WEIR: "Stary"})
    book.move_sheet(book.copy_worksheet(book["Texts"]), -3)
    sheet = fill(book, POLISH)["Texts"]
    sheet.insert_rows(1, 2)
    sheet.insert_cols(5)
    sheet["A1"], sheet["E3"], sheet["E4"] = "Our translation", "My notes", 7
    book.create_sheet("Hours").append(["Monday", "=2*4"])
    data, faults = take(book)
    assert (data["boards"]["mill"], faults) == (TAKEN, "")


@pytest.mark.slow
def test_the_files_comments_other_texts_and_later_changes_are_kept(words, take):
    file = 'language = "pl"\n[sentences]\n# ask Ola\nladder = "Drabina {to}."\n[boards.mill]\n'
    Path("pl.toml").write_text(file + 'title = "Stary"\ncards.1.text = "Co?"')
    words("-o", "pl.xlsx")
    Path("pl.toml").write_text(file + 'title = "Nowy"\ncards.1.text = "Co?"')
    data, _ = take(fill(load_workbook("pl.xlsx"), {WEIR: "Jaz", "boards.mill.cards.1.text": ""}))
    mill = data["boards"]["mill"]
    assert (mill["title"], mill["cards"]["1"]["text"]) == ("Nowy", "Co?")
    assert mill["squares"]["3"]["name"] == "Jaz"
    assert '# ask Ola\nladder = "Drabina {to}."' in Path("pl.toml").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("cell", ["E2", "G7"])
def test_only_a_workbook_that_holds_no_work_is_replaced(words, book, cell):
    assert words("-o", "pl.xlsx").status == 0
    book["Texts"][cell] = "Młyn"
    book.save("pl.xlsx")
    before, done = Path("pl.xlsx").read_bytes(), words("-o", "pl.xlsx")
    assert done.status == 2 and "holds someone's work" in done.err
    assert Path("pl.xlsx").read_bytes() == before


@pytest.mark.slow
def test_the_last_copy_of_a_translation_is_not_replaced(words):
    Path("pl.toml").write_text('language = "pl"\nboards.mill.title = "Wiatrak"')
    words("-o", "pl.xlsx")
    assert words("-o", "pl.xlsx").status == 0
    Path("pl.toml").unlink()
    assert "holds someone's work" in words("-o", "pl.xlsx").err


@pytest.mark.slow
def test_what_is_not_this_languages_workbook_is_refused(words, book):
    Path("text.xlsx").write_text("Key,English")
    Path("cut.xlsx").write_bytes(Path("pl.xlsx").read_bytes()[:5000])
    Workbook().save("other.xlsx")
    with ZipFile("huge.xlsx", "w", ZIP_DEFLATED) as file:
        file.writestr("sheet.xml", bytes(40_000_000))
    for name, cause in {
        "pl": "Texts!E1: this workbook is in Polish (pl), not Czech (cs)",
        "text": "is not an Excel workbook",
        "cut": "is not an Excel workbook",
        "other": "has no row with the headings",
        "huge": "far larger",
        "none": "cannot be read",
    }.items():
        done = words("--from", f"{name}.xlsx", "-o", "cs.toml", language="cs")
        assert done.status == 2 and cause in done.err and not Path("cs.toml").exists()


@pytest.mark.slow
def test_a_shipped_language_needs_only_the_curators_texts_and_can_be_reworded(words):
    words("-o", "it.toml", language="it")
    assert tomllib.loads(Path("it.toml").read_text("utf-8")).keys() == {
        "format",
        "language",
        "boards",
    }
    words("-o", "it.xlsx", "--all", language="it")
    fill(load := load_workbook("it.xlsx"), {"choices.done": "Ecco"})
    assert cell_of(load, "choices.undo").value
    load.save("it.xlsx")
    words("--from", "it.xlsx", "-o", "it.toml", language="it")
    words("-o", "it.toml", language="it")
    assert tomllib.loads(Path("it.toml").read_text("utf-8"))["choices"] == {"done": "Ecco"}


@pytest.mark.slow
def test_rewording_much_of_a_shipped_language_leaves_the_rest_translated(words, command):
    words("-o", "it.xlsx", "--all", language="it")
    book = load_workbook("it.xlsx")
    for *_, text, key in book["Texts"].iter_rows(min_row=2):
        if key.value.startswith(("web.", "teacher.", "rules.", "window.")):
            text.value += "!"
    book.save("it.xlsx")
    assert not words("--from", "it.xlsx", "-o", "it.toml", language="it").err
    Path("table.toml").write_text('board = "mill.toml"\nlanguage = "it"\nwords = "it.toml"')
    assert "English" not in command("check", "table.toml").out


@pytest.mark.slow
def test_taking_it_again_keeps_a_correction_that_was_made_meanwhile(book, take):
    fill(book, {WEIR: "Jaz"})
    take(book)
    Path("pl.toml").write_text(Path("pl.toml").read_text("utf-8").replace("Jaz", "Tama"), "utf-8")
    taken, warning = take()
    assert taken["boards"]["mill"]["squares"]["3"]["name"] == "Tama"
    assert f'{cell_of(book, WEIR).coordinate}: This text has become "Tama"' in warning

"""A translation of only the texts that `words` lists leaves no English on the page."""

import pytest
from openpyxl import load_workbook

from tests.support import page as visitor
from tests.support.paths import EXAMPLES
from tests.support.pseudo import english_in
from tests.support.workbook import translate_all

SAID = """() => [...document.querySelectorAll("body :not(noscript, noscript *)")].flatMap((it) => [
  ...[...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  it.getAttribute("aria-label") ?? "",
])"""
TABLES = {
    "oca-italiana": 'mode = "exhibit"\n[pins]\ndice = "none"',
    (EXAMPLES / "quiz.toml").as_posix(): 'mode = "exhibit"',
    (EXAMPLES / "ten-by-ten.toml").as_posix(): "[grid]\ncolumns = 10\nrows = 10",
}


@pytest.mark.parametrize("board", TABLES, ids=["print", "quiz", "rows"])
def test_no_english_is_left_on_the_page(command, new_page, site, tmp_path, board):
    table, workbook = tmp_path / "table.toml", tmp_path / "el.xlsx"
    greek = 'language = "el"\nlanguages = []\nwords = "el.toml"'
    table.write_text(f'board = "{board}"\n{greek}\n{TABLES[board]}')
    command("words", "el", "--table", table, "-o", workbook)
    translate_all(book := load_workbook(workbook))
    book.save(workbook)
    command("words", "el", "--table", table, "--from", workbook, "-o", tmp_path / "el.toml")

    page = new_page(reduced_motion="reduce")
    visitor.visit(page, visitor.on_disk(site("--table", table)))
    said = page.evaluate(SAID)
    visitor.begin(page)
    for control in "open-rules", "open-history", "rail":
        visitor.open_dialog(page, control)
        said += page.evaluate(SAID)
        page.keyboard.press("Escape")
    assert len(set(said)) > 80 and not english_in(said)

"""The studio gives out a translator's workbook, and takes it back."""

import json
import tomllib
from io import BytesIO
from urllib.request import urlopen

import pytest
from openpyxl import load_workbook

from tests.support.studio import RACE
from tests.support.workbook import cell_of, translate_all

pytestmark = pytest.mark.slow
PAGE = "/write/translate"


def downloaded(tab, query):
    with urlopen(f"{tab.address[:-1]}{PAGE}/workbook?{query}") as answer:
        return load_workbook(BytesIO(answer.read()))


def test_a_whole_workbook_is_taken_as_one_change_with_its_faults_by_cell(open_studio):
    tab = open_studio(race=RACE)
    tab.do(f"{PAGE}/add", language="el")
    before = tab.text("race-el.toml")
    translate_all(book := downloaded(tab, "language=el"))
    (faulty := cell_of(book, "headlines.wins")).value = "Νίκη!"
    book.save(content := BytesIO())
    tab.page(f"{PAGE}?language=el")
    reply = json.loads(
        tab.ask("PUT", f"{PAGE}/take?language=el&name=a.xlsx", content.getvalue()).text
    )
    assert reply["kept"] == {}
    assert f"1 row was not taken.\nTexts!{faulty.coordinate}: This leaves out" in reply["said"]
    assert tomllib.loads(tab.text("race-el.toml"))["boards"]["race"]["title"]
    assert "1 left to translate." in tab.page(PAGE)
    tab.do("/undo")
    assert tab.text("race-el.toml") == before
    refused = tab.ask("PUT", f"{PAGE}/take?language=el&name=a.xlsx", b"no workbook")
    assert refused.status == 422 and refused.text.startswith("a.xlsx: is not an Excel workbook")


def test_a_shipped_language_is_offered_as_ready_and_sends_only_the_own_texts(open_studio):
    tab = open_studio(race=RACE)
    ready = tab.page(PAGE).split("Ready translated")[1].split("</optgroup>")[0]
    assert "Italian" in ready and "Polish" not in ready
    tab.do(f"{PAGE}/add", language="it")
    assert downloaded(tab, "language=it")["Texts"].max_row == 3
    assert cell_of(downloaded(tab, "language=it&all=1"), "choices.undo").value

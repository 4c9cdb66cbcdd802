"""The keys that tell of a board's original, and their translations."""

import tomllib
from pathlib import Path

import pytest

from hostsim.authoring.marking.beginning import with_rules_of
from hostsim.drive.compiler import compile_drive
from hostsim.errors import BadInput, collect_doubts
from hostsim.files.board import board_path, load_board
from hostsim.files.prose import paragraphs_of
from hostsim.files.table.model import TableFile
from hostsim.files.words import load_words
from hostsim.files.words.phrasebook import Phrasebook

RACE = """
format = 1
title = "Mill Race"
last = 8
dice = [2]
finish = "reach"
[[squares]]
at = 3
name = "Weir"
go = 5
rule = 2
"""
HISTORY = '''about = "Kaṣāya 堰"
[[squares]]
at = [0, 4]
about = "Nothing happens here."
[object]
maker = "A. Miller"
date = 1790
technique = "Woodcut"
about = """One.

Two."""
[transcription]
2 = "Go over the {weir}."
[[details]]
name = "The wheel"
area = [0, 0.25, 0.5, 1]
'''


@pytest.fixture
def race(tmp_path):
    def loaded(more):
        (tmp_path / "race.toml").write_text(RACE + more, encoding="utf-8")
        return load_board(tmp_path / "race.toml")

    return loaded


@pytest.mark.slow
def test_no_byte_of_the_drive_changes(race):
    plain, told = race(""), race(HISTORY)
    assert told.fingerprint == plain.fingerprint
    assert compile_drive(TableFile(), told).files == compile_drive(TableFile(), plain).files


@pytest.mark.parametrize(
    "typed",
    [
        '"""\n  The mill stood by the river for many\n  years.\n \t\n\n  It fell.\n"""',
        '"""The mill stood by the river for many years.\r\nIt fell."""',
        '"""The mill stood by the river for many\nyears.\nIt fell."""',
        '"The mill stood by the river for many years.\\u2029It fell."',
        '["The mill stood by the river for many years.", "", "It fell."]',
    ],
)
def test_paragraphs_are_kept_however_they_are_typed(race, typed):
    about = race(f"about = {typed}").by_square[3].about
    assert paragraphs_of(about) == ["The mill stood by the river for many years.", "It fell."]


def test_a_sentence_that_happens_to_end_a_full_line_ends_no_paragraph(race):
    about = race('about = """The mill stood here.\nIt fell down in the\nflood."""').squares[0].about
    assert about == "The mill stood here. It fell down in the flood."


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('[object]\nlink = "www.example.org"', "object.link: .* with https:// in front"),
        ('[object]\nlink = "ftp://example.org"', "not a web address"),
        ('[object]\nlink = "https://[example"', "not a web address"),
        (f'[object]\nlink = "https://example.org/{"é" * 90}"', "takes 560 characters"),
        ("[object]\nnumber = 1921.40", 'object.number: .* in "quotes"'),
        (
            '[[details]]\nname = "A"\narea = [2, 3, 18, 25]',
            r"details\[1\].area: 2 is off the sheet",
        ),
        ('[[details]]\nname = "A"\narea = [0.5, 0, 0.2, 1]', "its right, 0.2, must be more"),
        ('[[details]]\nname = "A"\narea = [0, 0.5, 1, 0.5]', "its bottom, 0.5, must be more"),
        ('[[details]]\nname = "A"\narea = [0, 1]', "left, top, right and bottom"),
        ('[transcription]\n"Rule 2" = "Go."', "'Rule 2' is not a number"),
        ('[transcription]\n2 = "Go."\n02 = "Stay."', "gives a number twice"),
    ],
)
def test_a_mistake_is_named_with_its_remedy(race, keys, message):
    with pytest.raises(BadInput, match=message):
        race(keys)


def test_a_transcription_of_a_rule_that_is_never_cited_is_doubted(race):
    with collect_doubts(lambda _: None) as doubts:
        race('[transcription]\n2 = "Go."\n7 = "Stay."')
    assert len(doubts) == 1 and "transcription.7: the board never cites rule 7" in doubts[0]


def test_an_area_is_used_only_on_a_scan_or_an_oval(race):
    words = Phrasebook(race(HISTORY))
    areas = [words.details(track)[0].area for track in ("traced", "oval", "spiral", "rows")]
    assert areas == [(0, 0.25, 0.5, 1)] * 2 + [None] * 2


def test_a_shipped_board_gives_another_language_its_names_but_no_english():
    words = Phrasebook(load_board("goose"), "sv")
    original = words.original
    assert (original.maker, original.date) == ("Robert Sayer", "1725–1775")
    assert not (original.technique or original.about or words.about(6) or words.details("oval"))


@pytest.mark.parametrize("name", ["goose", "mansion"])
def test_each_long_text_of_the_prints_is_in_english_and_in_french(name):
    board = load_board(name)

    def texts(words):
        details = [detail.about for detail in words.details("oval")]
        return [words.original.about, *details, *map(words.about, board.by_square)]

    for english, french in zip(*(texts(Phrasebook(board, n)) for n in ("en", "fr")), strict=True):
        assert english and french and english != french


@pytest.mark.slow
def test_words_writes_each_text_out_and_keeps_its_translation(race, command):
    board = race(HISTORY)
    Path("table.toml").write_text('board = "race.toml"')
    Path("nl.toml").write_text(
        'language = "nl"\n[boards.race]\nobject.about = ["Een.", "Twee~\\"x\\""]\n'
        'squares.4.about = "Niets."\ndetails.1.name = "Het rad"\ntranscription.2 = "Ga."'
    )
    assert command("words", "nl", "--table", "table.toml", "-o", "nl.toml").err == ""
    written = tomllib.loads(Path("nl.toml").read_text(encoding="utf-8"))["boards"]["race"]
    assert written["object"].keys() == {"maker", "date", "technique", "about"}
    words = Phrasebook(board, "nl", [load_words(Path("nl.toml"))])
    assert paragraphs_of(words.original.about) == ["Een.", 'Twee\xa0"x"']
    assert (words.about(0), words.about(3)) == ("Niets.", "Kaṣāya 堰")
    assert (words.details("oval")[0].name, words.transcription) == ("Het rad", {2: "Ga."})
    checked = command("check", "nl.toml")
    assert checked.err == "" and "object.technique" in checked.out
    assert "object.maker" not in checked.out


def test_a_translation_of_a_detail_that_is_not_there_is_doubted(race, command):
    race(HISTORY)
    Path("nl.toml").write_text('language = "nl"\n[boards.race]\ndetails.2.name = "Het rad"')
    assert "details.2: Mill Race has no such detail" in command("check", "nl.toml").err


def test_a_print_that_borrows_the_rules_does_not_borrow_the_history():
    copy = tomllib.loads(with_rules_of(board_path("goose").read_text(encoding="utf-8"), "goose"))
    assert not copy.keys() & {"object", "details"}
    assert not any("about" in square for square in copy["squares"])

"""The gallery label and the teacher's sheet, and that no paper keeps a word of English."""

import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

from hostsim.files.board import load_board
from hostsim.odds.chain import exact_odds
from tests.support.pseudo import LANGUAGE, english_in, write_pseudo

RACE = """
format = 1
title = "Mill Race"
last = 14
dice = [6]
finish = "stay"
sheet = { credit = "Lent by the <Mill> & Co." }
squares = [
    { at = 3, name = "Weir", go = 8, rule = 2, story = "Water falls over a weir." },
    { at = [5, 10], name = "Reeds", wait = 1, rule = 3, story = "Boats stick in the reeds." },
]
"""


def pages_of(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


@pytest.fixture
def label(command):
    """The pages that come before the English worksheet."""

    def printed(table="", board=RACE):
        Path("race.toml").write_text(board)
        Path("table.toml").write_text(f'board = "race.toml"\n{table}')
        done = command("label", "race.toml", "--table", "table.toml", "-o", "label.pdf")
        assert (done.status, done.err) == (0, "")
        pages = pages_of("label.pdf")
        lessons = [n for n, page in enumerate(pages) if page.startswith("A lesson in chance")]
        return pages[: min(lessons, default=None)]

    return printed


def test_a_traced_board_needs_no_table(command):
    Image.new("RGB", (600, 400), "white").save("scan.png")
    centres = [[0.2, 0.5], [0.5, 0.5], [0.8, 0.5]]
    sheet = f'[sheet]\nimage = "scan.png"\nwidth = 150\ncentres = {centres}'
    Path("race.toml").write_text(
        f'format = 1\ntitle = "Dash"\nstart = 1\nlast = 3\ndice = [2]\n{sheet}'
    )
    done = command("label", "race.toml", "-o", "label.pdf")
    assert (done.status, done.err) == (0, "")
    assert "Square 1 is the start." in pages_of("label.pdf")[1]
    assert "The chance is 1 out of 2 (50.0%)." in pages_of("label.pdf")[-1]


@pytest.mark.slow
def test_a_long_list_of_languages_takes_two_lines_and_stays_large(command):
    for code in ("nl", "de"):
        name = f'language_name = "{code.upper()} a long language"'
        Path(f"{code}.toml").write_text(f'language = "{code}"\n[choices]\n{name}')
    Path("race.toml").write_text(RACE)
    Path("table.toml").write_text('mode = "exhibit"\nwords = ["nl.toml", "de.toml"]')
    command("label", "race.toml", "--table", "table.toml", "-o", "label.pdf")
    with pypdfium2.PdfDocument("label.pdf") as document:
        text = document[0].get_textpage()
        at, _ = text.search("MENU").get_next()
        assert pypdfium2.raw.FPDFText_GetFontSize(text, at) == 19


@pytest.mark.slow
def test_an_exhibits_label_gives_three_steps_and_the_credit_in_each_language(label):
    english, french, notes, fiche = label('mode = "exhibit"\nplayers = 6')
    assert re.search(r"1 Join in .*Up to 6 .* 2 Take turns .* 3 Race .*reach square 14", english)
    assert "Lent by the <Mill> & Co." in english and "language: Français" in english
    assert "Appuyez sur LANCER" in french
    assert "Notes for teachers" in notes and "Fiche pour la classe" in fiche


def test_the_teachers_sheet_has_the_numbered_rules_the_stories_and_the_true_odds(label):
    gallery, *notes = label()
    notes, odds = " ".join(notes), exact_odds(load_board("race.toml").rules(), 2)
    assert "land exactly on square 14" in gallery and "MENU" not in gallery
    assert "2. Weir (3)" in notes and "Reeds (5, 10). Boats stick in the reeds." in notes
    assert f"{odds.wins[0]:.1%} {odds.wins[1]:.1%} {odds.percentile(0.5)} " in notes
    assert "land on square 8 more than" in notes


@pytest.mark.slow
def test_a_board_of_many_stories_runs_over_pages_and_loses_none(label):
    squares = [f'{{ at = {n}, story = "Tale {n} is told at some length." }}' for n in range(1, 80)]
    _, *notes = label(
        board=f'format=1\ntitle="Long"\nlast=80\nfinish="reach"\nsquares=[{",".join(squares)}]'
    )
    assert [int(n) for n in re.findall(r"Tale (\d+)", " ".join(notes))] == list(range(1, 80))
    assert f"Page 2 of {len(notes)}" in notes[1]


def test_a_label_does_not_take_the_place_of_another_kind_of_file(command):
    Path("mine.toml").write_text(RACE)
    assert "is a PDF" in command("label", "mine.toml", "-o", "mine.toml").err
    assert Path("mine.toml").read_text() == RACE


@pytest.mark.slow
def test_a_pseudo_translation_leaves_no_english_on_the_label_or_the_teachers_sheet(label):
    Path("race.toml").write_text(RACE)
    write_pseudo(Path("el.toml"), [load_board("race.toml")], longer=0.4)
    pages = label(f'mode = "exhibit"\nlanguage = "{LANGUAGE}"\nlanguages = []\nwords = "el.toml"')
    assert len(pages) >= 5 and not english_in(pages)


OBJECT = """
[object]
maker = "A. Miller"
date = 1790
place = "Ely"
technique = "Woodcut"
collection = "Town Museum"
number = "1921.4"
about = ["It was found in a mill.", "It is <torn>."]
"""
BRIEF = 'format = 1\ntitle = "Dash"\nlast = 4\ndice = [2]\nfinish = "bounce"\n'


@pytest.mark.slow
def test_the_object_has_a_label_of_its_own_and_the_teacher_its_history(label):
    sheet = 'sheet = { credit = "Redrawn.", note = "Renumbered." }\nprinted = { win = 3 }'
    more = '[transcription]\n3 = "He wineth."\n[[details]]\nname = "The wheel"\nabout = "It turns."'
    more += '\n[[squares]]\nat = 2\nabout = "A quiet place."'
    steps, original, *notes = label('rules = "quick"', BRIEF + sheet + OBJECT + more)
    assert "finish is shortened" in steps and "Redrawn. Renumbered." in steps
    assert original == (
        "Dash A. Miller Ely, 1790 Woodcut It was found in a mill. It is <torn>. "
        "Town Museum, 1921.4 Redrawn. Renumbered."
    )
    for text in "It is <torn>.", "The wheel It turns.", "3. He wineth.", "2 A quiet place.":
        assert text in " ".join(notes)


def test_the_qr_code_on_the_page_is_that_of_the_link(label):
    steps, *_ = label(board=BRIEF + '[object]\nlink = "https://musée.example/é?q=1"')
    assert "shortened" not in steps
    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData("https://xn--muse-dpa.example/%C3%A9?q=1")
    code.make()
    with pypdfium2.PdfDocument("label.pdf") as document:
        page = document[1].render(scale=2).to_pil().convert("L")
    black = page.point(lambda grey: 255 * (grey < 5))  # all other ink is brown or red
    dots = black.crop(black.getbbox()).resize((len(code.modules),) * 2, Image.Resampling.NEAREST)
    assert [bool(dot) for dot in dots.tobytes()] == [dot for row in code.modules for dot in row]


@pytest.mark.slow
def test_a_story_longer_than_a_page_loses_no_word(label):
    story = " ".join(f"w{n}" for n in range(2000))
    pages = label(board=BRIEF + f'[object]\nabout = "{story}"')
    assert re.findall(r"w\d+", " ".join(pages)) == story.split() * 2


@pytest.mark.slow
def test_a_detail_of_a_scan_is_shown_close_up(label):
    scan = Image.new("RGB", (1200, 800), "white")
    scan.paste("blue", (0, 400, 300, 800))
    scan.save("scan.png")
    centres = [[0.1 + 0.2 * n, 0.5] for n in range(5)]
    sheet = f'[sheet]\nimage = "scan.png"\nwidth = 300\ncentres = {centres}\n'
    label(board=BRIEF + sheet + '[[details]]\nname = "Sea"\narea = [0.05, 0.6, 0.2, 0.9]')
    with pypdfium2.PdfDocument("label.pdf") as document:
        (picture,) = document[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert picture.get_bitmap().to_pil().getcolors()[0][1][:3] == (0, 0, 255)


@pytest.mark.slow
def test_a_letter_that_paper_cannot_show_is_warned_of(command):
    Path("race.toml").write_text(BRIEF + '[object]\nmaker = "北斎"', encoding="utf-8")
    assert (
        'object.maker: the type on paper has no "北"'
        in command("label", "race.toml", "-o", "l.pdf").err
    )


@pytest.mark.slow
def test_the_odds_of_a_game_with_cards_say_what_they_take_for_granted(label):
    with_a_deck = RACE.replace("squares = [", 'squares = [{ at = 7, draw = "quiz" },')
    card = '[[cards]]\ndeck = "quiz"\ntext = "Wet?"\n'
    answers = 'answers = [{ text = "Yes", right = true, forward = 2 }, { text = "No" }]'

    quiz = " ".join(label(board=with_a_deck + card + answers))
    fortune = " ".join(label(board=with_a_deck + card + "forward = 2"))

    for said in ("Half of the questions", "your wits", "choose an answer", "your answers count"):
        assert said in quiz
        assert said not in fortune
    assert "Nobody ever chooses a move" not in quiz
    assert "Then put the card under its pile." in quiz
    assert all("independent of the others" in text for text in (quiz, fortune))


def test_the_odds_of_a_game_without_cards_say_nothing_of_them(label):
    assert "card" not in " ".join(label())

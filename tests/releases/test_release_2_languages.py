"""Release 1.1.0 shipped English and French. What was made for it says what it said."""

import json
import shutil
import subprocess
import sys

import pytest
import tomlkit

from gooselight.storage.ledger import Ledger
from gooselight.storage.packing import pack_settings
from hostsim import front
from hostsim.drive.compiler import compile_drive, texts_of
from hostsim.errors import collect_doubts
from hostsim.files.board import load_board
from hostsim.files.table import contents, screen_table
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts, WordFile, load_words, shipped_words
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.web.table import playing_drive
from tests.support.paths import RELEASE_2, SAMPLES

SIX = ["en", "fr", "es", "it", "nl", "de"]
# The marks that the release gave to the settings of `play` and of `web`, with no table file.
WINDOW_MARK, PAGE_MARK = 22462, 10840


def table_with(tmp_path, words, **keys):
    (tmp_path / "own.toml").write_text(tomlkit.dumps(words), encoding="utf-8")
    return TableFile(board=["goose"], words=[str(tmp_path / "own.toml")], **keys)


def test_a_table_file_gains_no_language(tmp_path):
    table = table_with(tmp_path, {"language": "de"}, mode="exhibit")
    assert contents(table).languages == ["en", "fr", "de"]
    assert playing_drive(table).contents.languages == ["en", "fr", "de"]
    assert contents(TableFile()).languages == ["en"]


@pytest.mark.slow
def test_a_page_with_no_table_file_has_all_six_and_reads_its_older_settings():
    drive = playing_drive(screen_table(), load_board("goose"))
    config = json.loads(drive.files["data/table.json"])
    assert (config["languages"], config["settings"]["mark"]) == (SIX, PAGE_MARK)


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["release-1/translation.toml", "release-2/translation.toml"])
@pytest.mark.parametrize("language", SIX[2:])
def test_a_whole_translation_says_what_it_would_in_a_language_that_is_not_shipped(sample, language):
    def said(code):
        file = load_words(SAMPLES / sample).model_copy(update={"language": code})
        book = Phrasebook(load_board("goose"), code, [file])
        runs = {key: [each.text for each in run] for key, run in book.display.runs.items()}
        return runs, book.page_wording(), book.heading, book.about(6)

    assert said(language) == said("sv")  # which counts as these do


@pytest.mark.parametrize(
    "own", [{"panel": {"throw": "KNOP"}}, {"headlines": {"invitation": "Druk op KNOP"}}], ids=str
)
def test_the_shipped_words_fill_a_partial_file_and_take_its_names(own):
    file = WordFile(language="nl", boards={"goose": {"title": "Ons spel"}}, **own)
    book, shipped = (Phrasebook(load_board("goose"), "nl", files) for files in ([file], []))
    theirs = shipped.display.text("foot_on").replace(shipped.say("panel.throw"), "KNOP")
    assert "KNOP" in theirs and book.display.text("foot_on") == theirs
    assert (book.say("panel.throw"), book.heading) == ("KNOP", "Ons spel")
    assert book.story(6) == shipped.story(6)


def test_a_copy_of_the_shipped_words_still_has_them_beneath_it():
    copy = shipped_words()["de"].model_copy(update={"boards": {}})
    goose = load_board("goose")
    assert (
        Texts(goose, "de", [copy]).story(6) == Texts(goose, "de").story(6) != Texts(goose).story(6)
    )


@pytest.mark.slow
def test_a_shipped_text_with_no_room_for_a_users_word_gives_way(tmp_path):
    name = "DOBBELSTEENKNOP"
    table = table_with(tmp_path, {"language": "nl", "panel": {"throw": name}}, language="nl")
    doubts = []
    with collect_doubts(doubts.append):
        found = compile_drive(table).contents
    texts = texts_of(found, found.boards[0], "nl")
    assert texts.text("foot_pick") == "Press a number, or THROW" and "foot_pick" in str(doubts)
    assert name in texts.text("begin_throw")


@pytest.fixture
def play(command, monkeypatch):
    """Runs `play` on a computer with that locale, and gives its language and settings."""

    def play(locale, *arguments, script="wait ready"):
        found = {}

        def player(table, _):
            table.run(script)
            language = table.drive.contents.languages[table.language]
            found.update(language=language, settings=Ledger(bytearray(table.nvm)).settings[2:])

        monkeypatch.setenv("LANGUAGE", locale)
        monkeypatch.setattr(front, "is_attended", lambda: True)
        monkeypatch.setattr(front, "play_somehow", player)
        done = command("play", *arguments)
        assert (done.status, done.err) == (0, "")
        return found

    return play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "language"),
    [("nl_BE.UTF-8", "nl"), ("de_CH:fr", "de"), ("es", "es"), ("ja_JP", "en"), ("odd", "en")],
)
def test_play_begins_in_the_computers_language(play, locale, language):
    assert play(locale, "goose")["language"] == language


@pytest.mark.slow
def test_a_save_and_a_table_file_outrank_the_computers_language(play, tmp_path):
    assert [play(each, "goose")["language"] for each in ("it_IT", "de_DE")] == ["it", "it"]
    (tmp_path / "t.toml").write_text('languages = ["en", "de"]')
    assert play("de_DE", "goose", "--table", "t.toml")["language"] == "en"


@pytest.mark.slow
def test_the_windows_save_resumes_in_english_with_its_settings(play, saves):
    (path,) = shutil.copytree(RELEASE_2 / "saves", saves).glob("*.nvm")
    assert play("nl_NL", script="wait ready\nexpect Resume")["language"] == "en"
    flash, dim_and_silent = bytearray(path.read_bytes()), pack_settings(WINDOW_MARK, 2, 0, 1, 0)
    Ledger(flash).note_settings(dim_and_silent)
    path.write_bytes(flash)
    assert play("nl_NL") == {"language": "en", "settings": dim_and_silent[2:]}


@pytest.mark.slow
def test_a_table_reads_only_the_shipped_words_that_it_speaks():
    code = """
import sys
from hostsim.drive.compiler import compile_drive
from hostsim.files.table.model import TableFile
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
compile_drive(TableFile(languages=["it"]))
"""
    opened = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert [each for each in SIX if f"{each}.toml" in opened] == ["en", "it"]

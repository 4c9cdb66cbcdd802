"""Files that are doubtful, of the wrong kind, or huge."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from hostsim.errors import Doubt
from hostsim.files.board import load_board

BOARD = 'format = 1\ntitle = "Race"\nlast = 20\n'
LONG = "la " * 70_000


def save(content, name="mine.toml"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


@pytest.mark.parametrize(
    ("title", "encoding", "read"),
    [("Gęś", "cp1250", "Gêœ"), ("Café", "mac-roman", "CafŽ"), ("Fête", "cp1252", "Fête")],
)
def test_an_old_encoding_loads_as_before_and_shows_what_was_read(command, title, encoding, read):
    name = save(BOARD.replace("Race", title).encode(encoding))
    with pytest.warns(Doubt, match=f'line 2: .*"{read}".* in UTF-8'):
        assert load_board(name).title == read
    result = command("check", name)
    assert (result.status, "a doubtful board, with 1 warning" in result.out) == (0, True)


def test_dots_in_comments_and_texts_do_no_harm(command):
    dots = "a." * 30
    text = f"# {dots}\n{BOARD}[sheet]\nnote = '''\n{dots}'''\ncredit = \"\\\"{dots}\""
    assert "a sound board" in command("check", save(text)).out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[pins]\nthrow = "GP2"\nbrightness = 2', "Move it above the first heading."),
        (BOARD + '[[squares]]\nat = 3\nfinish = "reach"', "Move it above the first heading."),
        ('[headlines]\nlanguage = "fr"', "Move it above the first heading."),
        ("milliamps = 500", "Move it under [leds]."),
        (BOARD + "wait = 2", "Move it under [[squares]]."),
        ("[display]\naddress = 0x78", "That module is at 0x3C"),
        ('[display]\naddress = "0x7a"', "That module is at 0x3D"),
        (r"{\rtf1\ansi players = 2\par}", "is rich text (RTF)"),
        ("\n<!DOCTYPE html>", "is a web page"),
        ('title = "ťava"'.encode("cp1250"), "is in an unknown encoding"),
        ('board = ""', "board: The board's name is empty"),
        ('words = " "', "words: is empty"),
        ('words = "."', "is a folder"),
        ('board = "mine.toml"\nplayers = 2', "is a table file, where a board file is needed"),
        (BOARD + "[[squares]]\nat = 3\ny = 1", "y: is not a known key. Use one of: at,"),
        ("a." * 20_000 + "a = 1", "more than 16 dots"),
        ("x = {" + '"a" . ' * 8000 + "a = 1}", "more than 16 dots"),
        ("".join(f"k{n} = 1\n" for n in range(10_000)), "and many more mistakes"),
        ("[rows]\n" + "".join(f"k{n} = 1\n" for n in range(500)), "and many more mistakes"),
        ("players = 0x" + "f" * 4000, "too large to read"),
        (f'[headlines]\nwins = "{LONG}"', "209,999 characters"),
        (f'[pins]\nthrow = "{LONG}"', "is no pin of the Pico"),
        (f'language = "{LONG}"', "no words in"),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_a_refusal_is_short_and_names_the_real_cause(command, text, said):
    result = command("check", save(text))
    assert result.status == 2
    assert said in result.err
    assert len(result.err.splitlines()) <= 21
    assert max(map(len, result.err.splitlines())) < 1000


@pytest.mark.parametrize(("text", "kind"), [(BOARD, "board"), ('[headlines]\nwins = "x"', "word")])
def test_another_kind_of_file_given_as_the_table_is_named(command, text, kind):
    result = command("check", "goose", "--table", save(text))
    assert result.err.startswith(f"mine.toml: is a {kind} file, where a table file is needed.")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[boards.gose.squares]\n6 = {name = "Pont"}', "Did you mean goose?"),
        ('[boards.goose.squares]\n99 = {name = "Pont"}', "it ends at 63"),
        ('[boards.goose.squares]\n2 = {name = "Pont"}', "that square is plain"),
        ('[boards.race.squares]\n21 = {name = "Pont"}', "it ends at 20"),
        ('[boards.goose.house_rules]\nlong-wait = "Long"', "Did you mean long-waits?"),
    ],
)
def test_words_for_what_is_not_there_are_doubtful(command, text, said):
    save(BOARD, "race.toml")
    result = command("check", save(text))
    assert (result.status, "a doubtful word file" in result.out) == (0, True)
    assert said in result.err


def test_a_table_warns_of_words_for_an_unknown_house_rule(command):
    save('[boards.goose.house_rules]\nlong-wait = "Long"', "words.toml")
    result = command("check", save('board = "goose"\nwords = "words.toml"'))
    assert (result.status, "a doubtful table" in result.out) == (0, True)
    assert "words.toml: warning: boards.goose.house_rules.long-wait" in result.err


def test_a_closed_stdin_is_named(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    result = command("simulate", "-")
    assert (result.status, result.err[:16]) == (2, "stdin: is closed")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, names are always Unicode")
def test_a_name_that_the_locale_cannot_spell_is_named(tmp_path):
    table = save('board = "café.toml"', tmp_path / "table.toml")
    result = subprocess.run(
        [sys.executable, "-c", "from hostsim.cli import main; main()", "check", table],
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "Set PYTHONUTF8=1" in result.stderr) == (2, True)


def test_a_png_is_a_png_and_replaces_only_an_earlier_sheet(command):
    table = save("[grid]\ncolumns = 5\nrows = 5\npitch = 25.4", "table.toml")
    words = ("print", save(BOARD), "--table", table, "-o")
    assert [command(*words, "a.png").status for _ in range(2)] == [0, 0]
    with Image.open("a.png") as image:
        assert (image.format, image.size) == ("PNG", (1000, 1000))
        assert image.convert("L").getextrema()[0] < 100  # there is ink on it
    Image.new("RGB", (1, 1)).save("photo.png")
    assert "would be lost" in command(*words, "photo.png").err
    assert "warning: is a PDF" in command(*words, "a.jpg").err


def test_an_empty_file_is_not_called_sound(command):
    result = command("check", save(""))
    assert (result.status, "a doubtful table" in result.out) == (0, True)
    assert "warning: is empty" in result.err

"""A file is found however its name's accents and folders were typed."""

import sys
from pathlib import Path
from unicodedata import normalize

import pytest
from PIL import Image

from hostsim.files.table import contents, load_table
from hostsim.studio.tracing import Tracing
from tests.support.paths import SAMPLES

BOARD = 'format = 1\ntitle = "Race"\nlast = 20\n'
OVAL = SAMPLES.parents[1] / "examples/oval.toml"


def from_a_mac(name):
    path = Path(normalize("NFD", name))
    path.parent.mkdir(exist_ok=True)
    return path


def test_every_key_and_argument_finds_a_name_that_a_mac_saved(command):
    Image.new("RGB", (8, 8)).save(from_a_mac("Spaß für/Bär.png"))
    from_a_mac("Spaß für/Gänse.toml").write_bytes(
        f"{BOARD}[[squares]]\nat = 3\npicture = '.\\Bär.png'".encode()
    )
    from_a_mac("Spaß für/Wörter.toml").write_bytes('[boards."gänse"]\ntitle = "Lauf"'.encode())
    from_a_mac("Spaß für/Tür.toml").write_bytes(
        "board = '.\\Gänse.toml'\nwords = '.\\Wörter.toml'\nplayers = 2".encode()
    )
    from_a_mac("Spaß für/Züge.txt").write_text("roll 1+1")
    for name in "Gänse", "Wörter", "Tür":
        assert "a sound" in command("check", f"Spaß für/{name}.toml").out
    assert command("simulate", "Spaß für/Züge.txt", "--table", "Spaß für/Tür.toml").status == 0
    found = contents(load_table(Path("Spaß für/Tür.toml")))
    assert all(file.path.is_file() for file in (found.table, *found.boards, *found.word_files))


def test_a_scan_that_a_mac_saved_is_printed(command):
    scan = OVAL.with_suffix(".jpg").read_bytes()
    from_a_mac("Gänse.jpg").write_bytes(scan)
    Path("ours.toml").write_bytes(OVAL.read_bytes().replace(b"oval.jpg", "Gänse.jpg".encode()))
    assert command("print", "ours.toml", "-o", "ours.pdf").status == 0
    assert scan in Path("ours.pdf").read_bytes()


def test_an_argument_that_a_mac_spelled_finds_a_composed_name(command):
    Path("Gänse.toml").write_text(BOARD)
    assert "a sound board" in command("check", from_a_mac("Gänse.toml")).out


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, a name's letter case is ignored")
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('board = "games/Ours.TOML"', "Did you mean ours.toml?"),
        ('board = "Games/ours.toml"', "Did you mean games?"),
        ('words = "games/Dutch.toml"', "Did you mean dutch.toml.txt?"),
        ('words = "nowhere/at/all.toml"', "there is no such file. Put it there"),
    ],
)
def test_a_name_that_is_nearly_right_gets_the_right_one(command, line, said):
    from_a_mac("games/ours.toml").write_text(BOARD)
    Path("games/dutch.toml.txt").touch()
    Path("table.toml").write_text(line)
    assert said in command("check", "table.toml").err


def test_a_translator_keeps_the_texts_of_a_word_file_that_a_mac_saved(command):
    from_a_mac("wörter.toml").write_text('language = "de"\n[headlines]\nmenu = "Auswahl"')
    Path("table.toml").write_bytes('words = "wörter.toml"'.encode())
    assert command("words", "de", "--table", "table.toml", "-o", "all.toml").status == 0
    assert 'menu = "Auswahl"' in Path("all.toml").read_text(encoding="utf-8")


@pytest.mark.filterwarnings("error")
def test_tracing_knows_a_scan_that_a_mac_saved_for_the_boards_own(command):
    from_a_mac("Gänse.jpg").write_bytes(OVAL.with_suffix(".jpg").read_bytes())
    Path("ours.toml").write_bytes(OVAL.read_bytes().replace(b"oval.jpg", "Gänse.jpg".encode()))
    before = Path("ours.toml").read_bytes()
    Tracing(Path("Gänse.jpg"), Path("ours.toml"))
    assert Path("ours.toml").read_bytes() == before

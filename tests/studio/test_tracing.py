"""`gooselight trace`, with a client in place of its browser."""

import codecs
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

from hostsim.files.board import board_path, load_board
from hostsim.studio import running
from tests.support.marking import RULES, TRACK, mark, picture, written
from tests.support.studio import Tab

BOARD = Path("ours.toml")

pytestmark = pytest.mark.filterwarnings("ignore:.*prints blurred")  # the scan is small, to be quick


@pytest.fixture(autouse=True)
def scan(command):
    Path("scan.png").write_bytes(picture())


@pytest.fixture
def sitting(command, monkeypatch):
    """Runs the command. It gets `centres`, and then Done or a signal."""

    def run(centres, *options, out=BOARD, ending=None):
        opened = running.opened

        @contextmanager
        def opened_and_used(studio, port):
            def use(timeout):
                mark(tab, *centres)
                signal.raise_signal(ending) if ending else tab.do("/board/done")
                return studio.finished.is_set()

            with opened(studio, port) as address:
                run.tab = tab = Tab(studio, address)
                studio.finished.wait = use
                yield address

        with monkeypatch.context() as patch:
            patch.setattr(running, "opened", opened_and_used)
            patch.setattr(running.webbrowser, "open", lambda address: None)
            return command("trace", "scan.png", "-o", out, *options)

    return run


def test_clicks_make_a_board_that_plays_even_in_another_folder(sitting, command):
    result = sitting(TRACK, "--width", 420, out="boards/ours.toml")
    assert result.status == 0 and f"{sitting.tab.address}board" in result.out
    assert "start to 6" in result.out and "gooselight play boards" in result.out
    assert written(sitting.tab)["sheet"] == {"image": "../scan.png", "width": 420, "centres": TRACK}
    assert "wins" in command("referee", "boards/ours.toml", "--players", 2, "4+2").out


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
def test_however_it_ends_half_a_track_is_saved_and_can_be_finished(sitting, ending):
    before = codecs.BOM_UTF16_LE + RULES.replace("\n", "\r\n").encode("utf-16-le")
    BOARD.write_bytes(before)
    result = sitting(TRACK[:2], ending=ending)
    assert result.status == 0 and "refuse it until the track ends at 6" in result.out
    assert "That width is a guess" in result.out
    assert "gooselight play ours.toml" in sitting(TRACK[2:]).out
    assert BOARD.read_bytes().startswith(before) and len(load_board(BOARD).sheet.centres) == 7


def test_like_borrows_a_boards_rules(sitting):
    assert "ends at 63" in sitting(TRACK, "--like", "goose").out
    assert written(sitting.tab)["title"] == "Game of the Goose"


def test_looking_changes_nothing(sitting):
    assert "No square is marked" in sitting([]).out and not BOARD.exists()
    text = RULES + '[sheet]\nimage = "./scan.png"\nwidth = 300\ncentres = [[0.5, 0.5], [40, 0.5]]\n'
    BOARD.write_text(text)
    assert "off the picture" in sitting([]).err and BOARD.read_text() == text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "scan.png"], "is a file that this command reads"),
        (["-o", "notes.txt"], "is not a board file"),
        (["-o", "table.toml"], "table file"),
        (["-o", "."], "is a folder"),
        (["-o", "notes.txt/ours.toml"], "cannot be written"),
        (["-o", "goose"], "--like goose"),
        (["-o", board_path("oca")], "is a shipped board"),
        (["-o", BOARD, "--width", "52"], "from 100 to 2000"),
        (["-o", BOARD, "--width", "nan"], "from 100 to 2000"),
        (["-o", BOARD, "--like", "gose"], "Did you mean goose?"),
    ],
)
def test_what_would_waste_the_clicking_is_refused_first(command, arguments, cause):
    Path("notes.txt").write_text("Mine")
    Path("table.toml").write_text('board = "goose"\nplayers = 2\n')
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = command("trace", "scan.png", *arguments)
    assert result.status == 2 and cause in result.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before

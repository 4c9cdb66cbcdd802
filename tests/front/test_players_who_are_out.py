"""The terminal and the window show who is out of the game."""

from types import SimpleNamespace

import pytest
from pygame import Rect, Surface, image

from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.front.terminal import text_view
from hostsim.front.window.standings import draw_rail
from tests.support.paths import SAMPLES

EVERYTHING = SAMPLES / "everything.toml"


def game(**keys):
    return {"squares": [1, 50], "counters": [3, 4], "pool": 0, "next": 1, "winner": None} | keys


def test_the_terminal_shows_who_is_out_and_no_square_0():
    board = load_board(EVERYTHING)
    table = SimpleNamespace(board=board, layout=TableFile().layout(board), screen=[], leds=[])
    session = SimpleNamespace(
        drawn_card=None, simulator=table, game=game(out=[2]), buttons=["throw"]
    )
    session.words = Phrasebook(board)
    words = text_view.draw_table(session, 160, 40).plain.split()

    assert {"out", "(1)", "1→", "63"} <= set(words)
    assert not {"(2)", "0→"} & set(words)


@pytest.mark.parametrize("width", [200, 900])
def test_the_windows_rail_shows_who_is_out(width):
    def rail(**keys):
        surface = Surface((width, 60))
        draw_rail(surface, Rect(0, 0, width, 60), game(**keys), counters=True, start=1)
        return image.tobytes(surface, "RGB")

    assert rail(out=[2]) != rail(out=[]) == rail()

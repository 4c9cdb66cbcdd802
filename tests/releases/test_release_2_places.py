"""A table that was built from release 1.1.0 keeps every square and LED where it was.

That release wrote `places-2.json`. For each square it has the x and y of its LED, in millimetres,
and the LED's number.
"""

import json

import pytest

from hostsim import front
from hostsim.files.board import load_board
from hostsim.files.board.oval import OvalLayout
from hostsim.files.table import contents, load_table
from hostsim.simulator import Simulator
from tests.support.paths import RELEASE_2

PLACES = json.loads((RELEASE_2.parent / "places-2.json").read_bytes())


def places(layout):
    return [
        [*(round(mm, 1) for mm in area.centre), *layout.leds_of(square)]
        for square, area in layout.by_square.items()
    ]


@pytest.mark.parametrize("case", PLACES)
def test_a_table_file_and_the_default_table_keep_their_places(case):
    name, _, board = case.rpartition(" ")
    table = load_table(RELEASE_2 / "examples" / name if name else None)
    found = contents(table, None if name else load_board(board))
    assert places(found.table.layout(found.boards[0])) == PLACES[case]


def test_simulate_keeps_the_grid(command, monkeypatch, tmp_path):
    seen = []
    monkeypatch.setattr(Simulator, "snapshot", lambda table, *_: seen.append(table.layout))
    (tmp_path / "look.script").write_text("snapshot look.png")
    assert command("simulate", "look.script", "--board", "goose").status == 0
    assert places(seen[0]) == PLACES["goose"]


@pytest.mark.slow
def test_play_shows_an_oval_only_when_it_has_no_table_file(command, monkeypatch, tmp_path):
    seen = []
    monkeypatch.setattr(front, "play_somehow", lambda table, _: seen.append(table.layout))
    (tmp_path / "table.toml").touch()
    assert command("play", "--seed", 1).err == ""
    assert command("play", "--seed", 1, "--table", "table.toml").err == ""
    assert isinstance(seen[0], OvalLayout)
    assert places(seen[1]) == PLACES["goose"]

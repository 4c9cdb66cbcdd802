"""The pictures in the middle of a sheet."""

import pytest

from hostsim.drawing.pages import document
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.sheet import middle, ornaments
from hostsim.sheet.pictures import company
from hostsim.sheet.plan import Plan


@pytest.mark.parametrize("name", ["goose", "ganzenbord", "oca", "oie", "oca-italiana"])
@pytest.mark.slow
def test_only_sayers_print_has_its_portraits(name, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        ornaments, "draw_picture", lambda plate, picture, box: drawn.append(picture)
    )
    plan = Plan.of(load_board(name), TableFile(), [])
    document("Middle", lambda plate: middle.draw_middle(plate, plan))

    assert [company.wild in drawn, company.shepherd in drawn] == [name == "goose"] * 2

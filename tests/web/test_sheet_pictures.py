"""The patches that house rules lay on the page's sheet, and the frames of its close-ups."""

import cmath
import io
import math
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from hostsim.files.board import load_board
from hostsim.files.table import contents
from hostsim.files.table.model import TableFile
from hostsim.sheet import render_sheet
from hostsim.web._close_ups import frames
from hostsim.web._sheets import Grade, draw_sheets
from tests.support.paths import EXAMPLES


@pytest.fixture(scope="module")
def traced():
    return TableFile().layout(load_board(str(EXAMPLES / "oval.toml")))


def off(turn, wanted):
    return abs((turn - wanted + 180) % 360 - 180)


def test_the_pictures_of_a_traced_oval_stand_on_its_outer_wall(traced):
    for square, turn in {0: 0, 4: 0, 15: -86, 24: 180, 32: 97, 63: 0}.items():
        assert off(traced.turn(square), turn) < 8


def test_feet_hold_whichever_way_the_track_runs(traced):
    backwards = replace(traced, centres=traced.centres[::-1])
    assert off(backwards.turn(63 - 24), 180) < 1
    assert off(replace(traced, feet="inward").turn(24), 0) < 1
    assert replace(traced, feet="down").turn(24) == 0


def test_the_frame_of_a_scan_holds_what_is_printed_and_not_only_what_is_lit(traced):
    framed = frames(traced)
    assert 47 < framed[24].side < 65  # the square is 47 mm deep
    assert framed[63].side > 56  # its medallion's width


@pytest.mark.parametrize("name", ["goose", "mansion"])
def test_the_frame_of_a_drawn_square_holds_its_whole_outline(name):
    layout = TableFile(track="oval").layout(load_board(name))
    for square, (x, y, side, turn) in frames(layout).items():
        assert turn == layout.turn(square)
        for corner in layout.by_square[square].outline:
            seen = (complex(*corner) - complex(x, y)) * cmath.rect(1, -math.radians(turn))
            assert max(abs(seen.real), abs(seen.imag)) <= side / 2 + 0.01


@pytest.mark.slow
def test_patches_make_the_sheet_of_each_language_and_each_set_of_rules():
    found = contents(TableFile(track="oval", languages=["fr"]), load_board("goose"))
    files, layers = draw_sheets(found, Grade(1200, quality=95, patched=True))
    rules = ["long-waits", "quick"]
    wanted = np.asarray(render_sheet(found.boards[0], found.table, rules, 3, "fr").convert("L"))
    sheet, *patches = (files[path] for path in layers[0, "fr"]["long-waits+quick"])
    shown = Image.open(io.BytesIO(sheet)).convert("RGBA")

    def wrong_pixels():
        return np.sum(np.abs(np.asarray(shown.convert("L"), int) - wanted) > 40)

    for patch in patches:
        assert len(patch) < len(sheet) / 2
        assert wrong_pixels() > 1600
        shown.alpha_composite(Image.open(io.BytesIO(patch)).convert("RGBA"))
    assert wrong_pixels() < 1600  # a picture that shrinks for a longer sign keeps its hatching

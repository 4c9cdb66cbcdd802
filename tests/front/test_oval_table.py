"""An oval in the window and in the terminal."""

import numpy as np
import pygame
import pytest

from hostsim.front.session import Session
from hostsim.front.terminal.text_view import draw_table
from hostsim.front.window import sheets
from hostsim.front.window.glow import _compartment_veils

OVAL = 'board = "goose"\nplayers = 2\ntrack = "oval"\n'


def test_a_slanting_compartment_gets_as_much_light_as_an_upright_one():
    upright = _compartment_veils(((0, 0), (50, 0), (50, 75), (0, 75)), (50, 75))
    slanting = _compartment_veils(((45, 0), (85, 30), (40, 90), (0, 60)), (85, 90))

    def light(veils):
        patch, core = (pygame.surfarray.array_alpha(veil) / 255 for veil in veils)
        return patch.sum(), (patch * core).sum()

    assert light(slanting) == pytest.approx(light(upright), rel=0.03)


def test_the_terminal_gives_every_square_a_tile(tabletop):
    table = tabletop(OVAL)
    table.wait_ready()
    words = draw_table(Session(table), 80, 24).plain.split()
    assert {word.rstrip("→←↑↓") for word in words} >= set(map(str, range(64)))


@pytest.mark.slow
def test_the_windows_sheet_changes_with_the_house_rules(tabletop):
    table = tabletop(OVAL)
    table.wait_ready()
    drawn = sheets.Sheets(table, patient=True)
    before = pygame.surfarray.array3d(drawn.get((900, 600)))
    table.status.house_rules = ["quick"]
    changed = (pygame.surfarray.array3d(drawn.get((900, 600))) != before).any(axis=2)
    xs, ys = (np.array(table.layout.by_square[63].outline) * 2.25).astype(int).T
    assert changed[xs.min() : xs.max(), ys.min() : ys.max()].any()

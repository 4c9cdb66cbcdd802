"""The single file that `build` writes, dropped on a Pico that holds something else."""

import subprocess
import sys
from dataclasses import replace

import pytest

from hostsim.drive.compiler import compile_drive
from hostsim.files.table import load_table
from hostsim.files.words import shipped_words
from picolab.emulator import Emulator
from picolab.image import NoImage, find_pico_w_image

SOMETHING_ELSE = {"code.py": b"raise RuntimeError('old code ran')", "noise": b"\x55" * 400_000}


@pytest.fixture
def image_w():
    try:
        return find_pico_w_image()
    except NoImage as missing:
        pytest.skip(str(missing))


def build(tmp_path, image, settings):
    table, uf2 = tmp_path / "table.toml", tmp_path / "table.uf2"
    table.write_text('board = "goose"\nplayers = 2\n' + settings)
    command = ["build", uf2, "--circuitpython", image, "--table", table]
    subprocess.run([sys.executable, "-m", "hostsim", *command], check=True)
    return compile_drive(load_table(table)), uf2


def first_power(tmp_path, image, settings=""):
    drive, uf2 = build(tmp_path, image, settings)
    table = Emulator(replace(drive, files=SOMETHING_ELSE), image)
    table.chip.mcu.flash[: table.chip.pico.nvm_start] = bytearray(table.chip.pico.nvm_start)
    table.drop(uf2)
    table.wait_ready()
    return table


def test_one_file_makes_a_table_and_a_second_keeps_its_game(image, tmp_path):
    table = first_power(tmp_path, image)
    table.roll(3, 3, skip=True)
    assert table.shows("Bridge"), table.screen
    page, journal = table.pixels, table.nvm

    table.drive, update = build(tmp_path, image, "[leds]\nmilliamps = 300")
    table.drop(update)
    assert table.nvm == journal
    table.wait_ready()
    assert table.pixels == page
    table.roll(3, 3, skip=True)
    assert table.shows("Red 1 to throw") and table.shows("Red 1 was on 12"), table.screen


def test_a_pico_w_plays_a_game_from_its_own_file_and_saves_it(image_w, tmp_path):
    """It boots only once, for loading the radio's firmware takes a minute or two to emulate."""
    settings = f'pico = "pico-w"\nlanguages = {list(shipped_words())}'
    table = first_power(tmp_path, image_w, settings)
    for dice in (5, 4), (3, 3), (2, 1):
        journal = table.nvm
        table.roll(*dice, skip=True)
        assert table.nvm != journal
    table.roll(5, 4, skip=True)
    table.wait_for("wins")

"""The real `deploy` command, against the console of real CircuitPython."""

import subprocess
import sys
from dataclasses import replace

from pyfatfs.PyFatFS import PyFatFS

from gooselight.storage.ledger import Ledger
from hostsim.drive.compiler import compile_drive
from hostsim.files.tables import load_table
from hostsim.flashing import read_nvm
from hostsim.flashing.manifest import MANIFEST
from picolab.emulator import Emulator, as_bytecode
from picolab.volume import SIZE

NEW_DRIVE = {"code.py": b'print("Hello World!")\n', "settings.toml": b""}
IN_PLACE = ("mpy/gooselight/", "licenses/")


def deploy(pico, *arguments):
    resets = pico.chip.watchdog_resets
    with pico.serve_console() as port:
        command = [sys.executable, "-m", "hostsim", "deploy", "--port", port, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=1800)
    assert (done.returncode, done.stderr) == (0, "")
    assert pico.chip.run_until(lambda: pico.chip.watchdog_resets > resets, 2000)
    return done.stdout


def files_on(pico, tmp_path):
    image = tmp_path / "drive.img"
    image.write_bytes(bytes(pico.chip.mcu.flash[SIZE : 2 * SIZE]))  # the second half of the flash
    with PyFatFS(str(image), read_only=True) as volume:
        return {path.lstrip("/").lower() for path in volume.walk.files()}


def wait_for_the_table(pico):
    pico.chip.output.clear()
    pico.display.connect(True)  # blanks it, so that the old page is not taken for the new
    started = pico.now
    pico.wait_until(lambda: pico.display.changed > started, "the table to start")
    pico.wait_ready()


def test_a_new_pico_is_deployed_to_then_updated_in_mid_game_then_read(drive, image, tmp_path):
    """One story, with most modules already in place, for each file takes seconds to emulate."""
    files = as_bytecode(drive).files
    placed = {path: files[path] for path in files if path.startswith(IN_PLACE)}
    pico = Emulator(replace(drive, files=NEW_DRIVE | placed), image)
    assert pico.chip.run_until(lambda: pico.chip.code_started, 5000)
    table = tmp_path / "table.toml"

    def choose(text):
        table.write_text(text)
        pico.drive = as_bytecode(compile_drive(load_table(table)))
        return pico.drive.files

    first = choose('board = ["goose", "mansion"]\nplayers = 2')
    told = deploy(pico, "--table", table)
    assert told.startswith(f"Deployed: {len(first) - len(placed)} of {len(first)} ")
    wait_for_the_table(pico)
    for choice in 2, 1:
        pico.press(choice)
        pico.wait_ready()
    pico.roll(2, 2, skip=True)
    assert pico.shows("Honesty"), pico.screen
    page, resets = pico.pixels, pico.chip.watchdog_resets

    second = choose('board = "mansion"\nplayers = 2')
    stale = first.keys() - second.keys()
    assert pico.chip.mcu.watchdog.timer.enable
    told = deploy(pico, "--table", table)
    assert stale and f"files copied, {len(stale)} removed" in told and "your own" not in told
    assert files_on(pico, tmp_path) - {"boot_out.txt", MANIFEST} == second.keys()
    wait_for_the_table(pico)
    assert pico.pixels == page
    assert not Ledger(bytearray(pico.nvm)).last_fault

    journal = pico.nvm
    with pico.serve_console() as port:
        assert read_nvm(port) == journal
    wait_for_the_table(pico)
    assert (pico.pixels, pico.nvm) == (page, journal)
    assert pico.chip.watchdog_resets == resets + 1

"""The harness's readings, against what small programs on the chip know to be true."""

import subprocess
import sys
from dataclasses import replace

import pytest

from hostsim.simulator import ExpectationFailed
from picolab.bench.gaps import poll_gaps
from picolab.emulator import Emulator
from picolab.heap import Heap

PRELUDE = """
import board, busio, digitalio, gc, microcontroller, supervisor, time
pin = digitalio.DigitalInOut(board.GP15)
pin.switch_to_input(digitalio.Pull.UP)
pin.value
while not supervisor.runtime.serial_connected:
    time.sleep(0.01)
"""


@pytest.fixture
def running(drive, image):
    def run(code, nvm=b""):
        source = f"{PRELUDE}{code}\nprint('end')\ntime.sleep(3600)"
        files = {"boot.py": drive.files["boot.py"], "code.py": source.encode()}
        table = Emulator(replace(drive, files=files), image, nvm)
        table.wait_until(lambda: "end\r\n" in table.console, "the program's end")
        return table

    return run


def printed(table):
    return int(table.console.split()[-2])


def test_code_is_timed_from_just_before_its_first_line(running):
    chip = running("").chip
    assert 0 < next(t for t in chip.pin_reads if t > chip.code_started) - chip.code_started < 100


def test_the_heap_reads_as_circuitpython_counts_it(running):
    table = running("kept = [bytes(900) for _ in range(99)]\ngc.collect()\nprint(gc.mem_alloc())")
    assert printed(table) > 89_000
    assert Heap(table.chip).used == pytest.approx(printed(table), abs=64)


@pytest.mark.parametrize(("hertz", "wire_ms"), [(400_000, 22.5), (100_000, 90)])
def test_a_transfer_takes_its_wire_time_and_shows_as_a_gap(running, hertz, wire_ms):
    table = running(
        f"bus = busio.I2C(board.GP5, board.GP4, frequency={hertz})\nbus.try_lock()\n"
        "data = b'\\x40' * 999\npin.value\nbus.writeto(0x3C, data)\npin.value"
    )
    began, ended = poll_gaps(table.chip.pin_reads, buttons=1)[-1]
    assert wire_ms < ended - began < wire_ms + 2


def test_nvm_is_shared_with_the_host_and_outlasts_a_cut(running):
    table = running("microcontroller.nvm[0] += 1", nvm=b"\x29\x07")
    assert table.nvm[:3] == b"\x2a\x07\xff"
    table.cut()
    table.wait_until(lambda: table.console.count("end\r\n") == 2, "a second run")
    assert table.nvm[:3] == b"\x2b\x07\xff"


def test_a_program_may_reset_the_chip(running):
    table = running(
        "if microcontroller.nvm[0]:\n microcontroller.nvm[0] = 0\n microcontroller.reset()"
    )
    assert table.chip.watchdog_resets == 1


def test_a_crash_fails_the_wait_and_shows_its_traceback(running):
    with pytest.raises(ExpectationFailed, match="ZeroDivisionError"):
        running("1 / 0")


def test_mpremote_reaches_the_console(running):
    table = running("")
    # mpremote's own Ctrl-C races with CircuitPython's "Press any key", so begin at the prompt.
    for keys, answer in (b"\x03", "Press any key"), (b"\r", ">>> "):
        table.chip.type(keys)
        assert table.chip.run_until(lambda answer=answer: answer in table.console, 3000)
    with table.serve_console() as url:
        table_says = subprocess.run(
            [sys.executable, "-m", "mpremote", "connect", url, "exec", "print(6 * 7)"],
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert table_says.stdout.strip() == "42", table_says.stderr

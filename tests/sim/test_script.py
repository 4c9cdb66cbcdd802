import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.support.paths import ROOT


@pytest.fixture
def simulate(command):
    def run(script, *options):
        Path("table.toml").write_text('board = "goose"\nplayers = 2')
        Path("game.txt").write_text(script)
        return command("simulate", "game.txt", "--table", "table.toml", *options)

    return run


def test_a_report_gives_the_screen_the_leds_and_the_game(simulate):
    result = simulate("# the Bridge\nroll 4+2  # pays one\nexpect sends you on. Move Red 1\nreport")
    report = json.loads(result.out)
    assert result.status == 0
    assert report["screen"][0] == "Bridge"
    assert report["game"]["squares"] == [12, 0]
    assert len(report["leds"]) == 96
    assert [led for led, colour in enumerate(report["leds"]) if any(colour)] == [83, 95]


def test_a_failed_expectation_prints_the_display_and_exits_1(simulate):
    result = simulate("roll 4+2\nexpect Prison\nreport")
    assert (result.status, result.out) == (1, "")
    assert "line 2" in result.err
    assert "| Bridge" in result.err


def test_a_seed_repeats_a_run_exactly(simulate):
    script = "press throw\nwait ready\nreport\n" * 5
    assert simulate(script, "--seed", 4).out == simulate(script, "--seed", 4).out
    assert simulate(script, "--seed", 4).out != simulate(script, "--seed", 5).out


@pytest.mark.slow
def test_a_snapshot_is_a_picture(simulate):
    assert simulate("snapshot table.png").status == 0
    with Image.open("table.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pres throw", "Did you mean press?"),
        ("press 7", "no 7 button"),
        ("press", "takes something"),
        ("cut now", "takes nothing"),
        ("wait 5", "not a time"),
        ("wait 9999h", "31 days"),
        ("roll 6+0", "not a roll"),
        ("snapshot a.jpg", "PNG"),
    ],
)
def test_a_bad_line_is_named_before_anything_runs(simulate, line, cause):
    result = simulate(f"report\n{line}")
    assert (result.status, result.out) == (2, "")
    assert "game.txt, line 2" in result.err
    assert cause in result.err


def test_no_stand_in_reaches_the_host(goose):
    assert "neopixel" in goose.pico.interpreter.modules
    assert not {"board", "neopixel", "supervisor", "digitalio"} & set(sys.modules)


def test_the_simulator_runs_the_firmware_unmodified(tabletop):
    firmware, table = ROOT / "firmware", tabletop(ROOT / "examples/quiz-table.toml")
    for path in set(firmware.rglob("*.py")) - {firmware / "lib/gooselight/table/remote.py"}:
        assert table.drive.files[path.relative_to(firmware).as_posix()] == path.read_bytes()

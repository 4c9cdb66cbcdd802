"""A deploy is broken off at each write to the port or the drive, and then run again."""

from contextlib import suppress
from unittest.mock import Mock

import pytest

from hostsim.errors import BadInput
from hostsim.flashing import deploy, manifest
from hostsim.flashing.manifest import MANIFEST, fingerprint
from tests.support.fake_pico import Desk

OLD = {"code.py": b"run()", "boot.py": b"old", "lib/same.py": b"same", "gone/stale.py": b"stale"}
NEW = {"code.py": b"run()", "boot.py": b"new", "lib/same.py": b"same", "data/new.bin": b"new"}
MINE = {"code.py": b"blink()", "notes.txt": b"mine"}


def listed(files):
    marks = {path: [fingerprint(content)] for path, content in files.items()}
    return files | {MANIFEST: manifest.encode(marks)}


def press_ctrl_c():
    raise KeyboardInterrupt


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "how", "again", "kept"),
    [
        (MINE, "unplug", NEW, {"code.py.bak": b"blink()", "notes.txt": b"mine"}),
        (listed(OLD), "unplug", NEW, {}),
        (listed(OLD), "unplug", OLD, {}),
        (listed(OLD), "ctrl-c", NEW, {}),
    ],
    ids=["first deploy", "update", "update taken back", "update stopped by Ctrl-C"],
)
def test_a_second_run_repairs_the_drive(monkeypatch, before, how, again, kept):
    desk = Desk(monkeypatch)
    whole = desk.plug_in(before)
    deploy(NEW, None, Mock())
    assert whole.steps > 50
    report, repaired = Mock(), []
    for step in range(1, whole.steps + 1):
        pico = desk.plug_in(before)
        pico.trap = step, pico.unplug if how == "unplug" else press_ctrl_c
        with suppress(BadInput, KeyboardInterrupt):
            deploy(NEW, None, report)
        files = pico.drive.files
        if files.get("code.py") == b"run()":
            assert OLD.items() <= files.items() or NEW.items() <= files.items(), step

        wreck = dict(files), set(pico.drive.folders), pico.drive.readonly, pico.state
        if wreck in repaired:
            continue
        repaired.append(wreck)
        pico.plugged_in = True
        deploy(again, None, report)
        assert files == listed(again) | kept, step
        assert "gone" not in pico.drive.folders or again is OLD, step
        assert pico.state == "running" and pico.drive.readonly, step

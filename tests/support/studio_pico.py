"""A fake Pico for the studio, whose errands run in another process. Its drive is a folder."""

import threading
from contextlib import contextmanager, nullcontext
from functools import partial
from types import SimpleNamespace

import pytest

from hostsim.studio.steps.make import _work
from tests.support.fake_pico import NEW_DRIVE, Desk

_ERRANDS = {"deploy": _work.deploy, "examine": _work.examine}


def plug_in(monkeypatch, drive, stalls=False):
    """On COM3. One that `stalls` stops answering in mid-copy, and writes the file `stalled`."""
    desk = Desk(monkeypatch)
    desk.plug_in()
    for name in _ERRANDS:
        monkeypatch.setattr(_work, name, partial(_run, name, drive, stalls))
    return desk


def _run(errand, drive, stalls, *arguments):
    with pytest.MonkeyPatch.context() as monkeypatch:
        pico = Desk(monkeypatch).plug_in(NEW_DRIVE)
        pico.modules = _without_a_display()
        if drive.exists():
            pico.drive.load_from(drive)

        def save():
            for old in [path for path in drive.rglob("*") if path.is_file()]:
                old.unlink()
            pico.drive.save_to(drive)

        def stall():
            save()
            drive.with_name("stalled").touch()
            threading.Event().wait()

        if stalls:
            pico.trap = 1500, stall
        result = _ERRANDS[errand](*arguments)
        save()
        return result


def _without_a_display():
    @contextmanager
    def pin(name):
        loose = SimpleNamespace(value=True, switch_to_output=lambda value: None)
        loose.switch_to_input = lambda pull: setattr(loose, "value", pull)
        yield loose

    bus = SimpleNamespace(try_lock=bool, scan=list)
    return {
        "digitalio": SimpleNamespace(DigitalInOut=pin, Pull=SimpleNamespace(UP=True, DOWN=False)),
        "bitbangio": SimpleNamespace(I2C=lambda scl, sda: nullcontext(bus)),
        "time": SimpleNamespace(sleep=lambda seconds: None),
        "gc": SimpleNamespace(collect=lambda: None, mem_free=lambda: 170_000),
    }

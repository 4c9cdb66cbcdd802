"""Starts the table and keeps it going: call `start` once, and then `step` for ever."""

from __future__ import annotations

from gooselight import drive
from gooselight.hardware import chip
from gooselight.modes.running import modes
from gooselight.storage.ledger import Ledger
from gooselight.table.loop import Loop
from gooselight.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gooselight.table.status import Status

table: Table | None = None  # global, so that a debugger can find it
_ledger: Ledger
_loop: Loop
_modes: Iterator[None]


def start() -> Status:
    """Return the status, which every step keeps up to date."""
    global table, _ledger, _loop, _modes
    _ledger = Ledger(chip.nvm)
    recovering = _count_the_start(_ledger)
    try:
        table = Table(drive.read_json(drive.TABLE), _ledger)
    except Exception as error:
        _record(error)
        raise
    _loop = Loop(table)
    _modes = modes(table, just_switched_on=not recovering)
    return table.status


def step() -> None:
    """One pass of the loop, of a few milliseconds."""
    chip.feed_watchdog()
    try:
        _loop.step(_modes)
    except Exception as error:
        _record(error)
        raise  # the console gets the traceback, and the watchdog restarts the table


def _count_the_start(ledger: Ledger) -> bool:
    """Return whether a fault was its cause."""
    if not chip.was_reset():
        return False
    if chip.reset_by_watchdog() and not ledger.just_failed:
        ledger.fault("hang")
    after_a_fault = ledger.just_failed
    ledger.restarted()
    return after_a_fault


def _record(error: Exception) -> None:
    _ledger.fault(f"{type(error).__name__}: {error}")

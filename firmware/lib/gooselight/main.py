"""Starts the table and keeps it going: call `start` once, and then `step` for ever."""

from __future__ import annotations

from adafruit_ticks import ticks_ms

from gooselight import drive, loans
from gooselight.hardware import chip
from gooselight.hardware.buttons import MENU, NO_KEY, SELF_TEST
from gooselight.modes.running import modes
from gooselight.storage.ledger import Ledger
from gooselight.table.keys import Interruption
from gooselight.table.loop import Loop
from gooselight.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from gooselight.table.status import Status

table: Table | None = None  # global, so that a debugger can find it
_ledger: Ledger
_loop: Loop
_modes: Generator[None, None, None]


def start(menu_held: bool = False, config: dict[str, Any] | None = None) -> Status:
    """Return the status, which every step keeps up to date.

    The watchdog is armed last: a table that cannot start would only fail again if it were reset.
    """
    global table, _ledger, _loop, _modes
    _ledger = Ledger(chip.nvm)
    recovering = _count_the_start()
    table = Table(config or drive.read_json(drive.TABLE), _ledger)
    for spent in "settings", "buttons", "strip", "oled":
        del table.config[spent]
    if menu_held and not table.buttons.held(MENU):
        table.buttons.pressed.append(SELF_TEST)
    _loop = Loop(table)
    _modes = modes(table, just_switched_on=not recovering)
    chip.arm_watchdog()
    return table.status


def step() -> None:
    """One pass of the loop, of a few milliseconds."""
    chip.feed_watchdog()
    try:
        _loop.step(_modes)
    except Exception as error:
        _fail(error)
        raise


def forget_the_start() -> None:
    """Free the heap of the code that runs only once. Call it once a page is up, if at all.

    No second table, and no second `Ledger`, can be made afterwards.
    """
    from gooselight.storage.journal import Journal
    from gooselight.table.keeper import Keeper

    assert table
    parts = table, table.buttons, table.oled, table.lights, table.lights.strip, table.shelf
    spent: list[tuple[type, str]] = [(type(part), "__init__") for part in parts + (_ledger, _loop)]
    spent += [(Ledger, "_read"), (Ledger, "restarted"), (Journal, "read"), (Keeper, "resume")]
    for owner, name in spent:
        setattr(owner, name, None)  # a method that is deleted stays in the heap
    del loans.grow_heap
    for name in "start", "_count_the_start", "forget_the_start":
        del globals()[name]


def take_up_again() -> None:
    """Leave any menu, and show the game afresh. The web page calls this, once a page is up."""
    _modes.throw(Interruption(NO_KEY))


def _count_the_start() -> bool:
    """Return whether a fault was its cause."""
    if not chip.was_reset():
        return False
    if chip.reset_by_watchdog() and not _ledger.just_failed:
        _ledger.fault("hang")
    after_a_fault = _ledger.just_failed
    _ledger.restarted()
    if chip.reset_by_watchdog() and _ledger.keeps_failing:
        raise RuntimeError("the table keeps failing: " + _ledger.last_fault)
    return after_a_fault


def _fail(error: Exception) -> None:
    """Leave the watchdog to restart the table, unless that could cut short a copy to its drive."""
    global table, _loop, _modes
    assert table
    table.play(())
    table.sounds.step(ticks_ms())
    chip.disarm_watchdog()
    table = None
    del _loop, _modes  # the fault may be that the heap is full
    try:
        from gooselight.halt import drive_is_incomplete

        if drive_is_incomplete(error):
            return
    except MemoryError:
        pass
    chip.arm_watchdog()
    _ledger.fault(f"{type(error).__name__}: {error}")

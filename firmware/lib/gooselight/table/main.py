"""Starts the table and keeps it going."""

from __future__ import annotations

from gooselight import drive
from gooselight.hardware import chip
from gooselight.hardware.buttons import STAFF
from gooselight.storage.ledger import Ledger
from gooselight.table.keeper import Keeper
from gooselight.table.table import Interruption, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

table: Table | None = None  # global, so that a debugger can find it


def _modes(table: Table, just_switched_on: bool) -> Iterator[None]:
    # Modes are imported only when needed, to save the Pico's time and memory.
    exhibit = table.config["mode"] == "exhibit"
    if exhibit:
        from gooselight.table.exhibit import mode
    else:
        from gooselight.table.home import mode
    keeper = Keeper(table)
    yield from keeper.resume()
    while True:
        try:
            yield from mode(table, keeper, just_switched_on)
        except Interruption as interruption:
            key = interruption.args[0]
        table.in_service = True
        if key == STAFF:
            from gooselight.table.staff import staff_menu

            just_switched_on = False
            visitors_language = table.language
            if exhibit:
                table.speak(0)
            yield from staff_menu(table, keeper)
            if exhibit:
                table.speak(visitors_language)
        else:
            from gooselight.table.settings import test_the_table

            yield from test_the_table(table)
        table.in_service = False
        table.end_idleness()


def run() -> None:
    global table
    ledger = Ledger(chip.nvm)
    recovering = False
    if chip.was_reset():
        if chip.reset_by_watchdog() and not ledger.just_failed:
            ledger.fault("hang")
        recovering = ledger.just_failed
        ledger.restarted()
    try:
        table = Table(drive.read_json("table.json"), ledger)
        modes = _modes(table, not recovering)
        while True:
            chip.feed_watchdog()
            table.step(modes)
    except Exception as error:
        ledger.fault(f"{type(error).__name__}: {error}")
        raise  # the console gets the traceback, and the watchdog restarts the table

"""Starts the table and keeps it going."""

from __future__ import annotations

from gooselight import drive
from gooselight.table.home import home
from gooselight.table.settings import test_the_table
from gooselight.table.table import Interruption, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

table: Table | None = None  # global, so that a debugger can find it


def _modes(table: Table) -> Iterator[None]:
    while True:
        try:
            yield from home(table)
        except Interruption:
            yield from test_the_table(table)


def run() -> None:
    global table
    table = Table(drive.read_json("table.json"))
    mode = _modes(table)
    while True:
        table.step(mode)

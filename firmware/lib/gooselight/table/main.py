"""Starts the table and keeps it going."""

from __future__ import annotations

from gooselight import drive
from gooselight.table.home import home
from gooselight.table.table import Table

table: Table | None = None  # kept here so that the console can look at it after Ctrl-C


def run() -> None:
    global table
    table = Table(drive.read_json("table.json"))
    mode = home(table)
    while True:
        table.step(mode)

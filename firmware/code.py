"""CircuitPython runs this file when the table is switched on."""

from gooselight.table.main import run

run()

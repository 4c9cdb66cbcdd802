"""CircuitPython runs this file when the table is switched on."""

from gooselight.hardware import chip

chip.arm_watchdog()  # before the other imports, so that a fault in those also ends in a restart

from gooselight.table.main import run  # noqa: E402

run()

"""CircuitPython runs this file when the table is switched on."""

from gooselight.hardware import chip

chip.arm_watchdog()  # before the other imports, so that a fault in those also ends in a restart

from gooselight.main import start, step  # noqa: E402

status = start()  # a simulator or a debugger finds it here
while True:
    step()

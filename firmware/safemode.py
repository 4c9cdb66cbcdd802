"""CircuitPython runs this file in place of the others after a hard fault or a brown-out."""

import time

import microcontroller
import supervisor

try:
    time.sleep(2)  # a sagging supply may recover, and should not be asked to write to flash
    from gooselight.storage.ledger import Ledger

    Ledger(microcontroller.nvm).fault(str(supervisor.runtime.safe_mode_reason).split(".")[-1])
finally:
    microcontroller.reset()

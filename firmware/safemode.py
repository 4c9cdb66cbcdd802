"""CircuitPython runs this file in place of the others after a hard fault.

Unless it resets, the Pico stays in safe mode, where its drive and its console can be reached.
"""

import microcontroller
import supervisor

from gooselight.storage.ledger import Ledger

ledger = Ledger(microcontroller.nvm)
ledger.fault(str(supervisor.runtime.safe_mode_reason).split(".")[-1])
if not ledger.keeps_failing:
    microcontroller.reset()

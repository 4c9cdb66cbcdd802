"""CircuitPython runs this file once, before USB starts.

It prints nothing: a change in its output would make CircuitPython write to the drive.
"""

import supervisor

# A computer that merely touches the drive must not restart a game.
supervisor.runtime.autoreload = False
# Nor may a computer that holds the console open, unread, stall the table.
supervisor.status_bar.console = False

"""What the table is doing, for whoever watches it: the simulator, a window or a debugger."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gooselight.show.page import Page
    from gooselight.table.match import Match

NO_BOARD = -1


class Status:
    """`start()` returns this, and code.py keeps it as `status`. A watcher only reads it."""

    def __init__(self) -> None:
        self.ready = False  # the table waits for a person, and has shown all that it has to show
        self.settled = True  # no throw is being shown, so the lights agree with the match
        self.board_number = NO_BOARD  # among the table's boards
        self.house_rules: list[str] = []
        self.match: Match | None = None
        self.page: Page | None = None  # what the display shows

"""The latest throws as markers' moves, for the page. dev/stubs/screen.d.ts describes them."""

from itertools import count
from typing import Any, NamedTuple

from gooselight.rules import Position, events, play
from gooselight.show.page import Page
from gooselight.table.match import Match
from gooselight.table.status import Status
from hostsim.view.moves import moves_of

WAITING, MOVING, DONE = "waiting", "moving", "done"
_KEPT = 4  # a page gets only the latest event, and so may have missed a few
_DICE_REST_MS = 350  # the table shows the dice for this long before a light moves
_serials = count(1)  # they go on when the table's files change


class _Moment(NamedTuple):
    match: Match
    position: Position
    before: Position | None  # that from which the last throw was made


class Throws:
    """Call `follow` after every line of the reports."""

    def __init__(self) -> None:
        self.latest: list[dict[str, Any]] = []
        self._was: _Moment | None = None

    def forget(self) -> None:
        self.latest, self._was = [], None

    def follow(self, status: Status, page: Page) -> None:
        match, was = status.match, self._was
        if not match:
            self.forget()
            return
        before = match.history[-1][0] if match.history else None
        self._was = _Moment(match, match.position, before)
        if not was or was.match is not match:
            self.latest = []
        elif before is was.position:
            self._add(match, was.position, is_the_rest=False)
        elif before is was.before and was.position.drawing:
            if not match.position.drawing:
                self._add(match, was.position, is_the_rest=True)
        elif match.position is not was.position:  # an undo, or throws that went by unseen
            self.latest = []
        if status.settled:
            self._reach(DONE)
        elif self.latest and self.latest[-1]["stage"] == WAITING and self._is_moving(page):
            self._reach(MOVING)

    def _is_moving(self, page: Page) -> bool:
        """Once the dice lie still; or after a card, once no verdict asks for a press."""
        if self.latest[-1]["part"] == "card":
            return not page.foot
        return bool(page.dice and not page.dice.moment)

    def _reach(self, stage: str) -> None:
        if self.latest and self.latest[-1]["stage"] != stage:
            self.latest = [*self.latest[:-1], self.latest[-1] | {"stage": stage}]

    def _add(self, match: Match, start: Position, is_the_rest: bool) -> None:
        before, dice = match.history[-1]
        _, happened = play(match.board, before, dice)
        if is_the_rest:
            happened = happened[[event.kind for event in happened].index(events.DRAW) :]
        throw = {
            "serial": next(_serials),
            "part": "card" if is_the_rest else "dice",
            "seat": before.seat,
            "dice": list(dice),
            "before": start.squares,
            "after": match.position.squares,
            "moves": moves_of(start.squares, happened, match.board.last),
            "stage": WAITING,
            "delay": 0 if is_the_rest else _DICE_REST_MS,
        }
        self._reach(DONE)
        self.latest = [*self.latest, throw][-_KEPT:]

"""The rules of one game, with its house rules applied."""

from __future__ import annotations

from gooselight.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Square:
    """What a square does to a player who is counted onto it."""

    rule: int | str = 0
    pay = 0
    go: int | None = None
    back = False
    again = False
    wait = 0
    wait_rule: int | str = 0  # the house rule that has changed the wait, if any
    restart = False
    hold: str | None = None
    offence = False

    def __init__(self, effect: dict[str, Any]) -> None:
        for key in effect:
            setattr(self, key, effect[key])


class Board:
    """Built from the checked data that the host compiles out of a board file."""

    def __init__(self, data: dict[str, Any], house_rules: Sequence[str] = ()) -> None:
        self.last: int = data["last"]
        self.dice: list[int] = data["dice"]
        self.counters: int = data["counters"]
        self.finish: str = data["finish"]
        self.meeting: str = data["meeting"]
        self.mover_pays: int = data["mover_pays"]
        self.other_pays: int = data["other_pays"]
        self.meet_at_start: bool = data["meet_at_start"]
        self.printed: dict[str, int | str] = dict(data["printed"])
        # A house rule may replace the plain meeting, but never one with an offender or a prisoner.
        self.printed["special_meeting"] = self.printed["meeting"]
        self.openings = {tuple(dice): go for dice, go in data["openings"]}
        self.squares: dict[int, Square] = {at: Square(effect) for at, effect in data["squares"]}
        # The squares that hold a lone player, and that any number may share.
        self.lonely = [at for at in self.squares if self.squares[at].hold == "alone"]
        for name, changes in data["house_rules"]:
            if name in house_rules:
                self._apply(name, changes)

    def _apply(self, name: str, changes: dict[str, Any]) -> None:
        for key in ("finish", "meeting", "mover_pays", "other_pays"):
            if key in changes:
                setattr(self, key, changes[key])
                self.printed["overthrow" if key == "finish" else "meeting"] = name
        for at, wait in changes.get("waits", ()):
            self.squares[at].wait = wait
            self.squares[at].wait_rule = name

    def start(self, seats: int) -> Position:
        return Position([0] * seats, [self.counters] * seats)

    def may_share(self, square: int) -> bool:
        """Whether players may stand on `square` together."""
        return square == 0 or self.meeting == "share" or square in self.lonely

"""The rules of one game, with its house rules applied."""

from __future__ import annotations

from gooselight.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Square:
    """What a square does to a player who is counted onto it, and then to one who is on it."""

    rule: int | str = 0
    pay = pay_each = receive = receive_each = 0
    out = False
    go: int | None = None
    back = False
    again = False
    wait = 0
    wait_rule: int | str = 0  # the house rule that has changed the wait, if any
    restart = False
    hold: str | None = None
    offence = False
    throw_again = False
    draw: Sequence[int] = ()  # the number of its deck's first card, and how many there are

    meeting: str | None = None
    dice: Sequence[int] = ()
    needs: Sequence[int] = ()
    leads: Sequence[Sequence[int]] = ()  # pairs of a total and a square

    def __init__(self, effect: dict[str, Any]) -> None:
        for key in effect:
            setattr(self, key, effect[key])


class Board:
    """Built from the checked data that the host compiles out of a board file."""

    # Few boards have these, and one more attribute makes an instance larger.
    cards: Any = ()  # a list, as `rules.cards` describes; or at a table, `Decks`
    sequels: Sequence[Any] = ()  # an opening's faces, the dice of its next throw, and its meeting
    ladders = False  # whether its jumps are told as ladders and snakes. It changes no rule

    def __init__(self, data: dict[str, Any], house_rules: Sequence[str] = ()) -> None:
        self.last: int = data["last"]
        self.dice: list[int] = data["dice"]
        self.counters: int = data["counters"]
        self.has_counters: bool = data.get("has_counters", self.counters > 0)
        self.first_square: int = data.get("start", 0)
        self.stake: int = data.get("stake", 0)
        self.throw_again_on: str | Sequence[int] = data.get("throw_again_on", ())
        self.finish: str = data["finish"]
        self.meeting: str = data["meeting"]
        self.mover_pays: int = data["mover_pays"]
        self.other_pays: int = data["other_pays"]
        self.meet_at_start: bool = data["meet_at_start"]
        for key in "cards", "sequels", "ladders":
            if key in data:
                setattr(self, key, data[key])
        self.printed: dict[str, int | str] = dict(data["printed"])
        # A house rule may replace the plain meeting, but never one with an offender or a prisoner.
        self.printed["special_meeting"] = self.printed["meeting"]
        self.openings = {tuple(dice): go for dice, go in data["openings"]}
        self.first_throws = [tuple(dice) for dice in data.get("first_throws", ())]  # of those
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

    def start(self, seats: int, previous: Position | None = None) -> Position:
        """After a `previous` game, everyone keeps their counters. Either way they pay the stake."""
        counters = previous.counters if previous else [self.counters] * seats
        pool = (previous.pool if previous else 0) + self.stake * seats
        position = Position([self.first_square] * seats, [n - self.stake for n in counters], pool)
        if self.first_throws:
            position.yet_to_throw = (1 << seats) - 1
        return position

    def dice_from(self, square: int) -> Sequence[int]:
        """The sides of each die that is thrown from `square`."""
        here = self.squares.get(square)
        return here.dice if here and here.dice else self.dice

    def dice_for(self, position: Position) -> Sequence[int]:
        """The sides of each die of the next throw."""
        return position.sequel or self.dice_from(position.squares[position.seat])

    def meeting_on(self, square: int) -> str:
        if square in self.lonely:
            return "share"
        here = self.squares.get(square)
        return here.meeting if here and here.meeting else self.meeting

    def may_share(self, square: int) -> bool:
        """Whether players may stand on `square` together."""
        return square == self.first_square or self.meeting_on(square) in ("share", "relieve")

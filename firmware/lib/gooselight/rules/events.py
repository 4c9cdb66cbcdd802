"""What can happen in a turn."""

from __future__ import annotations

WALK = "walk"  # counted from `start` to `end`, backwards after a bounce
AGAIN = "again"  # a goose on `start` has the throw of `amount` counted once more
OVERTHROW = "overthrow"  # the count ran `amount` past the last square
OPENING = "opening"  # a special throw from the start leads straight to `end`
LAND = "land"  # the count ended on a square with a name or an effect
PAY = "pay"  # `amount` counters went into the pool
JUMP = "jump"  # sent from `start` to `end`
BACK = "back"  # returned from `start` to the origin, `end`
MEET = "meet"  # the mover found seat `amount` on `start`
DISPLACE = "displace"  # `seat` was put off `start`, to `end`; `amount` is 1 if that freed them
WAIT = "wait"  # the next `amount` turns will be passed over
HOLD = "hold"  # stuck on `start` until another player comes
RETHROW = "rethrow"  # the same seat throws again
PASS = "pass"  # a turn was passed over; `amount` is 1 if only another player can end that
RELEASE = "release"  # a prisoner left `start` for the start of the track
WIN = "win"  # and took a pool of `amount`
STALEMATE = "stalemate"  # nobody can ever throw again


class Event:
    """One thing that happened to `seat`, counted from 0.

    `rule` is the number of the printed rule behind it, the name of a house rule, or 0 where the
    board gives none.
    """

    def __init__(
        self, kind: str, seat: int, start: int, end: int, amount: int, rule: int | str
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.start = start
        self.end = end
        self.amount = amount
        self.rule = rule

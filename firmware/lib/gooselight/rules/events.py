"""What can happen in a turn."""

from __future__ import annotations

WALK = "walk"  # counted from `start` to `end`, backwards after a bounce
AGAIN = "again"  # a goose on `start` has the throw counted once more: `steps`, less than 0 if back
OVERTHROW = "overthrow"  # the count ran `steps` past the last square
OPENING = "opening"  # a special throw from the start leads straight to `end`
LAND = "land"  # the count ended on a square with a name or an effect
PAY = "pay"  # `counters` went into the pool
JUMP = "jump"  # sent from `start` to `end`
BACK = "back"  # returned from `start` to the origin, `end`
MEET = "meet"  # the mover found the seat `other` on `start`
DISPLACE = "displace"  # `seat` was put off `start`, to `end`, and perhaps `freed` by that
WAIT = "wait"  # the next `turns` will be passed over
HOLD = "hold"  # stuck on `start` until another player comes
RETHROW = "rethrow"  # the same seat throws again
PASS = "pass"  # a turn was passed over; the seat is `stuck` if only another player can end that
RELEASE = "release"  # a prisoner left `start` for the start of the track
WIN = "win"  # and took a pool of `counters`
STALEMATE = "stalemate"  # nobody can ever throw again

# The part of a turn that an event comes of.
BY_THROW = "throw"
BY_SQUARE = "square"
BY_MEETING = "meeting"
BY_WAITING = "waiting"
BY_FINISH = "finish"


class Event:
    """One thing that happened to `seat`, counted from 0.

    `rule` is the number of the printed rule behind it, the name of a house rule, or 0 where the
    board gives none. An event has one number, `amount`: read it by the name that its kind gives.
    """

    def __init__(
        self,
        kind: str,
        seat: int,
        start: int,
        end: int,
        amount: int,
        rule: int | str,
        cause: str = BY_THROW,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.start = start
        self.end = end
        self.amount = amount
        self.rule = rule
        self.cause = cause

    @property
    def steps(self) -> int:
        return self.amount if self.kind in (AGAIN, OVERTHROW) else 0

    @property
    def counters(self) -> int:
        return self.amount if self.kind in (PAY, WIN) else 0

    @property
    def turns(self) -> int:
        return self.amount if self.kind == WAIT else 0

    @property
    def other(self) -> int:
        return self.amount if self.kind == MEET else self.seat

    @property
    def freed(self) -> bool:
        return self.kind == DISPLACE and self.amount != 0

    @property
    def stuck(self) -> bool:
        return self.kind == PASS and self.amount != 0

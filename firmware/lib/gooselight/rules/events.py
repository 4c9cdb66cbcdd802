"""What can happen in a turn."""

from __future__ import annotations

WALK = "walk"  # counted from `start` to `end`, backwards after a bounce
AGAIN = "again"  # a goose on `start` has the throw counted once more: `steps`, less than 0 if back
OVERTHROW = "overthrow"  # the count ran `steps` past the last square
OPENING = "opening"  # a special throw from the start leads straight to `end`
LEAD = "lead"  # the total thrown on `start` leads straight to `end`
STAY = "stay"  # `start` needs another total than was thrown, so nobody moves
LAND = "land"  # the count ended on a square with a name or an effect
DRAW = "draw"  # the card whose number is `amount` was drawn there
ANSWER = "answer"  # and was given the answer whose number is `amount`
PAY = "pay"  # `counters` went into the pool
PAY_EACH = "pay_each"  # `counters` went to each other seat that is still in
RECEIVE = "receive"  # `counters` came from the pool, which may have had none
RECEIVE_EACH = "receive_each"  # `counters` came from each other seat that is still in
OUT = "out"  # the seat left the game
JUMP = "jump"  # sent from `start` to `end`
BACK = "back"  # returned from `start` to the origin, `end`
MEET = "meet"  # the mover found the seat `other` on `start`
DISPLACE = "displace"  # `seat` was put off `start`, to `end`, and perhaps `freed` by that
OUST = "oust"  # `seat` was put off `start`, to begin again
RELIEVE = "relieve"  # `seat` was freed where it stands
WAIT = "wait"  # the next `turns` will be passed over
HOLD = "hold"  # stuck on `start` until another player comes
RETHROW = "rethrow"  # the same seat throws again; if by the throw, for a `total` or else a double
SEQUEL = "sequel"  # an opening earns one more throw, made with dice of its own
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
        return self.amount if self.kind in (PAY, PAY_EACH, RECEIVE, RECEIVE_EACH, WIN) else 0

    @property
    def total(self) -> int:
        return self.amount if self.kind == RETHROW else 0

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

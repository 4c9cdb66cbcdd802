"""Asks the rules core what a throw does, with only the seats that have a part in it.

That is the mover, whoever stands where the throw leads, and any company that the mover needs in
order to throw. This is all that is assumed of the rules: the other seats make no difference.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import copy
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from gooselight.rules import Board, Position, play
from gooselight.rules.board import Square
from hostsim.files.board.draws import Draws, Play
from hostsim.odds.figures import landings

# The first places in a tally. The landings on each square follow.
WON, THROWN, DRAWN, READ, LANDED = range(5)
_NOWHERE = -1  # a square off the track, for a seat that only passes the dice on or stops them


class Seat(NamedTuple):
    """All that matters of one player."""

    square: int
    wait: int = 0
    prisoner: bool = False
    yet_to_throw: int = 0
    earned: tuple[object, ...] = ()  # for a mover whose extra throw is a special one


Seats = tuple[Seat, ...]  # the mover first, and then in the order of play


class Outcome(NamedTuple):
    seats: Seats  # none, if the mover has won
    keeps_the_dice: bool
    landed: frozenset[int]


class Effect(NamedTuple):
    """What some seats add to a throw, beyond what any fewer of them do. It may be negative."""

    chances: dict[tuple[bool, Seats], float]  # by whether the mover keeps the dice
    tally: dict[int, float]


class Rules:
    def __init__(self, board: Board, players: int, knows: float) -> None:
        self.board, self._draws = copy(board), Draws(board, knows)
        self.board.squares = board.squares | {_NOWHERE: Square({"needs": [-1]})}
        self.start = _seat_of(board.start(players), 0)
        self._outcome = cache(self._ask_for_outcome)
        self.sitting_out = cache(self._ask_who_sits_out)
        self.known = self._reachable(players)

    def effects(self, others: int) -> dict[Seats, Effect]:
        """Of a mover with that many others. Together, those of every number make up a throw."""
        effects: dict[Seats, Effect] = defaultdict(
            lambda: Effect(defaultdict(float), defaultdict(float))
        )
        standing = _by_square(self.known)
        for mover in filter(self._may_throw, self.known):
            for way in self._ways(mover):
                _, dealt, chance = way
                for company in product(self._concerned(mover, way, standing), repeat=others):
                    ends, landed = self._difference(mover, way, company)
                    for end, count in ends.items():
                        if count and end[1]:
                            effects[mover, *company].chances[end] += count * chance
                        elif count:
                            effects[mover, *company].tally[WON] += count * chance
                    for square, count in landed.items():
                        if count:
                            effects[mover, *company].tally[LANDED + square] += count * chance
                if not others:
                    tally = effects[mover,].tally
                    tally[THROWN] += chance
                    tally[DRAWN] += chance * bool(dealt)
                    tally[READ] += chance * dealt.deck.reading if dealt else 0
        return effects

    def work_for(self, others: int) -> int:
        """About how many steps `effects` takes. It is large where many seats can crowd together."""
        standing, movers = _by_square(self.known), filter(self._may_throw, self.known)
        ways = ((mover, way) for mover in movers for way in self._ways(mover))
        return sum((2 * len(self._concerned(*each, standing))) ** others for each in ways)

    def _difference(
        self, mover: Seat, way: Play, company: Seats
    ) -> tuple[Counter[tuple[bool, Seats]], Counter[int]]:
        """By inclusion and exclusion, over each part of the company."""
        ends, landed = Counter[tuple[bool, Seats]](), Counter[int]()
        for places in _parts(len(company)):
            sign = (-1) ** (len(company) - len(places))
            outcome = self._outcome(mover, way, tuple(company[n] for n in places))
            after = dict(zip(places, outcome.seats[1:], strict=False))
            others = (after.get(n, seat) for n, seat in enumerate(company))
            ends[outcome.keeps_the_dice, outcome.seats and (outcome.seats[0], *others)] += sign
            for square in outcome.landed:
                landed[square] += sign
        return ends, landed

    def _reachable(self, players: int) -> list[Seat]:
        """Every state that one seat can be in. Those that only a mover can be in come last."""
        known: dict[Seat, None] = {}
        found = {self.start: None}
        while len(found) > len(known):
            known = dict(found)
            standing = _by_square(list(known))
            for mover in known:
                if waited := self.sitting_out((mover,)):
                    found[waited] = None
                for way in self._ways(mover) if self._may_throw(mover) else ():
                    found |= dict.fromkeys(self._outcome(mover, way, ()).seats)
                    concerned = self._concerned(mover, way, standing)
                    # One seat may be met while another is the company that the mover needs.
                    for count in range(1, min(players, 3)):
                        for company in product(concerned, repeat=count):
                            found |= dict.fromkeys(self._outcome(mover, way, company).seats)
        return sorted(known, key=lambda seat: bool(seat.earned))

    def _ways(self, mover: Seat) -> list[Play]:
        return self._draws.plays(_position((mover,)))

    def _concerned(self, mover: Seat, way: Play, standing: dict[int, list[Seat]]) -> list[Seat]:
        squares = {seat.square for seat in self._outcome(mover, way, ()).seats}
        if self._needs_company(mover):
            squares.add(mover.square)
        return [seat for square in sorted(squares) for seat in standing.get(square, ())]

    def _may_throw(self, mover: Seat) -> bool:
        return not self.sitting_out((mover, Seat(mover.square)))

    def _needs_company(self, mover: Seat) -> bool:
        plain = mover._replace(earned=())
        return self._may_throw(plain) and bool(self.sitting_out((plain,)))

    def _ask_for_outcome(self, mover: Seat, way: Play, company: Seats) -> Outcome:
        faces, dealt, _ = way
        before = _position((mover, Seat(_NOWHERE), *company))
        after, happened = play(self.board, before, faces, dealt.drawn if dealt else None)
        landed = frozenset(landings(0, after, happened, self.board.last))
        if after.winner is not None:
            return Outcome((), False, landed)
        earned = (after.rethrow, *after.sequel) if after.rethrow or after.sequel else ()
        others = (_seat_of(after, seat) for seat in range(2, len(after.squares)))
        return Outcome((_seat_of(after, 0, earned), *others), after.seat == 0, landed)

    def _ask_who_sits_out(self, seats: Seats) -> Seat | None:
        """The first of these after its turn is passed over, or None if it throws."""
        if seats[0].earned:
            return None
        before = _position((Seat(_NOWHERE), seats[0], Seat(_NOWHERE), *seats[1:]))
        after, _ = play(self.board, before, [0])
        return None if after.seat == 1 else _seat_of(after, 1)


def _position(seats: Seats) -> Position:
    squares, waits, prisoners, yet, _ = zip(*seats, strict=True)
    rethrow, *sequel = seats[0].earned or (False,)
    bits = sum(bit << place for place, bit in enumerate(yet))
    return Position.from_key((squares, waits, prisoners, rethrow, bits, *sequel))


def _seat_of(position: Position, seat: int, earned: tuple[object, ...] = ()) -> Seat:
    at, yet = position.squares[seat], position.yet_to_throw >> seat & 1
    return Seat(at, position.waits[seat], position.prisoners[seat], yet, earned)


def _by_square(seats: Sequence[Seat]) -> dict[int, list[Seat]]:
    standing = defaultdict(list)
    for seat in seats:
        if not seat.earned:
            standing[seat.square].append(seat)
    return standing


@cache
def _parts(count: int) -> list[tuple[int, ...]]:
    return [part for size in range(count + 1) for part in combinations(range(count), size)]

"""Moves the chances of every position at once, in an array that has an axis for each seat.

The first axis is the seat that has the dice, so the axes turn by one when the dice pass on.
"""

from collections.abc import Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from hostsim.odds._seats import LANDED, Effect, Rules, Seat, Seats
from hostsim.odds.figures import Floats

_Places = NDArray[np.int32]
_Index = tuple[NDArray[np.intp], ...]


class _Term(NamedTuple):
    """The effects of a mover and some number of others, whichever axes those others have."""

    sources: _Index
    ways: dict[bool, tuple[sparse.csr_array, _Index]]  # by whether the mover keeps the dice
    tally: sparse.csr_array


def shape_of(rules: Rules, players: int) -> tuple[int, ...]:
    return len(rules.known), *[sum(not seat.earned for seat in rules.known)] * (players - 1)


class Steps:
    def __init__(self, rules: Rules, players: int) -> None:
        self.shape = shape_of(rules, players)
        self._rules, self._numbers = rules, {seat: n for n, seat in enumerate(rules.known)}
        self._width = sum(not seat.earned for seat in rules.known)
        self._tallied = LANDED + rules.board.last + 1
        terms = [self._term(e) for n in range(players) if (e := rules.effects(n))]
        # Most throws are of a lone seat that passes the dice on, and one dense product does them.
        alone = terms[0]
        self._alone = np.zeros((len(rules.known), self._width))
        self._alone_tally = np.zeros((len(rules.known), self._tallied))
        self._alone_tally[alone.sources] = alone.tally.T.toarray()
        if passing := alone.ways.pop(False, None):
            self._alone[np.ix_(*alone.sources, *passing[1])] = passing[0].T.toarray()
        if alone.ways:
            terms[0] = alone._replace(tally=0 * alone.tally)
        else:
            del terms[0]
        self.has_extra_throws = any(True in term.ways for term in terms)
        self._work = [
            (term, (0, *axes, *(n for n in range(1, players) if n not in axes)))
            for term in terms
            for axes in combinations(range(1, players), len(term.sources) - 1)
        ]
        self._find_waits()

    def start(self) -> Floats:
        chances = np.zeros(self.shape)
        chances[(self._numbers[self._rules.start],) * len(self.shape)] = 1
        return chances

    def throw(self, chances: Floats, passed: Floats, kept: Floats) -> Floats:
        """Fills `passed` with the games in which the dice pass on, and `kept` with the others.

        Returns a tally of the throw. To fill an array is much quicker than to make a new one.
        """
        rows, width = chances.reshape(len(chances), -1), self._width
        tally: Floats = rows.sum(axis=1) @ self._alone_tally
        np.matmul(rows.T, self._alone, out=passed[:width].reshape(-1, width))
        passed[width:] = 0
        if self.has_extra_throws:
            kept.fill(0)
        outs = {True: kept, False: passed[:width].transpose(-1, *range(len(self.shape) - 1))}
        for term, order in self._work:
            block = chances.transpose(order)[term.sources].reshape(len(term.sources[0]), -1)
            tally += term.tally @ block.sum(axis=1)
            for keeps, (matrix, targets) in term.ways.items():
                moved = (matrix @ block).reshape(-1, *self.shape[len(targets) :])
                outs[keeps].transpose(order)[targets] += moved
        return tally

    def _term(self, effects: dict[Seats, Effect]) -> _Term:
        ways = {}
        for keeps in False, True:
            ends: dict[Seats, int] = {}
            entries = [
                (chance, ends.setdefault(end, len(ends)), source)
                for source, effect in enumerate(effects.values())
                for (kept, end), chance in effect.chances.items()
                if kept == keeps
            ]
            if entries:
                ways[keeps] = _matrix(entries, len(ends), len(effects)), self._index(list(ends))
        tallies = [
            (amount, place, source)
            for source, effect in enumerate(effects.values())
            for place, amount in effect.tally.items()
        ]
        tally = _matrix(tallies, self._tallied, len(effects))
        return _Term(self._index(list(effects)), ways, tally)

    def _index(self, positions: Sequence[Seats]) -> _Index:
        return tuple(np.array([[self._numbers[seat] for seat in each] for each in positions]).T)

    def _find_waits(self) -> None:
        """Where the seat with the dice sits out: the next position, and the next with a throw."""
        rest, places, nexts = prod(self.shape[1:]), [], []
        for number, seat in enumerate(self._rules.known):
            if waited := self._rules.sitting_out((seat,)):
                others = np.flatnonzero(self._is_alone(seat))
                places.append((number * rest + others).astype(np.int32))
                nexts.append((others * self._width + self._numbers[waited]).astype(np.int32))
        none = np.zeros(0, np.int32)
        waiting, following = np.concatenate([none, *places]), np.concatenate([none, *nexts])
        onward = np.arange(prod(self.shape), dtype=np.int32)
        onward[waiting] = following
        throwing = following
        # A wait is at most nine turns, and whoever is not throwing after that never will be.
        for _ in range((10 * len(self.shape)).bit_length()):
            throwing = onward[waiting] = onward[throwing]
        is_waiting = np.zeros(len(onward), bool)
        is_waiting[waiting] = True
        is_over = is_waiting[throwing]
        self.stalemates: _Places = waiting[is_over]
        self.waiting: _Places = waiting[~is_over]
        self.following: _Places = following[~is_over]
        self.throwing: _Places = throwing[~is_over]

    def _is_alone(self, seat: Seat) -> NDArray[np.bool_]:
        """For each position of the others, whether none of them frees `seat` to throw."""
        frees = [not self._rules.sitting_out((seat, other)) for other in self._rules.known]
        alone = np.ones((), bool)
        for _ in self.shape[1:]:
            alone = np.logical_and.outer(alone, ~np.array(frees[: self._width]))
        return alone


def _matrix(entries: list[tuple[float, int, int]], height: int, width: int) -> sparse.csr_array:
    values, *places = np.reshape(entries, (-1, 3)).T
    rows, columns = np.array(places, np.intp)
    return sparse.csr_array((values, (rows, columns)), shape=(height, width))

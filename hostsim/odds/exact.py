"""Exact odds: the chance of every position is followed, until the games that go on are all alike.

From then on the same share of them ends at every step, so the rest is a geometric series.
"""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from math import ceil, log, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from gooselight.rules import Board
from hostsim.files.board.draws import KNOWS
from hostsim.odds._seats import DRAWN, LANDED, READ, THROWN, WON, Rules
from hostsim.odds._steps import Steps, shape_of
from hostsim.odds.figures import LONGEST_GAME, TAIL, Cards, Floats, Odds, TooLong

QUICK_STATES = 1_500_000  # some seconds' work
MOST_STATES = 25_000_000  # some minutes', in 1.5 GB
_NEGLIGIBLE = 1e-15
_NEVER = 1e-7  # a share that ends in so long a time that the rest cannot be said to end at all


class _Precision(NamedTuple):
    """How still the figures must have become."""

    totals: float
    lengths: float  # only their percentiles are told, and in whole throws


_PRECISIONS = {False: _Precision(1e-12, 1e-10), True: _Precision(1e-7, 1e-3)}  # by being large

Progress = Callable[[int, int], object]


class TooManyStates(Exception):
    pass


def size_of(rules: Rules, players: int) -> int:
    """The number of states; or of the ways to crowd together, if many seats make that larger."""
    return max(prod(shape_of(rules, players)), rules.work_for(players - 1))


def solve(
    board: Board,
    players: int,
    limit: int = QUICK_STATES,
    progress: Progress = lambda done, total: None,
    knows: float = KNOWS,
) -> Odds:
    """Raises TooManyStates before any long work, and TooLong for a game that may never end."""
    rules = Rules(board, players, knows)
    if size_of(rules, players) > limit:
        raise TooManyStates
    progress(0, 100)
    states = prod(shape_of(rules, players))
    steps, is_large = Steps(rules, players), states > QUICK_STATES
    precision = _PRECISIONS[is_large]
    # More threads save little on products of this shape, and burn the processor as they wait.
    with threadpool_limits(1, "blas"):
        totals = _totals(steps, precision, lambda part: progress(round(50 * part), 100))
        wins, draw, tally = totals[:players], totals[players], totals[players + 1 :]
        lengths = _lengths(
            steps, tally[THROWN], precision, lambda part: progress(round(50 + 50 * part), 100)
        )
    return Odds(
        wins=[max(0.0, float(chance)) for chance in wins],
        draw=max(0.0, round(float(draw), 15)),
        throws=float(tally[THROWN]),
        lengths=lengths,
        visits=np.maximum(tally[LANDED:], 0),
        states=states,
        cards=Cards(knows, float(tally[DRAWN]), float(tally[READ])) if board.cards else None,
    )


def _rounds(steps: Steps) -> Iterator[Floats]:
    """For each time that the dice go round: each seat's wins, the stalemates, and the tally."""
    chances, players = steps.start(), len(steps.shape)
    passed, kept, spare = (np.zeros(steps.shape) for _ in range(3))
    while True:
        wins, draw, tallies = np.zeros(players), 0.0, []
        for seat in range(players):
            waited = _take(chances, steps.waiting)
            tally = steps.throw(chances, passed, kept)
            for again in count():
                if not steps.has_extra_throws or kept.sum() < _NEGLIGIBLE:
                    break
                if again > LONGEST_GAME:
                    raise TooLong
                chances, kept = kept, chances
                tally += steps.throw(chances, spare, kept)
                passed += spare
            chances, passed = passed, chances
            np.add.at(chances.ravel(), steps.following, waited)
            draw += _take(chances, steps.stalemates).sum()
            wins[seat] = tally[WON]
            tallies.append(tally)
        yield np.concatenate([wins, [draw], sum(tallies)])


def _take(chances: Floats, places: NDArray[np.int32]) -> Floats:
    taken = chances.ravel()[places]
    chances.ravel()[places] = 0
    return taken


def _totals(steps: Steps, precision: _Precision, report: Callable[[float], object]) -> Floats:
    players, total, left, furthest = len(steps.shape), np.zeros(1), 1.0, 0.0
    estimates: deque[Floats] = deque(maxlen=6)
    watch, tolerance = _Watch(steps.shape[0]), precision.totals
    for figures in _rounds(steps):
        total, ended = total + figures, figures[: players + 1].sum()
        left -= ended
        if left < 1e-13:
            break
        watch.see(left)
        if ended > _NEGLIGIBLE:
            estimates.append(total + figures * left / ended)
            spread = np.max(np.ptp(estimates, axis=0) / np.maximum(1, estimates[-1]))
            if len(estimates) == estimates.maxlen:
                if spread < tolerance:
                    return estimates[-1]
                report(furthest := max(furthest, log(spread) / log(tolerance)))
    return total


def _lengths(
    steps: Steps, mean: float, precision: _Precision, report: Callable[[float], object]
) -> Floats:
    """The chance that a game takes 0, 1, 2... throws."""
    chances, lengths, left, furthest = steps.start(), [0.0], 1.0, 0.0
    passed, kept, tolerance = np.zeros(steps.shape), np.zeros(steps.shape), precision.lengths
    shares: deque[float] = deque(maxlen=6 * len(steps.shape))
    while left > TAIL:
        if len(lengths) > LONGEST_GAME:
            raise TooLong
        tally = steps.throw(chances, passed, kept)
        chances, passed = passed, chances
        np.add.at(chances.ravel(), steps.throwing, _take(chances, steps.waiting))
        lengths.append(max(0.0, tally[WON] + _take(chances, steps.stalemates).sum()))
        if steps.has_extra_throws:
            chances += kept
        shares.append(share := lengths[-1] / left)
        left -= lengths[-1]
        if left > TAIL and len(shares) == shares.maxlen and min(shares) > _NEGLIGIBLE:
            spread = max(shares) / min(shares) - 1
            # The share may be steady only because nobody has reached the finish yet.
            ended = float(np.arange(len(lengths)) @ lengths)
            foretold = ended + left * (len(lengths) - 1 + 1 / share)
            if max(spread, abs(foretold / mean - 1)) < tolerance:
                more = ceil(log(TAIL / left) / log(1 - share))
                if len(lengths) + more > LONGEST_GAME:
                    raise TooLong
                return np.append(lengths, left * share * (1 - share) ** np.arange(more))
            report(
                furthest := max(
                    furthest, log(max(spread, tolerance)) / log(tolerance), log(left) / log(TAIL)
                )
            )
    return np.array(lengths)


class _Watch:
    """Seats can block each other for ever, on a board that each could finish alone."""

    def __init__(self, seat_states: int) -> None:
        self._rounds, self._due, self._left = 0, 20 * seat_states, 1.0

    def see(self, left: float) -> None:
        self._rounds += 1
        if self._rounds == self._due:
            if left > self._left * (1 - _NEVER) or self._rounds > LONGEST_GAME:
                raise TooLong
            self._due, self._left = 2 * self._due, left

"""Odds by seeded simulation, for games with too many states to solve."""

import random
from collections.abc import Callable, Iterator

import numpy as np
from scipy import stats

from gooselight.rules import Board, play
from hostsim.dice import distinct_throws
from hostsim.odds.figures import LONGEST_GAME, Interval, Intervals, Odds, TooLong, landings

GAMES = 20_000
_MOST_THROWS = 2_000_000  # unless a number of games is asked for, long games are played less often
_FEWEST_GAMES = 30


def simulated_odds(
    board: Board,
    seats: int,
    seed: int = 0,
    games: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    most_throws: int = _MOST_THROWS,
) -> Odds:
    chance = random.Random(seed)
    throws, weights = zip(*distinct_throws(board, True), strict=True)
    lengths: list[int] = []
    wins, visits, thrown = [0] * seats, [0] * (board.last + 1), 0
    dice: Iterator[tuple[int, ...]] = iter(())
    wanted = games or GAMES
    while len(lengths) < wanted:
        position, length = board.start(seats), 0
        while not position.over:
            if (thrown + length) % 4096 == 0:
                dice = iter(chance.choices(throws, weights, k=4096))
            mover = position.seat
            position, happened = play(board, position, next(dice))
            for square in landings(mover, position, happened, board.last):
                visits[square] += 1
            length += 1
            if length > LONGEST_GAME:
                raise TooLong
        if position.winner is not None:
            wins[position.winner] += 1
        lengths.append(length)
        thrown += length
        if not games:
            wanted = max(_FEWEST_GAMES, min(GAMES, most_throws * len(lengths) // thrown))
        progress(len(lengths), wanted)
    played, draws = len(lengths), len(lengths) - sum(wins)
    return Odds(
        wins=[count / played for count in wins],
        draw=draws / played,
        throws=thrown / played,
        lengths=np.bincount(lengths) / played,
        visits=np.array(visits) / played,
        games=played,
        intervals=Intervals(
            wins=[_of_a_share(count, played) for count in wins],
            draw=_of_a_share(draws, played),
            throws=_of_the_mean(lengths),
            median=_of_a_percentile(lengths, 0.5),
            p99=_of_a_percentile(lengths, 0.99),
        ),
    )


def _of_a_share(count: int, games: int) -> Interval:
    low, high = stats.binomtest(count, games).proportion_ci(method="wilson")
    return float(low), float(high)


def _of_the_mean(lengths: list[int]) -> Interval:
    margin = float(stats.t.ppf(0.975, len(lengths) - 1) * stats.sem(lengths))
    return float(np.mean(lengths)) - margin, float(np.mean(lengths)) + margin


def _of_a_percentile(lengths: list[int], share: float) -> Interval:
    """Between two of the sorted lengths, whose ranks the binomial distribution gives."""
    ordered = sorted(lengths)
    low, high = stats.binom.interval(0.95, len(ordered), share)
    return ordered[max(0, int(low) - 1)], ordered[min(int(high), len(ordered) - 1)]

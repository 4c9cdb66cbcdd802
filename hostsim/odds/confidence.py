"""Turns a sample of games into odds, with 95% confidence intervals."""

import numpy as np
from scipy import stats

from hostsim.odds.figures import Interval, Intervals, Odds
from hostsim.odds.sampling import Sample


def estimated_odds(sample: Sample) -> Odds:
    lengths, games = sample.lengths, len(sample.lengths)
    draws = games - sum(sample.wins)
    return Odds(
        wins=[count / games for count in sample.wins],
        draw=draws / games,
        throws=sum(lengths) / games,
        lengths=np.bincount(lengths) / games,
        visits=np.array(sample.visits) / games,
        games=games,
        cards=sample.cards,
        intervals=Intervals(
            wins=[_of_a_share(count, games) for count in sample.wins],
            draw=_of_a_share(draws, games),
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

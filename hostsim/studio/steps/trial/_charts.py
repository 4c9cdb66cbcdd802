"""The figures behind the chart of lengths and the heat map."""

from bisect import bisect
from collections.abc import Sequence
from itertools import count, pairwise
from statistics import fmean
from typing import NamedTuple

import numpy as np

from hostsim.odds.figures import Odds
from hostsim.odds.outlook import Outlook
from hostsim.studio._board_map import BoardMap

_MOST_BARS = 20
_HEAT_STEPS = 0.5, 0.85, 1.15, 1.6  # times the landings of the average square
_HEAT_TINTS = "#d9dfe2", "#fffaee", "#fdeab0", "#fbcb72", "#f5a05a", "#e9705a"
_NEVER = 1e-9


class Lengths(NamedTuple):
    minutes: float  # that one bar spans
    shares: list[float]
    played: list[float]


class Band(NamedTuple):
    tint: str
    words: str


class Heat(NamedTuple):
    plan: BoardMap
    levels: dict[int, int]  # by square: the place of its band
    bands: list[Band]
    busiest: list[int]
    unvisited: list[int]


def lengths(outlook: Outlook, played: Odds | None) -> Lengths:
    widths = (each * 10**power for power in count(-1) for each in (1, 2, 5))
    width = next(w for w in widths if w * _MOST_BARS >= outlook.minutes(0.98))
    edges = np.arange(_MOST_BARS + 1) * width

    def shares(odds: Odds) -> list[float]:
        """A throw is spread over its seconds, or bars that hold one more would stand out."""
        minutes = np.arange(len(odds.lengths)) * odds.minutes(1, outlook.pace)
        return list(map(float, np.diff(np.interp(edges, minutes, np.cumsum(odds.lengths)))))

    return Lengths(width, shares(outlook.odds), shares(played) if played else [])


def heat(plan: BoardMap, visits: Sequence[float]) -> Heat:
    """Old `visits` may be of a shorter track. Its start and its finish are left out."""
    in_100 = {at: 100 * visits[at] for at in list(plan.squares)[1:-1] if at < len(visits)}
    usual = fmean(in_100.values() or [0])
    steps = sorted({max(1, round(usual * step)) for step in _HEAT_STEPS})
    levels = {at: (n > _NEVER) * (1 + bisect(steps, round(n))) for at, n in in_100.items()}
    words = ["never", f"under {steps[0]}"]
    words += [f"{low}" + f"\u2013{high - 1}" * (high - low > 1) for low, high in pairwise(steps)]
    bands = list(map(Band, _HEAT_TINTS, [*words, f"{steps[-1]} or more"]))
    squares = dict(plan.squares)
    for at, level in levels.items():
        name = ", ".join(
            filter(None, [squares[at].name, f"{in_100[at]:.0f} landings in 100 games"])
        )
        # Any kind but "plain" shows its tint.
        squares[at] = squares[at]._replace(kind="goal", tint=bands[level].tint, name=name)
    for at in squares.keys() - levels.keys():
        squares[at] = squares[at]._replace(kind="plain")
    busiest = sorted(filter(levels.get, in_100), key=lambda at: -in_100[at])[:3]
    unvisited = [at for at, level in levels.items() if not level]
    return Heat(plan._replace(squares=squares), levels, bands, busiest, unvisited)

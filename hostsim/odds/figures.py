"""The odds of one game, however they were found."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gooselight.rules import Event, Position, events

Floats = NDArray[np.float64]
Interval = tuple[float, float]

LONGEST_GAME = 100_000  # throws; a game that often passes this cannot be measured, or played
TAIL = 1e-3  # lengths are followed until only this share of games is left


class TooLong(Exception):
    """Games run past LONGEST_GAME, or never end."""


@dataclass(frozen=True)
class Intervals:
    """95% confidence intervals."""

    wins: list[Interval]
    draw: Interval
    throws: Interval
    median: Interval
    p99: Interval


@dataclass(frozen=True)
class Cards:
    """The part that cards play in a game."""

    knows: float  # the chance of a right answer that was assumed
    drawn: float  # the mean number in a game
    reading: float  # the mean time that they add to a game, in throws

    def slowing(self, throws: float) -> float:
        """How many times as long they make a game whose mean is `throws`."""
        return 1 + self.reading / throws


@dataclass(frozen=True)
class Odds:
    wins: list[float]
    draw: float
    throws: float  # the mean
    lengths: Floats  # the chance that a game takes 0, 1, 2... throws
    visits: Floats  # the mean number of landings on each square in a game
    states: int = 0  # of the chain, if exact
    games: int = 0  # if simulated
    intervals: Intervals | None = None
    cards: Cards | None = None  # if the board has any

    @property
    def exact(self) -> bool:
        return self.intervals is None

    def percentile(self, share: float) -> int:
        """The fewest throws within which `share` of games end."""
        return int(np.searchsorted(np.cumsum(self.lengths), share - 1e-12))

    def minutes(self, throws: float, pace: float) -> float:
        """How long that many throws take, with their share of the time for reading cards."""
        return throws * (self.cards.slowing(self.throws) if self.cards else 1) * pace / 60

    def as_json(self, pace: float) -> dict[str, Any]:
        lengths = {
            "mean": self.throws,
            "median": self.percentile(0.5),
            "p99": self.percentile(0.99),
        }
        data = {
            "wins": self.wins,
            "draw": self.draw,
            "throws": self.throws,
            "exact": self.exact,
            "median": lengths["median"],
            "p99": lengths["p99"],
            "minutes": {name: self.minutes(throws, pace) for name, throws in lengths.items()},
        }
        if self.cards:
            data |= {"knows": self.cards.knows, "independent_draws": True}
            data["cards"] = self.cards.drawn
        if self.intervals:
            return data | {"games": self.games, "intervals": vars(self.intervals)}
        return data | {"states": self.states}


def landings(mover: int, after: Position, happened: list[Event], last: int) -> set[int]:
    """The squares that one throw brought the mover to. Running past the last is no landing."""
    own = (each for each in happened if each.seat == mover and each.kind != events.RELEASE)
    squares = {each.end for each in own if each.start != each.end}
    return squares if after.winner is not None else squares - {last}

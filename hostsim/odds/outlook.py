"""Odds that come soon enough to follow each edit of a board, and what a designer makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile
from hostsim.odds.figures import Odds

_STATES, _THROWS = 300_000, 200_000  # each is two or three seconds' work
_LONGEST_AT_HOME, _LONGEST_ON_SHOW = 30, 15  # minutes
_FEWEST_THROWS = 4  # by each player
# Between the chances of the best seat and the worst.
_SLIGHT_GAP, _UNFAIR_GAP = 0.03, 0.1
_MANY_DRAWS = 0.05


def quick_odds(
    file: BoardFile, seats: int, rules: Sequence[str], seed: int = 0, games: int | None = None
) -> Odds | None:
    """As `find_odds`, but readier to simulate. None if a game may go on for ever."""
    from hostsim.odds.finding import find_odds  # only the process that does the work needs SciPy

    try:
        return find_odds(
            file, seats, rules, seed, games, True, most_states=_STATES, most_throws=_THROWS
        )
    except BadInput:
        return None


@dataclass(frozen=True)
class Outlook:
    odds: Odds
    pace: float  # seconds a throw
    is_on_show: bool = False  # in a gallery, where people stand

    def minutes(self, share: float = 0.5) -> int:
        """Within which that share of games end."""
        return max(1, round(self.odds.minutes(self.odds.percentile(share), self.pace)))

    @property
    def most_minutes(self) -> int:
        return _LONGEST_ON_SHOW if self.is_on_show else _LONGEST_AT_HOME

    @property
    def length(self) -> Literal["short", "good", "long"]:
        if self.minutes() > self.most_minutes:
            return "long"
        is_brief = self.odds.percentile(0.5) < _FEWEST_THROWS * len(self.odds.wins)
        return "short" if is_brief else "good"

    @property
    def fairness(self) -> Literal["even", "slight", "unfair"]:
        """A simulation's luck is not held against a game: only a gap beyond its margins counts."""
        odds = self.odds
        spans = odds.intervals.wins if odds.intervals else [(each, each) for each in odds.wins]
        best, worst = max(low for low, _ in spans), min(high for _, high in spans)
        if best - worst < (_SLIGHT_GAP if odds.exact else 0):
            return "even"
        return "unfair" if best - worst >= _UNFAIR_GAP or best > 2 * worst else "slight"

    @property
    def often_has_no_winner(self) -> bool:
        return self.odds.draw >= _MANY_DRAWS

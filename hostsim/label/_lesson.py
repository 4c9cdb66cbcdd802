"""The mathematics of a lesson: the dice, the first throw, and the game with another finish."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from gooselight.rules import play
from hostsim.errors import BadInput
from hostsim.files.board.model import LENGTHS, BoardFile
from hostsim.odds.figures import Odds
from hostsim.odds.finding import find_odds

Faces = tuple[int, ...]

_TALLEST_BAR = 6  # throws of the likeliest total, which is enough for a shape to show
_COMFORTABLE, _MOST_THROWS = 60, 100  # for one child
_MOST_SUMS = 64  # that a child is asked to write into the grid of all throws


class Change(NamedTuple):
    """The same game for two, with each of two finishes."""

    finishes: tuple[str, str]
    before: Odds
    after: Odds

    @property
    def verdict(self) -> str:
        """What becomes of a usual game."""
        before, after = self.before.percentile(0.5), self.after.percentile(0.5)
        return "same" if after == before else "shorter" if after < before else "longer"


@dataclass(frozen=True)
class Lesson:
    dice: Sequence[int]
    ends: dict[Faces, int]  # where each first throw leaves a player, before any card
    target: int  # the square that the class is asked about
    change: Change | None  # unless a game with the other finish might never end

    @cached_property
    def ways(self) -> Counter[int]:
        """To throw each total, from the least to the greatest."""
        return Counter(sorted(map(sum, self.ends)))

    @property
    def likeliest(self) -> list[int]:
        return [total for total, ways in self.ways.items() if ways == max(self.ways.values())]

    @property
    def throws(self) -> int:
        """For the tally. A multiple of the ways, if it can be, so that children need not divide."""
        ways = len(self.ends)
        rounds = min(round(_TALLEST_BAR / max(self.ways.values())), _COMFORTABLE // ways)
        return min(max(1, rounds) * ways, _MOST_THROWS)

    @property
    def asks_for_sums(self) -> bool:
        return len(self.dice) == 2 and len(self.ends) <= _MOST_SUMS

    def expected(self, total: int) -> float:
        return self.throws * self.ways[total] / len(self.ends)

    @property
    def hits(self) -> list[Faces]:
        return [faces for faces, end in self.ends.items() if end == self.target]


def lesson_for(
    board: BoardFile, rules: Sequence[str], played: Odds, printed: Odds | None
) -> Lesson:
    """It takes the odds that are known already, and finds at most one more."""
    game = board.rules(rules)
    start = game.start(2)
    dice = game.dice_for(start)
    throws = product(*(range(1, sides + 1) for sides in dice))
    ends = {faces: play(game, start, faces)[0].squares[0] for faces in throws}
    return Lesson(dice, ends, _target(board, ends), _change(board, rules, played, printed))


def _target(board: BoardFile, ends: dict[Faces, int]) -> int:
    """Best of all is a square that several totals lead to, and next best one with a name."""
    named = {at for at, entry in board.by_square.items() if entry.name}

    def interest(square: int) -> tuple[bool, bool, bool, int]:
        totals = [sum(faces) for faces, end in ends.items() if end == square]
        return square != board.start, len(set(totals)) > 1, square in named, len(totals)

    return max(sorted(set(ends.values()), reverse=True), key=interest)


def _change(
    board: BoardFile, rules: Sequence[str], played: Odds, printed: Odds | None
) -> Change | None:
    """The finish is the one rule that every board has."""
    before = board.rules(rules).finish
    after = board.finish_unlike(before)
    kept = [name for name in rules if name not in LENGTHS]
    if printed and not kept and after == board.finish:
        return Change((before, after), played, printed)
    changed = board.model_copy(update={"finish": after})
    try:
        return Change((before, after), played, find_odds(changed, 2, kept))
    except BadInput:
        return None

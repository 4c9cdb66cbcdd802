"""The throws of the game on the table. The firmware itself keeps only the last few."""

from __future__ import annotations

from gooselight.rules import Position, play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gooselight.rules import Board, Event
    from gooselight.table.match import Match
    from hostsim.view.edition import Edition


_NOT_YET_DRAWN = (0,)


def facts_of(position: Position) -> dict[str, Any]:
    """Equal for equal positions, whatever card the throw from either went on to draw."""
    facts = {name: fact for name, fact in position.__dict__.items() if name != "drawn"}
    for name in "sequel", "drawing":
        if numbers := facts.pop(name, None):
            facts[name] = list(numbers)
    return facts


class Throw:
    def __init__(self, before: Position, dice: Sequence[int], house_rules: Sequence[str]) -> None:
        self.before = before
        self.dice = dice
        self.house_rules = house_rules
        self.drawn = before.drawn  # as it was then: the table goes on changing that of `before`

    def played(self, board: Board) -> tuple[Position, list[Event]]:
        return play(board, self.before, self.dice, self.drawn or _NOT_YET_DRAWN)


class ThrowLog:
    def __init__(self) -> None:
        self.match: Match | None = None
        self.throws: list[Throw] = []
        self._recalled: dict[str, Any] | None = None

    def follow(self, match: Match | None, house_rules: Sequence[str], edition: Edition) -> None:
        if match is not self.match:
            self.match, self.throws = match, []
            if match and self._recalled:
                self.throws = _resumed(self._recalled, match, edition)
                self._recalled = None
        if not match:
            return
        last = self.throws[-1] if self.throws else None
        if last and last.drawn != last.before.drawn:
            self.throws[-1] = Throw(last.before, last.dice, last.house_rules)
        for before, dice in match.history:
            if not self._knows(before, dice):
                self._take_back_to(before)
                self.throws.append(Throw(before, dice, tuple(house_rules)))
        self._take_back_to(match.position)

    def record(self) -> dict[str, Any] | None:
        """Plain data, which `recall` takes."""
        if self._recalled or not self.throws:
            return self._recalled
        throws = [
            [throw.dice, throw.house_rules] + ([throw.drawn] if throw.drawn else [])
            for throw in self.throws
        ]
        return {"first": facts_of(self.throws[0].before), "throws": throws}

    def recall(self, record: dict[str, Any] | None) -> None:
        """If the next match to appear is that game resumed, it gets its whole history back."""
        self._recalled = record

    def _knows(self, before: Position, dice: Sequence[int]) -> bool:
        return any(known.before is before and known.dice is dice for known in reversed(self.throws))

    def _take_back_to(self, position: Position) -> None:
        """An undo brings back the very position from which a throw was made."""
        for number, throw in enumerate(self.throws):
            if throw.before is position:
                self.throws = self.throws[:number]
                return


def _resumed(record: dict[str, Any], match: Match, edition: Edition) -> list[Throw]:
    """The recorded throws, if they lead to this match. It may have gone a little further."""
    position, throws = Position([], []), []
    try:
        for name in position.__dict__:
            setattr(position, name, record["first"][name])
        if "sequel" in record["first"]:
            position.sequel = list(record["first"]["sequel"])
        for entry in record["throws"]:
            position.drawn = tuple(entry[2]) if len(entry) > 2 else None
            throw = Throw(position, entry[0], tuple(entry[1]))
            after, _ = throw.played(edition.board(throw.house_rules))
            if after.drawing:  # the match knows what has become of that card
                break
            throws.append(throw)
            position = after
    except (LookupError, TypeError, ValueError):  # it is of another board, or damaged
        return []
    unmatched, reached = list(match.history), match.position
    while facts_of(position) != facts_of(reached):
        if not unmatched:
            return []
        reached = unmatched.pop()[0]
    for throw in reversed(throws):
        if unmatched and facts_of(throw.before) == facts_of(unmatched[-1][0]):
            throw.before, throw.dice = unmatched.pop()
            throw.drawn = throw.before.drawn
    return [] if unmatched else throws

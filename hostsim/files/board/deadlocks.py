"""Games that two seats can make endless, though each alone could finish.

Were both seats to make their best throws, the game would end unless they met. So every endless
round holds a position in which the mover's best throw lands on the other seat. Only those few
positions are tried, and the whole game is searched only if one of them has no way out.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import product
from typing import TYPE_CHECKING, TypeVar

from gooselight.rules import Board, play
from gooselight.rules.position import HELD, Position
from hostsim.files.board.endings import _UNTHROWN, _Routes, _Step, why_endless, why_stalling
from hostsim.files.board.model import BoardFile

if TYPE_CHECKING:
    from gooselight.rules.position import Key

Throws = list[str]  # each as the referee takes it, with its card and answer
Names = tuple[str, ...]  # of house rules
_Fault = TypeVar("_Fault")


def endless_doubts(board: BoardFile) -> Iterator[str]:
    """A doubt for each smallest choice of house rules under which a game may never end."""

    def why_trapped(names: Names) -> str | None:
        rules = board.rules(names)
        # Loading has tried each house rule alone.
        alone = why_endless(rules, board.dealt) if len(names) > 1 else None
        return alone[1] if alone else _why_two_never_end(rules)

    def why_stalled(names: Names) -> tuple[str, str] | None:
        return why_stalling(board.rules(names), board.dealt) if board.cards else None

    for names, why in _smallest_faulty(board, why_trapped):
        key = "house_rules" if any(not board.offered[n].finish for n in names) else "lengths"
        yield f"{key}: with {' and '.join(names)}, {why}" if names else f"meeting: {why}"
    for names, (key, why) in _smallest_faulty(board, why_stalled):
        yield f"{key}: with {' and '.join(names)}, {why}" if names else f"{key}: {why}"


def _smallest_faulty(
    board: BoardFile, fault_of: Callable[[Names], _Fault | None]
) -> Iterator[tuple[Names, _Fault]]:
    faulty: list[set[str]] = []
    for names in board.rule_sets():
        if not any(fewer <= set(names) for fewer in faulty) and (fault := fault_of(names)):
            faulty.append(set(names))
            yield names, fault


def _why_two_never_end(board: Board) -> str | None:
    throws = throws_to_deadlock(board)
    if throws is None:
        return None
    return (
        f"two seats can be left throwing for ever, as after the throws {' '.join(throws)}. "
        "Change the meeting, the finish, or the squares on which they end."
    )


def throws_to_deadlock(board: Board) -> Throws | None:
    """The first throws of a game for two that can then never end, if there is one."""
    search = _Search(board)
    for key in search.suspects():
        search.look_for_an_end(key)
    return search.way_to_doom() if search.doomed else None


def _as_typed(step: _Step) -> str:
    words = ["+".join(map(str, step.faces))]
    if step.draw:
        deck, (card, answer) = step.draw.deck, step.draw.drawn
        if deck.count > 1:
            words.append(f"card={card - deck.first + 1}")
        if len(deck.cards[card]) > 1:
            words.append(f"answer={answer + 1}")
    return " ".join(words)


class _Search:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.routes = _Routes(board)
        self.steps = {place: self.routes.best_first(place) for place in self.routes.steps}
        self.safe: set[Key] = set()
        self.doomed: set[Key] = set()

    def suspects(self) -> Iterator[Key]:
        states: dict[int, set[tuple[int, bool]]] = defaultdict(lambda: {(0, False)})
        for steps in self.steps.values():
            for step in steps:
                waits = [HELD] if step.wait == HELD else range(1, step.wait + 1)
                states[step.square] |= {(wait, step.prisoner) for wait in waits}
        for place in sorted(self.routes.places - {_UNTHROWN, self.board.last}):
            (square, *sequel), met = self.routes.stands[place], self.steps[place][0].square
            if met == self.board.last:
                continue
            unthrown = (0, 0b10) if met == self.board.first_square else (0,)
            for (wait, prisoner), rethrow, yet in product(states[met], (False, True), unthrown):
                yield ((square, met), (0, wait), (False, prisoner), rethrow, yet, *sequel)

    def after(self, key: Key) -> Iterator[tuple[_Step, Position]]:
        position = Position.from_key(key)
        for step in self.steps[self.routes.place_of(position)]:
            drawn = step.draw.drawn if step.draw else None
            yield step, play(self.board, position, step.faces, drawn)[0]

    def look_for_an_end(self, start: Key) -> None:
        """Depth first, and best throws first, so that an end is soon found if there is one."""
        seen = {start}
        path = [(start, self.after(start))]
        while path:
            _, position = next(path[-1][1], (None, None))
            if position is None:
                path.pop()
            elif position.over or position.key() in self.safe:
                self.safe.update(key for key, _ in path)
                return
            elif (key := position.key()) not in seen and key not in self.doomed:
                seen.add(key)
                path.append((key, self.after(key)))
        self.doomed |= seen

    def way_to_doom(self) -> Throws | None:
        ways: dict[Key, list[_Step]] = {self.board.start(2).key(): []}
        frontier = deque(ways)
        while frontier:
            key = frontier.popleft()
            if key in self.doomed:
                return [_as_typed(step) for step in ways[key]]
            for step, position in self.after(key):
                if not position.over and (fresh := position.key()) not in ways:
                    ways[fresh] = [*ways[key], step]
                    frontier.append(fresh)
        return None

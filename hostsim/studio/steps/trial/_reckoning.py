"""Has the odds found in the background, and keeps those that have been found."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from hostsim.odds.figures import Odds
from hostsim.odds.outlook import quick_odds
from hostsim.studio.state import Studio
from hostsim.studio.steps.trial._game import Game

_MOST_KEPT = 40


class Question(NamedTuple):
    """All that the odds depend on. No word of the board is among it."""

    board: str
    fingerprint: int
    seats: int
    rules: tuple[str, ...]

    @classmethod
    def of(cls, game: Game) -> "Question":
        return cls(game.file.path.name, game.file.fingerprint, game.seats, tuple(game.rules))


class Reckoning(NamedTuple):
    odds: Odds | None  # none yet, if it is old; or else the game may never end
    is_old: bool = False
    error: str = ""


_found: WeakKeyDictionary[Studio, dict[Question, Odds | None]] = WeakKeyDictionary()


def reckoning(studio: Studio, game: Game) -> Reckoning:
    """The game's odds; or else the latest that its board had, while these are being found."""
    found, worker = _found.setdefault(studio, {}), studio.workers["odds"]
    question, task = Question.of(game), worker.task
    state, asked = (task.state, task.key) if task else (None, None)
    if task and state == "done" and isinstance(asked, Question):
        found.setdefault(asked, task.result)
    if question in found:
        found[question] = found.pop(question)
        for stale in list(found)[:-_MOST_KEPT]:
            del found[stale]
        return Reckoning(found[question])
    if task and state == "failed" and asked == question:
        return Reckoning(None, error=task.error)
    # Work on the same rules may finish, or two tabs would stop each other's for ever.
    if not (state == "running" and isinstance(asked, Question) and asked[:2] == question[:2]):
        worker.ask(question, quick_odds, game.file, game.seats, game.rules)
    earlier = [each for each in reversed(found) if each.board == question.board]
    alike = [each for each in earlier if each[2:] == question[2:]]
    return Reckoning(found[(alike or earlier)[0]] if earlier else None, is_old=True)

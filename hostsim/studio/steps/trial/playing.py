"""Plays the game on the plan. The whole trial is in the page's address."""

import cmath
import random
from collections.abc import Sequence
from typing import Any

from gooselight.rules import Position
from gooselight.rules.position import HELD, OUT
from hostsim.errors import BadInput
from hostsim.studio._board_map import PITCH, BoardMap, board_map
from hostsim.studio._pages import link
from hostsim.studio._routes import Call, Reply, Routes
from hostsim.studio.steps.trial._game import SEATS, Game
from hostsim.studio.steps.trial._replay import Trial

_TURNS_TOLD = 40
_OFF_CENTRE = 0.39 * PITCH  # so that a marker leaves its square's number in sight

routes = Routes()


@routes.page("/try")
def page(call: Call) -> dict[str, Any]:
    plan = board_map(call.exhibit)
    if not call.exhibit.is_sound:
        return {"plan": plan, "game": None}
    trial = _trial(call)
    game, position = trial.game, trial.position
    held = (call.number("who") or 0) - 1
    return {
        "plan": plan,
        "game": game,
        "seats": SEATS,
        "trial": trial,
        "state": _state(game, trial.moves),
        "held": game.player(held if 0 <= held < game.seats else position.seat),
        "spots": _spots(plan, position),
        "waits": [_wait(wait) for wait in position.waits],
        "told": [(turn, turn.told(game.teller)) for turn in trial.turns[::-1][:_TURNS_TOLD]],
    }


@routes.action("/try/throw")
def throw(call: Call) -> Reply:
    """The dice show `die1` and `die2`, if those are given."""
    trial = _trial(call)
    sides = trial.board.dice_for(trial.position)
    faces = [
        call.text(f"die{n}") or str(random.randint(1, most)) for n, most in enumerate(sides, 1)
    ]
    trial.take(move := "-".join(faces))
    if trial.card:
        trial = trial.ending_with(f"{move}c{trial.dealt()}")
    return _show(trial, focus="")


@routes.action("/try/card")
def card(call: Call) -> Reply:
    """Gives the waiting card its `answer`, or draws another `card` in its place."""
    trial = _trial(call)
    if not trial.card:
        raise BadInput("No card is waiting.")
    move = trial.moves[-1]
    if answer := call.number("answer"):
        return _show(trial.ending_with(f"{move}a{answer}"))
    return _show(trial.ending_with(f"{move.partition('c')[0]}c{call.number('card') or 1}"))


@routes.action("/try/put")
def put(call: Call) -> Reply:
    """It begins a new game if this one is over, and takes back a throw whose card is waiting."""
    trial = _trial(call)
    if trial.position.over or trial.card:
        trial = Trial(trial.game, trial.moves[:-1] if trial.card else [])
    trial.take(f"{call.number('who')}p{call.number('square')}")
    return _show(trial)


def _trial(call: Call) -> Trial:
    return Trial(Game.asked_for(call), [move for move in call.text("moves").split(".") if move])


def _state(game: Game, moves: Sequence[str]) -> dict[str, object]:
    return game.query | {"moves": ".".join(moves)}


def _show(trial: Trial, focus: str = "throw") -> Reply:
    """A win takes the focus to its heading, so that one press too many begins no new game."""
    focus = "card" if trial.card else "heading" if trial.position.over else focus
    return Reply(go=link("/try", **_state(trial.game, trial.moves)), focus=focus)


def _wait(turns: int) -> str:
    words = {0: "", 1: "misses a turn", HELD: "stuck", OUT: "out"}
    return words.get(turns, f"misses {turns} turns")


def _spots(plan: BoardMap, position: Position) -> list[complex]:
    """Where each marker stands. Those on one square stand round it."""
    spots = []
    for seat, at in enumerate(position.squares):
        turn = position.squares[:seat].count(at) / max(4, position.squares.count(at))
        aside = cmath.rect(_OFF_CENTRE, cmath.tau * (turn - 3 / 8))
        spots.append(complex(plan.squares[at].x, plan.squares[at].y) + aside)
    return spots

"""The length, the fairness and the heat map, which follow each edit."""

import random
from dataclasses import replace
from typing import Any

from starlette.responses import JSONResponse, Response

from hostsim.odds.figures import Odds
from hostsim.odds.outlook import Outlook, quick_odds
from hostsim.studio._board_map import board_map
from hostsim.studio._pages import link
from hostsim.studio._routes import Call, Routes
from hostsim.studio.steps.trial import _charts
from hostsim.studio.steps.trial._game import SEATS, Game
from hostsim.studio.steps.trial._reckoning import Question, reckoning

GAMES = 1000

routes = Routes()


@routes.page("/try/odds")
def page(call: Call) -> dict[str, Any]:
    plan = board_map(call.exhibit)
    if not call.exhibit.is_sound:
        return {"plan": plan, "game": None}
    game = Game.asked_for(call)
    found, run = reckoning(call.studio, game), call.studio.workers["games"].task
    if run and not (isinstance(run.key, tuple) and run.key[0] == Question.of(game)):
        run = None
    run = run and replace(run)  # which its thread cannot change while the page is filled
    outlook, played = _outlook(game, found.odds), _outlook(game, run.result if run else None)
    return {
        "plan": plan,
        "game": game,
        "seats": SEATS,
        "state": game.query,
        "found": found,
        "outlook": outlook,
        "run": run,
        "played": played,
        "lengths": outlook and _charts.lengths(outlook, played.odds if played else None),
        "heat": outlook and _charts.heat(plan, outlook.odds.visits.tolist()),
    }


@routes.action("/try/odds/play")
def play_games(call: Call) -> None:
    game, seed = Game.asked_for(call), random.getrandbits(32)
    work = quick_odds, game.file, game.seats, game.rules, seed, GAMES
    call.studio.workers["games"].ask((Question.of(game), seed), *work)


@routes.action("/try/odds/stop")
def stop_games(call: Call) -> None:
    call.studio.workers["games"].stop()


@routes.resource("/try/glance")
def glance(call: Call) -> Response:
    """One line for the pages on which the game is changed. Their script asks for it."""
    with call.studio.lock:
        words, state = _glance(call)
        version = call.exhibit.snapshot.version
    answer = {"words": words, "state": state, "version": version}
    answer["address"] = link("/try/odds", players=2)
    return JSONResponse(answer, headers={"Cache-Control": "no-store"})


def _glance(call: Call) -> tuple[str, str]:
    if call.exhibit.unmarked:
        return "", "none"
    if not call.exhibit.is_sound:
        return "Put it right, to see how long it takes", "none"
    game = replace(Game.asked_for(call), seats=2)
    found = reckoning(call.studio, game)
    if found.error:
        return "The odds could not be worked out", "warning"
    outlook = _outlook(game, found.odds)
    if not outlook or len(outlook.odds.wins) != 2:
        return (
            ("Working out the odds", "old")
            if found.is_old
            else ("For two: it may never end", "warning")
        )
    faults = [f"too {outlook.length}"] * (outlook.length != "good")
    first, second = outlook.odds.wins
    edge = f"going {'first' if first > second else 'second'} helps a lot"
    faults += [edge] * (outlook.fairness == "unfair")
    faults += ["often nobody wins"] * outlook.often_has_no_winner
    minutes = f"{outlook.minutes():,} minute{'s' * (outlook.minutes() > 1)}"
    verdict = f"but {' and '.join(faults)}" if faults else "and fair"
    state = "old" if found.is_old else "warning" if faults else "good"
    return f"For two: about {minutes}, {verdict}", state


def _outlook(game: Game, odds: Odds | None) -> Outlook | None:
    return Outlook(odds, game.table.pace, game.table.mode == "exhibit") if odds else None

"""Plays one game and prints what the display says. It answers a card at random."""

from collections.abc import Callable
from functools import partial
from random import Random

from hostsim.front._narrator import Narrator
from hostsim.sim.simulation import Simulation
from hostsim.view.drawn import Drawn, drawn_at
from hostsim.view.page_turner import PageTurner

_STEP_MS = 50
_READABLE_MS = 300  # a display that is up for less is a tumbling die, or half sent
_INVITATION_MS = 3000  # a demonstration goes on until someone joins
_CELEBRATION_MS = 30_000


def _drawn_at(simulator: Simulation, narrator: Narrator) -> Drawn | None:
    return drawn_at(simulator.status, narrator.edition())


def play_by_itself(simulator: Simulation, emit: Callable[[str], object] = print) -> None:
    look, chance = partial(_drawn_at, simulator, Narrator(simulator, {})), Random(0)
    pixels = simulator.pixels
    printed: list[str] = []
    changed_at = pressed_at = playing_at = simulator.now
    while True:
        simulator.wait(_STEP_MS)
        now, ready, game = simulator.now, simulator.ready, simulator.game
        if pixels != simulator.pixels:
            pixels, changed_at = simulator.pixels, now
        if ready or _READABLE_MS <= now - changed_at < _READABLE_MS + _STEP_MS:
            lines = simulator.screen
            if lines and lines != printed:
                printed = lines
                emit(simulator.framed_screen())
        if game and game["over"] and simulator.settled:
            if ready or now - playing_at > _CELEBRATION_MS:
                return
            continue
        playing_at = now
        if ready and (drawn := look()) and drawn.takes_an_answer:
            PageTurner(simulator, look).answer(chance.randrange(len(drawn.answers)))
        elif ready or (game is None and now - pressed_at > _INVITATION_MS):
            simulator.press("throw")
            pressed_at = simulator.now

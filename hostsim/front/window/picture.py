"""The window's view as a PNG. It needs no screen."""

import io
from pathlib import Path

import pygame
from PIL import Image

from gooselight.rules import play
from hostsim.drawing.pages import picture_facts
from hostsim.front.window.view import Game, View
from hostsim.output import refuse_to_lose, save
from hostsim.referee import summary
from hostsim.sim.simulation import Simulation
from hostsim.view.drawn import drawn_at

SIZE = 1520, 840


def _at_the_card(simulator: Simulation, view: View) -> Game:
    """During a verdict, the game as it stood when the card was drawn."""
    status, edition = simulator.status, view.narrator.edition()
    drawn = drawn_at(status, edition)
    if not (drawn and drawn.waits):
        return None
    board = edition.board(simulator.house_rules)
    return summary(play(board, drawn.before, drawn.dice, drawn.numbers[:1])[0], board)


def save_picture(simulator: Simulation, path: Path) -> None:
    """Markers and standings are left out in the middle of a turn, which they would give away."""
    refuse_to_lose(path, "a snapshot", lambda old: picture_facts(old).get("size") == SIZE)
    view = View(simulator, SIZE, patient=True)
    view.update(simulator.game if simulator.settled else _at_the_card(simulator, view))
    image = Image.frombytes("RGB", SIZE, pygame.image.tobytes(view.surface, "RGB"))
    png = io.BytesIO()
    image.save(png, "PNG")
    save(path, png.getvalue())

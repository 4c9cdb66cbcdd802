"""The ways to play at a simulated table: in a window, in a terminal, or by itself."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hostsim._simulation import Simulation

# Set here because this file runs before any module of the package can import pygame.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def play_somehow(simulator: Simulation) -> None:
    """Play in the best front end that this machine has. Only that one is imported."""
    from hostsim.front.devices import open_screen

    if open_screen():
        from hostsim.front.window import play_in_window

        play_in_window(simulator)
    elif all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        from hostsim.front.terminal import play_in_terminal

        play_in_terminal(simulator)
    else:
        from hostsim.front.autoplay import play_by_itself

        print("There is no screen and no terminal, so the table plays one game by itself.")
        play_by_itself(simulator)

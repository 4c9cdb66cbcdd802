"""Finds out, quietly, whether this machine has a screen."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_SIGNS_OF_A_SCREEN = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


@contextmanager
def hushed() -> Iterator[None]:
    """Discard stderr at its descriptor, where ALSA and Xlib complain of missing devices."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def open_screen() -> bool:
    """Start SDL's video if a person could see it."""
    if sys.platform not in ("win32", "darwin") and not any(map(os.getenv, _SIGNS_OF_A_SCREEN)):
        return False
    import pygame

    with hushed():
        try:
            pygame.display.init()
        except pygame.error:
            return False
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        pygame.display.quit()
        return False
    return True

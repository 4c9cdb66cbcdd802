"""The rules core: a position and a throw go in, the next position and its events come out.

It knows no hardware, clock, chance or words, and names no game: boards are data.
"""

from gooselight.rules.board import Board
from gooselight.rules.events import Event
from gooselight.rules.position import Position
from gooselight.rules.turn import play

__all__ = ["Board", "Event", "Position", "play"]

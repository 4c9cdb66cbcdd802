"""The throws that a board's dice can give."""

from collections import Counter
from itertools import product
from math import prod

from gooselight.rules import Board

Throw = tuple[tuple[int, ...], float]


def distinct_throws(board: Board, from_the_start: bool) -> list[Throw]:
    """One throw, and its chance, for each set of throws that the board cannot tell apart."""
    openings = board.openings if from_the_start else {}
    examples: dict[object, tuple[int, ...]] = {}
    ways: Counter[tuple[int, ...]] = Counter()
    for faces in product(*(range(1, sides + 1) for sides in board.dice)):
        alike = tuple(sorted(faces)) if tuple(sorted(faces)) in openings else sum(faces)
        ways[examples.setdefault(alike, faces)] += 1
    return [(faces, count / prod(board.dice)) for faces, count in ways.items()]

"""A board's cards, which stay on the drive, and the part that chance plays in them."""

from __future__ import annotations

import json
import random

from gooselight import drive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gooselight.rules.board import Board, Square

FILE = "cards{number}.txt"


def _any_of(numbers: Sequence[int]) -> int:
    return numbers[random.randrange(len(numbers))]


class Decks:
    """Stands for `Board.cards`. Each card takes `size` bytes of the board's file of cards.

    `questions` has a character for each card: "?" if it is a question.
    """

    def __init__(self, number: int, size: int, questions: str) -> None:
        self._file = drive.DataFile(FILE.format(number=number))
        self._size = size
        self._questions = questions
        self._card = -1

    def put_on(self, board: Board) -> None:
        """A quiz has many squares that are all alike, and to save heap they become one object."""
        board.cards = self
        alike: dict[str, Square] = {}
        for at, square in board.squares.items():
            if square.draw:
                board.squares[at] = alike.setdefault(str(square.__dict__), square)

    def __getitem__(self, card: int) -> list[dict[str, Any]]:
        """The last is kept, since a turn asks for it several times in its longest steps."""
        if card != self._card:
            start = card * self._size
            self._outcomes: list[dict[str, Any]] = json.loads(
                self._file[start : start + self._size]
            )
            self._card = card
        return self._outcomes

    def deal(self, deck: Sequence[int], drawn: bytes) -> int:
        """Any card of the `deck`. But in place of a question comes one that has not been asked,
        or else the one that was asked longest ago. `drawn` lists the cards so far, oldest first.
        """
        first, count = deck
        card = first + random.randrange(count)
        if self._questions[card] != "?":
            return card
        when = bytearray(256)  # of each card: its place in `drawn`, from 1
        for place, each in enumerate(drawn, 1):
            when[each] = place
        # As bytes, since a list of 200 might find no room in the heap.
        questions = bytes(n for n in range(first, first + count) if self._questions[n] == "?")
        longest_ago = min(when[n] for n in questions)
        return _any_of(bytes(n for n in questions if when[n] == longest_ago))

    def guess(self, card: int) -> int:
        """The Jester's answer, which is right half of the time."""
        outcomes, knows = self[card], random.randrange(2) == 1
        alike = [n for n, outcome in enumerate(outcomes) if ("right" in outcome) == knows]
        return _any_of(alike or range(len(outcomes)))

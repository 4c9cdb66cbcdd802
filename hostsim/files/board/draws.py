"""What can be drawn and answered after a throw, and how likely each is.

Outcomes that differ only in counters, or in being right, are played alike. One of them stands for
all, so a deck costs as much as its different outcomes, however many cards it has.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from gooselight.rules import Board, Position, play
from hostsim.files.board.dice import throws_of
from hostsim.files.board.effects import EFFECTS

KNOWS = 0.5  # the chance of a right answer, unless another is given

# The time that a card adds to a turn, in throws, so that it follows the table's pace.
READING, ANSWERING = 1, 3

_NO_MOVE = {"right", *(row.key for row in EFFECTS if row.moves_counters)}

Drawn = tuple[int, int]  # a card and its answer, as the rules core numbers them


def _answer_chances(outcomes: Sequence[dict[str, Any]], knows: float) -> list[float]:
    right = sum("right" in outcome for outcome in outcomes)
    wrong = len(outcomes) - right
    if not (right and wrong):
        return [1 / len(outcomes)] * len(outcomes)
    return [knows / right if "right" in each else (1 - knows) / wrong for each in outcomes]


class Deck:
    """The cards of one `draw`, each as likely as any other at every draw."""

    def __init__(self, board: Board, draw: Sequence[int], knows: float) -> None:
        self.first, self.count = draw
        examples: dict[object, Drawn] = {}
        chances: dict[Drawn, float] = defaultdict(float)
        self.cards: dict[int, list[Drawn]] = {}  # what stands for each of a card's answers
        for card in range(self.first, self.first + self.count):
            outcomes, self.cards[card] = board.cards[card], []
            for answer, chance in enumerate(_answer_chances(outcomes, knows)):
                alike = frozenset(row for row in outcomes[answer].items() if row[0] not in _NO_MOVE)
                example = examples.setdefault(alike, (card, answer))
                self.cards[card].append(example)
                chances[example] += chance / self.count
        self.chances = {drawn: chance for drawn, chance in chances.items() if chance}
        times = [ANSWERING if len(answers) > 1 else READING for answers in self.cards.values()]
        self.reading = sum(times) / self.count


class Draw(NamedTuple):
    """One of the ways in which a throw that ends on a deck goes on."""

    square: int
    deck: Deck
    drawn: Drawn


Play = tuple[tuple[int, ...], Draw | None, float]  # the faces, what they draw, and the chance


class Draws:
    """Every different way in which a board's throws can go."""

    def __init__(self, board: Board, knows: float = KNOWS) -> None:
        self.board = board
        draws = {tuple(square.draw) for square in board.squares.values() if square.draw}
        self.decks = {draw[0]: Deck(board, draw, knows) for draw in sorted(draws)}
        self._plays: dict[object, list[Play]] = {}

    def deck_for(self, waiting: Position) -> Deck:
        """The deck at which `play` has stopped."""
        return self.decks[waiting.drawing[0]]

    def plays(self, before: Position) -> list[Play]:
        """Those of the next throw. No other seat has a say in whether it reaches a deck."""
        seat = before.seat
        mover = before.squares[seat], before.sequel, before.yet_to_throw >> seat & 1
        if mover not in self._plays:
            self._plays[mover] = self._find_plays(before)
        return self._plays[mover]

    def _find_plays(self, before: Position) -> list[Play]:
        board = self.board
        may_open = before.squares[before.seat] == board.first_square
        plays: list[Play] = []
        for faces, chance in throws_of(board, board.dice_for(before), may_open):
            if self.decks and (after := play(board, before, faces)[0]).drawing:
                square, deck = after.squares[before.seat], self.deck_for(after)
                for drawn, share in deck.chances.items():
                    plays.append((faces, Draw(square, deck, drawn), chance * share))
            else:
                plays.append((faces, None, chance))
        return plays


def knowledge_counts(board: Board) -> bool:
    """Whether the chance of a right answer changes how any deck moves the players."""
    never, always = (Draws(board, knows).decks.values() for knows in (0, 1))
    return any(
        abs(wrong.chances.get(drawn, 0) - right.chances.get(drawn, 0)) > 1e-12
        for wrong, right in zip(never, always, strict=True)
        for drawn in wrong.chances
    )

"""Where a card's texts are: in the run "squares", after the last square's story."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gooselight.rules import Board
    from gooselight.show.words import Words

TEXT, EXPLAIN, FIRST_ANSWER = range(3)
PARTS = 6  # of each card. Those that it lacks are empty


def card_text(words: Words, board: Board, card: int, part: int = TEXT) -> str:
    return words.text("squares", 2 * board.last + 2 + PARTS * card + part)

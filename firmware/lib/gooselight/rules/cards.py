"""What a card does. A Pico loads this only for a board that has cards.

`Board.cards` lists every card, deck after deck, and a card's number is its place there, from 0.
A card is the list of its outcomes: one for each answer, or only one if it has no answers.
"""

from __future__ import annotations

from gooselight.rules import events
from gooselight.rules.board import Square

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.rules._moves import Moves

    # A card's number; and once it is given, its answer's, which is 0 if it has none.
    Drawn = Sequence[int]


def outcome_on(turn: Moves, square: Square, drawn: Drawn | None) -> Square | None:
    """The square as the card makes it; or None, until its card and answer are both known."""
    board, mover = turn.board, turn.mover
    if not drawn or len(drawn) == 1:
        turn.position.drawing = square.draw
        return None
    (first, count), (card, answer) = square.draw, drawn
    outcomes = board.cards[card] if first <= card < first + count else ()
    if not 0 <= answer < len(outcomes):
        raise ValueError("no such card or answer")
    turn.note(events.DRAW, mover, card, square.rule)
    effect = outcomes[answer]
    if len(outcomes) > 1:
        turn.note(events.ANSWER, mover, answer, square.rule)
    outcome, at = Square(effect), turn.position.squares[mover]
    outcome.rule, outcome.offence = square.rule, square.offence
    if "forward" in effect:
        outcome.go = min(max(at + effect["forward"], board.first_square), board.last)
    if outcome.go == at:
        outcome.go = None
    return outcome

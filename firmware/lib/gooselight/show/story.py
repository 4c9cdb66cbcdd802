"""The names and phrases that every telling of a turn is made of."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.rules import Board, Position
    from gooselight.show.words import Words

# When the display cannot hold every sentence, those of the lowest rank are kept.
MARKERS, PASSES, CAUSE, ON_THE_WAY, HISTORY, THROWN, LESSON, ASIDE = range(8)


def dice_text(dice: Sequence[int]) -> str:
    return "+".join([str(face) for face in dice])


class Teller:
    """Names the players and squares of one game."""

    def __init__(self, words: Words, board: Board, jester: int | None = None) -> None:
        self.words = words
        self.say = words.say
        self.board = board
        self.jester = jester

    def who(self, seat: int) -> str:
        return self.words.player(seat, self.jester)

    def to(self, square: int) -> str:
        return self.say("to_start" if square == self.board.first_square else "to_square", n=square)

    def to_named(self, square: int) -> str:
        place = "" if square == self.board.first_square else self.words.place(square)
        return self.say("to_place", n=square, place=place) if place else self.to(square)

    def turns(self, key: str, count: int, **slots: object) -> str:
        return self.say(key, n=count, **slots)

    def totals(self, square: int) -> str:
        """Those that it takes to leave `square`."""
        *others, last = [str(total) for total in self.board.squares[square].needs]
        return self.say("either", others=", ".join(others), n=last) if others else last

    def counters(self, count: int) -> str:
        return self.say("owes" if count < 0 else "has", n=abs(count))

    def markers(self, key: str, before: Position, after: Position) -> str:
        """Which markers to move where, the mover's first. Empty if none has to move."""
        seats = len(before.squares)
        order = [(before.seat + step) % seats for step in range(seats)]
        moves = [
            self.say("marker", who=self.who(seat), to=self.to(after.squares[seat]))
            for seat in order
            if before.squares[seat] != after.squares[seat]
        ]
        return self.say(key, moves=", ".join(moves)) if moves else ""

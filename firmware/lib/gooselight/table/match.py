"""One game at the table: its position, and the throws that can still be taken back."""

from __future__ import annotations

from gooselight.rules import play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gooselight.rules import Board, Event, Position

UNDOS = 8


class Match:
    def __init__(self, board: Board, players: int, previous: Position | None = None) -> None:
        """A lone player gets the Jester. After a `previous` game, everyone keeps their counters."""
        self.board = board
        self.players = players
        self.shortened = False  # it was switched to the short finish on the way
        self.jester = 1 if players == 1 else None
        self.position = board.start(max(players, 2), previous)
        # The position before each recent throw, and its dice. Of a run of the Jester's throws
        # only the latest is kept, since an undo steps over them all.
        self.history: list[tuple[Position, Sequence[int]]] = []

    @property
    def jester_is_next(self) -> bool:
        return self.position.seat == self.jester and not self.position.over

    @property
    def dice(self) -> Sequence[int]:
        """The sides of each die of the next throw."""
        return self.board.dice_for(self.position)

    @property
    def persons_dice(self) -> Sequence[int]:
        """Those of a person's next throw, as things stand."""
        return self.board.dice_from(self.position.squares[0]) if self.jester_is_next else self.dice

    def throw(self, dice: Sequence[int]) -> list[Event]:
        before, history = self.position, self.history
        after, happened = play(self.board, before, dice)
        # These seldom change, so the positions in the history share them, which saves heap.
        if after.waits == before.waits:
            after.waits = before.waits
        if after.prisoners == before.prisoners:
            after.prisoners = before.prisoners
        self.position = after
        if history and before.seat == history[-1][0].seat == self.jester:
            history.pop()
        history.append((before, dice))
        if len(history) > (UNDOS if self.jester is None else 2 * UNDOS):
            history.pop(0)
        return happened

    def draw(self, drawn: Sequence[int]) -> list[Event]:
        """Take the last throw further, with its card, or with its card and the answer."""
        before, dice = self.history[-1]
        self.position, happened = play(self.board, before, dice, drawn)
        before.drawn = drawn
        return happened

    def can_undo(self) -> bool:
        return any(before.seat != self.jester for before, _ in self.history)

    def undo(self) -> Sequence[int]:
        """Take back a person's last throw, and any of the Jester's since. Return its dice."""
        while True:
            self.position, dice = self.history.pop()
            if self.position.drawn:
                del self.position.drawn
            if self.position.seat != self.jester:
                return dice

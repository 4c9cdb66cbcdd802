"""Rebuilds the match on a table from its last throw, as each is reported."""

from gooselight.rules import Board, Position, play
from gooselight.table.match import Match
from hostsim.gallery.reports._records import GameRecord
from hostsim.view.throw_log import facts_of

_REMEMBERED = 32  # throws: more than a table can take back


def _same(one: Position, other: Position) -> bool:
    return facts_of(one) == facts_of(other)


class MatchTracker:
    """As on the table, a throw begins from the very position in which the last one ended, and an
    undo brings the very position back. That is how a view tells the two apart."""

    def __init__(self) -> None:
        self.match: Match | None = None
        self.number: int | None = None

    def follow(self, game: GameRecord, board: Board) -> Match:
        before = now = game.to_position(board.last)
        if game.dice:
            sides = board.dice_for(before)
            if not all(1 <= face <= most for face, most in zip(game.dice, sides, strict=True)):
                raise ValueError("no throw of these dice")
            now, _ = play(board, before, game.dice)
            if before.drawn:
                deck = play(board, before, game.dice, before.drawn[:1])[0].drawing
                if not (deck and 0 <= before.drawn[0] - deck[0] < deck[1]):
                    raise ValueError("no card of this square")
        # Games count from 1. The staff have cleared the counts during one that is numbered 0.
        goes_on = game.number in (self.number, 0)
        if not (self.match and goes_on and self.match.players == game.players):
            self.match, self.number = Match(board, game.players), game.number
        match = self.match
        match.board = board
        self._move(match, before, game.dice, now)
        return match

    def _move(self, match: Match, before: Position, dice: list[int] | None, now: Position) -> None:
        history = match.history
        last = history[-1] if history else None
        if dice and last and last[1] == dice and _same(last[0], before):
            if last[0].drawn != before.drawn:  # the same throw, taken further by its card
                last[0].drawn, match.position = before.drawn, now
            return
        if dice and _same(before, match.position):
            if before.drawn:
                match.position.drawn = before.drawn
            history.append((match.position, dice))
            del history[:-_REMEMBERED]
            match.position = now
            return
        undone = [place for place, (earlier, _) in enumerate(history) if _same(earlier, now)]
        if undone:
            now = history[undone[-1]][0]
            vars(now).pop("drawn", None)
            del history[undone[-1] :]
        elif _same(now, match.position):
            now = match.position
        if not dice:
            history.clear()
        elif not (history and history[-1][1] == dice and _same(history[-1][0], before)):
            history[:] = [(before, dice)]  # some throws went by unseen
        match.position = now

"""Keeps the game on the table and the game in the journal the same."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from gooselight.rules import Position
from gooselight.storage.games import SavedGame, history_records, saved_moves
from gooselight.storage.journal import DAMAGED, NEWER
from gooselight.storage.ledger import CARD, UNDO
from gooselight.table.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gooselight.rules import Event
    from gooselight.table.table import Table

STRIKES = 3  # a game is given up after this many faults with no throw between them
_LONGEST_TURN_MS = 120_000  # a longer pause is not counted as play
_REPLAYED_AT_ONCE = 10


class Keeper:
    """Every change to a game is saved first, and made second."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.ledger = table.ledger
        # The key of a text that says why the saved game was not resumed, until it has been shown.
        self.notice = "lost_" + self.ledger.state if self.ledger.state in (DAMAGED, NEWER) else ""
        self._last_move = ticks_ms()
        self._played_ms = 0

    def begin(
        self, number: int, rules: list[str], players: int, previous: Position | None = None
    ) -> Match:
        shelf = self.table.shelf
        match = Match(shelf.load_board(number, rules), players, previous)
        if not self.ledger.over:
            self.leave()
        entry = shelf.boards[number]
        saved = SavedGame(
            fingerprint=entry["fingerprint"],
            twin=self._boards_like(entry["fingerprint"]).index(number),
            players=players,
            rules=[place for place, name in enumerate(entry["offered"]) if name in rules],
            tally=previous,
        )
        self.ledger.begin(saved.pack())
        self._adopt(match)
        self.table.settings.save()
        return match

    def resume(self) -> Iterator[None]:
        """Put the saved game on the table, if there is one and it can be trusted."""
        ledger, shelf = self.ledger, self.table.shelf
        if not ledger.game:
            return
        saved = SavedGame.unpack(ledger.game)
        numbers = self._boards_like(saved.fingerprint)[saved.twin :]
        if ledger.strikes >= STRIKES or not numbers:
            self.notice = "lost_faults" if numbers else "lost_board"
            self.leave()
            return
        offered = shelf.boards[numbers[0]]["offered"]
        rules = [name for place, name in enumerate(offered) if place in saved.rules]
        match = Match(shelf.load_board(numbers[0], rules), saved.players, saved.tally)
        for count, move in enumerate(saved_moves(ledger, lambda: len(match.dice))):
            if isinstance(move, list):
                match.throw(move)
            elif isinstance(move, bytes):
                match.position.drawn = tuple(move)
            elif isinstance(move, Position):
                match.position = move
            elif move == UNDO:
                match.undo()
            else:
                self._shorten(match)
            if count % _REPLAYED_AT_ONCE == 0:
                yield
        self._adopt(match)
        self._see_if_over(match)

    def _boards_like(self, fingerprint: int) -> list[int]:
        boards = self.table.shelf.boards
        return [n for n, board in enumerate(boards) if board["fingerprint"] == fingerprint]

    def _adopt(self, match: Match) -> None:
        self.table.status.match = match
        self.ledger.game_records = lambda: history_records(
            match.history, match.position, match.shortened
        )
        self._last_move = ticks_ms()
        self._played_ms = 0

    def throw(self, match: Match, dice: Sequence[int]) -> list[Event]:
        self.table.settings.save()
        self.ledger.save_throw(dice)
        happened = match.throw(dice)
        gap = ticks_diff(ticks_ms(), self._last_move)
        self._last_move = ticks_ms()
        self._played_ms += gap if 0 <= gap < _LONGEST_TURN_MS else _LONGEST_TURN_MS
        self._see_if_over(match)
        return happened

    def draw(self, match: Match, drawn: Sequence[int]) -> list[Event]:
        self.ledger.save(CARD, bytes(drawn))
        happened = match.draw(drawn)
        self._see_if_over(match)
        return happened

    def undo(self, match: Match) -> Sequence[int]:
        self.ledger.save_undo()
        return match.undo()

    def shorten(self, match: Match) -> None:
        """Switch to the short finish. The throws before it can no longer be taken back."""
        self.ledger.save_shortening()
        self._shorten(match)

    def _shorten(self, match: Match) -> None:
        status = self.table.status
        status.house_rules = [name for name in status.house_rules if name != "bounce"] + ["quick"]
        match.board.finish = "reach"
        match.board.printed["overthrow"] = "quick"
        match.history.clear()
        match.shortened = True

    def _see_if_over(self, match: Match) -> None:
        if match.position.over and not self.ledger.over:
            self.ledger.save_end(self._take_seconds())

    def leave(self) -> None:
        """Clear the table. A game that is not over counts as abandoned."""
        if self.ledger.game:
            self.ledger.save_leaving(self._take_seconds())
        self.table.status.match = None
        self.ledger.game_records = None

    def _take_seconds(self) -> int:
        seconds = (self._played_ms + 500) // 1000
        self._played_ms = 0
        return seconds

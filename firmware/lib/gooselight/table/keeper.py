"""Keeps the game on the table and the game in the journal the same."""

from __future__ import annotations

import struct

from adafruit_ticks import ticks_diff, ticks_ms

from gooselight.storage import ledger as kinds
from gooselight.storage.journal import DAMAGED, NEWER
from gooselight.storage.packing import pack_position, pack_throw, unpack_position, unpack_throw
from gooselight.table.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gooselight.rules import Event, Position
    from gooselight.storage.journal import Record
    from gooselight.table.table import Table

STRIKES = 3  # a game is given up after this many faults with no throw between them
_LONGEST_TURN_MS = 120_000  # a longer pause is not counted as play
# The board's fingerprint; the players, and above them which it is of any boards with that
# fingerprint; and a bit for each house rule.
_GAME = "<LBB"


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
        table, entry = self.table, self.table.config["boards"][number]
        match = Match(table.load_board(number, rules), players, previous)
        if not self.ledger.over:
            self.leave()
        bits = sum([1 << n for n, name in enumerate(entry["offered"]) if name in rules])
        twin = self._boards_like(entry["fingerprint"]).index(number)
        game = struct.pack(_GAME, entry["fingerprint"], players | twin << 4, bits)
        self.ledger.begin(game + (pack_position(match.position) if previous else b""))
        self._adopt(match)
        table.save_settings()
        return match

    def resume(self) -> Iterator[None]:
        """Put the saved game on the table, if there is one and it can be trusted."""
        ledger = self.ledger
        if not ledger.game:
            return
        fingerprint, players, bits = struct.unpack_from(_GAME, ledger.game)
        numbers = self._boards_like(fingerprint)[players >> 4 :]
        if ledger.strikes >= STRIKES or not numbers:
            self.notice = "lost_faults" if numbers else "lost_board"
            self.leave()
            return
        offered = self.table.config["boards"][numbers[0]]["offered"]
        rules = [name for n, name in enumerate(offered) if bits >> n & 1]
        tally = ledger.game[struct.calcsize(_GAME) :]
        board = self.table.load_board(numbers[0], rules)
        match = Match(board, players & 15, unpack_position(tally) if tally else None)
        for count, kind in enumerate(ledger.moves):
            if kind == kinds.POSITION:
                match.position = unpack_position(ledger.positions.pop(0))
            elif kind == kinds.UNDO:
                match.undo()
            else:
                match.throw(unpack_throw(kind, len(board.dice)))
            if count % 3 == 0:
                yield
        ledger.moves = bytearray()
        self._adopt(match)
        self._see_if_over(match)

    def _boards_like(self, fingerprint: int) -> list[int]:
        boards = self.table.config["boards"]
        return [n for n, board in enumerate(boards) if board["fingerprint"] == fingerprint]

    def _adopt(self, match: Match) -> None:
        def records() -> list[Record]:
            found: list[Record] = []
            for before, dice in match.history:
                found += [(kinds.POSITION, pack_position(before)), (pack_throw(dice), b"")]
            return found or [(kinds.POSITION, pack_position(match.position))]

        self.table.match, self.ledger.game_records = match, records
        self._last_move, self._played_ms = ticks_ms(), 0

    def throw(self, match: Match, dice: Sequence[int]) -> list[Event]:
        self.table.save_settings()
        self.ledger.save(pack_throw(dice))
        happened = match.throw(dice)
        gap, self._last_move = ticks_diff(ticks_ms(), self._last_move), ticks_ms()
        self._played_ms += gap if 0 <= gap < _LONGEST_TURN_MS else _LONGEST_TURN_MS
        self._see_if_over(match)
        return happened

    def undo(self, match: Match) -> Sequence[int]:
        self.ledger.save(kinds.UNDO)
        return match.undo()

    def _see_if_over(self, match: Match) -> None:
        if match.position.over and not self.ledger.over:
            self.ledger.save(kinds.OVER, self._seconds())

    def leave(self) -> None:
        """Clear the table. A game that is not over counts as abandoned."""
        if self.ledger.game:
            self.ledger.save(kinds.LEAVE, self._seconds())
        self.table.match = self.ledger.game_records = None

    def _seconds(self) -> bytes:
        seconds, self._played_ms = (self._played_ms + 500) // 1000, 0
        return seconds.to_bytes(3, "little")

"""What the journal's records add up to: the settings, the usage counts and the open game."""

from __future__ import annotations

import struct

from gooselight.storage.journal import DAMAGED, NEWER, SLOT, SOUND, Journal, size_of
from gooselight.storage.packing import pack_throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gooselight.storage.journal import Record

# Every kind below UNDO is a throw.
UNDO, RESTART, SHORTEN = 0xC0, 0xC1, 0xC2
BEGIN, POSITION, OVER, LEAVE, SETTINGS, COUNTS, FAULT, _REPORTER_ERROR = range(0xD0, 0xD8)
CARD = 0xD8
_CARDS_DRAWN = 0xD9

COUNT_NAMES = ("started", "finished", "abandoned", "players", "seconds", "restarts")
GAME_RECORDS = 600  # throws and undos for which room is kept, so that no erase falls in a game
_FAULT_LETTERS = 39
_RESERVE = 40 * SLOT  # for three faults and the end of the game
_TORN_ROOM = 16 * SLOT
_SPARE = 24 * SLOT  # for settings and restarts during a game
_FAULTS_TO_HALT = 5  # in a row: three lose the game, and two more show that it was not the cause
_MOST_FAULTS = 9  # in a row; a table that can do nothing but crash must not wear its flash out


def _printable(text: str) -> bytes:
    return bytes([code for code in text.encode() if 32 <= code < 127][:_FAULT_LETTERS])


class Ledger:
    cards_drawn = b""  # in any game: each card's number once, and the latest last

    def __init__(self, flash: Any) -> None:  # noqa: ANN401 - microcontroller.nvm, or its like
        self.counts = dict.fromkeys(COUNT_NAMES, 0)
        self.last_fault = ""
        self.reporter_error = ""  # the last that was recorded. It is no fault of the game's
        self._reporter_has_failed = False  # since this start
        self.settings = b""
        self.game = b""  # the BEGIN record's payload, while a game is open
        self.over = False
        self.strikes = 0  # faults since the game last moved
        self.just_failed = False
        # The open game as found at power on: the kinds of its records, and any payloads.
        self.moves = bytearray()
        self.positions: list[bytes] = []
        # Once that game is on the table, this gives the fewest records that rebuild it.
        self.game_records: Callable[[], list[Record]] | None = None
        self._played = 0
        self._faults_in_a_row = 0
        self._journal = Journal(flash)
        try:
            self._read()
        except Exception:  # a record with a true checksum and false contents
            self._journal.state = DAMAGED
        self.state = self._journal.state
        if self.state != SOUND:
            self.game = b""
        if self.state in (DAMAGED, NEWER):
            self.last_fault = "journal " + self.state

    @property
    def keeps_failing(self) -> bool:
        """Whether restarting has been tried enough, with no throw between the faults."""
        return self._faults_in_a_row >= _FAULTS_TO_HALT

    def _read(self) -> None:
        for kind, payload in self._journal.read():
            self._apply(kind, payload)
            if kind == BEGIN:
                self.moves, self.positions = bytearray(), []
            elif kind <= UNDO or kind in (POSITION, SHORTEN, CARD):
                self.moves.append(kind)
                if payload:
                    self.positions.append(payload)

    def _apply(self, kind: int, payload: bytes) -> None:
        counts = self.counts
        self.just_failed = kind == FAULT
        if kind <= UNDO:
            self._played += 1
            self.strikes = self._faults_in_a_row = 0
            if self.over:  # the winning throw is taken back
                counts["finished"] = max(0, counts["finished"] - 1)
                self.over = False
        elif kind == RESTART:
            counts["restarts"] += 1
        elif kind == BEGIN:
            counts["started"] += 1
            counts["players"] += payload[4] & 15
            self.game = payload
            self.over = False
            self.strikes = self._played = 0
        elif kind in (OVER, LEAVE):
            counts["seconds"] += int.from_bytes(payload, "little")
            if not self.over:
                counts["finished" if kind == OVER else "abandoned"] += 1
            self.over = kind == OVER
            self.game = self.game if self.over else b""
        elif kind == CARD:
            self._played += 2
            self.cards_drawn = self.cards_drawn.replace(payload[:1], b"") + payload[:1]
        elif kind == _CARDS_DRAWN:
            self.cards_drawn = payload
        elif kind == SETTINGS:
            self.settings = payload
        elif kind == COUNTS:
            self.counts = dict(zip(COUNT_NAMES, struct.unpack_from("<6L", payload)))
            self.last_fault = str(payload[24:], "utf-8")
            self.reporter_error = ""
        elif kind == _REPORTER_ERROR:
            self.reporter_error = str(payload, "utf-8")
        elif kind == FAULT:
            self.last_fault = str(payload, "utf-8")
            self.strikes += 1
            self._faults_in_a_row += 1

    def begin(self, game: bytes) -> None:
        """Open a game. If the sector has to be erased, now is the time."""
        room = size_of(BEGIN, game) + GAME_RECORDS * SLOT + _RESERVE + _TORN_ROOM + _SPARE
        self._apply(BEGIN, game)
        if self._journal.free >= room:
            self._journal.append(BEGIN, game)
        else:
            self._rewrite([])

    def save(self, kind: int, payload: bytes = b"") -> None:
        """Record a move of the open game, or its end."""
        if self._journal.free < size_of(kind, payload) + _RESERVE and self.game_records:
            self._rewrite(self.game_records())
        self._append_or_rewrite(kind, payload)

    def save_throw(self, dice: Sequence[int]) -> None:
        self.save(pack_throw(dice))

    def save_undo(self) -> None:
        self.save(UNDO)

    def save_shortening(self) -> None:
        self.save(SHORTEN)

    def save_end(self, seconds_played: int) -> None:
        self.save(OVER, seconds_played.to_bytes(3, "little"))

    def save_leaving(self, seconds_played: int) -> None:
        self.save(LEAVE, seconds_played.to_bytes(3, "little"))

    def note_settings(self, packed: bytes) -> None:
        self.note(SETTINGS, packed)

    def clear_counts(self) -> None:
        self.note(COUNTS, bytes(4 * len(COUNT_NAMES)))

    def note(self, kind: int, payload: bytes = b"") -> None:
        """Record settings or counts. If that would take the room kept for the open game, they
        wait in memory for the next rewrite, which the next game is then sure to begin with."""
        to_come = 0 if self.over else max(0, GAME_RECORDS - self._played)
        kept = to_come * SLOT + _RESERVE + _TORN_ROOM
        if self.game and self._journal.free - size_of(kind, payload) < kept:
            self._apply(kind, payload)
        else:
            self._append_or_rewrite(kind, payload)

    def fault(self, cause: str) -> None:
        if self._faults_in_a_row < _MOST_FAULTS:
            self._append_or_rewrite(FAULT, _printable(cause))

    def note_reporter_error(self, error: Exception) -> None:
        """To spare the flash, only the first since the start is written, and only if it is new."""
        text = _printable(f"{type(error).__name__}: {error}")
        if not self._reporter_has_failed and text != self.reporter_error.encode():
            if self._journal.state == SOUND:
                self.note(_REPORTER_ERROR, text)
            else:  # it is left as it is until play begins
                self._apply(_REPORTER_ERROR, text)
        self._reporter_has_failed = True

    def restarted(self) -> None:
        """Count a start. A journal that could not be read is left as it is until play begins."""
        if self.state in (DAMAGED, NEWER) or self._faults_in_a_row >= _MOST_FAULTS:
            self._apply(RESTART, b"")
        elif self.just_failed:
            self._append_or_rewrite(RESTART, b"")  # or the next hang would pass for this fault
        else:
            self.note(RESTART)

    def _append_or_rewrite(self, kind: int, payload: bytes) -> None:
        if self._journal.free >= size_of(kind, payload):
            self._journal.append(kind, payload)
            self._apply(kind, payload)
            return
        if not self.game_records:  # only faults fill the reserve, and their game is best lost
            self.game = b""
        self._apply(kind, payload)
        self._rewrite(self.game_records() if self.game and self.game_records else [])

    def _rewrite(self, moves: list[Record]) -> None:
        records = [(SETTINGS, self.settings)]
        if self.game:
            records += [(BEGIN, self.game)] + moves
            if self.over:
                records.append((OVER, b""))
        counts = struct.pack("<6L", *[self.counts[name] for name in COUNT_NAMES])
        records.append((COUNTS, counts + self.last_fault.encode()))
        if self.reporter_error:
            records.append((_REPORTER_ERROR, self.reporter_error.encode()))
        if self.cards_drawn:
            records.append((_CARDS_DRAWN, self.cards_drawn))
        self._journal.rewrite(records)

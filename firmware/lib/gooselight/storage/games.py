"""A game as records: the one that opens it, and its moves."""

from __future__ import annotations

import struct

from gooselight.storage.ledger import CARD, POSITION, SHORTEN, UNDO
from gooselight.storage.packing import pack_position, pack_throw, unpack_position, unpack_throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from gooselight.rules import Position
    from gooselight.storage.journal import Record
    from gooselight.storage.ledger import Ledger

    Move = list[int] | bytes | Position | int  # a throw, what it draws, a position, UNDO or SHORTEN

_OPENING = "<LBB"  # the fingerprint; the twin above the players; a bit for each house rule


class SavedGame:
    """How a game began.

    `twin` tells apart boards of one fingerprint. `rules` are places in the board's list of house
    rules. `tally` is a position whose counters and pool were carried over, before the stake.
    """

    def __init__(
        self, fingerprint: int, twin: int, players: int, rules: list[int], tally: Position | None
    ) -> None:
        self.fingerprint = fingerprint
        self.twin = twin
        self.players = players
        self.rules = rules
        self.tally = tally

    def pack(self) -> bytes:
        bits = sum([1 << place for place in self.rules])
        packed = struct.pack(_OPENING, self.fingerprint, self.twin << 4 | self.players, bits)
        return packed + pack_position(self.tally) if self.tally else packed

    @staticmethod
    def unpack(packed: bytes) -> SavedGame:
        fingerprint, twin_and_players, bits = struct.unpack_from(_OPENING, packed)
        twin, players = divmod(twin_and_players, 16)
        rules = [place for place in range(8) if bits >> place & 1]
        tally = packed[struct.calcsize(_OPENING) :]
        return SavedGame(
            fingerprint, twin, players, rules, unpack_position(tally) if tally else None
        )


def saved_moves(ledger: Ledger, dice: Callable[[], int]) -> Iterator[Move]:
    """Take the open game's moves from the ledger.

    `dice` gives the number of dice in the next throw, once every move before it has been made.
    """
    kinds, ledger.moves = ledger.moves, bytearray()
    for after, kind in enumerate(kinds, 1):
        if kind < UNDO:
            # What a throw drew comes before it, so that its turn need be played only once.
            while ledger.positions and after < len(kinds) and kinds[after] == CARD:
                after += 1
                yield ledger.positions.pop(0)
            yield unpack_throw(kind, dice())
        elif kind == POSITION:
            yield unpack_position(ledger.positions.pop(0))
        elif kind != CARD:
            yield kind


def history_records(
    history: list[tuple[Position, Sequence[int]]], now: Position, shortened: bool
) -> list[Record]:
    """The fewest records that rebuild a game, with the throws that can still be taken back."""
    records: list[Record] = [(SHORTEN, b"")] if shortened else []
    for before, dice in history:
        records += [(POSITION, pack_position(before)), (pack_throw(dice), b"")]
        if before.drawn:
            records.append((CARD, bytes(before.drawn)))
    return records if history else records + [(POSITION, pack_position(now))]

"""A table that is told what to do, by a program with buttons and a screen of its own.

It has the rules, the words and the journal, but no pins, lights or menus, and nothing waits.
docs/reference/api.md describes it.
"""

from __future__ import annotations

import random

from gooselight import drive
from gooselight.rules import Board, play
from gooselight.show.account import account
from gooselight.storage.ledger import Ledger
from gooselight.table.keeper import Keeper
from gooselight.table.match import UNDOS
from gooselight.table.settings import Settings
from gooselight.table.status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gooselight.rules import Event, Position
    from gooselight.show.story import Teller
    from gooselight.table.match import Match


class _Boards:
    """What `Keeper` needs of a `Shelf`."""

    def __init__(self, boards: list[dict[str, Any]], status: Status) -> None:
        self.boards = boards
        self._status = status

    def load_board(self, number: int, house_rules: list[str]) -> Board:
        data = drive.read_json(drive.BOARD.format(number=number))
        board = Board(data["rules"], house_rules)
        if "decks" in data:
            from gooselight.table.decks import Decks

            Decks(number, *data["decks"]).put_on(board)
        self._status.board_number, self._status.house_rules = number, house_rules[:]
        return board


class Remote:
    """It reads the drive in the working folder, and resumes the game in the `journal`.

    Each command is saved there before it returns. One that does not apply raises ValueError.
    """

    def __init__(self, journal: bytearray) -> None:
        self.config = drive.read_json(drive.TABLE)
        self.ledger = Ledger(journal)
        self.status = Status()
        self.settings = Settings(self.config["settings"], self.ledger)
        self.shelf = _Boards(self.config["boards"], self.status)
        self._keeper = Keeper(self)  # type: ignore[arg-type]
        for _ in self._keeper.resume():
            pass
        self.notice = self._keeper.notice  # the key of a text that says why it could not
        if self.status.match:
            self._deal(self.status.match)

    def begin(
        self, board: int, house_rules: Sequence[str], players: int, again: bool = False
    ) -> None:
        """One player gets the Jester. To play `again` is to keep the last game's counters."""
        last, boards = self.status.match, self.shelf.boards
        _require(0 <= board < len(boards), "there is no such board")
        _require(1 <= players <= drive.MOST_PLAYERS, "there is no room for those players")
        offered = boards[board]["offered"]
        _require(all(name in offered for name in house_rules), "there is no such house rule")
        is_alike = last and (board, players) == (self.status.board_number, last.players)
        tally = last.position if last and is_alike and again else None
        self._keeper.begin(board, [name for name in offered if name in house_rules], players, tally)
        self.notice = ""

    def throw(self, dice: Sequence[int] | None = None) -> list[Event]:
        """With no `dice` the table throws. If the turn stops at a deck, its card is drawn."""
        match = self._match()
        _require(not (match.position.over or match.position.drawing), "no throw is due")
        sides = match.dice
        dice = dice or [random.randrange(each) + 1 for each in sides]
        fits = [1 <= face <= most for face, most in zip(sorted(dice), sorted(sides))]
        _require(len(dice) == len(sides) and all(fits), "those dice cannot be thrown")
        happened = self._keeper.throw(match, dice)
        self._deal(match)
        return happened

    def answer(self, number: int | None = None) -> list[Event]:
        """Finish a turn that has drawn. With no `number`, answer as the Jester does."""
        match = self._match()
        _require(match.position.drawing, "no card is waiting")
        card = (match.history[-1][0].drawn or ())[0]
        number = match.board.cards.guess(card) if number is None else number
        _require(0 <= number < len(match.board.cards[card]), "there is no such answer")
        return self._keeper.draw(match, (card, number))

    def undo(self) -> Sequence[int]:
        """Take back a person's last turn, and any of the Jester's since. Return its dice."""
        match = self._match()
        _require(match.can_undo(), f"only the last {UNDOS} throws can be taken back")
        return self._keeper.undo(match)

    @property
    def can_shorten(self) -> bool:
        match = self.status.match
        if not match or match.position.over or match.position.drawing:
            return False
        offered = self.shelf.boards[self.status.board_number]["offered"]
        return "quick" in offered and match.board.finish != "reach"

    def shorten(self) -> None:
        _require(self.can_shorten, "the finish cannot be shortened now")
        self._keeper.shorten(self._match())

    def end(self) -> None:
        self._keeper.leave()

    @staticmethod
    def explain(teller: Teller, before: Position, dice: Sequence[int]) -> list[str]:
        """Any turn in full, with its rules and its squares' stories, in the `teller`'s words."""
        return list(account(teller, dice, play(teller.board, before, dice)[1], True))

    def _match(self) -> Match:
        match = self.status.match
        if not match:
            raise ValueError("no game has begun")
        return match

    def _deal(self, match: Match) -> None:
        if match.position.drawing and not match.history[-1][0].drawn:
            card = match.board.cards.deal(match.position.drawing, self.ledger.cards_drawn)
            self._keeper.draw(match, (card,))


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)

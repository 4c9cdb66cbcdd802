"""A trial is only its list of moves, played afresh by the rules as they are now.

`6-3` is a throw. `4c2a1` is one that drew its deck's second card, and gave the first answer.
`2p15` puts the second player on square 15. In an address, dots part them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gooselight.rules import Event, Position, events, play
from gooselight.show.account import account
from gooselight.show.card_texts import FIRST_ANSWER, card_text
from gooselight.show.story import Teller, dice_text
from gooselight.table.decks import Decks
from hostsim.errors import BadInput
from hostsim.referee import parse_throw
from hostsim.studio.steps.trial._game import Game

MOST_MOVES = 2000  # which an address has room for
_THROW = re.compile(r"(\d{1,3}(?:-\d{1,3})?)(?:c(\d{1,3})(?:a(\d))?)?", re.ASCII)
_PUT = re.compile(r"(\d{1,2})p(\d{1,4})", re.ASCII)


@dataclass(frozen=True)
class Turn:
    move: str
    seat: int
    dice: Sequence[int]  # none, if the player was put there
    sides: Sequence[int]
    after: Position
    happened: list[Event]
    card: int | None = None  # as the rules core numbers them

    def told(self, teller: Teller) -> list[str]:
        if not self.dice:
            return [f"You put {teller.who(self.seat)} on {self.after.squares[self.seat]}."]
        return list(account(teller, self.dice, self.happened, with_stories=True))

    @property
    def acting(self) -> list[int]:
        """The squares whose rules had a say."""
        kinds = events.LAND, events.AGAIN, events.LEAD, events.STAY
        return list(dict.fromkeys(each.start for each in self.happened if each.kind in kinds))

    @property
    def trail(self) -> list[int]:
        """The squares that the mover went over."""
        squares = []
        for each in self.happened:
            if each.seat == self.seat and each.start != each.end:
                way = 1 if each.end > each.start else -1
                over = (
                    range(each.start, each.end, way) if each.kind == events.WALK else [each.start]
                )
                squares += [*over, each.end]
        return squares


class Card(NamedTuple):
    """One that waits for its answer, and its deck."""

    place: int  # in the deck, from 1
    deck: list[str]
    answers: list[str]


class Trial:
    """It stops before the first move that the rules no longer allow, and counts those `left`."""

    def __init__(self, game: Game, moves: Sequence[str]) -> None:
        self.game, self.board = game, game.teller.board
        self.turns: list[Turn] = []
        self.position = self.board.start(game.seats)
        for move in moves:
            try:
                self.take(move)
            except BadInput:
                break
        self.left = len(moves) - len(self.turns)

    @property
    def moves(self) -> list[str]:
        return [turn.move for turn in self.turns]

    @property
    def card(self) -> Card | None:
        if not self.position.drawing or (card := self.turns[-1].card) is None:
            return None
        (first, count), words, board = self.position.drawing, self.game.texts, self.board
        parts = range(FIRST_ANSWER, FIRST_ANSWER + len(board.cards[card]))
        return Card(
            card - first + 1,
            [card_text(words, board, each) for each in range(first, first + count)],
            [card_text(words, board, card, part) for part in parts],
        )

    def take(self, move: str) -> None:
        if self.position.over or self.position.drawing:
            raise BadInput("No throw is due now.")
        if len(self.turns) >= MOST_MOVES:
            raise BadInput(f"This game has had {MOST_MOVES:,} throws. Begin again.")
        if put := _PUT.fullmatch(move):
            turn = self._put(int(put[1]) - 1, int(put[2]))
        elif throw := _THROW.fullmatch(move):
            turn = self._throw(*throw.groups())
        else:
            raise BadInput("That is neither a throw nor a square.")
        self.turns.append(turn)
        self.position = turn.after

    def ending_with(self, move: str) -> "Trial":
        """The same, with `move` in place of its last."""
        return Trial(self.game, [*self.moves[:-1], move])

    def dealt(self) -> int:
        """The place of the card that the table might deal now."""
        drawn = bytes(turn.card for turn in self.turns[:-1] if turn.card is not None)
        deck = self.position.drawing
        return _Dealer(self.game).deal(deck, drawn[-255:]) - deck[0] + 1

    def _throw(self, faces: str, place: str | None, answer: str | None) -> Turn:
        board, before = self.board, self.position
        sides = board.dice_for(before)
        dice = parse_throw(faces.replace("-", "+"), sides)
        after, happened = play(board, before, dice)
        move, card = dice_text(dice).replace("+", "-"), None
        if after.drawing:
            first, count = after.drawing
            is_in_deck = 1 <= int(place or 0) <= count
            card = first + (int(place or 0) - 1 if is_in_deck else 0)
            move += f"c{card - first + 1}"
            if is_in_deck and answer and 1 <= int(answer) <= len(board.cards[card]):
                after, happened = play(board, before, dice, (card, int(answer) - 1))
                move += f"a{answer}"
        return Turn(move, before.seat, dice, sides, after, happened, card)

    def _put(self, seat: int, square: int) -> Turn:
        """The square does not act, the player is free, and it is their throw."""
        board, after = self.board, self.position.copy()
        if not 0 <= seat < self.game.seats:
            raise BadInput("That player is not in this game.")
        if square == board.last:
            raise BadInput("That is the finish. Choose a square before it, and throw to get there.")
        if not board.first_square <= square < board.last:
            raise BadInput(f"Choose a square from {board.first_square} to {board.last - 1}.")
        if set(after.company(square)) - {seat} and not board.may_share(square):
            raise BadInput(f"Someone is on {square}, and the rules let no two players share it.")
        after.squares[seat], after.waits[seat], after.prisoners[seat] = square, 0, False
        after.seat, after.rethrow = seat, False
        if square != board.first_square:
            after.yet_to_throw &= ~(1 << seat)
        return Turn(f"{seat + 1}p{square}", seat, (), (), after, [])


class _Dealer(Decks):
    """The table's way of dealing, without its drive."""

    def __init__(self, game: Game) -> None:
        cards = (game.file.cards[place] for place in game.file.dealt)
        self._questions = "".join("?" if card.is_question else " " for card in cards)

"""The rest of a turn that has stopped at a deck: the card, the answer and the verdict."""

from __future__ import annotations

from gooselight import loans
from gooselight.modes.card_reader import CardReader
from gooselight.show import scenes, sounds
from gooselight.show.card_texts import EXPLAIN, FIRST_ANSWER, Reading, card_text
from gooselight.show.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from gooselight.modes.card_reader import Game
    from gooselight.rules import Event
    from gooselight.show.lights import Scene

_TURNED_UP = ((988, 60), (0, 30), (1319, 60), (0, 30), (1480, 140))
_RIGHT = ((1047, 80), (1319, 80), (1568, 80), (2093, 240))
_WRONG = ((330, 160), (0, 40), (247, 320))
_PALE = 0x808080
_RIPPLE_MS = 1800


class CardTurn:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.table = game.table
        self.match = game.match
        self.stopped = game.match.position
        self.reader = CardReader(game)
        self.is_the_jesters = game.match.jester_is_next

    def run(self) -> Generator[None, None, list[Event]]:
        """Return what happened from the draw on, or nothing if the card is left for now."""
        game, table, match = self.game, self.table, self.match
        game.entry.clear()
        game.page = Page()  # it told of half a turn
        before, _ = match.history[-1]
        if not before.drawn:
            card = match.board.cards.deal(self.stopped.drawing, table.ledger.cards_drawn)
            yield from self._take((card,))
            table.play(_TURNED_UP)
        assert before.drawn
        card = before.drawn[0]
        table.status.settled = True
        table.show(self._ripples(_PALE, 1))
        yield
        answer = yield from self._ask(card)
        if answer is None:
            return []
        table.status.settled = False
        table.play(sounds.CLICK)
        happened = yield from self._take((card, answer))
        reading = Reading(game.teller, happened)
        yield
        yield from self._give_the_verdict(reading)
        return happened[happened.index(reading.draw) :]

    def _take(self, drawn: Sequence[int]) -> Generator[None, None, list[Event]]:
        """The heap has no room for the rarer rules while a long card is on show."""
        yield from loans.BOARD_RULES.load()
        happened = self.game.keeper.draw(self.match, drawn)
        loans.BOARD_RULES.unload()
        yield
        return happened

    def _ask(self, card: int) -> Generator[None, None, int | None]:
        """Return the answer, or None if the card is left for now."""
        reader, words, board = self.reader, self.table.words, self.match.board
        count = len(board.cards[card])
        parts = range(FIRST_ANSWER, FIRST_ANSWER + count) if count > 1 else ()
        answers = [card_text(words, board, card, part) for part in parts]
        deck = words.place(self.stopped.squares[self.stopped.seat])
        yield from reader.lay_out(deck, [card_text(words, board, card)], answers)
        if self.is_the_jesters or not answers:
            was_read = yield from reader.read(len(reader.leaves), named=True)
            return board.cards.guess(card) if was_read else None
        if self.table.buttons.fitted(1):
            return (yield from reader.ask_by_number())
        if len(reader.leaves) > 1:
            answers.append(words.text("read_again"))
            yield from reader.lay_out(deck, [card_text(words, board, card)], answers)
        answer: int | None = count
        while answer == count:
            answer = yield from reader.ask_by_mark()
        return answer

    def _give_the_verdict(self, reading: Reading) -> Iterator[None]:
        table = self.table
        if reading.was_right:
            table.play(_RIGHT)
            table.show(self._ripples(scenes.colour_of(self.stopped.seat), 3))
        elif reading.was_asked:
            table.play(_WRONG)
            table.show(scenes.bystanders(self.stopped.squares))
        # In an exhibit MENU changes the language, and so does not leave.
        while True:
            yield
            yield from self.reader.lay_out(reading.headline(), self._verdict(reading), [])
            was_read = yield from self.reader.read(len(self.reader.leaves))
            if was_read or self.game.leaving or not self.game.tells_history:
                return
            table.shelf.next_language()

    def _verdict(self, reading: Reading) -> Iterator[str]:
        if self.is_the_jesters:
            yield reading.reply()
        yield from reading.corrections()
        yield reading.text(EXPLAIN)

    def _ripples(self, colour: int, reach: int) -> Scene:
        """Light spreads from the mover's square, over `reach` squares each way."""
        seat, squares, last = self.stopped.seat, self.stopped.squares, self.match.board.last
        at, still = squares[seat], self.table.settings.still
        standing = scenes.spotlight(scenes.bystanders(squares, seat), at, scenes.colour_of(seat))

        def frame(elapsed: int) -> dict[int, int]:
            lit = standing(elapsed)
            for step in range(1, reach + 1):
                since = 300 if still else elapsed % _RIPPLE_MS - 200 * step
                for square in (at - step, at + step) if 0 < since < 1000 else ():
                    if 0 < square <= last and square not in lit:
                        lit[square] = scenes.dim(colour, 1 + scenes.swell(since, 1000) // 2)
            return lit

        return frame

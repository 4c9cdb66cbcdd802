"""A game in progress: take a throw, show it, and say whose turn is next."""

from __future__ import annotations

import random

from gooselight import loans
from gooselight.hardware.buttons import MENU, NO_KEY, THROW
from gooselight.modes.dice_entry import DiceEntry
from gooselight.rules import play
from gooselight.rules.position import OUT
from gooselight.show import scenes, sounds, throws
from gooselight.show.page import Dice, Page
from gooselight.show.story import Teller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from gooselight.rules import Event, Position
    from gooselight.show.lights import Scene
    from gooselight.table.keeper import Keeper
    from gooselight.table.match import Match
    from gooselight.table.table import Table

_TUMBLE_MS = 170  # slow enough that no pixel flashes more than three times a second
_SETTLE_MS = 350
_GUARD_MS = 250  # a THROW this soon after an animation was meant to skip it
_READING_MS = 1500  # the Jester waits this long, and as long again for each row of text
_NEEDED, _WELCOME = 0, 1  # the ranks of sentences


def roll(sides: Sequence[int]) -> list[int]:
    return [random.randrange(each) + 1 for each in sides]


class Play:
    """What home and exhibit share. They differ in what MENU does, and in how long they wait."""

    NOTHING = -1  # a wait has ended with nothing to act on: not even the Jester's time is up
    tells_history = False

    def __init__(self, table: Table, keeper: Keeper, match: Match) -> None:
        self.table = table
        self.keeper = keeper
        self.match = match
        self.teller = Teller(table.words, match.board, match.jester)
        self.entry = DiceEntry(match.persons_dice)
        self.leaving = False
        self.page = Page()  # it stays up until the next throw

    def wait(self, ms: int | None) -> Generator[None, None, int]:
        """Wait for a person's key, or for `ms` before the Jester's throw."""
        return self.table.keys.pause(ms, for_a_person=ms is None)

    def on_menu(self) -> Iterator[None]:
        raise NotImplementedError

    def run(self) -> Iterator[None]:
        """Play until the game is over and someone goes on, or until `leaving` is set."""
        yield from self.retell()
        key = NO_KEY
        while not self.leaving:
            if not self.match.position.drawing:
                if self.match.position.over:
                    self.entry.clear()
                self.entry.expect(self.match.persons_dice)
                yield from self.rest()
                if key == NO_KEY:
                    reading_ms = _READING_MS * (1 + len(self.page.body))
                    key = yield from self.wait(reading_ms if self.match.jester_is_next else None)
            elif key != MENU:
                key = yield from self._draw()
                continue
            key = yield from self._act_on(key)

    def _draw(self) -> Generator[None, None, int]:
        """Finish a turn that has stopped at a deck. After MENU, the card is waiting yet."""
        squares = self.match.position.squares
        loans.THROWS.unload()
        yield from loans.CARD_READER.load()
        happened = yield from self._read_the_card()
        self.table.show(scenes.bystanders(squares))  # the card's own lights keep its code loaded
        loans.CARD_READER.unload()
        if self.leaving or not happened:
            return MENU
        yield from loans.BOARD_RULES.load()
        yield from self.retell()
        yield from self.table.display(self.page)
        return (yield from self._settle((yield from self._stage(squares, happened, NO_KEY))))

    def _read_the_card(self) -> Generator[None, None, list[Event]]:
        from gooselight.modes.card_turn import CardTurn

        return CardTurn(self).run()

    def _act_on(self, key: int) -> Generator[None, None, int]:
        """Return a key that was pressed meanwhile and still wants acting on, or NO_KEY."""
        if key == self.NOTHING:
            return NO_KEY
        if key == MENU:
            yield from self.on_menu()
            return NO_KEY
        if self.match.position.over:
            self.leaving = key == THROW
            return NO_KEY
        if self.match.jester_is_next:
            return (yield from self.jesters_turn(key))
        return (yield from self.persons_turn(key))

    def persons_turn(self, key: int) -> Generator[None, None, int]:
        if key == THROW and not self.entry.begun:
            return (yield from self.take(self.roll(), tumble=True))
        if not self.entry.accepts(key):
            return NO_KEY
        if dice := self.entry.enter(key):
            return (yield from self.take(dice, tumble=False))
        self.table.play(sounds.CLICK)
        return NO_KEY

    def jesters_turn(self, key: int) -> Generator[None, None, int]:
        """Any press hurries the Jester. A die is kept for the person, whose throw comes next."""
        if key in (NO_KEY, THROW):
            return (yield from self.take(self.roll(), tumble=True))
        happened = self.keeper.throw(self.match, self.roll())
        yield
        yield from self.retell()
        if self.match.position.waits[0] == OUT or any(event.stuck for event in happened):
            self.entry.clear()  # the person has no throw to come
            return NO_KEY
        self.entry.expect(self.match.persons_dice)
        if self.match.position.seat == self.match.jester and not self.entry.begun:
            # A missed turn is left up to be read, and a first die waits for the throw after it.
            if self.entry.accepts(key):
                self.entry.enter(key)
            return NO_KEY
        return key

    def roll(self) -> list[int]:
        return roll(self.match.dice)

    def take(self, dice: Sequence[int], tumble: bool) -> Generator[None, None, int]:
        """Take a throw and show it. Return the key that cut that short, unless it was THROW."""
        before = self.match.position
        self.table.status.settled = False
        happened = self.keeper.throw(self.match, dice)
        key = yield from self.animate(before, dice, happened, tumble)
        return (yield from self._settle(key))

    def _settle(self, key: int) -> Generator[None, None, int]:
        if key == NO_KEY and not self.match.position.drawing:
            yield from self.rest()
            key = yield from self.table.keys.pause(_GUARD_MS)
        return NO_KEY if key == THROW else key

    def animate(
        self, before: Position, dice: Sequence[int], happened: list[Event], tumble: bool
    ) -> Generator[None, None, int]:
        """Any key cuts it short, and is returned."""
        table, seat, still = self.table, before.seat, self.table.settings.still
        others = scenes.bystanders(before.squares, seat)
        table.show(scenes.spotlight(others, before.squares[seat], scenes.colour_of(seat)))
        yield
        sides = self.match.board.dice_for(before)
        page = Page(self.teller.who(seat))
        yield from table.display(page)
        yield
        # The result is set in type now, so that a skip shows it at once.
        yield from self.tell(before, dice, happened)
        key = yield from self._show_dice(page, dice, sides if tumble and not still else ())
        return (yield from self._stage(before.squares, happened, key))

    def _stage(
        self, squares: list[int], happened: list[Event], key: int
    ) -> Generator[None, None, int]:
        table = self.table
        beats = throws.beats(squares, happened, self.match.board.last, table.settings.still)
        for scene, tune, lasting in beats:
            if key != NO_KEY:
                table.play(())
                break
            table.show(scene, moving=True)
            table.play(tune)
            key = yield from table.keys.pause(lasting)
        return key

    def _show_dice(
        self, page: Page, dice: Sequence[int], tumbling: Sequence[int]
    ) -> Generator[None, None, int]:
        table = self.table
        for moment in range(1, Dice.TUMBLES + 1) if tumbling else ():
            page.dice = Dice(roll(tumbling), moment)
            yield from table.display(page)
            table.play(sounds.RATTLE)
            if key := (yield from table.keys.pause(_TUMBLE_MS)):
                return key
        page.dice = Dice(dice)
        if len(dice) > 1:
            page.foot = f"{dice[0]} + {dice[1]} = {sum(dice)}"
        yield from table.display(page)
        return (yield from table.keys.pause(_SETTLE_MS))

    def tell(self, before: Position, dice: Sequence[int], happened: list[Event]) -> Iterator[None]:
        headline, sentences = yield from throws.tell(
            self.teller, before, self.match.position, dice, happened, self.tells_history
        )
        yield from self.write(headline, sentences)

    def write(self, headline: str, sentences: Sequence[tuple[int, str]]) -> Iterator[None]:
        """Make the page that stays up until the next throw, from each (rank, sentence)."""
        ranks = [rank for rank, _ in sentences]
        self.page = Page(headline, [sentence for _, sentence in sentences], ranks=ranks)
        return self.table.screen.prepare(self.page)

    def retell(self) -> Iterator[None]:
        """Make that page afresh: the last turn, or how to begin."""
        if not self.match.history:
            return self._tell_how_to_begin()
        before, dice = self.match.history[-1]
        _, happened = play(self.match.board, before, dice)
        return self.tell(before, dice, happened)

    def _tell_how_to_begin(self) -> Iterator[None]:
        table, words = self.table, self.table.words
        if not table.buttons.fitted(1) or self.tells_history:
            how_to_throw = words.text("begin_throw")
        else:
            how_to_throw = words.text("begin_teetotum" if self.entry.adds_up else "begin_dice")
        if self.keeper.notice:
            why = words.text(self.keeper.notice)
            self.keeper.notice = ""
            return self.write(words.text("lost"), [(_NEEDED, why), (_WELCOME, how_to_throw)])
        sentences = []
        board = self.match.board
        at_the_start = max(self.match.position.squares) == board.first_square
        if "quick" in table.status.house_rules:
            sentences.append((_NEEDED, words.say("shortened", last=board.last)))
        if at_the_start and board.stake:
            sentences.append((_NEEDED, words.say("staked", n=board.stake)))
        if at_the_start:
            sentences.append((_WELCOME, words.text("begin")))
        sentences.append((_NEEDED, how_to_throw))
        return self.write(words.text("titles", table.status.board_number), sentences)

    def rest(self) -> Iterator[None]:
        """Show the position, and the page with whose turn it is at its foot."""
        table, position = self.table, self.match.position
        table.status.settled = True
        entry = self.entry
        echoed = 0 if self.match.jester_is_next else (entry.first_die or 0) + entry.so_far
        table.show(self._resting_scene(echoed))
        yield
        if position.over:
            foot = "foot_over"
        elif not echoed:
            foot = "foot_next"
        else:
            foot = "foot_sum" if entry.so_far else "foot_die"
        entered = "+".join([str(face) for face in (entry.first_die, entry.so_far) if face])
        self.page.foot = table.words.say(foot, who=self.teller.who(position.seat), n=entered)
        yield from table.display(self.page)

    def _resting_scene(self, echoed: int) -> Scene:
        position, last = self.match.position, self.match.board.last
        squares, seat = position.squares, position.seat
        if position.winner is not None:
            return scenes.spotlight(scenes.bystanders(squares), last, scenes.colour_of(seat))
        if position.over:
            return scenes.bystanders(squares)
        if echoed:
            path = scenes.free_squares(squares, squares[seat], last, echoed)
            everyone = scenes.bystanders(squares)
            return scenes.spotlight(everyone, squares[seat], scenes.colour_of(seat), path)
        return scenes.waiting(squares, seat, last, self.table.settings.still)

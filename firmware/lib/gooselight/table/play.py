"""A game in progress: take a throw, show it, and say whose turn is next."""

from __future__ import annotations

import random

from gooselight.hardware.buttons import MENU, THROW
from gooselight.rules import events, play
from gooselight.show import scenes, sounds
from gooselight.show.beats import beats
from gooselight.show.font import centred
from gooselight.show.story import Story, Teller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gooselight.rules import Event, Position
    from gooselight.table.keeper import Keeper
    from gooselight.table.match import Match
    from gooselight.table.table import Table

    Page = tuple[list[bytes], list[bytes]]

_TUMBLE = ((1, 30), (2, 18), (1, 10), (2, 6))  # the dice's pose, and the gap between them
_TUMBLE_MS = 170  # slow enough that no pixel flashes more than three times a second
_SETTLE_MS = 350
_GUARD_MS = 250  # a THROW this soon after an animation was meant to skip it
_READING_MS = 1500  # the Jester waits this long, and as long again for each row of text


class Play:
    """What home and exhibit share. They differ in what MENU does, and in how long they wait."""

    NOTHING = -1  # a wait has ended with nothing to act on
    tells_history = False

    def __init__(self, table: Table, keeper: Keeper, match: Match) -> None:
        self.table = table
        self.keeper = keeper
        self.match = match
        self.teller = Teller(table.words, match.board, match.jester)
        self.first_die = 0
        self.leaving = False
        self.page: Page = [], []

    def wait(self, ms: int | None) -> Generator[None, None, int]:
        """Wait for a person's key, or for `ms` before the Jester's throw."""
        return self.table.pause(ms, ms is None)

    def on_menu(self) -> Generator[None, None, None]:
        raise NotImplementedError

    def run(self) -> Generator[None, None, None]:
        """Play until the game is over and someone goes on, or until `leaving` is set."""
        yield from self.retell()
        key = 0
        while not self.leaving:
            position = self.match.position
            jesters = position.seat == self.match.jester and not position.over
            self.first_die = 0 if position.over else self.first_die
            yield from self.rest()
            if not key:
                key = yield from self.wait(
                    _READING_MS * (1 + len(self.page[1])) if jesters else None
                )
            if key == self.NOTHING or (key == THROW and self.first_die):
                key = 0
            elif key == MENU:
                key = 0
                yield from self.on_menu()
            elif position.over:
                self.leaving, key = key == THROW, 0
            else:
                key = yield from (self.jesters_turn if jesters else self.persons_turn)(key)

    def persons_turn(self, key: int) -> Generator[None, None, int]:
        """Act on THROW or a dice button. Return a key that still wants acting on, or 0."""
        sides = self.match.board.dice
        if key == THROW:
            return (yield from self.take(self.roll(), True))
        dice = [self.first_die, key] if self.first_die else [key]
        # Dice of unlike sides may be entered in either order.
        if max(sides) > 6 or key > max(sides) or (len(dice) == 2 and min(dice) > min(sides)):
            return 0
        if len(dice) < len(sides):
            self.first_die = key
            self.table.play(sounds.CLICK)
            return 0
        self.first_die = 0
        return (yield from self.take(dice, False))

    def jesters_turn(self, key: int) -> Generator[None, None, int]:
        """Any press hurries the Jester. A die is kept for the person, whose throw comes next."""
        if key in (0, THROW):
            return (yield from self.take(self.roll(), True))
        happened = self.keeper.throw(self.match, self.roll())
        yield
        yield from self.retell()
        position, sides = self.match.position, self.match.board.dice
        if any(event.kind == events.PASS and event.amount for event in happened):
            self.first_die = key = 0  # the person is stuck, and has no throw to come
        elif position.seat == self.match.jester and not self.first_die:
            # A missed turn is left up to be read, and the die waits for the throw after it.
            self.first_die, key = key if len(sides) == 2 and key <= max(sides) <= 6 else 0, 0
        return key

    def roll(self) -> list[int]:
        return [random.randrange(sides) + 1 for sides in self.match.board.dice]

    def take(self, dice: Sequence[int], tumble: bool) -> Generator[None, None, int]:
        """Take a throw and show it. Return the key that cut that short, unless it was THROW."""
        before, self.table.settled = self.match.position, False
        happened = self.keeper.throw(self.match, dice)
        key = yield from self.animate(before, dice, happened, tumble)
        if not key:
            yield from self.rest()
            key = yield from self.table.pause(_GUARD_MS)
        return 0 if key == THROW else key

    def animate(
        self, before: Position, dice: Sequence[int], happened: list[Event], tumble: bool
    ) -> Generator[None, None, int]:
        table, screen, board, seat = self.table, self.table.screen, self.match.board, before.seat
        others = scenes.bystanders(before.squares, seat)
        table.show(scenes.spotlight(others, before.squares[seat], scenes.colour_of(seat)))
        yield
        screen.put(screen.font.headline(self.teller.who(seat)), [], b"")
        yield
        # The result is set in type now, so that a skip shows it at once.
        yield from self.tell(before, dice, happened)
        for pose, gap in _TUMBLE if tumble and not table.still else ():
            screen.dice(self.roll(), pose, gap)
            table.play(sounds.RATTLE)
            key = yield from table.pause(_TUMBLE_MS)
            if key:
                return key
        screen.dice(dice, 0, 4)
        if len(dice) > 1:
            screen.rows[-1] = centred(screen.font.image(f"{dice[0]} + {dice[1]} = {sum(dice)}"))
        key = yield from table.pause(_SETTLE_MS)
        for scene, tune, lasting in beats(before.squares, happened, board.last, table.still):
            if key:
                table.play(())
                break
            table.show(scene, True)
            table.play(tune)
            key = yield from table.pause(lasting)
        return key

    def tell(
        self, before: Position, dice: Sequence[int], happened: list[Event]
    ) -> Generator[None, None, None]:
        story = Story(self.teller, before, self.match.position, happened)
        sentences = []
        for sentence in story.sentences(dice, self.tells_history):
            if sentence[1]:
                sentences.append(sentence)
            yield
        yield from self.write(story.headline(), sentences)

    def write(
        self, headline: str, sentences: Sequence[tuple[int, str]]
    ) -> Generator[None, None, None]:
        """Set the page that stays up until the next throw."""
        body = yield from self.table.screen.fit(sentences)
        yield
        self.page = self.table.screen.font.headline(headline), body
        yield

    def retell(self) -> Generator[None, None, None]:
        """Set the page afresh: the last turn, or how to begin."""
        table, match = self.table, self.match
        if match.history:
            before, dice = match.history[-1]
            yield from self.tell(before, dice, play(match.board, before, dice)[1])
            return
        text = table.words.text
        real_dice = table.buttons.fitted(1) and max(match.board.dice) <= 6
        begin = "begin_dice" if real_dice and not self.tells_history else "begin_throw"
        lines = [(1, text("begin")), (0, text(begin))]
        if "quick" in table.house_rules:
            lines.insert(0, (0, table.words.say("shortened", last=match.board.last)))
        if any(match.position.squares):
            lines = lines[-1:]
        headline = text("titles", table.board_number)
        if self.keeper.notice:
            headline, lines = text("lost"), [(0, text(self.keeper.notice)), (1, lines[-1][1])]
            self.keeper.notice = ""
        yield from self.write(headline, lines)

    def rest(self) -> Generator[None, None, None]:
        """Show the position, and the page with whose turn it is at its foot."""
        table, position, last = self.table, self.match.position, self.match.board.last
        squares, seat, table.settled = position.squares, position.seat, True
        colour, echo = scenes.colour_of(seat), self.first_die and seat != self.match.jester
        if position.over:
            scene = scenes.bystanders(squares)
            table.show(scene if position.winner is None else scenes.spotlight(scene, last, colour))
        elif echo:
            path = scenes.free_squares(squares, squares[seat], last, self.first_die)
            table.show(scenes.spotlight(scenes.bystanders(squares), squares[seat], colour, path))
        else:
            table.show(scenes.waiting(squares, seat, last, table.still))
        yield
        key = "foot_over" if position.over else "foot_die" if echo else "foot_next"
        foot = table.words.say(key, who=self.teller.who(seat), n=self.first_die)
        table.screen.put(self.page[0], self.page[1], table.screen.font.image(foot))

"""The idle exhibit: a slow game that plays itself, and an invitation in each language in turn.

Any five seconds of it name the game and say what to press. An OLED wears where it is lit, so the
text is short and keeps moving. Nothing here is saved.
"""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from gooselight.hardware.buttons import MENU, NO_KEY
from gooselight.modes.play import roll
from gooselight.rules import events, play
from gooselight.show import scenes
from gooselight.show.beats import beats
from gooselight.show.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.rules import Board, Event, Position
    from gooselight.show.lights import Scene
    from gooselight.table.table import Table

_INVITATION_MS = 3000
_STORY_MS = 4500
_LINE_MS = 2200
_LINES_AT_REST = 4  # between one throw and the next
_CHOSEN_MS = 60_000  # how long a language picked with MENU stays
_THROWS = 40  # in a demonstration, however far it has got
_THROWS_A_STORY = 3
_SLOWER = 2


def _slowed(scene: Scene) -> Scene:
    return lambda elapsed: scene(elapsed // _SLOWER)


class Attract:
    """Each part returns the key that cut it short, or NO_KEY."""

    def __init__(self, table: Table, board: Board) -> None:
        self.table = table
        self.board = board
        self.position = board.start(2)
        self.throws = 0
        self.chosen = False  # a visitor has picked the language
        self._lines = 0
        self._next_line = ticks_ms()

    def run(self) -> Iterator[None]:
        """Return when a visitor joins, with the table in the language that invited them."""
        table, shelf = self.table, self.table.shelf
        table.show(scenes.bystanders(self.position.squares))
        while True:
            key = (yield from self.invite()) or (yield from self.demonstrate())
            if key == MENU:
                shelf.next_language()
                self.chosen = True
            elif key != NO_KEY:
                break
            elif not self.chosen or table.keys.idle_ms >= _CHOSEN_MS:
                self.chosen = False
                shelf.next_language()
            yield

    def _title(self) -> str:
        return self.table.words.text("titles")

    def _prompt(self) -> str:
        return self.table.words.text("foot_play")

    def invite(self) -> Generator[None, None, int]:
        return self.display([self._title()], _INVITATION_MS, self.table.words.text("invitation"))

    def demonstrate(self) -> Generator[None, None, int]:
        table, board = self.table, self.board
        if self.position.over or self.throws == _THROWS:
            self.position = board.start(2)
            self.throws = 0
            table.retry_display()
        before = self.position
        dice = roll(board.dice_for(before))
        self.position, happened = play(board, before, dice)
        if self.position.drawing:
            yield
            card = board.cards.deal(self.position.drawing, b"")
            self.position, happened = play(board, before, dice, (card, board.cards.guess(card)))
        self.throws += 1
        key = yield from self._animate(before, happened)
        table.show(scenes.bystanders(self.position.squares))
        if self.throws % _THROWS_A_STORY == 1:
            key = key or (yield from self.tell_of(happened))
        key = key or (yield from self._beckon(_LINES_AT_REST * _LINE_MS))
        if hint := table.shelf.language_hint(table.settings.language):
            key = key or (yield from self.display([self._next_text(), hint], _LINE_MS))
        return key

    def _next_text(self) -> str:
        self._lines += 1
        return self._prompt() if self._lines % 2 else self._title()

    def _beckon(self, ms: int) -> Generator[None, None, int]:
        """Wait, and show the game's name and what to press in turn."""
        end = ticks_add(ticks_ms(), ms)
        while (left := ticks_diff(end, ticks_ms())) > 0:
            line_left = ticks_diff(self._next_line, ticks_ms())
            if line_left > 0:
                key = yield from self.table.keys.ask(min(left, line_left))
            else:
                key = yield from self.display([self._next_text()], 0)
                self._next_line = ticks_add(ticks_ms(), _LINE_MS)
            if key != NO_KEY:
                return key
        return NO_KEY

    def _animate(self, before: Position, happened: list[Event]) -> Generator[None, None, int]:
        table, still = self.table, self.table.settings.still
        for scene, _, lasting in beats(before.squares, happened, self.board.last, still):
            table.show(_slowed(scene), moving=True)
            if key := (yield from self._beckon(_SLOWER * lasting)):
                return key
        return NO_KEY

    def tell_of(self, happened: list[Event]) -> Generator[None, None, int]:
        """Tell the story of the last named square in a turn, if it has one."""
        words = self.table.words
        named = [event.start for event in happened if event.kind in (events.LAND, events.AGAIN)]
        if not named or not words.story(named[-1]):
            return NO_KEY
        story = [self._prompt(), words.place(named[-1]), words.story(named[-1])]
        key = yield from self.display([self._title()], _LINE_MS)
        key = key or (yield from self.display(story, _STORY_MS))
        self._lines = 1  # the game's name is the more overdue
        return key

    def display(self, rows: list[str], ms: int, headline: str = "") -> Generator[None, None, int]:
        """Show `rows` of text together, somewhere new, for `ms`."""
        yield from self.table.display(Page(headline, rows, adrift=True))
        self._next_line = ticks_add(ticks_ms(), ms)
        return (yield from self.table.keys.ask(ms))

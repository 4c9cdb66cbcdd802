"""The idle exhibit: a slow game that plays itself, and an invitation in each language in turn.

An OLED wears where it is lit, so the text is short, keeps moving, and is
sometimes absent. Nothing here is saved.
"""

from __future__ import annotations

import random

from gooselight.hardware.buttons import MENU
from gooselight.rules import events, play
from gooselight.show import scenes
from gooselight.show.beats import beats
from gooselight.show.font import WIDTH, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gooselight.rules import Board, Event
    from gooselight.show.lights import Scene
    from gooselight.table.table import Table

_INVITATION_MS = 3000
_STORY_MS = 6000
_HINT_MS = 2500
_DARK_MS = 2500
_CHOSEN_MS = 60_000  # how long a language picked with MENU stays
_THROWS = 40  # in a demonstration, however far it has got


def _slowed(scene: Scene) -> Scene:
    return lambda elapsed: scene(elapsed // 2)


class Attract:
    def __init__(self, table: Table, board: Board) -> None:
        self.table = table
        self.board = board
        self.position = board.start(2)
        self.throws = 0
        self.chosen = False  # a visitor has picked the language

    def run(self) -> Generator[None, None, None]:
        """Return when a visitor joins, with the table in the language that they should get."""
        table = self.table
        table.show(scenes.bystanders(self.position.squares))
        while True:
            key = (yield from self.invite()) or (yield from self.demonstrate())
            if key and key != MENU:
                break
            if key and not self.chosen:
                table.language = 0  # MENU steps on from the language that a game would start in
            self.chosen = key == MENU or (self.chosen and table.idle_ms < _CHOSEN_MS)
            if key or not self.chosen:
                table.next_language()
            yield
        if not self.chosen and table.buttons.fitted(MENU):
            table.speak(0)

    def invite(self) -> Generator[None, None, int]:
        table, font = self.table, self.table.screen.font
        head = font.headline(table.words.text("invitation"), False)
        yield
        return (yield from self.display(head, _INVITATION_MS))

    def demonstrate(self) -> Generator[None, None, int]:
        table, board = self.table, self.board
        if self.position.over or self.throws == _THROWS:
            self.position, self.throws = board.start(2), 0
            table.retry_display()
        before, dice = self.position, [random.randrange(sides) + 1 for sides in board.dice]
        self.position, happened = play(board, before, dice)
        self.throws += 1
        image = table.screen.font.image
        key = yield from self.display([image(table.words.text("foot_play"))], 0)
        for scene, _, lasting in beats(before.squares, happened, board.last, table.still):
            if not key:
                table.show(_slowed(scene), True)
                key = yield from table.ask(2 * lasting)
        table.show(scenes.bystanders(self.position.squares))
        hint = image(table.language_hint(table.language * self.chosen))
        key = key or (yield from self.display([hint], _HINT_MS))
        key = key or (yield from self.tell_of(happened if self.throws % 3 == 1 else []))
        return key or (yield from self.display([], _DARK_MS))

    def tell_of(self, happened: list[Event]) -> Generator[None, None, int]:
        words, font = self.table.words, self.table.screen.font
        named = [event.start for event in happened if event.kind in (events.LAND, events.AGAIN)]
        if not (named and words.story(named[-1])):
            return 0
        rows = wrap(font.image(words.place(named[-1])))
        yield
        rows += wrap(font.image(words.story(named[-1])))
        return (yield from self.display(rows, _STORY_MS))

    def display(self, rows: list[bytes], ms: int) -> Generator[None, None, int]:
        """Show `rows` together, somewhere new, for `ms`."""
        yield
        width = max([len(row) for row in rows] + [0])
        left = bytes(random.randrange(max(1, WIDTH + 2 - width)))
        # Bands that do not overlap, so that the middle rows wear no more than the rest.
        band = len(rows) if len(rows) in (1, 2) else 4
        top = min(random.randrange(8 // band) * band, 8 - len(rows))
        placed = [left + bytes((width - len(row)) // 2) + row for row in rows]
        self.table.screen.rows = ([b""] * top + placed + [b""] * 8)[:8]
        return (yield from self.table.ask(ms))

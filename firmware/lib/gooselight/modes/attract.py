"""The idle exhibit: a slow game that plays itself, and an invitation in each language in turn.

An OLED wears where it is lit, so the text is short, keeps moving, and is
sometimes absent. Nothing here is saved.
"""

from __future__ import annotations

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
_STORY_MS = 6000
_HINT_MS = 2500
_DARK_MS = 2500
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

    def run(self) -> Iterator[None]:
        """Return when a visitor joins, with the table in the language that they should get."""
        table, shelf = self.table, self.table.shelf
        table.show(scenes.bystanders(self.position.squares))
        while True:
            key = (yield from self.invite()) or (yield from self.demonstrate())
            if key == MENU:
                shelf.speak(shelf.language_after(self._language_of_a_game()))
                self.chosen = True
            elif key != NO_KEY:
                break
            elif not self.chosen or table.keys.idle_ms >= _CHOSEN_MS:
                self.chosen = False
                shelf.next_language()
            yield
        if table.buttons.fitted(MENU):
            shelf.speak(self._language_of_a_game())

    def _language_of_a_game(self) -> int:
        return self.table.settings.language if self.chosen else 0

    def invite(self) -> Generator[None, None, int]:
        return self.display([], _INVITATION_MS, self.table.words.text("invitation"))

    def demonstrate(self) -> Generator[None, None, int]:
        table, board = self.table, self.board
        if self.position.over or self.throws == _THROWS:
            self.position = board.start(2)
            self.throws = 0
            table.retry_display()
        before = self.position
        sides = board.dice_from(before.squares[before.seat])
        self.position, happened = play(board, before, roll(sides))
        self.throws += 1
        key = yield from self.display([table.words.text("foot_play")], 0)
        key = key or (yield from self._animate(before, happened))
        table.show(scenes.bystanders(self.position.squares))
        hint = table.shelf.language_hint(self._language_of_a_game())
        key = key or (yield from self.display([hint], _HINT_MS))
        if self.throws % _THROWS_A_STORY == 1:
            key = key or (yield from self.tell_of(happened))
        return key or (yield from self.display([], _DARK_MS))

    def _animate(self, before: Position, happened: list[Event]) -> Generator[None, None, int]:
        table, still = self.table, self.table.settings.still
        for scene, _, lasting in beats(before.squares, happened, self.board.last, still):
            table.show(_slowed(scene), moving=True)
            if key := (yield from table.keys.ask(_SLOWER * lasting)):
                return key
        return NO_KEY

    def tell_of(self, happened: list[Event]) -> Generator[None, None, int]:
        """Tell the story of the last named square in a turn, if it has one."""
        words = self.table.words
        named = [event.start for event in happened if event.kind in (events.LAND, events.AGAIN)]
        if not named or not words.story(named[-1]):
            return NO_KEY
        return (
            yield from self.display([words.place(named[-1]), words.story(named[-1])], _STORY_MS)
        )

    def display(self, rows: list[str], ms: int, headline: str = "") -> Generator[None, None, int]:
        """Show `rows` of text together, somewhere new, for `ms`."""
        yield from self.table.display(Page(headline, rows, adrift=True))
        return (yield from self.table.keys.ask(ms))

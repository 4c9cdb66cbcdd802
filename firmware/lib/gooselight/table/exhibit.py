"""A day in a museum: a demonstration, a countdown to join, and a game that needs no staff."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from gooselight.hardware.buttons import MENU, THROW
from gooselight.show import scenes, sounds
from gooselight.table.attract import Attract
from gooselight.table.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.table.keeper import Keeper
    from gooselight.table.table import Table

MOST_PLAYERS = 4
_JOIN_MS = 5000
_IDLE_MS = 60_000
_WARNING_MS = 20_000
_SECOND_DIE_MS = 10_000
_NOTICE_MS = 10_000


def mode(table: Table, keeper: Keeper, just_switched_on: bool) -> Iterator[None]:
    rules = table.config["boards"][0]["rules"]
    if table.match and table.match.position.over:
        keeper.leave()
    joining = False
    while True:
        if not table.match:
            if not joining:
                yield from _between_games(table, keeper, rules)
            keeper.begin(0, rules, (yield from _join(table)))
        assert table.match
        game = ExhibitPlay(table, keeper, table.match)
        yield from game.run()
        joining = not game.deserted
        if game.deserted and not game.match.position.over:
            keeper.leave()
        table.match = None  # a finished game is left open, since the next one closes it for free
        table.retry_display()


def _between_games(table: Table, keeper: Keeper, rules: list[str]) -> Generator[None, None, None]:
    table.language = 0
    board, text, key = table.load_board(0, rules), table.words.text, 0
    if keeper.notice:
        yield from table.screen.page(text("lost"), [text(keeper.notice)], text("foot_play"))
        key, keeper.notice = (yield from table.ask(_NOTICE_MS)), ""
    if key in (0, MENU):
        yield from Attract(table, board).run()


def _join(table: Table) -> Generator[None, None, int]:
    """One visitor has joined. Count any others in, and return how many play."""
    words, players, joined_at = table.words, 1, ticks_ms()
    table.play(sounds.CLICK)
    while True:
        # Only a new player puts the clock back, so that hammering cannot hold it up for ever.
        left = _JOIN_MS - ticks_diff(ticks_ms(), joined_at)
        if left <= 0:
            return players
        table.show(scenes.line_up(players, len(table.lights.first_leds)))
        yield
        advice = {1: "join_alone", MOST_PLAYERS: "join_full"}.get(players, "join_more")
        body = [words.text(advice), words.say("join_countdown", n=(left + 999) // 1000)]
        headline = words.say("players_one" if players == 1 else "players", n=players)
        yield from table.screen.page(headline, body, table.language_hint(table.language))
        key = yield from table.pause(1000 - ticks_diff(ticks_ms(), joined_at) % 1000)
        wanted = min(players + 1 if key == THROW else key, MOST_PLAYERS)
        if key == MENU:
            table.next_language()
        elif wanted > players:
            players, joined_at = wanted, ticks_ms()
            table.play(sounds.CLICK)


class ExhibitPlay(Play):
    """MENU changes the language, and a game that nobody plays comes to an end."""

    tells_history = True
    deserted = False
    _die_at: int | None = None  # when a first die began to wait for its second

    def on_menu(self) -> Generator[None, None, None]:
        self.table.next_language()
        yield
        yield from self.retell()

    def wait(self, ms: int | None) -> Generator[None, None, int]:
        table = self.table
        left = _IDLE_MS - table.idle_ms
        if not self.first_die:
            self._die_at = None
        elif ms is None:
            # A stray die must not keep out the next visitor, who may know only THROW.
            self._die_at = ticks_ms() if self._die_at is None else self._die_at
            key = yield from table.ask(_SECOND_DIE_MS - ticks_diff(ticks_ms(), self._die_at))
            if key not in (MENU, THROW):
                self._die_at, self.first_die = None, key and self.first_die
            return key or self.NOTHING
        if ms is not None and ms < left:
            return (yield from table.pause(ms))
        key = yield from table.pause(left, ms is None)
        return key or (yield from self.warn())

    def warn(self) -> Generator[None, None, int]:
        table, say = self.table, self.table.words.say
        while table.idle_ms < _IDLE_MS + _WARNING_MS:
            seconds = (_IDLE_MS + _WARNING_MS - table.idle_ms + 999) // 1000
            body = [say("idle_warning", n=seconds)]
            yield from table.screen.page(say("still_there"), body, say("foot_over"))
            table.play(sounds.CLICK if seconds % 5 == 0 else ())
            key = yield from table.ask(1000 - table.idle_ms % 1000)
            if key:
                return self.NOTHING if key == THROW else key  # THROW only answers the warning
        self.leaving = self.deserted = True
        return self.NOTHING

"""An evening at home: set up, play, and play again."""

from __future__ import annotations

from gooselight.table.choose import BACK, choose
from gooselight.table.match import Match
from gooselight.table.menu import HomePlay
from gooselight.table.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.table.table import Table


def home(table: Table) -> Iterator[None]:
    setup = Setup(table)
    table.load_board(setup.board, setup.rules)
    while True:
        table.match = None
        yield from setup.ask()
        match: Match | None = Match(table.load_board(setup.board, setup.rules), setup.players)
        while match:
            table.match = match
            match = yield from _play(table, match)


def _play(table: Table, match: Match) -> Generator[None, None, Match | None]:
    """Play one game. Return the next, if the same players want another."""
    while True:
        game = HomePlay(table, match)
        yield from game.run()
        text = table.words.text
        if match.position.over and match.board.counters:
            yield from game.standings(text("tally"))
        choices = [(text("play_again"), ""), (text("start_afresh"), "")]
        note = text("again_note") if match.board.counters else ""
        answer = yield from choose(table, text("another"), choices, 0, note)
        if answer != BACK:
            return None if answer else Match(match.board, match.players, match.position)

"""An evening at home: set up or resume, play, and play again."""

from __future__ import annotations

from gooselight.show import scenes
from gooselight.table.choose import BACK, choose, confirm_the_end, notice
from gooselight.table.menu import HomePlay
from gooselight.table.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.table.keeper import Keeper
    from gooselight.table.match import Match
    from gooselight.table.table import Table


def mode(table: Table, keeper: Keeper, just_switched_on: bool) -> Iterator[None]:
    setup = Setup(table)
    if table.match and just_switched_on and setup.questions:
        yield from _offer_to_resume(table, keeper, table.match)
    while True:
        if not table.match:
            table.load_board(setup.board, setup.rules)
            if keeper.notice and setup.questions:
                yield from notice(table, table.words.text("lost"), table.words.text(keeper.notice))
                keeper.notice = ""
            yield from setup.ask()
            keeper.begin(setup.board, setup.rules, setup.players)
        while table.match:
            yield from _play(table, keeper, table.match)


def _offer_to_resume(table: Table, keeper: Keeper, match: Match) -> Generator[None, None, None]:
    text = table.words.text
    table.show(scenes.bystanders(match.position.squares))
    choices = [(text("resume"), ""), (text("start_afresh"), "")]
    title = text("titles", table.board_number)
    afresh = (yield from choose(table, text("welcome_back"), choices, 0, title)) == 1
    if afresh and (yield from confirm_the_end(table)):
        keeper.leave()


def _play(table: Table, keeper: Keeper, match: Match) -> Generator[None, None, None]:
    """Play until the players want another game, or think better of it."""
    game = HomePlay(table, keeper, match)
    yield from game.run()
    text = table.words.text
    if match.position.over:
        table.retry_display()
        if match.board.counters:
            yield from game.standings(text("tally"))
    choices = [(text("play_again"), ""), (text("start_afresh"), "")]
    note = text("again_note") if match.board.counters else ""
    answer = yield from choose(table, text("another"), choices, 0, note)
    if answer == 0:
        keeper.begin(table.board_number, table.house_rules, match.players, match.position)
    elif answer != BACK:
        keeper.leave()
    if answer != BACK and not match.position.over:
        table.retry_display()

"""An evening at home: set up or resume, play, and play again."""

from __future__ import annotations

from gooselight.loans import Loan
from gooselight.modes.choose import confirm_the_end, notice, pick
from gooselight.modes.play import Play
from gooselight.show import scenes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.table.keeper import Keeper
    from gooselight.table.match import Match
    from gooselight.table.table import Table

    Answers = tuple[int, list[str], int]  # the board, its house rules and the players

_GO_ON, _AFRESH = "go on", "afresh"


class HomePlay(Play):
    """MENU opens the players' menu."""

    def on_menu(self) -> Iterator[None]:
        with Loan():
            from gooselight.modes.menu import players_menu

            yield from players_menu(self)


def mode(table: Table, keeper: Keeper, just_switched_on: bool) -> Iterator[None]:
    status, asks = table.status, table.config["asks"]
    answers = 0, table.shelf.boards[0]["rules"], table.config["players"] or 2
    if status.match and just_switched_on and asks:
        yield from _offer_to_resume(table, keeper, status.match)
    while True:
        if not status.match:
            if asks:
                answers = yield from _set_up(table, keeper, answers)
            keeper.begin(*answers)
        while status.match:
            yield from _play(table, keeper, status.match)


def _offer_to_resume(table: Table, keeper: Keeper, match: Match) -> Iterator[None]:
    text = table.words.text
    table.show(scenes.bystanders(match.position.squares))
    entries = (("resume", _GO_ON), ("start_afresh", _AFRESH))
    title = text("titles", table.status.board_number)
    answer = yield from pick(table, text("welcome_back"), entries, 0, title)
    if answer == _AFRESH and (yield from confirm_the_end(table)):
        keeper.leave()


def _set_up(table: Table, keeper: Keeper, answers: Answers) -> Generator[None, None, Answers]:
    """Ask the questions, with the last `answers` marked."""
    board, rules, players = answers
    table.shelf.load_board(board, rules)
    if keeper.notice:
        yield from notice(table, table.words.text("lost"), table.words.text(keeper.notice))
        keeper.notice = ""
    with Loan():
        from gooselight.modes.setup import Setup

        setup = Setup(table)
        setup.board, setup.rules, setup.players = board, rules[:], players
        yield from setup.ask()
    return setup.board, setup.rules, setup.players


def _play(table: Table, keeper: Keeper, match: Match) -> Iterator[None]:
    """Play until the players want another game, or think better of it."""
    game = HomePlay(table, keeper, match)
    yield from game.run()
    text, status = table.words.text, table.status
    if match.position.over:
        table.retry_display()
        if match.board.counters:
            yield from _show_the_tally(game)
    entries = (("play_again", _GO_ON), ("start_afresh", _AFRESH))
    note = text("again_note") if match.board.counters else ""
    answer = yield from pick(table, text("another"), entries, 0, note)
    if answer == _GO_ON:
        keeper.begin(status.board_number, status.house_rules, match.players, match.position)
    elif answer == _AFRESH:
        keeper.leave()
    if answer and not match.position.over:
        table.retry_display()


def _show_the_tally(game: Play) -> Iterator[None]:
    with Loan():
        from gooselight.modes.menu import standings

        yield from standings(game, game.teller.say("tally"))

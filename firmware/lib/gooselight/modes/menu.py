"""The players' menu, in a game at home."""

from __future__ import annotations

from gooselight.loans import Loan
from gooselight.modes.choose import notice, pick, read
from gooselight.rules import play
from gooselight.rules.position import OUT
from gooselight.show.page import BODY, Page
from gooselight.show.story import MARKERS, THROWN, dice_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gooselight.modes.play import Play

_PLAY_ON, _END, _SHORTEN = range(3)


def players_menu(game: Play) -> Iterator[None]:
    entries = (
        ("undo", undo),
        ("explain", explain),
        ("standings", _show_standings),
        ("new_game", _end_the_game),
        ("settings", _change_settings),
    )
    action = yield from pick(game.table, game.teller.say("menu"), entries)
    if action:
        yield from action(game)


def undo(game: Play) -> Iterator[None]:
    match, teller, say = game.match, game.teller, game.teller.say
    if game.entry.begun:
        game.entry.clear()
        return
    if not match.can_undo():
        yield from notice(game.table, say("undo"), say("nothing_to_undo"))
        return
    undone = match.position
    dice = dice_text(game.keeper.undo(match))
    yield
    sentences = [
        (THROWN, say("taken_back", who=teller.who(match.position.seat), dice=dice)),
        (MARKERS, teller.markers("put_back", undone, match.position) or say("none_to_put_back")),
    ]
    yield
    yield from game.write(say("undone"), sentences)


def explain(game: Play) -> Iterator[None]:
    table, match, say = game.table, game.match, game.teller.say
    if not match.history:
        yield from notice(table, say("last_turn"), say("nothing_to_explain"))
        return
    from gooselight.show.account import account

    before, dice = match.history[-1]
    _, happened = play(match.board, before, dice)
    parts = yield from table.screen.split(account(game.teller, dice, happened, True))
    yield from read(table, say("last_turn"), [Page(sentences=part) for part in parts])


def standings(game: Play, headline: str) -> Iterator[None]:
    position, teller = game.match.position, game.teller
    with_counters = game.match.board.has_counters
    heading = (
        "",
        teller.say("square_column"),
        teller.say("counters_column") if with_counters else "",
    )
    rows = []
    for seat, square in enumerate(position.squares):
        yield
        count = position.counters[seat]
        counters = teller.counters(count) if count < 0 else str(count)
        place = teller.say("out") if position.waits[seat] == OUT else ""
        rows.append((teller.who(seat), place or str(square), counters if with_counters else ""))
    if with_counters:
        rows.append((teller.say("pool"), "", str(position.pool)))
    room = BODY - 1
    pages = [Page(columns=[heading] + rows[n : n + room]) for n in range(0, len(rows), room)]
    yield from read(game.table, headline, pages)


def _show_standings(game: Play) -> Iterator[None]:
    return standings(game, game.teller.say("standings"))


def _end_the_game(game: Play) -> Iterator[None]:
    table, match = game.table, game.match
    entries = [("keep_playing", _PLAY_ON), ("end_game", _END)]
    offered = table.shelf.boards[table.status.board_number]["offered"]
    if "quick" in offered and match.board.finish != "reach" and not match.position.over:
        entries.append(("shorten", _SHORTEN))
    answer = yield from pick(
        table, game.teller.say("sure"), entries, 0, game.teller.say("sure_note")
    )
    game.leaving = answer == _END
    if answer == _SHORTEN:
        game.keeper.shorten(match)
        yield from game.retell()


def _change_settings(game: Play) -> Iterator[None]:
    language = game.table.settings.language
    with Loan():
        from gooselight.modes.settings import settings

        yield from settings(game.table)
    if game.table.settings.language != language:
        yield from game.retell()

"""The players' menu, in a game at home."""

from __future__ import annotations

from gooselight import loans
from gooselight.modes.choose import notice, pick, read
from gooselight.show.story import MARKERS, THROWN, dice_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.modes.play import Play
    from gooselight.show.page import Page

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
    table, say = game.table, game.teller.say
    if not game.match.history:
        yield from notice(table, say("last_turn"), say("nothing_to_explain"))
        return
    pages = yield from _explanation(game)
    yield from read(table, say("last_turn"), pages)


def _explanation(game: Play) -> Generator[None, None, list[Page]]:
    with loans.EXPLANATION:
        from gooselight.modes.explanation import explanation

        return (yield from explanation(game))


def _show_standings(game: Play) -> Iterator[None]:
    with loans.STANDINGS:
        from gooselight.modes.standings import standings

        yield from standings(game, game.teller.say("standings"))


def _end_the_game(game: Play) -> Iterator[None]:
    table, match = game.table, game.match
    entries = [("keep_playing", _PLAY_ON), ("end_game", _END)]
    offered = table.shelf.boards[table.status.board_number]["offered"]
    between_turns = not (match.position.over or match.position.drawing)
    if "quick" in offered and match.board.finish != "reach" and between_turns:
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
    with loans.SETTINGS:
        from gooselight.modes.settings import settings

        yield from settings(game.table)
    if game.table.settings.language != language:
        yield from game.retell()

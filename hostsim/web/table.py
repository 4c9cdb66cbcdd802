"""The table that the page plays: a real one's boards and words, for people at a screen."""

from hostsim.drive.compiler import Drive, compile_drive
from hostsim.files.board.model import BoardFile
from hostsim.files.table import MAX_LANGUAGES, boards_of
from hostsim.files.table.model import Leds, TableFile
from hostsim.files.words import FIRST_LANGUAGES, load_words

_HARDWARE = ("pins", "display", "pico", "brightness")
_MOST_WHO_JOIN = 4  # as at a real exhibit


def playing_drive(table: TableFile, board: BoardFile | None = None, kiosk: bool = False) -> Drive:
    """A home table with every button, or for a `kiosk` an exhibit.

    A `board` takes the place of those that the table names.
    """
    boards = [board] if board else boards_of(table)
    changes = {key: getattr(TableFile(), key) for key in _HARDWARE}
    changes |= {"mode": "home", "board": table.board_names, "languages": _languages_of(table)}
    changes |= {"leds": Leds(wiring="track")}
    if kiosk:
        changes |= _as_an_exhibit(table, boards)
        boards = boards[:1]
    elif table.mode == "exhibit":
        changes |= {"players": None, "rules": table.rules or table.rules_for(boards[0])}
    table = table.model_copy(update=changes)
    for each in boards:
        table = table.with_room_for(table.as_shown(each))
    return compile_drive(table, board)


def _as_an_exhibit(table: TableFile, boards: list[BoardFile]) -> dict[str, object]:
    """It plays only the first board, and so drops the rules that only the others offer."""
    others = {name for board in boards[1:] for name in board.offered} - set(boards[0].offered)
    return {
        "mode": "exhibit",
        "board": table.board_names[:1],
        "players": table.players or _MOST_WHO_JOIN,
        "rules": table.rules and [name for name in table.rules if name not in others],
    }


def _languages_of(table: TableFile) -> list[str]:
    """Those listed, or else its own, with English and French as far as there is room."""
    if table.languages is not None:
        return table.languages
    own = [load_words(table.path.parent / name).language for name in table.words if name]
    kept = list(dict.fromkeys([table.language, *own, *FIRST_LANGUAGES]))[:MAX_LANGUAGES]
    return [code for code in dict.fromkeys([*FIRST_LANGUAGES, *own]) if code in kept]

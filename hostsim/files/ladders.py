"""Has a board in rows speak of its jumps as its sheet draws them: as ladders and snakes."""

from typing import Any

from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts


def has_ladders(board: BoardFile, table: TableFile) -> bool:
    return table.track_of(board) == "rows"


def told_rules(board: BoardFile, table: TableFile) -> dict[str, Any]:
    """The rules' data for whatever tells of a turn. The fingerprint takes no note of ladders."""
    return board.rules_data() | ({"ladders": True} if has_ladders(board, table) else {})


def name_ladders(texts: Texts, board: BoardFile) -> None:
    """Calls a square "Ladder" or "Snake" if one begins there, and no file gives it a name."""
    squares = texts.runs["squares"]
    for at, entry in board.by_square.items():
        end = entry.destination(at)
        if end is not None and squares[2 * at].area == "unnamed":
            squares[2 * at] = texts.runs["named_ladder" if end > at else "named_snake"][0]

"""Finds a board by name or path, and reads it."""

from pathlib import Path

from hostsim.data import data_folder
from hostsim.drive.board_checks import board_mistakes
from hostsim.drive.board_file import BoardFile
from hostsim.drive.schema import nearest, refuse, validate
from hostsim.drive.toml_file import read_toml
from hostsim.errors import BadInput

SHIPPED = ("goose", "mansion", "ganzenbord")


def load_board(name: str | Path, folder: Path = Path()) -> BoardFile:
    """The shipped board called `name`, or the board file at that path from `folder`."""
    tidy = str(name).strip().lower()
    path = data_folder("boards") / f"{tidy}.toml" if tidy in SHIPPED else folder / name
    if not path.suffix and not path.exists():
        raise BadInput(f"{name} is neither a shipped board nor a file. {nearest(tidy, SHIPPED)}")
    board = validate(BoardFile, read_toml(path), path)
    board._path = path
    if mistakes := board_mistakes(board):
        refuse(path, mistakes)
    return board

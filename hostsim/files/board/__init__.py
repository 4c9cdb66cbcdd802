"""Finds a board by name or path, and reads it."""

import json
from functools import lru_cache, partial
from pathlib import Path

from gooselight.rules import Board
from hostsim.errors import BadInput, nearest, warn
from hostsim.files.board._scan_checks import scan_doubts, scan_mistakes
from hostsim.files.board.cards import with_cards_quoted
from hostsim.files.board.checks import board_mistakes
from hostsim.files.board.doubts import board_doubts
from hostsim.files.board.endings import why_endless
from hostsim.files.board.model import LENGTHS, BoardFile
from hostsim.files.paths import on_disk
from hostsim.files.schema import first_few, refuse, tidy_choice, tidy_keys, validate
from hostsim.files.shipped import data_folder
from hostsim.files.toml_file import read_toml

SHIPPED = ("goose", "mansion", "ganzenbord", "oca", "oie", "oca-italiana")


def board_path(name: str | Path, folder: Path = Path()) -> Path:
    """The file of the shipped board called `name`, or else that path from `folder`."""
    tidy = str(tidy_choice(str(name)))
    if not tidy:
        raise BadInput(f"The board's name is empty. Give {', '.join(SHIPPED)} or a file's path.")
    path = data_folder("boards") / f"{tidy}.toml" if tidy in SHIPPED else on_disk(folder / name)
    if not path.suffix and not path.exists():
        offer = nearest(tidy, [*SHIPPED, *(file.name for file in path.parent.glob("*.toml"))])
        raise BadInput(f"{name} is neither a shipped board nor a file. {offer}")
    return path


def load_board(name: str | Path, folder: Path = Path()) -> BoardFile:
    path = board_path(name, folder)
    written = read_toml(path)
    told = partial(with_cards_quoted, cards=tidy_keys(written).get("cards"))
    board = validate(BoardFile, written, path, told)
    board._path = path
    if mistakes := [*board_mistakes(board), *first_few(scan_mistakes(board))]:
        refuse(path, told(mistakes))
    rules = json.dumps([board.rules_data(), board.dealt])
    if why := _why_endless(rules):
        refuse(path, told([": ".join(why)]))
    endless = {rule: why[1] for rule in board.offered if (why := _why_endless(rules, rule))}
    if "lengths" not in board.model_fields_set:  # nobody asked for them, so they are no mistake
        board = board.model_copy(update={"lengths": [n for n in board.lengths if n not in endless]})
    if mistakes := [
        f"{'lengths' if rule in LENGTHS else 'house_rules'}: with {rule}, {why}"
        for rule, why in endless.items()
        if rule in board.offered
    ]:
        refuse(path, mistakes)
    warn(path, told([*board_doubts(board, written), *scan_doubts(board)]))
    return board


@lru_cache(maxsize=256)
def _why_endless(rules: str, *house_rules: str) -> tuple[str, str] | None:
    """The search takes most of the time of loading a board, and one board is loaded often."""
    data, dealt = json.loads(rules)
    return why_endless(Board(data, house_rules), dealt)

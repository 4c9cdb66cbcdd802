"""How long each length of a game usually takes, for the table's setup to show."""

import json
from contextlib import suppress
from functools import cache
from statistics import median_low

from gooselight.drive import MOST_PLAYERS
from hostsim.data import data_folder
from hostsim.files.board_file import LENGTHS, BoardFile

# Enough for a figure in whole minutes, and little enough to do at every build.
_STATES, _THROWS = 12_000, 8000
_SAMPLED_SEATS = (2, 3, 5, 8, 12)  # the others lie on a line between these

_found: dict[str, int] = {}


def figure_name(board: BoardFile, length: str, seats: int) -> str:
    return f"{_game_name(board, length)} {seats}"


def _game_name(board: BoardFile, length: str) -> str:
    return f"{board.fingerprint:08x} {length or 'printed'}"


def lengths_of(board: BoardFile) -> list[str]:
    """In the order that setup offers them. The first, as printed, has no name."""
    return ["", *(name for name in board.offered if name in LENGTHS)]


@cache
def shipped_medians() -> dict[str, int]:
    """Written by tools/medians.py, which takes minutes. A changed board is not among them."""
    medians: dict[str, int] = json.loads((data_folder("boards") / "medians.json").read_text())
    return medians


def median_throws(board: BoardFile, length: str, seats: int) -> int:
    """0 if the game is too long to measure."""
    name = figure_name(board, length, seats)
    if name not in shipped_medians() and name not in _found:
        _found[name] = _work_out(board, length, seats)
    return shipped_medians().get(name) or _found[name]


def _work_out(file: BoardFile, length: str, seats: int) -> int:
    # SciPy is slow to import, and the shipped boards never need it.
    from hostsim.odds.chain import TooManyStates, exact_odds
    from hostsim.odds.figures import TooLong
    from hostsim.odds.sampling import play_games

    if seats not in _SAMPLED_SEATS:
        fewer = max(count for count in _SAMPLED_SEATS if count < seats)
        more = min(count for count in _SAMPLED_SEATS if count > seats)
        low, high = (median_throws(file, length, count) for count in (fewer, more))
        return low and high and low + (high - low) * (seats - fewer) // (more - fewer)
    board = file.rules([length] if length else [])
    with suppress(TooLong):
        if seats == 2:
            with suppress(TooManyStates):
                return exact_odds(board, seats, _STATES).percentile(0.5)
        return median_low(play_games(board, seats, most_throws=_THROWS).lengths)
    return 0


def minutes_by_players(
    board: BoardFile, length: str, players: int | None, pace: float
) -> list[int]:
    """The minutes for 1 to 12 players; or 0, where `players` rules them out."""
    game = _game_name(board, length)
    medians = [0] * MOST_PLAYERS
    for count in [players] if players else range(1, MOST_PLAYERS + 1):
        seats = max(count, 2)
        known = shipped_medians().get(f"{game} {seats}")
        medians[count - 1] = known or median_throws(board, length, seats)
    return [throws and max(1, round(throws * pace / 60)) for throws in medians]


def usual_minutes(board: BoardFile, players: int | None, pace: float) -> list[int]:
    """`minutes_by_players` for one length after another."""
    rows = [minutes_by_players(board, length, players, pace) for length in lengths_of(board)]
    return [minutes for row in rows for minutes in row]

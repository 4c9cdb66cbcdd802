"""How long each length of a game usually takes, for the table's setup to show."""

import json
from contextlib import suppress
from functools import cache
from math import ceil
from statistics import fmean, median_low
from typing import TYPE_CHECKING, NamedTuple

from gooselight.drive import MOST_PLAYERS
from hostsim.files.board.model import LENGTHS, BoardFile
from hostsim.files.shipped import data_folder
from hostsim.progress import progress

if TYPE_CHECKING:
    from hostsim.odds.figures import Cards

LONG_GAME = 0.9  # the share of games that are no longer than a long one

# Enough for a figure in whole minutes, and little enough to do at every build.
_STATES, _THROWS = 12_000, 8000
_SAMPLED_SEATS = (2, 3, 5, 8, 12)  # the others lie on a line between these


class _Throws(NamedTuple):
    """The time for reading cards is counted in these, as further throws."""

    median: int
    long: int


_found: dict[str, _Throws] = {}


def figure_name(board: BoardFile, length: str, seats: int) -> str:
    return f"{_game_name(board, length)} {seats}"


def _game_name(board: BoardFile, length: str) -> str:
    return f"{board.fingerprint:08x} {length or 'printed'}"


def lengths_of(board: BoardFile) -> list[str]:
    """In the order that setup offers them. The first, as printed, has no name."""
    return ["", *(name for name in board.offered if name in LENGTHS and board.is_changed_by(name))]


@cache
def shipped_medians() -> dict[str, int]:
    """Written by dev/tools/medians.py, which takes minutes. A changed board is not among them."""
    return _read("medians.json")


@cache
def shipped_long_games() -> dict[str, int]:
    """As `shipped_medians`, for the throws within which nine games in ten end."""
    return _read("long_games.json")


def _read(name: str) -> dict[str, int]:
    throws: dict[str, int] = json.loads((data_folder("boards") / name).read_text())
    return throws


def _throws(board: BoardFile, length: str, game: str, seats: int) -> _Throws:
    """0 if it is too long to measure. `game` is handed down, as a fingerprint is slow to take."""
    name = f"{game} {seats}"
    if name in shipped_medians() and name in shipped_long_games():
        return _Throws(shipped_medians()[name], shipped_long_games()[name])
    if name not in _found:
        find = _work_out if seats in _SAMPLED_SEATS else _read_between
        _found[name] = find(board, length, seats)
    return _found[name]


def _read_between(board: BoardFile, length: str, seats: int) -> _Throws:
    fewer = max(count for count in _SAMPLED_SEATS if count < seats)
    more = min(count for count in _SAMPLED_SEATS if count > seats)
    game = _game_name(board, length)
    ends = zip(*(_throws(board, length, game, count) for count in (fewer, more)), strict=True)
    return _Throws._make(
        low and high and low + (high - low) * (seats - fewer) // (more - fewer)
        for low, high in ends
    )


def _work_out(file: BoardFile, length: str, seats: int) -> _Throws:
    # SciPy is slow to import, and the shipped boards never need it.
    from hostsim.odds.exact import TooManyStates, solve
    from hostsim.odds.figures import TooLong
    from hostsim.odds.sampling import play_games

    board = file.rules([length] if length else [])
    with suppress(TooLong), progress(f"Timing {file.title} for {seats} players"):
        if seats == 2:
            with suppress(TooManyStates):
                odds = solve(board, seats, _STATES)
                usual, long = odds.percentile(0.5), odds.percentile(LONG_GAME)
                return _with_reading(usual, long, odds.throws, odds.cards)
        sample = play_games(board, seats, most_throws=_THROWS)
        games = sorted(sample.lengths)
        long = games[ceil(LONG_GAME * len(games)) - 1]
        return _with_reading(median_low(games), long, fmean(games), sample.cards)
    return _Throws(0, 0)


def _with_reading(median: int, long: int, mean: float, cards: "Cards | None") -> _Throws:
    slower = cards.slowing(mean) if cards else 1
    return _Throws(round(median * slower), round(long * slower))


def minutes_by_players(
    board: BoardFile, length: str, players: int | None, pace: float
) -> list[int]:
    """The minutes for 1 to 12 players; or 0, where `players` rules them out."""
    return [_minutes(throws.median, pace) for throws in _by_players(board, length, players)]


def long_minutes_by_players(
    board: BoardFile, length: str, players: int | None, pace: float
) -> list[int]:
    """As `minutes_by_players`, for a long game: only one in ten takes longer."""
    return [_minutes(throws.long, pace) for throws in _by_players(board, length, players)]


def _by_players(board: BoardFile, length: str, players: int | None) -> list[_Throws]:
    game = _game_name(board, length)
    found = [_Throws(0, 0)] * MOST_PLAYERS
    for count in [players] if players else range(1, MOST_PLAYERS + 1):
        found[count - 1] = _throws(board, length, game, max(count, 2))
    return found


def _minutes(throws: int, pace: float) -> int:
    return throws and max(1, round(throws * pace / 60))

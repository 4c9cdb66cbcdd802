"""Plays seeded games, for when there are too many states to solve."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gooselight.rules import Board, play
from hostsim.dice import distinct_throws
from hostsim.odds.figures import LONGEST_GAME, TooLong, landings

GAMES = 20_000
_MOST_THROWS = 2_000_000  # unless a number of games is asked for, long games are played less often
_FEWEST_GAMES = 30


@dataclass(frozen=True)
class Sample:
    wins: list[int]  # by seat
    lengths: list[int]  # by game, in throws
    visits: list[int]  # by square


def play_games(
    board: Board,
    seats: int,
    seed: int = 0,
    games: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    most_throws: int = _MOST_THROWS,
) -> Sample:
    chance = random.Random(seed)
    throws, weights = zip(*distinct_throws(board, True), strict=True)
    lengths: list[int] = []
    wins, visits, thrown = [0] * seats, [0] * (board.last + 1), 0
    dice: Iterator[tuple[int, ...]] = iter(())
    wanted = games or GAMES
    while len(lengths) < wanted:
        position, length = board.start(seats), 0
        while not position.over:
            if (thrown + length) % 4096 == 0:
                dice = iter(chance.choices(throws, weights, k=4096))
            mover = position.seat
            position, happened = play(board, position, next(dice))
            for square in landings(mover, position, happened, board.last):
                visits[square] += 1
            length += 1
            if length > LONGEST_GAME:
                raise TooLong
        if position.winner is not None:
            wins[position.winner] += 1
        lengths.append(length)
        thrown += length
        if not games:
            wanted = max(_FEWEST_GAMES, min(GAMES, most_throws * len(lengths) // thrown))
        progress(len(lengths), wanted)
    return Sample(wins, lengths, visits)

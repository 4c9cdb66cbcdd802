"""Plays seeded games, for when there are too many states to solve."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from gooselight.rules import Board, play
from hostsim.files.board.dice import throws_of
from hostsim.files.board.draws import KNOWS, Draws
from hostsim.odds.figures import LONGEST_GAME, Cards, TooLong, landings

GAMES = 20_000
MOST_THROWS = 2_000_000  # unless a number of games is asked for, long games are played less often
_FEWEST_GAMES = 30

_Pick = TypeVar("_Pick")


@dataclass(frozen=True)
class Sample:
    wins: list[int]  # by seat
    lengths: list[int]  # by game, in throws
    visits: list[int]  # by square
    cards: Cards | None = None


def _picking(chances: Iterable[tuple[_Pick, float]], chance: random.Random) -> Iterator[_Pick]:
    """Endless picks, each by its chance."""
    picks, weights = zip(*chances, strict=True)
    while True:
        yield from chance.choices(picks, weights, k=4096)


def play_games(
    board: Board,
    seats: int,
    seed: int = 0,
    games: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    most_throws: int = MOST_THROWS,
    knows: float = KNOWS,
) -> Sample:
    chance, draws = random.Random(seed), Draws(board, knows)

    @cache
    def throwing(*sides: int) -> Iterator[tuple[int, ...]]:
        return _picking(throws_of(board, sides, with_openings=True), chance)

    dice = [throwing(*board.dice_from(square)) for square in range(board.last)]
    dealing = {deck: _picking(deck.chances.items(), chance) for deck in draws.decks.values()}
    drawn, reading = 0, 0.0
    lengths: list[int] = []
    wins, visits, thrown = [0] * seats, [0] * (board.last + 1), 0
    wanted = games or GAMES
    while len(lengths) < wanted:
        position, length = board.start(seats), 0
        while not position.over:
            before, mover = position, position.seat
            faces = next(throwing(*before.sequel) if before.sequel else dice[before.squares[mover]])
            position, happened = play(board, before, faces)
            if position.drawing:
                deck = draws.deck_for(position)
                position, happened = play(board, before, faces, next(dealing[deck]))
                drawn += 1
                reading += deck.reading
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
    cards = Cards(knows, drawn / len(lengths), reading / len(lengths)) if board.cards else None
    return Sample(wins, lengths, visits, cards)

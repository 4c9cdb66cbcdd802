"""The rules alone: takes throws as text, and tells what came of them."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from gooselight.rules import Board, Event, Position, play
from gooselight.rules.position import OUT
from gooselight.show.account import account
from gooselight.show.story import Teller
from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile
from hostsim.files.ladders import has_ladders, name_ladders
from hostsim.files.table.model import TableFile
from hostsim.files.words import NARROW_SPACE, Texts

MAX_SEATS = 1000

Turn = tuple[list[int], Position, list[Event]]


def summary(position: Position, board: Board | None = None) -> dict[str, Any]:
    """A position as `referee --json` prints it. Seats count from 1."""
    found: dict[str, Any] = {
        "squares": list(position.squares),
        "counters": list(position.counters),
        "pool": position.pool,
        "next": None if position.over else position.seat + 1,
        "winner": None if position.winner is None else position.winner + 1,
        "over": position.over,
    }
    if board and any(square.out for square in board.squares.values()):
        found["out"] = [seat for seat, wait in enumerate(position.waits, 1) if wait == OUT]
    return found


def parse_throw(text: str, sides: Sequence[int]) -> list[int]:
    """`6+3` as [6, 3]. Dice with unlike sides may come in either order."""
    example = "+".join(str(min(side, face)) for side, face in zip(sides, (6, 3), strict=False))
    parts = [part.strip() for part in text.split("+")]
    if len(parts) != len(sides) or not all(re.fullmatch(r"[0-9]{1,4}", part) for part in parts):
        dice = "one die" if len(sides) == 1 else "two dice"
        raise BadInput(f'"{text}" is not a throw of {dice}. Write it like {example}.')
    faces = [int(part) for part in parts]
    for face, most in zip(sorted(faces), sorted(sides), strict=True):
        if not 1 <= face <= most:
            raise BadInput(f'"{text}" cannot be thrown: that die shows 1 to {most}, not {face}.')
    return faces


def place_seats(board: Board, seats: int, at: str | None = None) -> Position:
    """The opening position, or the seats on the comma-separated squares `at`."""
    if not 1 <= seats <= MAX_SEATS:
        raise BadInput(f"--players is {seats}. Give a number from 1 to {MAX_SEATS}.")
    position = board.start(seats)
    if at is None:
        return position
    if not re.fullmatch(r"\s*-?[0-9]{1,6}(\s*,\s*-?[0-9]{1,6})*\s*", at):
        raise BadInput(f'--at is "{at}". Give a square for each seat, like 15,17.')
    position.squares = [int(square) for square in at.split(",")]
    if len(position.squares) != seats:
        raise BadInput(f"--at gives {len(position.squares)} squares for {seats} players.")
    allowed = f"Use {board.first_square} to {board.last - 1}."
    for seat, square in enumerate(position.squares):
        if square != board.first_square:
            position.yet_to_throw &= ~(1 << seat)
        if square == board.last:
            raise BadInput(f"--at: a seat on {square} has already won. {allowed}")
        if not board.first_square <= square < board.last:
            raise BadInput(f"--at: square {square} is off the board. {allowed}")
        if position.squares.count(square) > 1 and not board.may_share(square):
            raise BadInput(f"--at: the rules let no two seats share square {square}.")
    return position


def take_throws(board: Board, position: Position, throws: Sequence[str]) -> list[Turn]:
    turns = []
    for number, text in enumerate(throws, 1):
        if position.over:
            raise BadInput(f"Throw {number} ({text}) comes after the end of the game. Remove it.")
        dice = parse_throw(text, board.dice_from(position.squares[position.seat]))
        position, happened = play(board, position, dice)
        turns.append((dice, position, happened))
    return turns


def in_words(file: BoardFile, board: Board, turns: Sequence[Turn]) -> Iterator[str]:
    """A paragraph for each turn."""
    texts = Texts(file)
    teller = Teller(texts, copy(board))
    if has_ladders(file, TableFile()):
        name_ladders(texts, file)
        teller.board.ladders = True
    for dice, position, happened in turns:
        thrown, *sentences = account(teller, dice, happened)
        lines = [thrown, *(f"  {sentence}" for sentence in sentences)]
        seats = [
            f"{teller.who(seat)} {'out ' * (position.waits[seat] == OUT)}on {square}"
            + (f", {teller.counters(position.counters[seat])}" if board.has_counters else "")
            for seat, square in enumerate(position.squares)
        ]
        seats += [f"pool {position.pool}"] * board.has_counters
        seats += [] if position.over else [f"{teller.who(position.seat)} to throw"]
        yield "\n".join([*lines, f"  [{'; '.join(seats)}]"]).replace(NARROW_SPACE, " ")

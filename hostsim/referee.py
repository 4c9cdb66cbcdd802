"""The rules alone: takes throws as text, and tells what came of them."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from gooselight.rules import Board, Event, Position, events, play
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
_SETTING = re.compile(r"\s*(card|answer)\s*=(.*)", re.IGNORECASE)


class Unfinished(BadInput):
    """A throw has drawn, and its card or answer is not given. The `turns` before it are whole."""

    def __init__(self, message: str, turns: list[Turn]) -> None:
        super().__init__(message)
        self.turns = turns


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
    if board and _can_put_out(board):
        found["out"] = [seat for seat, wait in enumerate(position.waits, 1) if wait == OUT]
    return found


def _can_put_out(board: Board) -> bool:
    decks = (square.draw for square in board.squares.values() if square.draw)
    cards = {card for first, count in decks for card in range(first, first + count)}
    return any(square.out for square in board.squares.values()) or any(
        "out" in outcome for card in cards for outcome in board.cards[card]
    )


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


def take_throws(
    board: Board, position: Position, throws: Sequence[str], file: BoardFile | None = None
) -> list[Turn]:
    """`throws` may go on with `card=2 answer=1` after one that draws. The `file` has their words.

    Raises Unfinished if they run out in the middle of a turn.
    """
    turns: list[Turn] = []
    words = deque(word for text in throws for word in _words_in(text))
    while words:
        text, before = words.popleft(), position
        if position.over:
            raise BadInput(
                f"Throw {len(turns) + 1} ({text}) comes after the end of the game. Remove it."
            )
        if _SETTING.match(text):
            raise BadInput(f'"{text}" is not wanted here: {_why_unwanted(turns)}. Remove it.')
        dice = parse_throw(text, board.dice_for(before))
        position, happened = play(board, before, dice)
        if position.drawing:
            drawn = _take_card(board, position, words, turns, file)
            position, happened = play(board, before, dice, drawn)
        turns.append((dice, position, happened))
    return turns


def _words_in(text: str) -> list[str]:
    """`card = 2 answer = 1` may come as one argument."""
    return re.sub(r"\s*=\s*", "=", text).split() if _SETTING.match(text) else [text]


def _why_unwanted(turns: Sequence[Turn]) -> str:
    kinds = {event.kind for event in turns[-1][2]} if turns else set()
    if events.ANSWER in kinds:
        return f"the card of throw {len(turns)} has been answered"
    if events.DRAW in kinds:
        return f"the card of throw {len(turns)} has no answers"
    return f"throw {len(turns)} drew no card" if turns else "a throw comes first"


def _take_card(
    board: Board, stopped: Position, words: deque[str], turns: list[Turn], file: BoardFile | None
) -> tuple[int, int]:
    first, count = stopped.drawing
    deck = [file.cards[place] for place in file.dealt[first : first + count]] if file else []
    stop = f"Throw {len(turns) + 1} draws a card on square {stopped.squares[stopped.seat]}"

    def take(name: str, most: int, heading: str, texts: list[str]) -> int:
        given = _SETTING.match(words[0]) if words else None
        if not given or given[1].lower() != name:
            if most == 1:
                return 0
            listed = "".join(f"\n  {name}={n}  {text}" for n, text in enumerate(texts, 1))
            where = f' before "{words[0]}"' if words else ""
            remedy = f"Add {name}=N{where}, where N is from 1 to {most}."
            raise Unfinished(f"{stop}{heading}{listed}\n{remedy}", turns)
        text, number = words.popleft(), given[2].strip()
        if not (re.fullmatch(r"[0-9]{1,4}", number) and 1 <= int(number) <= most):
            allowed = f"{name}=1" + f" to {name}={most}" * (most > 1)
            raise BadInput(f'{stop}, but there is no "{text}". Use {allowed}.')
        return int(number) - 1

    heading = f', from the deck "{deck[0].deck}":' if deck else "."
    card = take("card", count, heading, [each.text for each in deck])
    answers = len(board.cards[first + card])
    if answers == 1:
        return first + card, 0
    heading = f": {deck[card].text}" if deck else "."
    texts = [each.text for each in deck[card].answers] if deck else []
    return first + card, take("answer", answers, heading, texts)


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

"""Finds the cards that have moved in a board file since they were translated.

A word file knows a card only by its number, but `words` notes the English above each text.
"""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hostsim.files.board.cards import CardEntry
from hostsim.files.words.comments import Comment, noted_english, place_of


class Noted(NamedTuple):
    """A card as it was when it was translated."""

    text: str
    answers: list[str]


class Move(NamedTuple):
    number: int  # that the card has now
    order: list[int]  # the place that each answer had before; empty unless they are reordered


def card_at(place: str, board_name: str) -> tuple[int, str] | None:
    """The number of the card that a place in a word file is part of, and the rest of the place."""
    found = re.fullmatch(rf"{re.escape(cards_place(board_name))}\.([0-9]{{1,9}})(\..+|)", place)
    return (int(found[1]), found[2]) if found else None


def cards_place(board_name: str) -> str:
    return place_of(f"boards.{board_name}", "cards")


def noted_cards(comments: Iterable[Comment], board_name: str) -> dict[int, Noted]:
    """By its number in the word file."""
    noted: dict[int, dict[str, Any]] = {}
    for place, english in noted_english(comments).items():
        if found := card_at(place, board_name):
            with suppress(tomllib.TOMLDecodeError):  # someone has edited the note
                noted.setdefault(found[0], {})[found[1]] = tomllib.loads(f"a = {english}")["a"]
    cards = {}
    for number, parts in noted.items():
        answers = parts.get(".answers")
        texts = list(map(str, answers)) if isinstance(answers, list) else []
        cards[number] = Noted(str(parts.get(".text", "")), texts)
    return cards


def moves_of(noted: Mapping[int, Noted], cards: Sequence[CardEntry]) -> dict[int, Move]:
    """Each of `noted` that is still among `cards`, moved or not."""
    free, moves = dict(enumerate(cards, 1)), {}
    # Several cards may have one text, so those whose answers match too are settled first.
    for by_answers, in_place in (True, True), (True, False), (False, True), (False, False):
        for number, (text, answers) in noted.items():
            for now, card in free.items() if number not in moves else ():
                if card.text != text or (in_place and now != number):
                    continue
                own = [answer.text for answer in card.answers]
                is_alike = sorted(own) == sorted(answers)
                if is_alike or not by_answers:
                    is_reordered = is_alike and own != answers
                    moves[number] = Move(now, [*map(answers.index, own)] if is_reordered else [])
                    del free[now]
                    break
    return moves

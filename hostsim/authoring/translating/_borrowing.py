"""A board that was begun as a copy of a shipped one has texts that are translated already."""

from functools import cache
from typing import Any

from hostsim.authoring.catalogue.entries import Entry, board_entries
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.words.model import shipped_words


def with_borrowings(entries: list[Entry], language: str) -> list[Entry]:
    if language not in shipped_words():
        return entries
    return [
        entry._replace(given=text, lacking=False)
        if not entry.given and (text := _known(language).get((entry.area, str(entry.english))))
        else entry
        for entry in entries
    ]


@cache
def _known(language: str) -> dict[tuple[str, str], Any]:
    return {
        (entry.area, entry.english): entry.given
        for name in SHIPPED
        for entry in board_entries(load_board(name), language, ())
        if entry.given
    }

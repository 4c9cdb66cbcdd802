"""A board that was begun as a copy of a shipped one has texts that are translated already."""

from functools import cache
from typing import Any

from hostsim.authoring.catalogue.entries import Entry, board_entries
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.words.model import shipped_words


def with_borrowings(entries: list[Entry], language: str) -> list[Entry]:
    if language not in shipped_words():
        return entries
    # Games may translate one name differently, so the one most like this has the last word.
    wanted = {(entry.area, str(entry.english)) for entry in entries}
    games = sorted(_known(language), key=lambda game: -len(wanted & game.keys()))
    known = {english: text for game in reversed(games) for english, text in game.items()}
    return [
        entry._replace(given=text, lacking=False)
        if not entry.given and (text := known.get((entry.area, str(entry.english))))
        else entry
        for entry in entries
    ]


@cache
def _known(language: str) -> list[dict[tuple[str, str], Any]]:
    games = (board_entries(load_board(name), language, ()) for name in SHIPPED)
    return [{(e.area, e.english): e.given for e in game if e.given} for game in games]

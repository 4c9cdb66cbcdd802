"""The words around the display, in the language that the table speaks now."""

import errno
import os
import re
from functools import cache
from weakref import WeakKeyDictionary

from hostsim._simulation import Simulation
from hostsim.files._sparing import SparingPhrasebook
from hostsim.files.boards import load_board

Wording = SparingPhrasebook

_spoken: WeakKeyDictionary[Simulation, dict[tuple[int, str], Wording]] = WeakKeyDictionary()

# A save words its notices in English, for stderr. The first pattern that fits gives the key.
_NOTICES = {
    f"not being saved: {re.escape(os.strerror(errno.ENOSPC))}": "save_full",
    "not being saved: another window": "save_taken",
    "not being saved": "save_failing",
    "open in another window": "save_second",
    "saved game is damaged": "save_damaged",
    "saved game is from a newer": "save_newer",
    "saved game cannot be read": "save_unreadable",
    "saved names cannot be read": "save_names",
}


def wording_of(simulator: Simulation) -> Wording:
    """The same object for as long as the board and the language are the same."""
    found, board = simulator.drive.contents, simulator.board
    known, language = _spoken.setdefault(simulator, {}), found.languages[simulator.language]
    if (id(board), language) not in known:
        known[id(board), language] = Wording(board, language, found.word_files)
    return known[id(board), language]


@cache
def english() -> Wording:
    """For a caller that draws a part of the window with no table."""
    return Wording(load_board("goose"))


def button_name(words: Wording, button: str) -> str:
    """As on the panel. An older translation calls THROW and MENU by those names."""
    if button == "staff":
        return words.say_or(words.display.text("staff"), "panel.staff")
    return words.say(f"panel.{button}")


def out_of_the_game(words: Wording) -> str:
    return words.display.text("out") or "-"


def notice_in(words: Wording, notice: str) -> str:
    key = next((key for pattern, key in _NOTICES.items() if re.search(pattern, notice)), None)
    file = notice.rpartition(" kept as ")[2].removesuffix(".")
    return words.say(f"window.{key}", file=file) if key else notice

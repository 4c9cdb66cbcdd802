"""Tells from a table's page what is going on at it, since a report names no mode.

A page is known by its shape as well as its words, so a square called "Staff" deceives nothing.
"""

from gooselight import VERSION
from gooselight.drive import MOST_PLAYERS
from gooselight.show.page import Page
from gooselight.table.status import Status
from hostsim.view.edition import Edition

IDLE, JOINING, PLAY, WIN, SERVICE = "idle", "joining", "play", "win", "service"

_MENUS = ("staff", "settings", "brightness", "clear_table", "clear_counts")
_TESTS = ("test_colour", "test_corners", "test_press")


def mood_of(status: Status, page: Page, edition: Edition) -> str:
    if _is_for_the_staff(page, edition):
        return SERVICE
    if status.match:
        return WIN if status.settled and status.match.position.winner is not None else PLAY
    is_joining = players_joined(page, edition) or not edition.is_exhibit
    return JOINING if is_joining and not page.adrift else IDLE


def players_joined(page: Page, edition: Edition) -> int | None:
    counts = range(1, MOST_PLAYERS + 1)
    return next(
        (n for n in counts if edition.says(page.headline, edition.say("players", n=n))), None
    )


def _is_for_the_staff(page: Page, edition: Edition) -> bool:
    if page.columns:
        return edition.says(page.headline, edition.text("usage"))
    if page.sentences:
        endings = [f"Gooselight {VERSION}", *map(edition.text, _TESTS)]
        return any(edition.says(page.sentences[-1], ending) for ending in endings)
    return bool(page.choices) and any(
        edition.says(page.headline, edition.text(key)) for key in _MENUS
    )

"""A page for one of the table's standard texts."""

import re

from gooselight.show.page import Page
from hostsim.authoring.previewing._screens import Screens
from hostsim.files.words.keys import WordKey

_IN_TURNS = ("sentences", "pieces", "unnamed")


def standard_page(screens: Screens, key: WordKey, place: int, count: int | None) -> Page:
    """In a real turn of this board if one shows it. `count` picks among its plural forms."""
    words = screens.words
    if key.section in _IN_TURNS and count is None:
        # Of the words that it has between its slots, the longest run.
        own = max(re.split(r"\{\w+\}", words.text(key.name)), key=len).strip()
        words.asked.clear()
        for page in screens.turns():
            if key.name in words.asked and (page.headline == own or screens.shows(page, own)):
                return page
            words.asked.clear()
    slots = _examples(screens) | ({} if count is None else {"n": count})
    text = (
        words.text(key.name, place).format(**slots)
        if count is None
        else words.say(key.name, **slots)
    )
    title = words.text("titles")
    if key.section in ("headlines", "unnamed"):
        return screens.alone(text)
    if key.section == "rows":
        return Page(title, [], text)
    if key.section in ("choices", "labels", "values"):
        entries = {
            "choices": (text, ""),
            "labels": (text, words.text("on")),
            "values": (words.text("sound"), text),
        }
        return screens.menu(words.text("menu"), [entries[key.section], (words.text("done"), "")], 0)
    return screens.alone(title, text)


def _examples(screens: Screens) -> dict[str, object]:
    """For each slot that a standard text can have."""
    words = screens.words
    red, blue, to = words.player(0), words.player(1), words.say("to_square", n=12)
    place = next(filter(None, map(words.place, screens.board.by_square)), words.say("square", n=6))
    return {
        "n": 3,
        "at": 6,
        "first": 6,
        "last": screens.board.last,
        "dice": "4+2",
        "squares": "5, 9",
        "totals": "6",
        "others": "5",
        "has": words.say("has", n=3),
        "who": red,
        "other": blue,
        "players": f"{red}, {blue}",
        "to": to,
        "name": words.text("names"),
        "place": place,
        "does": words.say("do_wait", n=1),
        "moves": words.say("marker", who=red, to=to),
    }

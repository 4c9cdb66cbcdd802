"""The lettered ornaments of a drawn sheet: its heading, its medallions and its verses."""

import re
import unicodedata

from hostsim.drawing.box import Box
from hostsim.drawing.capitals import capitals
from hostsim.drawing.lettering import LEADING, Style, centre, centre_lines
from hostsim.drawing.ornaments import draw_motto, draw_picture, draw_title
from hostsim.drawing.plate import Plate
from hostsim.sheet.pictures import company
from hostsim.sheet.plan import Plan

_FOLDED = str.maketrans("ı'\xa0\u202f", "i’  ")
# Each with the key of its motto.
_PORTRAITS = (company.wild, "wild"), (company.shepherd, "shepherd")
_MEDALLIONS = (company.lucky_goose, "goose"), (company.lucky_dice, "dice")


def draw_medallion(plate: Plate, plan: Plan, box: Box, side: int) -> None:
    """`side` is 0 for the left one, and 1 for the right."""
    picture, key = (_PORTRAITS if plan.board.sheet.portraits else _MEDALLIONS)[side]
    draw_picture(plate, picture, box)
    halves = (plan.words.say(f"sheet.{key}_{half}") for half in ("above", "below"))
    draw_motto(plate, box, *(capitals(half, plan.words.language) for half in halves))


def draw_verse(
    plate: Plate, plan: Plan, box: Box, key: str, size: float, to_a_row: int = 1
) -> None:
    """One of our own rhymes, marked as such. A line is never broken, so the type shrinks."""
    lines = [line.strip() for line in plan.words.say(f"sheet.{key}").split("/")]
    rows = [" ".join(lines[n : n + to_a_row]) for n in range(0, len(lines), to_a_row)]
    style = Style(min(size, box.height / (len(rows) + 1) / LEADING), italic=True)
    style = style.sized(style.size * box.width / max(box.width, *map(style.width, rows)))
    step = style.size * LEADING
    verse, under = box.inset(0, (box.height - step * (len(rows) + 1)) / 2).above(step * len(rows))
    centre_lines(plate, verse, rows, style)
    centre(plate, under, plan.words.say("sheet.new_verse"), Style(style.size * 0.85))


def draw_heading(plate: Plate, plan: Plan, box: Box) -> None:
    """The board's title in capitals, among the heading's other words. No seam crosses it."""
    before, main, after = about_the_title(plan.heading, plan.words.title)
    draw_title(plate, plan.seams.uncut(box), before, main, after, plan.words.language)


def about_the_title(heading: str, title: str) -> tuple[str, str, str]:
    """What comes before the title, the title, and what follows. An elided article stays on it."""
    heading, title = (unicodedata.normalize("NFC", text) for text in (heading, title))
    whole_words = rf"(?<![\w’-])(\w+’)?{re.escape(_folded(title))}(?![\w’-])[ ]?[!?»”)]?"
    found = re.search(f"[«“„(]?[ ]?{whole_words}", _folded(heading))
    if not found:
        return "", heading, ""
    after = heading[found.end() :].lstrip(" \xa0\u202f,:;.–—")
    return heading[: found.start()].strip(), heading[found.start() : found.end()].strip(), after


def _folded(text: str) -> str:
    """Letter for letter, without case or accents."""
    return "".join(unicodedata.normalize("NFD", c)[0].casefold()[0] for c in text).translate(
        _FOLDED
    )

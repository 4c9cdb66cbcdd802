"""Numbered choices, and text to page through."""

from __future__ import annotations

from gooselight.hardware.buttons import MENU, NO_KEY, THROW
from gooselight.show import sounds
from gooselight.show.page import BODY, Choices, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence
    from typing import TypeVar

    from gooselight.table.table import Table

    Action = TypeVar("Action")

BACK = -1


def choose(
    table: Table,
    headline: str,
    choices: Sequence[tuple[str, str]],
    marked: int | None = None,
    note: str = "",
) -> Generator[None, None, int]:
    """Offer (label, value) choices under a `note`. Return the index of one, or BACK.

    A dice button picks by number, and THROW takes the marked choice or, with none, goes back.
    On a table without dice buttons, holding THROW moves the mark.
    """
    text = table.words.text
    numbered = table.buttons.fitted(1)
    if not numbered:
        foot = "foot_hold"
        marked = marked or 0
    else:
        foot = "foot_back" if marked is None else "foot_pick"

    def draw() -> Iterator[None]:
        menu = Choices(choices, marked, text("mark"), numbered)
        return table.display(Page(headline, [note] if note else [], text(foot), choices=menu))

    yield from draw()
    while True:
        key = yield from table.keys.ask()
        if key == THROW and not numbered:
            while (yield from table.keys.throw_is_held()):
                key = NO_KEY
                marked = ((marked or 0) + 1) % len(choices)
                yield from draw()
        if key == THROW and marked is not None:
            index = marked
        elif key in (THROW, MENU):
            index = BACK
        elif 1 <= key <= len(choices) <= BODY:
            index = key - 1
        else:
            continue
        table.play(sounds.CLICK)
        return index


def pick(
    table: Table,
    headline: str,
    entries: Sequence[tuple[str, Action]],
    marked: int | None = None,
    note: str = "",
) -> Generator[None, None, Action | None]:
    """Offer pairs of a text's key and an action. Return the action picked, or None."""
    choices = [(table.words.text(key), "") for key, _ in entries]
    index = yield from choose(table, headline, choices, marked, note)
    return None if index == BACK else entries[index][1]


def confirm_the_end(table: Table) -> Generator[None, None, bool]:
    text = table.words.text
    answers = (("keep_playing", False), ("end_game", True))
    return bool((yield from pick(table, text("sure"), answers, 0, text("sure_note"))))


def notice(table: Table, headline: str, text: str) -> Iterator[None]:
    return read(table, headline, [Page(sentences=[text])])


def read(table: Table, headline: str, pages: Sequence[Page]) -> Iterator[None]:
    """Show pages under one headline, turning on THROW. MENU leaves."""
    for number, page in enumerate(pages, 1):
        page.retitle(headline)
        page.foot = table.words.text("foot_more" if number < len(pages) else "foot_on")
        page.folio = f"{number}/{len(pages)}" if len(pages) > 1 else ""
        yield from table.display(page)
        key = NO_KEY
        while key not in (THROW, MENU):
            key = yield from table.keys.ask()
        if key == MENU:
            return

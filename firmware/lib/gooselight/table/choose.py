"""Numbered choices, and text to page through."""

from __future__ import annotations

from gooselight.hardware.buttons import MENU, THROW
from gooselight.show import sounds
from gooselight.show.font import spread
from gooselight.show.screen import BODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gooselight.table.table import Table

BACK = -1
_HOLD_MS = 700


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
    by_number = table.buttons.fitted(1)
    if not by_number:
        marked = marked or 0
    yield from _draw(table, headline, choices, marked, note)
    while True:
        key = yield from table.ask()
        moved = False
        while key == THROW and not by_number and (yield from _still_held(table)):
            marked, moved = ((marked or 0) + 1) % len(choices), True
            yield from _draw(table, headline, choices, marked, note)
        if not moved and (key in (THROW, MENU) or key <= len(choices) <= BODY):
            table.play(sounds.CLICK)
            if key == THROW and marked is not None:
                return marked
            return BACK if key in (THROW, MENU) else key - 1


def _still_held(table: Table) -> Generator[None, None, bool]:
    for _ in range(_HOLD_MS // 20):
        if not table.buttons.held(THROW) or (yield from table.ask(20)):
            return False
    return True


def _draw(
    table: Table, headline: str, choices: Sequence[tuple[str, str]], marked: int | None, note: str
) -> Generator[None, None, None]:
    screen, words = table.screen, table.words
    image = screen.font.image
    body = (yield from screen.fit([(0, note)])) if note else []
    mark = image(words.text("mark")) + b"\0\0"
    first = max(0, (marked or 0) + 1 - BODY)
    for index, (label, value) in list(enumerate(choices))[first : first + BODY]:
        number = f"{index + 1} " if table.buttons.fitted(1) else ""
        margin = b"" if marked is None else mark if index == marked else bytes(len(mark))
        row = margin + image(number + label)
        body.append(spread(row, image(value)) if value else row)
        yield
    head = screen.font.headline(headline)
    yield
    foot = "foot_back" if marked is None else "foot_pick" if number else "foot_hold"
    screen.put(head, body, image(words.text(foot)))


def confirm_the_end(table: Table) -> Generator[None, None, bool]:
    text = table.words.text
    choices = [(text("keep_playing"), ""), (text("end_game"), "")]
    return (yield from choose(table, text("sure"), choices, 0, text("sure_note"))) == 1


def notice(table: Table, headline: str, text: str) -> Generator[None, None, None]:
    body = yield from table.screen.fit([(0, text)])
    yield from read(table, headline, [body])


def read(table: Table, headline: str, pages: Sequence[list[bytes]]) -> Generator[None, None, None]:
    """Show pages of rows, turning on THROW. MENU leaves."""
    screen, words = table.screen, table.words
    head = screen.font.headline(headline)
    for number, body in enumerate(pages, 1):
        yield
        foot = screen.font.image(words.text("foot_more" if number < len(pages) else "foot_on"))
        if len(pages) > 1:
            foot = spread(foot, screen.font.image(f"{number}/{len(pages)}"))
        screen.put(head, body, foot)
        key = 0
        while key not in (THROW, MENU):
            key = yield from table.ask()
        if key == MENU:
            return

"""Shows a maker whether strip, sheet, buttons and piezo are as the drive expects them."""

from __future__ import annotations

from gooselight.hardware.buttons import MENU, NO_KEY, STAFF, THROW
from gooselight.show import sounds
from gooselight.show.lights import dark
from gooselight.show.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gooselight.table.table import Table

_IDLE_MS = 60_000
_LED_MS = 200
_SCALE = (523, 587, 659, 698, 784, 880, 988, 1047, 1175)  # a note for each key
_NAMES = {THROW: "THROW", MENU: "MENU", STAFF: "STAFF"}


def self_test(table: Table) -> Generator[None, None, None]:
    """THROW goes on to the next step. MENU leaves, and so does a minute without a press."""
    lights, strip = table.lights, table.lights.strip
    first_leds, per_square = lights.first_leds, strip.per_square
    lights.first_leds, strip.per_square = range(strip.count), 1
    table.play(sounds.RISE, True)
    going_on = yield from _walk(table)
    for number, colour in enumerate((0xFF0000, 0x00FF00, 0x0000FF)):
        going_on = going_on and (yield from _colour(table, number, colour))
    lights.first_leds, strip.per_square = first_leds, per_square
    table.show(dark)
    if going_on and (yield from _corners(table)):
        yield from _buttons(table)


def _step(table: Table, headline: str, key: str) -> Generator[None, None, bool]:
    text = table.words.text
    yield from table.display(Page(headline, [text(key)], text("foot_on")))
    while True:
        pressed = yield from table.keys.ask(_IDLE_MS)
        if pressed in (NO_KEY, THROW, MENU):
            return pressed == THROW


def _walk(table: Table) -> Generator[None, None, bool]:
    count, say = table.lights.strip.count, table.words.say
    page = Page("", [say("test_walk", last=count - 1)], say("foot_on"))
    # Whole rounds of the strip, for about as long as the other steps wait.
    for step in range(count * max(1, _IDLE_MS // _LED_MS // count)):
        _light(table, [step % count], 0xFFFFFF)
        page.retitle(say("test_led", n=step % count))
        yield from table.display(page)
        pressed = yield from table.keys.ask(_LED_MS)
        if pressed in (THROW, MENU):
            return pressed == THROW
    return False


def _light(table: Table, places: list[int], colour: int) -> None:
    lit = dict.fromkeys(places, colour)
    table.show(lambda _: lit)


def _colour(table: Table, number: int, colour: int) -> Generator[None, None, bool]:
    _light(table, list(range(min(12, table.lights.strip.count))), colour)
    return _step(table, table.words.text("test_colours", number), "test_colour")


def _corners(table: Table) -> Generator[None, None, bool]:
    corners = table.shelf.boards[table.status.board_number]["corners"]
    _light(table, corners, 0xFFFFFF)
    return _step(table, ", ".join([str(square) for square in corners]), "test_corners")


def _buttons(table: Table) -> Generator[None, None, None]:
    text = table.words.text
    table.show(dark)
    headline, previous = text("test_buttons"), NO_KEY
    while True:
        yield from table.display(Page(headline, [text("test_press")], text("foot_twice")))
        key = yield from table.keys.ask(_IDLE_MS)
        if key == NO_KEY or key == previous == THROW:
            return
        headline = _NAMES.get(key, str(key))
        previous = key
        _light(table, [key % len(table.lights.first_leds)], 0xFFFFFF)
        table.play(((_SCALE[(key - 1) % len(_SCALE)], 200),), True)

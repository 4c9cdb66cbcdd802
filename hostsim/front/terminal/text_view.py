"""The table in characters: the display and the keys, above the board as coloured tiles."""

import sys
from itertools import zip_longest

from rich.color import Color
from rich.style import Style
from rich.text import Text

from hostsim.files.layout import Area
from hostsim.front._wording import button_name, out_of_the_game
from hostsim.front.session import Session, in_play
from hostsim.front.terminal._drawn_card import card_lines
from hostsim.front.terminal._tiles import Tiles
from hostsim.sim.simulation import Colour
from hostsim.view.card import Card
from hostsim.view.desktop.light import blend, hue, ink_on, lit_areas, seat_colour, strength

_DISPLAY_ROWS = 8
_DISPLAY_WIDTH = 42  # the OLED's type is proportional, so a row of narrow letters is long
_KEYS_WIDTH = 30
_TILE_SIZES = ((12, 3), (9, 2), (6, 2), (4, 2), (6, 1), (4, 1), (3, 1))  # best first
_ASCII = str.maketrans("→←↓↑▶…✓✗·─│╭╮╰╯", "><v^>.+x--|++++")
# Each ring of the spiral has its own pair. A 256-colour terminal would turn any shade but grey
# into something that looks like a light.
_GREYS = ((68, 58), (38, 28))


def draw_table(session: Session, width: int, height: int, unicode: bool = True) -> Text:
    """A drawn card takes the place of the display, which would only page it, and of the board."""
    if card := session.drawn_card:
        lines = card_lines(card, width, height)
        lines += [*_standings(session, width), Text(), *key_lines(session)]
    else:
        lines = _console(session, width) + _board(session, width, height - _DISPLAY_ROWS)
    for line in lines:
        line.truncate(width, overflow="ellipsis")
        if not unicode:
            line.plain = line.plain.translate(_ASCII)
    return Text("\n", no_wrap=True, overflow="crop").join(lines[:height])


def plain_card(card: Card, width: int, unicode: bool) -> str:
    text = "\n".join(line.plain for line in card_lines(card, width, sys.maxsize))
    return text if unicode else text.translate(_ASCII)


def key_lines(session: Session) -> list[Text]:
    words = session.words
    display, throw, menu = words.display, button_name(words, "throw"), button_name(words, "menu")
    jobs = {
        "throw": (words.say_or("[___]", "window.space_key"), throw),
        "1": ("1-6", words.say_or(display.text("foot_pick"), "window.dice_keys")),
        "menu": ("M", words.say_or(menu, "window.menu_key", menu=menu)),
        "staff": ("S", words.say_or(display.text("staff"), "window.staff_key")),
    }
    keys = [pair for button, pair in jobs.items() if button in session.buttons]
    if "1" not in session.buttons:
        keys.append(("H", words.say_or(display.text("foot_hold"), "window.hold_key", throw=throw)))
    keys.append(("Q", words.say("window.quit_key")))
    width = max(len(key) for key, _ in keys)
    return [Text.assemble((f"{key:>{width}}", "bold"), f"  {job}") for key, job in keys]


def _on(colour: Colour, bold: bool = False) -> Style:
    return Style(color=Color.from_rgb(*ink_on(colour)), bgcolor=Color.from_rgb(*colour), bold=bold)


def _console(session: Session, width: int) -> list[Text]:
    screen, keys = session.simulator.screen, key_lines(session)
    beside = max(_KEYS_WIDTH, *map(len, keys)) + 4
    inner = max([min(_DISPLAY_WIDTH, width - beside), *map(len, screen)])
    display = [
        Text.assemble((f" {line:<{inner}} ", _on((0, 0, 0), bold=row == 0)))
        for row, line in enumerate(screen + [""] * (_DISPLAY_ROWS - len(screen)))
    ]
    side = keys + _standings(session, width - inner - 4)
    pairs = zip_longest(display, side[:_DISPLAY_ROWS], fillvalue=Text())
    return [Text.assemble(left, "  ", right) for left, right in pairs]


def _standings(session: Session, width: int) -> list[Text]:
    if not session.game:
        return []
    standing = in_play(session.game)
    out = out_of_the_game(session.words)
    places = [str(standing.get(seat, out)) for seat in range(len(session.game["squares"]))]
    room = max(3, *map(len, places)) + 1
    seats = [
        Text.assemble((f"{seat + 1:>2} ", _on(seat_colour(seat), bold=True)), f" {place:<{room}}")
        for seat, place in enumerate(places)
    ]
    across = max(1, width // (4 + room))
    rows = [Text().join(seats[n : n + across]) for n in range(0, len(seats), across)]
    return [Text(), *rows] if len(rows) < 3 else rows


def _board(session: Session, width: int, height: int) -> list[Text]:
    tiles = Tiles.of(session.simulator.layout)
    fitting = (
        s for s in _TILE_SIZES if s[0] * tiles.across <= width and s[1] * tiles.down <= height
    )
    size = next(fitting, _TILE_SIZES[-1])
    lit = {tiles.of_area[area]: led for area, led in lit_areas(session.simulator).items()}
    labels = {tiles.of_area[area]: label for area, label in _labels(session, size[0]).items()}
    lines = []
    for row in range(tiles.down):
        band = [Text() for _ in range(size[1])]
        for column in range(tiles.across):
            tile = column, row
            ring = min(column, row, tiles.across - 1 - column, tiles.down - 1 - row)
            grey = _GREYS[ring % 2][(column + row) % 2]
            paper = grey, grey, grey
            style = _on(paper) if tile in labels else Style()
            if tile in lit:
                style = _on(blend(paper, hue(lit[tile]), strength(lit[tile])), bold=True)
            for line, label in zip(band, [*labels.get(tile, ()), "", "", ""], strict=False):
                line.append(label[: size[0]].center(size[0]), style)
        lines += band
    return lines


def _arrow(area: Area, onward: Area) -> str:
    right, down = onward.centre[0] - area.centre[0], onward.centre[1] - area.centre[1]
    if abs(right) >= abs(down):
        return "→" if right > 0 else "←"
    return "↓" if down > 0 else "↑"


def _labels(session: Session, width: int) -> dict[Area, tuple[str, str]]:
    """Each square's number and way on, over its name or the seats that stand there."""
    areas, words = session.simulator.layout.by_square, session.words
    standing = in_play(session.game)
    labels = {}
    start, last = min(areas), max(areas)
    ends = {start: words.say_or("", "window.start"), last: words.say_or("", "window.finish")}
    for square, area in areas.items():
        arrow = _arrow(area, areas[square + 1]) if square < last else ""
        name = words.name(square) or ends.get(square, "")
        if seats := [str(seat + 1) for seat, at in standing.items() if at == square]:
            name = f"({','.join(seats)})"
            name = name if len(name) <= width else f"({seats[0]}+)"
        labels[area] = f"{square}{arrow}", name if len(name) <= width else name[: width - 1] + "…"
    return labels

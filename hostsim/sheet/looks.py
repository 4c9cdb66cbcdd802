"""How each kind of square looks on the sheet, and what the legend says of its tint."""

from typing import NamedTuple

from hostsim.drawing.palette import (
    BLUE,
    BROWN,
    GREEN,
    GREEN_INK,
    INK,
    LILAC,
    OLIVE,
    ORANGE,
    RED_INK,
    ROSE,
    SLATE,
    STRAW,
    WATER,
    YELLOW,
    Colour,
)
from hostsim.files.board.effects import Kind


class Look(NamedTuple):
    tint: Colour
    picture: str  # for a square that names none, unless its theme has another
    legend: str = ""  # the key of its tint, under [sheet] in a word file
    ink: Colour = INK  # of its sign


# In the legend's order.
LOOKS: dict[Kind, Look] = {
    "start": Look(YELLOW, "start"),
    "goal": Look(YELLOW, "goal"),
    "forward": Look(GREEN, "forward", "green", GREEN_INK),
    "again": Look(BLUE, "goose-walking", "blue", GREEN_INK),
    "throw": Look(ORANGE, "dice-11", "orange", GREEN_INK),
    "back": Look(ROSE, "back", "red", RED_INK),
    "wait": Look(LILAC, "wait", "violet"),
    "hold": Look(LILAC, "hold", "violet"),
    "pay": Look(YELLOW, "pay", "yellow"),
    "receive": Look(WATER, "receive", "turquoise", GREEN_INK),
    "out": Look(SLATE, "out", "grey", RED_INK),
    "draw": Look(OLIVE, "cards-question", "olive"),
    "special": Look(BROWN, "gate", "brown"),
    "plain": Look(STRAW, "sundial", "straw"),
}

_THEMES_OWN: dict[str, dict[Kind, str]] = {
    "plain": {"start": "flag", "goal": "cup", "again": "leaps", "plain": "star"},
    "goose": {"start": "archways"},
    "mansion": {"goal": "mansion", "again": "leaps"},
}


def default_picture(theme: str, kind: Kind) -> str:
    """The name of the picture for a square that names none."""
    return _THEMES_OWN.get(theme, {}).get(kind, LOOKS[kind].picture)

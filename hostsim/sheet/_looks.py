"""How each kind of square looks on the sheet, and what the legend says of its tint."""

from typing import NamedTuple

from hostsim.files._effects import Kind
from hostsim.sheet.palette import (
    BLUE,
    BROWN,
    GREEN,
    GREEN_INK,
    INK,
    LILAC,
    ORANGE,
    RED_INK,
    ROSE,
    SLATE,
    STRAW,
    WATER,
    YELLOW,
    Colour,
)


class Look(NamedTuple):
    tint: Colour
    picture: str  # for a square that names none
    legend: tuple[str, str] | None = None
    ink: Colour = INK  # of its sign


_WAITING = "Violet squares", "They keep you waiting."

# In the legend's order.
LOOKS: dict[Kind, Look] = {
    "start": Look(YELLOW, "start"),
    "goal": Look(YELLOW, "goal"),
    "forward": Look(GREEN, "forward", ("Green squares", "They carry you forward."), GREEN_INK),
    "again": Look(
        BLUE, "goose-walking", ("Blue squares", "Move the same number again."), GREEN_INK
    ),
    "throw": Look(ORANGE, "dice-11", ("Orange squares", "They earn another throw."), GREEN_INK),
    "back": Look(ROSE, "back", ("Red squares", "They send you back."), RED_INK),
    "wait": Look(LILAC, "wait", _WAITING),
    "hold": Look(LILAC, "hold", _WAITING),
    "pay": Look(YELLOW, "pay", ("Yellow squares", "They cost you counters.")),
    "receive": Look(WATER, "receive", ("Turquoise squares", "They win you counters."), GREEN_INK),
    "out": Look(SLATE, "out", ("Grey squares", "They put you out of the game."), RED_INK),
    "special": Look(BROWN, "gate", ("Brown squares", "Their rules hold however you came.")),
    "plain": Look(STRAW, "sundial", ("Other squares", "Nothing happens to you there.")),
}

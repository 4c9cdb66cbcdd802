"""What the figures share: hands, curls, buttons and the ground."""

import math

from hostsim.drawing.modelling import Modeller
from hostsim.drawing.palette import BLACK, SKIN, WHITE, YELLOW, Colour


def points(places: str) -> list[tuple[int, int]]:
    return [(int(x), int(y)) for x, y in map(str.split, places.split(","))]


def ring(x: float, y: float, radius: float) -> str:
    count = 24
    turns = [math.tau * i / count for i in range(count)]
    return ", ".join(
        f"{x + radius * math.cos(t):.1f} {y + radius * math.sin(t):.1f}" for t in turns
    )


def button(tool: Modeller, x: float, y: float, radius: float) -> None:
    tool.spot(x, y, radius + 2.2)
    tool.spot(x - radius / 6, y - radius / 6, radius * 0.88, YELLOW)


def curl(
    tool: Modeller, x: float, y: float, scale: float, turn: float, tint: Colour = WHITE
) -> None:
    """The end of a lock, which is 60 across at a scale of 1."""
    with tool.at(x, y, scale, turn):
        tool.form("-30 -22, 0 -34, 28 -14, 28 14, 2 29, -24 16", tint, tone=0, relief=0, edge=0)
        tool.strands(
            "-22 -40, 14 -30, 32 -2, 20 24, -6 29, -27 12, -24 -10 "
            "| -26 -20, -4 -15, 6 -2, 2 7, -6 6, -8 -1",
            max(2, round(5 * scale)),
            3,
        )
        tool.cut("31 2, 19 26, -6 31, -26 15", 6 * scale)


def open_hand(tool: Modeller) -> None:
    """The wrist is at the origin. The fingers point to the right, and the thumb is above."""
    tool.form(
        "0 -13!, 16 -17, 30 -31, 44 -43, 52 -43, 50 -35, 41 -20!, 64 -20, 96 -25, 102 -20, 96 -15, "
        "68 -8!, 100 -6, 105 0, 98 4, 68 3!, 93 12, 95 19, 87 20, 63 14!, 78 26, 78 32, 70 31, "
        "50 22, 22 20, 0 13!",
        SKIN,
        tone=0,
        relief=0.2,
        grain=(70, 0.2),
        gap=4.5,
        edge=2.6,
    )
    tool.cut("38 -17, 32 -3, 16 2 | 54 -12, 50 2, 52 14", 1.8)


def grip(tool: Modeller) -> None:
    """The wrist is at the origin. Above it, the fingers close on something upright at x = 12."""
    tool.form(
        "-14 0!, -21 -22, -22 -46, -12 -64, 6 -74, 20 -73, 20 -64, 8 -58!, 24 -30, 19 -14, 13 0!",
        SKIN,
        tone=0,
        relief=0.25,
        grain=(0, 0.3),
        gap=4.5,
        edge=2.6,
    )
    for x, y in ((4, -21), (5, -32), (4, -43), (1, -55)):
        with tool.at(x, y, turn=8):
            tool.form(
                "-10 -5!, 10 -7, 24 -5, 27 1, 22 6, 8 5, -8 6!",
                SKIN,
                tone=0,
                relief=0,
                edge=2.2,
                joined=True,
            )


def resting_hand(tool: Modeller) -> None:
    """Seen from its back. The wrist is at the origin, and the fingers droop to the right."""
    tool.form(
        "0 -13!, 22 -17, 46 -22, 72 -20, 94 -8, 94 -1, 86 -3!, 98 10, 94 16, 84 12!, 90 24, "
        "84 28, 72 20!, 72 31, 65 32, "
        "46 20, 22 18, 0 13!",
        SKIN,
        tone=0,
        relief=0.2,
        grain=(80, 0.2),
        gap=4.5,
        edge=2.6,
        joined=True,
    )
    tool.cut("86 -3, 70 -10, 50 -11 | 84 12, 68 2, 50 0 | 72 20, 62 13, 48 10", 2.4)


def frill(tool: Modeller) -> None:
    """A shirt's ruffle, about a wrist at the origin."""
    tool.form(
        "-20 -17!, 2 -27, 8 -17, 5 -9, 11 0, 6 10, 10 22, 0 34, -10 30, -20 17!",
        tone=0,
        relief=0,
        edge=2.4,
    )
    tool.cut("-16 -7, 5 -9 | -16 4, 6 10 | -16 11, -2 26", 2)


def earth(tool: Modeller, outline: str, tint: Colour, cast: str) -> None:
    """Level lines that fade at the edges, and darken along the shadows that are `cast`."""
    tool.form(
        outline,
        tint,
        tone=0.11,
        relief=0,
        grain=(0, -0.02),
        shadows=[(cast, 15, 0.5)],
        gap=8,
        edge=0,
    )


def weeds(tool: Modeller, x: float, y: float) -> None:
    with tool.at(x, y):
        tool.cut(
            "0 0, -8 -18, -24 -28 | 3 0, 0 -24, -8 -44 | 7 0, 11 -22, 22 -38 "
            "| 11 1, 21 -12, 35 -16 "
            "| -4 1, -16 -8, -30 -8",
            3.6,
        )


def eye(tool: Modeller, x: float, y: float, width: float, glance: float) -> None:
    """An eye of a small face. `glance` is from -1 for the left to 1 for the right."""
    with tool.at(x, y, width / 30):
        tool.form("-15 2!, -5 -6, 7 -6, 15 2!, 0 7", tone=0, relief=0, edge=1.1)
        tool.spot(glance * 6, -0.5, 6.6)
        tool.cut("-18 3, -6 -6, 7 -6, 17 2", 3.8)


def shoe(tool: Modeller) -> None:
    """A buckled shoe that points to the right. The ankle is at the origin, 52 above the ground."""
    tool.form(
        "-21 4!, 2 12, 17 -6!, 32 14, 60 31, 86 40, 88 51!, 40 52, 6 42!, 4 52!, -22 52!, -27 26",
        BLACK,
        tone=0.62,
        shadows=[("44 29, 70 40", 7, -0.6)],
        grain=(20, 0.1),
        gap=5,
    )
    tool.form("22 10!, 37 20!, 28 33!, 13 24!", YELLOW, tone=0, relief=0, edge=2)
    tool.spot(25, 22, 3.4)


def tricorn(tool: Modeller) -> None:
    """For a head 200 high, whose middle is at the origin and which looks to the right."""
    tool.form("-66 -84, -50 -116, 0 -126, 50 -116, 84 -122!, 112 -70", BLACK, tone=0.6, gap=5)
    tool.form(
        "-138 -50!, -112 -88, -76 -130, -30 -128, 30 -92, 124 -46!, 60 -40, 0 -48, -70 -42",
        BLACK,
        tone=0.66,
        grain=(15, -0.3),
        shadows=[("-80 -84, -40 -92", 24, -0.3)],
        gap=5,
    )
    tool.form(
        "-138 -50!, -112 -90, -76 -132, -30 -130, 30 -94, 110 -58!, 100 -90, 80 -122!, 94 -124!, "
        "114 -92, 128 -42!, "
        "26 -81, -34 -117, -72 -118, -102 -82, -126 -49!",
        YELLOW,
        tone=0,
        relief=0,
        edge=2,
    )

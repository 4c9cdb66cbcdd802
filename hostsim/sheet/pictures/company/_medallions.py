"""Round pictures in a beaded frame."""

import math

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.modelling import Modeller
from hostsim.drawing.palette import BLUE, RED, SKY, WHITE, YELLOW, Colour
from hostsim.drawing.paths import oval, smooth
from hostsim.sheet.pictures.company._parts import ring
from hostsim.sheet.pictures.company._portraits import heavy_man, slight_youth
from hostsim.sheet.pictures.geese import die, goose_swimming


def medallion(pen: Pen, above: str, below: str, coat: Colour, wig: bool) -> None:
    def portrait(pen: Pen) -> None:
        (heavy_man if wig else slight_youth)(Modeller(pen), coat)

    _framed(pen, portrait, tone=0.28)
    for words, side in ((above, 1), (below, -1)):
        for i, letter in enumerate(words):
            with pen.at(50, 50, turn=side * (i - (len(words) - 1) / 2) * 9.4):
                pen.text(0, -36 if side > 0 else 41, letter, 7.4)


def _framed(pen: Pen, picture: Picture, tone: float = 0.18) -> None:
    """The rim is left bare, for a motto in the sheet's language."""
    tool = Modeller(pen)
    tool.form(ring(500, 500, 472), YELLOW, tone=0, relief=0, edge=7)
    tool.form(ring(500, 500, 438), WHITE, tone=0, relief=0)
    beads = [math.tau * i / 90 for i in range(90)]
    pen.solid(" ".join(oval(50 + 45.4 * math.cos(t), 50 + 45.4 * math.sin(t), 0.7) for t in beads))
    field = oval(50, 50, 33.4)
    tool.form(ring(500, 500, 334), SKY, tone=tone, relief=-0.3 * tone, grain=(0, 0), edge=0)
    with pen.inside(field):
        picture(pen)
    pen.rule(smooth([(50 + 33.4 * math.cos(t), 50 + 33.4 * math.sin(t)) for t in beads[::3]]), 0.6)


def lucky_goose(pen: Pen) -> None:
    def swimming(pen: Pen) -> None:
        with pen.at(6, 10, scale=0.88):
            goose_swimming(pen)

    _framed(pen, swimming)


def lucky_dice(pen: Pen) -> None:
    def thrown(pen: Pen) -> None:
        for x, y, turn, face in ((61, 43, 14, 3), (37, 59, -10, 6)):
            with pen.at(x, y, scale=0.85, turn=turn):
                die(pen, face)

    _framed(pen, thrown)


def wild(pen: Pen) -> None:
    medallion(pen, "", "", RED, wig=True)


def shepherd(pen: Pen) -> None:
    medallion(pen, "", "", BLUE, wig=False)

"""The house at Oatlands: an imagined front, in the battlemented taste of its day."""

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import BRICK, RED, ROSE, SLATE, STONE, STRAW, WHITE, YELLOW, mix
from hostsim.drawing.paths import arch, rect
from hostsim.sheet.pictures.mansion.ornaments import battlements, flower, glory
from hostsim.sheet.pictures.scenery import bush, ground

WALL = mix(STRAW, WHITE, 0.45)


def mansion(pen: Pen) -> None:
    glory(pen, 52, 39, 31)
    ground(pen)
    bush(pen, 17, 58, 8, 9)
    bush(pen, 84, 58, 7, 9)
    with pen.at(51, 67, scale=1.05):
        house(pen)
    pen.shape("M47 68.6 H55 L61 74 H41 Z", STRAW, shade=0, weight=0.2)
    for x in (22, 31, 71, 80):
        bush(pen, x, 68, 5, 3)
        flower(pen, x, 67, 2, ROSE)


def house(pen: Pen) -> None:
    """The front, 63 wide and 48 high to the flag, standing with its door at the origin."""
    pen.rule("M0 -36 V-48", 0.3)
    pen.shape("M0 -48 q2 -1 3.6 0 q2 1 4 .4 l-.4 3 q-2 .6 -3.6 -.4 q-1.6 -1 -3.6 0 Z", RED, 0, 0.2)
    for flip in (False, True):
        with pen.at(0, 0, flip=flip):
            for x in (12.6, 14.4, 19.6):
                pen.shape(rect(x, -32, 1.3, 5), BRICK, shade=0, weight=0.2)
            pen.shape("M9 -24 V-28.6 H22 L25 -24 Z", SLATE, shade=0, weight=0.24)
            pen.shape(battlements(9, -25.4, 16, 25.4, 8), WALL, shade=0, weight=0.26)
            pen.shape(battlements(24, -30, 7.5, 30, 4), WALL, shade=1.4, weight=0.3, angle=90)
            pen.rule("M9 -23.2 H24 M24 -27.6 h7.5 M9 -9.4 H31.5 M9 -8.8 H31.5 M9 -1 H31.5", 0.16)
            for x in (11.4, 15.6, 19.8, 26.6):
                for y, height in ((-22, 2.6), (-16.6, 5.6), (-7, 4.6)):
                    _sash(pen, x, y, height)
    pen.hatch("M9 -25 h2.4 V0 H9 Z M-24 -24 h1.6 V0 H-24 Z", angle=90, gap=0.6, weight=0.2)
    pen.shape(battlements(-9, -36, 18, 36, 8), WALL, shade=0, weight=0.3)
    pen.rule("M-9 -33.6 H9 M-9 -33 H9 M-9 -24 H9", 0.16)
    for x in (-5.4, -1.1, 3.2):
        pen.shape(arch(x, -31, 2.2, 5), SLATE, shade=0, weight=0.2)
        _sash(pen, x, -22, 4.6)
    for x in (-9.8, 7.8):
        pen.shape(f"M{x} 0 V-37.4 l1 -2.6 l1 2.6 V0 Z", WALL, shade=0.7, weight=0.24, angle=90)
    pen.shape(rect(-6.6, -10, 13.2, 10), STONE, shade=0, weight=0.2)
    pen.shape(arch(-1.8, -8, 3.6, 8), YELLOW, shade=0, weight=0.24)
    for x in (-7, -3.8, 2.7, 5.9):
        pen.shape(rect(x, -10, 1.1, 10), WHITE, shade=0, weight=0.2)
    pen.shape("M-7.8 -10 V-11.4 L0 -15 L7.8 -11.4 V-10 Z", WHITE, shade=0, weight=0.26)
    pen.rule("M-6 -11.4 L0 -14 L6 -11.4 Z", 0.14)
    pen.shape("M-8 0 H8 V.8 H9.4 V1.6 H-9.4 V.8 H-8 Z", STONE, shade=0, weight=0.2)


def _sash(pen: Pen, x: float, y: float, height: float) -> None:
    """A window 2.2 wide, with the shadow of its frame."""
    pen.wash(rect(x, y, 2.2, height), SLATE, soft=0)
    pen.rule(f"{rect(x, y, 2.2, height)} M{x + 1.1} {y} v{height} M{x} {y + height / 2} h2.2", 0.14)
    pen.rule(f"M{x} {y + height} V{y} h2.2", 0.4)


PICTURES: dict[str, Picture] = {"mansion": mansion}

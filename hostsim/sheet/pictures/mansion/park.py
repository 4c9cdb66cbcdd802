"""Oatlands, the Duke of York's house, as it was rebuilt with battlements after the fire of 1794."""

from hostsim.sheet.engraver import Pen, Picture
from hostsim.sheet.palette import (
    BLUE,
    BRICK,
    BROWN,
    GRASS,
    GREEN,
    ORANGE,
    RED,
    ROSE,
    SKY,
    SLATE,
    STONE,
    STRAW,
    WHITE,
    YELLOW,
    mix,
)
from hostsim.sheet.paths import arch, limb, rect
from hostsim.sheet.pictures.figure import Figure
from hostsim.sheet.pictures.mansion.ornaments import battlements, birds, flower, glory, sky
from hostsim.sheet.pictures.scenery import bush, ground, tree, tuft, water, window

_WALL = mix(STRAW, WHITE, 0.45)
_DISTANCE = mix(GREEN, SKY, 0.6)


def mansion(pen: Pen) -> None:
    glory(pen, 52, 39, 31)
    ground(pen)
    bush(pen, 17, 58, 8, 9)
    bush(pen, 84, 58, 7, 9)
    with pen.at(51, 67, scale=1.05):
        _house(pen)
    pen.shape("M47 68.6 H55 L61 74 H41 Z", STRAW, shade=0, weight=0.2)
    for x in (22, 31, 71, 80):
        bush(pen, x, 68, 5, 3)
        flower(pen, x, 67, 2, ROSE)


def oatlands(pen: Pen) -> None:
    """A view of Oatlands Park, in a box 200 wide and 100 high."""
    sky(pen, 100, 38, 94, 36)
    glory(pen, 100, 36, 33)
    for x, y, rx in ((56, 20, 11), (65, 23, 9), (140, 15, 10), (149, 18, 12)):
        bush(pen, x, y, rx, 3.4, WHITE)
    birds(pen, 128, 26)
    for x in range(18, 190, 11):
        bush(pen, x, 55 + pen.random.uniform(-2, 2), 9, 6.5, _DISTANCE)
    lawn = (
        "M6 64 Q10 58 40 59 Q100 55 160 59 Q192 58 195 66 Q200 90 160 95 Q100 101 40 95 Q0 90 6 64"
    )
    pen.wash(lawn + " Z", GRASS, soft=3)
    cuts = ""
    for _ in range(150):
        x, y = pen.random.uniform(12, 176), pen.random.uniform(60, 96)
        cuts += f"M{x} {y} q6 -.8 {pen.random.uniform(8, 15)} 0 "
    with pen.inside(lawn + " Z"):
        pen.line(cuts, 0.22)
    tree(pen, 52, 61, 27)
    tree(pen, 147, 61, 25)
    with pen.at(100, 61):
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                pen.shape(battlements(29, -14, 15, 14, 4), _WALL, shade=1.4)
                for x in (32.4, 38):
                    pen.shape(arch(x, -9.6, 3.4, 8), SKY, shade=0, weight=0.26)
        _house(pen)
    pen.shape("M96 63 H104 Q112 68 146 69 L144 72 Q100 72 96 63 Z", STRAW, shade=0, weight=0.16)
    _temple(pen, 161, 66)
    water(pen, 44, 168, 75, 94)
    _swan(pen, 96, 86, flip=False)
    _swan(pen, 118, 83, flip=True)
    tree(pen, 23, 86, 66)
    _cedar(pen, 181, 86)
    with pen.at(52, 93, scale=0.25):
        Figure(coat=RED, trim=WHITE, hat="tricorn", far_arm=((18, -74), (33, -82))).draw(pen)
    with pen.at(43, 94, scale=0.24):
        Figure(gown=True, coat=WHITE, trim=BLUE, hat="bonnet").draw(pen)
    for x, y in ((13, 84), (27, 89), (171, 90), (186, 86)):
        bush(pen, x, y, 8, 4)
        for dx, dy in ((-3.6, 0), (0, -1.4), (3.4, 0.4)):
            flower(pen, x + dx, y + dy, 1.4, ROSE)
    for x, y in ((64, 94), (140, 95), (156, 92)):
        tuft(pen, x, y)


def _house(pen: Pen) -> None:
    """The front, 62 wide and 52 high to the flag, standing with its door at the origin."""
    pen.rule("M0 -38 V-53", 0.5)
    pen.shape(
        "M0 -53 q3 -1.6 5.6 0 q2.6 1.4 5.4 0 v5.4 q-3 1.4 -5.4 0 q-3 -1.6 -5.6 0 Z", RED, 0, 0.3
    )
    for flip in (False, True):
        with pen.at(0, 0, flip=flip):
            pen.shape(rect(16, -33, 3, 6), BRICK, shade=1, weight=0.3)
            pen.shape("M10 -25 V-30 H21 L25 -25 Z", SLATE, shade=1, weight=0.3)
            pen.shape(battlements(9, -26.5, 16, 26.5, 5), _WALL, shade=1.4)
            pen.shape(battlements(24, -32, 7.5, 32, 3), _WALL, shade=1.8)
            pen.rule("M9 -23 H31.5 M9 -12.4 H31.5 M24 -28.6 h7.5", 0.26)
            for y in (-21, -10):
                for x in (12.4, 18.2):
                    window(pen, x, y, 3.8, 6.8, SKY)
                pen.shape(arch(26.4, y, 2.4, 6.4), SLATE, shade=0, weight=0.26)
    pen.shape(battlements(-10, -39, 20, 39, 5), _WALL, shade=1.8)
    pen.rule("M-10 -35 H10 M-10 -25 H10", 0.26)
    for x in (-6.6, -1.7, 3.2):
        pen.shape(arch(x, -33, 3.4, 6.4), SKY, shade=0, weight=0.26)
        window(pen, x, -23, 3.4, 6.4, YELLOW)
    pen.shape(arch(-2.8, -9.4, 5.6, 9.4), YELLOW, shade=0, weight=0.3)
    for x in (-7.6, -5, 3.6, 6.2):
        pen.shape(rect(x, -11, 1.4, 11), WHITE, shade=0, weight=0.24)
    pen.shape("M-8.8 -11 V-12.2 L0 -16 L8.8 -12.2 V-11 Z", WHITE, shade=0, weight=0.3)
    pen.shape("M-9 0 H9 V1 H10.4 V2 H-10.4 V1 H-9 Z", STONE, shade=0, weight=0.26)


def _temple(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.shape(rect(-4, -11, 8, 10), STONE, shade=4, weight=0.2)
        for column in (-6, -2.6, 1.2, 4.6):
            pen.shape(rect(column, -11, 1.4, 10), WHITE, shade=0, weight=0.22)
        pen.shape("M-5.6 -12.6 C-5 -20 5 -20 5.6 -12.6 Z", SLATE, shade=2, weight=0.3)
        pen.shape(f"{rect(-7, -12.8, 14, 1.8)} {rect(-7.6, -1.4, 15.2, 1.8)}", WHITE, 0, 0.26)


def _cedar(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.shape(limb([(0, 0), (1, -20), (-1, -42), (0, -62)], [5, 3.4, 2.4, 1]), BROWN, shade=1.4)
        tiers = (
            (0, 64, 7),
            (-5, 57, 8),
            (6, 53, 8),
            (-7, 46, 10),
            (7, 41, 9),
            (-7, 34, 9),
            (8, 28, 8),
        )
        for dx, height, rx in tiers:
            pen.line(f"M0 {7 - height} Q{dx * 0.6} {5 - height} {dx * 1.3} {-height}", 1)
            bush(pen, dx, -height, rx, 2.8, mix(GREEN, BLUE, 0.2))


def _swan(pen: Pen, x: float, y: float, flip: bool) -> None:
    with pen.at(x, y, flip=flip):
        pen.shape("M5 -8.2 L7.4 -6.4 L4.6 -6.8 Z", ORANGE, shade=0, weight=0.18)
        swan = "M-6.6 -4 Q-2 -3 2.6 -2.4 C0 -9 4 -10 5.4 -8 L4.6 -6.8 C1.6 -9 7 -1 4 0 H-3.6 Z"
        pen.shape(swan, WHITE, shade=0, weight=0.26)
        pen.shape("M2 -1.4 Q0 -6 -5 -5.4 Q-4 0 2 -1.4 Z", WHITE, shade=0.7, weight=0.22)


PICTURES: dict[str, Picture] = {"mansion": mansion}

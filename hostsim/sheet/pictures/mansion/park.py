"""An imagined view of Oatlands Park from across its lake, as a print of a country seat."""

import math

from hostsim.drawing.box import Box
from hostsim.drawing.engraver import Pen
from hostsim.drawing.palette import (
    BLUE,
    BROWN,
    GRASS,
    GREEN,
    LILAC,
    RED,
    ROSE,
    SKY,
    SLATE,
    STONE,
    STRAW,
    WATER,
    WHITE,
    YELLOW,
    mix,
)
from hostsim.drawing.paths import arch, flatten, limb, oval, rect
from hostsim.sheet.pictures.enlarged import cut_finer
from hostsim.sheet.pictures.mansion.house import WALL, house
from hostsim.sheet.pictures.mansion.landscape import (
    BARK,
    SUNNY,
    beast,
    cloud,
    colour,
    crown,
    elm,
    foliage,
    grasses,
    poplar,
    ruled,
    spacing,
    thicket,
    walker,
)
from hostsim.sheet.pictures.mansion.ornaments import battlements, birds

_ENLARGEMENT = 1.8
_HAZE = mix(GREEN, SKY, 0.6)
_SHADE = mix(GREEN, SLATE, 0.15)
_LAWN = "M0 63 Q40 62 62 58.6 Q100 56 138 58.6 Q170 61 200 61 V90 H0 Z"
_LAKE = "M0 69 Q30 68 46 70.4 Q36 73 60 75 Q100 78.6 132 75.4 Q160 72 200 74 V100 H0 Z"
_BANK = "M0 81 Q20 80 38 86 Q58 88 74 93 Q100 98 124 94 Q150 86 200 82 V100 H0 Z"


def oatlands(pen: Pen) -> None:
    """A view of Oatlands Park, in a box 200 wide and 100 high."""
    with cut_finer(pen, _ENLARGEMENT) as fine, fine.inside(rect(0, 0, 200, 100)):
        for part in (
            _sky,
            _distance,
            _lawn,
            _seat,
            _deer_and_strollers,
            _lake,
            _bank,
            _great_trees,
        ):
            part(fine)


def _gap(pen: Pen) -> float:
    return spacing(pen, 0.62, _ENLARGEMENT)


def _away(x: float, y: float) -> float:
    """0 in the middle, where the light shines through, rising to 1 at the sides."""
    return min(1, max(0, math.hypot(x - 100, y - 50) - 26) / 55)


def _sky(pen: Pen) -> None:
    glow = mix(mix(YELLOW, ROSE, 0.25), WHITE, 0.72)
    blue = mix(WATER, BLUE, 0.2)
    colour(pen, rect(0, 0, 200, 66), blue)
    for step in range(1, 11):
        colour(pen, oval(100, 60, 260 - step * 13, 62 - step * 3.4), mix(blue, glow, step / 10))

    def tone(x: float, y: float) -> float:
        streaks = 0.05 * math.sin(y * 0.75 + 1.5 * math.sin(x / 21)) * min(1, y / 24)
        return 0.13 - y * 0.0038 + 0.05 * _away(x, y) + streaks

    ruled(pen, Box(0, 0, 200, 58), _gap(pen), tone)
    for bank in (
        (-22, 50, 24, 27), (30, 98, 23, 17), (50, 92, 30, 8), (112, 184, 21, 16),
        (104, 146, 27, 7), (136, 180, 34, 8), (84, 118, 8, 4),
    ):  # fmt: skip
        cloud(pen, *bank, _gap(pen))
    with pen.at(104, 13, scale=0.42):
        birds(pen, 0, 0)


def _distance(pen: Pen) -> None:
    for hills, tint in (
        ("M0 50 Q18 43 36 48 Q50 51 70 52 H130 Q158 44 178 48 L200 46 V64 H0 Z", LILAC),
        ("M0 54 Q24 50 60 56 H140 Q170 51 200 54 V64 H0 Z", GREEN),
    ):
        colour(pen, hills, mix(SKY, tint, 0.35))
        pen.hatch(hills, angle=8, gap=0.95, weight=0.14)
        pen.rule(hills, 0.16)
    pen.shape("M35 58 V52 h.3 l.8 -5 l.8 5 h.3 V58 Z", WHITE, shade=0.6, weight=0.2)
    thicket(pen, 0, 60, 60, 3.6, _HAZE, 0.1)
    thicket(pen, 140, 202, 59, 4.4, _HAZE, 0.1)
    thicket(pen, 0, 58, 63.4, 5, mix(_HAZE, GRASS, 0.4))
    thicket(pen, 146, 202, 62, 7, mix(_HAZE, GRASS, 0.4))


def _lawn(pen: Pen) -> None:
    colour(pen, _LAWN, mix(GRASS, WHITE, 0.25))

    def tone(x: float, y: float) -> float:
        return 0.05 + 0.12 * _away(x, y) + 0.08 * math.sin(y * 0.85 + x / 17)

    with pen.inside(_LAWN):
        ruled(
            pen, Box(0, 56, 200, 26), _gap(pen), tone, lambda x, _: 1.6 * math.cos((x - 100) / 26)
        )
    drive = "M92 60.4 Q112 63.4 134 62.4 Q152 62 170 65 v1.6 Q150 63.4 134 64 Q104 66 86 60.4 Z"
    pen.shape(drive, mix(STRAW, WHITE, 0.4), shade=0, weight=0.16)


def _seat(pen: Pen) -> None:
    """The house between its groves."""
    for x, y, height, tint in (
        (62, 58, 23, _HAZE), (139, 58, 25, _HAZE), (53, 61, 26, GREEN), (45, 63, 17, SUNNY),
        (148, 61, 28, GREEN), (157, 62, 19, SUNNY),
    ):  # fmt: skip
        pen.hatch(oval(x + 4, y + 0.4, height * 0.36, 0.9), angle=0, gap=0.6, weight=0.26)
        elm(pen, x, y, height, tint, 0.45)
    with pen.at(100, 58.6, scale=0.8):
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                pen.shape(battlements(30, -12, 14, 12, 6), WALL, shade=0, weight=0.26)
                pen.shape(battlements(43, -18, 8, 18, 4), WALL, shade=1.6, weight=0.26)
                pen.rule("M31.5 -9.8 H43 M43 -15.4 h8", 0.2)
                for left, height in ((33, 7), (36.4, 7), (39.8, 7), (45.8, 10)):
                    pen.shape(arch(left, -1.4 - height, 2.2, height), SLATE, shade=1, weight=0.2)
        pen.hatch("M31.5 -12 h2 l3 12 h-5 Z", angle=90, gap=0.6, weight=0.2)
        house(pen)
    thicket(pen, 58, 74, 60.4, 3.2, GREEN)
    thicket(pen, 128, 144, 60.4, 3.2, GREEN)
    poplar(pen, 172, 68, 20)
    _temple(pen, 160, 70)
    thicket(pen, 170, 200, 73, 8, GREEN, 0.6)


def _deer_and_strollers(pen: Pen) -> None:
    for x, y, flip, stag in (
        (56, 69, False, False), (63, 71.4, False, True), (71, 69, True, False),
        (78, 72.6, False, False), (136, 71, True, False), (144, 70, True, True),
    ):  # fmt: skip
        with pen.at(x, y, 0.5, flip):
            pen.line("M-4 .3 h11 M-2 1 h7", 0.3)
            beast(pen, BROWN, antlers=stag, grazing=not stag)
    for x, coat, gown in ((113, RED, False), (111, WHITE, True)):
        with pen.at(x, 65.4, 0.46):
            walker(pen, coat, gown)


def _temple(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y, scale=0.62):
        pen.shape(rect(-4, -11, 8, 10), STONE, shade=6, weight=0.2)
        for column in (-6, -2.6, 1.2, 4.6):
            pen.shape(rect(column, -11, 1.4, 10), WHITE, shade=0, weight=0.22)
        pen.shape("M-5.6 -12.6 C-5 -20 5 -20 5.6 -12.6 Z", SKY, shade=2, weight=0.3)
        pen.shape(f"{rect(-7, -12.8, 14, 1.8)} {rect(-7.6, -1.4, 15.2, 1.8)}", WHITE, 0, 0.26)


def _lake(pen: Pen) -> None:
    colour(pen, _LAKE, mix(WATER, WHITE, 0.2))

    def tone(x: float, y: float) -> float:
        """The groves are mirrored dark, and the house pale."""
        x += 4 * math.sin(y * 2.9) + 3 * math.sin(y * 7.3)
        groves = sum(math.exp(-(((x - at) / 13) ** 2)) for at in (18, 51, 149, 180))
        mirrored = 0.3 * groves * min(1, max(0, (90 - y) / 10))
        ripple = 0.07 * math.sin(x / 2.3 + y * y)
        return 0.12 + ripple + mirrored - 0.17 * math.exp(-(((x - 100) / 20) ** 2))

    with pen.inside(_LAKE):
        for row in range(12):
            half = pen.random.uniform(17, 25) - row * 0.7
            colour(pen, oval(100, 78 + row * 1.1, half, 0.5), WALL)
        ruled(pen, Box(0, 68, 200, 30), _gap(pen), tone)
    pen.line(
        "M10 68.8 Q32 68.4 46 70.4 M44 71 Q38 73 60 75 Q72 76 84 76.6 M112 76.7 Q124 76.3 132 75.4 "
        "Q160 72 200 74",
        0.9,
    )
    pen.rule(_LAKE, 0.2)
    for x, y, flip in ((88, 88, False), (96, 89.6, True)):
        with pen.at(x, y, scale=0.42, flip=flip):
            swan = "M-6.6 -4 Q-2 -6 2.6 -2.4 C0 -9 4 -10 7 -7 L4.6 -7.2 C1.6 -9 7 -1 4 0 H-3.6 Z"
            pen.shape(swan, WHITE, shade=0, weight=0.26)
            pen.line("M-7 .6 h13 M-4 1.8 h8 M2 -1.4 Q-2 -1 -4 -3", 0.3)
    with pen.at(127, 86.6, 0.72):
        pen.shape(
            "M0 -2 V-14 Q5.6 -9 6.6 -2.6 Z M-.6 -12 Q-3 -6 -6 -2.2 L-.6 -2.8 Z", WHITE, 0.8, 0.24
        )
        pen.shape("M0 -14 v-1.2 l3 .5 Z", RED, shade=0, weight=0.2)
        pen.shape("M-7 -2 Q0 -.8 7 -1.8 L5.8 .2 H-4.6 Z", BROWN, shade=1.4, weight=0.26)
        pen.line("M-7 .8 h14 M-4 1.5 h10 M-2 2.2 h6", 0.6)


def _bank(pen: Pen) -> None:
    """The near shore lies in shadow, which throws the house into the distance."""
    colour(pen, _BANK, mix(GREEN, BROWN, 0.3))

    def tone(x: float, y: float) -> float:
        hummocks = math.sin(y * 0.8 + 2 * math.sin(x / 7)) * math.sin(x / 11 + y / 5)
        return 0.12 + (y - 84) * 0.012 + 0.14 * _away(x, y) + 0.26 * hummocks

    def lift(x: float, _: float) -> float:
        return abs(x - 100) * 0.13 + 0.7 * math.sin(x / 6)

    with pen.inside(_BANK):
        ruled(pen, Box(0, 90, 200, 25), _gap(pen) * 1.1, tone, lift)
        pen.hatch("M0 88 Q40 90 70 100 H0 Z M200 86 Q160 90 130 100 H200 Z", 50, 1.1, 0.26)
    pen.rule(_BANK, 0.4)
    for x, y in flatten(_BANK)[0][:-4]:
        grasses(pen, x, y + 0.4, pen.random.uniform(1.4, 3))
        grasses(pen, x + 2, y + pen.random.uniform(2, 7), 2.6)
    for x, y, height in (
        (70, 92.6, 5),
        (76, 94.4, 6),
        (81, 95.6, 3.4),
        (118, 95.6, 5),
        (124, 94.6, 7),
    ):
        grasses(pen, x, y, height, 9)
    for x, y, scale, coat, gown in (
        (45, 91, 1.5, WHITE, True), (50.4, 91.4, 1.6, RED, False), (58, 92.4, 0.95, ROSE, True),
    ):  # fmt: skip
        with pen.at(x, y, scale):
            walker(pen, coat, gown)
    with pen.at(148, 89.4, 1.05, flip=True):
        beast(pen, BARK, antlers=True)


def _great_trees(pen: Pen) -> None:
    """An oak on the right, and a lower one on the left that leaves the corner clear."""
    oak = (
        (196, 6, 13), (178, 5, 11), (166, 15, 8), (186, 20, 12), (200, 30, 10), (171, 31, 9),
        (190, 42, 8), (176, 46, 5.5),
    )  # fmt: skip
    lower = ((15, 32, 10), (28, 39, 8), (2, 40, 10), (16, 48, 9), (32, 52, 6), (1, 57, 8))
    for x, side, masses in ((190, -1, oak), (10, 1, lower)):
        for end_x, end_y, _ in masses:
            fork = min(68, end_y + 22)
            elbow = x + (end_x - x) * 0.62, (fork + end_y) / 2 + pen.random.uniform(-3, 2)
            pen.shape(limb([(x, fork), elbow, (end_x, end_y)], [2.6, 1.5, 0.6]), BROWN, 2, 0.4)
        with pen.at(x, 95, flip=side < 0):
            trunk = (
                "M-8 1 C-2 -4 -4 -16 -3 -26 Q-1 -44 -1.6 -62 H1 Q3 -44 2.6 -28 C2 -14 3 -4 9 1 Z"
            )
            pen.shape(trunk, BROWN, shade=4.5, weight=0.6, angle=20)
            bark = ""
            for _ in range(70):
                across, up = pen.random.uniform(-3.5, 3.5), pen.random.uniform(0, 55)
                bark += f"M{across:.1f} {-up:.1f} q.7 -2 0 -4 q-.4 -1 0 -3 "
            with pen.inside(trunk):
                pen.line(bark, 0.5)
        crown(pen, masses, _SHADE, 0.85, sprays=8)
    for x, y, radius in (
        (0, 90, 8),
        (22, 98, 7),
        (9, 99, 8),
        (200, 92, 8),
        (176, 98, 8),
        (190, 101, 8),
    ):
        crown(pen, [(x, y, radius)], _SHADE, 1, sprays=4)
    foliage(pen, 140, 100, 6, 2.6, _SHADE, 0.9)

"""The offences that are shown by things."""

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BLACK,
    BLUE,
    BROWN,
    GRASS,
    GREEN,
    LILAC,
    RED,
    RED_INK,
    ROSE,
    SKIN,
    STONE,
    STRAW,
    WHITE,
    YELLOW,
    mix,
)
from hostsim.drawing.paths import limb, oval, rect
from hostsim.sheet.pictures.mansion.ornaments import coin, leaf
from hostsim.sheet.pictures.scenery import bush, ground

_HEART = "M0 -1.4 C2 -5 6 -1 0 4 C-6 -1 -2 -5 0 -1.4 Z"


def folly(pen: Pen) -> None:
    """A fingerpost in motley and a fool's cap."""
    bush(pen, 22, 60, 8, 6)
    hill = "M12 68 Q30 58 52 59 C68 50 84 49 90 68"
    pen.wash(hill + " Z", GRASS)
    pen.hatch(hill + " Z", angle=8, gap=1.3, weight=0.12)
    pen.line(hill, 0.35)
    ground(pen)
    road = "M52 73.6 C80 66 56 61 73 53.4 H75 C65 60 90 65 72 73 Z"
    pen.shape(road, STRAW, shade=0, weight=0.26)
    pen.shape("M40 71 L44 30 H48.4 L45 71 Z", mix(BROWN, STRAW, 0.5), shade=1.4)
    with pen.at(46, 43, turn=6):
        pen.shape("M-16 -5.4 H26 L33 0 L26 5.4 H-16 L-13 0 Z", WHITE, shade=1)
        for at, tint in zip(range(-7, 22, 7), (RED, YELLOW, BLUE, YELLOW, RED), strict=True):
            pen.shape(f"M{at} -4 l3.5 4 l-3.5 4 l-3.5 -4 Z", tint, shade=0, weight=0.26)
    with pen.at(48, 33, turn=6):
        pen.shape("M-5 -2 C-7 -14 0 -24 10 -20 C3 -17 5 -10 5 -2 Z", YELLOW, shade=2)
        pen.shape("M0 -2 C-2 -16 -17 -17 -21 -5 C-14 -10 -10 -8 -8 -2 Z", RED, shade=2)
        pen.shape("M0 -2 C2 -16 19 -18 23 -7 C15 -11 10 -8 8 -2 Z", BLUE, shade=2)
        pen.shape("M-9 -3 Q0 -5 9 -3 V1 Q0 -1 -9 1 Z", YELLOW, shade=1)
        for x, y in ((-21, -3.4), (23.4, -5.4), (11.6, -19.4)):
            pen.shape(oval(x, y, 2.1), YELLOW, shade=0.7, weight=0.3)
            pen.line(f"M{x} {y} v2", 0.5)


def liar(pen: Pen) -> None:
    """A smiling mask, and the forked tongue behind it."""
    ground(pen, 16, 88)
    snake = [(16, 70), (27, 66), (40, 70), (57, 69), (66, 60), (62, 46), (66, 31), (74, 27)]
    coils = limb(snake, [0.6, 3, 4.6, 5.4, 5.4, 5, 4.6, 4])
    pen.shape(coils, GREEN, shade=1.6)
    with pen.inside(coils):
        for angle in (40, -40):
            pen.hatch(rect(14, 24, 62, 50), angle, gap=1.6, weight=0.14)
    pen.shape("M71 25 Q78 21 83 28 Q78 33 72 30 Z", GREEN, shade=1)
    pen.solid(oval(77, 26.4, 0.85))
    pen.line("M83 28.4 Q86 29 91 27 M86 28.6 L90.6 31.6", 0.8, RED_INK)
    for ribbon in (
        [(30, 33), (22, 35), (21, 44), (14, 50)],
        [(30, 33), (25, 42), (27, 50), (22, 58)],
    ):
        pen.shape(limb(ribbon, [1, 2.6, 1.2, 3]), RED, shade=0, weight=0.28)
    with pen.at(48, 41, scale=0.96, turn=-10):
        face = "M-16 -19 Q0 -25 16 -19 C20 2 11 21 0 23 C-11 21 -20 2 -16 -19 Z"
        pen.shape(face, mix(SKIN, WHITE, 0.4), shade=3)
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                pen.solid(oval(9.6, 2.4, 3.6, 3), ROSE)
                pen.shape("M3.4 -6 Q8 -12 13 -7 Q8 -7.6 3.4 -6 Z", BLACK, shade=0, weight=0.3)
                pen.line("M2.4 -10.6 Q8 -18 14 -12", 1)
                pen.line("M8 6 q2.4 .4 3 2.6", 0.45)
        pen.line("M-1.4 -8 Q-1.6 -1 -3.6 2.6 Q0 6.4 3.6 2.6", 0.55)
        pen.shape("M-9 7.6 Q0 12 9 7.6 C5 19 -5 19 -9 7.6 Z", RED, shade=0)
        pen.shape("M-6.6 9.6 Q0 12.6 6.6 9.6 Q0 17 -6.6 9.6 Z", WHITE, shade=0, weight=0.22)


def cheat(pen: Pen) -> None:
    """A hand of cards in which every one is the ace of hearts."""
    pen.wash(oval(52, 66, 39, 8), GREEN, soft=2)
    pen.hatch(oval(52, 66, 39, 8), angle=0, gap=1.2)
    for turn in (42, 21, 0, -21, -42):
        with pen.at(54, 60, turn=turn):
            pen.shape(rect(-9.5, -45, 19, 35), WHITE, shade=0)
            pen.rule(rect(-8.2, -43.7, 16.4, 32.4), 0.15)
            with pen.at(0 if turn == -42 else 1.5, -28 if turn == -42 else -37, 1.15):
                pen.shape(_HEART, RED, shade=0, weight=0.2)
    hand = "M47 63 Q42 56 45 51 L48 43 Q51 40 52.4 44 L52 50 Q58 45 62 48 Q67 54 60 63 Z"
    pen.shape(hand, SKIN, shade=1.4)
    pen.line("M52 50 q1 3 4 4 M56 50 q4 -1 7.4 1.4 M57 53.4 q3 -.6 6.4 1 M57 57 l5 .8", 0.35)
    with pen.at(64, 65, turn=58):
        pen.shape(rect(-4.4, -12, 8.8, 14), WHITE, shade=0)
        with pen.at(0, -7, 0.8):
            pen.shape(_HEART, RED, shade=0, weight=0.2)
    pen.shape("M45 66 L43 61 q3 -2.6 5 0 q3 -2.6 5.6 0 q3 -2.6 5.4 0 q3 -2 5 0 L62 66 Z", WHITE, 1)
    pen.shape("M43 64.6 Q53 63 64 64.6 L65 74 H42 Z", LILAC, shade=3)
    for x in (48, 53, 58):
        pen.shape(oval(x, 69, 1.1), YELLOW, shade=0, weight=0.2)
    for x, y in ((22, 67), (22, 65.4), (22, 63.8), (30, 68), (33, 63), (79, 68)):
        coin(pen, x, y, radius=3.4)


def dissipation(pen: Pen) -> None:
    """A purse takes wing from a summit, spilling as it goes."""
    peak = "M14 72 L28 62 L33 63 L42 51 L46 52 L51 44 L57 53 L61 54 L68 63 L74 64 L88 72"
    pen.shape(peak + " Q50 76 14 72 Z", STONE, shade=2)
    for face in (
        "M51 44 L49 55 L53 61 L50 73 L86 72 L74 64 L68 63 L61 54 L57 53 Z",
        "M42 51 L40 62 L35 72 L45 66 L46 52 Z",
    ):
        pen.solid(face, mix(STONE, LILAC, 0.45))
        pen.hatch(face, angle=-55, gap=0.9)
    pen.line("M51 44 L49 55 L53 61 L50 70 M42 51 L40 62 L35 69 M57 53 l1 9 l5 7", 0.4)
    bush(pen, 24, 69, 9, 3.6, WHITE)
    bush(pen, 78, 70, 10, 3.6, WHITE)
    with pen.at(57, 28, turn=8):
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                for length, turn in ((13, 120), (16, 103), (19, 87), (22, 72), (24, 57)):
                    leaf(pen, 7, -2, length, turn, WHITE)
                for turn in (115, 90, 62):
                    leaf(pen, 7, -2, 10, turn, STRAW)
        pen.shape("M-3 -8 L-7 -15 Q-3 -13 0 -16 Q3 -13 7 -15 L3 -8 Z", RED, shade=1.4)
        pen.shape("M-3 -8 C-15 0 -13 12 0 12 C13 12 15 0 3 -8 Z", RED, shade=3)
        pen.shape(rect(-4, -9.4, 8, 2.2), YELLOW, shade=0, weight=0.26)
        pen.line("M-2 -7 Q-6 -2 -7 4 M0 -7 V-3 M2 -7 Q5 -3 6 1", 0.3)
    for x, y in ((43, 41), (35, 46), (28, 54), (67, 44), (73, 51), (80, 58), (64, 57)):
        coin(pen, x, y, turn=x * 23, radius=2.8)


PICTURES: dict[str, Picture] = {
    "folly": folly,
    "liar": liar,
    "cheat": cheat,
    "dissipation": dissipation,
}

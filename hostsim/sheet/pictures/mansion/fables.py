"""The virtues and vices that are shown by the birds and beasts of fable."""

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BLACK,
    BLUE,
    BROWN,
    GRASS,
    GREEN,
    LILAC,
    ORANGE,
    RED,
    ROSE,
    SKIN,
    SLATE,
    STONE,
    STRAW,
    WATER,
    WHITE,
    YELLOW,
    mix,
)
from hostsim.drawing.paths import limb, oval
from hostsim.sheet.pictures.mansion.ornaments import flower, leaf
from hostsim.sheet.pictures.scenery import bush, ground


def gratitude(pen: Pen) -> None:
    """The mouse who gnawed the rope of the lion who had spared him."""
    ground(pen)
    fur, mane = mix(YELLOW, STRAW, 0.4), mix(ORANGE, BROWN, 0.5)
    pen.shape(limb([(20, 62), (12, 56), (15, 46), (13, 39)], [2.4, 2, 1.8, 1.6]), fur, shade=0)
    leaf(pen, 13.4, 41, 9, -8, mane)
    pen.shape("M50 44 Q38 50 28 47 C15 46 13 62 20 68 H60 Z", fur, shade=3)
    pen.shape("M24 52 C36 49 41 60 33 65 Q43 64 42 70 H21 Q16 64 18 58", fur, shade=1.6)
    pen.line(" ".join(f"M{x} 51 q2.4 3 1.6 7" for x in (36, 38, 40, 42)), 0.24)
    pen.shape("M56 60 L70 63 Q77 62 76 68 H54 Z", fur, shade=1.6)
    pen.shape("M45 52 Q42 68 49 71 H68 Q69 65 62 65.6 L55 63 L58 52 Z", fur, shade=1.6)
    pen.line("M64 68 q1 1 .6 3 M61 68 q1 1 .6 3 M73 65 q1 1 .6 3 M38 67 q1 1 .6 3", 0.35)
    with pen.at(56, 38):
        # The mane parts on the brow, and falls in waves to the chest.
        for x, y, turn, size in (
            (2, 8, 4, 1), (7, 5, -2, 1.05), (10, -1, -8, 1.1), (10, -7, -18, 1.05),
            (7, -12, -36, 0.95), (0, -14, -66, 0.85),
        ):  # fmt: skip
            for flip in (False, True):
                with pen.at(0, 0, flip=flip), pen.at(x, y, size, turn=turn):
                    lock = "M0 -1 C8 0 3 9 5 12 Q2 12 0 17 C-1 11 -8 8 -4 1 Z"
                    pen.shape(lock, mane, shade=1.4, weight=0.3)
                    pen.line("M0 1 C4 4 0 8 2 12 M-2 2 C-3 6 0 9 0 13", 0.3)
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                pen.shape(oval(8, -9, 3), fur, shade=1, weight=0.3)
        pen.shape("M0 -10 C12 -12 11 2 6 8 Q0 15 -6 8 C-11 2 -12 -12 0 -10 Z", fur, shade=1.2)
        pen.shape(oval(0, 9, 3, 2.6), WHITE, shade=0, weight=0.26)
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                pen.shape("M0 3 Q6 2 5.4 6.6 Q3 10 0 7 Z", WHITE, shade=0, weight=0.26)
                pen.shape("M2.4 -2.4 Q4 -5 7 -3.4 Q5 -1 2.4 -2.4 Z", WHITE, shade=0, weight=0.26)
                pen.solid(oval(4.6, -3, 1))
                pen.line("M2.4 2.6 Q1.4 -1 2 -4 Q4 -7 7 -5.4 M3 6 l7 .4 M3 7 l6 2", 0.28)
        pen.shape("M-2.8 2.4 H2.8 L0 5.4 Z", BROWN, shade=0, weight=0.3)
    rope = "M57 65 q-1.6 3 0 6 M58.6 65.4 q-1.6 3 0 6 Q68 75 75 69 L79 62"
    pen.rule(rope, 1.2)
    pen.rule(rope, 0.7, STRAW)
    pen.line("M87 70 C94 68 88 62 91 58", 0.7)
    pen.shape("M77 59 Q80 55 83 57 Q90 63 88 71 H79 L81 69 Q79 66 80.6 61.6 Z", SLATE, shade=1.4)
    pen.shape(oval(83.4, 55.6, 2.3), ROSE, shade=0, weight=0.28)
    pen.solid(oval(80.2, 58.4, 0.55))
    pen.line("M83 64 L78.4 63", 0.9)


def humility(pen: Pen) -> None:
    """A lamb, with the violet that hides its head."""
    ground(pen)
    for x, bend in ((34, -3), (57, 1), (28, -3), (51, 0)):
        leg = [(x + 1, 50), (x + bend, 60), (x + bend + 0.4, 69)]
        pen.shape(limb(leg, [6.5, 3, 2.4]), WHITE, shade=1, weight=0.32)
        pen.shape(f"M{x + bend - 0.9} 68 h2.6 l.8 2.4 h-3.6 Z", BLACK, shade=0, weight=0.25)
    pen.shape(limb([(25, 39), (20, 43), (19, 51)], [3, 4, 3]), WHITE, shade=1)
    bush(pen, 42, 44.5, 20, 11.5, WHITE)
    bush(pen, 60, 39, 8.5, 9, WHITE)
    pen.line("M62 30.6 Q56 39 63 46", 1.8, BLUE)
    with pen.at(68, 35, turn=38):
        leaf(pen, -2, -4, 9, -20, ROSE)
        face = "M-6 -2 Q-3 -8 4 -5 L12 -1.4 Q14 2 11 4 Q2 7 -4 4.6 Q-7 2 -6 -2 Z"
        pen.shape(face, WHITE, shade=1.2)
        leaf(pen, -2, -1, 10, -125, SKIN)
        pen.line("M2 -1.6 q1.6 1.8 3.4 .4 M12.4 2 q-2 1.4 -4 .8 M11 -.4 l1.4 1", 0.5)
    for x, y in ((72, 61), (80, 56), (86, 63)):
        pen.line(f"M78 71 Q{x + 1} {y + 4} {x} {y}", 0.45)
        flower(pen, x, y, 3.8, LILAC)
    for turn in (-80, 80, -25, 30):
        leaf(pen, 78, 71, 8, turn)


def charity(pen: Pen) -> None:
    """The pelican, who feeds her young before herself."""
    for turn in range(-100, -10, 12):
        leaf(pen, 42, 47, 29 - abs(turn + 55) / 9, turn, WHITE)
    body = (
        "M20 56 Q34 44 47 44 C55 42 44 30 48 20 C51 12 62 13 63 20 L60 25 Q55 22 55 27 "
        "C55 34 65 42 60 54 Q54 66 34 63 Z"
    )
    pen.shape(body, WHITE, shade=2)
    for length, tint in ((21, STONE), (13, WHITE)):
        for turn in range(-112, -35, 15):
            leaf(pen, 49, 53, length, turn, tint)
    pen.shape("M59 23 Q59 38 73 42 L62 21 Z", ORANGE, shade=1, weight=0.3)
    pen.shape("M60 22 L63 19 Q71 30 76 42 L74 44 Z", YELLOW, shade=0, weight=0.3)
    pen.solid(oval(58, 19, 0.9))
    for x, y, turn in ((62, 62, 14), (71, 62, 0), (80, 63, -10)):
        with pen.at(x, y, turn=turn):
            pen.shape("M-1.6 -11 L-1.6 -16 L.2 -12 L2.4 -15.6 L2 -10 Z", ORANGE, 0, 0.25)
            chick = "M-4 2 Q-5 -4 -1.6 -6 C-5 -13 5 -14 2.2 -6 Q6 -3 4 2 Z"
            pen.shape(chick, mix(YELLOW, WHITE, 0.5), shade=1, weight=0.3)
            pen.solid(oval(-0.4, -9.4, 0.55))
    pen.shape("M22 59 Q54 66 86 59 Q82 74 54 74 Q26 74 22 59 Z", mix(BROWN, STRAW, 0.5), shade=4)
    twigs = ""
    for row in range(4):
        for x in range(20 + row * 4, 80 - row * 3, 6):
            level = 63 + row * 3 - ((x - 49) / 17) ** 2
            twigs += f"M{x} {level} q5 2.4 11 {pen.random.uniform(-2, 2.4)} "
    pen.line(twigs, 0.42)


def audacity(pen: Pen) -> None:
    """A cock who crows from the top of his master's hat."""
    ground(pen, 18, 88)
    pen.shape(oval(52, 69.4, 21, 3.6), SLATE, shade=3)
    pen.shape("M41 69 L39 57 H65 L63 69 Q52 72 41 69 Z", SLATE, shade=6)
    pen.shape("M40.4 65.4 Q52 68 63.6 65.4 L63 69 Q52 72 41 69 Z", RED, shade=2)
    pen.shape(oval(52, 57, 13, 2.2), STONE, shade=0)
    for reach, rise, tint in ((24, 20, GREEN), (27, 14, BLUE), (24, 8, GREEN), (17, 4, BLUE)):
        tip = 42 - reach, 58 - rise
        plume = [(44, 40), (42 - reach * 0.3, 38 - rise * 0.6), (tip[0] + 4, 42 - rise * 0.65), tip]
        pen.shape(limb(plume, [4, 5.4, 4.4, 0.4]), tint, shade=1.2, weight=0.3)
    legs = "M50 47 L49 56.6 h4.6 M49 56.6 h-2.6 M56 47 L57 56.6 h4.6 M57 56.6 h-2.6"
    pen.rule(legs, 1.5)
    pen.rule(legs, 0.8, YELLOW)
    body = "M38 33 Q48 37 54 28 L65 25 C72 38 63 46 58 48 L56 51 L53 48 L50 51 Q39 46 38 33 Z"
    pen.shape(body, mix(ORANGE, STRAW, 0.4), shade=2.6)
    for turn in (-122, -106, -90):
        leaf(pen, 59, 37, 18, turn, BROWN)
    comb = "M57 19 q-5 -3 -1 -4.6 q-2 -5 2.4 -3.6 q1 -4.6 3.6 -1 q4 -2 2.6 5 Z"
    pen.shape(comb, RED, shade=0, weight=0.3)
    pen.shape("M64 15.6 L70 14 L66 18 L70.6 18.6 L65 20.6 Z", YELLOW, shade=0, weight=0.28)
    cape = "M51 33 Q56 26 56.6 19 Q60 12 65 15.6 Q65 24 68 32 l-3 -1.6 l-1 5 l-3 -4 l-3 4 l-1 -4"
    pen.shape(cape + " l-4 3 l1 -3 Z", YELLOW, shade=1.4, weight=0.32)
    pen.line("M59 22 Q58 27 56 30 M61 23 V30 M63 25 l1 5", 0.28)
    pen.shape("M64.6 20 C71 24 64 29 63.6 22 Z", RED, shade=0, weight=0.26)
    pen.solid(oval(62, 17.6, 0.8))


def immodesty(pen: Pen) -> None:
    ground(pen)
    for length, start, tint in ((41, 0, GREEN), (30, 7.5, GRASS), (20, 0, mix(GRASS, WHITE, 0.4))):
        for feather in range(-6, 6 if start else 7):
            with pen.at(51, 61, length / 41, turn=feather * 15 + start):
                pen.shape("M0 0 L-5.4 -32 C-7 -44 7 -44 5.4 -32 Z", tint, shade=0, weight=0.24)
                barbs = " ".join(f"M-3.4 {-y - 3} L0 {-y} L3.4 {-y - 3}" for y in (22, 24, 26, 28))
                pen.rule(barbs + " M0 0 V-32", 0.15)
                pen.shape(oval(0, -35, 3, 3.6), YELLOW, shade=0, weight=0.2)
                pen.solid(oval(0, -34.4, 1.7, 2), mix(BLUE, BLACK, 0.25))
    pen.rule("M48.6 64 V72 h-3 M53.4 64 V72 h3", 0.7)
    pen.shape(oval(51, 59, 9, 7), WATER, shade=2)
    pen.shape("M55 35 L60 37.4 L55 38.6 Z", YELLOW, shade=0, weight=0.25)
    body = "M51 67 C40 62 47 51 49 45 C47 34 52 31 56 35 V38.6 Q53 40 54 45 C57 53 62 62 51 67 Z"
    pen.shape(body, BLUE, shade=1.6)
    pen.line("M52 33.6 L49 29 M52 33.6 V28 M52 33.6 L55 29", 0.35)
    for x, y in ((49, 29), (52, 28), (55, 29)):
        pen.shape(oval(x, y, 0.9), BLUE, shade=0, weight=0.2)
    pen.solid(oval(53.2, 36, 1.5, 1), WHITE)
    pen.solid(oval(53.4, 36, 0.65))


def ingratitude(pen: Pen) -> None:
    """The hog who eats the acorns and never looks up at the oak."""
    ground(pen)
    trunk = "M73 69 Q78 56 76 40 L62 28 L65 26 L77 33 V24 H84 Q82 54 88 69 Z"
    pen.shape(trunk, BROWN, shade=3)
    pen.line("M78 66 Q81 54 79 40 M81 60 q.6 -6 0 -12", 0.3)
    for x, y, rx in ((66, 16, 12), (80, 21, 10), (52, 21, 11), (68, 25, 10), (82, 29, 7)):
        bush(pen, x, y, rx, rx * 0.58)
    pink = mix(ROSE, SKIN, 0.55)
    pen.line("M18 48 C9 48 12 39 15 43 C16 46 11 46 10 42", 0.8)
    pen.shape("M27 58 v11 h3.6 L35 58 Z M49 58 l3 11 h3.6 V58 Z", pink, shade=4)
    body = (
        "M17 50 C18 36 46 36 56 46 Q62 50 65 58 L70 63 L66 68 Q57 65 49 61 L46.6 71 H43 L41.6 62 "
        "Q34 64 27 61 L23 65 L23.4 71 H20 L18.6 63 Q19 58 17 50 Z"
    )
    pen.shape(body, pink, shade=3.4)
    bristles = (f"M{x} {41 + (x - 35) ** 2 / 70} q-1.6 2 -1.4 5" for x in range(24, 53, 2))
    pen.line(" ".join(bristles), 0.22)
    pen.line("M27 61 Q31 56 29 50 M41.6 62 Q39 56 42 51 M49 61 q-2 -4 0 -8 M65 66 l-5 -4", 0.36)
    pen.shape("M53 48 Q59 42 66 49 Q60 54 54 52 Z", ROSE, shade=1, weight=0.3)
    with pen.at(68, 65.5, turn=38):
        pen.shape(oval(0, 0, 1.4, 3.3), ROSE, shade=0, weight=0.3)
    pen.solid(oval(60, 56, 0.8))
    for x, y, turn in ((73, 71, 70), (62, 72, -60), (80, 72, 100), (69, 41, 10), (48, 31, -10)):
        with pen.at(x, y, turn=turn):
            pen.shape(oval(0, 0.8, 1.5, 2.3), YELLOW, shade=0, weight=0.24)
            pen.shape("M-1.9 0 C-2 -3 2 -3 1.9 0 Z", BROWN, shade=0, weight=0.24)


PICTURES: dict[str, Picture] = {
    "gratitude": gratitude,
    "humility": humility,
    "charity": charity,
    "audacity": audacity,
    "immodesty": immodesty,
    "ingratitude": ingratitude,
}

"""The virtues that are shown by things, mostly as the emblem books showed them."""

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BLUE,
    BROWN,
    GRASS,
    GREEN,
    INK,
    LILAC,
    ORANGE,
    RED,
    RED_INK,
    ROSE,
    SKIN,
    SKY,
    STONE,
    STRAW,
    WHITE,
    YELLOW,
    mix,
)
from hostsim.drawing.paths import limb, oval, rect
from hostsim.sheet.pictures.mansion.ornaments import book, coin, flower, glory, laurel, leaf
from hostsim.sheet.pictures.scenery import ground


def justice(pen: Pen) -> None:
    glory(pen, 52, 40, 28)
    laurel(pen, 52, 70)
    pen.shape("M49.4 58 V16 L52 9 L54.6 16 V58 Z", SKY, shade=0)
    pen.line("M52 12 V58", 0.35)
    pen.shape(rect(50.2, 60, 3.6, 9), RED, shade=1)
    pen.rule("M50.2 63 l3.6 -1 M50.2 65 l3.6 -1 M50.2 67 l3.6 -1")
    pen.shape("M42 56 Q52 60 62 56 L63 59.4 Q52 63 41 59.4 Z", YELLOW, shade=1)
    pen.shape(oval(52, 71, 2.8), YELLOW, shade=1)
    for flip in (False, True):
        with pen.at(52, 0, flip=flip):
            pen.shape("M0 22 C10 19 15 28 26 26.4 V28.4 C14 31 10 24 0 27 Z", YELLOW, shade=1)
            pen.rule("M26 29 L15 49 M26 29 L37 49 M26 29 V48", 0.4)
            pen.shape(oval(26, 28, 1.8), YELLOW, shade=0)
            pen.shape("M14.5 49 C17 58 35 58 37.5 49 Z", YELLOW, shade=4)
            pen.shape(oval(26, 49, 11.5, 1.7), STRAW, shade=0)
    pen.shape(oval(52, 24.5, 3.6), YELLOW, shade=1)
    pen.shape(oval(52, 24.5, 1.4), RED, shade=0, weight=0.25)


def sobriety(pen: Pen) -> None:
    pen.shape(oval(50, 68, 41, 6), BROWN, shade=2)
    pen.shape(oval(50, 67.4, 38, 4.4), STRAW, shade=0, weight=0.25)
    handle = [(30, 40), (20, 35), (14, 42), (18, 53), (28, 59)]
    pen.shape(limb(handle, [3, 3.2, 3.4, 3, 2.4]), WHITE, shade=1)
    pen.shape("M60 58 C74 57 69 42 79 35 L74 34 C65 38 69 47 60 46 Z", WHITE, shade=1.6)
    pen.shape("M35 63 L33 68 Q44 70 55 68 L53 63 Z", BLUE, shade=3)
    body = "M34 34 C18 42 20 62 35 65 H53 C68 62 70 42 54 34 Z"
    pen.shape(body, WHITE, shade=5)
    with pen.inside(body):
        pen.rule("M22 37 Q44 43 66 37 M22 59 Q44 66 66 59", 1.5, BLUE)
    for x, turn in ((38, -110), (38, -65), (49, 110), (49, 65)):
        leaf(pen, x, 51, 8, turn, BLUE)
    flower(pen, 43.5, 51, 5.4, ROSE)
    pen.shape(oval(44, 24, 2.4), YELLOW, shade=1)
    pen.shape("M33 34 C35 23 53 23 55 34 Q44 37 33 34 Z", BLUE, shade=3)
    pen.shape(oval(75, 69, 12, 2.6), WHITE, shade=1)
    pen.shape(limb([(82, 60), (87, 60), (86, 64), (80, 66)], [1.4] * 4), WHITE, shade=0)
    pen.shape("M66 58 Q66 67 72 69 H78 Q84 67 84 58 Z", BLUE, shade=3)
    pen.shape(oval(75, 58, 9, 2), WHITE, shade=0)
    pen.solid(oval(75, 58.4, 7, 1.1), BROWN)
    pen.line("M77 32 C72 26 82 24 77 16 M80 31 C77 27 86 24 82 19 M78 55 c-3 -4 4 -5 1 -10", 0.45)


def prudence(pen: Pen) -> None:
    """Minerva's owl, with an hourglass for taking one's time."""
    ground(pen, tint=STONE)
    book(pen, 21, 65, 42, RED)
    book(pen, 26, 59, 34, GREEN)
    with pen.at(44, 59):
        feathers = mix(BROWN, STRAW, 0.45)
        pen.shape("M-11 -30 C-18 -14 -9 -1 0 -1 C9 -1 18 -14 11 -30 Z", mix(STRAW, WHITE, 0.5), 5)
        for row in range(6):
            flecks = (f"M{x + row % 2 * 1.6} {row * 3.2 - 23} q1 2 2 0" for x in (-6, -3, 0, 3))
            pen.line(" ".join(flecks), 0.4)
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                for x, y, length in ((13, -20, 19), (11, -19, 15), (14, -24, 13), (10.6, -25, 13)):
                    leaf(pen, x, y, length, 186, feathers)
                leaf(pen, 11.6, -31, 12, 175, BROWN)
                pen.line("M4 -3 L2 1.4 M4 -3 V2 M4 -3 L6 1.4", 1.1, mix(ORANGE, INK, 0.4))
        head = "M-12 -47 L-6 -43 Q0 -45 6 -43 L12 -47 L11.6 -40 C18 -21 -18 -21 -11.6 -40 Z"
        pen.shape(head, feathers, shade=2)
        for flip in (False, True):
            with pen.at(0, -35, flip=flip):
                pen.shape(oval(5.4, 0, 5.6), WHITE, shade=0, weight=0.26)
                for ray in range(0, 360, 20):
                    with pen.at(5.4, 0, turn=ray):
                        pen.line("M3.4 0 H5.4", 0.22)
                pen.shape(oval(5, 0, 2.8), ORANGE, shade=0, weight=0.3)
                pen.solid(oval(5, 0, 1.5))
                pen.line("M0 -1 Q2 -7 11.6 -10.6", 0.8)
        pen.shape("M0 -35 L1.8 -32 L0 -27.6 L-1.8 -32 Z", YELLOW, shade=0, weight=0.3)
    with pen.at(76, 57):
        glass = "M-5 -13 C-7 -4 -1 -3 -.8 0 C-1 3 -7 4 -5 13 H5 C7 4 1 3 .8 0 C1 -3 7 -4 5 -13 Z"
        pen.shape(glass, WHITE, shade=1)
        pen.solid("M-4.2 -7 H4.4 L.4 -1 V8 L5 12.6 H-5 L-.2 8 V-1 Z", ORANGE)
        for x in (-7.6, 6.2):
            pen.shape(rect(x, -13, 1.4, 26), BROWN, shade=0, weight=0.3)
        for end in (-15, 12.6):
            pen.shape(rect(-9, end, 18, 2.4), BROWN, shade=1)


def truth(pen: Pen) -> None:
    glory(pen, 53, 36, 28)
    for ray in range(16):
        with pen.at(53, 32, turn=ray * 22.5):
            flame = "M-2.4 -10 Q-3 -14 -.6 -15 Q1 -17 0 -19 Q4 -15 2.4 -10 Z"
            point = "M-2.4 -10 L0 -22 L2.4 -10 Z"
            pen.shape(flame if ray % 2 else point, ORANGE if ray % 2 else YELLOW, 0, 0.26)
    pen.shape(oval(53, 32, 11.4), YELLOW, shade=1.6)
    for flip in (False, True):
        with pen.at(53, 32, flip=flip):
            pen.solid(oval(5.6, 2.6, 2.2, 1.7), ROSE)
            pen.shape("M2 -2 Q4.4 -4.2 6.8 -2 Q4.4 -.4 2 -2 Z", WHITE, shade=0, weight=0.2)
            pen.solid(oval(4.4, -2.1, 0.9))
            pen.line("M1.4 -4 Q4.4 -6.4 7.4 -4 M0 2.8 q2 -.2 1.4 -1.6", 0.4)
    pen.line("M49.4 37 Q53 40.4 56.6 37", 0.7, RED_INK)
    for flip in (False, True):
        with pen.at(53, 0, flip=flip):
            pen.shape("M0 74 L4 72.6 H33 L27 53 H0 Z", RED, shade=1)
            pen.shape("M0 72 Q14 68 31.6 70.6 L26 51 L0 54 Z", STRAW, shade=0, weight=0.3)
            pen.shape("M0 71 Q12 63 30 68 L25 50 Q10 45 0 53 Z", WHITE, shade=0)
            for row in range(6):
                pen.line(f"M3 {54 + row * 2.5} q8 -5 {19.5 + row * 0.8} -1.4", 0.36)
    pen.shape("M52 70 l-1 5 l2 -1 l2 1 l-1 -5 Z", BLUE, shade=0, weight=0.25)


def chastity(pen: Pen) -> None:
    ground(pen, 24, 82, tint=STONE)
    pen.line("M53 56 Q52 40 54 26 M53 50 Q50 38 40 38 M53 50 Q57 36 66 36", 1.3, GREEN)
    pen.line("M53.6 56 Q52.6 40 54.6 26 M53 51 Q50 39 40 38.6 M53.6 50 Q57 37 66 36.6", 0.35)
    for y, length, turn in ((54, 18, -68), (54, 18, 66), (47, 11, -25), (42, 10, 28)):
        leaf(pen, 53, y, length, turn)
    for x, y, turn in ((54, 32, 4), (43, 39, -78), (64, 37, 62)):
        with pen.at(x, y, turn=turn):
            for angle in (-26, 26, 0):
                leaf(pen, 0, -8, 15, angle, WHITE)
            pen.line("M0 -10 L-3.6 -19 M0 -10 V-20 M0 -10 L3.6 -19", 0.3)
            pen.solid(" ".join(oval(dx, -19, 1.3, 0.8) for dx in (-3.6, 0, 3.6)), ORANGE)
            trumpet = (
                "M-1.4 0 C-2 -8 -6 -14 -12 -10 C-11 -17 -4 -17 -2.6 -12 L0 -16 L2.6 -12 "
                "C4 -17 11 -17 12 -10 C6 -14 2 -8 1.4 0 Z"
            )
            pen.shape(trumpet, WHITE, shade=1, weight=0.34)
            pen.line("M-.4 -1 L-2.6 -12 M.4 -1 L2.6 -12", 0.26)
    for flip in (False, True):
        with pen.at(53, 0, flip=flip):
            pen.shape(limb([(5, 56), (11, 55), (12, 59), (7, 64)], [1.5] * 4), YELLOW, shade=0)
    urn = "M46 53 Q50 56 45 59 Q43 65 51 68 L47 72 H59 L55 68 Q63 65 61 59 Q56 56 60 53 Z"
    pen.shape(urn, BLUE, shade=3)
    pen.line("M45.6 60 Q49 65 53 60.4 M53 60.4 Q57 65 60.4 60", 1.1, WHITE)


def sincerity(pen: Pen) -> None:
    glory(pen, 54, 36, 28)
    with pen.at(54, 36):
        heart = "M0 -8 C5 -21 21 -15 16 -2 C13 6 4 10 0 17 C-4 10 -13 6 -16 -2 C-21 -15 -5 -21 0 -8"
        pen.shape(heart + " Z", ROSE, shade=4.5, weight=0.5)
        with pen.at(0, -0.6, scale=0.8):
            pen.rule(heart, 0.25, RED_INK)
        for flip in (False, True):
            with pen.at(0, 4, flip=flip):
                leaf(pen, 0, 0, 7, 70)
        flower(pen, 0, 0.6, 4.2, WHITE)
    hand = (
        "M26 58 Q34 57 40 53 Q44 50 50 50.6 Q53 52 50 54 L45 56 Q54 59 63 56 L73 50.6 "
        "Q77 50 75 53 Q79 53 76 56 L66 63 Q54 69 42 66 L28 68 Z"
    )
    pen.shape(hand, SKIN, shade=1.6)
    pen.line("M75 53 L64 59.6 L58 61 M73 57.6 L64 62 L59 63.4 M45 56 q-3 1 -4 3.6", 0.35)
    frill = "M24 55 L31 53 q3 2 1 4 q3 2 .6 4 q3 2 .2 4.4 q2.6 2 0 4 q1 3 -2 3 L25 70 Z"
    pen.shape(frill, WHITE, shade=1, weight=0.3)
    pen.shape("M11 57 L25 55 Q28 63 26 71 L13 72 Q14 64 11 57 Z", BLUE, shade=2.4)
    for y in (59.5, 63.5, 67.5):
        pen.shape(oval(21.5, y, 1.1), YELLOW, shade=0, weight=0.2)


def industry(pen: Pen) -> None:
    ground(pen)
    for x, top, tint in ((17, 42, ROSE), (24, 52, LILAC), (85, 48, ROSE)):
        pen.line(f"M{x} 70 Q{x + 1.5} 58 {x} {top}", 0.6)
        leaf(pen, x, 68, 8, -45)
        leaf(pen, x, 66, 8, 40)
        for step in range(3):
            flower(pen, x + (-1) ** step * 1.2, top + step * 5, 2.6 + step * 0.4, tint)
    pen.shape("M37 63 l-3 9 h3 l4 -9 Z M67 63 l3 9 h-3 l-4 -9 Z", BROWN, shade=1)
    pen.shape(rect(29, 60, 46, 3.6), BROWN, shade=1.4)
    for row, half in enumerate((19.5, 19.5, 19, 18, 16.4, 14, 10.6, 5.6)):
        y = 55.5 - row * 4.7
        band = f"M{52 - half} {y + 4} q-1 -4 2.6 -5 h{2 * half - 5.2} q3.6 1 2.6 5"
        pen.shape(band + f" q{-half} 3.4 {-2 * half} 0 Z", STRAW, half * 0.18, 0.3)
        ties = range(2 + row % 2 * 2, int(2 * half) - 1, 4)
        pen.line(" ".join(f"M{52 - half + dx} {y + 1.6} q-.7 1.5 0 3" for dx in ties), 0.26)
    pen.shape("M48 61 C48 54 56 54 56 61 Z", BROWN, shade=3)
    for x, height, turn in ((75, 23, -30), (82, 36, 20), (26, 34, -15), (62, 16, -10)):
        with pen.at(x, height, flip=x < 50, turn=turn):
            leaf(pen, -0.6, -1, 5, 10, WHITE)
            leaf(pen, -0.6, -1, 5, 48, WHITE)
            pen.shape(oval(0.4, 0, 3, 1.7), YELLOW, shade=0, weight=0.26)
            pen.rule("M-.6 -1.4 v2.8 M1.2 -1.4 v2.8", 0.8)
            pen.solid(oval(-3, 0, 1.1))


def generosity(pen: Pen) -> None:
    ground(pen)
    horn = "M60 30 C44 36 28 46 22 38 C19 33 25 31 26 34 C29 25 11 25 12 40 C14 60 38 68 60 66 Z"
    pen.shape(horn, YELLOW, shade=4)
    with pen.inside(horn):
        pen.line("M52 30 Q38 48 50 68 M44 34 Q31 48 39 66 M35 38 Q25 47 29 63", 0.5)
        pen.line("M27 40 Q19 46 20 56 M22 39 Q15 41 13 47 M20 35 Q16 33 12 35", 0.5)
    pen.shape(oval(60, 48, 9.5, 19), ORANGE, shade=0)
    pen.shape(oval(61, 48, 7, 16), STRAW, shade=3)
    for turn in (14, 34, 54):
        with pen.at(62, 42, turn=turn):
            pen.line("M0 0 V-31", 0.4)
            for y in (-25, -22, -19, -16):
                leaf(pen, 0, y, 4.6, -28, YELLOW)
                leaf(pen, 0, y, 4.6, 28, YELLOW)
    for x, y, turn in ((68, 47, 62), (74, 54, 70), (60, 65, -110)):
        leaf(pen, x, y, 12, turn)
    for x, y, tint in ((63, 42, GRASS), (70, 50, RED), (60, 53, ROSE), (64, 63, ORANGE)):
        pen.shape(oval(x, y, 5.8, 5.4), tint, shade=2)
        pen.line(f"M{x - 2} {y - 3} q1.6 1.2 3 0 M{x - 0.4} {y - 2.4} l.8 -2.6", 0.4)
    for row, count in enumerate((3, 4, 3, 2, 1)):
        for grape in range(count):
            at = 77 + row * 1.4 + (grape - count / 2) * 3.4, 55.5 + row * 2.9 - grape * 0.8
            pen.shape(oval(*at, 2.1), LILAC, shade=0.7, weight=0.24)
    for x, y in ((52, 71), (72, 71), (77, 72), (86, 69)):
        coin(pen, x, y)


PICTURES: dict[str, Picture] = {
    "justice": justice,
    "sobriety": sobriety,
    "prudence": prudence,
    "truth": truth,
    "chastity": chastity,
    "sincerity": sincerity,
    "industry": industry,
    "generosity": generosity,
}

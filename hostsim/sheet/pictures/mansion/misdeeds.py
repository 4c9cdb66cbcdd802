"""The vices and offences that are acted out by people."""

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BLACK,
    BROWN,
    GREEN,
    INK,
    LILAC,
    ORANGE,
    RED,
    ROSE,
    SKIN,
    SKY,
    SLATE,
    STONE,
    STRAW,
    WHITE,
    YELLOW,
    mix,
)
from hostsim.drawing.paths import limb, oval, rect
from hostsim.sheet.pictures.figure import Figure
from hostsim.sheet.pictures.mansion.ornaments import birds, coin
from hostsim.sheet.pictures.scenery import bush, ground


def passion(pen: Pen) -> None:
    ground(pen, tint=STONE)
    pen.shape("M64 13 H86 V33 H64 Z", YELLOW, shade=1)
    pen.shape("M66.4 15.4 H83.6 V30.6 H66.4 Z", SKY, shade=0, weight=0.3)
    # He has broken the looking glass.
    pen.line(
        "M73 24 L67 17 M73 24 l3 -4 l1 -4.6 M73 24 l6 -1 l4.6 -3 M73 24 l6 6.6 M73 24 l-5 6", 0.5
    )
    with pen.at(76, 71, scale=0.9, turn=28):
        pen.shape("M-12 0 V-12 h2 V0 Z M0 0 V-26 h2 V0 Z M-11 -6 H0 v1.4 H-11 Z", BROWN, 0.8, 0.3)
        pen.shape("M-13 -12 Q-14 -16 -6 -16 L1 -15 V-12 Z", GREEN, shade=1)
    with pen.at(44, 71, scale=0.55):
        Figure(
            coat=RED,
            lean=4,
            nod=-6,
            near_arm=((-21, -70), (-23, -85)),
            far_arm=((21, -79), (25, -96)),
            near_leg=((-5, -25), (-10, 0)),
            far_leg=((23, -39), (39, -22)),
        ).draw(pen)
        for x, y in ((-23.4, -87), (25.4, -97)):
            pen.shape(oval(x, y, 3.4, 3.2), SKIN, shade=0, weight=0.3)
            pen.line(f"M{x - 1} {y - 3} v2.4 M{x + 1} {y - 3} v2.4", 0.25)
        pen.line("M5.4 -94.6 l3.6 2.4", 0.7)
    pen.shape(
        "M14 69 q2 5 5 3 l-1 -2 l1.6 -1 l-1 -2 Z M22 68 l-1 2 l1 2.6 q5 0 5 -4 Z", SKY, 0, 0.3
    )


def idleness(pen: Pen) -> None:
    ground(pen)
    pen.shape("M12 69 C11 48 20 30 32 29 C46 30 53 50 53 69 Z", YELLOW, shade=6)
    for y, half in ((35, 6), (43, 11), (52, 15), (61, 17)):
        straws = (f"M{32 + dx} {y} q{dx / 7} 3 {dx / 6} 7" for dx in range(-half, half, 3))
        pen.line(" ".join(straws), 0.3)
    pen.shape(limb([(79, 30), (81, 60)], [1.5, 1.5]), BROWN, shade=0, weight=0.3)
    pen.shape("M75.6 28.6 h7 v2 h-7 Z", BROWN, shade=0, weight=0.3)
    pen.shape("M76.6 56 l8 -.6 l.6 11 h-8 Z", SLATE, shade=2)
    for dx, dy in ((-12, 1), (-10, 7), (-5, 13), (1, 15)):
        pen.rule(f"M79 32 l{dx} {dy}", 0.18)
    for scale in (0.4, 0.65, 0.9):
        with pen.at(79, 32, scale):
            pen.rule("M-12 1 Q-9 3 -10 7 Q-6 8 -5 13 Q-2 12 1 15", 0.18)
    # The coat's tails would hang below the turf.
    with pen.inside(rect(0, 0, 100, 70.4)), pen.at(47, 70, scale=0.62):
        Figure(
            coat=GREEN,
            trim=RED,
            hat="tricorn",
            hip=(0, -9),
            lean=-36,
            nod=30,
            near_arm=((-13, -16), (1, -19)),
            far_arm=((-2, -24), (5, -18)),
            near_leg=((22, -7), (46, -3)),
            far_leg=((19, -25), (30, 0)),
        ).draw(pen)
        with pen.at(0, -9, turn=-36), pen.at(1, -42, turn=30):
            pen.solid(oval(3.4, -1, 1.2), SKIN)
            pen.line("M2 -1.2 q1.4 1.4 3 0", 0.4)
    pen.line("M40 70.4 H62 M43 71.6 H58", 0.5)
    birds(pen, 56, 24)


def cruelty(pen: Pen) -> None:
    """A boy with a stick, and the cat he has frightened."""
    ground(pen)
    with pen.at(33, 71, scale=0.5):
        pen.line("M24 -92 Q34 -112 62 -116 M44 -111 l8 -10", 1.1)
        Figure(
            coat=BROWN,
            trim=RED,
            lean=16,
            hip=(0, -45),
            far_arm=((26, -78), (27, -96)),
            near_arm=((-12, -62), (-20, -50)),
            near_leg=((-10, -25), (-31, -12)),
            far_leg=((19, -29), (16, 0)),
        ).draw(pen)
    with pen.at(73, 70, flip=True):
        fur = mix(ORANGE, STRAW, 0.3)
        tail = [(-8, -15), (-13, -20), (-12, -27), (-8, -31)]
        pen.shape(limb(tail, [2.6, 3.6, 4, 2.4]), fur, shade=1, weight=0.3)
        pen.shape("M-6 -12 V0 h3.4 L-2.6 -12 Z M3 -12 V0 h3 V-12 Z", fur, shade=3, weight=0.3)
        cat = (
            "M-11 0 L-11.6 -7 C-12 -28 4 -28 8 -15 L10 -1.6 Q12 -1 11.6 0 H8 L4 -10 "
            "Q-2 -17 -7 -8 L-9 -5 L-8 0 Z"
        )
        pen.shape(cat, fur, shade=1.2, weight=0.32)
        for turn in range(-70, 50, 16):
            with pen.at(-2, -13, turn=turn):
                pen.line("M0 -10 q1 2.4 0 5.4", 0.7, mix(BROWN, INK, 0.5))
                pen.line("M-.4 -10.4 v-2 M1 -10.4 l.3 -1.6", 0.3)
        with pen.at(10, -14):
            face = "M-4.2 -1 L-5.4 -6 L-1.4 -3.4 H1.4 L5.4 -6 L4.2 -1 C6 6 -6 6 -4.2 -1 Z"
            pen.shape(face, fur, shade=0, weight=0.32)
            for x in (-1.8, 1.8):
                pen.shape(oval(x, -0.4, 1.1), WHITE, shade=0, weight=0.2)
                pen.solid(oval(x + 0.2, -0.4, 0.5, 0.8))
            pen.solid("M-.7 1.2 h1.4 L0 2.2 Z")
            pen.line("M1.6 2 l5 -.6 M1.6 2.6 l4.6 1 M-1.6 2 l-5 -.6 M-1 3.2 q1 -1 2 0", 0.25)


def perjurer(pen: Pen) -> None:
    """A false witness, with a bribe behind his back, swears before the judge."""
    ground(pen, tint=STONE)
    pen.shape("M63 44 V22 Q75 8 87 22 V44 Z", GREEN, shade=3)
    pen.shape("M63 45 Q64 32 75 32 Q86 32 87 45 Z", RED, shade=3)
    pen.shape("M68 38 C66 14 84 14 82 38 Q79 40 78 36 H72 Q71 40 68 38 Z", WHITE, shade=1)
    pen.line(" ".join(f"M68.6 {y} q6.4 1.4 12.8 0" for y in (25, 27.5, 30, 32.5, 35)), 0.3)
    pen.shape("M73.4 32 h3.2 l1 8 h-5.2 Z", WHITE, shade=0, weight=0.26)
    pen.shape(oval(75, 28, 3.7, 5), SKIN, shade=0, weight=0.28)
    pen.solid(f"{oval(73.2, 27.2, 0.55)} {oval(76.2, 27.2, 0.55)}")
    pen.line("M72.2 25.4 l2 1 M77.6 25.4 l-2 1 M74.8 27 l-.6 2.4 h1 M73.4 31.2 q1.4 -1 2.8 0", 0.36)
    pen.shape(rect(62, 45, 26, 24), BROWN, shade=3)
    pen.shape(rect(60, 43, 30, 2.6), BROWN, shade=1)
    pen.shape(rect(66, 49, 17, 16), STRAW, shade=0, weight=0.3)
    pen.rule("M74.5 52 V62 M69.5 54 h10 M69.5 54 l-2 5 h4 Z M79.5 54 l-2 5 h4 Z", 0.35)
    with pen.at(37, 72, scale=0.58):
        pen.shape("M-27 -57 h7 l-2 5 C-8 -36 -39 -36 -25 -52 Z", YELLOW, shade=1.4)
        Figure(
            coat=LILAC,
            hair=BLACK,
            nod=-6,
            far_arm=((21, -73), (25, -91)),
            near_arm=((-12, -62), (-22, -55)),
        ).draw(pen)
    for x in range(29, 58, 5):
        post = [(x, 55), (x, 59), (x, 65), (x, 70)]
        pen.shape(limb(post, [1.6, 1.4, 3, 1.4]), STRAW, shade=0.7, weight=0.26)
    pen.shape(f"{rect(26, 53, 31, 2.4)} {rect(26, 70, 31, 2.6)}", mix(BROWN, STRAW, 0.5), shade=0)


def drunkard(pen: Pen) -> None:
    ground(pen, tint=STONE)
    cask = "M25 47 Q20 59 25 70 Q37 73 49 70 Q54 59 49 47 Z"
    pen.shape(cask, mix(BROWN, STRAW, 0.4), shade=5)
    with pen.inside(cask):
        pen.line("M30 47 Q26 59 30 72 M35 47 Q34 59 35 72 M40 47 Q42 59 40 72", 0.35)
        pen.rule(" ".join(f"M20 {y} q17 4 34 0" for y in (49.6, 53, 63, 66.4)), 0.8, BLACK)
    pen.shape(oval(37, 47, 12, 2.4), STRAW, shade=0)
    for x, y, turn in ((16, 71, 0), (68, 70, 84)):
        with pen.at(x, y, turn=turn):
            pen.shape("M-3 0 V-8 Q-3 -10 -1 -11 V-15 H1 V-11 Q3 -10 3 -8 V0 Z", GREEN, shade=1.6)
    with pen.at(45, 71, scale=0.56):
        Figure(
            trim=ROSE,
            hat="round",
            hip=(0, -46),
            lean=-12,
            nod=-14,
            near_arm=((-21, -62), (-26, -47)),
            far_arm=((14, -72), (27, -82)),
            near_leg=((22, -42), (20, -16)),
            far_leg=((23, -45), (43, -30)),
        ).draw(pen)
        pen.shape(oval(-0.6, -88.6, 1.5), RED, shade=0, weight=0.2)
    with pen.at(68, 24, scale=0.8, turn=22):
        pen.shape(limb([(-4, -3), (-8, -2), (-8, 3), (-4, 5)], [1.4] * 4), SLATE, 0, 0.3)
        pen.shape("M-4 -6 H4 L5 7 H-5 Z", SLATE, shade=2)
        pen.rule("M-4.2 -3 h8.4 M-4.8 4.6 h9.6")
        bush(pen, 0, -7, 5, 2.4, WHITE)
    for x, y in ((77, 25), (80, 32), (78, 39)):
        pen.shape(f"M{x} {y} c3 5 -3 5 0 0 Z", ORANGE, shade=0, weight=0.22)


def robber(pen: Pen) -> None:
    ground(pen)
    pen.shape("M78 11 C92 15 89 33 73 30 C83 28 86 18 78 11 Z", YELLOW, shade=1, weight=0.3)
    with pen.at(47, 71, scale=0.57):
        sack = "M8 -76 C-2 -98 -40 -90 -38 -62 C-36 -42 -8 -44 8 -72 Z"
        pen.shape(sack, STRAW, shade=4)
        pen.line("M0 -78 Q-12 -84 -24 -78 M-2 -74 Q-16 -72 -26 -62", 0.4)
        Figure(
            coat=SLATE,
            trim=RED,
            hair=BLACK,
            hat="tricorn",
            hip=(0, -44),
            lean=22,
            nod=-16,
            near_arm=((9, -54), (17, -67)),
            far_arm=((27, -60), (43, -62)),
            near_leg=((-5, -22), (-27, -9)),
            far_leg=((21, -31), (21, 0)),
        ).draw(pen)
    pen.rule(oval(73, 38, 1.6), 0.4)
    pen.shape("M69 43 L73 39 L77 43 Z M68.6 52 h8.8 v1.6 h-8.8 Z", BLACK, shade=0)
    pen.shape(rect(69.4, 43, 7.2, 9), YELLOW, shade=0)
    pen.shape("M73 45 Q76 51 73 51 Q70 51 73 45 Z", ORANGE, shade=0, weight=0.2)
    for x, y in ((22, 53), (20, 60), (23, 67)):
        coin(pen, x, y, turn=y * 9)


PICTURES: dict[str, Picture] = {
    "passion": passion,
    "idleness": idleness,
    "cruelty": cruelty,
    "perjurer": perjurer,
    "drunkard": drunkard,
    "robber": robber,
}

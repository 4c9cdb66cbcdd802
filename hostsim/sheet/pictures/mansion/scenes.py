"""The virtues and vices that are acted out by people."""

from hostsim.sheet.engraver import Pen, Picture
from hostsim.sheet.palette import (
    BLACK,
    BLUE,
    BROWN,
    GREEN,
    LILAC,
    ORANGE,
    RED,
    RED_INK,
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
from hostsim.sheet.paths import limb, oval, rect
from hostsim.sheet.pictures.figure import Figure
from hostsim.sheet.pictures.mansion.ornaments import coin, sky
from hostsim.sheet.pictures.scenery import bush, ground


def piety(pen: Pen) -> None:
    ground(pen, tint=STONE)
    pen.shape("M54 58 V30 Q55 16 70 9 Q85 16 86 30 V58 Z", STONE, shade=2)
    glass = "M57.5 55 V30 Q58.6 19 70 13 Q81.4 19 82.5 30 V55 Z"
    pen.shape(glass, SKY, shade=0)
    for x, tint in ((59, YELLOW), (71, ROSE)):
        light = f"M{x} 54 V34 q.6 -5 5 -8 q4.4 3 5 8 V54 Z"
        pen.shape(light, tint, shade=0)
        for angle in (55, -55):
            pen.hatch(light, angle, gap=2.4)
    for dx, dy in ((-2.2, 0), (2.2, 0), (0, -2.2), (0, 2.2)):
        pen.shape(oval(70 + dx, 21.5 + dy, 1.9), BLUE, shade=0, weight=0.26)
    pen.shape("M54 70 V52 H60 V70 Z M49 69 H66 V72 H49 Z", BROWN, shade=2)
    pen.shape("M47 53 L64 46 L65 48.6 L48 55.6 Z", BROWN, shade=1)
    pen.shape("M48 52 Q51 47.6 55.4 48.6 Q58 44.6 63 45.6 Z", WHITE, shade=0)
    pen.shape("M22 69 Q35 66 47 69 V73 Q35 75 22 73 Z", RED, shade=2)
    with pen.at(35, 69, scale=0.66):
        Figure(
            gown=True,
            coat=LILAC,
            trim=WHITE,
            hat="cap",
            hip=(0, -25),
            lean=8,
            nod=16,
            near_arm=((8, -40), (20, -51)),
            far_arm=((13, -41), (21, -52)),
            near_leg=((3, -5), (-16, 0)),
            far_leg=((5, -5), (1, 0)),
        ).draw(pen)


def honesty(pen: Pen) -> None:
    """A boy hands back the purse that a gentleman has dropped."""
    sky(pen)
    ground(pen)
    with pen.at(72, 71, scale=0.57, flip=True):
        pen.line("M-12 -48 L-22 0", 1)
        Figure(
            hat="tricorn",
            hair=WHITE,
            lean=6,
            nod=10,
            far_arm=((15, -62), (28, -62)),
            near_arm=((-10, -62), (-12, -49)),
        ).draw(pen)
    with pen.at(30, 71, scale=0.45):
        Figure(
            coat=GREEN,
            trim=ROSE,
            nod=-10,
            far_arm=((20, -72), (37, -78)),
            near_leg=((-5, -26), (-14, 0)),
            far_leg=((10, -27), (10, 0)),
        ).draw(pen)
    pen.shape("M47 35 H52 L50.6 38 C59 47 41 50 46 41 L48.4 38 Z", RED, shade=1.4)
    pen.rule("M47.6 38.2 H51.4", 0.9, YELLOW)


def humanity(pen: Pen) -> None:
    """A woman brings broth to a lame old soldier."""
    sky(pen)
    ground(pen)
    bush(pen, 82, 58, 8, 9)
    pen.shape("M66 70 L67 58 Q75 55 83 58 L85 70 Z", STONE, shade=4)
    with pen.at(73, 71, scale=0.54, flip=True):
        Figure(
            coat=RED,
            trim=WHITE,
            hair=WHITE,
            hip=(0, -28),
            lean=8,
            nod=-12,
            far_arm=((18, -44), (31, -50)),
            near_arm=((2, -39), (15, -35)),
            near_leg=((21, -27), (18, 0)),
            far_leg=((22, -22), (36, -1)),
        ).draw(pen)
    pen.shape(limb([(88, 71), (83, 42)], [1.3, 1.5]), BROWN, shade=0, weight=0.3)
    pen.shape(limb([(79.6, 41), (83, 41.6), (86, 40)], [1.8, 2, 1.8]), BROWN, shade=0, weight=0.3)
    with pen.at(32, 71, scale=0.56):
        Figure(
            gown=True,
            coat=BLUE,
            trim=WHITE,
            hat="bonnet",
            lean=14,
            nod=6,
            far_arm=((20, -60), (34, -58)),
            near_arm=((10, -57), (27, -53)),
        ).draw(pen)
    pen.shape("M46 37.6 H57 Q56 43 51.5 43 Q47 43 46 37.6 Z", YELLOW, shade=1.4)
    pen.line("M51 36 c-2 -3 2 -4 0 -7 M54 36 c-2 -3 2 -3 0 -6", 0.35)


def passion(pen: Pen) -> None:
    ground(pen, tint=STONE)
    pen.shape("M72 24 L66 35 L71 34 L67 45 L79 31 L74 32 L79 24 Z", YELLOW, shade=0, weight=0.3)
    bush(pen, 68, 17, 10, 6, SLATE)
    bush(pen, 79, 21, 11, 6, SLATE)
    with pen.at(73, 69, turn=42):
        pen.shape("M-12 0 V-12 h2 V0 Z M0 0 V-26 h2 V0 Z M-11 -6 H0 v1.4 H-11 Z", BROWN, 0.8, 0.3)
        pen.shape("M-13 -12 Q-14 -16 -6 -16 L1 -15 V-12 Z", GREEN, shade=1)
    with pen.at(39, 71, scale=0.55):
        Figure(
            coat=RED,
            lean=4,
            nod=-6,
            near_arm=((-23, -76), (-22, -92)),
            far_arm=((21, -79), (25, -96)),
            near_leg=((-5, -25), (-10, 0)),
            far_leg=((23, -39), (39, -22)),
        ).draw(pen)
        pen.line("M5.4 -94.6 l3.6 2.4", 0.7)
        pen.line("M-4 -103 l-3 -6 M3 -104 v-7 M10 -103 l4 -6", 0.5, RED_INK)
    pen.shape(
        "M14 69 q2 5 5 3 l-1 -2 l1.6 -1 l-1 -2 Z M22 68 l-1 2 l1 2.6 q5 0 5 -4 Z", SKY, 0, 0.3
    )


def idleness(pen: Pen) -> None:
    sky(pen)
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
    with pen.at(47, 70, scale=0.62):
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
    for x, y, size in ((47, 36, 7), (53, 30, 9), (60, 23, 11)):
        pen.text(x, y, "z", size, italic=True)


def cruelty(pen: Pen) -> None:
    """A boy with a stick, and a cat who is too quick for him."""
    sky(pen)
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
    with pen.at(72, 60, turn=-8):
        pen.shape(limb([(-9, -3), (-14, -7), (-14, -14), (-10, -18)], [2.6, 3, 3, 2]), ORANGE, 1)
        pen.shape("M-8 0 l-2 6 l-4 3 l1 1.4 l6 -3 l3 -6 Z M5 0 l5 5 l4 3 l1 -1.4 l-6 -7 Z", ORANGE)
        cat = (
            "M-11 -3 Q-6 -9 2 -6 L8 -7 L11 -1 L18 1 Q20 3 17 3.2 L7 2 Q0 3 -5 1.6 L-11 5 L-18 6 "
            "Q-19 4 -17 3.8 L-12 2.4 Z"
        )
        pen.shape(cat, ORANGE, shade=1.2, weight=0.32)
        pen.line("M-7 -6 q2 2 1 5 M-4 -6.6 q2 2 1 5 M-1 -6.6 q2 2 1 5 M2 -6 q2 2 1 4", 0.7)
        face = "M7.4 -9 L7 -14 L10.4 -11.4 H12.6 L16 -14 L15.8 -9 C17 -2 6 -2 7.4 -9 Z"
        pen.shape(face, ORANGE, shade=0, weight=0.32)
        pen.solid(f"{oval(9.9, -8.4, 0.7)} {oval(13.4, -8.4, 0.7)} M10.8 -6.8 h1.8 l-.9 1.1 Z")
        pen.line("M13.6 -6 l5 -.6 M13.6 -5.4 l4.6 1 M9.6 -6 l-5 -.6", 0.25)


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
    cask = "M17 36 Q10 53 17 69 Q29 72 41 69 Q48 53 41 36 Z"
    pen.shape(cask, mix(BROWN, STRAW, 0.4), shade=6)
    with pen.inside(cask):
        pen.line("M22 36 Q17 53 22 71 M27 36 Q25 53 27 71 M32 36 Q34 53 32 71", 0.35)
        pen.rule(" ".join(f"M10 {y} q19 5 38 0" for y in (39, 44, 58, 63)), 1.1, BLACK)
    pen.shape(oval(29, 36, 12, 2.6), STRAW, shade=0)
    pen.shape("M27 36 V29 Q27 26 29 26 V24.4 h2 V26 Q33 26 33 29 V36 Z", GREEN, shade=1.6)
    with pen.at(50, 71, scale=0.68):
        Figure(
            coat=BLUE,
            trim=ROSE,
            hat="round",
            hip=(0, -9),
            lean=-14,
            nod=-14,
            near_arm=((-17, -19), (-15, -4)),
            far_arm=((14, -40), (26, -52)),
            near_leg=((22, -8), (45, -3)),
            far_leg=((21, -22), (36, 0)),
        ).draw(pen)
        pen.shape(oval(-2, -52.4, 1.7), RED, shade=0, weight=0.2)
    with pen.at(75, 33, turn=14):
        pen.shape(limb([(-4, -4), (-8, -3), (-8, 2), (-4, 4)], [1.4] * 4), SLATE, 0, 0.3)
        pen.shape("M-4 -6 H4 L5 7 H-5 Z", SLATE, shade=2)
        pen.rule("M-4.2 -3 h8.4 M-4.8 4.6 h9.6")
        bush(pen, 0, -7, 5, 2.4, WHITE)
    for x, y, radius in ((51, 26, 1.2), (55, 20, 1.7), (51, 14, 2.2)):
        pen.shape(oval(x, y, radius), SKY, shade=0, weight=0.22)


def robber(pen: Pen) -> None:
    sky(pen, 54, 39, 37, 29)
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
        pen.solid("M14 -85 L23 -85 V-81.4 L14 -82.4 Z")
        pen.solid(oval(20.2, -83.2, 1.1, 0.8), WHITE)
    pen.rule(oval(73, 38, 1.6), 0.4)
    pen.shape("M69 43 L73 39 L77 43 Z M68.6 52 h8.8 v1.6 h-8.8 Z", BLACK, shade=0)
    pen.shape(rect(69.4, 43, 7.2, 9), YELLOW, shade=0)
    pen.shape("M73 45 Q76 51 73 51 Q70 51 73 45 Z", ORANGE, shade=0, weight=0.2)
    for x, y in ((22, 53), (20, 60), (23, 67)):
        coin(pen, x, y, turn=y * 9)


PICTURES: dict[str, Picture] = {
    "piety": piety,
    "honesty": honesty,
    "humanity": humanity,
    "passion": passion,
    "idleness": idleness,
    "cruelty": cruelty,
    "perjurer": perjurer,
    "drunkard": drunkard,
    "robber": robber,
}

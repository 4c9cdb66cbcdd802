"""The places along the Goose's road."""

import math

from hostsim.drawing.box import Box
from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BLACK,
    BRICK,
    BROWN,
    GREEN,
    INK,
    PAPER,
    RED,
    ROSE,
    SKY,
    SLATE,
    STONE,
    STRAW,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.drawing.paths import Point, arch, between, limb, oval, polygon, rect
from hostsim.sheet.pictures.building import chimney, quoins, roof, sash, walls, weathering
from hostsim.sheet.pictures.figure import Figure
from hostsim.sheet.pictures.geese import goose
from hostsim.sheet.pictures.scenery import (
    bush,
    ground,
    masonry,
    reeds,
    shadow,
    sky,
    tree,
    tuft,
    water,
)

_SHADED_STONE = mix(STONE, BLACK, 0.55)


def voussoirs(pen: Pen, x: float, y: float, inner: float, outer: float, count: int) -> None:
    """The wedge stones of a round arch that springs from height y."""
    for i in range(count):
        a, b = math.pi * i / count, math.pi * (i + 1) / count
        reach = outer + (1.6 if i == count // 2 else 0)
        corners = ((inner, a), (reach, a), (reach, b), (inner, b))
        stone = polygon([(x + r * math.cos(t), y - r * math.sin(t)) for r, t in corners])
        pen.shape(stone, STRAW if i % 2 else STONE, shade=0.5, weight=0.3)


def bridge(pen: Pen) -> None:
    sky(pen, 30, 92, 11, 32)
    tree(pen, 79, 48, 36)
    water(pen, top=59, bottom=75)
    pen.line("M38 59 q6 -3 11 -1.6 q7 -3 15 1", 0.25)
    with pen.at(47, 35, scale=0.23):
        Figure(coat=RED, hat="tricorn", far_leg=((10, -27), (14, 0))).draw(pen)
        pen.rule("M19 -70 L27 0", 0.4)
    pen.shape(
        "M32 64 V55 C32 34 58 32 64 44 C54 35 36.6 40 36.6 55 V61.6 Z", _SHADED_STONE, 0, angle=20
    )
    span = "M9 42 Q30 33 50 29 Q70 33 91 42 V64 H68 V55 C68 31 32 31 32 55 V64 H9 Z"
    pen.shape(span, STONE, shade=2.5)
    masonry(pen, span, 2.6)
    pen.hatch(
        "M9 42 Q30 33 50 29 Q70 33 91 42 v2.6 Q70 35.6 50 31.6 Q30 35.6 9 44.6 Z", 70, 0.7, 0.25
    )
    pen.shape(
        "M8 40.6 Q30 31.4 50 27.4 Q70 31.4 92 40.6 v1.7 Q70 33 50 29 Q30 33 8 42.3 Z", shade=0
    )
    voussoirs(pen, 50, 55, 17.8, 21.6, 17)
    for x in (18.4, 81.6):
        pen.shape(arch(x - 5.4, 50.6, 10.8, 13.4), mix(SLATE, BLACK, 0.6), shade=0, angle=0)
        voussoirs(pen, x, 56, 5.4, 7.8, 7)
        pen.line("".join(f"M{x - 6 + i} {65 + i * 1.1} h{12 - 2 * i} " for i in range(4)), 0.6)
    for x in (29, 71):
        pen.shape(f"M{x - 3.2} 55 L{x} 51 V67 l-3.2 -2 Z", STONE, shade=0, weight=0.3)
        pen.shape(f"M{x + 3.2} 55 L{x} 51 V67 l3.2 -2 Z", _SHADED_STONE, shade=0, weight=0.3)
        pen.line("".join(f"M{x - 3 + i % 2} {68 + i * 1.1} h{7 - i} " for i in range(4)), 0.55)
    bush(pen, 12, 63, 4.6, 4)
    reeds(pen, 86, 69, 12)


def ale_house(pen: Pen) -> None:
    sky(pen, 30, 92, 9, 30)
    tree(pen, 84, 64, 30)
    ground(pen)
    front = Box(27, 34, 43, 36)
    walls(pen, front, 12, 15, PAPER)
    weathering(pen, Box(27, 52, 43, 18))
    sash(pen, Box(74, 38, 3.6, 7))
    roof(pen, ((33, 19), (76, 19), (71, 34.6), (24.6, 34.6)), BRICK)
    pen.rule("M76 19 L83 36", 0.9)
    chimney(pen, 66, 13, 8)
    pen.line("M68 10.6 q0 -3 4 -2.4 q4 1 7 -1 M70 10.6 q2 -1.6 5 -.6 q5 1 9 -1.4", 0.3)
    for x in (38.0, 54.0):
        pen.shape(f"M{x + 6} 31 V26 l-3 -3.4 h4 l2.6 3 Z", BLACK, shade=0, weight=0.3)
        pen.shape(f"M{x} 31 V26 l3 -3.4 l3 3.4 V31 Z", shade=0, weight=0.35)
        sash(pen, Box(x + 1.3, 26.2, 3.4, 4))
    for x in (30, 45.6, 61.4):
        sash(pen, Box(x, 38.4, 5.8, 8), dark=x != 45.6)
    pen.rule("M27 50.4 H70 M27 51.4 H70", 0.22)
    for x in (30, 59.2):
        sash(pen, Box(x, 56, 8, 8))
    pen.shape(rect(44.4, 57, 8.2, 13), STRAW, shade=0, weight=0.35)
    pen.shape("M50 57 h2.6 V70 L50 68.6 Z", BLACK, shade=0, weight=0.25)
    pen.rule("M46.2 57 v13 M48.1 57 v13", 0.18)
    pen.shape("M42.4 57 L48.5 53.4 L54.6 57 Z M43 70 h11 v1.4 H43 Z", shade=0, weight=0.35)
    pen.rule("M27 36.4 H9 M27 42 q-1 -5 -6 -5.6 M11.4 36.4 v2.4 M20 36.4 v2.4", 0.55)
    pen.shape(rect(9.6, 38.8, 12, 12), shade=0, weight=0.55)
    with pen.at(15, 44.8, scale=0.82):
        tankard(pen)
    shadow(pen, 17, 71, 12)
    pen.shape("M13 60 Q10 65.6 13 71 H20 Q23 65.6 20 60 Z", BROWN, shade=2, angle=90)
    pen.rule("M12 62.6 q4.5 1.2 9 0 M12 68.4 q4.5 1.2 9 0", 0.45)
    pen.shape(oval(16.5, 60, 3.5, 0.9), STRAW, shade=0, weight=0.3)


def prison_house(pen: Pen) -> None:
    sky(pen, 30, 92, 9, 30)
    ground(pen, tint=STONE)
    bush(pen, 14, 58, 6, 8)
    front = Box(21, 29, 54, 41)
    walls(pen, front, 11, 0, mix(STONE, WHITE, 0.5))
    weathering(pen, Box(24, 31, 48, 38))
    pen.shape("M68 18 L87 30 L76 29 Z", BLACK, shade=0)
    roof(pen, ((37, 18), (68, 18), (76, 28), (20, 28)), SLATE)
    for x in (37.0, 62.0):
        chimney(pen, x, 12.4, 7.6)
    quoins(pen, 21, 29.6, 70, 1)
    quoins(pen, 75, 29.6, 70, -1)
    pen.shape(rect(19.6, 27.8, 56.8, 1.8), shade=0)
    pen.shape("M37 27.8 L48 20.6 L59 27.8 Z", shade=0, weight=0.5)
    pen.shape(oval(48, 25, 1.5), BLACK, shade=0, weight=0.25)
    for x in (27.4, 44.6, 62.4):
        sash(pen, Box(x, 34.4, 6.8, 9.6), dark=x != 44.6, barred=True)
    pen.rule("M24.6 48.4 H71.4 M24.6 49.6 H71.4", 0.22)
    for x in (27.4, 62.4):
        sash(pen, Box(x, 55, 6.8, 9), barred=True)
    pen.shape(arch(43, 54.6, 10, 15.4), STRAW, shade=0)
    pen.rule("M48 54.6 V70 M45.4 55.6 V70 M50.6 55.6 V70", 0.18)
    voussoirs(pen, 48, 59.6, 5, 7.6, 7)
    quoins(pen, 43, 59.6, 70, -1)
    quoins(pen, 53, 59.6, 70, 1)
    pen.rule("M43 63 H53 M43 67.6 H53", 0.55)
    pen.shape("M40 70 h16 v1.3 h1.6 v1.3 H38.4 v-1.3 H40 Z", shade=0, weight=0.3)
    for y in (35.4, 54):
        pen.solid(f"M78.6 {y} h3.4 v7.4 l-3.4 .6 Z")
    pen.rule("M8.6 62.6 H21 M8.6 68.6 H21", 0.35)
    pen.line("".join(f"M{9.4 + i * 2} 70.6 V59.4 " for i in range(6)), 0.55)


def tankard(pen: Pen) -> None:
    """A foaming pot about 10 units high, centred on the origin."""
    pen.rule("M3 -2 q5 0 .4 5", 0.6)
    pen.shape("M-3 -3 L-3.6 5 H3.6 L3 -3 Z", SLATE, shade=1, weight=0.3)
    pen.shape("M-3.4 -2.6 q-1 -2.6 1.4 -2.4 q2 -2 3.6 0 q2.8 0 1.8 2.4 Z", shade=0, weight=0.25)


def well(pen: Pen) -> None:
    sky(pen, 30, 92, 10, 32)
    tree(pen, 81, 67, 38)
    ground(pen)
    shadow(pen, 60, 71, 28)
    for x, side in ((34.6, 1), (65.6, -1)):
        pen.shape(limb([(x + 1.2, 32), (x + 1.2 + side * 6, 25)], [1.3, 1.3]), BROWN, 0, 0.3)
        pen.shape(rect(x, 24, 2.4, 36), BROWN, shade=1, weight=0.35, angle=90)
    pen.shape("M65 13 L75 25 L68 26 Z", BLACK, shade=0, weight=0.3)
    roof(pen, ((38, 13), (65, 13), (69, 26), (30, 26)), BRICK)
    pen.shape(rect(37, 31.6, 28.6, 3), BROWN, shade=1.5, weight=0.35, angle=0)
    pen.rule("M34.6 33 h-3 v8 h-3 M51 34.6 V41", 0.5)
    pen.line("".join(f"M{47 + i * 1.1} 31.2 q.9 2 0 3.8 " for i in range(7)), 0.55)
    pen.rule("M47 45 Q51 37 55 45", 0.35)
    pen.shape("M46.6 45 L47.8 52.6 Q51 54 54.2 52.6 L55.4 45 Z", STRAW, 1, 0.3, angle=90)
    pen.shape(oval(51, 45, 4.4, 1), shade=0, weight=0.3)
    pen.rule("M47 47.4 q4 1.4 8 0 M47.5 51 q3.5 1.4 7 0", 0.25)
    wall = "M34 60 V70 Q51 77 69 70 V60 Z"
    pen.shape(wall, STONE, shade=0)
    with pen.inside(wall):
        pen.hatch(rect(59, 58, 11, 18), angle=90, gap=0.8, weight=0.22)
        pen.hatch(rect(64, 58, 6, 18), angle=35, gap=0.8, weight=0.26)
    for row in range(3):
        y = 62 + row * 2.7
        turns = [math.pi * (i + row % 2 / 2) / 8 for i in range(1, 8)]
        joints = [f"M{51.5 + 17.5 * math.cos(t)} {y + 3 * math.sin(t)} v2.7" for t in turns]
        pen.rule(f"M34 {y + 2.7} Q51 {y + 9} 69 {y + 2.7} {' '.join(joints)}", 0.2)
    pen.shape("M33 59.6 v2 Q51 69 70 61.6 v-2 Z", STONE, shade=0.8, weight=0.35)
    pen.shape(oval(51.5, 59.6, 18.5, 3.2), shade=0, weight=0.35)
    pen.shape(oval(51.5, 59.4, 14, 1.7), SLATE, shade=0, weight=0.3)
    with pen.at(19, 72, scale=0.44):
        arm = ((12, -64), (23, -70))
        Figure(gown=True, coat=ROSE, hat="cap", lean=5, far_arm=arm).draw(pen)


def maze(pen: Pen) -> None:
    sky(pen, 30, 92, 10, 26)
    for x, y, height in ((70, 31, 19), (83, 38, 24), (37, 30, 13)):
        tree(pen, x, y, height)
    pen.wash(oval(50, 52, 42, 23), mix(STRAW, WHITE, 0.3))
    # Each hedge is broken in two places. Far halves go first, so that near ones hide them.
    rings = [(39, (82, 98, 205, 219)), (29, (20, 40, 290, 308)), (19, (66, 114, 335, 358))]
    for near in (False, True):
        for radius, (a, b, c, d) in rings[:: -1 if near else 1]:
            for start, end in ((0, a), (b, 180)) if near else ((180, c), (d, 360)):
                _hedge(pen, radius, start, end)
        if not near:
            pen.shape(rect(47.4, 50, 5.2, 4), WHITE, shade=0.6, weight=0.3)
            pen.shape("M48.2 50 L49 34 L50 31.6 L51 34 L51.8 50 Z", WHITE, shade=0.8, weight=0.35)


def _hedge(pen: Pen, radius: float, start: int, end: int) -> None:
    """Clipped, with a sunlit top and a dark side."""
    steps = 2 + round(radius * (end - start) / (50 + 60 * pen.pixel))
    angles = [math.radians(start + (end - start) * i / steps) for i in range(steps + 1)]

    def arc(r: float, lift: float) -> list[Point]:
        return [
            (50 + r * math.cos(t), 53 - lift + r * 0.54 * math.sin(t) + 0.3 * math.sin(i * i + r))
            for i, t in enumerate(angles)
        ]

    outer, inner = arc(radius + 2, 3), arc(radius - 2, 3)
    dark = mix(GREEN, INK, 0.3 if radius > 20 else 0)
    for i in (0, -1):
        (ax, ay), (bx, by) = outer[i], inner[i]
        pen.shape(polygon([(ax, ay), (bx, by), (bx, by + 3), (ax, ay + 3)]), dark, 0, 0.25, 90)
    facing = radius + (2 if start < 180 else -2)
    pen.shape(polygon(arc(facing, 3) + arc(facing, 0)[::-1]), dark, 0, 0.25, angle=90)
    pen.shape(polygon(outer + inner[::-1]), mix(GREEN, WHITE, 0.55), shade=0, weight=0.28)
    if pen.pixel < 1:
        leaves = [
            between(a, b, pen.random.uniform(0.2, 0.8)) for a, b in zip(outer, inner, strict=True)
        ]
        pen.line("".join(f"M{x} {y} q.3 .7 .9 0 " for x, y in leaves[1:-1]), 0.24)


def prison(pen: Pen) -> None:
    ground(pen, tint=STONE)
    keep = "M28 69 V22" + " h4.9 v3 h4.9 v-3" * 4 + " h4.9 V69 Z"
    pen.shape(keep, STONE, shade=2)
    masonry(pen, keep, 3.2)
    for x in (12, 70):
        tower = f"M{x + 1} 70 V37 l-1.4 -2 V28 h4 v3 h3.6 v-3 h3.6 v3 h3.6 v-3 h4 v7 l-1.4 2 V70 Z"
        pen.shape(tower, SLATE, shade=3)
        masonry(pen, tower, 3.2)
        pen.solid(arch(x + 7.8, 44, 2.4, 9))
    cell = arch(35, 34, 30, 35)
    pen.shape(cell, WHITE, shade=0)
    with pen.inside(cell):
        with pen.at(39.4, 80, scale=0.3):  # low in the corner, out of the light's way
            Figure(coat=ROSE, far_arm=((12, -68), (15, -84)), nod=8).draw(pen)
        pen.rule("M37.4 34 v35 M44 34 v35 M56 34 v35 M62.6 34 v35 M35 39 h30", 0.35)
    pen.shape(rect(35, 64, 30, 5.6), BROWN, shade=1)
    pen.solid(" ".join(oval(37.4 + i * 3.6, 66.6, 0.45) for i in range(8)))
    voussoirs(pen, 50, 49, 15, 18.4, 11)


def death(pen: Pen) -> None:
    ground(pen)
    bush(pen, 85, 63, 6, 7)
    with pen.at(19, 70, turn=-7):
        pen.shape(arch(-4.6, -20, 14, 20), _SHADED_STONE, shade=0)
        pen.shape(arch(-7, -20, 14, 20), STONE, shade=1)
        pen.line("M0 -17 v8 M-2.6 -14.4 h5.2", 0.7)
        pen.line("M-4 -6.6 h8 M-4 -4.8 h8 M-3 -3 h6", 0.3)
    shadow(pen, 42, 71, 38)
    snath = [(75, 71), (71.4, 52), (70.6, 32), (71, 10)]
    pen.shape(limb(snath, [1.3, 1.5, 1.5, 1.3]), BROWN, shade=0.4, weight=0.3)
    pen.shape("M70 10 Q87 8 92 28 Q84 14.6 70 15 Z", shade=0)
    pen.line("M71 11.2 Q85 10 91 25 M72 12.6 Q82 11.6 87 18", 0.6)
    limbs = [
        [(47, 45), (43.6, 57), (37.6, 68.4)],
        [(53, 45), (59, 55.6), (57.6, 69)],
        [(42.4, 25.6), (37, 35.6), (28, 33)],
        [(57.4, 25.6), (62, 35.6), (69.4, 31.6)],
    ]
    for root, joint, end in limbs:
        _bone(pen, (joint[0] + 0.7, joint[1] + 0.6), (end[0] + 0.7, end[1] + 0.6), 0.6)
        _bone(pen, joint, end, 0.8)
        _bone(pen, root, joint, 1)
    for x, y in ((37.6, 68.6), (57.6, 69.2)):
        pen.shape(f"M{x - 1.4} {y} h2.6 l5 2.2 q-4 .4 -8 -.2 Z", shade=0, weight=0.3)
        pen.line(f"M{x + 0.6} {y + 0.8} l3.4 1.4 M{x} {y + 1.2} l2 1", 0.28)
    pen.line("M69 30 q3 -1 3.2 .6 M69 31.2 q3 -1 3.2 .6 M69 32.4 q3 -1 3.2 .6", 0.6)
    pen.line("M28 33 q-3 .6 -6 -1 M28 33.6 q-3 1.2 -6 0", 0.6)
    _trunk(pen)
    with pen.at(50.6, 15, turn=8):
        _skull(pen)
    with pen.at(23.6, 32, scale=0.3):
        pen.rule("M0 0 V8", 0.4)
        with pen.at(0, 32):
            hourglass(pen)
    tuft(pen, 11, 71)


def _trunk(pen: Pen) -> None:
    pen.wash("M45 25 H55 Q58 31 55.4 36 L50 32 L44.6 36 Q42 31 45 25 Z", BLACK, soft=0)
    for i in range(11):
        pen.shape(oval(50, 21.6 + i * 2, 1.2, 0.9), shade=0, weight=0.22)
    for side in (-1, 1):
        for i, reach in enumerate((5, 6.2, 6.8, 7, 6.6, 5.8)):
            y = 25.6 + i * 1.6
            rib = [(50 + side * 0.6, y), (50 + side * reach * 0.6, y + 0.8 + i * 0.4)]
            rib.append((50 + side * reach, y + i * 0.3))
            pen.shape(limb(rib, [0.9, 1.1, 0.9]), shade=0, weight=0.18)
        _bone(pen, (50 + side * 0.6, 24.6), (50 + side * 7.6, 24.4), 0.7)
        with pen.at(50, 42, flip=side < 0):
            pen.shape(
                "M0 0 Q3 -4.4 6 -2.4 Q6.4 1 3.6 2.6 Q4 6 0 5 Q2 2.6 0 0 Z", shade=0.7, weight=0.3
            )
    pen.shape("M49.2 24.6 h1.6 v7 l-.8 1.6 l-.8 -1.6 Z", shade=0, weight=0.22)


def _skull(pen: Pen) -> None:
    pen.shape("M-2.8 2 L-2.2 5.6 Q1 7.8 3.2 6 L3.4 2 Z", shade=0.5, weight=0.3)
    crown = "M-2.6 2.6 C-7 0 -5 -6 0 -6 C4 -6 5.2 -3 4.4 0 Q5 2 3.4 2.4 "
    crown += "L3.2 4.2 H-1.2 Q-1.2 2.4 -2.6 2.6 Z"
    pen.shape(crown, shade=0.7, weight=0.35)
    pen.solid("M-2.2 -1.2 q1.4 -1 2.7 .2 q0 2 -1.7 1.8 q-1.2 -.4 -1 -2 Z")
    pen.solid("M1.8 -1 q1 -1.1 2.1 -.3 q.2 2 -1 2 q-1.1 -.2 -1.1 -1.7 Z M1.2 .8 l.7 1.7 h-1.4 Z")
    pen.line("M-.4 3.2 v2 M.6 3.2 v2.2 M1.6 3.2 v2.2 M2.5 3.2 v2 M-3 -3.4 q-.8 2 0 4", 0.24)


def _bone(pen: Pen, start: Point, end: Point, girth: float) -> None:
    spine = [between(start, end, t) for t in (0, 0.07, 0.25, 0.75, 0.93, 1)]
    widths = [girth * width for width in (1.5, 2.4, 1.3, 1.2, 2.4, 1.6)]
    pen.shape(limb(spine, widths), shade=0, weight=0.28)


def hourglass(pen: Pen) -> None:
    """An hourglass 50 units high, centred on the origin."""
    glass = "M-10 -21 C-13 -6 -1.4 -4 -1.4 0 C-1.4 4 -13 6 -10 21 H10 C13 6 1.4 4 1.4 0 "
    glass += "C1.4 -4 13 -6 10 -21 Z"
    pen.shape(glass, WHITE, shade=1)
    with pen.inside(glass):
        pen.shape("M-12 -11 H12 L0 1 Z M-12 22 Q-4 13 0 12 Q4 13 12 22 Z", YELLOW, shade=1)
    pen.rule("M0 0 V12", 0.25)
    for x in (-15, 13):
        pen.shape(rect(x, -21, 2, 42), BROWN, shade=0.5, weight=0.3)
    for y in (-25, 21):
        pen.shape(rect(-17, y, 34, 4), BROWN, shade=1.2)


def start(pen: Pen) -> None:
    ground(pen)
    for x in (17, 83):
        bush(pen, x, 61, 8, 8)
    for x in (27, 66):
        pen.shape(rect(x, 38, 7, 31), STONE, shade=2)
        pen.rule("".join(f"M{x} {y} h7 " for y in range(43, 68, 5)), 0.22)
        pen.shape(rect(x - 1.4, 36, 9.8, 2.6), STRAW, shade=0.6)
    voussoirs(pen, 50, 36, 16, 22.6, 11)
    pen.rule("M50 12 V6.4", 0.45)
    pen.shape("M50 6.6 q4 -1.6 7 0 q3 1 6 0 q-3 4 -7 3.4 q-3 -.6 -6 .6 Z", RED, shade=0, weight=0.3)
    with pen.at(36, 73, scale=0.4):
        stride = ((11, -27), (15, 0))
        Figure(hat="tricorn", coat=SKY, far_leg=stride, far_arm=((14, -64), (25, -66))).draw(pen)
        pen.rule("M25 -82 L29 0", 0.5)


def archways(pen: Pen) -> None:
    """Arch behind arch down a paved walk, each smaller than the last, with daylight at the end."""
    eye = 52, 54
    with pen.at(53, 74, scale=0.94), pen.at(-53, -74):
        for scale in (0.42, 0.68, 1) if pen.pixel > 1 else (0.4, 0.53, 0.72, 1):
            with pen.at(*eye, scale), pen.at(-eye[0], -eye[1]):
                _archway(pen, nearest=scale == 1)
        flags = [[between(eye, (x, 74), 0.34), (x, 74)] for x in (28, 40, 52, 64, 76)]
        flags += [[between(eye, (x, 74), t) for x in (28, 76)] for t in (0.34, 0.48, 0.68, 0.94)]
        pen.rule(flags, 0.18)
    bush(pen, 15, 66, 6.4, 7)
    bush(pen, 87, 67, 5, 6)


def _archway(pen: Pen, nearest: bool) -> None:
    soffit = "M26 72 V41 C26 6.4 78 6.4 78 41 V72 L74.6 69.6 V42.6 "
    soffit += "C74.6 12.6 29.4 12.6 29.4 42.6 V69.6 Z"
    pen.shape(soffit, _SHADED_STONE, shade=0, weight=0.25, angle=0)
    for x in (19.6, 78):
        pen.shape(rect(x, 41, 6.4, 31), STONE, shade=1, weight=0.35)
        pen.shape(f"{rect(x - 1, 40, 8.4, 2.4)} {rect(x - 1, 69.6, 8.4, 3)}", shade=0, weight=0.3)
        if nearest:
            pen.rule("".join(f"M{x} {y} h6.4 " for y in range(46, 69, 4)), 0.22)
    if nearest:
        voussoirs(pen, 52, 40, 25.6, 30.6, 17)
    else:
        ring = "M21 40 C21 -1 83 -1 83 40 H78 C78 6.4 26 6.4 26 40 Z"
        pen.shape(ring, mix(STONE, WHITE, 0.5), shade=0, weight=0.3)


def balls(pen: Pen) -> None:
    """A pile on a plinth, with the top of the square left clear for a saying."""
    shadow(pen, 14, 73, 78)
    pen.shape("M20 68 L26 63 H74 L80 68 Z", shade=0, weight=0.35)
    pen.shape(rect(20, 68, 60, 3.6), STONE, shade=1.4)
    pen.hatch("M28 67.4 L33 63.4 H74 L79 67.4 Z", angle=0, gap=0.7, weight=0.3)
    tints = ROSE, SKY, YELLOW
    for row in range(4):
        for i in range(4 - row):
            x, y = 50 + (i - (3 - row) / 2) * 12.4, 60.6 - row * 10.7
            with pen.at(x, y):
                _ball(pen, 6.2, tints[(i + row * 2) % 3], deep=math.dist((x, y), (50, 50)) > 14)
    for x, tint in ((14, YELLOW), (87, SKY)):
        with pen.at(x, 70):
            _ball(pen, 4.4, tint, deep=True)


def _ball(pen: Pen, radius: float, tint: Colour, deep: bool) -> None:
    """Modelled with rings about its highlight, which swell as they turn from the light."""
    outline = oval(0, 0, radius)
    pen.shape(outline, mix(tint, WHITE, 0.4), shade=1.6 if deep else 0, weight=0.42)
    gap = max(0.9, pen.pixel * 2.2)
    with pen.inside(outline), pen.at(-radius * 0.3, -radius * 0.3, turn=45):
        for i in range(int(radius * (0.7 if deep else 0.5) / gap) + 1):
            r = radius * 1.3 - i * gap
            pen.line(f"M0 {-r} C{r * 1.33} {-r} {r * 1.33} {r} 0 {r}", 0.5 - i * gap * 0.08)


def goal(pen: Pen) -> None:
    rays = ""
    for i in range(48):
        cos, sin = math.cos(math.tau * i / 48), math.sin(math.tau * i / 48)
        reach = 27 if i % 2 else 23
        rays += f"M{50 + 16 * cos} {46 + 16 * sin} L{50 + reach * cos} {46 + reach * sin} "
    pen.line(rays, 0.8, YELLOW)
    for flip in (False, True):
        with pen.at(50, 46, flip=flip):
            laurel(pen, 26)
    with pen.at(50, 63, scale=0.56):
        goose(pen)
    with pen.at(50, 19):
        pen.shape("M-8 4 L-11 -7 L-5 -2 L0 -9 L5 -2 L11 -7 L8 4 Q0 6 -8 4 Z", YELLOW, shade=1.6)
        pen.line("M-8.4 1.6 Q0 3.6 8.4 1.6", 0.5)
        for x, y in ((-11, -7), (0, -9), (11, -7)):
            pen.shape(oval(x, y, 1.3), RED, shade=0, weight=0.3)
    for x, tint in ((43, ROSE), (57, SKY), (50, YELLOW)):
        pen.shape(oval(x, 70 + (x == 50), 4), tint, shade=1.4)


def laurel(pen: Pen, radius: float) -> None:
    """The left-hand branch of a wreath about the origin."""
    for degrees in range(142, 14, -14):
        with pen.at(0, 0, turn=degrees), pen.at(0, radius):
            for splay in (-20, 42):
                with pen.at(0, 0, turn=splay):
                    pen.shape("M0 0 Q-4 -3.4 -9 0 Q-4 3 0 0 Z", GREEN, shade=0.6, weight=0.28)
            pen.shape(oval(-1, 0, 0.9), RED, shade=0, weight=0.2)


PICTURES: dict[str, Picture] = {
    "start": start,
    "bridge": bridge,
    "ale-house": ale_house,
    "well": well,
    "maze": maze,
    "prison": prison,
    "prison-house": prison_house,
    "archways": archways,
    "balls": balls,
    "death": death,
    "goal": goal,
}

"""A landscape engraver's manners: ruled tones, looped foliage, clouds and very small figures."""

import cmath
import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from hostsim.drawing.box import Box
from hostsim.drawing.engraver import Outline, Pen
from hostsim.drawing.palette import (
    BLACK,
    BROWN,
    GRASS,
    GREEN,
    INK,
    PAPER,
    SKIN,
    STRAW,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.drawing.paths import Point, limb, oval, smooth

Field = Callable[[float, float], float]
Mass = tuple[float, float, float]  # a centre and a radius

SUNNY = mix(GRASS, YELLOW, 0.25)
BARK = mix(BROWN, STRAW, 0.3)
# In tenths of a tree's height, from the back forwards.
_CROWN = (
    (0.3, -8.6, 1.5), (1.9, -7.2, 1.5), (-1.4, -7.5, 1.6), (2.6, -5.2, 1.4), (-2.4, -5.5, 1.5),
    (0.3, -6.3, 1.6), (1.3, -4.1, 1.5), (-1.3, -4.2, 1.3),
)  # fmt: skip


def colour(pen: Pen, outline: Outline, tint: Colour) -> None:
    """A flat wash that no pen turns into lines, for a landscape cuts its own."""
    Pen.wash(pen, outline, mix(tint, PAPER, 0.2), soft=0)


def spacing(pen: Pen, gap: float, enlarged: float = 1) -> float:
    """`gap`, or more on a screen, where lines that are too close beat against the pixels."""
    return max(gap, 2.3 * pen.pixel / enlarged)


def ruled(pen: Pen, box: Box, gap: float, tone: Field, lift: Field = lambda x, y: 0) -> None:
    """Lines across `box` that swell to cover the part of the paper that `tone` gives.

    They stop where it is not above 0, and `lift` bends them to follow the ground.
    """
    chance = _own_chance(box.x, box.y)
    columns = max(6, int(box.width / 3))
    cuts: list[list[Point]] = []
    for row in range(int(box.height / gap) + 1):
        level, waver = box.y + row * gap, chance.uniform(-0.012, 0.012)
        upper: list[Point] = []
        lower: list[Point] = []
        for column in range(columns + 1):
            x = box.x + box.width * column / columns
            y = level - lift(x, level)
            half = max(0, tone(x, y) + waver) * gap / 2
            upper.append((x, y - half))
            lower.append((x, y + half))
            if not half or column == columns:
                if half or len(upper) > 2:
                    cuts.append(upper + lower[::-1])
                upper, lower = [(x, y)], [(x, y)]
    pen.solid(cuts)


def foliage(
    pen: Pen, x: float, y: float, rx: float, ry: float, tint: Colour = GREEN, dark: float = 0.5
) -> None:
    """A mass of leaves, bare where the sun strikes it. `dark` is from 0 to 1."""
    chance = _own_chance(x, y)
    leaf = max(min(0.7, 0.36 + rx * 0.05), min(pen.pixel * 0.7, rx / 4))
    phases = [chance.uniform(0, math.tau) for _ in range(3)]

    def rim(angle: float, part: float = 1) -> complex:
        lobes = sum(math.sin(n * angle + p) for n, p in zip((3, 5, 8), phases, strict=True))
        reach = part * (1 + 0.13 * lobes)
        return complex(x + rx * reach * math.cos(angle), y + ry * reach * math.sin(angle))

    def loops(start: float, count: int, part: float) -> list[Point]:
        step = 4.6 * leaf / ((rx + ry) * part)
        spine = [rim(start + i * step, part) for i in range(count + 1)]
        return _looped(spine, lambda: chance.uniform(0.7, 1.5))

    count = max(8, int((rx + ry) * 1.45 / leaf))
    edge = _looped(
        [rim(math.tau * i / count) for i in range(count + 1)], lambda: chance.uniform(0.6, 1.5)
    )
    colour(pen, [edge], tint)
    side = [rim(-0.9 + i * 0.3) for i in range(14)]
    with pen.inside([edge]):
        for angle, depth in ((38, 0.3 + dark * 1.6), (-35, dark * 1.7 - 0.6)):
            if depth > 0.1:
                back = [
                    z - complex(0.4 * rx, ry) * depth * chance.uniform(0.6, 1.2) for z in side[::-1]
                ]
                shadow = [z + complex(0.3, 0.6) for z in side] + back
                pen.hatch([[(z.real, z.imag) for z in shadow]], angle, 0.8, 0.12 + 0.2 * dark)
    touches = [
        loops(chance.uniform(-0.7, 2.6), chance.randint(2, 4), chance.uniform(0.25, 0.85))
        for _ in range(int(rx * ry * (0.04 + 0.25 * dark) / leaf / (1 + pen.pixel)))
    ]
    half = len(edge) * 5 // 11
    # The line breaks where the light is strongest.
    lit = [edge[i : i + 9] for i in range(half, len(edge), 8 if dark > 0.45 else 12)]
    pen.rule(lit + touches, 0.14 + 0.1 * dark)
    pen.rule([edge[: half + 1]], 0.18 + 0.24 * dark)


def _own_chance(x: float, y: float) -> Random:
    """For detail that a screen thins out, which must not shift the things that are drawn later."""
    return Random(round(x * 977 + y * 31))


def _looped(spine: Sequence[complex], size: Callable[[], float]) -> list[Point]:
    """A line that makes one leaf's loop between each point and the next."""
    points = [spine[0]]
    for a, b in pairwise(spine):
        out = (b - a) * size()
        points += [
            a + (b - a) * t - 1j * out * h for t, h in ((0.14, 0.42), (0.52, 0.62), (0.86, 0.4))
        ]
        points.append(b)
    return [(z.real, z.imag) for z in points]


def crown(pen: Pen, masses: Sequence[Mass], tint: Colour, dark: float, sprays: int) -> None:
    """Boughs in deep shade, each with `sprays` of lighter leaves that stand out from it."""
    for x, y, radius in masses:
        foliage(pen, x, y, radius, radius * 0.72, tint, min(1, dark + 0.35) if sprays else dark)
        for spray in range(sprays):
            out = cmath.rect(radius * 0.85 * math.sqrt(1 - spray / sprays), spray * 2.4 + x)
            size = radius * pen.random.uniform(0.75, 1.1) / math.sqrt(sprays + 1)
            shaded = min(1, max(0, 0.5 + (out.real * 0.4 + out.imag * 0.7) / radius))
            place = x + out.real - radius * 0.08, y + out.imag * 0.66 - radius * 0.16
            leaves = mix(SUNNY, tint, 0.25 + 0.75 * shaded)
            foliage(pen, *place, size * 1.2, size * 0.62, leaves, dark * (0.15 + 0.7 * shaded))


def elm(
    pen: Pen, x: float, y: float, height: float, tint: Colour = GREEN, dark: float = 0.4
) -> None:
    """A tree rooted at (x, y), about three quarters as wide as it is high."""
    unit = height / 10
    with pen.at(x, y, unit):
        trunk = "M-.6 0 Q-.1 -.8 -.3 -2.4 L-1.3 -4.4 L0 -3 L1.2 -4.6 L.3 -2.4 Q.2 -.8 .7 0 Z"
        pen.shape(trunk, BARK, shade=unit * 0.5, weight=0.26)
    masses = [
        (x + (dx + pen.random.uniform(-0.4, 0.4)) * unit, y + dy * unit, radius * unit)
        for dx, dy, radius in _CROWN
    ]
    crown(pen, masses, tint, dark, sprays=3 if height > 30 else 0)


def poplar(pen: Pen, x: float, y: float, height: float, tint: Colour = GREEN) -> None:
    pen.line(f"M{x} {y} v{-height / 3}", 0.8)
    for up, width in ((0.88, 0.045), (0.72, 0.075), (0.52, 0.095), (0.3, 0.1)):
        foliage(pen, x, y - height * up, height * width, height * 0.15, tint, 0.4)


def thicket(
    pen: Pen, left: float, right: float, y: float, height: float, tint: Colour, dark: float = 0.25
) -> None:
    """A hedge or a distant wood, standing on the line `y`."""
    while left < right:
        size = height * pen.random.uniform(0.4, 0.62)
        foliage(pen, left, y - size * 0.8, size * 1.25, size, tint, dark)
        left += size * 1.6


def cloud(pen: Pen, left: float, right: float, floor: float, height: float, gap: float) -> None:
    """A bank of cloud, heaped on the left, that trails away to the right along `floor`."""
    width = right - left
    tops: list[complex] = []
    x = left
    while x < right:
        along = (x - left) / width
        rise = height * math.sin(math.pi * along**0.7) ** 2 * pen.random.uniform(0.7, 1.1)
        tops.append(complex(x, floor - rise))
        x += pen.random.uniform(1.5, 3) + rise * pen.random.uniform(0.1, 0.5)
    edge = _looped([*tops, complex(right, floor)], lambda: pen.random.uniform(0.3, 0.6))
    billows = smooth(edge, closed=False)
    outline = f"{billows} Q{left + width / 2} {floor + 2} {left} {floor} Z"
    colour(pen, outline, mix(WHITE, PAPER, 0.5))
    # Only the shaded side of each billow is outlined, and its line runs on into the cloud.
    curls = (
        [*edge[i + 2 : i + 5], (edge[i + 4][0], edge[i + 4][1] + 1)]
        for i in range(0, len(edge) - 16, 4)
    )
    pen.line(" ".join(smooth(curl, closed=False) for curl in curls), 0.2)

    def tone(x: float, y: float) -> float:
        along, up = (x - left) / width, (floor - y) / height
        folds = 0.1 * math.sin(x * 0.42 + up * 5) + 0.06 * math.sin(x * 0.9 - up * 11)
        return 0.2 - 0.5 * up + 0.12 * along + folds * min(1, max(0, up * 4))

    with pen.inside(outline):
        box = Box(left, floor - height, width, height + 1)
        ruled(pen, box, gap, tone, lambda x, y: (floor - y) * 0.08 * math.sin(x * 0.3))


def grasses(pen: Pen, x: float, y: float, height: float, blades: int = 6) -> None:
    cuts = ""
    for blade in range(blades):
        lean = (blade / blades - 0.4 + pen.random.uniform(-0.15, 0.15)) * height
        rise = height * pen.random.uniform(0.5, 1)
        cuts += f"M{x + lean * 0.3:.2f} {y} q0 {-rise * 0.7:.2f} {lean:.2f} {-rise:.2f} "
    pen.line(cuts, 0.2 + height * 0.035)


def walker(pen: Pen, coat: Colour, gown: bool = False) -> None:
    """Someone far off, 10 high, who faces right with their feet at the origin."""
    if gown:
        body = (
            "M-.6 -8.2 Q-1.2 -7.4 -.7 -6.4 Q-1.5 -3 -2.6 0 H1.3 Q1.2 -4 .7 -6.4 Q1.1 -7.4 .4 -8.2 Z"
        )
        pen.shape(body, coat, shade=0.6, weight=0.2)
        pen.line("M-.7 -6.4 h1.4 M-.2 -6 L-1.1 0 M.3 -5.6 V0 M-.2 -7.7 q0 1.8 1.6 2.2", 0.24)
    else:
        for leg in ([(-0.3, -4.6), (-0.5, -2.4), (-1.3, 0)], [(0.3, -4.6), (0.9, -2.5), (1, 0)]):
            pen.shape(limb(leg, [1.1, 0.7, 0.4]), WHITE, shade=0, weight=0.2)
            pen.solid(oval(leg[2][0] + 0.3, 0, 0.6, 0.26))
        body = "M-.6 -8.3 Q-1.4 -7.6 -.9 -5.8 L-1.8 -2.7 L-.3 -2.9 L.9 -5.2 Q1.2 -7.4 .4 -8.3 Z"
        pen.shape(body, coat, shade=0.6, weight=0.2)
        pen.shape(limb([(0, -7.6), (1.1, -6.4), (2.6, -6.9)], [0.8, 0.7, 0.45]), coat, 0, 0.18)
        pen.rule("M2.7 -7.4 L3.1 0", 0.24)
    pen.shape(oval(0.1, -8.9, 0.6, 0.7), SKIN, shade=0, weight=0.18)
    if gown:
        pen.shape("M1.2 -9.5 Q-1.2 -10.8 -.8 -8.4 Q0 -8.6 1.2 -9.5 Z", YELLOW, shade=0, weight=0.2)
    else:
        pen.solid("M-1.3 -9.1 L-.6 -9.5 V-10.3 H.7 V-9.6 L1.4 -9.4 Z", mix(BLACK, INK, 0.8))


def beast(pen: Pen, tint: Colour, antlers: bool = False, grazing: bool = False) -> None:
    """A deer, 6 high at the back, that faces right."""
    legs = "M-3.2 -4 L-2.7 -2.2 L-2.2 0 M2 -3.6 L1.8 -1.8 L1.3 0 "
    pen.line(legs + "M-3.5 -4 L-4.1 -2.2 L-3.9 0 M2.3 -3.8 L2.9 -1.9 L2.8 0", 0.6)
    head = (
        "Q4 -5 4.9 -2.9 L5.7 -.5 L5.1 -.3 L3.9 -2.2 Q3.4 -3.4 2.6 -3.4"
        if grazing
        else "Q3.2 -6.8 3.6 -8.6 L3.2 -9.5 4.1 -8.9 5.9 -7.9 5.7 -7.4 4.5 -7.6 Q4.2 -4.6 2.6 -3.4"
    )
    body = f"M-3.9 -2.6 Q-4.8 -6.4 -2.4 -6 Q0 -5.6 2 -6.1 {head} Q0 -2.9 -2.4 -3.9 Z"
    pen.shape(body, tint, shade=0.6, weight=0.2)
    if antlers:
        pen.line(
            "M4 -8.8 Q2 -10.6 2.4 -13 M3.2 -9.7 l1.3 -.9 M2.6 -10.8 l1.2 -1 M2.4 -11.6 l-1 -.9 "
            "M4.2 -8.8 Q5.4 -10.6 5 -12.8 M4.9 -10.4 l1.1 -.7",
            0.34,
        )


def horse(pen: Pen, tint: Colour) -> None:
    """Trotting to the right, 6 high at the back."""
    for leg in (
        [(-3, -4.4), (-2.2, -2.2), (-1.4, 0)], [(2, -4), (3.9, -2.7), (3.6, -0.9)],
        [(-3.2, -4.6), (-4.2, -2.2), (-4.8, 0)], [(2, -4.2), (2, -2), (1.7, 0)],
    ):  # fmt: skip
        pen.shape(limb(leg, [1.6, 0.55, 0.5]), tint, shade=0, weight=0.24)
    pen.shape(
        "M-3.6 -3.4 Q-5 -6.8 -2.2 -6.4 Q-.4 -5.9 1 -6.5 Q2.4 -9 4.4 -8.9 L4.7 -9.5 L5 -8.6 "
        "L6.4 -6.4 L5.7 -6 L4.3 -7.2 Q3.8 -5 3 -3.6 Q0 -2.6 -2.4 -3.7 Z",
        tint, shade=0.6, weight=0.26,
    )  # fmt: skip
    pen.line("M-3.8 -6 q-2 0 -2.2 3.4 M1 -6.5 Q2.4 -9 4.4 -8.9", 0.9)


def fence(pen: Pen, start: Point, end: Point, posts: int, height: float) -> None:
    (ax, ay), (bx, by) = start, end
    cuts = " ".join(f"M{ax} {ay - height * up} L{bx} {by - height * up}" for up in (0.4, 0.8))
    pen.rule(cuts, 0.3)
    for post in range(posts):
        x, y = ax + (bx - ax) * post / (posts - 1), ay + (by - ay) * post / (posts - 1)
        pen.shape(f"M{x - 0.5} {y} v{-height} h1 v{height} Z", STRAW, shade=0, weight=0.24)

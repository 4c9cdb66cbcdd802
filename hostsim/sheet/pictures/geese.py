"""The geese and the dice."""

from functools import partial

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BROWN,
    INK,
    ORANGE,
    RED_INK,
    STONE,
    STRAW,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.drawing.paths import limb, oval, smooth
from hostsim.sheet.pictures.scenery import bush, ground, reeds, shadow, sky, tuft, water

_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_PLUMAGE = mix(STONE, WHITE, 0.55)


def goose(pen: Pen, legs: bool = True) -> None:
    """A goose facing right, 58 units high and 58 long, with its feet at the origin."""
    if legs:
        for x, stride in ((3, 5), (-3, -3)):
            shank = [(x, -13), (x - 1 + stride / 3, -7), (x + stride, -1)]
            pen.shape(limb(shank, [2.2, 2, 1.5]), ORANGE, shade=0.3, weight=0.3)
            web = f"M{x + stride - 1} -2 l8.6 -.4 q-2 1 -.4 2 q-2.4 0 -2.4 1.4 l-6 -1 Z"
            pen.shape(web, ORANGE, shade=0, weight=0.3)
    pen.shape("M-6 -13 Q-3 -5 1 -12 Q4 -6 8 -14 Z", _PLUMAGE, shade=2, weight=0.3)
    body = (
        "M21 -55.6 C18 -59.6 11.6 -58.6 10.4 -52.6 C9.2 -46 13.6 -41 10.6 -36 C7 -32.4 0 -36.4 "
        "-9 -34 C-17 -32 -22 -29 -31 -33 L-29 -30.4 L-32.4 -30 L-29 -27.8 L-31 -26.4 "
        "C-24 -23 -23 -13 -12 -10.6 Q-6 -9 -1 -11 C11 -11.6 21.5 -17 21 -28 "
        "C20.6 -37 14.8 -43 15.8 -49 Q18 -49.4 21.4 -50.8 Z"
    )
    pen.shape(body, WHITE, shade=3, weight=0.5, angle=-32)
    bill = (
        "M20.6 -55.8 Q24 -53.4 27.6 -51.8 Q28.4 -50.2 26 -50.3 L19.8 -50.6 Q21.6 -53 20.6 -55.8 Z"
    )
    pen.shape(bill, ORANGE, shade=0, weight=0.35)
    pen.line("M20.4 -51.8 Q24 -51 27.6 -51.2 M22.8 -53.2 l1.2 .5 M16 -55.4 q1.6 -1 3 .2", 0.32)
    pen.solid(oval(17.6, -54.2, 0.65))
    _wing(pen)
    if pen.pixel < 1:
        furrows = "".join(f"M{11.2 + i * 0.9} {-52 + i} q-.6 4 1.6 {9 - i} " for i in range(3))
        breast = ((13, -35), (15, -32), (13, -29), (16, -27), (13.6, -23), (11, -19), (7, -16.6))
        flank = ((1, -15.4), (-4, -15), (-9, -15.6), (-14, -17), (-18, -20), (-22, -24))
        pen.line(furrows + "".join(f"M{x} {y} q.2 2 2 1.6 " for x, y in breast), 0.26)
        pen.line("".join(f"M{x} {y} q-2.6 1.6 -4.4 -.6 " for x, y in flank), 0.3)


def _wing(pen: Pen) -> None:
    """Folded: dark flight feathers, then row upon row of paler coverts towards the shoulder."""
    under = "M8 -22 Q-2 -14 -15 -21 L-24 -29 L0 -26 Z"
    pen.hatch(under, angle=-50, gap=0.7, weight=0.24)
    for row in range(5):
        with pen.at(-7 + row, -28 + row * 1.7, turn=12 + row * 2.4):
            _feather(pen, 22 - row * 2.4, 1.7, mix(BROWN, INK, 0.12))
    shoulder = "M10.6 -27 C9 -34 -4 -35 -13 -32 Q-10 -22 0 -19.4 C6 -18.6 11.4 -22 10.6 -27 Z"
    pen.wash(shoulder, _PLUMAGE, soft=0)
    for x, length, count in ((-4, 13, 5), (1, 9, 5), (5, 6.4, 4))[: 1 if pen.pixel > 1 else 3]:
        for i in reversed(range(count)):
            down = (i + 0.5) / count
            with pen.at(
                x + down * 4, -33.6 + x * 0.1 + down * (14.6 - abs(x) * 0.4), turn=i * 3 - 5
            ):
                _feather(pen, length, 1.6, _PLUMAGE)
    pen.line("M3 -33 C10 -33 14 -24 6 -19.6", 0.45)


def _feather(pen: Pen, length: float, half: float, tint: Colour) -> None:
    """It points left from the origin, and its root has no outline."""
    edge = f"M0 {-half} Q{-length * 0.9} {-half * 1.3} {-length} 0 "
    edge += f"Q{-length * 0.8} {half * 1.4} 0 {half}"
    pen.wash(edge + " Z", tint, soft=0)
    pen.line(edge, 0.36)
    if pen.pixel < 0.5:
        pen.line(f"M{-length * 0.3} .2 H{-length * 0.8}", 0.2)


def goose_walking(pen: Pen) -> None:
    sky(pen, 30, 92, 16, 33)
    ground(pen)
    bush(pen, 85, 60, 6, 7.4)
    bush(pen, 77, 65, 5, 3.4)
    for x, lean, top in ((11, -1, 53), (22, 0.8, 55)):
        post = f"M{x} 68 L{x + lean} {top} l2.2 .8 L{x + 2.2} 68 Z"
        pen.shape(post, BROWN, shade=0.8, weight=0.3)
    pen.shape("M8.6 57 L28 59.6 v1.5 L8.6 58.6 Z M8.6 63.4 L27 64 v1.5 L8.6 65 Z", STRAW, 0, 0.28)
    shadow(pen, 42, 71, 36)
    with pen.at(48, 71, scale=0.96):
        goose(pen)
    tuft(pen, 30, 73)


def goose_swimming(pen: Pen) -> None:
    sky(pen, 30, 92, 16, 34)
    water(pen, top=54, bottom=74)
    reeds(pen, 84, 62, 26)
    surface = [(76, 62), (68, 64.4), (58, 65), (48, 65.4), (38, 64.6), (24, 62)]
    with pen.inside(smooth(surface, closed=False) + " H0 V0 H100 V62 Z"), pen.at(50, 79):
        goose(pen, legs=False)
    pen.line("M22 62 Q48 68.6 76 62 M30 66 q20 3 42 -1 M35 67.8 q17 2 33 -.8", 0.7)
    pen.line("M41 69.6 q12 1.2 23 -.6 M46 71.2 q7 .8 14 -.4 M72 63.6 q7 1 5 3.4", 0.5)
    reeds(pen, 15, 67, 14)


def die(pen: Pen, face: int) -> None:
    """A die whose front, 24 units square, is centred on the origin."""
    top, side = [pips for pips in (1, 2, 3) if pips not in (face, 7 - face)]
    pen.shape("M-12 -12 L-6 -18 H17.4 L12 -12 Z", WHITE, shade=0)
    pen.shape("M12 -12 L17.4 -18 V5 L12 12 Z", mix(STONE, INK, 0.4), shade=0, angle=90)
    pen.shape("M-10.6 -12 H12 V10.6 q0 1.4 -1.4 1.4 H-12 V-10.6 q0 -1.4 1.4 -1.4 Z", shade=1.3)
    for x, y in _PIPS[face]:
        pen.shape(oval(x * 6.4, y * 6.6, 2.1), RED_INK, shade=0, weight=0.25)
    for x, y in _PIPS[top]:
        pen.solid(oval(2.8 + x * 6 - y * 1.5, -15 + y * 1.5, 1.8, 0.7))
    for x, y in _PIPS[side]:
        pen.solid(oval(14.7 + x * 1.3, -3.2 + y * 6 - x * 1.5, 0.7, 1.7))


def dice(pen: Pen, first: int, second: int) -> None:
    ground(pen, y=68)
    with pen.at(66, 25, turn=-118):
        pen.shape("M-7 -10 Q-3.6 2 -6 14 Q0 17 6 14 Q3.6 2 7 -10 Z", BROWN, shade=2.4)
        pen.line("M-5.4 -5 q5.4 2.4 10.8 0 M-5.2 10 q5.2 2.4 10.4 0", 0.9, YELLOW)
        pen.shape(oval(0, -10, 7, 2.6), STRAW, shade=3)
    pen.line("M50 29 q-8 1 -13 7 M52 33 q-4 1 -7 5", 0.35)
    pen.hatch("M24 69 H44 L52 62 H30 Z M62 70 H82 L91 64 H70 Z", angle=0, gap=0.7, weight=0.25)
    with pen.at(27, 57, scale=0.95):
        die(pen, first)
    with pen.at(69, 57, scale=0.92, turn=10):
        die(pen, second)


PICTURES: dict[str, Picture] = {
    "goose-walking": goose_walking,
    "goose-swimming": goose_swimming,
    "dice-9": partial(dice, first=6, second=3),
    "dice-11": partial(dice, first=6, second=5),
    "dice-26": partial(dice, first=5, second=4),
}

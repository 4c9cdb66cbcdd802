"""Views along the road, for the squares of an oval Mansion that have no name.

They are paler and smaller than the named squares' pictures, because nothing happens there.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from hostsim.drawing.box import Box
from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BLUE,
    BROWN,
    GRASS,
    GREEN,
    ROSE,
    SKY,
    SLATE,
    STONE,
    STRAW,
    WATER,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.drawing.paths import arch, oval, rect
from hostsim.sheet.pictures.mansion.house import WALL
from hostsim.sheet.pictures.mansion.landscape import (
    colour,
    elm,
    fence,
    grasses,
    horse,
    poplar,
    ruled,
    spacing,
    thicket,
    walker,
)
from hostsim.sheet.pictures.mansion.ornaments import battlements, birds

_LEAVES = mix(GREEN, GRASS, 0.6)
_FAR = mix(GRASS, SKY, 0.6)
_DOWNS = "M14 57 Q26 47 40 53 Q50 56 60 52 Q74 45 86 57"
_PLAIN = "M14 57 Q34 53 52 56 Q70 53 86 57"
_WINDING = "M30 73 Q58 66 50 62 Q46 59 56 57 h2 Q52 60 58 62 Q70 67 58 74 Z"
_LEVEL = "M14 65 Q50 63 86 65 L84 69 Q50 72 17 69 Z"
_STRAIGHT = "M36 73 L48.6 57 h2.8 L64 73 Q50 75 36 73 Z"


@contextmanager
def _view(
    pen: Pen, weather: int, skyline: str, road: str, mirrored: bool = False
) -> Iterator[None]:
    """The sky, the land and the road that every stage has. What is drawn within stands on them."""

    # Each stage has its own weather.
    streaks = [
        (50 + 13 * math.sin(weather * 2.4 + n * 2), 27 + n * 5.4, 23 - n * 3) for n in range(3)
    ]

    def sky(x: float, y: float) -> float:
        return 0.08 * max(
            1 - ((x - a) / (r + 3)) ** 2 - ((y - b) / 3.6) ** 2 for a, b, r in streaks
        )

    def turf(x: float, y: float) -> float:
        return 0.22 * (1 - ((x - 52 + y % 3 * 2) / 38) ** 4 - ((y - 66) / 9.5) ** 2)

    with pen.at(100 if mirrored else 0, 0, flip=mirrored):
        for x, y, reach in streaks:
            streak = f"M{x - reach} {y} q{reach} -6 {2 * reach} 0 q{-reach} 6 {-2 * reach} 0 Z"
            colour(pen, streak, mix(WATER, WHITE, 0.45))
        ruled(pen, Box(11, 24.4, 78, 17), spacing(pen, 1.2), sky)
        colour(pen, f"{skyline} V59 H14 Z", mix(_FAR, WHITE, 0.45))
        pen.line(skyline, 0.35)
        land = "M14 57 H86 Q91 64 82 70 Q50 78 18 70 Q9 64 14 57 Z"
        colour(pen, land, mix(GRASS, WHITE, 0.4))
        ruled(pen, Box(11, 57, 78, 18), spacing(pen, 1.3), turf)
        colour(pen, road, mix(STRAW, WHITE, 0.5))
        pen.line(road, 0.35)
        grasses(pen, 24, 72, 2.6)
        grasses(pen, 74, 72.6, 2.4)
        yield


def _tree(pen: Pen, x: float, y: float, height: float) -> None:
    elm(pen, x, y, height, _LEAVES, 0.25)


def _traveller(pen: Pen, x: float, y: float, coat: Colour = BLUE, gown: bool = False) -> None:
    with pen.at(x, y, 1.5):
        walker(pen, coat, gown)


def _cottage(pen: Pen, x: float, y: float, roof: Colour) -> None:
    with pen.at(x, y):
        pen.shape(rect(4, -20, 2.4, 6), STONE, shade=0.6, weight=0.3)
        pen.shape("M5 0 V-8 L9.4 -15 L13 -8 V0 Z", WALL, shade=5, weight=0.3)
        pen.shape(rect(-11, -8, 16, 8), WHITE, shade=0, weight=0.3)
        pen.shape("M-12.4 -7.6 L-8 -16 H9.4 L5.4 -7.6 Z", roof, shade=1, weight=0.3)
        pen.shape(
            f"{rect(-4.4, -6, 3, 6)} {rect(-9, -6, 2.6, 3)} {rect(0.6, -6, 2.6, 3)}", SLATE, 0, 0.26
        )


def _bench(pen: Pen, x: float, y: float, width: float) -> None:
    pen.rule(f"M{x + 1.5} {y} v4 M{x + width - 1.5} {y} v4", 0.9)
    pen.shape(rect(x, y - 1.4, width, 1.4), STRAW, shade=0, weight=0.3)


def _milestone(pen: Pen) -> None:
    with _view(pen, 0, _DOWNS, _WINDING):
        birds(pen, 60, 33)
        thicket(pen, 68, 84, 60, 5, _FAR)
        pen.shape("M28 59 Q33 58 33.6 62 L34 68 L30 69.6 Z", STONE, shade=4)
        pen.shape("M21 69 L21.4 62 C22 57 30 57 30.4 62 V69.6 Z", WHITE, shade=0)
        pen.rule("M22.8 62 l2.6 4 m0 -4 l-2.6 4 M26.6 62 v4 M28.2 62 v4", 0.3)
        _traveller(pen, 42, 71)


def _windmill(pen: Pen) -> None:
    with _view(pen, 1, _PLAIN, _WINDING, mirrored=True):
        pen.shape("M27 63 L32 53 L37 63 Z", STONE, shade=2)
        pen.shape("M26.6 57 V44 Q32 35 37.4 44 V57 Z", WALL, shade=2.4)
        pen.rule("M27 48 h10 M27 51 h10 M27 54 h10 M37 56 L44 63", 0.24)
        for turn in (35, 125, 215, 305):
            with pen.at(31, 43, turn=turn):
                pen.shape(rect(0, -18, 4, 14), WHITE, shade=0, weight=0.26)
                pen.rule("M2 -18 v14" + "".join(f" M0 {-y} h4" for y in range(6, 18, 2)), 0.16)
                pen.rule("M0 0 V-18.6", 0.6)
        thicket(pen, 66, 84, 60, 5, _FAR)


def _flock(pen: Pen) -> None:
    with _view(pen, 2, _DOWNS, _LEVEL):
        _traveller(pen, 26, 68, STRAW)
        for x, y in ((52, 65), (66, 66), (42, 69), (75, 68), (58, 70)):
            with pen.at(x, y, 1.6):
                pen.rule("M-1.5 0 v-1.4 M-.8 0 v-1.4 M.8 0 v-1.4 M1.4 0 v-1.4", 0.45)
                pen.shape(oval(0, -2.2, 2.3, 1.3), WHITE, shade=1, weight=0.3)
                pen.solid("M1.8 -3.2 Q3.4 -3.6 3.7 -1.8 Q2.4 -1.8 1.8 -3.2 Z")


def _stile(pen: Pen) -> None:
    with _view(pen, 3, _PLAIN, _STRAIGHT):
        _tree(pen, 73, 64, 34)
        thicket(pen, 19, 36, 67, 9, _LEAVES)
        thicket(pen, 66, 84, 67, 9, _LEAVES)
        fence(pen, (39, 67), (61, 67), 2, 13)
        _bench(pen, 45, 63.4, 10)
        _bench(pen, 43, 67.6, 14)


def _haystacks(pen: Pen) -> None:
    with _view(pen, 4, _PLAIN, _WINDING):
        for x, y, scale in ((73, 62, 0.7), (29, 66, 1)):
            with pen.at(x, y, scale):
                pen.shape("M-8 0 L-10 -11 H10 L8 0 Q0 2 -8 0 Z", STRAW, shade=3)
                pen.shape("M-11 -10 Q-7 -19 0 -25 Q7 -19 11 -10 Q0 -7 -11 -10 Z", STRAW, shade=3)
        rungs = "".join(f" M{42 - i * 1.2} {65 - i * 2.8} h2.6" for i in range(6))
        pen.rule("M43 67.4 L35.4 49.6 M45.6 67.4 L38 49.6" + rungs, 0.35)


def _ford(pen: Pen) -> None:
    with _view(pen, 5, _DOWNS, _STRAIGHT):
        _tree(pen, 26, 62, 30)
        _stream(pen)
        for x, y in ((66, 63.4), (70, 65.6), (73, 68)):
            pen.shape(oval(x, y, 2.4, 1), STONE, shade=0.6, weight=0.3)
        with pen.at(49, 69, 1.5):
            horse(pen, WHITE)


def _stream(pen: Pen) -> None:
    stream = "M13 63 Q50 60 87 62 L83 68 Q50 72 16 68 Z"
    colour(pen, stream, mix(WATER, WHITE, 0.3))
    pen.line("M13 63 Q50 60 87 62 M83 68 Q50 72 16 68", 0.5)
    pen.line("M18 65 h18 M42 64 h20 M26 67 h22 M54 66.4 h26 M42 68.6 h18", 0.28)


def _wayside_cottage(pen: Pen) -> None:
    with _view(pen, 6, _PLAIN, _WINDING):
        _tree(pen, 25, 61, 30)
        _cottage(pen, 30, 66, STRAW)
        pen.line("M35 45 q-1 -4 3 -5 q4 -1 4 -5 M36.4 45 q1 -3 4 -3.4", 0.3)
        fence(pen, (66, 62), (82, 66), 4, 5)


def _coach(pen: Pen) -> None:
    with _view(pen, 7, _DOWNS, _LEVEL):
        with pen.at(44.6, 58, 0.95):
            walker(pen, BLUE)
        pen.rule("M25 63 H46 L62 61 M47 52 Q58 58 70 56", 0.4)
        pen.shape("M41 54.6 h7 l2 5 h-9 Z", BROWN, shade=1, weight=0.3)
        pen.shape("M24 48 Q33 46 42 48 Q43 60 38 62 H28 Q23 60 24 48 Z", YELLOW, shade=1.4)
        pen.shape(
            f"{rect(26, 50, 3.4, 4.6)} {rect(31, 50, 4, 4.6)} {rect(36.6, 50, 3.4, 4.6)}",
            WHITE,
            0,
            0.3,
        )
        for x, radius in ((25, 5.6), (44, 4.2)):
            pen.rule(oval(x, 68.6 - radius, radius), 0.7)
            for turn in range(0, 180, 30):
                with pen.at(x, 68.6 - radius, radius, turn=turn):
                    pen.rule("M-1 0 H1", 0.22)
        for x, y, tint in ((70, 67, STRAW), (62, 69.4, WHITE)):
            with pen.at(x, y, 1.6):
                horse(pen, tint)


def _spire(pen: Pen) -> None:
    with _view(pen, 8, _PLAIN, _WINDING):
        pen.shape("M72 56 V48 H81 L84 52 V56 Z", SLATE, shade=1, weight=0.3)
        pen.shape(rect(65, 40, 7, 18), WALL, shade=2)
        pen.shape("M65.4 40 L68.5 19 L71.6 40 Z", WHITE, shade=1.6)
        pen.shape(arch(67.3, 42.6, 2.2, 4.6), SLATE, shade=0, weight=0.26)
        pen.rule("M68.5 19 v-3.4 M67.2 17 h2.6", 0.3)
        thicket(pen, 63, 82, 62, 10, _LEAVES)
        thicket(pen, 20, 38, 60, 7, _FAR)
        _traveller(pen, 44, 71, ROSE, gown=True)


def _bridge(pen: Pen) -> None:
    with _view(pen, 9, _PLAIN, _LEVEL):
        poplar(pen, 74, 60, 34, _LEAVES)
        poplar(pen, 81, 61, 26, _LEAVES)
        _stream(pen)
        span = "M18 65 V59 Q48 48 78 59 V65 H71 C70 58 62 58 61 65 H57 C56 53 40 53 39 65 H35 "
        pen.shape(span + "C34 58 26 58 25 65 Z", WALL, shade=1)
        pen.line("M18 60.6 Q48 49.6 78 60.6", 0.3)


def _turnpike(pen: Pen) -> None:
    with _view(pen, 10, _PLAIN, _STRAIGHT):
        _tree(pen, 24, 63, 28)
        _cottage(pen, 73, 66, SLATE)
        fence(pen, (20, 68), (38, 67), 4, 7)
        pen.rule("M39 59 L60 66 M39 59 H60 V66 H39 M39 61.4 H60 M39 63.8 H60", 0.4)
        pen.shape(rect(37, 54, 2.2, 14), WHITE, shade=0.6, weight=0.3)


def _seat(pen: Pen) -> None:
    with _view(pen, 11, _DOWNS, _WINDING, mirrored=True):
        _tree(pen, 29, 66, 38)
        _bench(pen, 22, 64, 17)
        thicket(pen, 70, 84, 60, 5, _FAR)


def _obelisk(pen: Pen) -> None:
    with _view(pen, 12, _PLAIN, _WINDING):
        thicket(pen, 64, 82, 61, 11, _LEAVES)
        pen.shape("M67.6 58 L69 27 L71 23 L73 27 L74.4 58 Z", WHITE, shade=2)
        pen.shape(rect(66, 58, 10, 6), STONE, shade=2)
        pen.shape(rect(64.4, 64, 13.2, 2), STONE, shade=0.6)
        fence(pen, (18, 66), (42, 60), 6, 5)


def _lodge_gate(pen: Pen) -> None:
    with _view(pen, 13, _PLAIN, _STRAIGHT):
        _tree(pen, 24, 62, 29)
        _tree(pen, 75, 62, 31)
        for flip in (False, True):
            with pen.at(50, 67, flip=flip):
                pen.shape(rect(16, -8, 17, 8), WALL, shade=1, weight=0.3)
                pen.shape(rect(12, -20, 5, 20), WHITE, shade=1.4)
                pen.shape(f"{rect(11, -21.6, 7, 1.6)} {oval(14.5, -23.6, 2)}", STONE, 0.6, 0.3)
                bars = "".join(f" M{12 - i * 1.6} {i * 0.6} v{-15 - i * 1.1}" for i in range(1, 5))
                pen.rule("M12 -14 L5.6 -15 M12 -1 L5.6 1.4" + bars, 0.3)


def _avenue(pen: Pen) -> None:
    with _view(pen, 14, _PLAIN, _STRAIGHT):
        pen.shape(battlements(41, 50.6, 18, 6, 7), WALL, shade=0, weight=0.26)
        pen.shape(battlements(47, 46.6, 6, 10, 3), WHITE, shade=0, weight=0.26)
        pen.rule(
            "M43 53 v2 M45 53 v2 M55 53 v2 M57 53 v2 M50 54 v2.6 M50 49.6 v2 M50 46.6 v-4 h2", 0.4
        )
        for out, y, height in ((15, 59, 13), (21, 63, 21), (28, 68, 29)):
            _tree(pen, 50 - out, y, height)
            _tree(pen, 50 + out, y, height)


# In order, from open country to the park.
STAGES: tuple[Picture, ...] = (
    _milestone, _flock, _windmill, _stile, _ford, _haystacks, _wayside_cottage, _coach, _spire,
    _bridge, _turnpike, _seat, _obelisk, _lodge_gate, _avenue,
)  # fmt: skip

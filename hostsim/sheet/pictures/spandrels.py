"""Ornaments for the corners of an oval or a card. Each is drawn for the top left one.

They are alike on both sides of its diagonal. An oval's fill the hollow triangle
`M2 2 H98 Q26 26 2 98 Z`.
"""

import cmath
import math
from collections.abc import Iterator

from hostsim.drawing.engraver import Pen
from hostsim.drawing.palette import BLUE, GRASS, GREEN, RED, ROSE, STRAW, WHITE, YELLOW, Colour, mix
from hostsim.drawing.paths import flatten, oval, polygon, ribbon
from hostsim.sheet.pictures.enlarged import cut_finer
from hostsim.sheet.pictures.mansion.ornaments import flower, leaf

_ENLARGEMENT = 1.65


def roses(pen: Pen) -> None:
    """A festoon of roses and laurel, tied with a ribbon."""
    with cut_finer(pen, _ENLARGEMENT) as fine:
        _festoon(fine)


def scrolls(pen: Pen) -> None:
    """Acanthus scrolls that spring from a shell."""
    with cut_finer(pen, _ENLARGEMENT) as fine:
        _scrollwork(fine)


def fan(pen: Pen, tint: Colour) -> None:
    """For a card's corner, at the origin: a quarter of a fluted circle, 20 across."""
    for flute in range(5):
        with pen.at(0, 0, turn=9 + 18 * flute):
            outline = "M0 0 L17 -2.7 C21 -2.7 21 2.7 17 2.7 Z"
            pen.shape(outline, WHITE if flute % 2 else tint, shade=0.9, weight=0.4)
    pen.shape("M0 0 H6 Q6 6 0 6 Z", YELLOW, shade=0.6, weight=0.4)


def sprays(pen: Pen, tint: Colour, flowered: bool) -> None:
    """That fan, with a spray of leaves along each edge. It reaches to 54."""
    for _ in _both_arms(pen):
        pen.line("M16 12 Q30 3 46 5", 0.7)
        if flowered:
            for x, y, turn in ((26, 8, 62), (27, 8, 122), (35, 6, 66), (36, 6, 118), (44, 5, 92)):
                leaf(pen, x, y, 9.5, turn, GREEN if turn < 90 else GRASS)
            _rose(pen, 24, 10.5, 5.6, ROSE)
        else:
            _acanthus(pen, 37, 4.6, 17, 90)
            _acanthus(pen, 30, 6.4, 14, 122)
            _acanthus(pen, 19, 10, 16, 72)
            flower(pen, 22, 11.6, 3.2, ROSE)
    fan(pen, tint)


def _festoon(pen: Pen) -> None:
    for _ in _both_arms(pen):
        _streamer(pen)
        pen.line("M26 20 Q52 11 84 5", 0.8)
        leaf(pen, 81, 5.2, 7, 78)
        for step in range(7, -1, -1):
            x, y = 38 + step * 5.4, 16.2 - step * 1.55 + step * step * 0.03
            leaf(pen, x, y, 10 - step * 0.6, 52 + step * 2, GREEN)
            leaf(pen, x + 1, y, 10 - step * 0.6, 108 - step * 2, GRASS)
            pen.shape(oval(x + 4, y - 0.8, 0.8), RED, shade=0, weight=0.2)
        for x, y, turn in ((29, 29, 112), (27, 14, 20), (38, 21, 100), (37, 16, 10), (46, 16, 88)):
            _rose_leaf(pen, x, y, turn)
        pen.shape("M9 9 C14 1.6 28 2.4 25 8 C23 13 15 12 9 9 Z", BLUE, shade=1.2, weight=0.3)
        pen.shape("M12 9 C17 5 24 5 23 8 Q20 11 12 9 Z", WHITE, shade=2, weight=0.24)
        _rose(pen, 49.6, 14.6, 4.4, YELLOW)
        _rose(pen, 38, 18, 6.6, ROSE)
        for x, y in ((30.6, 11.4), (21.6, 14), (34.4, 27.6), (60, 11.6)):
            flower(pen, x, y, 2.4, WHITE)
    _rose_leaf(pen, 28, 28, 135)
    pen.shape(oval(9, 9, 2.6), BLUE, shade=1, weight=0.3)
    _rose(pen, 23.4, 23.4, 9.6, ROSE)


def _scrollwork(pen: Pen) -> None:
    for _ in _both_arms(pen):
        _stem(pen, "M70 10.6 C75 9 77 4 93 2.8", 1, 0.3)
        _acanthus(pen, 74, 7.6, 12, 72)
        _stem(pen, "M44 4.4 C56 5 52 15.6 62 15 Q68 14 72 10", 1.6, 1)
        _acanthus(pen, 64, 14, 12, 52)
        _scroll(pen, 61.6, 9.6, 5.4, 1.1, under=True)
        _acanthus(pen, 47, 5.8, 12, 90)
        _acanthus(pen, 44, 23.4, 15, 56)
        _stem(pen, "M25 28 C27 16 29 4.4 41 4.4", 2.4, 1.8)
        _acanthus(pen, 28, 31, 20, 64)
        _scroll(pen, 41, 14.4, 10, 1.8, under=False)
        _acanthus(pen, 25, 26, 22, 6)
    with pen.at(24, 24, turn=-45):
        for rib in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
            with pen.at(0, 0, 1 - 0.1 * abs(rib) ** 1.1, turn=rib * 14):
                pen.shape("M0 0 L-3 -22 C-3 -27 3 -27 3 -22 Z", STRAW, shade=1.2, weight=0.3)
    _acanthus(pen, 25, 25, 16, 135)
    flower(pen, 25, 25, 4.4, ROSE)


def _both_arms(pen: Pen) -> Iterator[None]:
    """What is drawn along the top edge is drawn again down the left one."""
    yield
    with pen.at(0, 0, flip=True, turn=-90):
        yield


def _streamer(pen: Pen) -> None:
    for fold in range(7):
        x, sag = 24 + fold * 7, 2.2 if fold % 2 else -1.6
        twist = f"M{x} 5.4 q3.5 {sag - 2} 7.4 0 q-3.5 {sag + 2.6} -7.4 0 Z"
        pen.shape(twist, BLUE, shade=fold % 2 * 1.4, weight=0.26)


def _rose(pen: Pen, x: float, y: float, radius: float, tint: Colour) -> None:
    """A cabbage rose: open petals about a deep cup."""
    with pen.at(x, y, radius / 10, turn=-45):
        for turn, size in ((0, 0.9), (65, 1), (-65, 1), (130, 1.05), (-125, 1.05), (185, 1)):
            with pen.at(0, 0, size, turn=turn):
                petal = "M-2 -2 C-8 -4 -7 -10 -2 -9.6 Q0 -8.8 2 -9.8 C7 -10 8 -4 2 -2 Z"
                pen.shape(petal, tint, shade=radius / 7, weight=0.4)
        pen.shape(oval(0, -1, 6.4, 6.2), tint, shade=0)
        pen.shape(oval(0, -3.4, 4.4, 2.8), mix(tint, RED, 0.7), shade=radius / 4)
        pen.line("M-3 -3 C-3 -6 3 -6 3 -3.4 C2 -1 -2 -1.6 -1.6 -3.4 Q0 -5 1.2 -3.4", 0.7)
        pen.shape("M6.4 -3.4 Q3 -1 -3 0 Q-2 6 2 5.4 Q7.4 3 6.4 -3.4 Z", tint, shade=radius / 4)
        pen.shape("M-6.4 -3.6 Q-2 -2 2.6 2 Q2 6 -1.6 5.6 Q-7.4 3 -6.4 -3.6 Z", tint, radius / 5)


def _rose_leaf(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn=turn):
        blade = "M0 0 C-5.4 -2 -4 -7.6 0 -11 C4 -7.6 5.4 -2 0 0 Z"
        pen.shape(blade, mix(GREEN, GRASS, 0.3), shade=1.4)
        pen.line("M0 0 V-10 M-2.4 -5 L0 -3 L2.4 -5 M-2 -7.6 L0 -5.6 L2 -7.6", 0.26)


def _stem(pen: Pen, path: str, thick: float, thin: float) -> None:
    spine = flatten(path)[0]
    widths = [thick + (thin - thick) * step / len(spine) for step in range(len(spine))]
    pen.shape(polygon(ribbon(spine, widths)), YELLOW, shade=0.8)


def _scroll(pen: Pen, x: float, y: float, radius: float, width: float, under: bool) -> None:
    """A stem that winds in to a flower at (x, y), from the left and over it or `under` it."""
    with pen.at(x, y, flip=under, turn=180 * under):
        turns = [cmath.rect(radius * (1 - n / 66), n * 0.2 - math.pi / 2) for n in range(42)]
        _stem(pen, "M" + " ".join(f"{z.real:.2f} {z.imag:.2f}" for z in turns), width, width / 3)
        for n in (20, 13, 6):
            _acanthus(pen, turns[n].real, turns[n].imag, radius, 112 + math.degrees(n * 0.2))
        flower(pen, 0, 0, radius * 0.42, ROSE)


def _acanthus(pen: Pen, x: float, y: float, length: float, turn: float) -> None:
    """A deeply cut leaf that grows from (x, y), turned clockwise from upright."""
    with pen.at(x, y, length / 20, turn=turn):
        blade = (
            "M0 0 Q-3.6 -3 -4.6 -8 L-3 -7.4 L-3.4 -9 L-1.8 -7.6 Q-4 -11 -3.6 -14.4 L-2.2 -13.2 "
            "L-2 -15 L-1 -13 Q-1.6 -19 3 -20 Q1.6 -18 3 -17 Q1.6 -15 1.6 -12.6 L3 -14.4 L3.2 -13 "
            "L4.8 -13.6 Q4.4 -10 2 -7.2 L3.8 -8.4 L3.6 -7 L5 -7.2 Q3.6 -3 0 0 Z"
        )
        pen.shape(blade, GRASS, shade=length / 16, weight=0.3)
        pen.line(
            "M0 0 Q-.4 -12 1 -18 M0 -2 l-3 -4.4 M0 -2 l3.2 -4 M0 -7 l-2.2 -5 M0 -7 l3 -4.6", 0.3
        )

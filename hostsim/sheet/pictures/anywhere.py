"""The plain theme's pictures. They show only the game itself, so they suit any subject."""

from functools import partial

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import (
    BLUE,
    GREEN,
    RED,
    RED_INK,
    STONE,
    STRAW,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.drawing.paths import oval, rect
from hostsim.sheet.pictures.geese import die
from hostsim.sheet.pictures.scenery import ground

_STAR = "M0 -7 L1.8 -2.4 6.7 -2.2 2.9 .9 4.1 5.7 0 3 -4.1 5.7 -2.9 .9 -6.7 -2.2 -1.8 -2.4 Z"
_CARD = "M-12.5 -52 h25 q2 0 2 2 V-2.4 q0 2 -2 2 h-25 q-2 0 -2 -2 V-50 q0 -2 2 -2 Z"
_CARD_PANEL = "M-9 -49.4 H9 q0 3 3 3 V-6 q-3 0 -3 3 H-9 q0 -3 -3 -3 V-46.4 q3 0 3 -3 Z"
_QUERY = (
    "M-5 -33 C-5.4 -39.6 5.6 -40 5.6 -33 C5.6 -28 .4 -27.6 .4 -22.4 H-.8 "
    "C-1.4 -28 2.4 -29 2.4 -33.4 C2.4 -38 -3 -37.6 -3.2 -35 "
    "C-.6 -34 -2 -31 -3.6 -31.4 Q-5 -31.6 -5 -33 Z"
)


def flag(pen: Pen) -> None:
    """The start, where the players' pieces wait."""
    ground(pen, tint=STONE)
    pen.shape("M34 13 q9 -4 18 0 q9 4 20 0 l-6 10 l6 9 q-11 4 -20 0 q-9 -4 -18 0 Z", GREEN, shade=2)
    pen.shape(rect(32, 11, 2, 59), STRAW, shade=0.6)
    pen.shape(oval(33, 10.4, 2), YELLOW, shade=0.6)
    for x, y, tint in ((20, 71, RED), (66, 69, YELLOW), (79, 72, BLUE)):
        _pawn(pen, x, y, 0.5, tint)


def cup(pen: Pen) -> None:
    ground(pen, tint=STONE)
    gold = mix(YELLOW, WHITE, 0.3)
    for flip in (False, True):
        with pen.at(52, 0, flip=flip):
            pen.shape("M15 27 C32 20 30 44 10 48 V45 C26 42 27 25 15 30 Z", YELLOW, shade=0.6)
    bowl = "M35 22 C35 42 41 50 49.6 53 Q51 61 43 64 H61 Q53 61 54.4 53 C63 50 69 42 69 22 Z"
    pen.shape(bowl, gold, shade=3)
    pen.shape(oval(52, 22, 17, 3), YELLOW, shade=2)
    pen.shape(rect(40, 64, 24, 7), STRAW, shade=2)
    with pen.at(51.4, 36):
        pen.shape(_STAR, WHITE, shade=0, weight=0.3)


def star(pen: Pen) -> None:
    """For a square that has a name and does nothing."""
    with pen.at(50, 47, 3.8):
        pen.shape(_STAR, mix(YELLOW, WHITE, 0.4), shade=2.4)
    for x, y, scale in ((80, 24, 0.8), (18, 60, 0.7), (82, 62, 0.55)):
        with pen.at(x, y, scale):
            pen.shape(_STAR, YELLOW, shade=0.6, weight=0.3)


def leaps(pen: Pen) -> None:
    """A piece that makes the same leap twice."""
    ground(pen, tint=STONE)
    for x in (19, 49, 79):
        pen.shape(oval(x, 69, 9, 2.6), WHITE, shade=0.6)
    for x in (20, 50):
        with pen.at(x, 64):
            leap = "M-1 0 C0 -36 23 -40 28 -11 l4 -.6 L27.6 0 L20 -9.6 l4 -.6 C20 -34 3 -32 1 0 Z"
            pen.shape(leap, BLUE, shade=0.8)
    with pen.at(48, 36, turn=14):
        _pawn(pen, 0, 0, 0.5, RED)


def _fan_of_cards(pen: Pen, device: Picture) -> None:
    """A fan of cards tied with a ribbon. Only the foremost shows its face."""
    ground(pen, tint=STONE)
    for turn, tint in ((-52, BLUE), (52, BLUE), (-27, RED), (27, RED)):
        with pen.at(52, 66, 0.86 if abs(turn) > 30 else 0.96, turn=turn * 0.82):
            _card_back(pen, tint)
    with pen.at(52, 66):
        pen.shape(_CARD, WHITE, shade=0, weight=0.55)
        pen.rule(_CARD_PANEL, 0.5, RED_INK)
        device(pen)
    for flip in (False, True):
        with pen.at(52, 64, flip=flip):
            tail = "M0 0 C7 6 13 1 21 5 L18 6.6 L20 9.6 C12 6 5 10 0 0 Z"
            pen.shape(tail, GREEN, shade=1, weight=0.3)
            pen.shape("M0 0 C5 -8 14 -5 11 0 C9 3 4 2 0 0 Z", GREEN, shade=1.2, weight=0.3)
            pen.line("M2 -.6 Q6 -3 9 -2", 0.35)
    pen.shape(oval(52, 64, 2.1), GREEN, shade=0.8, weight=0.3)


def _query(pen: Pen) -> None:
    with pen.at(0, 7, 1.35):
        pen.shape(_QUERY, RED, shade=0, weight=0.35)
        pen.shape(oval(-0.2, -18.6, 1.6), RED, shade=0, weight=0.35)


def _parting_ways(pen: Pen) -> None:
    pen.shape(rect(-0.9, -45, 1.8, 32), STRAW, shade=0, weight=0.3)
    for y, tint, flip in ((-42.6, GREEN, False), (-33.6, RED, True)):
        with pen.at(0, y, flip=flip):
            pen.shape("M-7 0 H6 L10.4 3.4 L6 6.8 H-7 Z", tint, shade=0, weight=0.35)
    pen.line("M-8 -13 Q0 -15 8 -13", 0.5)


def _wheel_of_fortune(pen: Pen) -> None:
    pen.shape("M-1 -24 Q-1 -16 -6 -14.6 V-13 H6 V-14.6 Q1 -16 1 -24 Z", STRAW, shade=0, weight=0.3)
    pen.shape(oval(0, -33, 10), YELLOW, shade=0)
    for spoke in range(8):
        with pen.at(0, -33, turn=45 * spoke):
            tint = RED if spoke % 2 else WHITE
            pen.shape("M0 0 L-3 -7.2 Q0 -8.4 3 -7.2 Z", tint, shade=0, weight=0.3)
    pen.shape(oval(0, -33, 1.8), YELLOW, shade=0, weight=0.3)


def _card_back(pen: Pen, tint: Colour) -> None:
    pen.shape(_CARD, WHITE, shade=0, weight=0.5)
    pen.shape(_CARD_PANEL, mix(tint, WHITE, 0.15), shade=1.4, weight=0.25)
    with pen.inside(_CARD_PANEL):
        lattice = "".join(f"M-14 {y} l28 34 M14 {y} l-28 34 " for y in range(-84, 0, 6))
        pen.rule(lattice, 0.3)


def pawns(pen: Pen) -> None:
    """Four players' pieces, which fill the whole box."""
    ground(pen, 4, 96, 86, STONE)
    for x, y, tint in ((38, 82, GREEN), (80, 84, YELLOW), (20, 88, RED), (59, 90, BLUE)):
        _pawn(pen, x, y, 1.15, tint)


def dice_and_counters(pen: Pen) -> None:
    """Fills the whole box."""
    ground(pen, 4, 96, 86, STONE)
    for x, y, turn, face in ((30, 73, 0, 5), (42, 41, -14, 3)):
        with pen.at(x, y, 1.2, turn=turn):
            die(pen, face)
    for x, y, count, tint in ((80, 84, 9, BLUE), (64, 89, 4, RED)):
        for counter in range(count):
            pen.shape(oval(x + counter % 3 * 0.5, y - counter * 2.6, 10, 3.4), tint, shade=1)


def _pawn(pen: Pen, x: float, y: float, scale: float, tint: Colour) -> None:
    """A playing piece, 48 high."""
    with pen.at(x, y, scale):
        pen.shape("M-12 -5 V-1 Q0 4 12 -1 V-5 Z", tint, shade=3 * scale)
        pen.shape("M-4 -31 Q-4 -13 -12 -5 Q0 0 12 -5 Q4 -13 4 -31 Z", tint, shade=3 * scale)
        pen.shape(oval(0, -31, 7.4, 2.2), tint, shade=scale)
        pen.shape(oval(0, -40, 8), tint, shade=3 * scale)
        pen.line("M-5 -41 q.6 -4 4 -4.4", 1.2 * scale, WHITE)


PICTURES: dict[str, Picture] = {
    "flag": flag,
    "cup": cup,
    "leaps": leaps,
    "star": star,
    "cards-question": partial(_fan_of_cards, device=_query),
    "cards-choice": partial(_fan_of_cards, device=_parting_ways),
    "cards-fortune": partial(_fan_of_cards, device=_wheel_of_fortune),
}

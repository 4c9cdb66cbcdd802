"""The plain theme's pictures. They show only the game itself, so they suit any subject."""

from hostsim.drawing.engraver import Pen, Picture
from hostsim.drawing.palette import BLUE, GREEN, RED, STONE, STRAW, WHITE, YELLOW, Colour, mix
from hostsim.drawing.paths import oval, rect
from hostsim.sheet.pictures.geese import die
from hostsim.sheet.pictures.scenery import ground

_STAR = "M0 -7 L1.8 -2.4 6.7 -2.2 2.9 .9 4.1 5.7 0 3 -4.1 5.7 -2.9 .9 -6.7 -2.2 -1.8 -2.4 Z"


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


PICTURES: dict[str, Picture] = {"flag": flag, "cup": cup, "leaps": leaps, "star": star}

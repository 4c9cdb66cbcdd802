"""Ornaments for the corners that an oval leaves. Each is drawn for the top left one."""

from hostsim.drawing.engraver import Pen


def roses(pen: Pen) -> None:
    pen.rule("M2 2 H98 Q26 26 2 98 Z")


def scrolls(pen: Pen) -> None:
    pen.rule("M2 2 H98 Q26 26 2 98 Z")

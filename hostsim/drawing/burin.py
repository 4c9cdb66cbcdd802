"""Pens that turn any picture into a copperplate engraving, plain or coloured by hand."""

from hostsim.drawing.engraver import Pen


class Burin(Pen):
    """Black ink alone. A tint becomes line work of about the same darkness."""


class ColouredBurin(Burin):
    """The same engraving, with thin washes laid over it by hand."""

"""For a picture that prints larger than a square, and must not have thicker lines than one."""

from collections.abc import Iterator
from contextlib import contextmanager

from hostsim.drawing.engraver import Pen


@contextmanager
def cut_finer(pen: Pen, times: float) -> Iterator[Pen]:
    """A pen of the same kind, in the same units, whose lines are `times` as fine and as close."""
    fine = type(pen)(pen.canvas, pen.pixel * times)
    pen.canvas.saveState()
    pen.canvas.scale(1 / times, 1 / times)
    with fine.at(0, 0, times):
        yield fine
    pen.canvas.restoreState()

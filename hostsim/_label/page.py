"""What the label and the notes share."""

from hostsim.odds.figures import Odds
from hostsim.sheet.pages import Paper
from hostsim.sheet.plan import Box
from hostsim.sheet.plate import Plate

_WIDTH = 595  # a page is laid out as if it were A4 in points, and enlarged with the paper


def frame_on(paper: Paper) -> Box:
    return Box(0, 0, _WIDTH, _WIDTH * paper[1] / paper[0]).inset(22, 22)


def begin_page(plate: Plate, paper: Paper) -> Box:
    """Return its frame."""
    plate.begin_page(*paper)
    plate.scale(paper[0] / _WIDTH, paper[0] / _WIDTH)
    return frame_on(paper)


def minutes(odds: Odds, pace: float) -> int:
    """Of a usual game."""
    return max(1, round(odds.percentile(0.5) * pace / 60))

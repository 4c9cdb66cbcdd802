"""A page of text is laid out as if it were A4 in points, and enlarged with the paper."""

from hostsim.drawing.box import Box
from hostsim.drawing.pages import Paper
from hostsim.drawing.plate import Plate

_WIDTH = 595
_SHAPES = 1.29, 1.55  # height over width, from letter to tabloid


def frame_on(paper: Paper) -> Box:
    width, height = _used(paper)
    return Box(0, 0, _WIDTH, height / (width / _WIDTH)).inset(22, 22)


def begin_text_page(plate: Plate, paper: Paper) -> None:
    width, height = _used(paper)
    plate.begin_page(*paper)
    plate.translate((paper[0] - width) / 2, (paper[1] - height) / 2)
    plate.scale(width / _WIDTH, width / _WIDTH)


def _used(paper: Paper) -> Paper:
    """Of paper that is very square or very long, only a part with a usual shape."""
    width, height = paper
    return min(width, height / _SHAPES[0]), min(height, width * _SHAPES[1])

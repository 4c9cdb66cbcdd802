"""How a sheet is shared out among pages. Lengths are in millimetres."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.pages import RULER_PAGE
from hostsim.files.board.oval import OvalLayout
from hostsim.files.board.traced import TracedLayout
from hostsim.files.layout import SheetLayout
from hostsim.sheet.plan import Seams

MARGIN = 6  # what an ordinary printer cannot reach
BAND = 12  # beside the drawing, for the ruler and the page's label

_PLACES = 400  # across an oval, at which a seam is tried
_VIEW_WORTH = 4  # squares


@dataclass(frozen=True)
class Tiling:
    page: tuple[float, float]
    band_below: bool  # or else on the right
    column_seams: list[float]  # where tiles begin and end, in pitches
    row_seams: list[float]

    @property
    def tiles(self) -> dict[tuple[int, int], Box]:
        """The part of the sheet on each page, by row and column from 1, in reading order."""
        return {
            (row, column): Box(
                left * CELL, top * CELL, (right - left) * CELL, (bottom - top) * CELL
            )
            for row, (top, bottom) in enumerate(pairwise(self.row_seams), 1)
            for column, (left, right) in enumerate(pairwise(self.column_seams), 1)
        }

    @property
    def seams(self) -> Seams:
        return Seams(tuple(self.column_seams[1:-1]), tuple(self.row_seams[1:-1])).scaled(CELL)


def tile(layout: SheetLayout, paper: tuple[float, float]) -> Tiling:
    """The way of turning the paper that needs the fewest pages."""
    options = []
    for width, height in (paper[::-1], paper):
        for below in (True, False):
            if (width if below else height) >= RULER_PAGE:
                across = _seams(layout, 0, width - 2 * MARGIN - (0 if below else BAND))
                down = _seams(layout, 1, height - 2 * MARGIN - (BAND if below else 0))
                options.append(Tiling((width, height), below, across, down))
    return min(options, key=lambda option: len(option.tiles))


def _seams(layout: SheetLayout, axis: int, room: float) -> list[float]:
    """Along one side of the sheet, for pages that each have `room` for it."""
    span, reach = layout.span[axis], room / layout.pitch
    if isinstance(layout, OvalLayout):
        return _gentlest_seams(span, reach, _extents(layout, axis))
    return (_even_seams if isinstance(layout, TracedLayout) else _grid_seams)(span, reach)


def _grid_seams(span: float, reach: float) -> list[float]:
    """Seams fall on whole pitches, so that on a grid they cut no square."""
    steps = math.ceil(span)
    pages = math.ceil(steps / int(reach))
    return [min(math.ceil(steps * page / pages), span) for page in range(pages + 1)]


def _even_seams(span: float, reach: float) -> list[float]:
    """A print's squares lie anywhere, so its pages are simply as few as can be."""
    pages = math.ceil(span / reach)
    return [span * page / pages for page in range(pages + 1)]


def _extents(layout: OvalLayout, axis: int) -> list[tuple[float, float]]:
    """From where to where each thing lies that a seam would spoil, in pitches."""
    shapes = [area.outline for area in layout.areas]
    if layout.spiral.has_view:
        corners = (corner * layout.scale for corner in layout.spiral.view)
        shapes += [tuple((corner.real, corner.imag) for corner in corners)] * _VIEW_WORTH
    places = ([corner[axis] / layout.pitch for corner in shape] for shape in shapes)
    return [(min(each), max(each)) for each in places]


def _gentlest_seams(span: float, reach: float, extents: list[tuple[float, float]]) -> list[float]:
    """As few as can be. No line misses all of an oval's squares, so they keep near their edges."""
    pages = math.ceil(span / reach)
    steps = pages * math.ceil(_PLACES / pages)  # so that the even seams are among the choices
    stride = max(int(reach / span * steps), steps // pages)

    @cache
    def harm(step: int) -> float:
        at = span * step / steps
        return sum(max(0, min(at - low, high - at) / (high - low)) for low, high in extents)

    best = {0: (0.0, [0])}  # by where the pages so far end: their least harm, and their seams
    for left in reversed(range(pages)):
        ends = range(max(steps - left * stride, 1), min(max(best) + stride, steps - left) + 1)
        ways = {end: [best[at] for at in best if 0 < end - at <= stride] for end in ends}
        chosen = {end: min(before) for end, before in ways.items() if before}
        best = {end: (total + harm(end), [*seams, end]) for end, (total, seams) in chosen.items()}
    return [span * step / steps for step in best[steps][1]]

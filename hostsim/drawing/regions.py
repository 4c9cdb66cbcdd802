"""Finds room for boxes in a curved part of a page."""

from collections.abc import Callable
from operator import mul

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from hostsim.drawing.box import Box

_ROWS = 60  # at which a region's width is measured


def as_polygon(box: Box) -> shapely.Polygon:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def largest_box(region: BaseGeometry, merit: Callable[[float, float], float] = mul) -> Box:
    """The upright box within `region` whose width and height have the most merit."""
    if region.is_empty:
        return Box(0, 0, 0, 0)
    left, top, right, bottom = region.bounds
    levels = np.linspace(top + 0.01, bottom - 0.01, _ROWS).tolist()
    rows = shapely.intersection(
        region, [shapely.LineString([(left, y), (right, y)]) for y in levels]
    )
    chords = [max(shapely.get_parts(row), key=shapely.length, default=row).bounds for row in rows]
    best, most = Box(left, top, 0, 0), 0.0
    for first, y in enumerate(levels):
        start, end = left, right
        for chord, below in zip(chords[first:], levels[first:], strict=True):
            start, end = max(chord[0], start), min(chord[2], end)
            if not start < end:  # an empty row's bounds are no numbers
                break
            if (worth := merit(end - start, below - y)) > most:
                best, most = Box(start, y, end - start, below - y), worth
    return best


def largest_of_shape(region: BaseGeometry, width: float, height: float) -> Box:
    """The largest box of those proportions."""
    room = largest_box(region, lambda across, down: min(across / width, down / height))
    return room.fitted(width, height)

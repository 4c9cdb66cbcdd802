"""Fitting outlines on few sheets, by maximal rectangles. Small ones go in large ones' windows."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

_POCKET = 14  # mm: a narrower window or bay is not worth filling
_SLACK = 1e-6

_Shape = TypeVar("_Shape", bound=BaseGeometry)


class _Rectangle(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def holds(self, other: "_Rectangle") -> bool:
        return (
            self.left <= other.left
            and self.bottom <= other.bottom
            and self.right >= other.right
            and self.top >= other.top
        )

    def meets(self, other: "_Rectangle") -> bool:
        return (
            self.left < other.right - _SLACK
            and self.bottom < other.top - _SLACK
            and self.right > other.left + _SLACK
            and self.top > other.bottom + _SLACK
        )

    def around(self, other: "_Rectangle") -> Iterator["_Rectangle"]:
        """The largest rectangles that are left when `other` is taken out."""
        if other.left > self.left + _SLACK:
            yield self._replace(right=other.left)
        if other.right < self.right - _SLACK:
            yield self._replace(left=other.right)
        if other.bottom > self.bottom + _SLACK:
            yield self._replace(top=other.bottom)
        if other.top < self.top - _SLACK:
            yield self._replace(bottom=other.top)


class _Footprint(NamedTuple):
    """An outline turned one way, with the gap on its right and above it."""

    turn: int
    corner: tuple[float, float]
    width: float
    height: float
    blocks: list[_Rectangle]  # which cover it, from its corner


class Spot(NamedTuple):
    """Where one of the outlines goes: turned about its origin, in degrees, and then moved."""

    which: int
    turn: int
    x: float
    y: float

    def put(self, shape: _Shape) -> _Shape:
        return affinity.translate(affinity.rotate(shape, self.turn, (0, 0)), self.x, self.y)


_Item = tuple[int, list[_Footprint]]
_Rule = Callable[[_Rectangle, _Footprint], tuple[float, ...]]
_Order = Callable[[_Footprint], tuple[float, ...]]

_RULES: list[_Rule] = [
    lambda free, foot: (free.left + foot.width, free.bottom),
    lambda free, foot: (free.bottom + foot.height, free.left),
    lambda free, foot: tuple(
        sorted((free.right - free.left - foot.width, free.top - free.bottom - foot.height))
    ),
]
_ORDERS: list[_Order] = [
    lambda foot: (-foot.width * foot.height,),
    lambda foot: (-max(foot.width, foot.height), -min(foot.width, foot.height)),
]


def fits(outline: Polygon, size: tuple[float, float]) -> bool:
    left, bottom, right, top = outline.bounds
    sides = zip(sorted((right - left, top - bottom)), sorted(size), strict=True)
    return all(side <= room + _SLACK for side, room in sides)


def nest(outlines: Sequence[Polygon], size: tuple[float, float], gap: float) -> list[list[Spot]]:
    """The spots on each sheet, at least `gap` apart. Every outline must fit a sheet alone.

    Of several tries, the best has the fewest sheets, and then the largest offcut from the last.
    """
    items = _items(outlines, gap)
    whole = _Rectangle(0, 0, size[0] + gap, size[1] + gap)

    def pack(order: _Order, rule: _Rule) -> list[list[Spot]]:
        sheets, waiting = [], sorted(items, key=lambda item: order(item[1][0]))
        while waiting:
            spots, _ = _fill(waiting, [whole], rule)
            if not spots:
                raise ValueError("an outline is larger than the sheet")
            sheets.append(spots)
            placed = {spot.which for spot in spots}
            waiting = [item for item in waiting if item[0] not in placed]
        return sheets

    def waste(sheets: list[list[Spot]]) -> tuple[int, float]:
        placed = [(spot, items[spot.which][1][bool(spot.turn)]) for spot in sheets[-1]]
        right = max(spot.x + foot.corner[0] + foot.width for spot, foot in placed)
        top = max(spot.y + foot.corner[1] + foot.height for spot, foot in placed)
        return len(sheets), right * top

    return min((pack(order, rule) for order, rule in product(_ORDERS, _RULES)), key=waste)


def fill_pages(
    outlines: Sequence[Polygon], across: Sequence[float], up: Sequence[float], gap: float
) -> list[Spot]:
    """As many as go, in their order, on pages that meet at the seams `across` and `up`.

    No seam crosses an outline that one page could hold.
    """
    items = _items(outlines, gap)
    page = across[1] - gap, up[1] - gap
    large = [item for item in items if not fits(outlines[item[0]], page)]
    small = [item for item in items if fits(outlines[item[0]], page)]
    spots, frees = _fill(large, [_Rectangle(0, 0, across[-1], up[-1])], _RULES[1])
    for seam in across[1:-1]:
        frees = _without(frees, _Rectangle(seam, 0, seam, up[-1]))
    for seam in up[1:-1]:
        frees = _without(frees, _Rectangle(0, seam, across[-1], seam))
    spots += _fill(small, frees, _RULES[2])[0]
    return [spot._replace(x=spot.x + gap / 2, y=spot.y + gap / 2) for spot in spots]


def _items(outlines: Sequence[Polygon], gap: float) -> list[_Item]:
    return list(enumerate([_footprint(each, turn, gap) for turn in (0, 90)] for each in outlines))


def _fill(
    items: list[_Item], frees: list[_Rectangle], rule: _Rule
) -> tuple[list[Spot], list[_Rectangle]]:
    spots = []
    for which, feet in items:
        choices = [
            (free, foot)
            for free, foot in product(frees, feet)
            if free.left + foot.width <= free.right + _SLACK
            and free.bottom + foot.height <= free.top + _SLACK
        ]
        if choices:
            (x, y, _, _), foot = min(choices, key=lambda choice: rule(*choice))
            spots.append(Spot(which, foot.turn, x - foot.corner[0], y - foot.corner[1]))
            for left, bottom, right, top in foot.blocks:
                frees = _without(frees, _Rectangle(x + left, y + bottom, x + right, y + top))
    return spots, frees


def _without(frees: list[_Rectangle], taken: _Rectangle) -> list[_Rectangle]:
    kept = [free for free in frees if not free.meets(taken)]
    new = [rest for free in frees if free.meets(taken) for rest in free.around(taken)]
    for rest in sorted(new, key=lambda r: (r.left - r.right) * (r.top - r.bottom)):
        if not any(free.holds(rest) for free in kept):
            kept.append(rest)
    return kept


@lru_cache(maxsize=512)
def _footprint(outline: Polygon, turn: int, gap: float) -> _Footprint:
    turned = affinity.rotate(outline, turn, (0, 0))
    left, bottom, right, top = turned.bounds
    blocks = [_Rectangle(*turned.bounds)]
    for pocket in _pockets(turned):
        blocks = _without(blocks, pocket)
    blocks = [
        _Rectangle(b.left - left, b.bottom - bottom, b.right - left + gap, b.top - bottom + gap)
        for b in blocks
    ]
    return _Footprint(turn, (left, bottom), right - left + gap, top - bottom + gap, blocks)


def _pockets(outline: Polygon) -> Iterator[_Rectangle]:
    """A large rectangle within each window of the outline, and within each bay of its edge."""
    for empty in shapely.get_parts(outline.envelope - outline):
        if empty.area < _POCKET**2:
            continue
        wide = empty.buffer(-_POCKET / 2, join_style="mitre")
        for core in shapely.get_parts(wide) if wide else ():
            pocket = core.buffer(_POCKET / 2, join_style="mitre")
            xs, ys = (_some(values) for values in shapely.get_coordinates(pocket).T)
            trials = np.array([(x0, y0, x1, y1) for (x0, x1), (y0, y1) in product(xs, ys)])
            boxes = shapely.box(*trials.T)
            roomy = empty.buffer(1e-4, join_style="mitre")
            shapely.prepare(roomy)
            areas = shapely.area(boxes) * shapely.covers(roomy, boxes)
            if areas.max():
                yield _Rectangle(*trials[areas.argmax()].tolist())


def _some(values: Sequence[float]) -> list[tuple[float, float]]:
    """Pairs from a few of the values, to try as a rectangle's opposite sides."""
    spread = np.quantile(np.unique(np.round(values, 5)), np.linspace(0, 1, 7), method="nearest")
    return list(combinations(np.unique(spread).tolist(), 2))

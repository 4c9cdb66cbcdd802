"""Tone as an engraver cuts it: rulings that swell into shadow, cross, and break into flicks."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from hostsim.drawing.engraver import Strokes
from hostsim.drawing.paths import Point

Darkness = Callable[[float, float], float]  # at a point: 0 for bare paper, 1 for solid ink

_LIGHT_X, _LIGHT_Y = 0.876, 0.482  # the way that the light falls
_FAINTEST = 0.035  # a paler tone is left bare
_CROSSED = 0.34  # a deeper tone has a second set of lines
_GRID = 25  # parts of a unit: whole numbers are quicker to write, and make a smaller file


class Grain(NamedTuple):
    """How the lines of one material lie."""

    angle: float  # rising to the right, in degrees
    gap: float
    finest: float  # a line that would be thinner than this breaks into flicks
    bend: float = 0  # 1 / the radius of lines that curve round a form
    stipple: bool = False  # whether the flicks are dots
    flicks: bool = True  # or else a tone too pale for a line is left bare


def modelled(strokes: Strokes, tone: float, shade: float, roundness: float, gap: float) -> Darkness:
    """The darkness of a thing of that `tone`, with `shade` units of shadow on its far side.

    A `roundness` of 0 is an even tone, and 1 runs from a bare highlight to twice the tone.
    """
    step = gap / 2
    rays = _crossings(
        [
            [(x * _LIGHT_X + y * _LIGHT_Y, y * _LIGHT_X - x * _LIGHT_Y) for x, y in s]
            for s in strokes
        ],
        step,
    )
    lit, rise = tone * (1 - roundness), 2 * tone * roundness
    deepest = min(0.24 + shade * 0.08, 0.46) * (1 - tone)

    def darkness(x: float, y: float) -> float:
        edges = rays.get(round((y * _LIGHT_X - x * _LIGHT_Y) / step))
        if not edges:
            return tone
        along = x * _LIGHT_X + y * _LIGHT_Y
        i = min(max(bisect(edges, along) - 1, 0), len(edges) - 1)
        if i % 2 and i + 1 < len(edges) and edges[i + 1] - along < along - edges[i]:
            i += 1  # just outside the thing, and nearer to its next part
        near, far = edges[i & ~1], edges[i | 1]
        depth = far - near + 0.01
        left = min(max(far - along, 0), depth)
        dark = lit + rise * (1 - left / depth)
        reach = min(shade * 2.2, depth * 0.75)
        return dark + deepest * (1 - left / reach) if left < reach else dark

    return darkness


def engraved(strokes: Strokes, darkness: Darkness, grain: Grain, random: Random) -> str:
    """PDF operators that fill an outline with line work, in the colour that is set."""
    deepest = 0.0

    def first(x: float, y: float) -> float:
        nonlocal deepest
        dark = darkness(x, y)
        if dark <= _CROSSED:
            return dark
        deepest = max(deepest, dark)
        return _CROSSED + (dark - _CROSSED) * 0.6

    def second(x: float, y: float) -> float:
        dark = (darkness(x, y) - _CROSSED) * 0.8
        return dark + grain.finest / grain.gap * 0.7 if dark > 0 else 0

    cuts = _ruled(strokes, first, grain, random)
    if deepest > _CROSSED + 0.04:
        across = grain._replace(angle=grain.angle + 52, bend=-grain.bend / 2, stipple=False)
        cuts += _ruled(strokes, second, across, random)
    return cuts


def _ruled(strokes: Strokes, darkness: Darkness, grain: Grain, random: Random) -> str:
    """One set of lines. They are worked out in a frame in which they are straight and level."""
    angle, gap, finest, bend, stipple, flicks = grain
    cos, sin = math.cos(math.radians(angle)), -math.sin(math.radians(angle))
    turned = [[(x * cos + y * sin, y * cos - x * sin) for x, y in stroke] for stroke in strokes]
    along = [u for stroke in turned for u, _ in stroke]
    crown = (min(along) + max(along)) / 2
    if bend:
        turned = [
            [(u, v + bend / 2 * (u - crown) ** 2) for u, v in _in_steps(stroke, 3 * gap)]
            for stroke in turned
        ]
    cuts: list[str] = []
    for row, edges in _crossings(turned, gap).items():
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if end - start < gap * 0.4:
                continue
            count = max(2, round((end - start) / (gap * 1.7)))
            step = (end - start) / count
            slip = random.uniform(-0.3, 0.3) + row % 2 * 0.5 - 0.25  # so that flicks form no rows
            line: list[tuple[float, float, float]] = []
            for i in range(count + 1):
                u = start + step * (i + slip if 0 < i < count else i)
                v = row * gap - bend / 2 * (u - crown) ** 2
                dark = darkness(u * cos - v * sin, u * sin + v * cos)
                width = min(dark, 0.9) * gap
                if width >= finest * 0.8:
                    if i and not line:
                        back = max(start, u - step * 0.7)
                        line.append((back, row * gap - bend / 2 * (back - crown) ** 2, finest / 3))
                    line.append((u, v, max(width, finest)))
                    continue
                if line:
                    tip = max(u - step * 0.3, line[-1][0])
                    line.append((tip, row * gap - bend / 2 * (tip - crown) ** 2, finest / 3))
                    cuts.append(_cut(line))
                    line = []
                elif (
                    flicks
                    and dark > _FAINTEST
                    and 0 < i < count
                    and random.random() < 2.2 * width / finest
                ):
                    half = finest * 0.8 if stipple else step * (0.14 + 0.42 * width / finest)
                    half = min(half, u - start, end - u)
                    cuts.append(
                        _flick(u, v, half, bend * (crown - u), finest * (1.2 + stipple / 3))
                    )
            if line:
                cuts.append(_cut(line))
    if not cuts:
        return ""
    a, b = cos / _GRID, sin / _GRID
    return f"q {a:.7f} {b:.7f} {-b:.7f} {a:.7f} 0 0 cm {' '.join(cuts)} f Q "


def _cut(line: list[tuple[float, float, float]]) -> str:
    if len(line) > 7:
        line = [*line[:2], *line[3:-2:2], *line[-2:]]
    numbers = [n * _GRID for u, v, width in line for n in (u, v - width / 2)]
    numbers += [n * _GRID for u, v, width in line[::-1] for n in (u, v + width / 2)]
    return ("%.0f %.0f m" + " %.0f %.0f l" * (2 * len(line) - 1)) % tuple(numbers)


def _flick(u: float, v: float, half: float, slope: float, width: float) -> str:
    """A lozenge, as the point of the burin leaves."""
    u, v, half, side = u * _GRID, v * _GRID, half * _GRID, width * _GRID / 2
    return (
        f"{u - half:.0f} {v - half * slope:.0f} m {u:.0f} {v - side:.0f} l "
        f"{u + half:.0f} {v + half * slope:.0f} l {u:.0f} {v + side:.0f} l"
    )


def _in_steps(stroke: list[Point], longest: float) -> Iterator[Point]:
    for (ax, ay), (bx, by) in pairwise([*stroke, stroke[0]]):
        yield ax, ay
        if abs(bx - ax) > longest:
            count = math.ceil(abs(bx - ax) / longest)
            for i in range(1, count):
                yield ax + (bx - ax) * i / count, ay + (by - ay) * i / count


def _crossings(strokes: Strokes, gap: float) -> dict[int, list[float]]:
    """Where each level line, `gap` from the next, enters and leaves what the strokes fill."""
    rows = defaultdict(list)
    for stroke in strokes:
        ax, ay = stroke[-1]
        before = math.ceil(ay / gap)
        for bx, by in stroke:
            after = math.ceil(by / gap)
            if after != before:
                slope, way = (bx - ax) / (by - ay), 1 if after > before else -1
                for row in range(before, after) if way > 0 else range(after, before):
                    rows[row].append((ax + (row * gap - ay) * slope, way))
            ax, ay, before = bx, by, after
    crossings = {}
    for row, found in rows.items():
        edges, winding = [], 0
        for x, way in sorted(found):
            if not winding or not winding + way:
                edges.append(x)
            winding += way
        crossings[row] = edges
    return crossings

"""The geometry of marked centres: those that are crowded, and those between two clicks."""

import cmath
import math
from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np

from hostsim.files.layout import Point

DECIMALS = 4  # a fifth of a millimetre on the widest sheet
_SAMPLES = np.linspace(0, 1, 200)


def on_picture(centre: Point) -> Point:
    x, y = (round(min(1.0, max(0.0, part)), DECIMALS) for part in centre)
    return x, y


def crowded(points: list[Point], least: float) -> list[tuple[float, int, int]]:
    """Each pair that is less than `least` apart, after its distance. The closest is first."""
    pairs = combinations(enumerate(points), 2)
    return sorted((apart, i, j) for (i, a), (j, b) in pairs if (apart := math.dist(a, b)) < least)


def extended(
    centres: Sequence[Point], end: Point, step: int, clicked: Sequence[int], shape: float
) -> list[Point]:
    """With `step` more centres, evenly along a curve to `end`.

    `clicked` are the places of the latest clicks, if the centres between them are still as they
    were filled in. The last such stretch is filled again, now that the way on from it is known.
    `shape` is the picture's width over its height.
    """
    if not centres:
        return [on_picture(end)]
    last = len(centres) - 1
    if len(clicked) < 2 or clicked[-1] != last:
        clicked = range(max(0, last - 1), last + 1)
    places = [*clicked[-3:], last + step]
    track = [*centres, *[on_picture(end)] * step]
    knots = [complex(track[n][0] * shape, track[n][1]) for n in places]
    stretches = zip(pairwise(places), pairwise(knots), pairwise(_headings(knots)), strict=True)
    for (first, final), ends, headings in list(stretches)[-2:]:
        between = _evenly(*ends, *headings, final - first)
        track[first + 1 : final] = [on_picture((p.real / shape, p.imag)) for p in between]
    return track


def _headings(knots: list[complex]) -> list[float]:
    """At each knot, that of the circle through it and its neighbours. Most tracks are arcs."""
    chords = [cmath.phase(b - a) for a, b in pairwise(knots)]
    if len(chords) == 1:
        return chords * 2
    inner = [
        before + after - cmath.phase(c - a)
        for (before, after), a, c in zip(pairwise(chords), knots, knots[2:], strict=False)
    ]
    return [2 * chords[0] - inner[0], *inner, 2 * chords[-1] - inner[-1]]


def _evenly(start: complex, end: complex, out: float, into: float, parts: int) -> list[complex]:
    """The points that cut a Bézier curve into parts of equal length."""
    turn = math.remainder(into - out, math.tau)
    reach = abs(end - start) / (3 * math.cos(turn / 4) ** 2)  # which makes it nearly an arc
    handles = start + cmath.rect(reach, out), end - cmath.rect(reach, into)
    t, u = _SAMPLES, 1 - _SAMPLES
    curve = u**3 * start + 3 * u * t * (u * handles[0] + t * handles[1]) + t**3 * end
    along = np.cumsum(np.abs(np.diff(curve, prepend=start)))
    return [complex(p) for p in np.interp(along[-1] * np.arange(1, parts) / parts, along, curve)]

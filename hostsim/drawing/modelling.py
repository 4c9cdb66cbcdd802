"""Models a figure as an engraver does: with curved lines that swell in shadow, and cross there.

A Modeller works in thousandths of a picture's side. A curve is written as the points that it
passes through. "!" marks a corner, and "|" begins another curve.

    tool = Modeller(pen)
    tool.form("100 100!, 300 120, 320 400!, 90 380", RED, folds="150 130, 170 250, 160 370")
    tool.cut("100 100, 200 90, 300 120 | 90 380, 320 400")
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hostsim.drawing.burin import Burin, ColouredBurin
from hostsim.drawing.engraver import Pen
from hostsim.drawing.palette import INK, PAPER, WHITE, Colour, mix
from hostsim.drawing.paths import Point

Points = NDArray[Any]  # each is the complex number x + yj
Tones = NDArray[Any]  # from 0 for bare paper to 1 for solid ink
Shadow = tuple[str, float, float]  # its curves, its reach and its depth. A light's is negative

_UNIT = 0.1  # of the pen's units
_FROM_LIGHT = cmath.rect(1, math.radians(28))
_CROSSED = 0.3  # the tone at which a second set of lines begins
_FLICKED = 0.1  # the tone below which a line breaks into flicks
_BARE = 0.035
_COARSE = 5.5  # a pixel larger than this cannot show lines of shading
_DISC = np.exp(1j * np.linspace(0, math.tau, 19))
_FLICK = np.array([-0.3, -0.05 + 0.06j, 0.2 + 0.08j, 0.45 + 0.04j, 0.7 - 0.08j])


class Modeller:
    """Later forms hide earlier ones. Weights, gaps and the light do not change under `at`."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._pixel = pen.pixel / _UNIT
        self._bold = 1 + min(pen.pixel, 1)  # a screen pales an edge that is finer than a pixel
        self._origin, self._factor, self._flip = 0j, 1 + 0j, False

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Move the origin, turning clockwise in degrees."""
        before = self._origin, self._factor, self._flip
        self._origin = self._moved(np.array([complex(x, y)]))[0]
        self._factor *= cmath.rect(scale, math.radians(-turn if self._flip else turn))
        self._flip ^= flip
        try:
            yield
        finally:
            self._origin, self._factor, self._flip = before

    def form(
        self,
        outline: str,
        tint: Colour = WHITE,
        tone: float = 0.05,
        relief: float = 0.35,
        grain: tuple[float, float] = (0, 0.3),
        shadows: Sequence[Shadow] = (),
        folds: str = "",
        gap: float = 6.5,
        edge: float = 3.4,
        joined: bool = False,
    ) -> None:
        """A rounded thing, whose `tone` deepens by `relief` on the side away from the light.

        `grain` is the clockwise slope of its lines in degrees, and how far they sag. A form that is
        `joined` to the one behind has no edge from its last point back to its first.
        """
        rim = self._placed(outline, closed=True)[0]
        self._pen.solid([_pairs(rim)], self._thinned(tint))
        # Shading a form that is only a few pixels long takes time, and shows nothing.
        speck = np.abs(rim - rim[0]).max() < 12 * self._pixel and tone < _CROSSED
        creases = [] if speck else self._placed(folds)
        shades = [
            (_dotted(self._placed(curves)), reach * abs(self._factor), depth)
            for curves, reach, depth in shadows
        ]
        if creases:
            hollows = _dotted(creases, trim=1)
            shades += [(hollows - 4 * _FROM_LIGHT, 8, 0.3), (hollows + 10 * _FROM_LIGHT, 7, -0.3)]
        if (tone or relief or shades) and not speck:
            self._shade(rim, tone, relief, shades, grain, gap)
        cuts = [_swelling(crease, 3) for crease in creases]
        if edge > min(self._pixel, 9) / 6:
            away = (_normals(rim) * _sense(rim) / _FROM_LIGHT).real
            end = len(self._placed(outline)[0]) if joined else len(rim)
            cuts.append(_ribbon(rim[:end], self._bold * edge * (0.85 + 0.4 * away[:end])))
        self._ink(cuts)

    def cut(self, curves: str, weight: float = 3) -> None:
        """Lines that start fine, swell to `weight` and end fine."""
        if weight > self._pixel / 4:
            self._ink(
                [_swelling(curve, weight * self._bold**0.6) for curve in self._placed(curves)]
            )

    def spot(self, x: float, y: float, radius: float, colour: Colour = INK) -> None:
        """A disc of flat ink: a pupil, a button, or a gleam on either."""
        disc = complex(x, y) + radius * _DISC[:: 3 if radius < 2 * self._pixel else 1]
        self._pen.solid(
            [_pairs(self._moved(disc))], INK if colour == INK else self._thinned(colour)
        )

    def blush(self, outline: str, colour: Colour) -> None:
        """A touch of the colourist's brush. It is hatched, so that the lines show through it."""
        if not isinstance(self._pen, Burin):
            patch = [_pairs(self._placed(outline, closed=True)[0])]
            self._pen.hatch(patch, gap=0.4, weight=0.12, colour=colour)

    def strands(self, guides: str, count: int, weight: float = 2.6, waves: float = 0) -> None:
        """Hair: `count` lines blended from each guide to the next, which gleam at each wave."""
        thinned = max(2, round(count / max(1, self._pixel / 5)))
        along = np.linspace(0, 1, 4 + int((9 + 9 * waves) / (1 + self._pixel / 6)))
        curves = [_resampled(curve, along) for curve in self._placed(guides)]
        cuts = []
        for i in range(thinned * (len(curves) - 1)):
            guide, part = divmod(i / thinned, 1)
            strand = curves[int(guide)] * (1 - part) + curves[int(guide) + 1] * part
            widths = weight * count / thinned * np.sin(math.pi * along) ** 0.5
            if waves:
                phase = math.tau * waves * along + 1.3 * (guide + part)
                swing = 0.075 * abs(strand[-1] - strand[0]) / waves
                strand = strand + _normals(strand) * swing * np.sin(phase) * along**0.5
                widths = widths * (1 + 0.65 * np.cos(phase))
            cuts.append(_ribbon(strand, widths))
        self._ink(cuts)

    def tufts(self, guides: str, count: int, length: float) -> None:
        """Short hair: `count` rows of curved flicks, blended from one guide to the other."""
        along = np.linspace(0, 1, 60)
        first, last = (_resampled(curve, along) for curve in self._placed(guides))
        wobble = self._pen.random.uniform
        cuts = []
        for i in range(0, count, 1 + (self._pixel > _COARSE)):
            row = first + (last - first) * i / count
            step = max(1, round(0.8 * length / abs(row[1] - row[0])))
            for j in range(int(wobble(1, step)), len(row) - 3, step):
                heading = (row[j + 1] - row[j]) * cmath.rect(1, wobble(-0.2, 0.4))
                flick = _FLICK * heading / abs(heading) * length * wobble(0.7, 1.1)
                cuts.append(_swelling(row[j] + flick, wobble(3, 5) * self._bold))
        self._ink(cuts)

    def _shade(
        self,
        rim: Points,
        tone: float,
        relief: float,
        shades: Sequence[tuple[Points, float, float]],
        grain: tuple[float, float],
        gap: float,
    ) -> None:
        slope = math.radians(-grain[0] if self._flip else grain[0]) + cmath.phase(self._factor)
        # A fine screen gets fewer lines. A coarse one gets one for each row of pixels: a wash.
        blurred = self._pixel > _COARSE
        gap = self._pixel if blurred else max(gap, 2.1 * self._pixel)
        sets = [(0.0, 0.0)] if blurred else [(slope, grain[1]), (slope + 0.9, grain[1])]
        cuts = []
        for crossing, (angle, sag) in enumerate(sets):
            lines = _lines(rim, angle, sag, gap, step=gap * (2.2 if blurred else 1.3))
            near = _near(lines, rim)
            points = lines[near]
            values = tone + relief * _turned_away(points, rim)
            for spine, reach, depth in shades:
                values += depth * np.exp(-_squared_distances(points, spine).min(axis=1) / reach**2)
            tones = np.zeros(lines.shape)
            tones[near] = values
            cuts += _swollen(lines, gap * _cover(tones, crossing > 0, blurred), gap)
            if tones.max() < _CROSSED:
                break
        with self._pen.inside([_pairs(rim)]):
            self._ink(cuts)

    def _thinned(self, tint: Colour) -> Colour:
        """The lines carry the tone, so a burin must not rule the tint as well."""
        if isinstance(self._pen, ColouredBurin):
            return mix(tint, PAPER, 0.55)
        return PAPER if isinstance(self._pen, Burin) else mix(tint, WHITE, 0.28)

    def _ink(self, cuts: Sequence[Sequence[Point]]) -> None:
        if cuts:
            self._pen.solid(cuts)

    def _placed(self, curves: str, closed: bool = False) -> list[Points]:
        step = round((10 + 2.5 * self._pixel) / abs(self._factor))
        finely = not self._pixel
        return [
            self._moved(_spline(curve, closed, step, finely))
            for curve in curves.split("|")
            if curve
        ]

    def _moved(self, points: Points) -> Points:
        moved: Points = self._origin + self._factor * (-points.conj() if self._flip else points)
        return moved


@lru_cache(maxsize=2048)
def _spline(curve: str, closed: bool, step: int, finely: bool) -> Points:
    """Points at most `step` apart. If it is drawn `finely`, even its shortest spans are curved."""
    words = curve.split(",")
    knots = [complex(*map(float, word.replace("!", "").split())) for word in words]
    count = len(knots)
    headings = []
    for i, knot in enumerate(knots):
        into, out = knot - knots[i - 1], knots[(i + 1) % count] - knot
        sharp = "!" in words[i] or (not closed and i in (0, count - 1))
        headings.append(0 if sharp else (into / abs(into) + out / abs(out)) / 2)
    points = [knots[0]]
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        a, d = knots[i], knots[j]
        length = abs(d - a)
        b = a + (headings[i] * length * 0.36 or (d - a) / 3)
        c = d - (headings[j] * length * 0.36 or (d - a) / 3)
        steps = max(2 if count < 4 else 1, math.ceil(length / step), 3 * finely)
        for k in range(1, steps + 1):
            t, s = k / steps, 1 - k / steps
            points.append(s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d)
    return np.array(points)


def _resampled(curve: Points, along: Tones) -> Points:
    run = np.concatenate([[0], np.abs(np.diff(curve)).cumsum()])
    return np.asarray(np.interp(along * run[-1], run, curve))


def _dotted(curves: Sequence[Points], trim: int = 0) -> Points:
    """Points along the curves, close enough for the shadow about them to be even."""
    dots = []
    for curve in curves:
        count = 3 + int(abs(curve[-1] - curve[0]) / 9)
        dots.append(_resampled(curve, np.arange(trim, count + 1 - trim) / count))
    return np.concatenate(dots)


def _lines(rim: Points, slope: float, sag: float, gap: float, step: float) -> Points:
    """Rows of points, each an arc, that cover an outline."""
    heading = cmath.rect(1, slope)
    flat = rim / heading
    left, right = flat.real.min(), flat.real.max()

    def drop(x: Tones) -> Tones:
        return np.asarray(-2 * sag * (x - (left + right) / 2) ** 2 / (right - left))

    level = flat.imag - drop(flat.real)
    xs = np.arange(left - step, right + 2 * step, step)
    ys = np.arange(level.min(), level.max() + gap, gap)
    return np.asarray((xs + 1j * (ys[:, None] + drop(xs))) * heading)


def _near(lines: Points, rim: Points) -> NDArray[np.bool_]:
    """Which points lie inside the outline, or next to one that does."""
    a, b = rim[:-1].astype(np.complex64), rim[1:].astype(np.complex64)
    x, y = (part[..., None].astype(np.float32) for part in (lines.real, lines.imag))
    run = (b - a).real / np.where(a.imag == b.imag, 1, (b - a).imag)
    crossings = ((a.imag > y) != (b.imag > y)) & (x < a.real + (y - a.imag) * run)
    inside = np.logical_xor.reduce(crossings, axis=-1)
    return np.asarray(inside | np.roll(inside, 1, axis=1) | np.roll(inside, -1, axis=1))


def _turned_away(points: Points, rim: Points) -> Tones:
    """How far a cushion with this outline faces away from the light, at each point."""
    middles, sides = (rim[1:] + rim[:-1]) / 2, np.diff(rim) * -1j * _sense(rim)
    pull = 1 / (_squared_distances(points, middles) + 9)
    away = np.einsum("ij,j", pull, (sides / _FROM_LIGHT).real) / np.einsum(
        "ij,j", pull, np.abs(sides)
    )
    return np.asarray(np.where(away > 0, 1.5 * away, 0.7 * away))


def _squared_distances(points: Points, others: Points) -> Tones:
    across = np.subtract.outer(points.real, others.real, dtype=np.float32)
    down = np.subtract.outer(points.imag, others.imag, dtype=np.float32)
    return np.asarray(across * across + down * down)


def _cover(tones: Tones, crossing: bool, blurred: bool) -> Tones:
    """The share of each gap that its line fills."""
    if blurred:
        return np.asarray(np.clip(tones * 1.05, 0, 0.88))
    if crossing:
        return np.asarray(np.clip((tones - _CROSSED) * 0.9, 0, 0.6))
    rows, columns = np.indices(tones.shape)
    broken = (tones < _FLICKED) & ((columns + rows) % 2 == 0)
    return np.where(broken | (tones < _BARE), 0, np.clip(0.11 + 0.68 * tones, 0, 0.62))


def _swollen(lines: Points, widths: Tones, gap: float) -> list[list[Point]]:
    """The outline of each stretch of a line that has any width."""
    widths[:, [0, -1]] = 0
    inked = widths.ravel() > 0.2
    # A point in the middle of an even stretch adds nothing but bytes, so 2 in 3 are dropped.
    around = np.convolve(inked, (1, 1, 1), "same")
    uneven = np.abs(np.convolve(widths.ravel(), (1, -2, 1), "same")) > 0.07 * gap
    kept = (around > 0) & (uneven | (around < 3) | (np.indices(widths.shape)[1].ravel() % 3 == 0))
    spine, reach = lines.ravel()[kept], (_normals(lines) * widths / 2).ravel()[kept]
    upper, lower = _pairs(spine + reach), _pairs(spine - reach)
    ends = np.flatnonzero(np.diff(inked[kept])).reshape(-1, 2).tolist()
    return [upper[start : end + 2] + lower[end:start:-1] for start, end in ends]


def _swelling(curve: Points, weight: float) -> list[Point]:
    along = np.arange(len(curve)) * math.pi / (len(curve) - 1)
    return _ribbon(curve, weight * (0.25 + 0.75 * np.sin(along)))


def _ribbon(spine: Points, widths: Tones) -> list[Point]:
    reach = _normals(spine) * widths / 2
    return _pairs(np.concatenate([spine + reach, (spine - reach)[::-1]]))


def _normals(points: Points) -> Points:
    steps = np.empty_like(points)
    steps[..., 1:-1] = points[..., 2:] - points[..., :-2]
    steps[..., 0] = points[..., 1] - points[..., 0]
    steps[..., -1] = points[..., -1] - points[..., -2]
    return np.asarray(-1j * steps / (np.abs(steps) + 1e-9))


def _sense(rim: Points) -> float:
    """1 for an outline that runs clockwise, and -1 for one that does not."""
    return math.copysign(1, (rim[:-1].conj() * rim[1:]).imag.sum())


def _pairs(points: Points) -> list[Point]:
    return list(zip((points.real * _UNIT).tolist(), (points.imag * _UNIT).tolist(), strict=True))

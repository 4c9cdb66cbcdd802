"""Pens that turn any picture into a copperplate engraving, plain or coloured by hand."""

import math
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from hostsim.drawing import palette
from hostsim.drawing.engraver import SLANT, Outline, Pen, Strokes, rgb, trace
from hostsim.drawing.palette import (
    CARMINE,
    GAMBOGE,
    INDIGO,
    INK,
    LIGHT,
    PAPER,
    UMBER,
    VERDIGRIS,
    WHITE,
    Colour,
    mix,
)
from hostsim.drawing.paths import Point
from hostsim.drawing.tone import Grain, engraved, modelled

_FINEST = 0.2  # units: the thinnest line that a printer keeps
_GAP = 1.0  # between rulings on paper
_PIXELS_APART = 2.3  # closer rulings than this blur on a screen, or beat against its pixels


class _Material(NamedTuple):
    angle: float
    pigment: Colour
    stipple: bool = False


# Tints that often lie side by side are ruled in different directions.
_MATERIALS = {
    palette.SKIN: _Material(40, mix(CARMINE, GAMBOGE, 0.4), stipple=True),
    palette.ROSE: _Material(70, CARMINE),
    palette.RED: _Material(62, CARMINE),
    palette.RED_INK: _Material(62, CARMINE),
    palette.BRICK: _Material(0, mix(CARMINE, UMBER, 0.5)),
    palette.ORANGE: _Material(110, mix(GAMBOGE, CARMINE, 0.3)),
    palette.YELLOW: _Material(125, GAMBOGE, stipple=True),
    palette.STRAW: _Material(100, mix(GAMBOGE, UMBER, 0.3)),
    palette.BROWN: _Material(145, UMBER),
    palette.GRASS: _Material(0, mix(VERDIGRIS, GAMBOGE, 0.55)),
    palette.GREEN: _Material(38, mix(VERDIGRIS, GAMBOGE, 0.18)),
    palette.GREEN_INK: _Material(38, VERDIGRIS),
    palette.SKY: _Material(0, mix(INDIGO, VERDIGRIS, 0.3)),
    palette.WATER: _Material(0, mix(INDIGO, VERDIGRIS, 0.4)),
    palette.BLUE: _Material(20, INDIGO),
    palette.BLUE_INK: _Material(20, INDIGO),
    palette.LILAC: _Material(130, mix(INDIGO, CARMINE, 0.5)),
    palette.STONE: _Material(90, UMBER, stipple=True),
    palette.SLATE: _Material(90, mix(INDIGO, UMBER, 0.35)),
    palette.BLACK: _Material(30, mix(INDIGO, UMBER, 0.6)),
}


class Burin(Pen):
    """Black ink alone. A tint becomes line work of about the same darkness.

    A screen gets fewer lines, as far apart as its pixels need.
    """

    _bite = 1.0  # how much of a tint's darkness is cut into the plate

    def shape(
        self,
        path: Outline,
        tint: Colour = WHITE,
        shade: float = 2,
        weight: float = 0.4,
        angle: float = SLANT,
    ) -> None:
        strokes = self._place(path)
        if not strokes:
            return
        outline = trace(strokes)
        girth, _ = _measure(strokes)
        # On a screen the large forms are drawn boldly, so that they stand out from their details.
        weight = max(weight * 0.9, _FINEST, self.pixel * weight * min(0.6 + girth / 7, 1.9))
        swell = min(weight * 0.75, 0.5)
        edge = f"q 1 0 0 1 {swell:.2f} {swell * 0.8:.2f} cm {rgb(INK)} rg {outline} f Q"
        self._fill(strokes, outline, tint, edge)
        roundness = 0.75 if _curved(strokes) else 0.3
        self._tone(strokes, tint, _depth(tint), shade, roundness if shade else 0.15, angle)
        self._put(f"{self._nib(weight, INK)} {outline} S")

    def wash(self, path: Outline, tint: Colour, soft: float = 1.5) -> None:
        if tint in {INK, PAPER} or (tint in {WHITE, LIGHT} and not soft):
            super().wash(path, tint, soft=0)
        elif strokes := self._place(path):
            self._fill(strokes, trace(strokes), tint)
            self._tone(strokes, tint, _depth(tint))

    def glaze(self, path: Outline, colour: Colour, strength: float) -> None:
        if _is_bare(colour) or self._stain(colour) != PAPER:
            with self._thinned(strength):
                super().wash(path, colour if _is_bare(colour) else self._stain(colour), soft=0)
        if strokes := self._place(path):
            self._tone(strokes, colour, _depth(colour) * strength)

    def shadow(self, path: Outline) -> None:
        if strokes := self._place(path):
            self._tone(strokes, INK, 0.3, angle=0)

    def hatch(
        self,
        path: Outline,
        angle: float = SLANT,
        gap: float = 1.0,
        weight: float = 0.17,
        colour: Colour = INK,
    ) -> None:
        if _is_bare(colour):
            colour = PAPER
        elif colour != INK:
            colour, weight = INK, weight * min(1, 0.3 + _depth(colour))
        # Lines that are too fine or too close become fewer and bolder, and keep their tone.
        wider = max(1, min(_FINEST / weight, 2), self.pixel * _PIXELS_APART / gap)
        super().hatch(path, angle, gap * wider, max(weight * wider, _FINEST), colour)

    def line(self, path: str, weight: float = 0.5, colour: Colour = INK) -> None:
        if colour != INK:
            super().line(path, weight, self._stain(colour))
            if _is_bare(colour):
                return
            weight *= min(1, 0.25 + _depth(colour))
        super().line(path, max(weight, _FINEST * 1.25) * (1 + min(self.pixel, 1) * 0.3))

    def rule(self, path: Outline, weight: float = 0.3, colour: Colour = INK) -> None:
        core = weight - 2 * max(_FINEST, self.pixel / 2)
        if _is_bare(colour):
            super().rule(path, weight, PAPER)
        elif _depth(colour) > 0.6:
            super().rule(path, max(weight, _FINEST))
        elif core > max(_FINEST, self.pixel):  # a band, cut as its two edges
            super().rule(path, weight)
            super().rule(path, core, self._stain(colour))
        else:
            super().rule(path, max(weight * (0.4 + _depth(colour)), _FINEST))

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        italic: bool = False,
        colour: Colour = INK,
    ) -> None:
        super().text(x, y, words, size, italic, PAPER if _is_bare(colour) else INK)

    @cached_property
    def _hand(self) -> Random:
        """The tool's own wobble, so that a picture's trees are the same with every pen."""
        return Random(1750)

    def _fill(self, strokes: Strokes, outline: str, tint: Colour, edge: str = "") -> None:
        """Hide what is behind a thing. `edge` is drawn first, and shows only round it."""
        self._put(f"{edge} {rgb(PAPER)} rg {outline} f")

    def _stain(self, tint: Colour) -> Colour:
        return PAPER

    def _tone(
        self,
        strokes: Strokes,
        tint: Colour,
        tone: float,
        shade: float = 0,
        roundness: float = 0.15,
        angle: float = SLANT,
    ) -> None:
        if tone < 0.6:
            tone *= self._bite
        if tone < 0.03 and shade <= self.pixel * 0.6:
            return
        girth, length = _measure(strokes)
        gap = max(_GAP * (0.75 if girth < 4 else 1), self.pixel * _PIXELS_APART)
        if tone > 0.85 or (tone > 0.6 and girth < gap * 2.5):
            self._put(f"{rgb(INK)} rg {trace(strokes)} f")
            return
        if girth < gap * 0.45:
            return  # too thin to hold a line: its outline is dark enough
        material = _material(tint)
        grain = Grain(
            material.angle if angle == SLANT else angle,
            gap,
            finest=max(_FINEST, self.pixel * 0.36),
            bend=0.9 / length if roundness > 0.5 else 0,
            stipple=material.stipple,
        )
        if self.pixel:  # flicks would be specks of dirt
            grain = grain._replace(flicks=self.pixel < 1)
        darkness = modelled(strokes, tone, shade * (1 + self._bite) / 2, roundness, gap)
        self._put(f"{rgb(INK)} rg {engraved(strokes, darkness, grain, self._hand)}")

    def _nib(self, weight: float, colour: Colour, ground: Colour = PAPER) -> str:
        return super()._nib(weight, colour, ground)


class ColouredBurin(Burin):
    """The same engraving, with thin washes laid over it by hand."""

    _bite = 0.78

    def _fill(self, strokes: Strokes, outline: str, tint: Colour, edge: str = "") -> None:
        """The wash runs over the line on one side, and stops short of it on the other.

        It is mixed with the paper's colour and laid before the lines, which needs no transparency.
        """
        if _is_bare(tint):
            super()._fill(strokes, outline, tint, edge)
            return
        girth, _ = _measure(strokes)
        slip, way = min(girth * 0.14, 0.9), self._hand.uniform(0, math.tau)
        stain = mix(PAPER, self._stain(tint), self._hand.uniform(0.85, 1))
        moved = f"1 0 0 1 {slip * math.cos(way):.2f} {slip * math.sin(way):.2f} cm"
        if slip < 0.2 + self.pixel / 3:
            self._put(f"{edge} {rgb(stain)} rg {outline} f")
            return
        self._put(f"q {moved} {rgb(stain)} rg {outline} f Q")
        super()._fill(strokes, outline, tint, edge)
        self._put(f"q {outline} W n {moved} {rgb(stain)} rg {outline} f {outline} W n")
        for part in (0.9, 0.8, 0.68):
            self._put(f"{rgb(mix(PAPER, stain, part))} rg {trace([self._pool(strokes, part)])} f")
        self._put("Q")

    def _pool(self, strokes: Strokes, size: float) -> list[Point]:
        """Where the brush ran drier, which the colourist keeps to the lit side."""
        xs, ys = zip(*strokes[0], strict=True)
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        x, y = min(xs) + width * 0.3, min(ys) + height * 0.3
        rx, ry = width * (size - 0.42), height * (size - 0.42)
        phase = self._hand.uniform(0, math.tau)
        edge = []
        for i in range(28):
            t = math.tau * i / 28
            reach = 1 + 0.2 * math.sin(3 * t + phase) + 0.1 * math.sin(7 * t - phase)
            edge.append((x + rx * reach * math.cos(t), y + ry * reach * math.sin(t)))
        return edge

    def _stain(self, tint: Colour) -> Colour:
        if _is_bare(tint) or tint == INK:
            return PAPER
        return mix(PAPER, _material(tint).pigment, _strength(tint))


def _is_bare(tint: Colour) -> bool:
    return _brightness(tint) > 0.935


def _brightness(tint: Colour) -> float:
    return 0.3 * tint[0] + 0.59 * tint[1] + 0.11 * tint[2]


def _depth(tint: Colour) -> float:
    """The share of the paper that ink covers for a tint. Pale ones are left nearly bare."""
    dark = max(0, 0.89 - _brightness(tint))
    return min(1, 0.95 * dark + 0.6 * dark**2)


def _strength(tint: Colour) -> float:
    """How much pigment is in the water."""
    return min(0.56, 0.8 * math.dist(tint, WHITE) * (0.55 + max(tint) - min(tint)) + 0.04)


@lru_cache(maxsize=512)
def _material(tint: Colour) -> _Material:
    """That of the nearest tint in the box, allowing for one that has been thinned with white."""
    return _MATERIALS[
        min(
            _MATERIALS,
            key=lambda known: min(
                math.dist(tint, mix(known, WHITE, i / 4)) + i / 99 for i in range(4)
            ),
        )
    ]


def _measure(strokes: Strokes) -> tuple[float, float]:
    """Roughly how thick a thing is, and how long."""
    area = rim = 0.0
    for stroke in strokes:
        for (ax, ay), (bx, by) in pairwise([*stroke, stroke[0]]):
            area += ax * by - bx * ay
            rim += math.hypot(bx - ax, by - ay)
    return 1.5 * abs(area) / (rim or 1), rim / 2.5


def _curved(strokes: Strokes) -> bool:
    """Whether most of an outline is in the short steps that a curve is flattened into."""
    steps = [math.dist(a, b) for a, b in pairwise(strokes[0])]
    return len(steps) > 10 and max(steps) < sum(steps) / 6

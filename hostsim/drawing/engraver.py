"""The engraver's tools: swelling lines, hatching, and washes laid slightly off the line.

A Pen draws SVG path strings (see `paths`), x to the right and y downwards. Later shapes hide
earlier ones, so draw from the back forwards. Light falls from the upper left.

    pen.shape("M20 70 V40 L35 28 L50 40 V70 Z", BRICK, shade=4)
    pen.line("M30 70 V56 H40 V70")
    with pen.at(70, 70, scale=0.5, flip=True):
        ...
"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from hostsim.drawing.fonts import font
from hostsim.drawing.palette import INK, STONE, WHITE, Colour, mix
from hostsim.drawing.paths import Point, flatten, ribbon

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

Strokes = Sequence[Sequence[Point]]
Outline = str | Strokes  # a path, or the points of each of its subpaths

SLANT = 55  # of shading, in degrees, unless a picture asks for another
_GAP = 0.7  # between the lines of shading
_EVERYWHERE = "-9999 -9999 19998 19998 re"


class Pen:
    """Draws on a canvas whose y axis already points down. 100 units are one square's side.

    `pixel` is the size of a screen's pixel in units, or 0 for paper. Shading too fine for that
    screen is laid as the flat tone that it would blur into, which is several times faster.
    """

    def __init__(self, canvas: "Canvas", pixel: float = 0) -> None:
        self.pixel = pixel
        self.canvas = canvas
        self.random = random.Random(1800)  # the same wobble on every impression
        self._matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, flip: bool = False, turn: float = 0
    ) -> Iterator[None]:
        """Move the origin, turning clockwise in degrees. Line weights and light do not change."""
        before = a, b, c, d, e, f = self._matrix
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        p, q = (-cos, -sin) if flip else (cos, sin)
        self._matrix = (
            a * p + c * q,
            b * p + d * q,
            c * cos - a * sin,
            d * cos - b * sin,
            a * x + c * y + e,
            b * x + d * y + f,
        )
        try:
            yield
        finally:
            self._matrix = before

    @contextmanager
    def inside(self, path: Outline) -> Iterator[None]:
        """Keep what is drawn within an outline."""
        self._put(f"q {trace(self._place(path))} W n")
        try:
            yield
        finally:
            self._put("Q")

    def shape(
        self,
        path: Outline,
        tint: Colour = WHITE,
        shade: float = 2,
        weight: float = 0.4,
        angle: float = SLANT,
    ) -> None:
        """A solid thing: tinted, outlined, and hatched `shade` units deep on its dark side."""
        strokes = self._place(path)
        outline = trace(strokes)
        weight *= 0.8  # the shaded side makes up the rest
        swell = weight * 0.7
        thinned = mix(tint, WHITE, 0.18)
        self._put(f"q 1 0 0 1 {swell:.2f} {swell * 0.8:.2f} cm {rgb(INK)} rg {outline} f Q")
        if self.pixel > _GAP / 2:
            self._put(_toned(outline, thinned, shade))
        else:
            self._put(
                f"{rgb(mix(tint, WHITE, 0.6))} rg {outline} f "
                f"q 1 0 0 1 .55 .4 cm {rgb(thinned)} rg {outline} f Q "
                f"{_hatched(strokes, tint, shade, angle) if shade else ''} "
                f"q {_EVERYWHERE} {outline} W* n 1 0 0 1 {swell / 2:.2f} {swell / 2:.2f} cm "
                f"{self._nib(weight, INK)} {outline} S Q"
            )
        self._put(f"{self._nib(weight, INK, thinned)} {outline} S")

    def wash(self, path: Outline, tint: Colour, soft: float = 1.5) -> None:
        """Colour with no outline, whose edge pales over `soft` units."""
        outline = trace(self._place(path))
        if soft:
            self._put(f"1 j {rgb(mix(tint, WHITE, 0.5))} RG {soft:.2f} w {outline} S")
        self._put(f"{rgb(tint)} rg {outline} f")

    def solid(self, path: Outline, colour: Colour = INK) -> None:
        """Flat ink: an eye, a pip, a keyhole."""
        self.wash(path, colour, soft=0)

    def glaze(self, path: Outline, colour: Colour, strength: float) -> None:
        """A wash through which what lies beneath still shows. `strength` is from 0 to 1."""
        with self._thinned(strength):
            self.solid(path, colour)

    def shadow(self, path: Outline) -> None:
        """What a thing casts on the paper: a grey wash, which is ruled if the lines would show."""
        ruled = self.pixel <= _GAP / 2
        self.glaze(path, INK, 0.1 if ruled else 0.2)
        if ruled:
            self.hatch(path, gap=0.9, weight=0.13)

    def hatch(
        self,
        path: Outline,
        angle: float = SLANT,
        gap: float = 1.0,
        weight: float = 0.17,
        colour: Colour = INK,
    ) -> None:
        """Parallel lines within an outline. Call it twice, at two angles, for deep shadow."""
        strokes = self._place(path)
        self._put(f"q {trace(strokes)} W n {_rulings(strokes, angle, gap, weight, colour)} Q")

    def line(self, path: str, weight: float = 0.5, colour: Colour = INK) -> None:
        """A burin's cut: each subpath starts fine, swells to `weight` and ends fine."""
        cuts = []
        for stroke in self._place(path):
            spine = _subdivide(stroke) if len(stroke) < 5 else stroke
            last = len(spine) - 1
            swell = [weight * (0.3 + 0.7 * math.sin(math.pi * i / last)) for i in range(last + 1)]
            cuts.append(ribbon(spine, swell))
        self._put(f"{rgb(colour)} rg {trace(cuts)} f")

    def rule(self, path: Outline, weight: float = 0.3, colour: Colour = INK) -> None:
        """A line of even weight: masonry, window bars, rope."""
        self._put(f"{self._nib(weight, colour)} {trace(self._place(path))} S")

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        italic: bool = False,
        colour: Colour = INK,
    ) -> None:
        """Lettering centred on x, with its baseline at y. It is never mirrored."""
        a, b, c, d, e, f = self._matrix
        self.canvas.saveState()
        self.canvas.transform(d, -c, -c, -d, a * x + c * y + e, b * x + d * y + f)
        self.canvas.setFillColorRGB(*colour)
        self.canvas.setFont(font(italic), size)
        self.canvas.drawCentredString(0, 0, words)
        self.canvas.restoreState()

    @contextmanager
    def _thinned(self, strength: float) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.setFillAlpha(strength)
        yield
        self.canvas.restoreState()

    def _nib(self, weight: float, colour: Colour, ground: Colour = STONE) -> str:
        if weight < self.pixel:  # a screen draws no stroke thinner than a pixel, so pale it instead
            colour = mix(ground, colour, (weight / self.pixel) ** 0.7)
        return f"1 j 1 J {rgb(colour)} RG {weight:.2f} w"

    def _place(self, path: Outline) -> Strokes:
        a, b, c, d, e, f = self._matrix
        return [
            [(a * x + c * y + e, b * x + d * y + f) for x, y in stroke]
            for stroke in (flatten(path) if isinstance(path, str) else path)
            if len(stroke) > 1
        ]

    def _put(self, operators: str) -> None:
        # reportlab's own path objects format numbers several times more slowly.
        self.canvas.addLiteral(operators)


Picture = Callable[[Pen], None]


def rgb(colour: Colour) -> str:
    return f"{colour[0]:.3f} {colour[1]:.3f} {colour[2]:.3f}"


def trace(strokes: Strokes) -> str:
    parts = []
    for stroke in strokes:
        # One format for the whole stroke is twice as fast as one for each point.
        pattern = "%.2f %.2f m" + " %.2f %.2f l" * (len(stroke) - 1)
        closed = math.dist(stroke[0], stroke[-1]) < 0.01
        parts.append(pattern % tuple(chain.from_iterable(stroke)) + " h" * closed)
    return " ".join(parts) or "0 0 m"


def _hatched(strokes: Strokes, tint: Colour, shade: float, angle: float) -> str:
    """Lines across the rim that faces away from the light, crossed where it is darkest."""
    outline = trace(strokes)
    half_tone = _rulings(strokes, angle, _GAP, 0.12, mix(tint, INK, 0.8))
    shadow = _rulings(strokes, angle - 50, _GAP, 0.14, INK)
    return (
        f"q {outline} W n {_beyond(strokes, shade * 1.35)} "
        f"{rgb(mix(tint, INK, 0.03))} rg {outline} f q {half_tone} Q "
        f"{_beyond(strokes, shade * 0.45)} {shadow} Q"
    )


def _toned(outline: str, tint: Colour, shade: float) -> str:
    lit = f"{rgb(tint)} rg {outline} f"
    if shade < 1:
        return lit
    dark = f"{rgb(mix(tint, INK, 0.24))} rg {outline} f"
    return f"{dark} q {outline} W n 1 0 0 1 {-shade:.2f} {-shade * 0.55:.2f} cm {lit} Q"


def _beyond(strokes: Strokes, depth: float) -> str:
    """Clip away a copy of the outline moved towards the light, leaving its dark rim."""
    lit = trace([[(x - depth, y - depth * 0.55) for x, y in stroke] for stroke in strokes])
    return f"{_EVERYWHERE} {lit} W* n"


def _subdivide(stroke: Sequence[Point]) -> list[Point]:
    points = [stroke[0]]
    for (ax, ay), (bx, by) in pairwise(stroke):
        points += [(ax + (bx - ax) * t, ay + (by - ay) * t) for t in (0.3, 0.7, 1)]
    return points


def _rulings(strokes: Strokes, angle: float, gap: float, weight: float, colour: Colour) -> str:
    """Parallel lines that cover the strokes, rising to the right at `angle` degrees."""
    cos, sin = math.cos(math.radians(angle)), -math.sin(math.radians(angle))
    along = [x * cos + y * sin for stroke in strokes for x, y in stroke] or [0]
    across = [y * cos - x * sin for stroke in strokes for x, y in stroke] or [0]
    # Filled, not stroked, so that a PDF viewer does not thicken each line to a whole pixel.
    start, size = f"{min(along):.1f}", f"{max(along) - min(along):.1f} {weight:.2f} re"
    lines = " ".join(
        f"{start} {i * gap:.2f} {size}"
        for i in range(math.floor(min(across) / gap), math.ceil(max(across) / gap) + 1)
    )
    return f"{cos:.4f} {sin:.4f} {-sin:.4f} {cos:.4f} 0 0 cm {rgb(colour)} rg {lines} f"

"""Outlines as SVG path strings: ways to build them, and to flatten them into points."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

Point = tuple[float, float]
Stroke = tuple[Point, ...]

_TOKEN = re.compile(r"[A-Za-z]|-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6}
_KAPPA = 0.5523  # the handle of a cubic that follows a quarter circle


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def rect(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y} h{width} v{height} h{-width} Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = rx if ry is None else ry
    a, b = rx * _KAPPA, ry * _KAPPA
    return (
        f"M{x - rx} {y} c0 {-b} {rx - a} {-ry} {rx} {-ry} c{a} 0 {rx} {ry - b} {rx} {ry} "
        f"c0 {b} {a - rx} {ry} {-rx} {ry} c{-a} 0 {-rx} {b - ry} {-rx} {-ry} Z"
    )


def arch(x: float, y: float, width: float, height: float) -> str:
    """A round-headed door or window that fills the given rectangle."""
    r = width / 2
    k = r * _KAPPA
    return (
        f"M{x} {y + height} V{y + r} c0 {-k} {r - k} {-r} {r} {-r} "
        f"c{k} 0 {r} {r - k} {r} {r} V{y + height} Z"
    )


def polygon(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points) + " Z"


def smooth(points: Sequence[Point], closed: bool = True) -> str:
    """A curve through the points. Give a point twice for a corner."""
    ends = (points[-1], points[0], points[1]) if closed else (points[0], points[-1])
    ring = [ends[0], *points, *ends[1:]]
    path = f"M{points[0][0]:.2f} {points[0][1]:.2f}"
    for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        if b != c:
            path += (
                f" C{b[0] + (c[0] - a[0]) / 6:.2f} {b[1] + (c[1] - a[1]) / 6:.2f}"
                f" {c[0] - (d[0] - b[0]) / 6:.2f} {c[1] - (d[1] - b[1]) / 6:.2f}"
                f" {c[0]:.2f} {c[1]:.2f}"
            )
    return path + (" Z" if closed else "")


def limb(spine: Sequence[Point], widths: Sequence[float]) -> str:
    """A rounded sleeve about a spine, with a width at each joint: an arm, a bough, a snake."""
    return smooth(ribbon(spine, widths))


def ribbon(spine: Sequence[Point], widths: Sequence[float]) -> list[Point]:
    """The points down one side of a spine and back up the other."""
    left, right = [], []
    last = len(spine) - 1
    for i, ((x, y), width) in enumerate(zip(spine, widths, strict=True)):
        (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, last)]
        reach = width / 2 / (math.hypot(bx - ax, by - ay) or 1)
        dx, dy = (by - ay) * reach, (ax - bx) * reach
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left + right[::-1]


@lru_cache(maxsize=4096)
def flatten(path: str) -> tuple[Stroke, ...]:
    """The points of each subpath. Knows M L H V Q C Z, and their relative forms."""
    strokes: list[list[Point]] = []
    x = y = 0.0
    command = "M"
    numbers: list[float] = []
    for token in _TOKEN.findall(path):
        if token in "Zz":
            x, y = strokes[-1][0]
            strokes[-1].append((x, y))
            continue
        if token.isalpha():
            if numbers or token.upper() not in _ARITY:
                raise ValueError(f"cannot read the path at {token!r}: {path}")
            command = token
            continue
        numbers.append(float(token))
        kind = command.upper()
        if len(numbers) < _ARITY[kind]:
            continue
        dx, dy = (x, y) if command.islower() else (0.0, 0.0)
        if kind in "HV":
            given = [(numbers[0] + dx, y) if kind == "H" else (x, numbers[0] + dy)]
        else:
            given = [(a + dx, b + dy) for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
        if kind == "M":
            strokes.append([])
            command = "l" if command == "m" else "L"
        strokes[-1] += _curve((x, y), given) if kind in "QC" else given
        x, y = given[-1]
        numbers = []
    if numbers:
        raise ValueError(f"the path ends in the middle of a command: {path}")
    return tuple(tuple(stroke) for stroke in strokes)


def _curve(start: Point, controls: list[Point]) -> list[Point]:
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = start, controls[0], controls[-2], controls[-1]
    if len(controls) == 2:
        bx, by, cx, cy = (ax + 2 * bx) / 3, (ay + 2 * by) / 3, (dx + 2 * cx) / 3, (dy + 2 * cy) / 3
    bend = math.hypot(ax - 2 * bx + cx, ay - 2 * by + cy)
    bend += math.hypot(bx - 2 * cx + dx, by - 2 * cy + dy)
    steps = 2 + int(2.4 * math.sqrt(bend))
    points = []
    for step in range(1, steps + 1):
        t = step / steps
        s = 1 - t
        a, b, c, d = s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t
        points.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return points

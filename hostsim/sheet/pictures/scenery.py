"""Ground, water, trees and masonry, shared by many pictures."""

import math

from hostsim.drawing.engraver import Pen
from hostsim.drawing.palette import BROWN, GRASS, GREEN, INK, SLATE, WATER, WHITE, Colour, mix
from hostsim.drawing.paths import Point, flatten, limb, rect, smooth


def ground(
    pen: Pen, left: float = 10, right: float = 90, y: float = 69, tint: Colour = GRASS
) -> None:
    """A vignette of turf, from 3 above `y` to 5 below it."""
    span = right - left
    edge = [(0, 1), (0.15, -2.4), (0.5, -3), (0.85, -2.2), (1, 1), (0.8, 4), (0.5, 5), (0.2, 4)]
    pen.wash(smooth([(left + span * t, y + dy) for t, dy in edge]), tint)
    cuts = ""
    for row in range(6):
        inset = span * (0.02 + 0.018 * (row - 2) ** 2)
        x = left + inset + pen.random.uniform(0, 4)
        while x < right - inset - 3:
            length = min(pen.random.uniform(5, 16), right - inset - x)
            cuts += f"M{x} {y - 1.8 + row * 1.2} q{length / 2} -.6 {length} 0 "
            x += length + pen.random.uniform(1, 5)
    pen.line(cuts, 0.26)
    if tint == GRASS:
        tuft(pen, left + span * 0.08, y + 1)
        tuft(pen, right - span * 0.1, y + 2)


def tuft(pen: Pen, x: float, y: float) -> None:
    blades = ((0, -2.4, 2.4), (0.4, -1, 4), (0.9, 0.6, 4.8), (1.3, 2, 3.4), (1.8, 2.6, 1.8))
    pen.line("".join(f"M{x + dx} {y} q0 {-up * 0.7} {out} {-up} " for dx, out, up in blades), 0.34)


def sky(pen: Pen, left: float, right: float, top: float, bottom: float) -> None:
    """A patch of level lines that thin away at both ends, to set off what stands before it."""
    if pen.pixel > 1:
        return
    rows = int((bottom - top) / max(1.15, pen.pixel * 2.6))
    span, cuts = right - left, ""
    for row in range(rows):
        part = (row + 0.5) / rows
        inset = 0.3 * (2 * part - 1) ** 2
        start = left + span * (inset + 0.07 * (1 + math.sin(row * 0.9)) * pen.random.random())
        end = right - span * (inset + 0.07 * (1 + math.cos(row * 0.7)) * pen.random.random())
        cuts += f"M{start} {top + (bottom - top) * part} H{end} "
    pen.line(cuts, 0.17)


def shadow(pen: Pen, x: float, y: float, reach: float) -> None:
    """What a thing that stands at (x, y) casts along the ground to its right."""
    rows = ((-1.4, 0.1, 0.9), (-0.6, 0, 1), (0.2, -0.05, 0.85), (1, 0.05, 0.65), (1.8, 0.15, 0.45))
    pen.line("".join(f"M{x + reach * a} {y + dy} H{x + reach * b} " for dy, a, b in rows), 0.5)


def reeds(pen: Pen, x: float, y: float, height: float) -> None:
    """A clump of bulrushes rooted at (x, y)."""
    for dx, out, tall in ((-1.5, -6, 0.6), (1.5, 6, 0.55), (-0.5, -3.4, 0.85), (1, 4, 0.8)):
        up = height * tall
        blade = f"M{x + dx} {y} q0 {-up * 0.8} {out} {-up} Q{x + dx + 1.4} {y - up * 0.6} "
        pen.shape(f"{blade}{x + dx + 1} {y} Z", GREEN, shade=0, weight=0.24)
    for out, tall in ((-1.2, 0.85), (1.4, 1)):
        up = height * tall
        pen.line(f"M{x} {y} q0 {-up * 0.6} {out} {-up - 3}", 0.45)
        head = [(x + out * t, y - up + dy) for t, dy in ((0.62, 5), (0.72, 2.5), (0.85, 0))]
        pen.shape(limb(head, [1.2, 1.5, 1.2]), mix(BROWN, INK, 0.4), shade=0, weight=0.22)


def water(
    pen: Pen, left: float = 10, right: float = 90, top: float = 60, bottom: float = 74
) -> None:
    span, depth = right - left, bottom - top
    edge = [(0, 0.3), (0.12, 0), (0.88, 0), (1, 0.3), (0.86, 0.85), (0.5, 1), (0.14, 0.85)]
    pen.wash(smooth([(left + span * a, top + depth * b) for a, b in edge]), WATER)
    cuts = ""
    rows = max(2, int(depth / 1.5))
    for row in range(rows):
        inset = span * 0.2 * (row / rows) ** 2
        x = left + inset + pen.random.uniform(0, 5)
        while x < right - inset - 5:
            step = min(pen.random.uniform(3, 7), (right - inset - x) / 2)
            cuts += (
                f"M{x} {top + 0.6 + row * 1.5} q{step / 2} -.8 {step} 0 q{step / 2} .8 {step} 0 "
            )
            x += 2 * step + pen.random.uniform(1, 5)
    pen.line(cuts, 0.28)


def bush(pen: Pen, x: float, y: float, rx: float, ry: float, tint: Colour = GREEN) -> None:
    """A mass of leaves about a centre. In a tint that is not green it is a cloud, or a fleece."""
    if tint[1] <= max(tint[0], tint[2]):
        _billow(pen, x, y, rx, ry, tint)
        return
    mass = _spray(pen, x, y, rx, ry)
    pen.shape([mass], mix(tint, INK, 0.16), shade=min(rx, ry) * 0.5, weight=0.22)
    # Sprays that catch the light lie over the dark of the mass, most thickly at its upper left.
    count = 1 if pen.pixel > 1 else min(2 + int(rx * ry / (7 + 14 * pen.pixel)), 14)
    size = min(0.55, max(0.3, 0.72 / count**0.36))
    for i in reversed(range(count)):
        reach, way = 0.72 * math.sqrt(i / count), i * 2.4 + x
        dx, dy = reach * math.cos(way) - 0.16, reach * math.sin(way) - 0.2
        edge = _spray(pen, x + dx * rx, y + dy * ry, rx * size * 1.1, ry * size * 0.9)
        pen.wash([edge], mix(tint, WHITE, min(0.6, max(0.1, 0.4 - 0.35 * (dx + dy)))), soft=0)
        half = len(edge) // 2
        pen.rule([edge[: half + 2]], 0.28)
        pen.rule([edge[i : i + 3] for i in range(half + 3, len(edge) - 2, 6)], 0.16)


def _spray(pen: Pen, x: float, y: float, rx: float, ry: float) -> list[Point]:
    """A ragged edge of drooping leaves, clockwise from its right."""
    leaves = max(6, int((rx + ry) * 1.9 / (1 + pen.pixel)))
    phase = pen.random.uniform(0, math.tau)
    edge = []
    for i in range(leaves):
        length = pen.random.uniform(0.3, 1.1)
        for step, out in ((0, -0.35), (0.25, length * 0.8), (0.7, length)):
            t = math.tau * (i + step) / leaves
            reach = 0.9 + 0.11 * math.sin(3 * t + phase) + 0.07 * math.sin(7 * t + 2 * phase)
            across, down = (rx * reach + out) * math.cos(t), (ry * reach + out) * math.sin(t)
            edge.append((x + across, y + down + out * 0.3))
    return [*edge, edge[0]]


def _billow(pen: Pen, x: float, y: float, rx: float, ry: float, tint: Colour) -> None:
    lobes = max(7, int((rx + ry) * 0.85))
    path = f"M{x + rx} {y}"
    for i in range(1, lobes + 1):
        end, middle = math.tau * i / lobes, math.tau * (i - 0.5) / lobes
        bulge = 1.08 + pen.random.uniform(2, 3.6) / lobes
        reach = 1 if i == lobes else pen.random.uniform(0.86, 1.02)
        path += (
            f" Q{x + rx * bulge * math.cos(middle)} {y + ry * bulge * math.sin(middle)}"
            f" {x + rx * reach * math.cos(end)} {y + ry * reach * math.sin(end)}"
        )
    pen.shape(path + " Z", tint, shade=min(rx, ry) * 0.55, weight=0.28)
    curls = ""
    for _ in range(int(rx * ry / 7) + 1):
        dx, dy = pen.random.uniform(-0.7, 0.4) * rx, pen.random.uniform(-0.6, 0.5) * ry
        curls += f"M{x + dx} {y + dy} q.5 1 1.2 .2 q.6 .8 1.2 -.3 "
    pen.rule(curls, 0.2)


def tree(pen: Pen, x: float, y: float, height: float, tint: Colour = GREEN) -> None:
    """A tree rooted at (x, y), about two thirds as wide as it is high."""
    unit = height / 10
    bark = mix(BROWN, INK, 0.1)

    def wood(joints: list[Point], widths: list[float]) -> None:
        spine = [(x + dx * unit, y - dy * unit) for dx, dy in joints]
        pen.shape(limb(spine, [w * unit for w in widths]), bark, 0.3 * unit, 0.3, angle=10)

    bush(pen, x + 0.6 * unit, y - 7.2 * unit, 2 * unit, 1.6 * unit, mix(tint, INK, 0.12))
    wood([(0.1, 2.6), (1, 4), (1.7, 5.6)], [0.4, 0.3, 0.16])
    wood([(0, 3.4), (-1, 4.6), (-1.9, 5.8)], [0.36, 0.26, 0.14])
    wood([(0, 0), (0.1, 0.7), (0.25, 2.4), (-0.15, 4.4), (0, 7)], [1.1, 0.7, 0.58, 0.42, 0.2])
    for dx, dy, r in ((2, 5.4, 1.4), (0.2, 8.6, 1.7), (-1.3, 7.3, 1.6), (-2, 5.6, 1.3)):
        bush(pen, x + dx * unit, y - dy * unit, r * unit, r * unit * 0.74, tint)


def masonry(pen: Pen, path: str, course: float = 3.5) -> None:
    """Joints of stone within an outline."""
    xs, ys = zip(*(point for stroke in flatten(path) for point in stroke), strict=True)
    joints = ""
    for row in range(math.floor(min(ys) / course), math.ceil(max(ys) / course)):
        joints += f"M{min(xs)} {row * course} H{max(xs)} "
        if pen.pixel * 2.5 > course:
            continue  # the upright joints would only blur
        for column in range(math.floor(min(xs) / course), math.ceil(max(xs) / course)):
            if (row + column) % 2 == 0:
                x = (column + 0.3 * math.sin(row * 5 + column * 3)) * course  # no two stones alike
                joints += f"M{x} {row * course} v{course} "
    with pen.inside(path):
        pen.rule(joints, 0.16)


def window(pen: Pen, x: float, y: float, width: float, height: float, tint: Colour = SLATE) -> None:
    pen.shape(rect(x, y, width, height), tint, shade=0, weight=0.3)
    pen.rule(
        f"M{x + width / 2} {y} v{height} M{x} {y + height / 3} h{width} "
        f"M{x} {y + height * 2 / 3} h{width}",
        0.22,
    )

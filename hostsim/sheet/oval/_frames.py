"""What stands about a square's picture: an archway or a panel, bent to fit its compartment."""

import math

from hostsim.drawing.engraver import Pen
from hostsim.drawing.palette import INK, LIGHT, PAPER, Colour, mix
from hostsim.drawing.paths import oval, polygon, rect
from hostsim.sheet.oval._compartment import Compartment

PIER = 4.2  # how far a column or a border stands into a compartment

_WIDEST_OPENING = 50  # from the middle to a column
_SPRING, _CROWN, _RING = -17, -42.5, 3.4  # where an arch begins, its top, and its stones' depth
_FLOOR = 29


def sky(pen: Pen, place: Compartment, tint: Colour, ruled: bool) -> None:
    """A wash that fades to bare paper about the light."""
    edge = mix(tint, PAPER, 0.3)
    with pen.inside([place.outline]):
        pen.solid([place.outline], edge)
        for step in range(1, 13):
            pen.solid(oval(0, 0, 52 - 2.6 * step, 58 - 3.1 * step), mix(edge, LIGHT, step / 12.5))
        gap, half, cuts = _gap(pen, 1.3), place.half, ""
        for row in range(int(66 / gap) * ruled):
            y = -48 + row * gap
            tip = math.sqrt(max(1 - (y / 44) ** 2, 0)) * 31 + pen.random.uniform(-3, 3)
            cuts += _cuts(y, half, min(max(tip, 0), half), gap * 0.2)
        pen.solid(place.bent(cuts))


def archway(pen: Pen, place: Compartment, stone: Colour) -> None:
    """Half a column stands on each side, so that neighbours make an arcade."""
    half, bent = place.half, place.bent
    reach = min(half - PIER, _WIDEST_OPENING)
    inner, outer = _arch(reach, _CROWN), _arch(reach + _RING, _CROWN - _RING)
    wall = polygon(
        [
            (-half, 50),
            (-half, -50),
            (half, -50),
            (half, 50),
            (reach, 50),
            *inner[::-1],
            (-reach, 50),
        ]
    )
    pen.solid(bent(wall), stone)
    spandrels = [(-half, _SPRING), (-half, -50), (half, -50), (half, _SPRING), *outer[::-1]]
    gap = _gap(pen, 0.95)
    with pen.inside(bent(polygon(spandrels))):
        rows = (-50 + gap * row for row in range(int(34 / gap) + 1))
        pen.solid(bent("".join(rect(-half, y, 2 * half, 0.4 * gap) for y in rows)))
        uprights = (-half + 1.2 * gap * n for n in range(int(2 * half / gap / 1.2) + 1))
        pen.solid(bent("".join(f"M{x} -50 h{0.3 * gap} L{x} -30 Z" for x in uprights)))
    joints = "".join(
        f"M{a} {b} L{c} {d}" for (a, b), (c, d) in zip(inner[::2], outer[::2], strict=True)
    )
    pen.rule(bent(joints), 0.3)
    pen.rule(bent(polygon(outer)[:-2]), 0.45)
    pen.rule(bent(polygon(inner)[:-2]), 0.75)
    keystone = bent(f"M-3.2 -48 h6.4 L2.2 {_CROWN + 0.8} h-4.4 Z")
    pen.solid(keystone, stone)
    pen.rule(keystone, 0.45)
    for side in (-1, 1):
        _column(pen, place, side, reach, stone)


def _column(pen: Pen, place: Compartment, side: int, reach: float, stone: Colour) -> None:
    edge, face, bent = side * place.half, side * reach, place.bent
    if place.half - reach > 2 * PIER:  # a pier of masonry lies behind it
        courses = "".join(f"M{edge} {y} H{face + 2 * side * PIER}" for y in range(_SPRING, 48, 7))
        pen.rule(bent(f"{courses} M{face + 2 * side * PIER} {_SPRING} V50"), 0.3)
    gap = _gap(pen, 0.75)
    # The light comes from the left, so it is the left-hand half column that is in shade.
    for n in range(int(PIER / gap) if side < 0 else 1):
        x = face + side * (n + 0.8) * gap
        pen.solid(
            bent(rect(x, _SPRING, gap * (0.55 - 0.4 * n * gap / PIER) if side < 0 else 0.16, 64))
        )
    pen.rule(bent(f"M{face} {_SPRING} V48"), 0.55)
    for y, depth, jut in (
        (-18, 2, 2.4),
        (-16, 1.8, 1.3),
        (-12.2, 0.9, 0.6),
        (38.6, 1.4, 0.9),
        (40, 8, 1.4),
    ):
        block = f"M{edge} {y} H{face - side * jut} v{depth} H{edge}"
        pen.solid(bent(block + " Z"), stone)
        pen.rule(bent(block), 0.4)


def passage(pen: Pen, place: Compartment) -> None:
    """What an empty archway leads to: a shaded vault, and a paved floor."""
    near, bent = min(place.half - PIER, _WIDEST_OPENING), place.bent
    far, gap = near - 6.5, _gap(pen, 1)
    front = [(-near, 48), *_arch(near, _CROWN), (near, 48)]
    back = [(-far, _FLOOR), *_arch(far, _CROWN + 5.5), (far, _FLOOR)]
    with pen.inside(bent(polygon(front + back[::-1]))):
        rows = [-44 + gap * row for row in range(int(92 / gap))]
        pen.solid(bent("".join(rect(-near, y, near, 0.36 * gap) for y in rows)))
        pen.solid(bent("".join(rect(0, y, near, (0.16 if y > -30 else 0.3) * gap) for y in rows)))
    pen.rule(bent(polygon([front[0], *back, front[-1]])[:-2] + f" M{-far} {_FLOOR} H{far}"), 0.35)

    def corner(column: float, depth: float) -> tuple[float, float]:
        return (column / 3.5 - 1) * (far + (near - far) * depth), _FLOOR + (48 - _FLOOR) * depth

    tiles = "".join(
        polygon([corner(n, top), corner(n + 1, top), corner(n + 1, foot), corner(n, foot)])
        for row, (top, foot) in enumerate(((0, 0.2), (0.2, 0.5), (0.5, 1)))
        for n in range(row % 2, 7, 2)
    )
    with pen.inside(bent(tiles)):
        rows = [_FLOOR + 0.8 * gap * row for row in range(int(25 / gap))]
        pen.solid(bent("".join(rect(-near, y, 2 * near, 0.33 * gap) for y in rows)))
    pen.rule(bent(tiles), 0.2)


def panel(pen: Pen, place: Compartment, border: Colour) -> None:
    """Half of a washed band stands on each side."""
    for side in (-1, 1):
        edge = side * place.half
        pen.solid(place.bent(rect(edge, -50, -side * 1.7, 100)), border)
        pen.rule(place.bent(f"M{edge - side * 1.7} -50 V50"), 0.55, INK)


def _arch(reach: float, crown: float) -> list[tuple[float, float]]:
    """From the left column over to the right."""
    turns = (math.pi * n / 30 for n in range(31))
    return [(-reach * math.cos(t), _SPRING + (crown - _SPRING) * math.sin(t)) for t in turns]


def _cuts(y: float, edge: float, tip: float, weight: float) -> str:
    """Two lines that taper inwards from the sides."""
    return "".join(
        f"M{side * edge} {y} L{side * tip} {y} L{side * edge} {y + weight} Z" for side in (-1, 1)
    )


def _gap(pen: Pen, on_paper: float) -> float:
    """Between ruled lines. A screen needs them further apart."""
    return max(on_paper, 1.6 * pen.pixel)

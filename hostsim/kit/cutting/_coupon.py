"""The test piece: a key, and a comb whose notches fit it at different kerfs."""

from shapely import Polygon, box
from shapely.geometry.base import BaseGeometry

from hostsim.kit.case.parts import Label
from hostsim.kit.cutting._engraving import engraving
from hostsim.kit.cutting._formats import Cut

_KERF_STEP = 0.03
_NOTCHES = 9
_KEY, _DEPTH, _PITCH = 9, 9, 17
_COMB = 5, 5, 93, 55  # with the key above it, this fits the smallest bed


def coupon(kerf: float, thickness: float) -> list[Cut]:
    left, bottom, right, top = _COMB
    middle, centre = (left + right) / 2, (bottom + top) / 2
    comb: BaseGeometry = box(*_COMB)
    labels = [
        Label("Try the key in each notch. Under [case], set", middle, centre + 2.6, 2.6),
        Label("kerf to the number of the one that grips it.", middle, centre - 2.6, 2.6),
    ]
    # The beam widens a notch and narrows the key, by one kerf each, as it does a joint's halves.
    notches = [(f"{trial:.2f}", _KEY - 2 * trial) for trial in _trials(kerf)]
    for place, (text, width) in enumerate([*notches, ("edge", thickness - kerf)]):
        x = middle + (place % 5 - 2) * _PITCH
        edge, inwards = (top, -1) if place < 5 else (bottom, 1)
        comb -= box(x - width / 2, edge - _DEPTH, x + width / 2, edge + _DEPTH)
        labels.append(Label(text, x, edge + inwards * (_DEPTH + 3.6), 3))
    y = top + 11
    key = box(left, y - 8, left + 22, y + 8) | box(left, y - _KEY / 2, left + 34, y + _KEY / 2)
    assert isinstance(key, Polygon) and isinstance(comb, Polygon)
    return [
        Cut("key", key, engraving([Label("key", left + 11, y, 4)])),
        Cut("comb", comb, engraving(labels)),
    ]


def _trials(kerf: float) -> list[float]:
    """The kerf and others around it, none of which a table file would refuse."""
    hundredths, step = round(kerf * 100), round(_KERF_STEP * 100)
    allowed = range(hundredths % step, 101, step)
    nearest = sorted(allowed, key=lambda trial: abs(trial - hundredths))[:_NOTCHES]
    return [trial / 100 for trial in sorted(nearest)]

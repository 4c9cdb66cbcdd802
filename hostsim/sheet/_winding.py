"""Finds a snake's course: from its head, in waves between the obstacles, to a curl of its tail."""

import cmath
import math
from collections.abc import Iterator
from itertools import product

import numpy as np

from hostsim.sheet._obstacles import Obstacles
from hostsim.sheet._spines import STEP, Floats, Places, evenly

_NECK_RADIUS = 17
_CURL_RADII = 30, 17.5  # about the light of the tail's square: at first, and at the tip
_CURL = math.radians(250)
_WAVE = 100  # the length of one bend

# The body is sought as sideways offsets from a straight line, at stations along it.
_STRIDE = 10
_NOTCH = 2.5
_OFFSETS = np.arange(-44, 45)  # in notches
_SLOPES = np.arange(-7, 8)  # in notches a stride
_BENDS = np.arange(-2, 3)  # the change of slope at a station
_STIFFNESS = 4.0
_WAVINESS = 2.6
_NEVER = 1e9


def wind(nape: complex, side: int, end: complex, obstacles: Obstacles) -> Places:
    """The cheapest spine from `nape` to a curl about `end`. `side` is 1 to set off rightwards."""
    _, spine = min(_courses(_neck(nape, side, end), end, obstacles), key=lambda course: course[0])
    return evenly(_smoothed(evenly(spine)))


def _courses(neck: Places, end: complex, obstacles: Obstacles) -> Iterator[tuple[float, Places]]:
    for hand, phase in product((1, -1), repeat=2):
        tail = _tail(neck[-1], end, hand)
        price, body = _body(neck, tail[0], phase, obstacles)
        price += STEP * float(obstacles.price(evenly(tail)).sum()) / 4  # a tail is thin
        yield price, np.concatenate([neck[:-1], body, tail[1:]])


def _neck(nape: complex, side: int, end: complex) -> Places:
    """An arch that turns somewhat past the way to `end`, so that the first wave follows from it."""
    bearing = math.atan2((end - nape).imag, (end - nape).real * side)
    turn = math.copysign(min(abs(bearing) + math.pi / 4, math.pi / 2), bearing)
    angles = np.linspace(0, abs(turn), 12)
    arch = side * np.sin(angles) + 1j * math.copysign(1, turn) * (1 - np.cos(angles))
    return np.asarray(nape + _NECK_RADIUS * arch, complex)


def _tail(origin: complex, centre: complex, hand: int) -> Places:
    """A curl about `centre`, which a line from `origin` meets at a tangent."""
    distance, bearing = cmath.polar(origin - centre)
    first = bearing + hand * math.acos(min(_CURL_RADII[0] / distance, 1))
    angles = first + hand * np.linspace(0, _CURL, 30)
    return np.asarray(centre + np.linspace(*_CURL_RADII, 30) * np.exp(1j * angles), complex)


def _body(neck: Places, goal: complex, phase: int, obstacles: Obstacles) -> tuple[float, Places]:
    """The cheapest wavy line from the neck to `goal`, by dynamic programming, and its price."""
    length, bearing = cmath.polar(goal - neck[-1])
    strides = max(2, round(length / _STRIDE))
    stations = np.linspace(0, length, strides + 1)
    lattice = neck[-1] + cmath.rect(1, bearing) * (stations[:, None] + 1j * _NOTCH * _OFFSETS)
    tolls = obstacles.price(lattice) + (_OFFSETS / 40) ** 2
    lengths = np.hypot(_STRIDE, _NOTCH * _SLOPES)
    waves = max(1, round(length / _WAVE))
    wanted = phase * 5 * np.cos(math.pi * waves * stations / length)

    leaving = cmath.phase((neck[-1] - neck[-2]) / cmath.rect(1, bearing))
    first_slope = math.tan(min(max(leaving, -1.05), 1.05)) * _STRIDE / _NOTCH
    straight = len(_OFFSETS) // 2
    prices = np.full((len(_OFFSETS), len(_SLOPES)), _NEVER)
    prices[straight] = 4 * _STIFFNESS * (_SLOPES - first_slope) ** 2
    choices = []
    for station in range(1, strides + 1):
        prices, bends = _advance(prices)
        prices += tolls[station][:, None] * lengths + _WAVINESS * (_SLOPES - wanted[station]) ** 2
        choices.append(bends)

    arriving = prices[straight] + 2 * _STIFFNESS * _SLOPES**2
    offsets, slope = [straight], int(arriving.argmin())
    for bends in reversed(choices):
        offsets.append(offsets[-1] - _SLOPES[slope])
        slope -= bends[offsets[-1], slope]
    return float(arriving.min()), lattice[np.arange(strides + 1), offsets[::-1]]


def _advance(prices: Floats) -> tuple[Floats, np.ndarray]:
    """The least price of each offset and slope one stride on; and the bend to leave each with."""
    offsets, slopes = prices.shape
    reach = _BENDS[-1]
    padded = np.full((offsets, slopes + 2 * reach), _NEVER)
    padded[:, reach:-reach] = prices
    bent = np.array(
        [padded[:, reach - bend :][:, :slopes] + _STIFFNESS * bend**2 for bend in _BENDS]
    )
    before = np.arange(offsets)[:, None] - _SLOPES
    moved = bent.min(axis=0)[before.clip(0, offsets - 1), np.arange(slopes)]
    return np.where((before >= 0) & (before < offsets), moved, _NEVER), _BENDS[bent.argmin(axis=0)]


def _smoothed(spine: Places) -> Places:
    """With its corners eased, and less so towards the ends, which stay where they are."""
    places = np.arange(len(spine))
    spreads = np.clip(np.minimum(places / 5, places[::-1] / 9), 0.01, 4.5)
    weights = np.exp(-0.5 * ((places - places[:, None]) / spreads[:, None]) ** 2)
    return np.asarray((weights * spine).sum(axis=1) / weights.sum(axis=1), complex)

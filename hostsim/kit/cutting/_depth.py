"""A depth buffer: which of many flat faces is nearest to the eye at each pixel."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# A depth and its face's number share one integer, so that one maximum sorts out both.
_FACE_BITS = 22
_STEPS = 2**16  # of depth, to a pixel's width
_NOTHING = np.iinfo(np.int64).min


def nearest_faces(
    edges: Floats, faces: Integers, planes: Floats, size: tuple[int, int]
) -> Integers:
    """The nearest face at each pixel, by row and column, or 0 where there is none.

    Each edge is x0, y0, x1, y1, and bounds the face that `faces` gives for it. Faces count from 1,
    and may have holes. Face n comes a x + b y + c towards the eye, where a, b, c = planes[n].
    """
    width, height = size
    face, row, left, lengths = _spans(edges, faces, size)
    a, b, c = planes[face].T
    first = ((a * (left + 0.5) + b * (row + 0.5) + c) * _STEPS).astype(np.int64)
    slope = (a * _STEPS).astype(np.int64)
    nearest = np.full(width * height, _NOTHING)
    np.maximum.at(
        nearest,
        ramps(row * width + left, np.ones_like(row), lengths),
        ramps(first << _FACE_BITS | face, slope << _FACE_BITS, lengths),
    )
    nearest &= 2**_FACE_BITS - 1
    return nearest.reshape(height, width)


def ramps(starts: Integers, steps: Integers, lengths: Integers) -> Integers:
    """Arithmetic series, one after another. None may be empty."""
    rises = np.repeat(steps, lengths)
    ends = starts + steps * (lengths - 1)
    rises[np.cumsum(lengths) - lengths] = starts - np.concatenate(([0], ends))[:-1]
    return np.cumsum(rises, out=rises)


def _spans(
    edges: Floats, faces: Integers, size: tuple[int, int]
) -> tuple[Integers, Integers, Integers, Integers]:
    """The runs of pixels whose centres lie within a face: face, row, first column and length."""
    top, bottom = _pixels(np.sort(edges[:, 1::2]), size[1]).T
    crossing = bottom > top
    top, counts = top[crossing], (bottom - top)[crossing]
    row = ramps(top, np.ones_like(top), counts)
    face = np.repeat(faces[crossing], counts)
    x0, y0, x1, y1 = np.repeat(edges[crossing], counts, axis=0).T
    column = _pixels(x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0), size[0])
    order = np.argsort((face * size[1] + row) * (size[0] + 1) + column)
    enters, leaves = order[::2], order[1::2]
    lengths = column[leaves] - column[enters]
    enters = enters[lengths > 0]
    return face[enters], row[enters], column[enters], lengths[lengths > 0]


def _pixels(places: Floats, limit: int) -> Integers:
    """The first pixel whose centre is at or past each place."""
    first: Integers = np.ceil(places - 0.5).clip(0, limit).astype(np.int64)
    return first

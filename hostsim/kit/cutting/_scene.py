"""Solids seen from one side with no perspective: flat tones as pixels, and edges as lines.

The world's z is up, and its y runs away from a viewer who has not turned.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image
from reportlab.lib.utils import ImageReader
from shapely import Polygon

from hostsim.kit.cutting._depth import Floats, Integers, nearest_faces, ramps
from hostsim.sheet.palette import INK, Colour
from hostsim.sheet.paths import Point
from hostsim.sheet.plan import Box
from hostsim.sheet.plate import Plate

_CREASE = math.cos(math.radians(28))  # a gentler corner than this is part of a curve
_LIGHT = np.array([-0.42, -0.62, 0.66])  # on the page: from the left, from above, and from the eye
_SHADOW = np.array([0.68, 0.62, 0.58])
_EDGE_ON = 1e-3
_GRAZE = 0.6  # pixels by which a line may lie behind a face and still be drawn
_GLAZE = 0.3  # how much a clear solid tints what is behind it


class Body(NamedTuple):
    """An outline, pushed out to a solid."""

    outline: Polygon
    frame: Floats  # rows: the outline's origin, its x, its y, and the whole way through the solid
    colour: Colour
    ink: Colour = INK
    clear: bool = False
    picture: Image.Image | None = None  # printed on the face at the far end of the way through

    def moved(self, shift: Sequence[float] | Floats) -> "Body":
        return self._replace(frame=np.vstack([self.frame[0] + shift, self.frame[1:]]))


class View(NamedTuple):
    """In degrees: round to the right of the front, and up from level."""

    turn: float = 24
    tilt: float = 36

    @property
    def axes(self) -> Floats:
        """Columns: to the page's right, down the page, and towards the eye."""
        turn, tilt = math.radians(self.turn), math.radians(self.tilt)
        right = np.array([math.cos(turn), math.sin(turn), 0])
        eye = np.array([right[1] * math.cos(tilt), -right[0] * math.cos(tilt), math.sin(tilt)])
        return np.column_stack([right, np.cross(right, eye), eye])


class _Mesh(NamedTuple):
    """In pixels."""

    edges: Floats  # of the faces that look at the eye
    faces: Integers  # which face each edge bounds, from 0. Face 0 is the outline's
    normals: Floats
    corners: Floats  # one of each face
    lines: Floats  # x, y and nearness, at each end


@dataclass(frozen=True)
class Scene:
    """What is seen of some bodies, in the page's millimetres."""

    box: Box
    tones: Image.Image
    owners: Integers  # the body at each pixel, or -1
    lines: dict[Colour, Floats]
    camera: Floats  # takes x, y, z, 1 in the world to x, y on the page

    def on_page(self, place: Floats) -> Point:
        x, y = np.append(place, 1) @ self.camera
        return float(x), float(y)

    def owner_at(self, x: float, y: float) -> int:
        rows, columns = self.owners.shape
        row = math.floor((y - self.box.y) / self.box.height * rows)
        column = math.floor((x - self.box.x) / self.box.width * columns)
        return int(self.owners[row, column]) if 0 <= row < rows and 0 <= column < columns else -1

    def draw(self, plate: Plate, weight: float = 0.16) -> None:
        plate.saveState()
        plate.transform(self.box.width, 0, 0, -self.box.height, self.box.x, self.box.bottom)
        plate.drawImage(ImageReader(self.tones), 0, 0, 1, 1)
        plate.restoreState()
        plate.saveState()
        plate.setLineCap(1)
        plate.setLineWidth(weight)
        for ink in sorted(self.lines, key=sum, reverse=True):
            plate.setStrokeColorRGB(*ink)
            lines = self.lines[ink]
            # reportlab's own `lines` formats numbers several times more slowly.
            path = "%.2f %.2f m %.2f %.2f l " * len(lines) % tuple(lines.ravel().tolist())
            plate.addLiteral(path + "S" if path else "")
        plate.restoreState()


def see(
    bodies: Sequence[Body],
    view: View,
    room: Box,
    fineness: float = 6,
    within: Floats | None = None,
) -> Scene:
    """The bodies, as large as fits `room`, or cropped to what lies `within` some places.

    `fineness` is the tones' pixels to a millimetre.
    """
    axes = view.axes
    seen = (corners_of(bodies) if within is None else within) @ axes
    low, extent = seen.min(axis=0), np.ptp(seen, axis=0)[:2]
    scale = fineness * min(room.width / extent[0], room.height / extent[1])
    size = int(extent[0] * scale) + 3, int(extent[1] * scale) + 3
    camera = np.vstack([axes * scale, 1 - low * scale])
    width, height = size[0] / fineness, size[1] / fineness
    box = Box(room.middle - width / 2, room.y + (room.height - height) / 2, width, height)

    frames = [np.column_stack([body.frame, (1, 0, 0, 0)]) @ camera for body in bodies]
    meshes = [_mesh(body.outline, frame) for body, frame in zip(bodies, frames, strict=True)]
    counts = [len(mesh.normals) for mesh in meshes]
    firsts = np.cumsum([1, *counts])
    owner = np.repeat(np.arange(-1, len(bodies)), [1, *counts])
    normals = np.vstack([(0, 0, 1), *(mesh.normals for mesh in meshes)])
    corners = np.vstack([(0, 0, -1e9), *(mesh.corners for mesh in meshes)])
    planes = np.column_stack([-normals[:, :2], (normals * corners).sum(axis=1)]) / normals[:, 2:]
    edges = np.vstack([mesh.edges for mesh in meshes])
    faces = np.concatenate([mesh.faces + n for mesh, n in zip(meshes, firsts, strict=False)])
    clear = np.array([body.clear for body in bodies])[owner[faces]]

    solid = nearest_faces(edges[~clear], faces[~clear], planes, size)
    light = _LIGHT * (1, math.copysign(1, view.tilt), 1)
    colours = _shaded(np.array([body.colour for body in bodies])[owner], normals @ light)
    tones = _paint(colours, solid)
    for body, frame, first in zip(bodies, frames, firsts, strict=False):
        if body.picture and frame[3, 2] > 0:
            tones.paste(_printed(body, frame, size), mask=Image.fromarray(solid == first))
    front = solid
    if clear.any():
        front = nearest_faces(edges, faces, planes, size)
        glazed = Image.blend(tones, _paint(colours, front), _GLAZE)
        tones.paste(glazed, mask=Image.fromarray(front != solid))

    lines = {}
    for ink in dict.fromkeys(body.ink for body in bodies):
        inked = [mesh.lines for mesh, body in zip(meshes, bodies, strict=True) if body.ink == ink]
        lines[ink] = _unhidden(np.vstack(inked), solid, planes) / fineness + box[:2] * 2
    to_page = camera[:, :2] / fineness
    to_page[3] += box[:2]
    return Scene(box, tones, owner[front], lines, to_page)


@lru_cache(maxsize=1024)
def _rings(outline: Polygon) -> tuple[Floats, Integers, Integers]:
    """Every corner, with the solid on the left, and the index of the next and the last corner."""
    rings = shapely.get_rings(shapely.orient_polygons(shapely.remove_repeated_points(outline)))
    points = [shapely.get_coordinates(ring)[:-1] for ring in rings]
    ends = np.cumsum([len(ring) for ring in points])
    following = np.arange(ends[-1]) + 1
    following[ends - 1] = np.concatenate(([0], ends[:-1]))
    return np.vstack(points), following, np.argsort(following)


def corners_of(bodies: Sequence[Body]) -> Floats:
    corners = []
    for body in bodies:
        near = body.frame[0] + _rings(body.outline)[0] @ body.frame[1:3]
        corners += [near, near + body.frame[3]]
    return np.vstack(corners)


def _mesh(outline: Polygon, frame: Floats) -> _Mesh:
    points, following, before = _rings(outline)
    origin, through = frame[0], frame[3]
    if through[2] < 0:
        origin, through = origin + through, -through
    back = origin + points @ frame[1:3]
    front = back + through
    outwards = ((points[following] - points)[:, ::-1] * (1, -1)) @ frame[1:3]
    outwards /= np.linalg.norm(outwards, axis=1, keepdims=True)
    facing = outwards[:, 2] > _EDGE_ON
    normal = through / np.linalg.norm(through)
    normal[2] = max(normal[2], _EDGE_ON)

    rim, foot = np.hstack([front, front[following]]), np.hstack([back, back[following]])
    uprights = np.hstack([front, back])
    sides = [rim[facing], foot[facing], uprights[facing], uprights[following][facing]]
    side_faces = np.tile(np.arange(facing.sum()) + 1, len(sides))
    creased = (outwards * outwards[before]).sum(axis=1) < _CREASE
    drawn = (facing != facing[before]) | (facing & creased)
    return _Mesh(
        np.vstack([rim, *sides])[:, [0, 1, 3, 4]],
        np.concatenate([np.zeros_like(following), side_faces]),
        np.vstack([normal, outwards[facing]]),
        np.vstack([front[0], front[facing]]),
        np.vstack([rim, foot[facing], uprights[drawn]]),
    )


def _shaded(colours: Floats, towards_light: Floats) -> Floats:
    lit = ((towards_light + 0.25) / 1.05).clip(0, 1)[:, None]
    shaded: Floats = colours * (_SHADOW + (1 - _SHADOW) * lit)
    shaded[0] = 1
    return shaded


def _paint(colours: Floats, faces: Integers) -> Image.Image:
    inks = np.column_stack([colours * 255, colours[:, 0]]).round().astype(np.uint8)
    pixels = inks.view(np.uint32).ravel().take(faces)
    return Image.frombytes("RGB", faces.shape[::-1], pixels.tobytes(), "raw", "RGBX")


def _printed(body: Body, frame: Floats, size: tuple[int, int]) -> Image.Image:
    """The body's picture, stretched over its outline and seen as the body is."""
    assert body.picture
    left, bottom, right, top = body.outline.bounds
    across = frame[1, :2] * (right - left) / body.picture.width
    down = frame[2, :2] * (bottom - top) / body.picture.height
    corner = np.array([1, left, top, 1]) @ frame[:, :2]
    back = np.linalg.inv(np.vstack([np.column_stack([across, down, corner]), (0, 0, 1)]))
    terms = tuple(back[:2].ravel())
    return body.picture.transform(size, Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR)


def _unhidden(lines: Floats, faces: Integers, planes: Floats) -> Floats:
    """The stretches of the lines that no face hides, tested at about every pixel along them."""
    start, way = lines[:, :3], lines[:, 3:] - lines[:, :3]
    counts = np.hypot(way[:, 0], way[:, 1]).astype(np.int64) + 1
    stride = np.repeat(way / counts[:, None], counts, axis=0)
    step = ramps(np.zeros_like(counts), np.ones_like(counts), counts)
    places = np.repeat(start, counts, axis=0) + stride * (step[:, None] + 0.5)
    x, y, nearness = places.T
    # The face's own plane gives its depth at the very place, which the pixel's centre would not.
    row, column = y.clip(0, len(faces) - 1), x.clip(0, len(faces[0]) - 1)
    a, b, c = planes[faces[row.astype(np.int64), column.astype(np.int64)]].T
    shown = (nearness + _GRAZE > a * x + b * y + c) & (row == y) & (column == x)
    joined = (step > 0) & shown & np.roll(shown, 1)  # to the place before
    opens, closes = shown & ~joined, shown & ~np.roll(joined, -1)
    # One place alone is where a hidden line meets a seen one, unless that is all of the line.
    real = ~closes[opens] | (np.repeat(counts, counts)[opens] < 3)
    ends = (places - stride / 2)[opens, :2], (places + stride / 2)[closes, :2]
    stretches: Floats = np.hstack(ends)[real]
    return stretches

"""Cuts a scan into tiles at every size, so that a browser fetches only what it shows."""

import io
import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from hostsim.files.images import Size, load_picture, picture_header, stored_bands
from hostsim.files.images.picture_file import opened
from hostsim.progress import progress

SIDE = 512  # pixels
# A progressive JPEG's decoder holds 6 bytes a pixel, beside the 4 of the picture itself.
_MOST_PROGRESSIVE = 60_000_000  # pixels
_MOST_STRETCHED = 6000  # pixels along a side, of a scan whose pixels are not square
# By EXIF's orientation: whether the stored rows run from the right, and from the foot.
_FROM_RIGHT, _FROM_FOOT = (2, 3, 7, 8), (3, 4, 6, 7)

_Cut = dict[tuple[int, int, int], bytes]


class Tiles(NamedTuple):
    size: Size  # of the sharpest copy
    halvings: int
    jpegs: _Cut  # by how often the scan was halved, the column and the row


def cut_tiles(scan: Path) -> Tiles:
    jpegs: _Cut = {}
    header, level = picture_header(scan), 0
    with opened(scan) as file:
        is_heavy = file.info.get("progressive") and math.prod(file.size) > _MOST_PROGRESSIVE
    if is_heavy or header.stored != header.square:
        image = load_picture(scan, max(header.square) // 2 if is_heavy else _MOST_STRETCHED)
        size = image.size
    else:
        size, image, level = header.turned(header.stored), _cut_sharpest(scan, jpegs), 1
    while True:
        for row, (top, foot) in enumerate(_spans(image.height)):
            for column, (left, right) in enumerate(_spans(image.width)):
                jpegs[level, column, row] = _jpeg(image.crop((left, top, right, foot)))
        if max(image.size) <= SIDE:
            return Tiles(size, level, jpegs)
        image, level = image.reduce(2), level + 1


def _cut_sharpest(scan: Path, jpegs: _Cut) -> Image.Image:
    """A strip at a time, to make no second copy of the whole. Returns it upright, at half size."""
    (width, height), _, turn = picture_header(scan)
    columns, rows = _spans(width, turn in _FROM_RIGHT), _spans(height, turn in _FROM_FOOT)
    half = Image.new("RGB", (math.ceil(width / 2), math.ceil(height / 2)))
    with progress("Preparing your scan") as report:
        for (top, foot), strip in _strips(scan, width, sorted(rows)):
            for column, (left, right) in enumerate(columns):
                place = column, rows.index((top, foot))
                x, y = place[::-1] if turn > 4 else place
                jpegs[0, x, y] = _jpeg(_upright(strip.crop((left, 0, right, foot - top)), turn))
            half.paste(strip.reduce(2), (0, math.ceil(top / 2)))
            report(foot, height)
    return _upright(half, turn)


def _spans(length: int, from_the_end: bool = False) -> list[tuple[int, int]]:
    spans = list(pairwise([*range(0, length, SIDE), length]))
    return [(length - end, length - start) for start, end in spans] if from_the_end else spans


def _strips(
    scan: Path, width: int, rows: list[tuple[int, int]]
) -> Iterator[tuple[tuple[int, int], Image.Image]]:
    bands = stored_bands(scan)
    band, start = next(bands), 0
    for top, foot in rows:
        strip = Image.new("RGB", (width, foot - top))
        strip.paste(band, (0, start - top))
        while start + band.height < foot:
            start, band = start + band.height, next(bands)
            strip.paste(band, (0, start - top))
        yield (top, foot), strip


def _upright(image: Image.Image, turn: int) -> Image.Image:
    if turn in _FROM_RIGHT:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if turn in _FROM_FOOT:
        image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return image.transpose(Image.Transpose.TRANSPOSE) if turn > 4 else image


def _jpeg(tile: Image.Image) -> bytes:
    tile.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()

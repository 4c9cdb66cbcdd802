"""A scan's size on paper, and whether its marks leave room for the LEDs."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import ExifTags, Image

from hostsim.authoring.marking.track import crowded
from hostsim.errors import BadInput
from hostsim.files.board.traced import TracedLayout
from hostsim.files.images import picture_header, picture_size
from hostsim.files.images.picture_file import opened
from hostsim.files.layout import Point
from hostsim.files.table.case_section import CaseSection
from hostsim.files.table.crowding import least_apart

NARROWEST, USUAL_WIDTH, WIDEST = 100, 500, 2000  # mm
_LEAST_DPI = 100  # 72 and 96 are what programs write when they do not know
_BELIEVABLE = 200, 1200  # mm
_ROOMY = TracedLayout((200, 100), ((50, 50), (100, 50), (150, 50)), pitch=50)
LEAST_APART = least_apart(_ROOMY, CaseSection())  # mm, by the kit, for one LED of the usual kind


def usual_width(scan: Path) -> int:
    return _scanned_width(scan) or USUAL_WIDTH


def width_source(scan: Path, width: float | None) -> str:
    """Where a width came from, unless from the user."""
    if scanned := _scanned_width(scan):
        return "as scanned" * (width == scanned)
    return "a guess" * (width == USUAL_WIDTH)


def crowding(scan: Path, width: float, centres: Sequence[Point]) -> list[tuple[float, int, int]]:
    across, down = picture_size(scan)
    return crowded([(x * width, y * width * down / across) for x, y in centres], LEAST_APART)


def width_for(apart: float, width: float) -> int | None:
    """At which two marks that are now `apart` have room, if a sheet may be so wide."""
    enough = 5 * math.ceil(width * LEAST_APART / max(apart, 0.01) / 5)
    return enough if enough <= WIDEST else None


def _scanned_width(path: Path) -> int | None:
    """The print's width in millimetres, if a scanner measured it. A camera cannot have."""
    try:
        with opened(path) as file:
            stored, square, _ = picture_header(path)
            dpi = float(file.info.get("dpi", (0, 0))[0]) * square[0] / stored[0]
            if dpi < _LEAST_DPI:
                return None
            exif = Image.Image.getexif(file)  # a PNG's own method would decode every pixel
            photographed = ExifTags.Base.FocalLength in exif.get_ifd(ExifTags.IFD.Exif)
            width = round(picture_size(path)[0] / dpi * 25.4)
    except BadInput:  # the tags may be damaged, and the pixels sound
        return None
    return width if _BELIEVABLE[0] <= width <= _BELIEVABLE[1] and not photographed else None

"""What lies outside an oval: the title above it, the credit below, and the corners' pictures."""

import shapely
from shapely.geometry.base import BaseGeometry

from hostsim.drawing.box import Box
from hostsim.drawing.capitals import capitals
from hostsim.drawing.engraved_titles import Words, draw_engraved_title
from hostsim.drawing.engraver import Picture
from hostsim.drawing.lettering import Style, centre
from hostsim.drawing.ornaments import draw_picture
from hostsim.drawing.palette import PAPER, ROSE, YELLOW
from hostsim.drawing.paths import rect
from hostsim.drawing.plate import Plate
from hostsim.drawing.regions import as_polygon, largest_of_shape
from hostsim.files.spiral import FOOT, HEAD, HEIGHT, Spiral
from hostsim.sheet.ornaments import about_the_title, draw_medallion, draw_verse
from hostsim.sheet.pictures import company, spandrels
from hostsim.sheet.plan import Plan

_EDGE = 13  # from the sheet's edge to anything but its border
_CLEAR = 4  # between a picture and the track
_BESIDE_THE_TITLE = 195
_MEDALLION = 73  # its radius, where there is room
_CORNERS = "top-left", "top-right", "lower-left", "lower-right"
_FACES = {"goose": PAPER, "mansion": ROSE, "plain": YELLOW}
# What a picture covers of its box, when it is drawn for the top left corner.
_SPANDREL = (0, 0), (1, 0), (0.6, 0.17), (0.38, 0.38), (0.17, 0.6), (0, 1)
_PROMENADE = (0, 0), (1, 0), (1, 0.28), (0.48, 1), (0, 1)


def draw_margins(plate: Plate, plan: Plan, spiral: Spiral, track: shapely.Polygon) -> None:
    sheet, pen = Box(0, 0, spiral.width, HEIGHT), plate.pen()
    pen.rule(rect(*sheet.inset(5, 5)), 1.8)
    pen.rule(rect(*sheet.inset(8, 8)), 0.5)
    title = Box(0, _EDGE, sheet.width, HEAD - _EDGE).inset(_BESIDE_THE_TITLE, 10)
    before, main, after = about_the_title(plan.heading, plan.words.title)
    parts = Words(before), Words(capitals(main, plan.words.language), open=True), Words(after)
    draw_engraved_title(plate, title, parts, _FACES[plan.board.sheet.theme])
    credit = Box(0, HEIGHT - FOOT + 5, sheet.width, FOOT - 15).inset(2 * _EDGE, 0)
    centre(plate, credit, " ".join(plan.small_print), Style(10.5, italic=True))

    frame = Box(_EDGE, _EDGE, sheet.width - 2 * _EDGE, HEIGHT - FOOT + 3 - _EDGE)
    taken = shapely.Polygon(track.exterior).buffer(_CLEAR) | as_polygon(title)
    for corner in _CORNERS:
        if plan.board.sheet.theme == "goose":
            _draw_company(plate, plan, frame, taken, corner)
        else:
            ornament = spandrels.roses if plan.board.sheet.theme == "mansion" else spandrels.scrolls
            box = _nestled(frame, taken, corner, _SPANDREL)
            _draw_mirrored(plate, ornament, box, "right" in corner, "lower" in corner)


def _draw_company(plate: Plate, plan: Plan, frame: Box, taken: BaseGeometry, corner: str) -> None:
    """The jester is at the start, the couple are across from him, and medallions face them."""
    start, on_the_right = plan.board.sheet.corner, "right" in corner
    room = as_polygon(_in_corner(frame, corner, 0.4 * HEIGHT, 0.4 * HEIGHT)) - taken
    if corner == start:
        place = _nestled(frame, taken, corner, ((0, 0), (0.8, 0), (0.8, 1), (0, 1)), largest=132)
        figure = _in_corner(frame, corner, 0.8 * place.width, place.height)
        box = figure.inset(-0.1 * place.width, 0)
        _draw_mirrored(plate, company.jester, box, on_the_right)
        verse = largest_of_shape(room - as_polygon(figure).buffer(1), 8, 7)
        draw_verse(plate, plan, verse, "goose_verse", 11)
    elif ("lower" in corner) == ("lower" in start):
        hull = _PROMENADE if "lower" in corner else ((0, 0), (1, 0), (1, 1), (0, 1))
        box = _nestled(frame, taken, corner, hull)
        _draw_mirrored(plate, company.promenade, box, not on_the_right)
    else:
        (x, y), rim = shapely.maximum_inscribed_circle(room).coords
        radius = min(shapely.Point(x, y).distance(shapely.Point(rim)), _MEDALLION) * 50 / 48
        draw_medallion(plate, plan, Box(x, y, 0, 0).inset(-radius, -radius), on_the_right)


def _in_corner(frame: Box, corner: str, width: float, height: float) -> Box:
    x = frame.right - width if "right" in corner else frame.x
    return Box(x, frame.bottom - height if "lower" in corner else frame.y, width, height)


def _nestled(
    frame: Box,
    taken: BaseGeometry,
    corner: str,
    hull: tuple[tuple[float, float], ...],
    largest: int = 200,
) -> Box:
    """The largest square in that corner whose `hull`, measured from the corner, is clear."""
    x, y, _, _ = _in_corner(frame, corner, 0, 0)
    across, down = -1 if "right" in corner else 1, -1 if "lower" in corner else 1
    for side in range(largest, 0, -4):
        if not taken.intersects(
            shapely.Polygon([(x + across * a * side, y + down * b * side) for a, b in hull])
        ):
            break
    return _in_corner(frame, corner, side, side)


def _draw_mirrored(
    plate: Plate, picture: Picture, box: Box, across: bool, down: bool = False
) -> None:
    with plate.at(box.middle, box.y + box.height / 2):
        plate.scale(-1 if across else 1, -1 if down else 1)
        draw_picture(plate, picture, box._replace(x=-box.width / 2, y=-box.height / 2))

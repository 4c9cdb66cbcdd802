"""What an oval encloses: its rules, and beside the last square a view or two drinkers."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from hostsim.drawing.box import Box
from hostsim.drawing.engraved_titles import Words, draw_engraved_title
from hostsim.drawing.engraver import Pen
from hostsim.drawing.lettering import Style, centre, sizes
from hostsim.drawing.ornaments import draw_picture
from hostsim.drawing.palette import INK, PAPER, STRAW
from hostsim.drawing.paragraphs import draw_column, flow_through
from hostsim.drawing.paths import oval
from hostsim.drawing.plate import Plate
from hostsim.drawing.regions import as_polygon, largest_box
from hostsim.files.spiral import HEIGHT, Spiral
from hostsim.sheet.ornaments import draw_verse
from hostsim.sheet.oval._squares import draw_number
from hostsim.sheet.oval._walls import draw_moulding, thickness
from hostsim.sheet.pictures import company
from hostsim.sheet.pictures.mansion import oatlands
from hostsim.sheet.plan import Plan, Seams
from hostsim.sheet.squares import draw_light
from hostsim.sheet.wording import full_rules, legend, sign

_MARGIN = 7  # about the rules
_HEADING = 30
_COLUMN, _GUTTER = 185, 14
_SMALLEST_FAN = 18
_CLEAR = 3  # between type and a seam
_NARROWEST = 90  # of a column


def draw_middle(plate: Plate, plan: Plan, spiral: Spiral, track: shapely.Polygon) -> None:
    middle = _between(*spiral.middle)
    free = as_polygon(middle) & shapely.Polygon(track.exterior)
    free -= track
    if spiral.has_view:
        parting = _draw_view(plate, plan, spiral, middle)
        free -= as_polygon(parting)
    else:
        end = spiral.length
        if plan.board.sheet.theme == "goose":
            end += 1.2 * spiral.band
            free -= as_polygon(_draw_drinkers(plate, plan, spiral, end))
        parting = middle._replace(x=spiral.point(end).real, width=0)
        heading = largest_box(free.buffer(-_MARGIN) & as_polygon(middle.above(_HEADING + 12)[0]))
        heading = heading.inset(max(0, heading.width - 420) / 2, 0)
        draw_engraved_title(plate, heading, [Words(plan.words.say("rules.title"))], PAPER)
        free -= as_polygon(middle._replace(height=heading.bottom - middle.y))
    sides = middle._replace(width=parting.x - middle.x), middle._replace(x=parting.right)
    rooms = [free & as_polygon(side) for side in sides]
    boxes = [largest_box(room.buffer(-_MARGIN)) for room in rooms]
    _draw_rules(plate, plan, [column for box in boxes for column in _columns(box, plan.seams)])
    for beyond in (middle._replace(width=boxes[0].x - middle.x), middle._replace(x=boxes[1].right)):
        _draw_fan(plate, plan, (free & as_polygon(beyond)).buffer(-_MARGIN), beyond.x > middle.x)


def _between(one: complex, other: complex) -> Box:
    size = other - one
    return Box(min(one.real, other.real), min(one.imag, other.imag), abs(size.real), abs(size.imag))


def _draw_drinkers(plate: Plate, plan: Plan, spiral: Spiral, end: float) -> Box:
    """In one more compartment, beyond the last square."""
    box = _between(spiral.point(spiral.length, 0), spiral.point(end, 1))
    draw_picture(plate, company.drinkers, box.inset(4, 4))
    draw_moulding(
        plate,
        plan,
        [spiral.point(spiral.length, 1), spiral.point(end, 1), spiral.point(end, 0)],
        thickness(spiral),
    )
    return box.inset(-2, -2)


def _draw_view(plate: Plate, plan: Plan, spiral: Spiral, middle: Box) -> Box:
    """The last square, with its name and a verse. Returns the part of the middle that they fill."""
    view, last = _between(*spiral.view), plan.board.last
    with plate.at(view.middle - 50, view.y + view.height / 2 - 50):
        draw_light(plate)
    draw_picture(plate, oatlands, view, width=200)
    corners = [complex(x, y) for x, y in as_polygon(view).exterior.coords]
    draw_moulding(plate, plan, corners, thickness(spiral))
    with plate.at(view.x + 21, view.y + 17, 1.25):
        draw_number(plate, str(last))
    column = view._replace(y=middle.y, height=middle.height)
    under = view.y < middle.y + 1
    rest = column.above(view.height)[1] if under else column.above(middle.height - view.height)[0]
    rest = rest.inset(4, 6)
    name, rest = rest.above(min(rest.height * 0.16, 20))
    centre(
        plate,
        name,
        plan.words.say("sheet.view", last=last, name=plan.name(last)),
        Style(14, bold=True),
    )
    rule, rest = rest.above(name.height * 0.85)
    centre(plate, rule, sign(plan, last), Style(12, italic=True, bold=True))
    draw_verse(plate, plan, rest.inset(0, 2), "mansion_verse", 13, to_a_row=2)
    return column


def _draw_fan(plate: Plate, plan: Plan, room: BaseGeometry, on_the_right: bool) -> None:
    """It fills a round end, where lines of type would be too short."""
    if room.is_empty:
        return
    left, _, right, _ = room.bounds
    foot = shapely.Point(left if on_the_right else right, room.centroid.y)
    half = shapely.box(left, -HEIGHT, right, 2 * HEIGHT)
    within = room.buffer(_MARGIN / 2)
    fitting = (n for n in sizes(90, _SMALLEST_FAN) if within.contains(foot.buffer(n) & half))
    if (reach := min(next(fitting, 0), right - left)) < _SMALLEST_FAN:
        return
    pen, tint = Pen(plate, plate.pixel), STRAW if plan.is_coloured else PAPER
    with pen.at(foot.x, foot.y, reach / 50, flip=not on_the_right):
        for turn in range(-75, 76, 15):
            with pen.at(0, 0, turn=turn):
                pen.shape("M0 0 L43 -5.6 C52 -5 52 5 43 5.6 Z", tint, shade=0, weight=0.8)
                pen.line("M12 .9 L45 4 M18 .6 L46 2.6 M28 0 L46 1.1", 0.55)
        pen.shape(oval(1.5, 0, 5, 8), tint, shade=2, weight=0.8)


def _columns(box: Box, seams: Seams) -> Iterator[Box]:
    """In reading order. Each lies on one page, so that no join runs through the type."""
    for left, right in _stretches(box.x, box.right, seams.upright, _NARROWEST):
        part = box._replace(x=left, width=right - left)
        for column in part.columns(max(1, int(part.width / _COLUMN)), _GUTTER):
            for top, bottom in _stretches(box.y, box.bottom, seams.level, 0):
                yield column._replace(y=top, height=bottom - top)


def _stretches(
    start: float, end: float, seams: Sequence[float], least: float
) -> list[tuple[float, float]]:
    cuts = [seam for seam in seams if start < seam < end]
    starts, ends = [start, *(at + _CLEAR for at in cuts)], [*(at - _CLEAR for at in cuts), end]
    return [(a, b) for a, b in zip(starts, ends, strict=True) if b - a > least]


def _draw_rules(plate: Plate, plan: Plan, boxes: Sequence[Box]) -> None:
    """In full if they can be read so. The pages of rules have whatever is left out."""
    for text, smallest in ((full_rules(plan), 9.5), (legend(plan), 8), (legend(plan, True), 6)):
        if size := next((n for n in sizes(19, smallest) if flow_through(text, n, boxes)), 0):
            # The least part of each box that will do makes the columns end level.
            for part in (0.6, 0.7, 0.8, 0.9, 1):
                short = [box._replace(height=box.height * part) for box in boxes]
                if columns := flow_through(text, size, short):
                    for box, lines in zip(boxes, columns, strict=True):
                        draw_column(plate, box, lines, ink=INK)
                    return

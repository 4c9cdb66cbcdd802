"""The middle of the sheet: title, pictures, legend and credit, in whatever room is left."""

from collections.abc import Sequence
from dataclasses import replace

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.lettering import Style, centre, sizes
from hostsim.drawing.ornaments import draw_flourish, draw_picture
from hostsim.drawing.paragraphs import draw_column, flow_evenly
from hostsim.drawing.paths import rect
from hostsim.drawing.plate import Plate
from hostsim.files.grid import Cell
from hostsim.sheet.ornaments import draw_heading, draw_medallion, draw_verse
from hostsim.sheet.pictures import anywhere, company
from hostsim.sheet.pictures.geese import goose_swimming
from hostsim.sheet.pictures.mansion import oatlands
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import legend

_MARGIN = 15
_NARROWEST_TITLE = 3 * CELL
_COMPANY = company.jester, company.drinkers, company.promenade
_PLAYTHINGS = anywhere.dice_and_counters, anywhere.pawns


def draw_middle(plate: Plate, plan: Plan) -> Box | None:
    """Return the view's place if the last square opens into it, for it then needs a wall."""
    grid = {(x, y) for x in range(plan.grid.columns) for y in range(plan.grid.rows)}
    free = grid - set(plan.grid.squares)
    if not free:
        return None
    main = _largest_box(free)
    rest = {cell for cell in free if not main.holds(cell)}
    spare = _largest_box(rest) if rest else None
    # A roomy middle is drawn as the standard one, enlarged.
    scale = max(1, min(main.width / 800, main.height / 400))
    box = Box(*(side / scale for side in main))
    has_view = plan.board.sheet.theme == "mansion" and not _cramped(box)

    nook = spare if spare and spare.width >= _NARROWEST_TITLE and spare.y < main.y else None
    title_apart = nook is not None and plan.seams.uncut(nook).width > _NARROWEST_TITLE - _MARGIN
    parted_nook = Box(*(side / scale for side in nook)) if nook and not title_apart else None
    if nook and title_apart:
        draw_heading(plate, plan, nook.inset(_MARGIN, 12))
    elif spare and not (parted_nook and has_view):
        _fill_nook(plate, plan, spare, main)

    plan = replace(plan, seams=plan.seams.scaled(1 / scale))
    with plate.at(0, 0, scale):
        room = None
        if _cramped(box):
            _stacked(plate, plan, box.inset(12, 10), title_apart)
        elif has_view:
            view = _with_view(plate, plan, box, title_apart, parted_nook)
            room = view if scale == 1 and _adjoins(plan, view) else None
        else:
            _with_company(plate, plan, box.inset(_MARGIN, 13), title_apart)
    return room


def _cramped(box: Box) -> bool:
    return box.width < 600 or box.height < 300


def _fill_nook(plate: Plate, plan: Plan, nook: Box, main: Box) -> None:
    """Dress the cells that are left over beside the track's last leg."""
    if plan.board.sheet.theme == "mansion" and _cramped(main):
        draw_picture(plate, oatlands, nook.inset(10, 10), width=200)
    elif nook.width > CELL:
        draw_flourish(plate, nook.inset(_MARGIN, 38))
    elif plan.board.sheet.theme == "goose":
        draw_picture(plate, goose_swimming, nook.inset(6, 6))
    elif plan.board.sheet.theme == "plain":
        draw_picture(plate, anywhere.dice_and_counters, nook.inset(14, 14))


def _largest_box(free: set[Cell]) -> Box:
    boxes = []
    for column, row in sorted(free):
        width, rows = len(free), 0
        while (column, row + rows) in free:
            width = next((n for n in range(width) if (column + n, row + rows) not in free), width)
            rows += 1
            boxes.append(Box.of_cells(column, row, width, rows))
    return max(boxes, key=lambda box: box.width * box.height)


def _with_company(plate: Plate, plan: Plan, box: Box, title_apart: bool) -> None:
    """The Goose's arrangement: the legend between two columns of pictures."""
    side = box.width * 0.175
    left, right = box._replace(width=side), box._replace(x=box.right - side, width=side)
    if plan.board.sheet.theme == "goose":
        top, middle, bottom = _thirds(left)
        draw_medallion(plate, plan, top, 0)
        draw_picture(plate, company.jester, middle)
        draw_picture(plate, company.drinkers, bottom)
        top, middle, bottom = _thirds(right)
        draw_medallion(plate, plan, top, 1)
        draw_verse(plate, plan, middle.inset(2, 4), "goose_verse", 13)
        draw_picture(plate, company.promenade, bottom)
    else:
        draw_picture(plate, anywhere.dice_and_counters, left.inset(0, 2))
        draw_picture(plate, anywhere.pawns, right.inset(0, 2))
    body = box.inset(side + 14, 0)
    if (uncut := plan.seams.uncut(body)).width > 0.75 * body.width:
        body = body._replace(x=uncut.x, width=uncut.width)
    if not title_apart:
        title, body = body.above(min(body.height * 0.25, 96))
        draw_heading(plate, plan, title)
    body, foot = body.above(body.height - _credit_depth(plan, 13))
    _credit(plate, plan, foot)
    _legend(plate, plan, body.inset(0, 9).columns(2 if body.width > 380 else 1, 16))


def _thirds(box: Box) -> list[Box]:
    third = box.height / 3
    return [box._replace(y=box.y + i * third, height=third).inset(0, 2) for i in range(3)]


def _with_view(plate: Plate, plan: Plan, box: Box, title_apart: bool, nook: Box | None) -> Box:
    """The Mansion's arrangement: the legend on either side of the view, whose place it returns.

    The title goes under the view if a seam parts its `nook`, which then takes the small print.
    """
    if not title_apart and not nook:
        title, box = box.above(min(box.height * 0.25, 100))
        draw_heading(plate, plan, title.inset(box.width / 5, 10))
    width = min(box.width / 2, (box.height - 95) * 2)
    drop = max(0, box.height - width / 2 - 136) / 2
    view = Box(box.middle - width / 2, box.y + drop, width, width / 2)
    draw_picture(plate, oatlands, view, width=200)
    plate.pen().rule(rect(*view), 1)

    under = Box(view.x, view.bottom + 8, width, min(box.bottom - view.bottom - 16, 120))
    side = Box(box.x, box.y, view.x - box.x, box.height).inset(14, 16)
    last = plan.board.last
    named = plan.words.say("sheet.view", last=last, name=plan.name(last))
    if nook:
        caption, under = under.above(under.height * 0.15)
        centre(plate, caption.inset(8, 0), named, Style(10.5, bold=True))
        draw_heading(plate, plan, under.inset(10, 1))
        left, right = nook.inset(12, 12).columns(2, 24)
        draw_verse(plate, plan, left, "mansion_verse", 13, to_a_row=2)
        centre(plate, right, " ".join(plan.small_print), Style(10.5, italic=True))
    else:
        # The small print runs under the legend too, which leaves the verse its depth.
        small_print = " ".join(plan.small_print)
        depth = 12 * (1 + len(small_print) // 220)
        _, foot = box.inset(16, 7).above(box.height - 14 - depth)
        centre(plate, foot, small_print, Style(9.6, italic=True))
        caption, under = under._replace(height=min(foot.y - under.y - 1, 110)).above(15)
        centre(plate, caption, named, Style(12, bold=True))
        draw_verse(plate, plan, under, "mansion_verse", 12, to_a_row=2)
        side = side._replace(height=foot.y - side.y - 4)

    _legend(plate, plan, [side, side._replace(x=view.right + 15)])
    return view


def _adjoins(plan: Plan, view: Box) -> bool:
    column, row = plan.grid.squares[-1]
    return view.holds((column, row + 1)) and all(side % CELL == 0 for side in view)


def _stacked(plate: Plate, plan: Plan, box: Box, title_apart: bool) -> None:
    """For a small or narrow middle. The pictures give way first, and then the legend."""
    if box.width > 5 * box.height and not title_apart:
        title, box = box.columns(2, 20)
        draw_heading(plate, plan, title)
    elif not title_apart:
        title, box = box.above(min(box.height * 0.5, box.width * 0.4, 70))
        draw_heading(plate, plan, title)
    depth = min(_credit_depth(plan, 11) * max(1, 330 / box.width), box.height)
    box, foot = box.above(box.height - depth)
    _credit(plate, plan, foot)
    if (spare := box.height - 80_000 / box.width) > 60:
        band, box = box.above(min(spare, box.width / 2))
        if plan.board.sheet.theme == "mansion":
            draw_picture(plate, oatlands, band.inset(0, 4), width=200)
        else:
            pictures = _COMPANY if plan.board.sheet.theme == "goose" else _PLAYTHINGS
            for picture, place in zip(pictures, band.columns(len(pictures), 4), strict=True):
                draw_picture(plate, picture, place)
    _legend(plate, plan, box.inset(0, 4).columns(max(1, int(box.width / 220)), 14))


def _legend(plate: Plate, plan: Plan, boxes: Sequence[Box]) -> None:
    for paragraphs, smallest in ((legend(plan), 8.5), (legend(plan, brief=True), 5.5)):
        for size in sizes(15, smallest):
            if columns := flow_evenly(paragraphs, size, boxes):
                slack = boxes[0].height - max(lines[-1].baseline for lines in columns) - size / 3
                for box, lines in zip(boxes, columns, strict=False):
                    draw_column(plate, box._replace(y=box.y + slack / 2), lines)
                return


def _credit_depth(plan: Plan, line: float) -> float:
    return sum(line * (1 + len(text) // 120) for text in plan.small_print)


def _credit(plate: Plate, plan: Plan, box: Box) -> None:
    texts = plan.small_print
    for done, text in enumerate(texts):
        place, box = box.above(box.height / (len(texts) - done))
        centre(plate, place, text, Style(9.6, italic=True))

"""The middle of the sheet: title, pictures, legend and credit, in whatever room is left."""

from collections.abc import Sequence

from hostsim.files.grid import Cell
from hostsim.sheet.engraver import Pen, Picture
from hostsim.sheet.lettering import Style, centre, centre_lines, sizes
from hostsim.sheet.ornaments import draw_flourish, draw_heading, draw_picture
from hostsim.sheet.paragraphs import draw_column, flow_evenly
from hostsim.sheet.paths import rect
from hostsim.sheet.pictures import company
from hostsim.sheet.pictures.geese import goose_swimming, goose_walking
from hostsim.sheet.pictures.mansion import oatlands
from hostsim.sheet.plan import CELL, Box, Plan
from hostsim.sheet.plate import Plate
from hostsim.sheet.wording import legend

_MARGIN = 15
_PORTRAITS = company.wild, company.shepherd
_MEDALLIONS = company.lucky_goose, company.lucky_dice
_GOOSE_VERSE = (
    "The wise may plan,",
    "The proud may boast;",
    "The dice decide",
    "Who prospers most.",
)
_MANSION_VERSE = (
    "Who travels honest, kind and true shall find the journey light;",
    "Who stops to keep with Folly’s crew may lodge in gaol tonight.",
)


def draw_middle(plate: Plate, plan: Plan) -> Box | None:
    """Return the view's place if the last square opens into it, for it then needs a wall."""
    grid = {(x, y) for x in range(plan.grid.columns) for y in range(plan.grid.rows)}
    free = grid - set(plan.grid.squares)
    if not free:
        return None
    main = _largest_box(free)
    rest = {cell for cell in free if not main.holds(cell)}
    spare = _largest_box(rest) if rest else None
    title_apart = spare is not None and spare.width >= 3 * CELL and spare.y < main.y
    if spare and title_apart:
        draw_heading(plate, plan, spare.inset(_MARGIN, 12))
    elif spare:
        _fill_nook(plate, plan, spare, main)

    # A roomy middle is drawn as the standard one, enlarged.
    scale = max(1, min(main.width / 800, main.height / 400))
    box = Box(*(side / scale for side in main))
    plate.saveState()
    plate.scale(scale, scale)
    room = None
    if _cramped(box):
        _stacked(plate, plan, box.inset(12, 10), title_apart)
    elif plan.board.sheet.theme == "mansion":
        view = _with_view(plate, plan, box, title_apart)
        room = view if scale == 1 and _adjoins(plan, view) else None
    else:
        _with_company(plate, plan, box.inset(_MARGIN, 13), title_apart)
    plate.restoreState()
    return room


def _cramped(box: Box) -> bool:
    return box.width < 600 or box.height < 300


def _fill_nook(plate: Plate, plan: Plan, nook: Box, main: Box) -> None:
    """Dress the cells that are left over beside the track's last leg."""
    if plan.board.sheet.theme == "mansion" and _cramped(main):
        draw_picture(plate, oatlands, nook.inset(10, 10), width=200)
    elif nook.width > CELL:
        draw_flourish(plate, nook.inset(_MARGIN, 38))
    elif plan.board.sheet.theme != "mansion":
        draw_picture(plate, goose_swimming, nook.inset(6, 6))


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
        first, second = _PORTRAITS if plan.board.sheet.portraits else _MEDALLIONS
        _picture_column(plate, left, [first, company.jester, company.drinkers])
        _picture_column(plate, right, [second, _goose_verse, company.promenade])
    else:
        _picture_column(plate, left, [company.jester])
        _picture_column(plate, right, [company.promenade])
    body = box.inset(side + 14, 0)
    if not title_apart:
        title, body = body.above(min(body.height * 0.25, 96))
        draw_heading(plate, plan, title)
    body, foot = body.above(body.height - _credit_depth(plan, 13))
    _credit(plate, plan, foot)
    _legend(plate, plan, body.inset(0, 9).columns(2 if body.width > 380 else 1, 16))


def _goose_verse(pen: Pen) -> None:
    with pen.at(15, 1, scale=0.7):
        goose_walking(pen)
    for row, line in enumerate(_GOOSE_VERSE):
        pen.text(50, 65 + row * 10.4, line, 9.6, italic=True)


def _picture_column(plate: Plate, box: Box, pictures: Sequence[Picture]) -> None:
    for done, picture in enumerate(pictures):
        place, box = box.above(box.height / (len(pictures) - done))
        draw_picture(plate, picture, place.inset(0, 2))


def _with_view(plate: Plate, plan: Plan, box: Box, title_apart: bool) -> Box:
    """The Mansion's arrangement: the legend on either side of the view, whose place it returns."""
    if not title_apart:
        title, box = box.above(min(box.height * 0.25, 100))
        draw_heading(plate, plan, title.inset(box.width / 5, 10))
    width = min(box.width / 2, (box.height - 95) * 2)
    drop = max(0, box.height - width / 2 - 136) / 2
    view = Box(box.middle - width / 2, box.y + drop, width, width / 2)
    draw_picture(plate, oatlands, view, width=200)
    plate.pen().rule(rect(*view), 1)

    under = Box(view.x, view.bottom + 8, width, min(box.bottom - view.bottom - 16, 120))
    caption, under = under.above(under.height * 0.21)
    named = f"{plan.board.last} · {plan.name(plan.board.last)}: a view of Oatlands Park"
    centre(plate, caption, named, Style(13, bold=True))
    verse, under = under.above(under.height * 0.44)
    size = min(11.5, width / 27)
    centre_lines(plate, verse, _MANSION_VERSE, Style(size, italic=True))
    flourish, under = under.above(under.height * 0.34)
    draw_flourish(plate, flourish)
    _credit(plate, plan, under)

    side = Box(box.x, box.y, view.x - box.x, box.height).inset(14, 16)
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
            pictures = (company.jester, company.drinkers, company.promenade)
            for picture, place in zip(pictures, band.columns(3, 4), strict=True):
                draw_picture(plate, picture, place)
    _legend(plate, plan, box.inset(0, 4).columns(max(1, int(box.width / 220)), 14))


def _legend(plate: Plate, plan: Plan, boxes: Sequence[Box]) -> None:
    for paragraphs, smallest in ((legend(plan), 8.5), (legend(plan, brief=True), 6.5)):
        for size in sizes(15, smallest):
            if columns := flow_evenly(paragraphs, size, boxes):
                slack = boxes[0].height - max(lines[-1].baseline for lines in columns) - size / 3
                for box, lines in zip(boxes, columns, strict=False):
                    draw_column(plate, box._replace(y=box.y + slack / 2), lines)
                return


def _small_print(plan: Plan) -> list[str]:
    return [text for text in (plan.board.sheet.credit, plan.board.sheet.note) if text]


def _credit_depth(plan: Plan, line: float) -> float:
    return sum(line * (1 + len(text) // 120) for text in _small_print(plan))


def _credit(plate: Plate, plan: Plan, box: Box) -> None:
    texts = _small_print(plan)
    for done, text in enumerate(texts):
        place, box = box.above(box.height / (len(texts) - done))
        centre(plate, place, text, Style(9.6, italic=True))

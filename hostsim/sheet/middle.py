"""The middle of the sheet: title, pictures, legend and credit, in whatever room the track leaves."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from hostsim.drive.layout import Cell
from hostsim.sheet.engraver import Pen, Picture
from hostsim.sheet.lettering import Style, centre, centre_lines, sizes
from hostsim.sheet.ornaments import draw_flourish, draw_picture, draw_title
from hostsim.sheet.palette import WHITE, YELLOW
from hostsim.sheet.paragraphs import draw_column, flow_evenly
from hostsim.sheet.paths import rect
from hostsim.sheet.pictures import company
from hostsim.sheet.pictures.geese import goose_swimming, goose_walking
from hostsim.sheet.pictures.mansion import oatlands
from hostsim.sheet.plan import CELL, Box, Plan
from hostsim.sheet.wording import legend

_MARGIN = 15
_GOOSE_VERSE = (
    "The wise may plan,",
    "the proud may boast;",
    "The dice hear neither one.",
    "And he who lingered",
    "at the post",
    "May lead when all is done.",
)
_MANSION_VERSE = (
    "Who travels honest, kind and true shall find the journey light;",
    "Who stops to keep with Folly’s crew may lodge in gaol tonight.",
)


def draw_middle(canvas: Canvas, plan: Plan) -> Cell | None:
    """Return the cell, if any, through which the last square joins the picture beside it."""
    grid = {(x, y) for x in range(plan.layout.columns) for y in range(plan.layout.rows)}
    free = grid - set(plan.layout.squares)
    if not free:
        return None
    main = _largest_box(free)
    rest = {cell for cell in free if not main.holds(cell)}
    spare = _largest_box(rest) if rest else None
    title_apart = spare is not None and spare.width >= 3 * CELL
    if spare and title_apart:
        draw_title(canvas, plan, spare.inset(_MARGIN, 12))
    elif spare:
        draw_picture(canvas, goose_swimming, spare.inset(6, 6)._replace(y=spare.y + 12))

    # A roomy middle is drawn as the standard one, enlarged.
    scale = max(1, min(main.width / 800, main.height / 400))
    box = Box(*(side / scale for side in main))
    canvas.saveState()
    canvas.scale(scale, scale)
    gateway = None
    if box.width < 600 or box.height < 300:
        _stacked(canvas, plan, box.inset(12, 10), title_apart)
    elif plan.board.sheet.theme == "mansion":
        view = _with_view(canvas, plan, box, title_apart)
        gateway = _gateway(plan, Box(*(side * scale for side in view)))
    else:
        _with_company(canvas, plan, box.inset(_MARGIN, 13), title_apart)
    canvas.restoreState()
    return gateway


def _largest_box(free: set[Cell]) -> Box:
    boxes = []
    for column, row in sorted(free):
        width, rows = len(free), 0
        while (column, row + rows) in free:
            width = next(
                n for n in range(1, width + 1) if n == width or (column + n, row + rows) not in free
            )
            rows += 1
            boxes.append(Box.of_cells(column, row, width, rows))
    return max(boxes, key=lambda box: box.width * box.height)


def _with_company(canvas: Canvas, plan: Plan, box: Box, title_apart: bool) -> None:
    """The Goose's arrangement: the legend between two columns of pictures."""
    side = box.width * 0.175
    left, right = box._replace(width=side), box._replace(x=box.right - side, width=side)
    if plan.board.sheet.theme == "goose":
        _picture_column(canvas, left, [company.wild, company.jester, company.drinkers])
        _picture_column(canvas, right, [company.shepherd, _goose_verse, company.promenade])
    else:
        _picture_column(canvas, left, [company.jester])
        _picture_column(canvas, right, [company.promenade])
    body = box.inset(side + 14, 0)
    if not title_apart:
        title, body = body.above(min(body.height * 0.25, 96))
        draw_title(canvas, plan, title)
    body, foot = body.above(body.height - _credit_depth(plan, 13))
    _credit(canvas, plan, foot)
    _legend(canvas, plan, body.inset(0, 9).columns(2 if body.width > 380 else 1, 16))


def _goose_verse(pen: Pen) -> None:
    with pen.at(25, 1, scale=0.5):
        goose_walking(pen)
    centre_lines(pen.canvas, Box(0, 40, 100, 60), _GOOSE_VERSE, Style(8.4, italic=True))


def _picture_column(canvas: Canvas, box: Box, pictures: Sequence[Picture]) -> None:
    for picture in pictures:
        place, box = box.above(box.height / (len(pictures) - pictures.index(picture)))
        draw_picture(canvas, picture, place.inset(0, 2))


def _with_view(canvas: Canvas, plan: Plan, box: Box, title_apart: bool) -> Box:
    """The Mansion's arrangement: the legend on either side of the view, whose place it returns."""
    if not title_apart:
        title, box = box.above(min(box.height * 0.25, 100))
        draw_title(canvas, plan, title.inset(box.width / 5, 10))
    width = min(box.width / 2, (box.height - 95) * 2)
    view = Box(box.middle - width / 2, box.y, width, width / 2)
    pen = Pen(canvas)
    pen.shape(rect(view.x - 4, view.y - 1, width + 8, view.height + 5), YELLOW, 1.2, 0.7)
    pen.solid(rect(*view), WHITE)
    with pen.inside(rect(*view)):
        draw_picture(canvas, oatlands, view, width=200)
    pen.rule(rect(*view), 0.7)

    under = Box(view.x, view.bottom + 8, width, min(box.bottom - view.bottom - 16, 120))
    caption, under = under.above(under.height * 0.22)
    named = f"{plan.board.last} · {plan.name(plan.board.last)}: a view of Oatlands Park"
    centre(canvas, caption, named, Style(13, bold=True))
    verse, under = under.above(under.height * 0.42)
    size = min(11.5, width / 27)
    centre_lines(canvas, verse, _MANSION_VERSE, Style(size, italic=True))
    flourish, under = under.above(under.height * 0.3)
    draw_flourish(canvas, flourish)
    _credit(canvas, plan, under)

    side = Box(box.x, box.y, view.x - box.x, box.height).inset(14, 16)
    _legend(canvas, plan, [side, side._replace(x=view.right + 15)])
    return view


def _gateway(plan: Plan, view: Box) -> Cell | None:
    column, row = plan.layout.squares[-1]
    below = Box.of_cells(column, row + 1)
    touches = abs(view.y - below.y) < 1 and view.x <= below.x and below.right <= view.right
    return (column, row + 1) if touches else None


def _stacked(canvas: Canvas, plan: Plan, box: Box, title_apart: bool) -> None:
    """For a small or narrow middle. The pictures give way first, and then the legend."""
    if box.width > 5 * box.height and not title_apart:
        title, box = box.columns(2, 20)
        draw_title(canvas, plan, title)
    elif not title_apart:
        title, box = box.above(min(box.height * 0.5, box.width * 0.4, 70))
        draw_title(canvas, plan, title)
    depth = min(_credit_depth(plan, 11) * max(1, 330 / box.width), box.height)
    box, foot = box.above(box.height - depth)
    _credit(canvas, plan, foot)
    if (spare := box.height - 65_000 / box.width) > 60:
        band, box = box.above(min(spare, box.width / 2))
        if plan.board.sheet.theme == "mansion":
            draw_picture(canvas, oatlands, band.inset(0, 4), width=200)
        else:
            pictures = (company.jester, company.drinkers, company.promenade)
            for picture, place in zip(pictures, band.columns(3, 4), strict=True):
                draw_picture(canvas, picture, place)
    _legend(canvas, plan, box.inset(0, 4).columns(max(1, int(box.width / 220)), 14))


def _legend(canvas: Canvas, plan: Plan, boxes: Sequence[Box]) -> None:
    for paragraphs, smallest in ((legend(plan), 8.5), (legend(plan, brief=True), 6.5)):
        for size in sizes(15, smallest):
            if columns := flow_evenly(paragraphs, size, boxes):
                slack = boxes[0].height - max(lines[-1].baseline for lines in columns) - size / 3
                for box, lines in zip(boxes, columns, strict=False):
                    draw_column(canvas, box._replace(y=box.y + slack / 2), lines)
                return


def _small_print(plan: Plan) -> list[str]:
    return [text for text in (plan.board.sheet.credit, plan.board.sheet.note) if text]


def _credit_depth(plan: Plan, line: float) -> float:
    return sum(line * (1 + len(text) // 120) for text in _small_print(plan))


def _credit(canvas: Canvas, plan: Plan, box: Box) -> None:
    texts = _small_print(plan)
    for done, text in enumerate(texts):
        place, box = box.above(box.height / (len(texts) - done))
        centre(canvas, place, text, Style(9.6, italic=True))

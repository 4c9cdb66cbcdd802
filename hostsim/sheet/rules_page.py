"""The full rules in large type, to stand beside the table."""

from hostsim.sheet.lettering import Style, centre, sizes
from hostsim.sheet.ornaments import draw_frame, draw_picture, draw_title
from hostsim.sheet.paragraphs import draw_column, flow
from hostsim.sheet.pictures import PICTURES, company
from hostsim.sheet.plan import Box, Plan
from hostsim.sheet.plate import Plate
from hostsim.sheet.wording import full_rules

# The page is laid out as if it were A4 in points, and enlarged with the paper.
_WIDTH = 595
_LARGEST, _SMALLEST = 21, 16
_EMBLEMS = {
    "goose": (company.jester, company.drinkers),
    "mansion": (PICTURES["justice"], PICTURES["mansion"]),
    "plain": (company.jester, company.promenade),
}


def draw_rules(plate: Plate, plan: Plan, paper: tuple[float, float]) -> None:
    """As few pages as the smallest type needs, in the largest type that keeps to them."""
    scale = paper[0] / _WIDTH
    frame = Box(0, 0, _WIDTH, paper[1] / scale).inset(22, 22)
    head, rest = frame.inset(18, 11).above(78)
    small_print = " ".join(filter(None, (plan.board.sheet.credit, plan.board.sheet.note)))
    body, foot = rest.inset(0, 4).above(rest.height - (34 if small_print else 8))
    paragraphs = full_rules(plan)
    fewest = len(flow(paragraphs, _SMALLEST, body.width, body.height))
    for size in sizes(_LARGEST, _SMALLEST):
        pages = flow(paragraphs, size, body.width, body.height)
        if len(pages) == fewest:
            break
    for lines in pages:
        plate.begin_page(*paper)
        plate.scale(scale, scale)
        draw_frame(plate, frame, 2)
        _draw_head(plate, plan, head)
        spread = min(1.12, (body.height - size / 3) / lines[-1].baseline)
        spaced = [line._replace(baseline=line.baseline * spread) for line in lines]
        draw_column(plate, body, spaced)
        centre(plate, foot._replace(y=foot.y + 7, height=26), small_print, Style(10.5, italic=True))
        plate.showPage()


def _draw_head(plate: Plate, plan: Plan, box: Box) -> None:
    side = box.height - 6
    left, right = _EMBLEMS[plan.board.sheet.theme]
    # A square's picture sits high in its box, to leave room for a caption.
    drop = 8 if plan.board.sheet.theme == "mansion" else 0
    draw_picture(plate, left, Box(box.x, box.y + drop, side, side))
    draw_picture(plate, right, Box(box.right - side, box.y + drop, side, side))
    draw_title(plate, box.inset(side + 10, 4), "The Rules of Play", plan.board.title)

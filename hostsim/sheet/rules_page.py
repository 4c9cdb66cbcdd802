"""The full rules in large type, to stand beside the table."""

from hostsim.drawing.box import Box
from hostsim.drawing.lettering import LEADING, Style, centre, sizes, wrap
from hostsim.drawing.ornaments import draw_frame, draw_picture, draw_title
from hostsim.drawing.paragraphs import draw_column, flow
from hostsim.drawing.plate import Plate
from hostsim.drawing.text_page import begin_text_page, frame_on
from hostsim.sheet.pictures import PICTURES, anywhere, company
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules, has_printed_numbers

_LARGEST, _SMALLEST = 21, 16
_SMALL_PRINT = Style(10.5, italic=True)
_EMBLEMS = {
    "goose": (company.jester, company.drinkers),
    "mansion": (PICTURES["justice"], PICTURES["mansion"]),
    "plain": (anywhere.dice_and_counters, anywhere.pawns),
    "rows": (PICTURES["dice-9"], PICTURES["dice-11"]),
}


def draw_rules(plate: Plate, plan: Plan, paper: tuple[float, float]) -> None:
    """As few pages as the smallest type needs, in the largest type that keeps to them."""
    frame = frame_on(paper)
    head, rest = frame.inset(18, 11).above(78)
    small_print = _small_print(plan)
    depth = len(wrap(small_print, _SMALL_PRINT, rest.width)) * _SMALL_PRINT.size * LEADING
    body, foot = rest.inset(0, 4).above(rest.height - depth - 22)
    credit, folio = Box(foot.x, foot.y + 7, foot.width, depth + 15).above(depth + 1)
    paragraphs = full_rules(plan)
    fewest = len(flow(paragraphs, _SMALLEST, body.width, body.height))
    for size in sizes(_LARGEST, _SMALLEST):
        pages = flow(paragraphs, size, body.width, body.height)
        if len(pages) == fewest:
            break
    for page, lines in enumerate(pages, 1):
        begin_text_page(plate, paper)
        draw_frame(plate, frame, 2)
        _draw_head(plate, plan, head)
        spread = min(1.12, (body.height - size / 3) / lines[-1].baseline)
        spaced = [line._replace(baseline=line.baseline * spread) for line in lines]
        draw_column(plate, body, spaced)
        centre(plate, credit, small_print, _SMALL_PRINT)
        numbered = plan.words.say("rules.page", page=page, pages=len(pages))
        centre(plate, folio, numbered, Style(11))
        plate.showPage()


def _small_print(plan: Plan) -> str:
    words = plan.words
    numbering = words.say("rules.numbered_as_printed") if has_printed_numbers(plan.board) else ""
    return " ".join(filter(None, (words.credit, words.note, numbering)))


def _draw_head(plate: Plate, plan: Plan, box: Box) -> None:
    side, words = box.height - 6, plan.words
    title = box.inset(0 if plan.board.scan else side + 10, 4)
    draw_title(plate, title, words.say("rules.title"), words.title, language=words.language)
    if plan.board.scan:  # the emblems are of other prints
        return
    sheet = plan.board.sheet
    kind = "rows" if (sheet.track, sheet.theme) == ("rows", "plain") else sheet.theme
    left, right = _EMBLEMS[kind]
    # A square's picture sits high in its box, to leave room for a caption.
    drop = 8 if kind in ("mansion", "rows") else 0
    draw_picture(plate, left, Box(box.x, box.y + drop, side, side))
    draw_picture(plate, right, Box(box.right - side, box.y + drop, side, side))

"""The long texts of the teacher's sheet, each set as rows for one of its columns."""

from collections import defaultdict
from math import ceil, floor

from PIL.Image import Image

from hostsim.drawing.lettering import Style
from hostsim.drawing.palette import RED_INK
from hostsim.files.board.history import Detail
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.label._object import keeper_of, origin_of
from hostsim.label._rows import Row, picture_row, text_rows
from hostsim.sheet.plan import Plan
from hostsim.sheet.raster import rasterise

_SHEET_PIXELS = 2400  # along its longer side, for the close-ups
_CLOSE_UP = 105  # points high, at most

CloseUp = tuple[Detail, Image | None]


def history_rows(words: Phrasebook, size: float, width: float) -> list[Row]:
    original = words.original
    facts = [*origin_of(original), keeper_of(original)]
    rows = [row for fact in facts for row in text_rows(fact, Style(size, italic=True), width)]
    rows += text_rows(original.about, Style(size), width, gap=size / 2)
    return rows + text_rows(original.link, Style(0.85 * size), width, gap=size / 2)


def close_ups(plan: Plan, track: str) -> list[CloseUp]:
    """Each detail, with its part of the sheet if that is known."""
    details = plan.words.details(track)
    if not any(detail.area for detail in details):
        return [(detail, None) for detail in details]
    sheet = rasterise(plan, _SHEET_PIXELS / max(plan.layout.size))
    return [(detail, _cropped(sheet, detail.area) if detail.area else None) for detail in details]


def _cropped(sheet: Image, area: tuple[float, ...]) -> Image:
    left, top, right, bottom = (
        side * whole for side, whole in zip(area, sheet.size * 2, strict=True)
    )
    return sheet.crop((floor(left), floor(top), ceil(right), ceil(bottom)))


def detail_rows(details: list[CloseUp], size: float, width: float) -> list[Row]:
    rows = []
    for detail, picture in details:
        if picture:
            rows.append(picture_row(picture, width, _CLOSE_UP, gap=size))
        text = text_rows(detail.about, Style(size), width)
        rows += _headed(detail.name, text, size, width, is_caption=bool(picture))
    return rows


def stories_of(plan: Plan) -> list[tuple[str, str, str]]:
    """Each (lead, story, long text). Squares that share all three are told of once."""
    squares: dict[tuple[str, str, str], list[int]] = defaultdict(list)
    for square in range(plan.board.start, plan.board.last + 1):
        story, about = plan.words.story(square), plan.words.about(square)
        if story or about:
            squares[plan.name(square), story, about].append(square)
    stories = []
    for (name, story, about), places in squares.items():
        at = ", ".join(map(str, places))
        lead = f"{name}\xa0({at})" if name else plan.words.say("teacher.square", at=at)
        stories.append((lead, story, about))
    return stories


def story_rows(stories: list[tuple[str, str, str]], size: float, width: float) -> list[Row]:
    rows = []
    for lead, story, about in stories:
        text = text_rows(story, Style(size, italic=True), width, keeps=bool(about))
        rows += _headed(lead, text + text_rows(about, Style(size), width), size, width)
    return rows


def transcription_rows(words: Phrasebook, size: float, width: float) -> list[Row]:
    return [
        row
        for number, text in words.transcription.items()
        for row in text_rows(f"{number}.\xa0{text}", Style(size), width, gap=size / 2)
    ]


def _headed(
    lead: str, text: list[Row], size: float, width: float, is_caption: bool = False
) -> list[Row]:
    style, gap = Style(size, bold=True, colour=RED_INK), 0 if is_caption else 0.6 * size
    return text_rows(lead, style, width, gap, keeps=bool(text)) + text

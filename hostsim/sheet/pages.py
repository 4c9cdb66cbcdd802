"""Pages at true scale: paper sizes, tiles with their marks, and the ruler."""

import io
from collections.abc import Callable
from pathlib import Path

from reportlab.pdfbase.pdfdoc import PDFString

from hostsim.errors import BadInput
from hostsim.files.layout import SheetLayout
from hostsim.files.schema import nearest
from hostsim.sheet.lettering import Style, centre, write
from hostsim.sheet.palette import GUIDE, INK
from hostsim.sheet.plan import CELL, Box
from hostsim.sheet.plate import Plate
from hostsim.sheet.tiling import BAND, MARGIN, Tiling, tile

Paper = tuple[float, float]  # upright, in mm

PAPERS = {
    "a3": (297.0, 420.0),
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "tabloid": (279.4, 431.8),
}
RULER = 100  # mm

_TICK = 3  # mm that an alignment mark stands out from the drawing
_SLACK = 1e-6  # so that rounding loses no mark at the far edge


def paper_size(name: str) -> Paper:
    size = PAPERS.get(name.strip().lower())
    if size is None:
        raise BadInput(f"There is no paper called {name!r}. {nearest(name.lower(), PAPERS)}")
    return size


def document(title: str, draw: Callable[[Plate], None], language: str = "en") -> bytes:
    """A PDF of the pages that `draw` makes, which asks not to be scaled in printing."""
    pdf = io.BytesIO()
    plate = Plate(pdf)
    plate.setTitle(title)
    plate.setAuthor("Gooselight")
    plate.setCatalogEntry("Lang", PDFString(language))
    plate.setViewerPreference("PrintScaling", "None")
    draw(plate)
    plate.save()
    return pdf.getvalue()


def save(out: Path, content: bytes) -> None:
    try:
        out.write_bytes(content)
    except OSError as error:
        raise BadInput(f"{out}: cannot be written: {error.strerror}.") from None


def draw_tiles(
    plate: Plate, layout: SheetLayout, paper: Paper, title: str, draw: Callable[[Box], None]
) -> None:
    """Cover the sheet with pages. `draw` gets each part, to set with its corner at the origin."""
    tiling = tile(layout, paper)
    page = Box(0, 0, *tiling.page)
    band = (0, BAND) if tiling.band_below else (BAND, 0)
    for place, part in tiling.tiles.items():
        width, height = part.width / CELL * layout.pitch, part.height / CELL * layout.pitch
        trim = Box(
            (page.width - width - band[0]) / 2, (page.height - height - band[1]) / 2, width, height
        )
        plate.begin_page(*tiling.page)
        plate.saveState()
        plate.translate(trim.x, trim.y)
        draw(part)
        plate.restoreState()
        _draw_marks(plate, trim, layout.pitch, page.inset(MARGIN, MARGIN))
        if tiling.band_below:
            plate.translate(page.middle, trim.bottom)
        else:
            plate.translate(trim.right, page.height / 2)
            plate.rotate(-90)
        draw_ruler(plate, _label(title, tiling, place))
        plate.showPage()


def _draw_marks(plate: Plate, trim: Box, pitch: float, reach: Box) -> None:
    """The line to cut along, and a mark at every pitch, to be matched across a seam."""
    plate.setStrokeColorRGB(*GUIDE)
    plate.setLineWidth(0.1)
    plate.rect(*trim)
    top, bottom = max(trim.y - _TICK, reach.y), min(trim.bottom + _TICK, reach.bottom)
    left, right = max(trim.x - _TICK, reach.x), min(trim.right + _TICK, reach.right)
    marks = []
    for x in (trim.x + i * pitch for i in range(int(trim.width / pitch + _SLACK) + 1)):
        marks += [(x, top, x, trim.y), (x, trim.bottom, x, bottom)]
    for y in (trim.y + i * pitch for i in range(int(trim.height / pitch + _SLACK) + 1)):
        marks += [(left, y, trim.x, y), (trim.right, y, right, y)]
    plate.setStrokeColorRGB(*INK)
    plate.setLineWidth(0.2)
    plate.lines(marks)


def draw_ruler(plate: Plate, label: str) -> None:
    """Fill the band below the origin, within the 198 mm that the narrowest paper allows."""
    left, base = -97, 9.0
    plate.setStrokeColorRGB(*GUIDE)
    plate.setLineWidth(0.15)
    heights = [3 if i % 10 == 0 else 2 if i % 5 == 0 else 1.2 for i in range(RULER + 1)]
    ticks = [(left + i, base, left + i, base - height) for i, height in enumerate(heights)]
    plate.lines([(left, base, left + RULER, base), *ticks])
    for i in range(0, RULER + 1, 10):
        write(plate, left + i, base + 2.5, str(i), Style(2.6))
    advice = f"Print at actual size: this ruler must measure {RULER} mm. Cut on the blue line."
    centre(plate, Box(7, 8, 91, 3.6), advice, Style(3, italic=True))
    centre(plate, Box(7, 4.2, 91, 3.8), label, Style(3.2, bold=True))


def _label(title: str, tiling: Tiling, place: tuple[int, int]) -> str:
    if len(tiling.tiles) == 1:
        return title
    rows, columns = max(tiling.tiles)
    return f"{title}: row {place[0]} of {rows}, column {place[1]} of {columns}"

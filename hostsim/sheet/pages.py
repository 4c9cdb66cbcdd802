"""A sheet at true scale on pages with marks for joining them, or whole for a print shop."""

from collections.abc import Callable

from reportlab.lib.units import mm

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.pages import LONGEST_PAGE, RULER_PAGE, Paper, draw_ruler
from hostsim.drawing.palette import GUIDE, INK
from hostsim.drawing.plate import Plate
from hostsim.errors import BadInput
from hostsim.files.layout import SheetLayout
from hostsim.sheet.tiling import BAND, MARGIN, Tiling, tile

_TICK = 3  # mm that an alignment mark stands out from the drawing
_SLACK = 1e-6  # so that rounding loses no mark at the far edge
_SURROUND = 20  # mm of paper round a whole sheet, for its crop marks and its ruler
_CROP_MARK = 3, 10  # mm from the corner to where a crop mark begins, and to where it ends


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
        with plate.at(trim.x, trim.y):
            draw(part)
        _draw_marks(plate, trim, layout.pitch, page.inset(MARGIN, MARGIN))
        if tiling.band_below:
            plate.translate(page.middle, trim.bottom)
        else:
            plate.translate(trim.right, page.height / 2)
            plate.rotate(-90)
        draw_ruler(plate, _label(title, tiling, place))
        plate.showPage()


def draw_whole(plate: Plate, layout: SheetLayout, title: str, draw: Callable[[Box], None]) -> None:
    """One page that is as large as the sheet needs. Its TrimBox is the sheet."""
    width, height = layout.size
    page = Box(0, 0, max(width + 2 * _SURROUND, RULER_PAGE), height + 2 * _SURROUND)
    if max(page.width, page.height) > LONGEST_PAGE:
        raise BadInput(
            f"A sheet of {width:.0f} x {height:.0f} mm is too large for one page of a PDF. Give "
            "--paper a size, such as a0."
        )
    trim = page.inset((page.width - width) / 2, _SURROUND)
    plate.begin_page(page.width, page.height)
    plate.setTrimBox([edge * mm for edge in (trim.x, trim.y, trim.right, trim.bottom)])
    with plate.at(trim.x, trim.y):
        draw(Box(0, 0, *(side * CELL for side in layout.span)))
    _draw_crop_marks(plate, trim)
    plate.translate(page.middle, trim.bottom + _TICK)
    draw_ruler(plate, f"{title}: {width:.1f} x {height:.1f} mm", "at the corner marks")
    plate.showPage()
    plate.setTrimBox(None)


def _draw_crop_marks(plate: Plate, trim: Box) -> None:
    near, far = _CROP_MARK
    plate.setStrokeColorRGB(0, 0, 0)
    plate.setLineWidth(0.1)
    for x, across in (trim.x, -1), (trim.right, 1):
        for y, down in (trim.y, -1), (trim.bottom, 1):
            plate.line(x + across * near, y, x + across * far, y)
            plate.line(x, y + down * near, x, y + down * far)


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


def _label(title: str, tiling: Tiling, place: tuple[int, int]) -> str:
    if len(tiling.tiles) == 1:
        return title
    rows, columns = max(tiling.tiles)
    return f"{title}: row {place[0]} of {rows}, column {place[1]} of {columns}"

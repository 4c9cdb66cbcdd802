"""The sheet as a PDF at true scale, followed by its rules, or alone as a PNG."""

import io
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from hostsim.files.board_file import BoardFile
from hostsim.files.table_file import TableFile
from hostsim.sheet.drawing import draw_sheet
from hostsim.sheet.pages import document, draw_tiles, paper_size, save
from hostsim.sheet.plan import Plan
from hostsim.sheet.plate import Plate
from hostsim.sheet.raster import rasterise
from hostsim.sheet.rules_page import draw_rules

_INCH = 25.4  # mm
_DPI = 200
_MOST_PIXELS = 6000  # along a side, so that the largest table fits in memory
_SOFTWARE = "Gooselight"


def write_pdf(
    board: BoardFile, table: TableFile, rules: Sequence[str], paper: str, out: Path
) -> None:
    """Write the sheet, on one page or tiled, and then the full rules."""
    size = paper_size(paper)
    plan = Plan.of(board, table, rules)

    def draw(plate: Plate) -> None:
        plate.setSubject(board.sheet.credit or board.title)
        draw_tiles(plate, plan.layout, size, board.title, partial(draw_sheet, plate, plan))
        draw_rules(plate, plan, size)

    save(out, document(plan.heading, draw))


def _write_png(board: BoardFile, table: TableFile, rules: Sequence[str], out: Path) -> None:
    plan = Plan.of(board, table, rules)
    dpi = min(_DPI, _MOST_PIXELS * _INCH / max(plan.layout.size))
    png, notes = io.BytesIO(), PngInfo()
    notes.add_text("Software", _SOFTWARE)
    rasterise(plan, dpi / _INCH).save(png, "PNG", dpi=(dpi, dpi), pnginfo=notes)
    save(out, png.getvalue())


def _is_own_png(path: Path) -> bool:
    try:
        with Image.open(path, formats=["PNG"]) as image:
            return image.info.get("Software") == _SOFTWARE
    except (OSError, Image.DecompressionBombError):
        return False

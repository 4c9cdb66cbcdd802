"""The sheet as a PDF at true scale, followed by its rules."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from hostsim.files.board_file import BoardFile
from hostsim.files.table_file import TableFile
from hostsim.sheet.drawing import draw_sheet
from hostsim.sheet.pages import document, draw_tiles, paper_size, save
from hostsim.sheet.plan import Plan
from hostsim.sheet.plate import Plate
from hostsim.sheet.rules_page import draw_rules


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

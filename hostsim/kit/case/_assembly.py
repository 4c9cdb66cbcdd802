"""Puts a table's case together, step by step."""

from shapely import Point, box

from hostsim.files.table_file import TableFile
from hostsim.files.tables import contents
from hostsim.kit.case.parts import Bought, Case, Label, Material, Part, Placement, Solid, Step


def build_case(table: TableFile) -> Case:
    """A plain box round the sheet."""
    width, depth = table.layout(contents(table).boards[0]).size
    t, height = table.case.thickness, 60
    board = Material("Plywood", t)
    floor = box(-t, -t, width + t, depth + t) - Point(30, 30).buffer(3)
    base = Part(1, "Base", board, floor, Placement((0, 0, -t)), (Label("1", 60, 30, 5),))
    long, short, up = box(-t, 0, width + t, height), box(0, 0, depth, height), (0, 0, 1)
    walls = (
        Part(2, "Front wall", board, long, Placement((width, -t, 0), (-1, 0, 0), up)),
        Part(3, "Back wall", board, long, Placement((0, depth + t, 0), (1, 0, 0), up)),
        Part(4, "Left wall", board, short, Placement((-t, 0, 0), (0, 1, 0), up)),
        Part(5, "Right wall", board, short, Placement((width + t, depth, 0), (0, -1, 0), up)),
    )
    pads = (Point(x, y).buffer(8) for x in (12, width - 12) for y in (12, depth - 12))
    feet = tuple(
        Bought("Rubber foot", "Self-adhesive", (Solid(pad, 6, Placement((0, 0, -t - 6))),))
        for pad in pads
    )
    return Case(
        (
            Step("The base", "Stick the feet under the base.", (base,), feet, from_below=True),
            Step("The walls", "Glue the walls to the base.", walls),
        )
    )

"""A sheet whose track is an oval, drawn as an engraving. Its units are the spiral's."""

from dataclasses import replace
from itertools import pairwise

import shapely

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.burin import Burin, ColouredBurin
from hostsim.drawing.plate import Plate
from hostsim.drawing.regions import as_polygon
from hostsim.files.board.oval import OvalLayout
from hostsim.sheet.oval._compartment import Compartment
from hostsim.sheet.oval._margins import draw_margins
from hostsim.sheet.oval._middle import draw_middle
from hostsim.sheet.oval._squares import draw_square
from hostsim.sheet.oval._walls import draw_walls, track_of
from hostsim.sheet.plan import Plan


def draw_oval(plate: Plate, plan: Plan, part: Box) -> None:
    """`part`, and the plate's units, are a hundred to a pitch, as on a grid."""
    layout = plan.layout
    assert isinstance(layout, OvalLayout)
    spiral, scale = layout.spiral, layout.scale * CELL / layout.pitch
    shown = as_polygon(Box(*(side * layout.pitch / CELL for side in part)))
    track = track_of(spiral)
    with plate.worked(ColouredBurin if plan.is_coloured else Burin, scale):
        if plan.only_squares is None:
            draw_margins(plate, plan, spiral, track)
        draw_middle(plate, replace(plan, seams=plan.seams.scaled(1 / scale)), spiral, track)
        for square, ends in enumerate(pairwise(spiral.stops), layout.start):
            if plan.shows(square) and shown.intersects(
                shapely.Polygon(layout.by_square[square].outline)
            ):
                draw_square(plate, plan, square, Compartment(spiral, *ends, layout.turn(square)))
        draw_walls(plate, plan, spiral)

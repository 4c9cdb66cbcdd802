"""A case, or a step of its assembly, as bodies to be seen.

To look at one: `picture(case, View(turn=200, tilt=-30), steps=4).save("case.png")`.
"""

import numpy as np
import pypdfium2
from PIL import Image
from reportlab.lib.units import mm

from hostsim.files.tables import Contents
from hostsim.kit.case.parts import Bought, Case, Part, Solid
from hostsim.kit.cutting._scene import Body, View, see
from hostsim.kit.cutting._words import size
from hostsim.sheet import render_sheet
from hostsim.sheet.pages import document
from hostsim.sheet.palette import Colour
from hostsim.sheet.plan import Box
from hostsim.sheet.plate import Plate

Thing = Part | Bought

FRONT = View()

_PRINT = 1300  # pixels across the sheet


def bodies_of(thing: Thing) -> list[Body]:
    if isinstance(thing, Part):
        return [_body(thing.solid, thing.material.colour, thing.material.clear)]
    return [_body(solid, thing.colour, thing.clear) for solid in thing.solids]


def _body(solid: Solid, colour: Colour, clear: bool) -> Body:
    through = np.multiply(solid.placement.normal, solid.thickness)
    return Body(solid.outline, np.array([*solid.placement, through]), colour, clear=clear)


def _assembled(case: Case) -> list[Body]:
    things: list[Thing] = [*case.parts, *case.bought]
    return [body for thing in things for body in bodies_of(thing)]


def finished(case: Case, found: Contents) -> list[Body]:
    """The whole case, with the table's first board printed on its sheet."""
    board = found.boards[0]
    width, height = found.table.layout(board).size
    print_ = render_sheet(board, found.table, found.table.rules_for(board), _PRINT / width)
    bodies = _assembled(case)
    return [
        body._replace(picture=print_)
        if np.allclose(size(body.outline), (width, height)) and abs(body.frame[3, 2]) < 1
        else body
        for body in bodies
    ]


def picture(
    case: Case, view: View = FRONT, steps: int | None = None, width: int = 1600
) -> Image.Image:
    """The case after so many steps, or finished."""
    return snapshot(_assembled(Case(case.steps[:steps])), view, width)


def snapshot(bodies: list[Body], view: View, width: int) -> Image.Image:
    scene = see(bodies, view, Box(0, 0, 200, 200), fineness=width / 130)
    page = scene.box.inset(-4, -4)

    def draw(plate: Plate) -> None:
        plate.begin_page(page.width, page.height)
        plate.translate(-page.x, -page.y)
        scene.draw(plate)

    with pypdfium2.PdfDocument(document("The case", draw)) as pdf:
        image: Image.Image = pdf[0].render(scale=width / page.width / mm).to_pil().convert("RGB")
    return image

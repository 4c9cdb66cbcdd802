"""A case, or a step of its assembly, as bodies to be seen.

To look at one: `picture(case, View(turn=200, tilt=-30), steps=4).save("case.png")`.
"""

import numpy as np
import pypdfium2
from PIL import Image
from reportlab.lib.units import mm

from hostsim.kit.case.parts import Bought, Case, Part, Solid
from hostsim.kit.cutting._scene import Body, View, see
from hostsim.sheet.pages import document
from hostsim.sheet.palette import Colour
from hostsim.sheet.plan import Box
from hostsim.sheet.plate import Plate

Thing = Part | Bought

FRONT = View()


def bodies_of(thing: Thing) -> list[Body]:
    if isinstance(thing, Part):
        return [_body(thing.solid, thing.material.colour, thing.material.clear)]
    return [_body(solid, thing.colour, thing.clear) for solid in thing.solids]


def _body(solid: Solid, colour: Colour, clear: bool) -> Body:
    through = np.multiply(solid.placement.normal, solid.thickness)
    return Body(solid.outline, np.array([*solid.placement, through]), colour, clear=clear)


def picture(
    case: Case, view: View = FRONT, steps: int | None = None, width: int = 1600
) -> Image.Image:
    """The case after so many steps, or finished."""
    things = [thing for step in case.steps[:steps] for thing in (*step.parts, *step.bought)]
    return snapshot([body for thing in things for body in bodies_of(thing)], view, width)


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

"""A traced print, or a part of it, on a PDF page."""

from reportlab.lib.utils import ImageReader

from hostsim.files._images import load_picture
from hostsim.sheet.plan import CELL, Box, Plan
from hostsim.sheet.plate import Plate


def draw_facsimile(plate: Plate, plan: Plan, part: Box) -> None:
    """Draw `part` of the print at true scale, with its top left corner at the origin."""
    assert plan.board.scan
    scale, whole = plan.layout.pitch / CELL, plan.whole
    plate.saveState()
    plate.transform(scale, 0, 0, scale, -part.x * scale, -part.y * scale)
    edge = plate.beginPath()
    edge.rect(*part)
    plate.clipPath(edge, stroke=0)
    plate.transform(whole.width, 0, 0, -whole.height, 0, whole.height)
    plate.drawImage(ImageReader(load_picture(plan.board.scan)), 0, 0, 1, 1)
    plate.restoreState()

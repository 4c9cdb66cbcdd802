"""One drawn sheet under several choices of house rules, as pixels."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pypdfium2
from PIL import Image
from reportlab.lib.units import mm

from hostsim.drawing.box import CELL
from hostsim.drawing.plate import Plate
from hostsim.sheet.drawing import draw_sheet
from hostsim.sheet.plan import Plan


@contextmanager
def variants(plans: Sequence[Plan], pixels_per_mm: float) -> Iterator[Callable[[int], Image.Image]]:
    """Gives the picture of a plan by its index. They share one PDF, which draws a stamp once."""
    layout, pdf = plans[0].layout, io.BytesIO()
    plate = Plate(pdf, pixel=CELL / (layout.pitch * pixels_per_mm))
    for plan in plans:
        plate.begin_page(*layout.size)
        draw_sheet(plate, plan, plan.whole)
        plate.showPage()
    plate.save()
    # pdfium rounds each side up and stretches the page to fit, so aim just under.
    scale = min((round(side * pixels_per_mm) - 0.01) / side for side in layout.size) / mm
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        yield lambda index: document[index].render(scale=scale).to_pil().convert("RGB")

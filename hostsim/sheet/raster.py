"""The sheet as pixels, for the window and the web page."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pypdfium2
from PIL import Image
from reportlab.lib.units import mm

from hostsim.drawing.box import CELL
from hostsim.drawing.plate import Plate
from hostsim.files.images import resized_picture
from hostsim.sheet.drawing import draw_sheet
from hostsim.sheet.plan import Plan


def rasterise(plan: Plan, pixels_per_mm: float) -> Image.Image:
    width, height = plan.layout.size
    size = max(1, round(width * pixels_per_mm)), max(1, round(height * pixels_per_mm))
    if plan.board.scan:
        return resized_picture(plan.board.scan, size)
    with variants([plan], pixels_per_mm) as render:
        image = render(0)
    return image if image.size == size else image.resize(size, Image.Resampling.LANCZOS)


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
    scale = min((max(1, round(side * pixels_per_mm)) - 0.01) / side for side in layout.size) / mm
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        yield lambda index: document[index].render(scale=scale).to_pil().convert("RGB")

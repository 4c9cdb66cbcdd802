"""The sheet as pixels, for the window."""

import io

import pypdfium2
from PIL import Image
from reportlab.lib.units import mm

from hostsim.sheet.drawing import begin_page, draw_sheet, new_canvas
from hostsim.sheet.plan import Plan

# No stroke is rendered thinner than a pixel, so a small picture is drawn large and then reduced.
_LEAST_PIXELS_A_SQUARE = 170


def rasterise(plan: Plan, pixels_per_mm: float) -> Image.Image:
    width, height = plan.layout.size
    pdf = io.BytesIO()
    canvas = new_canvas(pdf, compress=False)
    begin_page(canvas, width, height)
    draw_sheet(canvas, plan, plan.whole)
    canvas.save()
    density = max(pixels_per_mm, min(_LEAST_PIXELS_A_SQUARE / plan.layout.pitch, 3 * pixels_per_mm))
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        image: Image.Image = document[0].render(scale=density / mm).to_pil().convert("RGB")
    size = max(1, round(width * pixels_per_mm)), max(1, round(height * pixels_per_mm))
    return image.resize(size, Image.Resampling.HAMMING)

"""A picture as pixels, one for each of its units."""

import io

import numpy as np
import pypdfium2
from reportlab.lib.units import mm

from hostsim.drawing.plate import Plate


def impression(picture, pen, pixel):
    pdf = io.BytesIO()
    plate = Plate(pdf, pixel)
    plate.begin_page(100, 100)
    picture(pen(plate, pixel))
    plate.save()
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        return document[0].render(scale=1.999 / mm).to_pil().convert("RGB").reduce(2)


def darkness(image):
    return 1 - np.asarray(image.convert("L")) / 255

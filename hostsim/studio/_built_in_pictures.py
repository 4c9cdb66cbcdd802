"""Each picture that a square can name, by itself."""

import io
from functools import cache
from threading import Lock

import pypdfium2
from reportlab.lib.units import mm
from starlette.responses import Response

from hostsim.drawing.box import Box
from hostsim.drawing.plate import Plate
from hostsim.errors import BadInput
from hostsim.sheet.pictures import PICTURES
from hostsim.studio._routes import Call, Routes

_FRAME = Box(4, 2, 92, 78)  # the part of a square in which a picture draws
_SCALE = 2.5  # pixels to a unit
_drawing = Lock()  # pdfium serves one thread at a time

routes = Routes()


@routes.resource("/built-in.png")
def picture(call: Call) -> Response:
    if (name := call.text("name")) not in PICTURES:
        raise BadInput(f"Gooselight has no picture called {name:.80}.")
    with _drawing:
        png = _drawn(name)
    return Response(png, headers={"Cache-Control": "max-age=86400"}, media_type="image/png")


@cache
def _drawn(name: str) -> bytes:
    plate = Plate(pdf := io.BytesIO(), pixel=1 / _SCALE)
    plate.begin_page(_FRAME.width, _FRAME.height)
    with plate.at(-_FRAME.x, -_FRAME.y):
        plate.stamp(name, PICTURES[name])
    plate.save()
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        document[0].render(scale=_SCALE / mm).to_pil().save(png := io.BytesIO(), "PNG")
    return png.getvalue()

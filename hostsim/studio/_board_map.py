"""The board as a plan that is drawn at once: its squares, their kinds, and its jumps as arrows."""

import cmath
import io
import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.responses import Response

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.errors import BadInput
from hostsim.files.board.effects import Kind
from hostsim.files.images import load_picture
from hostsim.files.layout import Point
from hostsim.files.paths import on_disk
from hostsim.output import refuse_outside
from hostsim.sheet.looks import LOOKS
from hostsim.studio._pages import link
from hostsim.studio._routes import Call, Routes

PITCH = 100  # the plan's own units from one square to the next, whatever the sheet's size
_SCAN_PIXELS, _SMALL_PIXELS = 2000, 160
_UNNAMED: dict[Kind, str] = {
    "start": "Start",
    "goal": "Finish",
    "out": "Out",
    "again": "Double",
    "throw": "Again",
    "forward": "Go on",
    "back": "Go back",
    "hold": "Stuck",
    "wait": "Wait",
    "pay": "Pay",
    "receive": "Take",
}
_BOW = 0.18  # of an arrow's length
_CLEAR = 0.3 * PITCH  # between an arrow's end and a square's centre

routes = Routes()


class Square(NamedTuple):
    number: int
    x: float
    y: float
    outline: str
    kind: Kind
    tint: str
    name: str
    has_mistake: bool


class Arrow(NamedTuple):
    start: int
    end: int
    path: str


class BoardMap(NamedTuple):
    width: float
    height: float
    scan: str  # the address of its picture, if it has one
    squares: dict[int, Square]
    arrows: list[Arrow]


def board_map(exhibit: Exhibit) -> BoardMap:
    board, layout = exhibit.board, exhibit.layout
    entries, mistakes = board.by_square, [each for each in exhibit.findings if each.is_mistake]

    def scaled(point: Point) -> Point:
        return round(point[0] * PITCH / layout.pitch, 1), round(point[1] * PITCH / layout.pitch, 1)

    squares = {}
    for number, area in layout.by_square.items():
        entry, at = entries.get(number), exhibit.entry_at(number)
        ends: dict[int, Kind] = {board.start: "start", board.last: "goal"}
        kind = ends.get(number, entry.kind(number) if entry else "plain")
        squares[number] = Square(
            number,
            *scaled(area.centre),
            " ".join("{},{}".format(*scaled(corner)) for corner in area.outline),
            kind,
            "#" + bytes(round(255 * part) for part in LOOKS[kind].tint).hex(),
            (entry and (entry.name or entry.draw)) or _UNNAMED.get(kind, ""),
            any(at.holds(mistake.address) for mistake in mistakes),
        )
    jumps = [
        (at, end)
        for at, entry in entries.items()
        for end in (entry.destination(at), *entry.leads.values())
        if end is not None and end != at and at in squares and end in squares
    ]
    arrows = [Arrow(at, end, _bowed(squares[at], squares[end])) for at, end in jumps]
    scan = scan_address(exhibit) if exhibit.traced_layout else ""
    return BoardMap(*scaled(layout.size), scan, squares, arrows)


def _bowed(start: Square, end: Square) -> str:
    tail, head = complex(start.x, start.y), complex(end.x, end.y)
    bend = (tail + head) / 2 + 1j * _BOW * (head - tail)
    tail, head = (each + cmath.rect(_CLEAR, cmath.phase(bend - each)) for each in (tail, head))
    return "M{} Q{} {}".format(*(f"{each.real:.0f},{each.imag:.0f}" for each in (tail, bend, head)))


def scan_address(exhibit: Exhibit) -> str:
    """It changes with the file, so that a browser may keep the picture."""
    scan = exhibit.board.scan
    return link("/scan.jpg", v=f"{scan.name}-{os.path.getmtime(scan)}") if scan else ""


@routes.resource("/scan.jpg")
def scan_picture(call: Call) -> Response:
    if not (scan := call.exhibit.board.scan):
        raise BadInput("This board has no scan.")
    picture = _reduced(scan, os.path.getmtime(scan), _SCAN_PIXELS)
    return Response(picture, headers={"Cache-Control": "max-age=86400"}, media_type="image/jpeg")


@routes.resource("/picture.jpg")
def own_picture(call: Call) -> Response:
    path = on_disk(call.exhibit.board_path.parent / call.text("name"))
    refuse_outside(path)
    return Response(_reduced(path, os.path.getmtime(path), _SMALL_PIXELS), media_type="image/jpeg")


@lru_cache(maxsize=8)
def _reduced(scan: Path, written: float, pixels: int) -> bytes:
    load_picture(scan, pixels).save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()

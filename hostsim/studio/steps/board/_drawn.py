"""A drawn board: its real sheet, and its squares' own pictures."""

import io
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from starlette.responses import Response

from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.table import load_table
from hostsim.sheet import render_sheet
from hostsim.studio._board_map import board_map
from hostsim.studio._pages import link
from hostsim.studio._pictures import MOST_PICTURE, picture_of
from hostsim.studio._routes import Call, Reply, Routes
from hostsim.studio.state import Studio

_PIXELS = 1600  # along the sheet's longer side

routes = Routes()


class _Drawn(NamedTuple):
    board_name: str
    edition: str
    jpeg: bytes


_latest: WeakKeyDictionary[Studio, _Drawn] = WeakKeyDictionary()


def values(call: Call) -> dict[str, Any]:
    exhibit, studio, name = call.exhibit, call.studio, call.exhibit.board_at.file
    plan, square, task = board_map(exhibit), call.number("square"), None
    if exhibit.is_playable:
        own = [exhibit.folder.path / e.picture for e in exhibit.board.squares if e.has_own_picture]
        written = [path.stat().st_mtime_ns for path in own if path.exists()]
        edition = sha256(f"{name} {exhibit.snapshot.version} {written}".encode()).hexdigest()[:16]
        task = studio.workers["sheet"].ask(edition, draw, exhibit.board_path, exhibit.table_path)
        if task.state == "done":
            _latest[studio] = _Drawn(name, edition, task.result)
    drawn = _latest.get(studio)
    return {
        "plan": plan,
        "task": task,
        "sheet": drawn and drawn.board_name == name and link("/board/sheet.jpg", v=drawn.edition),
        "is_current": bool(task and drawn and drawn.edition == task.key),
        "view": call.text("view"),
        "square": square if square in plan.squares else None,
    }


def draw(board_path: Path, table_path: Path | None) -> bytes:
    board = load_board(board_path)
    table = load_table(table_path).with_room_for(board)
    sheet = render_sheet(board, table, [], _PIXELS / max(table.layout(board).size))
    sheet.save(file := io.BytesIO(), "JPEG", quality=90)
    return file.getvalue()


@routes.resource("/board/sheet.jpg")
def sheet(call: Call) -> Response:
    if not (drawn := _latest.get(call.studio)):
        raise BadInput("The sheet is not drawn yet.")
    return Response(drawn.jpeg, media_type="image/jpeg")


@routes.upload("/board/picture", MOST_PICTURE)
def picture(call: Call) -> Reply:
    """If a `square` is given, it gets the picture."""
    exhibit, square = call.exhibit, call.number("square")
    if square is not None and not exhibit.board.start < square <= exhibit.board.last:
        raise BadInput(f"Choose a square from {exhibit.board.start + 1} to {exhibit.board.last}.")
    name = picture_of(call).name
    if square is None:
        return Reply(f"{name} is now among the pictures that a square can have.")
    with call.change(f"the picture on square {square}") as change:
        change.set(exhibit.provide_entry(change, square) / "picture", name)
    return Reply(f"Square {square} has your picture.")

"""The marks on a scan. Each click is its own request, so none can overwrite an earlier one."""

import math
import os
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, FiniteFloat, ValidationError
from starlette.responses import Response

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.marking import length, scan, tiles
from hostsim.authoring.marking.centres import set_centres
from hostsim.authoring.marking.track import extended, on_picture
from hostsim.errors import BadInput
from hostsim.files.board.model import MAX_SQUARES
from hostsim.files.images import picture_size
from hostsim.files.table.crowding import PIXEL
from hostsim.studio._pictures import MOST_SCAN, picture_of
from hostsim.studio._routes import Call, Reply, Routes
from hostsim.studio.tracing import Tracing

routes = Routes()


class _Mark(BaseModel):
    verb: Literal["add", "insert", "move", "delete"]
    index: Annotated[int, Field(ge=0)] = 0
    centre: tuple[FiniteFloat, FiniteFloat] = 0, 0
    step: Annotated[int, Field(ge=1, le=MAX_SQUARES)] = 1
    clicked: list[Annotated[int, Field(ge=0)]] = []
    run: str = ""  # a run of nudges is undone as one


def values(call: Call) -> dict[str, Any]:
    exhibit, board = call.exhibit, call.exhibit.board
    picture, centres = _scan_of(exhibit), board.sheet.centres
    # The check comes first: it may decode the scan too, and memory has no room for both at once.
    mistakes = [each for each in exhibit.findings if each.is_mistake]
    unmarked = exhibit.unmarked
    shown = {
        "is_tracing": isinstance(call.studio, Tracing),
        "is_counted": length.is_counted(exhibit),
        "is_under_way": len(centres) < board.cells and mistakes == unmarked,
        "mistakes": [each for each in mistakes if each not in unmarked],
        "crowding": None,
        "source": "",
    }
    try:
        picture_size(picture)
    except BadInput as error:
        return shown | {"fault": str(error), "task": None, "state": None}
    edition = sha256(f"{picture!r} {os.path.getmtime(picture)}".encode()).hexdigest()[:16]
    task = call.studio.workers["tiles"].ask(edition, tiles.cut_tiles, picture)
    width = board.sheet.width or scan.USUAL_WIDTH
    if pairs := scan.crowding(picture, width, centres):
        apart, first, second = pairs[0]
        shown["crowding"] = {
            "squares": (board.start + first, board.start + second),
            "apart": math.floor(apart),
            "least": scan.LEAST_APART,
            "width": scan.width_for(apart, width),
        }
    cut = task.result if task.state == "done" else None
    state = {
        "tiles": cut
        and {"edition": edition, "size": cut.size, "halvings": cut.halvings, "side": tiles.SIDE},
        "centres": list(map(on_picture, centres)),
        "crowded": sorted({index for _, *pair in pairs for index in pair}),
        "names": {square: entry.name for square, entry in board.by_square.items()},
        "start": board.start,
        "wanted": None if shown["is_counted"] else board.cells,
        "most": length.most_marks(exhibit),
        "width": width,
        "led": PIXEL,
    }
    source = scan.width_source(picture, board.sheet.width)
    return shown | {"fault": task.error, "task": task, "state": state, "source": source}


def _scan_of(exhibit: Exhibit) -> Path:
    if not (picture := exhibit.board.scan):
        raise BadInput("This board has no scan.")
    return picture


@routes.resource("/board/tiles/{edition}/{level:int}/{x:int}/{y:int}")
def tile(call: Call) -> Response:
    task, place = call.studio.workers["tiles"].task, tuple(map(call.number, ("level", "x", "y")))
    if task and task.key == call.text("edition") and task.result and place in task.result.jpegs:
        caching = {"Cache-Control": "max-age=86400"}
        return Response(task.result.jpegs[place], headers=caching, media_type="image/jpeg")
    return Response(status_code=204)  # the scan was changed while this was on its way


@routes.action("/board/mark")
def mark(call: Call) -> None:
    exhibit = call.exhibit
    try:
        sent = _Mark.model_validate(call.sent)
    except ValidationError:
        raise BadInput("That is not a place on the scan.") from None
    centres, index = list(exhibit.board.sheet.centres), sent.index
    if sent.verb == "add":
        across, down = picture_size(_scan_of(exhibit))
        centres = extended(
            centres, sent.centre, sent.step, sorted(set(sent.clicked)), across / down
        )
        index = len(centres) - 1
    elif index >= len(centres) + (sent.verb == "insert"):
        raise BadInput("That mark is no longer there.")
    else:
        replaced = slice(index, index + (sent.verb != "insert"))
        centres[replaced] = [] if sent.verb == "delete" else [on_picture(sent.centre)]
    doing = {"move": "moving", "delete": "deleting"}.get(sent.verb, "marking")
    number = exhibit.board.start + index
    label = f"{doing} square {number}" if number else f"{doing} the start"
    with call.change(label, run=sent.run or None) as change:
        set_centres(change, exhibit, centres)


@routes.upload("/board/scan", MOST_SCAN)
@routes.action("/board/scan")
def change_scan(call: Call) -> Reply:
    exhibit, picture = call.exhibit, picture_of(call)
    sheet, at = exhibit.board.sheet, exhibit.board_at / "sheet"
    with call.change("changing the scan") as change:
        change.set(at / "image", picture.name)
        if not sheet.width:
            change.set(at / "width", scan.usual_width(picture))
    return Reply("See that the marks still lie on their squares." * bool(sheet.centres), "/board")


@routes.action("/board/unscan")
def draw_instead(call: Call) -> Reply:
    exhibit = call.exhibit
    with call.change("giving up the scan") as change:
        for key in "image", "width", "centres", "feet":
            change.set(exhibit.board_at / "sheet" / key, None)
        length.set_last(change, exhibit, exhibit.board.last)
        length.fit_table(
            change, exhibit, exhibit.board, exhibit.table.track or exhibit.board.sheet.track
        )
    return Reply("The board is drawn now. Undo brings back the scan and its marks.")


@routes.action("/board/done")
def done(call: Call) -> None:
    if not isinstance(call.studio, Tracing):
        raise BadInput("This studio stays open until you close it where you started it.")
    call.studio.finished.set()

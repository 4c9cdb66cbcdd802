"""The display's picture of whatever is being typed, for templates/display.html."""

import re

from starlette.responses import JSONResponse, Response

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.typed_text import plain
from hostsim.authoring.previewing.draft import Draft, draft_of
from hostsim.authoring.previewing.preview import board_draft, preview
from hostsim.authoring.translating.codes import checked_code
from hostsim.authoring.translating.lenient import word_files
from hostsim.authoring.translating.translation import entry_at
from hostsim.studio._routes import Call, Routes

routes = Routes()


@routes.resource("/write/display")
def display(call: Call) -> Response:
    """`at` is a control's name, and `box` its place among those with that name."""
    exhibit = _latest(call)
    draft = _draft(call, exhibit)
    if not (shown := draft and preview(exhibit, draft)):
        return JSONResponse(None)
    pictures = [{"path": _path(rows), "lines": lines} for rows, lines in shown.pictures]
    return JSONResponse(shown._asdict() | {"pictures": pictures})


def _latest(call: Call) -> Exhibit:
    """A page holds the lock while it checks the last edit, and a typist cannot wait for that."""
    if not call.studio.lock.acquire(blocking=False):
        return call.studio.latest or call.exhibit
    try:
        return call.exhibit
    finally:
        call.studio.lock.release()


def _draft(call: Call, exhibit: Exhibit) -> Draft | None:
    address, text = call.address, plain(call.text("text"))
    if address.file == exhibit.board_at.file:
        return board_draft(exhibit, address.keys, text, call.number("square"))
    file = word_files(exhibit).get(address.file)
    language = file.language if file else call.text("language")
    if not language or not (listed := entry_at(exhibit, checked_code(language), address.keys)):
        return None
    last = address.keys[-1]
    place = last if isinstance(last, int) else call.number("box") or 0
    box = dict(enumerate(listed.boxes)).get(place)
    return box and draft_of(listed, box, text)


def _path(rows: list[bytes]) -> str:
    """For SVG: a stroke along each run of lit pixels."""
    lines = ("".join(str(column >> bit & 1) for column in row) for row in rows for bit in range(8))
    return "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, line in enumerate(lines)
        for run in re.finditer("1+", line)
    )

"""The things that are made of a game, each with one press."""

import io
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.responses import FileResponse, RedirectResponse, Response

from hostsim.authoring.translating.codes import english_name
from hostsim.authoring.translating.languages import spoken
from hostsim.authoring.translating.translation import entries_for
from hostsim.errors import BadInput
from hostsim.studio._routes import Call, Routes
from hostsim.studio.steps.make import _work
from hostsim.studio.steps.make._shelf import THINGS, Place, edition_of, files_in
from hostsim.studio.steps.make._viewer import inside, viewer_address
from hostsim.studio.steps.make._wording import plainly
from hostsim.web.readiness import lacks_npm

routes = Routes()


class _Order(NamedTuple):
    name: str
    paper: str
    press: str  # each press makes it anew


@routes.page("/make")
def page(call: Call) -> dict[str, Any]:
    exhibit = call.exhibit
    places = {thing: Place(exhibit, thing) for thing in THINGS}
    return {
        "places": places,
        "next": next((thing for thing in places if not places[thing].record()), ""),
        "task": call.studio.workers["make"].task,
        "edition": edition_of(exhibit),
        "untranslated": [
            (code, english_name(code), count)
            for code in spoken(exhibit)
            if (count := sum(each.is_left for each in entries_for(exhibit, code)))
        ],
        "lacks_npm": lacks_npm(),
        "plainly": partial(plainly, exhibit.folder.path),
    }


@routes.action("/make/start")
def start(call: Call) -> None:
    exhibit, worker = call.exhibit, call.studio.workers["make"]
    game, place = _work.Game.of(exhibit), Place(exhibit, call.text("thing"))
    paper = call.text("paper") or next(iter(place.kind.papers), "")
    if paper and paper not in place.kind.papers:
        raise BadInput("Choose a paper from the list.")
    if worker.task and worker.task.state == "running":
        raise BadInput("One thing is made at a time. Wait for the other, or stop it.")
    try:
        place.prepare()
    except BadInput as refusal:
        raise BadInput(plainly(exhibit.folder.path, str(refusal))) from None
    worker.stop()  # its process may remember a picture that has since been replaced
    order = _Order(place.name, paper, uuid4().hex)
    ending = partial(place.take, edition_of(exhibit), paper)
    worker.ask(order, _work.draft, place.thing, game, paper, place.draft_path, ending=ending)


@routes.action("/make/stop")
def stop(call: Call) -> None:
    call.studio.workers["make"].stop()


@routes.resource("/make/picture")
def picture(call: Call) -> Response:
    place = _made(call)
    if not (path := inside(place.made, place.picture_name)):
        raise BadInput("It has no picture.")
    return FileResponse(path, media_type="image/jpeg", headers={"Cache-Control": "no-cache"})


@routes.resource("/make/open")
def show(call: Call) -> Response:
    place = _made(call)
    name = f"{place.name}/{place.kind.opens}".removesuffix("/")
    return RedirectResponse(viewer_address(call.studio) + quote(name))


@routes.resource("/make/download")
def download(call: Call) -> Response:
    place = _made(call)
    if place.path.is_file():
        return FileResponse(place.path, media_type="application/pdf", filename=place.name)
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files_in(place.path).items():
            archive.writestr(f"{place.name}/{name}", content)
    saved_as = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(place.name)}.zip"}
    return Response(packed.getvalue(), media_type="application/zip", headers=saved_as)


def _made(call: Call) -> Place:
    place = Place(call.exhibit, call.text("thing"))
    if not place.record():
        raise BadInput("That has not been made yet.")
    return place

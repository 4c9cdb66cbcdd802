"""Shows what has been made, from a port of its own.

To a browser that is another site, so a made page has none of the studio's rights. Nor is it held to
the studio's strict policy, under which neither WebAssembly nor every PDF viewer runs.
"""

import multiprocessing
import os
import time
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from hostsim import serving
from hostsim.errors import BadInput
from hostsim.studio.state import Studio

MADE = "made"
_HEADERS = serving.HEADERS | {
    "Content-Security-Policy": (
        "default-src 'self' data: blob:; script-src 'self' 'wasm-unsafe-eval'; "
        "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'"
    ),
    "Cache-Control": "no-cache",
}


def inside(folder: Path, name: str) -> Path | None:
    """None unless it is there, and neither its name nor a link leads out of `folder`."""
    with suppress(OSError, ValueError):
        if not (path := Path(os.path.normpath(folder / name))).is_relative_to(folder):
            return None
        if path.resolve(strict=True).is_relative_to(folder):
            return path
    return None


def viewer_address(studio: Studio) -> str:
    """It is begun when it is first needed, in a worker, so that it closes with the studio."""
    with studio.lock:
        worker = studio.workers["viewer"]
        task = worker.task
        if not task or task.state != "running":
            task = worker.ask(object(), _serve, studio.folder.path / MADE)
    while task.state == "running" and not task.printed.endswith("\n"):
        time.sleep(0.02)
    if task.state != "running":
        raise BadInput(f"It cannot be shown. {task.error}")
    return task.printed.strip()


def _serve(made: Path) -> None:
    def file(request: Request) -> Response:
        path = inside(made, request.path_params["name"])
        if not path or not path.is_file():
            return PlainTextResponse("Not found", 404)
        return FileResponse(path, media_type=serving.media_type(path.name))

    app, studio = Starlette(routes=[Route("/{name:path}", file)]), multiprocessing.parent_process()
    with serving.listen(0, "studio") as listener, serving.serving(app, listener, _HEADERS):
        print(serving.address_of(listener))
        assert studio
        studio.join()

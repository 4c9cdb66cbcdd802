"""Joins the steps into one application, which answers only its own page."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from xstatic.pkg import leaflet

from hostsim import serving, web
from hostsim.drawing.fonts import GARAMOND, SOURCE_SANS, font_file
from hostsim.studio import _board_map, _built_in_pictures, _editing
from hostsim.studio._routes import Call, Routes
from hostsim.studio.state import Studio
from hostsim.studio.steps import begin, board, cards, file, make, rules, trial, write

HEADERS = serving.HEADERS | {"Referrer-Policy": "same-origin"}  # or Origin would be sent as null

routes = Routes()


def make_app(studio: Studio) -> Starlette:
    steps = begin, board, rules, cards, write, trial, make, file
    parts = *steps, _editing, _board_map, _built_in_pictures
    every = [route for each in (routes, *(part.routes for part in parts)) for route in each.all]
    app = Starlette(routes=every, middleware=[Middleware(_OwnPageOnly)])
    app.state.studio = studio
    return app


class _OwnPageOnly:
    """A link elsewhere may lead here. No other site may ask for anything, or change anything."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        is_reading = scope["method"] in ("GET", "HEAD")
        is_own = headers.get("origin") == f"http://{headers['host']}"
        is_near = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        is_visit = headers.get("sec-fetch-dest") == "document"
        if is_own or (is_reading and "origin" not in headers and (is_near or is_visit)):
            return await self._app(scope, receive, send)
        refusal = PlainTextResponse("The studio takes requests from its own page only.", 403)
        return await refusal(scope, receive, send)


@routes.resource("/static/{name}")
def static(call: Call) -> Response:
    page = Path(web.__file__).with_name("page")
    files = {
        **{path.name: path for path in Path(__file__).with_name("static").iterdir()},
        **{name: page / name for name in ("tokens.css", "icon.svg")},
        **{name: Path(leaflet.BASE_DIR, name) for name in ("leaflet.css", "leaflet-src.esm.js")},
        "serif.ttf": font_file(GARAMOND),
        "sans.ttf": font_file(SOURCE_SANS),
    }
    if not (path := files.get(name := call.text("name"))):
        return PlainTextResponse("Not found", 404)
    caching = {"Cache-Control": "max-age=86400" if name.endswith(".ttf") else "no-cache"}
    return Response(path.read_bytes(), headers=caching, media_type=serving.media_type(name))

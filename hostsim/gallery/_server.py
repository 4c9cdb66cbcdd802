"""Serves the screen's page to this computer alone. Nothing that it is sent reaches the table."""

import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from hostsim.gallery._event_stream import EventStream
from hostsim.serving import HEADERS, address_of, listen, media_type, serving

# A page that wakes has little stale data to get through. Any less, and large files would crawl.
_SEND_BUFFER = 131_072


class Server:
    """Takes its port at once, so that one in use is refused before any slow work."""

    def __init__(self, port: int, events: EventStream) -> None:
        self.files: Mapping[str, bytes] = {}  # by path. It may be replaced at any time
        self._events = events
        self._socket = listen(port, "screen")
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        self.address = address_of(self._socket)

    def close(self) -> None:
        self._socket.close()

    @contextmanager
    def serving(self) -> Iterator[None]:
        routes = [Route("/events", self._stream), Route("/{path:path}", self._file)]
        with serving(Starlette(routes=routes), self._socket, HEADERS):
            try:
                yield
            finally:
                self._events.end()

    async def _stream(self, request: Request) -> Response:
        if request.method == "HEAD":
            return Response(media_type="text/event-stream")
        headers = {"Cache-Control": "no-store"}
        return StreamingResponse(self._events.stream(), 200, headers, "text/event-stream")

    async def _file(self, request: Request) -> Response:
        path = request.path_params["path"] or "index.html"
        if (content := self.files.get(path)) is None:
            return PlainTextResponse("Not found", 404)
        # An address with a version changes with its content.
        caching = "max-age=86400" if "v" in request.query_params else "no-store"
        return Response(content, media_type=media_type(path), headers={"Cache-Control": caching})

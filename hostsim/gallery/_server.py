"""Serves the screen's page to this computer alone. Nothing that it is sent reaches the table."""

import asyncio
import errno
import os
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from hostsim.errors import BadInput
from hostsim.gallery._event_stream import EventStream

HOST = "127.0.0.1"
_MOST_CONNECTIONS = 100
# A page that wakes has little stale data to get through. Any less, and large files would crawl.
_SEND_BUFFER = 131_072
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
# Not `mimetypes`: on Windows that reads the registry, where .js may be plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class Server:
    """Takes its port at once, so that one in use is refused before any slow work."""

    def __init__(self, port: int, events: EventStream) -> None:
        self.files: Mapping[str, bytes] = {}  # by path. It may be replaced at any time
        self._events = events
        self._socket = _listen(port)
        self.address = f"http://{HOST}:{self._socket.getsockname()[1]}/"

    def close(self) -> None:
        self._socket.close()

    @contextmanager
    def serving(self) -> Iterator[None]:
        app = Starlette(
            routes=[Route("/events", self._stream), Route("/{path:path}", self._file)],
            # A website could otherwise reach this server by pointing its own name at 127.0.0.1.
            middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])],
        )
        config = uvicorn.Config(
            app,
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",
            proxy_headers=False,
            server_header=False,
            headers=list(_HEADERS.items()),
            limit_concurrency=_MOST_CONNECTIONS,
        )
        server = uvicorn.Server(config)

        def run() -> None:
            # Windows's usual loop closes the listener if a connection is aborted as it is accepted.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(server.serve([self._socket]))

        thread = Thread(target=run, name="server", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._events.end()
            server.should_exit = server.force_exit = True
            thread.join(timeout=0.5)  # a stalled browser is not waited for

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
        kind = _TYPES.get(PurePosixPath(path).suffix, "text/plain")
        return Response(content, media_type=kind, headers={"Cache-Control": caching})


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= 0xFFFF:
        raise BadInput(f"--listen: {port} is not a port. Give a number from 1024 to 65535.")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"--listen: port {port} is in use. Stop the other program, which may be another "
                "`gooselight screen`, or choose another port with --listen."
            ) from None
        raise BadInput(
            f"--listen: port {port} cannot be used: {os.strerror(error.errno or errno.EINVAL)}. "
            "Give another, from 1024 to 65535."
        ) from None
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener

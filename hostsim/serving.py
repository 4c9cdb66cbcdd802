"""Serves a page to this computer alone, for the gallery screen and the studio."""

import asyncio
import errno
import os
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from threading import Thread

import uvicorn
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp

from hostsim.errors import BadInput

HOST = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_MOST_CONNECTIONS = 100
# Not `mimetypes`: on Windows that reads the registry, where .js may be plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".pdf": "application/pdf",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def media_type(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "text/plain")


def listen(port: int, command: str) -> socket.socket:
    """With 0, on any port that is free."""
    if not 0 <= port <= 0xFFFF:
        raise BadInput(f"--listen: {port} is not a port. Give a number from 1024 to 65535.")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"--listen: port {port} is in use. Stop the other program, which may be another "
                f"`gooselight {command}`, or choose another port with --listen."
            ) from None
        raise BadInput(
            f"--listen: port {port} cannot be used: {os.strerror(error.errno or errno.EINVAL)}. "
            "Give another, from 1024 to 65535."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address_of(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/"


@contextmanager
def serving(app: ASGIApp, listener: socket.socket, headers: Mapping[str, str]) -> Iterator[None]:
    """In a thread of its own. Every response gets the `headers`."""
    config = uvicorn.Config(
        # A website could otherwise reach this server by pointing its own name at 127.0.0.1.
        TrustedHostMiddleware(app, allowed_hosts=[HOST, "localhost"]),
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="critical",
        proxy_headers=False,
        server_header=False,
        headers=list(headers.items()),
        limit_concurrency=_MOST_CONNECTIONS,
    )
    server = uvicorn.Server(config)

    def run() -> None:
        # Windows's usual loop closes the listener if a connection is aborted as it is accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(server.serve([listener]))

    thread = Thread(target=run, name="server", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = server.force_exit = True
        thread.join(timeout=0.5)  # a stalled browser is not waited for

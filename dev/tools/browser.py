"""A headless Chromium and a web host on this computer, for the page's tests and its bench."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_NO_GPU = "--disable-gpu"  # to imitate one costs more than to draw without it
_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one that `CHROMIUM` names, or else the one on the PATH."""
    named = os.environ.get("CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else _NAMES)), None)
    if not path:
        raise FileNotFoundError("Chromium was not found. Install it, or set CHROMIUM to its path.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=(*_OFFLINE, _NO_GPU)) as browser,
    ):
        yield browser


@contextmanager
def hosting(folder: Path, headers: Mapping[str, str] | None = None) -> Iterator[str]:
    """Serves `folder` on a free port of 127.0.0.1, and gives its address, which ends in a slash."""

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self) -> None:
            for name, value in (headers or {}).items():
                self.send_header(name, value)
            super().end_headers()

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(
        ("127.0.0.1", 0), lambda *request: Handler(*request, directory=folder)
    ) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()

"""Opens the studio, and keeps it open."""

import os
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Thread
from zlib import crc32

from hostsim.errors import BadInput
from hostsim.serving import address_of, listen, serving
from hostsim.studio._app import HEADERS, make_app
from hostsim.studio.state import Studio

_PORTS = range(20000, 30000)  # below those that a system hands out


@contextmanager
def opened(studio: Studio, port: int = 0) -> Iterator[str]:
    """Gives its address."""
    with (
        closing(studio),
        listen(port, "studio") as listener,
        serving(make_app(studio), listener, HEADERS),
    ):
        yield address_of(listener)


def _usual_port(studio: Studio) -> int:
    """A folder keeps its port, so that a page that outlasts a crash can save what it holds."""
    port = _PORTS[crc32(os.fsencode(studio.folder.path)) % len(_PORTS)]
    with suppress(BadInput), listen(port, "studio"):
        return port
    return 0


def run(studio: Studio, port: int = 0, browse: bool = True, step: str = "") -> None:
    """Until it is finished from its page, or interrupted."""
    with opened(studio, port or _usual_port(studio)) as address, suppress(KeyboardInterrupt):
        print(f"The studio is at {address}{step}")
        print(f"It saves in {studio.folder.path}. To close it, press Ctrl+C here.", flush=True)
        if browse:  # a browser for terminals would not return
            Thread(target=webbrowser.open, args=(address + step,), daemon=True).start()
        while not studio.finished.wait(0.2):  # on Windows, an endless wait ignores Ctrl+C
            pass

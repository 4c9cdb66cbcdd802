"""Opens the studio, and keeps it open."""

import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Thread

from hostsim.serving import address_of, listen, serving
from hostsim.studio._app import HEADERS, make_app
from hostsim.studio.state import Studio


@contextmanager
def opened(studio: Studio, port: int = 0) -> Iterator[str]:
    """Gives its address."""
    with (
        closing(studio),
        listen(port, "studio") as listener,
        serving(make_app(studio), listener, HEADERS),
    ):
        yield address_of(listener)


def run(studio: Studio, port: int = 0, browse: bool = True, step: str = "") -> None:
    """Until it is finished from its page, or interrupted."""
    with opened(studio, port) as address, suppress(KeyboardInterrupt):
        print(f"The studio is at {address}{step}")
        print(f"It saves in {studio.folder.path}. To close it, press Ctrl+C here.", flush=True)
        if browse:  # a browser for terminals would not return
            Thread(target=webbrowser.open, args=(address + step,), daemon=True).start()
        while not studio.finished.wait(0.2):  # on Windows, an endless wait ignores Ctrl+C
            pass

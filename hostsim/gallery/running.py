"""Puts the gallery screen together, and runs it until it is stopped."""

import signal
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from hostsim.drive.compiler import Drive
from hostsim.gallery._event_stream import EventStream
from hostsim.gallery._gallery import Gallery
from hostsim.gallery._link import Link
from hostsim.gallery._log import GameLog
from hostsim.gallery._server import Server
from hostsim.gallery._site import screen_site


def run_screen(
    table: Path | None,
    port: str | None,
    listen: int,
    log_path: Path | None,
    speak: bool,
    tell: Callable[[str], None],
) -> None:
    """Returns at Ctrl+C or SIGTERM."""
    events = EventStream()

    def serve(drive: Drive) -> None:
        tell("Drawing the sheets, which takes a few seconds for each board and language.")
        server.files, version = screen_site(drive, speak)
        events.publish(version=version)

    with suppress(KeyboardInterrupt), ExitStack() as stack:
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, usual)
        line = stack.enter_context(closing(Link(port)))
        server = stack.enter_context(closing(Server(listen, events)))
        log = GameLog(log_path, tell) if log_path else None
        if log:
            stack.enter_context(log.writing())
            tell(f"The record of games, from which the log is restored, is {log.record.path}.")
        gallery = Gallery(table, line, events, log, serve, tell)
        stack.enter_context(server.serving())
        print(f"The screen is at {server.address}. Ctrl+C stops it.", flush=True)
        while True:
            gallery.step()

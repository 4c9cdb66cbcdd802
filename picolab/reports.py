"""Serves the emulated table's reports on a loopback port, for `gooselight screen --port`."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from select import select
from threading import Event, Thread

from picolab._report_port import ReportPort
from picolab.chip import Chip

_GLANCE_S = 0.005


@contextmanager
def serve_reports(chip: Chip) -> Iterator[str]:
    """Give a loopback URL for the port. It is open while a client is connected.

    This runs no chip: go on pressing and waiting, or serve the console as well. A restart drops
    the client, as it takes a real port away.
    """
    done = Event()
    with socket.create_server(("127.0.0.1", 0)) as server:
        thread = Thread(target=_serve, args=(chip.reports, server, done))
        thread.start()
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            done.set()
            thread.join()


def _serve(port: ReportPort, server: socket.socket, done: Event) -> None:
    while not done.is_set():
        if select([server], [], [], _GLANCE_S)[0]:
            with server.accept()[0] as client, suppress(ConnectionError):
                _relay(port, client, done)
            port.open = False


def _relay(port: ReportPort, client: socket.socket, done: Event) -> None:
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    port.read()
    port.open, losses, unsent = True, port.losses, b""
    while not done.is_set() and port.losses == losses:
        unsent += port.read()
        closing, ready, _ = select([client], [client] if unsent else [], [], _GLANCE_S)
        if closing and not client.recv(4096):
            return
        if ready:
            unsent = unsent[client.send(unsent[:1024]) :]

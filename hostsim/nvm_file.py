"""Keeps the simulated Pico's journal in a file, from one run to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hostsim.drive.compiler import Drive
from hostsim.errors import BadInput
from hostsim.pico.standins.flash import SIZE
from hostsim.simulator import Simulator


def read_nvm_file(path: Path) -> bytes:
    """An empty file stands for a Pico that has never been written to."""
    with path.open("rb") as file:
        data = file.read(SIZE + 1) or b"\xff" * SIZE
    if len(data) != SIZE:
        raise BadInput(f"{path}: is not a journal, which has {SIZE} bytes. Name another file.")
    return data


@contextmanager
def switched_on(drive: Drive, seed: int | None, path: Path | None) -> Iterator[Simulator]:
    """A simulator whose journal is read from `path` and written back, however the run ends."""
    if path and not path.exists():
        path.touch()
    simulator = Simulator(drive, seed, read_nvm_file(path) if path else None)
    try:
        yield simulator
    finally:
        simulator.switch_off()
        if path:
            with path.open("r+b") as file:
                file.write(simulator.nvm)

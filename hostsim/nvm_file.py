"""Keeps the simulated Pico's journal in a file, from one run to the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hostsim._saves import Save
from hostsim.drive.compiler import Drive
from hostsim.errors import BadInput, warn
from hostsim.pico.standins.flash import SIZE
from hostsim.simulator import Simulator

_BLANK = b"\xff" * SIZE


def read_nvm_file(path: Path) -> bytes:
    """An empty file stands for a Pico that has never been written to."""
    with path.open("rb") as file:
        data = file.read(SIZE + 1) or _BLANK
    if len(data) != SIZE:
        raise BadInput(f"{path}: is not a journal, which has {SIZE} bytes. Name another file.")
    return data


class _Kept(Simulator):
    """Hands its journal to `keep` after every whole write to flash, and never during one."""

    def __init__(
        self, drive: Drive, seed: int | None, nvm: bytes | None, keep: Callable[[bytes], None]
    ) -> None:
        self._keep = keep
        super().__init__(drive, seed, nvm)

    def switch_on(self) -> None:
        self.pico.flash.on_write = lambda *_: self._keep(self.nvm)
        super().switch_on()


class _JournalFile:
    """Is written in place and in one piece, so it may be a link, and needs no more room."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: bytes | None = None
        if not path.exists():
            path.touch()
        self.journal = read_nvm_file(path)
        self._write(self.journal)

    def keep(self, journal: bytes) -> None:
        try:
            self._write(journal)
        except OSError as error:
            if not self._unwritten:
                warn(self._path, [f"the journal is not being saved: {error.strerror}."])
            self._unwritten = journal

    def close(self) -> None:
        if self._unwritten:
            self._write(self._unwritten)

    def _write(self, journal: bytes) -> None:
        with self._path.open("r+b") as file:
            file.write(journal)
        self._unwritten = None


@contextmanager
def switched_on(
    drive: Drive, seed: int | None, path: Path | None, *, save: Save | None = None
) -> Iterator[Simulator]:
    """A simulator whose journal is read from `path`, or else `save`, and kept there as it grows."""
    home = _JournalFile(path) if path else save
    if not home:
        with Simulator(drive, seed) as simulator:
            yield simulator
        return
    try:
        with _Kept(drive, seed, home.journal, home.keep) as simulator:
            yield simulator
    finally:
        home.close()

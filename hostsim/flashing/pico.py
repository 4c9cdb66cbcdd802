"""The two errands to a Pico: put a drive on it, and fetch its non-volatile memory."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from hostsim.errors import BadInput
from hostsim.flashing.console import Console, Disconnected, connect
from hostsim.flashing.pico_drive import PicoDrive
from hostsim.flashing.plan import Plan
from hostsim.flashing.ports import INSTALL, find_port
from hostsim.flashing.update import Report, update

_MAJOR_VERSION = "10"
_BOARD = "raspberry_pi_pico"
_NVM_BYTES = 4096
_WHICH_PYTHON = "import sys\nprint(sys.implementation.name, *sys.implementation.version[:3])"


def deploy(files: Mapping[str, bytes], port: str | None, report: Report) -> Plan:
    with _supported_pico(port) as console:
        return update(PicoDrive(console), files, report)


def read_nvm(port: str | None) -> bytes:
    """All of `microcontroller.nvm`. Nothing is written, and the table then runs again."""
    with _supported_pico(port) as console:
        nvm = console.fetch("import microcontroller\nsend(microcontroller.nvm[:])")
        if len(nvm) != _NVM_BYTES:
            raise Disconnected(console.port)
        return nvm


@contextmanager
def _supported_pico(port: str | None) -> Iterator[Console]:
    with connect(port or find_port()) as console:
        name, _, numbers = console.run(_WHICH_PYTHON).strip().partition(" ")
        version = numbers.split()
        if name != "circuitpython":
            raise BadInput(
                f"The board on {console.port} runs MicroPython, and Gooselight needs "
                f"CircuitPython. Copy off any files that you want to keep. {INSTALL}"
            )
        board = console.run("import board\nprint(getattr(board, 'board_id', ''))").strip()
        if board and board != _BOARD:
            raise BadInput(
                f"The board on {console.port} is a {board}. Gooselight needs the plain Raspberry "
                "Pi Pico, with an RP2040 and no wireless. Plug one in, or choose it with --port."
            )
        if version[:1] != [_MAJOR_VERSION]:
            raise BadInput(
                f"The Pico on {console.port} runs CircuitPython {'.'.join(version)}, and "
                f"Gooselight needs version {_MAJOR_VERSION}. {INSTALL}"
            )
        yield console

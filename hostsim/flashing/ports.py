"""Finds the Pico's serial port, and opens it."""

import errno

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from hostsim.errors import BadInput

SILENCE_S = 30  # with no byte for this long, the Pico is taken to be gone
# Those that cannot run the table are found too, so that their owners are told why.
_PICOS = {
    (0x239A, 0x80F4),  # Pico, CircuitPython
    (0x239A, 0x8120),  # Pico W, CircuitPython
    (0x2E8A, 0x000B),  # Pico 2, CircuitPython
    (0x239A, 0x8162),  # Pico 2 W, CircuitPython
    (0x2E8A, 0x0005),  # any Pico, MicroPython
}
INSTALL = (
    "Hold BOOTSEL while you plug the Pico in, and drag the UF2 file of CircuitPython 10 from "
    "https://circuitpython.org/board/raspberry_pi_pico onto the RPI-RP2 drive."
)


def find_port() -> str:
    picos: dict[str, str] = {}
    for port in sorted(list_ports.comports(), key=lambda port: (len(port.device), port.device)):
        if (port.vid, port.pid) in _PICOS:
            # A Pico may offer a second port for data. The console comes first.
            picos.setdefault(port.serial_number or port.device, port.device)
    if not picos:
        raise BadInput(
            "No Pico found. Plug it in with a USB cable that carries data, or name its port "
            f"with --port. A new Pico needs CircuitPython first. {INSTALL}"
        )
    if len(picos) > 1:
        raise BadInput(
            f"Found {len(picos)} Picos: {', '.join(picos.values())}. "
            "Choose one with --port, or unplug the others."
        )
    return picos.popitem()[1]


def open_port(port: str) -> SerialTransport:
    if "://" in port and not port.startswith("socket://"):
        raise BadInput(f"{port} is not a port. Give a serial port or socket://HOST:PORT.")
    try:
        transport = SerialTransport(port, timeout=SILENCE_S)
    except TransportError:
        raise BadInput(_why_not(port)) from None
    transport.serial.write_timeout = SILENCE_S
    return transport


def _why_not(port: str) -> str:
    """mpremote drops the reason for which a port would not open, so it is asked for again."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EPERM):
            return (
                f"You have no permission to use {port}. Join the group that owns it, usually with "
                "`sudo usermod -aG dialout $USER`, and log in again."
            )
        # On Windows a port in use is "denied", and pyserial passes that on only as text.
        if error.errno not in (errno.EBUSY, errno.EAGAIN) and "PermissionError" not in str(error):
            return (
                f"Could not open {port}. Check the name and the cable, "
                "or leave out --port to have the Pico found."
            )
    return (
        f"{port} is busy. Close the program that is using it, such as Thonny, Mu or a serial "
        "terminal, and try again."
    )

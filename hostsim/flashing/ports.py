"""Finds the Pico's serial port, and opens it."""

import errno

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from hostsim.errors import BadInput
from hostsim.files.picos import PICOS
from hostsim.flashing._mounts import bootloader_drive

SILENCE_S = 30  # with no byte for this long, the Pico is taken to be gone
_MICROPYTHON = 0x2E8A, 0x0005  # found too, so that its owner is told why it cannot run the table
_PICOS = {_MICROPYTHON, *(model.usb_ids for model in PICOS.values())}
_RASPBERRY_PI = 0x2E8A
_DOWNLOAD = (
    "the UF2 file of CircuitPython 10 for your Pico, from https://circuitpython.org/downloads,"
)
INSTALL = (
    f"Hold BOOTSEL while you plug the Pico in, and drag {_DOWNLOAD} onto the drive that appears."
)


def _consoles() -> dict[str, str]:
    """Each Pico's port, by its serial number, which CircuitPython takes from the UID."""
    picos: dict[str, str] = {}
    for port in sorted(list_ports.comports(), key=lambda port: (len(port.device), port.device)):
        if (port.vid, port.pid) in _PICOS:
            # A Pico may offer a second port for data. The console comes first.
            picos.setdefault((port.serial_number or port.device).upper(), port.device)
    return picos


def port_of(uid: str) -> str:
    if port := _consoles().get(uid):
        return port
    raise BadInput("The Pico's serial port was not found.")


def _why_none() -> str:
    if drive := bootloader_drive():
        return (
            f"The Pico is in its bootloader, as the drive {drive}. If it has CircuitPython, unplug "
            f"it and plug it in without holding BOOTSEL. If not, drag {_DOWNLOAD} onto that drive."
        )
    for port in list_ports.comports():
        if port.vid == _RASPBERRY_PI:
            return f"The board on {port.device} is not a Pico with CircuitPython. {INSTALL}"
    return (
        "No Pico found. Plug it in with a USB cable that carries data, or name its port "
        f"with --port. A new Pico needs CircuitPython first. {INSTALL}"
    )


def find_port() -> str:
    picos = _consoles()
    if not picos:
        raise BadInput(_why_none())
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

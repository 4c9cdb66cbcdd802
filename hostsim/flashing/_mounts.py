"""Finds a Pico's drive among those that this computer has mounted."""

import re
from pathlib import Path

import psutil

from hostsim.errors import BadInput

# Each system's names for FAT. Other drives are not even looked at, for a network's may hang.
_FAT = {"vfat", "msdos", "msdosfs", "fat", "fat12", "fat16", "fat32"}


def fat_drives() -> list[Path]:
    """One place for each, though it be mounted in several."""
    places: dict[str, Path] = {}
    for partition in psutil.disk_partitions():
        if partition.fstype.lower() in _FAT:
            places.setdefault(partition.device, Path(partition.mountpoint))
    return list(places.values())


def uid_on(drive: Path) -> str | None:
    """The UID of the board that last started from this drive."""
    match = re.search(r"^UID:([0-9A-F]+)", _head(drive / "boot_out.txt"), re.MULTILINE)
    return match[1] if match else None


def drive_of(uid: str) -> Path | None:
    drives = [drive for drive in fat_drives() if uid_on(drive) == uid]
    if len(drives) > 1:
        raise BadInput(
            f"{' and '.join(map(str, drives))} each have this Pico's boot_out.txt, so one is a "
            "copy. Name the Pico's with --drive. Nothing was changed."
        )
    return drives[0] if drives else None


def bootloader_drive() -> Path | None:
    for drive in fat_drives():
        if re.search(r"Board-ID: (RPI-RP2|RP2350)", _head(drive / "INFO_UF2.TXT")):
            return drive
    return None


def _head(path: Path) -> str:
    try:
        with path.open(encoding="ascii", errors="replace") as file:
            return file.read(1024)
    except OSError:
        return ""

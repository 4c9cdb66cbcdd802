"""Packs files into the FAT volume that CircuitPython keeps in flash."""

from collections.abc import Mapping

from hostsim.files.picos import PICOS
from hostsim.flashing import _fat

SIZE = PICOS["pico"].drive_size


def fat_volume(files: Mapping[str, bytes], size: int = SIZE) -> bytes:
    return _fat.fat_volume(files, size).ljust(size, b"\0")

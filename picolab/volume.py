"""Packs files into the FAT volume that CircuitPython keeps in flash."""

import tempfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from pyfatfs.PyFat import PyFat  # type: ignore[import-untyped]
from pyfatfs.PyFatFS import PyFatFS  # type: ignore[import-untyped]

SIZE = 1 << 20


def fat_volume(files: Mapping[str, bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "drive.img")
        path.write_bytes(bytes(SIZE))
        fat = PyFat()
        fat.mkfs(str(path), PyFat.FAT_TYPE_FAT12, size=SIZE, label="CIRCUITPY")
        fat.close()
        with PyFatFS(str(path)) as volume:
            for name, content in files.items():
                volume.makedirs(str(PurePosixPath("/", name).parent), recreate=True)
                volume.writebytes("/" + name, content)
        return path.read_bytes()

"""Measures the memory and time that a scan of 100 megapixels takes to play, print and mark.

    python -m tools.scan_bench [FORM...]

Each command runs in a process of its own, whose peak resident memory the system reports. The scan
is the example's oval, enlarged, with a scanner's grain so that it packs no better than a real one.
The studio has several processes, so their memory is added up, twenty times a second. Its time is by
the clock, from its start until the scan's sharpest tiles can be fetched.
It needs Linux or macOS, and 2 GB each of memory and temporary files.

A run of every form writes its table into docs/developing/benchmarks.md.
"""

import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from tools.bench_page import publish

BUDGET = 1000  # MB
_EXAMPLES = Path(__file__).parents[2] / "examples"
_WIDTH, _HEIGHT = 11_844, 8_460
_STRIP = 20  # rows
_GRAIN = 4  # levels of 255, either way
_TURNED = {Tag.Orientation: 6}
_COMMANDS = {
    "`check`": "check oval.toml",
    "Play": "simulate play.script --table table.toml --seed 1",
    "`print`": "print oval.toml --paper a4 -o sheet.pdf",
    "`print` to PNG": "print oval.toml -o sheet.png",
}


def _strips() -> Iterator[NDArray[np.uint16]]:
    chance = np.random.default_rng(1)
    with Image.open(_EXAMPLES / "oval.jpg") as oval:
        large = oval.resize((_WIDTH, _HEIGHT), Image.Resampling.BILINEAR)
    for top in range(0, _HEIGHT, _STRIP):
        levels = np.asarray(large.crop((0, top, _WIDTH, top + _STRIP)), np.int32) * 257
        levels += chance.integers(-257 * _GRAIN, 257 * _GRAIN, levels.shape, np.int32)
        yield levels.clip(0, 65535).astype(np.uint16)


def _scan() -> Image.Image:
    return Image.fromarray(np.vstack([(strip >> 8).astype(np.uint8) for strip in _strips()]))


def _save_deep_tiff(path: Path) -> None:
    """In 16 bits a colour, deflated. Pillow cannot write one."""
    strips = [zlib.compress(strip.astype("<u2").tobytes(), 1) for strip in _strips()]
    tags = ImageFileDirectory_v2()
    tags[Tag.ImageWidth], tags[Tag.ImageLength], tags[Tag.RowsPerStrip] = _WIDTH, _HEIGHT, _STRIP
    tags[Tag.SamplesPerPixel], tags[Tag.BitsPerSample] = 3, (16, 16, 16)
    tags[Tag.PhotometricInterpretation], tags[Tag.Compression] = 2, 8
    tags[Tag.StripByteCounts] = tuple(map(len, strips))
    tags[Tag.StripOffsets] = tuple(accumulate(map(len, strips[:-1]), initial=0))
    with path.open("wb") as file:
        tags.save(file)
        file.writelines(strips)


FORMS: dict[str, Callable[[Path], None]] = {
    "jpeg": lambda path: _scan().save(path, "JPEG", quality=92),
    "progressive-jpeg": lambda path: _scan().save(path, "JPEG", progressive=True, subsampling=0),
    "png": lambda path: _scan().save(path, "PNG", compress_level=1),
    "16-bit-tiff": _save_deep_tiff,
    "cmyk-tiff": lambda path: (
        _scan().rotate(90, expand=True).convert("CMYK").save(path, "TIFF", tiffinfo=_TURNED)
    ),
}


def _make(form: str, path: Path) -> None:
    FORMS[form](path)


def _measure(command: str, folder: Path) -> tuple[float, float]:
    """Peak megabytes, and seconds of the processor's time."""
    arguments = [sys.executable, "-m", "hostsim", *command.split()]
    child = subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"{command}: failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_maxrss * unit / 1e6, usage.ru_utime + usage.ru_stime


def _measure_studio(folder: Path) -> tuple[float, float]:
    """Peak megabytes of all its processes together, and seconds until the scan can be marked."""
    arguments = [sys.executable, "-m", "hostsim", "studio", "--no-browser"]
    began, peak = time.monotonic(), 0.0
    with (
        subprocess.Popen(
            arguments, cwd=folder, stdout=subprocess.PIPE, text=True, start_new_session=True
        ) as studio,
        ThreadPoolExecutor() as pool,
    ):
        assert studio.stdout
        try:
            opening = pool.submit(_open_scan, studio.stdout.readline().split()[-1])
            while not opening.done():
                peak = max(peak, _resident(studio.pid))
                time.sleep(0.05)
            opening.result()
            return peak, time.monotonic() - began
        finally:
            os.killpg(studio.pid, signal.SIGTERM)


def _open_scan(address: str) -> None:
    while "Preparing your scan" in (page := urlopen(f"{address}board").read().decode()):
        time.sleep(0.4)
    if not (edition := re.search(r'"edition": "(\w+)"', page)):
        sys.exit("The studio could not show the scan.")
    urlopen(f"{address}board/tiles/{edition[1]}/0/0/0").read()


def _resident(group: int) -> float:
    """Megabytes, of a group of processes."""
    listed = subprocess.check_output(["ps", "-A", "-o", "pgid=", "-o", "rss="], text=True)
    rows = (line.split() for line in listed.splitlines())
    return sum(int(size) for pgid, size in rows if int(pgid) == group) * 1024 / 1e6


class Costs(NamedTuple):
    scan_mb: float
    commands: list[tuple[float, float]]  # as `_measure` gives them
    pdf_mb: float

    @property
    def cells(self) -> list[str]:
        commands = (f"{peak:.0f} MB, {seconds:.0f} s" for peak, seconds in self.commands)
        return [f"{self.scan_mb:.0f} MB", *commands, f"{self.pdf_mb:.0f} MB"]


def costs_of(form: str) -> Costs:
    print(f"Measuring {form}", flush=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Apart, since a child's peak would begin at this process's own.
        maker = multiprocessing.Process(target=_make, args=(form, folder / "oval.jpg"))
        maker.start()
        maker.join()
        shutil.copy(_EXAMPLES / "oval.toml", folder)
        (folder / "table.toml").write_text('board = "oval.toml"\nplayers = 2\n')
        (folder / "play.script").write_text("wait ready\nroll 4+2\nroll 1+2\nsnapshot window.png\n")
        commands = [_measure(command, folder) for command in _COMMANDS.values()]
        commands.append(_measure_studio(folder))
        scan, pdf = ((folder / file).stat().st_size / 1e6 for file in ("oval.jpg", "sheet.pdf"))
    return Costs(scan, commands, pdf)


def main(forms: list[str]) -> None:
    if unknown := [form for form in forms if form not in FORMS]:
        sys.exit(f"{unknown[0]} is not a form. Choose from: {', '.join(FORMS)}.")
    measured = {form: costs_of(form) for form in FORMS if form in forms}
    rows = [["Scan", "File", *_COMMANDS, "`studio`", "The PDF"]]
    rows += [[f"`{form}`", *costs.cells] for form, costs in measured.items()]
    publish("scans", rows, is_whole=len(measured) == len(FORMS))
    worst = max(peak for costs in measured.values() for peak, _ in costs.commands)
    if worst > BUDGET:
        sys.exit(f"{worst:.0f} MB is over the budget of {BUDGET} MB.")


if __name__ == "__main__":
    main(sys.argv[1:] or list(FORMS))

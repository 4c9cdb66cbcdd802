"""`python -m picolab.bench`: exits with 1 if a budget is missed, and with 2 if it cannot run."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from hostsim.drive.compiler import Drive, compile_drive
from hostsim.drive.tables import load_table
from hostsim.simulator import ExpectationFailed
from picolab.bench import baseline, budgets, host_speed
from picolab.bench.figure import Figure
from picolab.bench.session import Session
from picolab.bench.tours import TOURS
from picolab.emulator import Emulator
from picolab.image import NoImage, find_image

MEASURES = ("start", *TOURS, "baseline", "simulator")
_HEADING = """EMULATED: CircuitPython on an RP2040 at 125 MHz in rp2040py, with I2C wire time.
Flash-cache misses and flash writes cost nothing there, so a real board is slower.
"""


def measure(names: Sequence[str], drive: Drive, image: Path, gaps: int) -> Iterator[Figure]:
    tours = [name for name in TOURS if name in names]
    ours = None
    if tours or "start" in names:
        _say("start")
        session = Session(Emulator(drive, image))
        yield budgets.start(session)
        for name in tours:
            _say(name)
            TOURS[name](session)
        if tours:
            ours = budgets.longest_gap(session, gaps)
            yield ours
            yield from budgets.in_play(session)
    if "baseline" in names:
        _say("baseline")
        stall = baseline.longest_stall(drive, image)
        yield Figure("Baseline: displayio's longest stall", stall, "ms")
        if ours:
            yield Figure("Longest gap, against the baseline's", 100 * ours.value / stall, "%", 20)
    if "simulator" in names:
        _say("simulator")
        speed = host_speed.times_real_time(drive)
        yield Figure("The simulator (not emulated)", speed, "x real time", at_least=100)


def _say(name: str) -> None:
    print(f"Measuring: {name}", file=sys.stderr, flush=True)


def report(figures: Sequence[Figure]) -> str:
    rows = [("What", "Budget", "Figure", ""), *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    for figure in figures:
        if figure.notes:
            lines += ["", f"{figure.what}:", *(f"  {note}" for note in figure.notes)]
    return "\n".join([_HEADING, *lines])


def _overlaid(drive: Drive, folder: Path) -> Drive:
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return replace(drive, files=drive.files | files)


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("python -m picolab.bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--gaps", type=int, default=6, help="how many of the longest gaps to list")
    parser.add_argument("--overlay", type=Path, help="a folder of files to lay over the drive's")
    options = parser.parse_args(arguments)
    if options.overlay and not options.overlay.is_dir():
        parser.error(f"{options.overlay} is not a folder")
    try:
        image = find_image()
        drive = compile_drive(load_table())
        drive = _overlaid(drive, options.overlay) if options.overlay else drive
        figures = list(measure(options.only, drive, image, max(1, options.gaps)))
    except (NoImage, ExpectationFailed) as error:
        print(error, file=sys.stderr)
        return 2
    print(report(figures))
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

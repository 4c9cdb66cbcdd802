"""`python -m picolab.bench`: exits with 1 if a budget is missed, and with 2 if it cannot run."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from hostsim.drive.compiler import Drive, compile_drive
from hostsim.files.table_file import TableFile
from hostsim.simulator import ExpectationFailed
from picolab.bench import baseline, budgets, host_speed
from picolab.bench.exhibit_tours import EXHIBIT_TOURS
from picolab.bench.figure import Figure
from picolab.bench.saved_game import journal_with_a_long_game
from picolab.bench.session import Session, Tour
from picolab.bench.tours import HOME_TOURS, resumed_game
from picolab.emulator import Emulator
from picolab.image import NoImage, find_image

MEASURES = ("start", *HOME_TOURS, *EXHIBIT_TOURS, "baseline", "simulator")
_HEADING = """EMULATED: CircuitPython on an RP2040 at 125 MHz in rp2040py, with I2C wire time.
Flash-cache misses and flash writes cost nothing there, so a real board is slower.
"""


def _at_home(drive: Drive, image: Path, names: Sequence[str], gaps: int) -> list[Figure]:
    _say("start")
    session = Session(Emulator(drive, image, journal_with_a_long_game(drive)), "Welcome back")
    resumed_game(session)
    return _toured("Home", session, [(n, t) for n, t in HOME_TOURS.items() if n in names], gaps)


def _at_an_exhibit(drive: Drive, image: Path, names: Sequence[str], gaps: int) -> list[Figure]:
    session = Session(Emulator(drive, image), "Press THROW")
    tours = [(name, tour) for name, tour in EXHIBIT_TOURS.items() if name in names]
    return _toured("Exhibit", session, tours, gaps)


def _toured(
    table: str, session: Session, tours: Sequence[tuple[str, Tour]], gaps: int
) -> list[Figure]:
    for name, tour in tours:
        _say(name)
        tour(session)
    figures = budgets.start(session), budgets.longest_gap(session, gaps)
    others = *budgets.excused_stalls(session), *budgets.in_play(session)
    return [replace(figure, table=table) for figure in (*figures, *others)]


def measure(names: Sequence[str], overlay: Path | None, gaps: int) -> Iterator[Figure]:
    image = find_image()
    home = _drive(TableFile(brightness=5), overlay)
    exhibit = _drive(TableFile(mode="exhibit", board=["mansion"], brightness=5), overlay)
    with ProcessPoolExecutor(2) as pool:
        jobs = []
        if {"start", *HOME_TOURS} & set(names):
            jobs.append(pool.submit(_at_home, home, image, names, gaps))
        if set(EXHIBIT_TOURS) & set(names):
            jobs.append(pool.submit(_at_an_exhibit, exhibit, image, names, gaps))
        stock = pool.submit(baseline.longest_stall, home, image) if "baseline" in names else None
        figures = [figure for job in jobs for figure in job.result()]
    yield from figures
    longest = [figure.value for figure in figures if figure.what == budgets.LONGEST_GAP]
    if stock:
        stall = stock.result()
        yield Figure("Baseline: displayio's longest stall", stall, "ms")
        if longest:
            yield Figure("Longest gap, against the baseline's", 100 * max(longest) / stall, "%", 20)
    if "simulator" in names:
        _say("simulator")
        speed = host_speed.times_real_time(home)
        yield Figure("The simulator (not emulated)", speed, "x real time", at_least=100)


def _say(name: str) -> None:
    print(f"Measuring: {name}", file=sys.stderr, flush=True)


def report(figures: Sequence[Figure]) -> str:
    rows = [("What", "Budget", "Figure", ""), *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    for figure in figures:
        if figure.notes:
            lines += ["", f"{figure.title}:", *(f"  {note}" for note in figure.notes)]
    return "\n".join([_HEADING, *lines])


def _drive(table: TableFile, folder: Path | None) -> Drive:
    """The table's drive, with the files of `folder` laid over it."""
    drive = compile_drive(table)
    if not folder:
        return drive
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
        figures = list(measure(options.only, options.overlay, max(1, options.gaps)))
    except (NoImage, ExpectationFailed) as error:
        print(error, file=sys.stderr)
        return 2
    print(report(figures))
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""`python -m picolab.bench`: exits with 1 if a budget is missed, and with 2 if it cannot run.

With no options, it also rewrites the tables in docs/developing/measurements.md.
"""

import argparse
import os
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hostsim.drive.compiler import Drive, compile_drive
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.files.words import shipped_words
from hostsim.simulator import ExpectationFailed
from picolab.bench import _page, _runs, budgets, host_speed, small_heap
from picolab.bench._runs import Run
from picolab.bench.exhibit_tours import EXHIBIT_TOURS
from picolab.bench.figure import Figure
from picolab.bench.saved_game import journal_with_a_long_game
from picolab.bench.tours import HOME_TOURS
from picolab.emulator import as_bytecode
from picolab.image import NoImage, find_image
from tools.made_up_cards import write_board
from tools.made_up_languages import write_word_files

_TOURS = ("start", *HOME_TOURS, *EXHIBIT_TOURS)
_STRAINS = ("small-heap", "slow")  # each repeats the tours that are named, or else all
_OWN_TABLES = (_runs.MECHANISMS, _runs.CARDS, _runs.LANGUAGES)
MEASURES = (*_TOURS, *_OWN_TABLES, "presses", *_STRAINS, "screen", "baseline", "simulator")
# The fullest and the busiest, which are taken again with a gallery screen.
_WATCHED = ("start", "turn", "twelve", "games", "french", "staff")
_SLOWDOWN = 3
_MORE_FOR_CARDS = 5000  # bytes of small heap, since their budget is that much larger
_NAMES = ["Ζωή", "Ґалина", "Győző", "Şükrü"]
_EVERYTHING = Path(__file__).parents[3] / "tests/samples/everything.toml"
_HEADING = """EMULATED: CircuitPython on an RP2040 at 125 MHz in rp2040py, with I2C wire time.
Flash-cache misses and flash writes cost nothing there, so a real board is slower.
"""


def _chosen_runs(
    names: Sequence[str], home: Drive, exhibit: Drive, source: bool, gaps: int, heaps: Sequence[int]
) -> Iterator[Run]:
    heaps = heaps if "small-heap" in names else ()
    image = find_image()
    named = [name for name in names if name in _TOURS]
    readers = [_runs.READING, _runs.STALLED] if "screen" in names else []
    only_own_tables = not named and set(_OWN_TABLES) & set(names)
    if "presses" in names or named or ({"screen", *_STRAINS} & set(names) and not only_own_tables):
        flashed = [drive if source else as_bytecode(drive) for drive in (home, exhibit)]
        journal = journal_with_a_long_game(home)
        at_home = Run("Home", _runs.against_the_budgets, flashed[0], image, journal, named, gaps)
        on_show = replace(at_home, title="Exhibit", drive=flashed[1], journal=b"")
        tables = [(at_home, {"start", *HOME_TOURS}), (on_show, set(EXHIBIT_TOURS))]
        yield from (run for run, its_tours in tables if its_tours & set(named))
        pressing = replace(at_home, take=_runs.presses_in_stalls)
        if "presses" in names:
            yield pressing
        watched = named if named and set(named) != set(_TOURS) else _WATCHED
        for run in (replace(run, tours=watched) for run, own in tables if own & set(watched)):
            yield from _with_readers(run, readers)
        tours = named or _TOURS
        strained = [replace(run, tours=tours) for run, own in tables if own & set(tours)]
        for run in strained:
            yield from _in_small_heaps(run, heaps)
        strained = [replace(run, take=_runs.under_strain) for run in strained]
        for run in (*strained, pressing) if "slow" in names else ():
            yield replace(run, title=f"{run.title}, {_SLOWDOWN}x slower", slowdown=_SLOWDOWN)
    for name, title in (_runs.MECHANISMS, "Every mechanism"), (_runs.CARDS, "200 cards"):
        if name not in names:
            continue
        drive = _beside_the_goose(name)
        journal = journal_with_a_long_game(drive)
        drive = drive if source else as_bytecode(drive)
        run = Run(title, _runs.against_the_budgets, drive, image, journal)
        yield (run := replace(run, tours=[name], gaps=gaps))
        yield from _with_readers(run, readers[:1])
        more = _MORE_FOR_CARDS if name == _runs.CARDS else 0
        yield from _in_small_heaps(run, [size + more for size in heaps])
    if _runs.LANGUAGES in names:
        drive = _in_eight_languages() if source else as_bytecode(_in_eight_languages())
        run = Run("Eight languages", _runs.against_the_budgets, drive, image, gaps=gaps)
        yield (run := replace(run, tours=[_runs.LANGUAGES]))
        yield from _in_small_heaps(run, heaps)
    if "baseline" in names:
        yield Run("", _runs.stock_libraries, home, image)


def _with_readers(run: Run, readers: Sequence[str]) -> Iterator[Run]:
    for reader in readers:
        yield replace(run, title=f"{run.title}, screen {reader}", reader=reader)


def _in_small_heaps(run: Run, heaps: Sequence[int]) -> Iterator[Run]:
    """A gallery screen is always reading, since that takes more heap."""
    run = replace(run, take=_runs.in_a_small_heap, reader=_runs.READING)
    for size in heaps:
        yield replace(run, title=f"{run.title}, heap of {size / 1000:g} KB", heap_bytes=size)


def _beside_the_goose(name: str) -> Drive:
    with TemporaryDirectory() as folder:
        board = _EVERYTHING if name == _runs.MECHANISMS else write_board(Path(folder))
        return compile_drive(TableFile(board=["goose", str(board)], brightness=5))


def _in_eight_languages() -> Drive:
    """The shipped six, and the two widest alphabets, which the seats' names add to every font."""
    made_up = ["el", "uk"]
    first, *others = shipped_words()
    with TemporaryDirectory() as folder:
        words = write_word_files(Path(folder), load_board("mansion"), made_up)
        languages = [first, *made_up, *others]
        table = TableFile(
            mode="exhibit",
            board=["mansion"],
            brightness=5,
            languages=languages,
            words=words,
            names=_NAMES,
        )
        return compile_drive(table)


def _figures(run: Run) -> list[Figure]:
    began = time.monotonic()
    figures = [replace(figure, table=run.title, section=run.section) for figure in run.take(run)]
    what = ": ".join(filter(None, (run.title, run.take.__name__.replace("_", " "))))
    print(f"{what}, in {time.monotonic() - began:.0f} s", file=sys.stderr, flush=True)
    return figures


def measure(
    names: Sequence[str],
    overlay: Path | None,
    gaps: int,
    source: bool = False,
    heaps: Sequence[int] = (small_heap.MOST_BYTES,),
) -> Iterator[Figure]:
    home = _drive(TableFile(brightness=5), overlay)
    exhibit = _drive(TableFile(mode="exhibit", board=["mansion"], brightness=5), overlay)
    runs = list(_chosen_runs(names, home, exhibit, source, gaps, heaps))
    with ProcessPoolExecutor(min(os.cpu_count() or 1, len(runs) or 1)) as pool:
        # A run at home is the longer, and the short ones are kept to even out the end.
        order = sorted(range(len(runs)), key=lambda number: not runs[number].journal)
        jobs = {number: pool.submit(_figures, runs[number]) for number in order}
        figures = [figure for number in sorted(jobs) for figure in jobs[number].result()]
    yield from figures
    longest = [f.value for f in figures if f.what == budgets.LONGEST_GAP and f.at_most]
    for stall in (figure.value for figure in figures if figure.what == _runs.BASELINE):
        if longest:
            yield Figure("Longest gap, against the baseline's", 100 * max(longest) / stall, "%", 20)
    if "simulator" in names:
        speed = host_speed.times_real_time(home)
        yield Figure("The simulator (not emulated)", speed, "x real time", at_least=100)


def report(figures: Sequence[Figure]) -> str:
    rows = [("What", "Budget", "Figure", ""), *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    for figure in figures:
        if figure.notes:
            lines += ["", f"{figure.title}:", *(f"  {note}" for note in figure.notes)]
    return "\n".join([_HEADING, *lines])


def _drive(table: TableFile, folder: Path | None) -> Drive:
    """The table's drive of source, with the files of `folder` laid over it."""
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
    parser.add_argument("--source", action="store_true", help="run .py files, not bytecode")
    parser.add_argument(
        "--heap",
        type=int,
        nargs="+",
        default=[small_heap.MOST_BYTES],
        metavar="BYTES",
        help="the sizes of small heap to try",
    )
    options = parser.parse_args(arguments)
    if options.overlay and not options.overlay.is_dir():
        parser.error(f"{options.overlay} is not a folder")
    try:
        gaps = max(1, options.gaps)
        figures = list(measure(options.only, options.overlay, gaps, options.source, options.heap))
    except (NoImage, ExpectationFailed) as error:
        print(error, file=sys.stderr)
        return 2
    print(report(figures))
    if options == parser.parse_args([]):
        _page.write_tables(_page.MEASUREMENTS, figures)
        print(f"\nThe tables in {_page.MEASUREMENTS} are up to date.")
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

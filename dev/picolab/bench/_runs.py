"""The bench's runs. Each boots a table of its own, so that any two can go side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hostsim.drive.compiler import Drive
from hostsim.simulator import ExpectationFailed
from picolab.bench import baseline, budgets, mirror, presses, small_heap
from picolab.bench.exhibit_tours import EXHIBIT_TOURS, every_language
from picolab.bench.figure import Figure
from picolab.bench.session import Session
from picolab.bench.tours import HOME_TOURS, every_mechanism, many_cards, resumed_game
from picolab.emulator import Emulator

BASELINE = "Baseline: displayio's longest stall"
MECHANISMS = "mechanisms"
CARDS = "cards"
LANGUAGES = "languages"
READING, STALLED = "reading", "stalled"
_FAILED = "Tours that failed"


@dataclass(frozen=True)
class Run:
    title: str
    take: Callable[["Run"], list[Figure]]
    drive: Drive
    image: Path
    journal: bytes = b""
    tours: Sequence[str] = ()
    gaps: int = 1  # how many of the longest to list
    slowdown: int = 1
    reader: str = ""  # READING or STALLED, if a computer has the port for reports open
    heap_bytes: int = small_heap.MOST_BYTES  # the limit, if it is taken in a small heap

    @property
    def section(self) -> str:
        """The name of the table in the docs that has its figures."""
        if self.take is against_the_budgets:
            return "screen" if self.reader else "budgets"
        sections: dict[object, str] = {
            in_a_small_heap: "small-heap",
            under_strain: "slow",
            presses_in_stalls: "presses",
        }
        return sections.get(self.take, "")

    def table(self) -> Emulator:
        table = Emulator(self.drive, self.image, self.journal)
        table.chip.slowdown = self.slowdown
        table.chip.reports.open = bool(self.reader)
        table.chip.reports.stalled = self.reader == STALLED
        return table

    def toured(self) -> Session:
        at_home = self.drive.contents.table.mode == "home"
        session = Session(self.table(), "Welcome back" if at_home else "Press THROW")
        if self.slowdown == 1:  # a slowed chip runs in so many slices that it would take too long
            session.watch_allocations()
        on_show = EXHIBIT_TOURS | {LANGUAGES: every_language}
        on_own_tables = {MECHANISMS: every_mechanism, CARDS: many_cards}
        tours = HOME_TOURS | on_own_tables if at_home else on_show
        try:
            if at_home:
                resumed_game(session)
            for name in (name for name in tours if name in self.tours):
                tours[name](session)
        except ExpectationFailed as failure:
            acts = ", then ".join(act.what for act in session.acts[-3:])
            raise ExpectationFailed(f"{self.title}, {acts}: {failure}") from failure
        return session


def against_the_budgets(run: Run) -> list[Figure]:
    session = run.toured()
    figures = budgets.start(session), budgets.longest_gap(session, run.gaps)
    return [
        *figures,
        *budgets.in_play(session),
        budgets.largest_allocation(session),
        *([budgets.reporter_errors(session)] if run.reader else ()),
        *(mirror.delays(session) if run.reader == READING else ()),
        *budgets.excused_stalls(session),
    ]


def under_strain(run: Run) -> list[Figure]:
    """The tours must get to their end. How long things take is told, but has no budget."""
    try:
        session = run.toured()
    except ExpectationFailed as failure:
        return [Figure(_FAILED, 1, "tours", at_most=0, notes=tuple(str(failure).splitlines()))]
    figures = [Figure(_FAILED, 0, "tours", at_most=0), budgets.bites(session)]
    timings = [budgets.start(session), budgets.longest_gap(session, 1)]
    if run.reader:
        figures += [budgets.reporter_errors(session), budgets.largest_allocation(session)]
        timings += mirror.delays(session)
    if run.take is in_a_small_heap:
        size, limit = session.heap.size / 1000, run.heap_bytes / 1000
        figures.append(Figure("Size of the heap at the end", size, "KB", limit))
    return [*figures, *(replace(figure, at_most=None, notes=()) for figure in timings)]


def in_a_small_heap(run: Run) -> list[Figure]:
    small, most = small_heap.with_a_small_heap(run.drive, run.image, run.heap_bytes)
    limit = Figure("The most that the heap can grow to", most / 1000, "KB", run.heap_bytes / 1000)
    return [limit, *under_strain(replace(run, drive=small))]


def presses_in_stalls(run: Run) -> list[Figure]:
    return list(presses.in_every_stall(run.table()))


def stock_libraries(run: Run) -> list[Figure]:
    return [Figure(BASELINE, baseline.longest_stall(run.drive, run.image), "ms")]

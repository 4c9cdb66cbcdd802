"""Measures the default table's web page against its budgets, and fails if one is missed.

    python -m tools.web_bench

It writes its table into docs/developing/benchmarks.md. The times are real ones, so run it on a
quiet computer.
"""

import gzip
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from gooselight.rules import play
from hostsim.files.board import load_board
from tools.bench_page import publish
from tools.browser import chromium, hosting
from tools.visitor import Visitor

_LOADS = 5
_RESUMED = 100  # throws
_SLOWER = 4  # times, as Chromium's own tools imitate a middling phone
# Each is a walk over plain squares of the Goose, for three players.
_THROWS = ([4, 6], [5, 6], [4, 4], [5, 6], [5, 6], [3, 4])
_SCREENS = {"desktop": (1280, 800, 1), "phone": (390, 844, 3)}  # CSS pixels, and their ratio
_ENTER_IN_HASTE = """(throws) => {
  for (const face of throws.flat()) {
    Gooselight.table.press(String(face));
    Gooselight.table.advance(300);
  }
}"""
# The time of each frame, from the next throw's first until the table has settled again.
_WATCH_A_THROW = """() => {
  const times = [];
  heard.frames = new Promise((done) => {
    const frame = (now) => {
      if (!heard.view.settled) times.push(now);
      else if (times.length) return done(times);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
}"""


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def is_missed(self) -> bool:
        return not (self.least or 0) <= self.value <= (self.most or self.value)

    @property
    def row(self) -> list[str]:
        budget = f"at least {self.least:g}" if self.least else ""
        budget = f"{self.most:g} {self.unit}" if self.most else budget
        measured = f"{self.value:.3g} {self.unit}".strip() + (" MISSED" if self.is_missed else "")
        return [self.what, budget, measured]


def sizes(folder: Path) -> Iterator[Figure]:
    files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    yield Figure("The whole folder", sum(map(len, files)) / 1e6, "MB", most=3)
    first = [*folder.glob("*.*"), folder / "sheets/0-en.webp"]
    packed = sum(len(gzip.compress(path.read_bytes())) for path in first)
    yield Figure("A first visit, from a host that uses gzip", packed / 1e6, "MB")


def _new_page(browser: Browser, screen: str = "desktop", slower: int = 1) -> Page:
    width, height, ratio = _SCREENS[screen]
    page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=ratio)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
    return page


def _seconds_to_playable(visitor: Visitor) -> float:
    """From asking for the page, until it has drawn a card that waits for a person."""
    return float(visitor.page.evaluate("heard.playable")) / 1000


def first_start(browser: Browser, address: str, slower: int = 1) -> float:
    seconds = []
    for _ in range(_LOADS):
        with _new_page(browser, slower=slower) as page:
            seconds.append(_seconds_to_playable(Visitor(page, address, every_frame=True)))
    return median(seconds)


def _long_game(players: int, length: int) -> list[list[int]]:
    """Seeded throws on the Mansion, less any that would end the game."""
    board, random = load_board("mansion").rules(), Random(1)
    position = board.start(players)
    throws: list[list[int]] = []
    while len(throws) < length:
        sides = board.dice_for(position)
        dice = [random.randint(1, each) for each in sides]
        after, _ = play(board, position, dice)
        if not after.over:
            position = after
            throws.append(dice)
    return throws


def resumed_start(browser: Browser, address: str) -> float:
    with _new_page(browser) as page:
        visitor = Visitor(page, address, every_frame=True)
        visitor.begin("Mansion of Happiness", players=4)
        page.evaluate(_ENTER_IN_HASTE, _long_game(4, _RESUMED))
        visitor.wait()
        if (taken := len(visitor.view["history"])) != _RESUMED:
            sys.exit(f"The table took {taken} of {_RESUMED} throws.")
        seconds = []
        for _ in range(_LOADS):
            visitor.reload()
            seconds.append(_seconds_to_playable(visitor))
    return median(seconds)


def frame_rate(browser: Browser, address: str, screen: str, slower: int = 1) -> float:
    gaps: list[float] = []
    with _new_page(browser, screen, slower) as page:
        visitor = Visitor(page, address, every_frame=True)
        visitor.begin("Game of the Goose", players=3)
        for first, second in _THROWS:
            visitor.enter([first])
            page.evaluate(_WATCH_A_THROW)
            visitor.press_die(second)
            gaps += [later - earlier for earlier, later in pairwise(page.evaluate("heard.frames"))]
    return 1000 * len(gaps) / sum(gaps)


def speeds(browser: Browser, folder: Path) -> Iterator[Figure]:
    with hosting(folder) as address:
        on_disk = (folder / "index.html").as_uri()
        yield Figure("To playable, from a server", first_start(browser, address), "s", most=2)
        yield Figure("To playable, from disk", first_start(browser, on_disk), "s", most=2)
        yield Figure(
            f"To playable, {_RESUMED} throws resumed", resumed_start(browser, address), "s", most=2
        )
        for screen in _SCREENS:
            rate = frame_rate(browser, address, screen)
            yield Figure(f"Frames a second while a light moves, {screen} size", rate, "", least=50)
        slowed = f"the processor {_SLOWER} times slower"
        yield Figure(f"To playable, {slowed}", first_start(browser, address, _SLOWER), "s")
        rate = frame_rate(browser, address, "phone", _SLOWER)
        yield Figure(f"Frames a second, phone size, {slowed}", rate, "")


def measure() -> tuple[list[Figure], str]:
    """The figures, and the browser's version."""
    with TemporaryDirectory() as name:
        subprocess.run([sys.executable, "-m", "hostsim", "web", "-o", name], check=True)
        with chromium() as browser:
            return [*sizes(Path(name)), *speeds(browser, Path(name))], browser.version


def main() -> None:
    figures, version = measure()
    rows = [["What", "Budget", "Measured"], *(figure.row for figure in figures)]
    publish("web", rows, browser=f"Chromium {version}")
    if missed := sum(figure.is_missed for figure in figures):
        sys.exit(f"Budgets missed: {missed}.")


if __name__ == "__main__":
    main()

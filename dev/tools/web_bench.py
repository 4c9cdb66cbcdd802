"""Measures the default table's web page against its budgets, and fails if one is missed.

    python -m tools.web_bench

It writes its table into docs/developing/benchmarks.md. The times are real ones, so run it on a
quiet computer.
"""

import gzip
import re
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
from hostsim.files.words import FIRST_LANGUAGES, shipped_words
from tools import visitor
from tools.bench_page import publish
from tools.browser import chromium, hosting
from tools.sites import written_site

_LOADS = 5
_RESUMED = 100  # throws
_SLOWER = 4  # times, as Chromium's own tools imitate a middling phone
# Each is a walk over plain squares of the Goose, for three players.
_THROWS = ([4, 6], [5, 6], [4, 4], [5, 6], [5, 6], [3, 4])
_SCREENS = {"desktop": (1280, 800, 1), "phone": (390, 844, 3)}  # CSS pixels, and their ratio
_MANSION = 1  # its place among the default table's boards
# It notes the first frame in which a screen waits for a person.
_WATCH_THE_START = """
window.playable = new Promise((done) => {
  const frame = () => {
    if (["setup", "game"].includes(document.body?.dataset.screen)) done(performance.now());
    else requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
});
"""
# A second table writes the save that the page then finds.
_SAVE_A_GAME = """async ([board, players, throws]) => {
  const table = await Gooselight.startTable();
  await table.speakIn("en");
  table.begin(board, [], players);
  for (const dice of throws) table.throw(dice);
}"""
# The time of each frame, from the next throw's first until the markers are at rest.
_WATCH_A_THROW = """() => {
  const times = [];
  window.frameTimes = new Promise((done) => {
    const frame = (now) => {
      if (document.getElementById("throw").dataset.step === "moving") times.push(now);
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
        budget = f"at least {self.least:g} {self.unit}".strip() if self.least else ""
        budget = f"{self.most:g} {self.unit}".strip() if self.most else budget
        measured = f"{self.value:.3g} {self.unit}".strip() + (" MISSED" if self.is_missed else "")
        return [self.what, budget, measured]


def folder_sizes(folder: Path) -> list[Figure]:
    """The budget is for two languages. Each of the others adds its own words and patches."""
    sizes = {path: path.stat().st_size / 1e6 for path in folder.rglob("*") if path.is_file()}
    later = set(shipped_words()) - set(FIRST_LANGUAGES)
    of_two = sum(size for path, size in sizes.items() if later.isdisjoint(path.stem.split("-")))
    return [
        Figure("The folder, less the files of all but English and French", of_two, "MB", 3),
        Figure("The whole folder, in six languages", sum(sizes.values()), "MB"),
    ]


def _first_visit(browser: Browser, folder: Path, language: str) -> int:
    """The bytes, with gzip, of all that a browser asks for until the first throw."""
    asked: set[str] = set()
    with hosting(folder) as address, _new_page(browser, locale=language) as page:
        page.on("request", lambda request: asked.add(request.url))
        visitor.visit(page, f"{address}index.html")
        visitor.begin(page)
        page.wait_for_load_state("networkidle")
    names = {re.sub(r"\?.*", "", url.removeprefix(address)) for url in asked if address in url}
    return sum(len(gzip.compress((folder / name).read_bytes())) for name in names)


def first_visit(browser: Browser, folder: Path) -> Figure:
    most = max(_first_visit(browser, folder, path.stem) for path in folder.glob("words/*.js"))
    return Figure("A first visit with gzip, in the largest language", most / 1e6, "MB", most=1.2)


def ease(browser: Browser, folder: Path) -> Iterator[Figure]:
    with _new_page(browser) as page:
        visitor.visit(page, (folder / "index.html").as_uri())
        taps = 0
        while not page.locator("#card .die").count():
            page.wait_for_selector(visitor.PLAYABLE)
            page.locator(".wax:visible").click()
            taps += 1
        yield Figure("Taps from a first visit to the first throw", taps, "", most=2)
        visitor.hurry(page)
        sheet = page.locator("#board .board-sheet").bounding_box()
    width, height, _ = _SCREENS["desktop"]
    share = 100 * sheet["width"] * sheet["height"] / (width * height) if sheet else 0
    yield Figure("The sheet's share of the page in play, desktop size", share, "%", least=45)


def _new_page(
    browser: Browser, screen: str = "desktop", slower: int = 1, locale: str = "en"
) -> Page:
    width, height, ratio = _SCREENS[screen]
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=ratio, locale=locale
    )
    page.add_init_script(_WATCH_THE_START)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
    return page


def _seconds_to_playable(page: Page, address: str) -> float:
    page.goto(address)
    return float(page.evaluate("playable")) / 1000


def first_start(browser: Browser, address: str, slower: int = 1) -> float:
    seconds = []
    for _ in range(_LOADS):
        with _new_page(browser, slower=slower) as page:
            seconds.append(_seconds_to_playable(page, address))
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
        visitor.visit(page, address)
        page.evaluate(_SAVE_A_GAME, [_MANSION, 4, _long_game(4, _RESUMED)])
        seconds = [_seconds_to_playable(page, address) for _ in range(_LOADS)]
        visitor.open_dialog(page, "open-history")
        if (taken := page.locator("#turns li").count()) != _RESUMED:
            sys.exit(f"The page resumed {taken} of {_RESUMED} throws.")
    return median(seconds)


def frame_rate(browser: Browser, address: str, screen: str, slower: int = 1) -> float:
    gaps: list[float] = []
    with _new_page(browser, screen, slower) as page:
        visitor.visit(page, address)
        visitor.switch(page, "realDice")
        visitor.begin(page, players=3)
        for first, second in _THROWS:
            page.keyboard.press(str(first))
            page.evaluate(_WATCH_A_THROW)
            page.keyboard.press(str(second))
            times = page.evaluate("frameTimes")
            gaps += [later - earlier for earlier, later in pairwise(times)]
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
            yield Figure(f"Frames a second while a marker moves, {screen} size", rate, "", least=50)
        slowed = f"the processor {_SLOWER} times slower"
        yield Figure(f"To playable, {slowed}", first_start(browser, address, _SLOWER), "s")
        rate = frame_rate(browser, address, "phone", _SLOWER)
        yield Figure(f"Frames a second, phone size, {slowed}", rate, "")


def measure() -> tuple[list[Figure], str]:
    """The figures, and the browser's version."""
    with TemporaryDirectory() as scratch:
        folder = written_site(Path(scratch))
        with chromium() as browser:
            sizes = [*folder_sizes(folder), first_visit(browser, folder)]
            return [*sizes, *ease(browser, folder), *speeds(browser, folder)], browser.version


def main() -> None:
    figures, version = measure()
    rows = [["What", "Budget", "Measured"], *(figure.row for figure in figures)]
    publish("web", rows, browser=f"Chromium {version}")
    if missed := sum(figure.is_missed for figure in figures):
        sys.exit(f"Budgets missed: {missed}.")


if __name__ == "__main__":
    main()

"""Times an edit in the studio, to its check and to its odds: python -m tools.studio_bench"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from hostsim.studio.running import opened
from hostsim.studio.state import Studio
from tools import author
from tools.bench_page import publish
from tools.browser import chromium

CHECK_BUDGET, ODDS_BUDGET = 1, 3  # seconds
_ROOT = Path(__file__).parents[2]
GAMES = {
    "The Goose": ["boards/goose.toml"],
    "The Mansion": ["boards/mansion.toml"],
    "The quiz": ["examples/quiz.toml", "examples/quiz-table.toml", "examples/quiz-words.toml"],
}
_SQUARE, _ENDS = 1, range(12, 17)


class Times(NamedTuple):
    opening: float
    checks: list[float]
    odds: list[float]


def _wait_for_odds(page: Page) -> None:
    version = page.get_attribute("#page", "data-version")
    page.wait_for_function(
        "(selector) => document.querySelector(selector)",
        arg=f"#glance.of-{version}:is(.is-good, .is-warning)",
        polling=20,
    )


def measure(browser: Browser, files: list[str]) -> Times:
    checks, odds = [], []
    with tempfile.TemporaryDirectory() as folder:
        for file in files:
            shutil.copy(_ROOT / file, folder)
        with opened(Studio(Path(folder))) as address, browser.new_page() as page:
            start = perf_counter()
            author.visit(page, f"{address}rules")
            _wait_for_odds(page)
            opening = perf_counter() - start
            for end in _ENDS:
                author.visit(page, f"{address}rules?square={_SQUARE}&aim=on")
                _wait_for_odds(page)
                before, start = page.get_attribute("#page", "data-version"), perf_counter()
                author.choose_square(page, end)
                checks.append(perf_counter() - start)
                if page.get_attribute("#page", "data-version") == before:
                    sys.exit(f"{files[0]}: the jump to {end} was not saved.")
                _wait_for_odds(page)
                odds.append(perf_counter() - start)
    return Times(opening, checks, odds)


def main() -> None:
    with chromium() as browser:
        measured = {name: measure(browser, files) for name, files in GAMES.items()}
        version = f"Chromium {browser.version}"
    rows = [["Game", "To its check", "To its odds for two", "From opening to the first odds"]]
    rows += [["Budget", f"{CHECK_BUDGET} s", f"{ODDS_BUDGET} s", ""]]
    for name, (opening, *edits) in measured.items():
        cells = (f"{median(times):.2f} s, {max(times):.2f} s" for times in edits)
        rows.append([name, *cells, f"{opening:.2f} s"])
    publish("studio", rows, browser=version)
    for name, times in measured.items():
        if max(times.checks) > CHECK_BUDGET or max(times.odds) > ODDS_BUDGET:
            sys.exit(f"{name} is over its budget.")


if __name__ == "__main__":
    main()

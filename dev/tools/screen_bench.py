"""Times a change on the table until the gallery screen has painted it, and fails over the budget.

    python -m tools.screen_bench

The table is the simulator at a real one's pace, and its USB cable is a loopback socket. The
command and Chromium are real, and so are the times, so run it on a quiet computer. It writes its
table into docs/developing/benchmarks.md.
"""

import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hostsim.drive.compiler import compile_drive
from hostsim.files.table import load_table
from tools.bench_page import publish
from tools.browser import chromium
from tools.screen_rig import Cable, RunningTable, WiredTable, screen_command

BUDGET_MS = 200
_THROWS = 12
_Moments = list[tuple[float, object]]  # milliseconds since 1970, and what is shown from then on
# A timer that is set in a frame's callback runs once that frame has been painted.
_WATCH = """
window.painted = { words: [], markers: [] };
const note = (what, value) =>
  requestAnimationFrame(() => setTimeout(() => painted[what].push([Date.now(), value()])));
window.EventSource = class extends EventSource {
  constructor(address) {
    super(address);
    const on = (topic, act) => this.addEventListener(topic, ({ data }) => act(JSON.parse(data)));
    const wordsOf = ({ card }) => [card.dice, card.sentences.length > 0];
    const squares = () => [...document.querySelectorAll(".marker")].map((m) => +m.dataset.square);
    on("shown", ({ view }) => {
      note("words", () => view && wordsOf(view));
      if (view?.settled) note("markers", squares);
    });
  }
};
"""


def _watch(table: WiredTable, changes: dict[str, _Moments]) -> None:
    """The words are known by their dice, and the markers by where they come to rest."""

    def note() -> None:
        if table.status and (page := table.status.page):
            words = [list(page.dice.faces) if page.dice else [], bool(page.sentences)]
            now: dict[str, object] = {"words": words}
            if table.status.settled and table.status.match:
                now["markers"] = list(table.status.match.position.squares)
            for what, value in now.items():
                if not changes[what] or changes[what][-1][1] != value:
                    changes[what].append((1000 * time.time(), value))

    table.after_slice = note


def delays(changes: _Moments, painted: _Moments) -> list[float]:
    """From each change until the screen shows it, or one that overtook it."""
    found = []
    for place, (made, _) in enumerate(changes):
        for shown, value in painted:
            since = [later for at, later in changes[place:] if at <= shown + 1]
            if value in since:
                found.append(max(0, shown - made))
                break
        else:
            found.append(float("inf"))
    return found


def measure(file: Path) -> tuple[dict[str, list[float]], str]:
    """The delays of the words and of the markers, and the browser's version."""
    changes: dict[str, _Moments] = {"words": [], "markers": []}
    with (
        closing(Cable()) as cable,
        screen_command(cable.url, "--table", file) as command,
        closing(RunningTable(compile_drive(load_table(file)), cable)) as table,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1920, "height": 1080})
        page.add_init_script(_WATCH)
        page.goto(command.address)
        page.wait_for_selector(".marker")
        time.sleep(2)
        table.do(lambda table: _watch(table, changes))
        for _ in range(_THROWS):
            table.do(lambda table: table.hold("throw"))
            time.sleep(0.1)
            table.do(lambda table: table.release("throw"))
            time.sleep(0.1)
            while not table.do(lambda table: table.ready):
                time.sleep(0.1)
        table.do(lambda table: setattr(table, "after_slice", lambda: None))
        time.sleep(2)
        painted, version = page.evaluate("painted"), browser.version
    return {what: delays(changes[what][1:], painted[what]) for what in changes}, version


def main() -> None:
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "table.toml").write_text('board = "goose"\nplayers = 4')
        measured, version = measure(file)
    rows = [["Change", "Median", "Worst", "Budget"]]
    for what, ms in measured.items():
        rows.append([f"The {what}", *(f"{n:.0f} ms" for n in (median(ms), max(ms), BUDGET_MS))])
    publish("screen", rows, browser=f"Chromium {version}")
    if any(max(ms) > BUDGET_MS for ms in measured.values()):
        sys.exit(f"A change took longer than the budget of {BUDGET_MS} ms.")


if __name__ == "__main__":
    main()

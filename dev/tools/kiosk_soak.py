"""Plays hundreds of visits to the kiosk, and writes what its memory did into the docs."""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tools.browser import chromium
from tools.doc_tables import write_table

DOCS = Path(__file__).parents[2] / "docs/developing/benchmarks.md"
VISITS = 200
WARMING = 10
# The most that each may grow. The last turn on show makes some of them vary.
BUDGETS = {
    "JavaScript's heap, KB": 1000,
    "DOM nodes": 100,
    "Event listeners": 0,
    "WebAssembly's memory, KB": 0,
    "MicroPython's heap in use, KB": 1000,
    "The same after a forced collection, KB": 100,
}

_SPY = """
window.Gooselight = {
  set loadMicroPython(load) { this.load = load; },
  get loadMicroPython() { return async (options) => (window.python = await this.load(options)); },
};
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...values) => {
  const made = await instantiate(...values);
  const offered = Object.values(made.instance.exports);
  window.memory = offered.find((each) => each instanceof WebAssembly.Memory);
  return made;
};
"""
# It works Playwright's clock from within the page, since a round trip for each press is too slow.
_VISIT = """async (n) => {
  const wait = (ms) => __pwClock.controller.fastForward(ms);
  const find = (selector) => document.querySelector(selector);
  async function press(selector) {
    find(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await wait(700);
  }
  document.body.hidden = n % 20 > 0; // drawing takes most of the time
  await press("#invitation");
  await press(`#joining .languages :nth-child(${1 + ((n >> 1) % 2)})`);
  await press(`#counts > :nth-child(${1 + (n % 3)})`);
  for (const opener of ["#open-rules", "#open-object", "#board polygon[data-square='6']"]) {
    await press(opener);
    await press("dialog[open] [data-closes]");
  }
  const step = () => find("#throw").dataset.step;
  let throws = 0;
  while (step() !== "over" && (n % 2 === 0 || throws < 3)) {
    throws += ["throw", "jester"].includes(step());
    await press(step() === "asked" ? "#card .choice" : "#throw");
  }
  const isFinished = step() === "over";
  await press("#rail");
  await wait(3000000);
  for (let second = 0; second < 20; second++) await wait(1000);
  if (document.body.dataset.screen !== "inviting") throw new Error("The kiosk did not reset.");
  for (let moment = 0; moment < 6; moment++) await wait(5000);
  if (find(".stopped")) throw new Error("The kiosk crashed.");
  document.body.hidden = false;
  return [isFinished, throws];
}"""


def open_kiosk(page: Page, address: str) -> None:
    """With a clock that moves only when it is told to."""
    page.add_init_script(_SPY)
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(address + "?seed=1")
    page.wait_for_selector("[data-screen=inviting]")


def visit(page: Page, number: int) -> tuple[bool, int]:
    """Return whether the game was finished, and its throws. Every other game is deserted."""
    finished, throws = page.evaluate(_VISIT, number)
    return finished, throws


def measure(page: Page) -> dict[str, int]:
    """MicroPython collects only between two calls from JavaScript, so each line is a call."""
    page.evaluate("python.runPython('import gc; used = gc.mem_alloc()')")
    inspector = page.context.new_cdp_session(page)
    for _ in range(2):
        page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})  # a frame frees animations
        inspector.send("HeapProfiler.collectGarbage")
    counters = inspector.send("Memory.getDOMCounters")
    heap = inspector.send("Runtime.getHeapUsage")["usedSize"]
    inspector.detach()
    for line in ("gc.collect()", "pass", "live = gc.mem_alloc()"):
        page.evaluate("(line) => python.runPython(line)", line)
    asked = ("memory.buffer.byteLength", "python.globals.get('used')", "python.globals.get('live')")
    sizes = map(page.evaluate, asked)
    figures = [heap // 1024, counters["nodes"], counters["jsEventListeners"]]
    return dict(zip(BUDGETS, figures + [size // 1024 for size in sizes], strict=True))


def overgrown(before: dict[str, int], after: dict[str, int]) -> list[str]:
    return [
        f"{name}: from {before[name]} to {after[name]}"
        for name, most in BUDGETS.items()
        if after[name] - before[name] > most
    ]


def soak(site: Path, visits: int) -> list[str]:
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 960, "height": 540})
        open_kiosk(page, (site / "index.html").as_uri())
        samples, played = [], []
        for number in range(1, visits + 1):
            played.append(visit(page, number))
            if number in (WARMING, visits // 2, visits):
                samples.append(measure(page))
                print(f"After {number} visits: {samples[-1]}", flush=True)
    finished, throws = map(sum, zip(*played, strict=True))
    heading = [
        "What",
        "May grow by",
        *(f"After {n} visits" for n in (WARMING, visits // 2, visits)),
    ]
    rows = [
        [name, f"{most:,}", *(f"{sample[name]:,}" for sample in samples)]
        for name, most in BUDGETS.items()
    ]
    rows += [["Games finished", "", "", "", f"{finished:,}"], ["Throws", "", "", "", f"{throws:,}"]]
    if visits >= VISITS:
        write_table(DOCS, "kiosk", [heading, *rows])
    return overgrown(samples[0], samples[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=VISITS)
    parser.add_argument("--site", type=Path, help="a kiosk of the Goose that is already written")
    arguments = parser.parse_args()
    if arguments.visits <= 2 * WARMING + 1:
        parser.error(f"--visits must be more than {2 * WARMING + 1}")
    with TemporaryDirectory() as folder:
        if not arguments.site:
            command = [sys.executable, "-m", "hostsim", "web", "goose", "--kiosk", "-o", folder]
            subprocess.run(command, check=True)
        faults = soak(Path(arguments.site or folder).resolve(), arguments.visits)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()

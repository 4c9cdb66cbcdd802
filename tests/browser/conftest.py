"""A browser, sites to open in it, and pages that fail their test at the first complaint."""

from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest
import tomlkit
from playwright.sync_api import expect

from hostsim.web._npm import Package
from tests.support.page import EAVESDROP, ODD
from tests.support.studio import studio_in
from tools import author
from tools.browser import chromium, hosting
from tools.sites import written_site

AXE = Package(
    "axe-core",
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PATIENCE_MS = 30_000
# axe gets the real timers, so that it can judge a page whose clock is stopped.
REAL_TIMERS = "const { setTimeout, clearTimeout } = window.__pwClock?.builtins ?? window;"
# In mid-fade a colour is too faint, and in mid-glide the clipped sheet seems to cover a button.
RUN_AXE = """async (options) => {
  for (const each of document.getAnimations()) {
    if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  }
  return (await axe.run(options)).violations;
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`site("goose")` is the folder of `gooselight web goose`. Tests share it, unchanged."""
    return partial(written_site, tmp_path_factory.mktemp("sites"))


@pytest.fixture(scope="session")
def odd_site(site, tmp_path_factory):
    """A table for two, with a die of eight sides, and texts that look like HTML."""
    folder = tmp_path_factory.mktemp("odd")
    board = {"format": 1, "title": ODD["title"], "last": 20, "dice": [8]}
    board["squares"] = [{"at": 3, "name": ODD["name"], "story": ODD["story"], "again": True}]
    table = {"board": "odd.toml", "players": 2, "names": [ODD["player"]], "languages": ["en"]}
    for file, keys in (("odd.toml", board), ("table.toml", table)):
        (folder / file).write_text(tomlkit.dumps(keys), encoding="utf-8")
    return site("--table", folder / "table.toml")


@pytest.fixture
def serve():
    """`serve(folder, headers={})` is an address on 127.0.0.1. Each call gives another origin."""
    with ExitStack() as servers:
        yield lambda folder, headers=None: servers.enter_context(hosting(folder, headers))


@pytest.fixture
def complaints():
    """Console errors, uncaught errors, and requests to another origin.

    A test that provokes one asserts as much, and clears the list.
    """
    complaints = []
    yield complaints
    assert not complaints, "\n".join(complaints)


@pytest.fixture
def new_page(browser, complaints, serve):  # the servers outlive the pages
    """`new_page(**options)` is a page with storage of its own. The options are `new_context`'s.

    `page.context.new_page()` is a second tab, and is watched too.
    """

    def watch_console(message):
        if message.type == "error":
            complaints.append(f"console: {message.text[:300]} ({message.location['url']})")

    def watch_request(request):
        if is_foreign(request):
            complaints.append(f"asked another origin for {request.url[:300]}")

    def new_page(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        contexts.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(EAVESDROP)
        context.on("console", watch_console)
        context.on("weberror", lambda error: complaints.append(f"uncaught: {error.error}"))
        context.on("request", watch_request)
        return context.new_page()

    with ExitStack() as contexts:
        yield new_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def still(new_page):
    """A page with less motion, which costs far less to play."""
    return new_page(reduced_motion="reduce")


def is_foreign(request):
    asked = urlsplit(request.url)
    if asked.scheme in ("data", "blob"):
        return False
    if request.is_navigation_request():
        return asked.scheme != "file" and asked.hostname not in ("127.0.0.1", "localhost")
    return asked[:2] != urlsplit(request.frame.url)[:2]


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails if the page, once it is at rest, breaks a rule of WCAG 2.2 AA."""
    source = AXE.read("axe.min.js")[0].decode()

    def axe(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {REAL_TIMERS}\n{source}\n}}")
        # To preload is to fetch the style sheets again, which a page on disk may not.
        options = {"runOnly": WCAG_22_AA, "preload": False}
        found = page.evaluate(RUN_AXE, options)
        violations = [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]
        assert not violations, "\n".join(violations)

    return axe


@pytest.fixture
def open_studio(tmp_path, new_page):
    """A page on a studio whose folder has those files, and a `tests.support.studio.Tab` on it."""

    def open_studio(*copied, **files):
        tab = studios.enter_context(studio_in(tmp_path / "game", *copied, **files))
        page = new_page(viewport={"width": 1366, "height": 768})
        studios.callback(page.context.close)
        author.visit(page, tab.address)
        return page, tab

    with ExitStack() as studios:
        yield open_studio

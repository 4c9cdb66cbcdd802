"""The gallery screen's type reads at four metres, as docs/guides/screen.md works it out."""

import math
import random
from contextlib import closing

import pytest
from playwright.sync_api import expect

from gooselight.show.page import Page
from gooselight.show.result import Story
from gooselight.show.story import Teller
from gooselight.table.match import Match
from gooselight.table.status import Status
from hostsim.drive.compiler import compile_drive
from hostsim.drive.font import plain
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.table.model import TableFile
from hostsim.gallery._event_stream import EventStream
from hostsim.gallery._server import Server
from hostsim.gallery._site import screen_site
from hostsim.view.builder import ViewBuilder
from hostsim.view.desktop.editions import editions_of

MM_A_PIXEL = 55 * 25.4 / math.hypot(1920, 1080)
LEAST_CAPITAL_MM = 4000 * math.tan(math.radians(16 / 60))
GAMES = 60  # for each board, shared among tables of two, six and twelve
PLAYING = {"state": "mirroring", "mood": "play", "invitations": [], "joined": None, "throws": []}
CAPITALS = """(selector) => [...document.querySelectorAll(selector)].map((node) => {
  const { fontStyle, fontWeight, fontFamily, fontSize } = getComputedStyle(node);
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${fontStyle} ${fontWeight} 1000px ${fontFamily}`;
  return (pen.measureText("H").actualBoundingBoxAscent / 1000) * parseFloat(fontSize);
})"""
LONGER_TRACK = """() => {
  const { squares, stands } = Gooselight.data.boards[0];
  for (let n = 64; n < 256; n++) [squares[n], stands[n]] = [squares[63], stands[63]];
}"""
SPILLS = """() => [...document.querySelectorAll("html, main, .card-body, #legend, #seats, li")]
  .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.id || e.className || e.tagName)"""


def turns_of(board):
    """One of each run of events in some seeded games."""
    dice, found = random.Random(1), {}
    for players in (2, 6, 12) * (GAMES // 3):
        match = Match(board, players)
        while not match.position.over:
            happened = match.throw([dice.randint(1, sides) for sides in match.dice])
            likeness = tuple(event.kind for event in happened)
            found.setdefault(likeness, (players, match.history[-1], match.position, happened))
    return found.values()


def longest_views(name):
    drive = compile_drive(TableFile(players=2, languages=["en", "fr"]), load_board(name))
    editions, board = editions_of(drive), drive.contents.boards[0].rules(())
    turns = turns_of(board)
    for language, font in enumerate(drive.fonts):
        teller, views = Teller(editions.get(0, language), board), []
        for players, throw, after, happened in turns:
            status = Status()
            status.match = match = Match(board, players)
            match.history, match.position = [throw], after
            headline = Story(teller, throw[0], after, happened).headline()
            foot = teller.say("foot_next", who=teller.who(after.seat))
            status.page = Page(font.encode(plain(headline)), ["?"], font.encode(plain(foot)))
            view = ViewBuilder(editions).view(status, language)
            assert view["card"]["square"] is not None
            views.append(view)
        views.sort(key=lambda view: -sum(20 + len(each) for each in view["card"]["sentences"]))
        story = max(map(teller.words.story, range(board.last + 1)), key=len)
        yield from ((view, story) for view in views[:2])


@pytest.fixture(scope="module")
def screen():
    """Every board's turns are shown beside the Goose's sheet, which has no bearing on the type."""
    exhibit = TableFile(mode="exhibit", board=["goose"], languages=["en", "fr"])
    events, drive = EventStream(), compile_drive(exhibit)
    with closing(Server(0, events)) as server, server.serving():
        server.files = screen_site(drive, speak=False, sheet_pixels=400).files

        def show(page, view, story):
            if page.url != server.address:
                page.goto(server.address)
                page.evaluate(LONGER_TRACK)
            show.count += 1
            square = 1 + show.count % 60
            edition = f"Gooselight.data.boards[0].editions.{view['language']}"
            page.evaluate(f"(story) => {{ {edition}.stories[{square}] = story; }}", story)
            view = view | {"card": view["card"] | {"square": square}}
            events.publish(shown=PLAYING | {"view": view})
            expect(page.locator("#picture .close-up")).to_have_attribute("data-square", str(square))
            page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")

        show.count = 0
        yield show


@pytest.fixture(scope="module")
def longest():
    return [each for name in SHIPPED for each in longest_views(name)]


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_the_longest_turns_and_stories_read_at_four_metres(screen, longest, new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    too_small = []
    for view, story in longest:
        screen(page, view, story)
        assert not page.evaluate(SPILLS)
        mm = MM_A_PIXEL * min(page.evaluate(CAPITALS, "#card :is(h2, p):not(:empty), #story"))
        too_small += [(round(mm, 1), view["card"]["sentences"])] * (mm < LEAST_CAPITAL_MM)
    assert not too_small


@pytest.mark.parametrize("crowd", [2, 4, 12])
def test_a_crowd_of_markers_stands_on_its_own_square(screen, longest, new_page, crowd):
    page = new_page(viewport={"width": 1920, "height": 1080}, reduced_motion="reduce")
    view, story = longest[0]
    seats = crowd * [view["game"]["seats"][0] | {"square": 0, "out": False}]
    game = view["game"] | {"seats": seats, "winner": None}
    screen(page, view | {"game": game}, story)
    start = page.locator("polygon[data-square='0']").bounding_box()
    boxes = [marker.bounding_box() for marker in page.locator(".marker").all()]
    assert len(boxes) == crowd
    for at, length in ("x", "width"), ("y", "height"):
        for box in boxes:
            assert 0 < box[at] + box[length] / 2 - start[at] < 1.05 * start[length]


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (720, 1280), (3840, 2160)])
def test_nothing_scrolls_or_spills_even_with_far_longer_words(screen, longest, new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    view, story = max(longest, key=lambda each: len(each[0]["game"]["seats"]))
    card = view["card"] | {"sentences": 2 * view["card"]["sentences"]}
    screen(page, view | {"card": card}, " ".join(4 * [story]))
    assert not page.evaluate(SPILLS)

"""The board and Looking. Most tests use a page that has nothing else but the table."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import page as visitor

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
STYLES = ("fonts", "tokens", "base", "board", "look")
SCRIPTS = (
    *("data", "runtime", "drive", "table", "words", "prose", "look-viewer", "look"),
    *("board-print", "board-camera", "board-markers", "board-spots", "board"),
)
PAGE = "".join(
    [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Board</title>',
        '<link rel="icon" href="icon.svg">',
        *(f'<link rel="stylesheet" href="{name}.css">' for name in STYLES),
        '<div id="host" style="height: min(100vh, 90vw)"></div><dialog></dialog>',
        *(f'<script src="{name}.js"></script>' for name in SCRIPTS),
    ]
)
BEGIN = """async ([players, rules]) => {
  const dialog = document.querySelector("dialog");
  const looking = Gooselight.createLooking(dialog);
  window.table = await Gooselight.startTable({ keeps: false });
  await table.speakIn("en");
  Gooselight.speakIn("en");
  const onLook = (what) => (looking.show(table.view(), what), dialog.showModal());
  window.board = Gooselight.createBoard(host, { follows: true, onLook });
  table.begin(0, rules, players);
  board.show(table.view());
}"""


@pytest.fixture
def begin(site, new_page, tmp_path):
    def begin(players=2, rules=(), board="goose", **options):
        folder = shutil.copytree(site(board), tmp_path / "site")
        (folder / "board.html").write_text(PAGE)
        page = new_page(**options)
        page.goto((folder / "board.html").as_uri() + "?seed=1")
        page.evaluate(BEGIN, [players, list(rules)])
        return page

    return begin


def square(page, number):
    return page.locator(f'.board-spots [data-square="{number}"]')


def middle(locator):
    box = locator.bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def settle(page):
    page.evaluate("new Promise(requestAnimationFrame)")
    page.wait_for_function("document.getAnimations().length === 0")


def test_a_touched_square_is_told_and_leads_along_the_track(begin, axe):
    page = begin()
    square(page, 19).click()
    dialog = page.get_by_role("dialog", name="Ale House")
    expect(dialog).to_contain_text(re.compile(r"Square\s19.*Pay\s1\..*An ale house sold beer"))
    axe(page)
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("heading", level=2)).to_have_text(re.compile(r"Square\s20"))


def test_the_keyboard_reaches_the_rule_in_force_the_details_and_the_object(begin, axe):
    page = begin(rules=["quick"])
    axe(page)
    for key in ["Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".look-here li")).to_have_count(2)
    for key in ["Escape", *["PageDown"] * 6, *["ArrowRight"] * 3, "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".look-rule")).to_contain_text(re.compile(r"pass\s63"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog", name="Jonathan Wild")).to_be_visible()
    page.get_by_role("button", name="The whole print").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("MISC.296-1991")
    expect(page.locator(".look-link a")).to_have_attribute("href", re.compile("vam.ac.uk"))
    axe(page)
    sheet = page.locator(".look .board-sheet")
    whole = sheet.bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").press("Enter")
    settle(page)
    assert sheet.bounding_box()["width"] > 1.5 * whole


def test_the_real_page_opens_a_square_at_a_touch_and_closes_it(site, new_page, axe):
    page = new_page(**PHONE)
    visitor.visit(page, visitor.on_disk(site("goose")))
    page.locator("#play").tap()
    visitor.step(page)
    page.locator('#board .board-spots [data-square="1"]').tap()
    dialog = page.get_by_role("dialog", name=re.compile(r"Square\s1"))
    expect(dialog).to_contain_text("Landing here does nothing.")
    axe(page)
    visitor.dialog_ready(page)
    dialog.get_by_role("button", name="Close").tap()
    expect(dialog).to_be_hidden()


def test_a_phone_keeps_sight_of_a_marker_that_a_square_has_sent_away(begin):
    page = begin(**PHONE)
    page.evaluate("""async () => {
      for (const move of table.throw([2, 4]).moves) await board.move(move, 0.1);
      board.show(table.view());
      board.focusOn(6);
    }""")
    settle(page)
    expect(page.locator(".is-told")).to_have_attribute("data-square", "6")
    expect(page.locator('.marker[data-square="12"]')).to_be_in_viewport(ratio=1)


def test_a_square_is_touched_through_the_box_of_a_detail(begin):
    page = begin()
    for spot, name in [('square="63"', "Finish"), ('detail="4"', "The drinkers")]:
        page.locator(f".board-spots [data-{spot}]").click()
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        page.keyboard.press("Escape")


def test_twelve_markers_on_the_start_hide_none_of_their_numbers(begin):
    markers = begin(12).locator(".marker").all()
    places, width = list(map(middle, markers)), markers[1].bounding_box()["width"]
    assert [marker.text_content() for marker in markers] == [str(n) for n in range(1, 13)]
    assert min(abs(a - b) for n, a in enumerate(places) for b in places[:n]) > 0.95 * width


def test_a_walk_passes_over_each_square_and_can_be_cut_short(begin):
    page = begin()
    page.evaluate("""() => {
      window.walk = board.move({ kind: "walk", seat: 0, from: 10, to: 20, ms: 600_000 });
      for (const each of document.getAnimations()) (each.pause(), (each.currentTime = 300_000));
    }""")
    marker, near = page.locator(".marker").first, square(page, 1).bounding_box()["width"] / 2
    assert abs(middle(marker) - middle(square(page, 15))) < near
    page.evaluate("board.finish(), walk")
    assert abs(middle(marker) - middle(square(page, 20))) < near


def test_nothing_travels_on_a_still_board(begin):
    page = begin(**PHONE)
    moving = page.evaluate("""() => {
      board.setStill(true);
      for (const move of table.throw([3, 3]).moves) board.move(move);
      board.celebrate(0);
      return document.getAnimations().length;
    }""")
    assert moving == 0
    expect(page.locator(".marker.has-won")).to_have_attribute("data-square", "12")


def test_a_phone_follows_the_game_pans_and_shows_the_whole_board(begin):
    page = begin(**PHONE)
    page.evaluate("async () => { for (const m of table.throw([3, 4]).moves) await board.move(m) }")
    settle(page)
    before = middle(square(page, 7))
    assert square(page, 7).bounding_box()["width"] > 80
    assert abs(before.real - 375 / 2) < 5
    page.mouse.move(100, 100)
    page.mouse.down()
    page.mouse.move(200, 100, steps=5)
    page.mouse.up()
    assert middle(square(page, 7)).real - before.real == pytest.approx(100, abs=2)
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_role("button", name="Whole board").tap()
    settle(page)
    assert page.locator("#host .board-sheet").bounding_box()["width"] < 375
    page.get_by_role("button", name="Follow the game").tap()
    settle(page)
    assert abs(middle(square(page, 7)) - before) < 2


@pytest.mark.parametrize("board", ["goose", "examples/quiz.toml"])
def test_moves_alone_keep_the_markers_true_and_leave_nothing_behind(begin, board):
    page = begin(4, board=board, **PHONE)
    strays = page.evaluate("""async () => {
      const strays = [];
      for (let games = 0; games < 2; games++) {
        table.begin(0, ["quick"], 4);
        board.show(table.view());
        for (let view = table.view(); view.phase !== "over"; ) {
          const { phase } = view;
          const answer = phase === "asked" ? 0 : null;
          const turn = view.card?.drawn ? table.answer(answer) : table.throw();
          for (const move of turn.moves) await board.move(move, 0.002);
          view = table.view();
          const shown = [...document.querySelectorAll(".marker")].map((m) => m.dataset.square);
          const real = view.game.seats.map((seat) => seat.square);
          if (String(shown) !== String(real)) strays.push({ shown, real, turn });
          board.show(view);
        }
      }
      return strays;
    }""")
    assert strays == []
    expect(page.locator(".marker.has-won")).to_have_count(1)
    expect(page.locator(".board-markers > *")).to_have_count(4)

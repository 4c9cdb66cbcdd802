"""Whole games on the built page, against the referee."""

import re

import pytest
import tomlkit
from playwright.sync_api import expect

from hostsim.files.board import SHIPPED, load_board
from tests.support import page as visitor
from tests.support.page import PHONE, marked_squares, on_disk, view
from tests.support.paths import EXAMPLES, ROOT
from tests.support.refereed import as_the_referee_puts_it, refereed, winning_throws
from tools.made_up_languages import write_word_files

POLICY = re.search(r"default-src [^`\n]*", (ROOT / "docs/guides/web.md").read_text("utf-8"))[0]
# With its dice, two players finish a short Goose in a few throws.
QUICK_SEED = "?seed=30"


def play_to_a_win(page, name, players, rules=(), in_a_frame=False, **choice):
    """With real dice, and a reload half way."""
    throws = winning_throws(name, players, rules, **choice)
    verdicts = refereed(name, players, throws, rules)
    frame = page.frames[1 if in_a_frame else 0]
    for number, (dice, verdict) in enumerate(zip(throws, verdicts, strict=True), 1):
        page.keyboard.type("".join(map(str, dice)))
        visitor.hurry(frame)
        now = view(frame)
        assert as_the_referee_puts_it(now["game"]) == verdict, f"throw {number} of {throws}"
        assert marked_squares(frame) == verdict["squares"]
        if number == len(throws) // 2 and not in_a_frame:
            visitor.reload(page)
            assert view(frame) == now
    winner = now["game"]["seats"][verdict["winner"] - 1]["name"]
    expect(frame.get_by_role("heading", name=f"{winner} wins")).to_be_visible()
    assert len(now["history"]) == len(throws)


def throw_to_a_win(page, press):
    """With the page's own dice, in a short Goose for two."""
    throws, games = [], []
    while visitor.step(page) != "over":
        press()
        visitor.hurry(page)
        now = view(page)
        throws.append(now["dice"])
        games.append(as_the_referee_puts_it(now["game"]))
        assert len(now["history"]) == len(throws) < 40
        assert page.evaluate("scrollY") == 0
        expect(page.locator("#throw")).to_be_focused()
    assert games == refereed("goose", 2, throws, ["quick"])
    expect(page.get_by_role("heading", name="wins!")).to_be_in_viewport(ratio=1)


def test_a_whole_game_is_played_by_touch_on_a_phone_and_played_again(new_page, site):
    page = new_page(**PHONE)
    visitor.visit(page, (site("goose") / "index.html").as_uri() + QUICK_SEED)
    page.tap("label:has([value=quick])")
    page.tap("#play")
    visitor.step(page)
    button = page.locator("#throw").bounding_box()
    assert button["height"] >= 44
    throw_to_a_win(page, lambda: page.touchscreen.tap(button["x"] + 50, button["y"] + 20))
    visitor.open_dialog(page, "throw")
    page.tap("#play-again")
    assert (visitor.step(page), marked_squares(page)) == ("throw", [0, 0])


def test_a_whole_game_is_played_by_keyboard_and_the_focus_is_never_lost(still, site):
    visitor.visit(still, (site("goose") / "index.html").as_uri() + QUICK_SEED)
    for _ in range(20):
        still.keyboard.press("Tab")
        if still.evaluate("document.activeElement.name") == "length":
            break
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        still.keyboard.press(key)
    throw_to_a_win(
        still, lambda: still.keyboard.press(("Space", "Enter")[visitor.turns(still) % 2])
    )


def test_the_goose_is_played_to_a_win_from_a_strict_server(still, site, serve):
    above = serve(site().parent, {"Content-Security-Policy": POLICY})
    visitor.begin_with_real_dice(still, f"{above}{site().name}/", players=3)
    play_to_a_win(still, "goose", players=3, seed=1)


def test_the_mansion_is_played_to_a_win_from_disk(still, site):
    visitor.begin_with_real_dice(still, on_disk(site()), game=SHIPPED.index("mansion"))
    play_to_a_win(still, "mansion", players=2, lengths=range(8, 16))


def test_the_traced_oval_is_played_to_a_win_though_its_table_has_no_dice_buttons(still, site):
    folder = site("--table", "examples/oval-table.toml")
    visitor.begin_with_real_dice(still, on_disk(folder))
    assert view(still)["rules"] == ["quick"]  # an exhibit's game is short
    play_to_a_win(still, str(EXAMPLES / "oval.toml"), players=2, rules=["quick"])
    assert len(list((folder / "sheets").iterdir())) == 1


def test_a_board_in_rows_plays_with_no_table_file_though_it_outgrows_the_grid(still, site):
    board = str(EXAMPLES / "ten-by-ten.toml")
    visitor.begin_with_real_dice(still, on_disk(site("examples/ten-by-ten.toml")))
    throws = winning_throws(board, 2, lengths=range(14, 60))[:4]
    visitor.type_dice(still, *throws)
    assert as_the_referee_puts_it(view(still)["game"]) == refereed(board, 2, throws)[-1]


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_it_plays_in_an_iframe_of_another_origin(still, site, serve, tmp_path, sandbox):
    (tmp_path / "index.html").write_text(
        '<!doctype html><title>A museum</title><link rel="icon" href="data:,">'
        f'<iframe src="{serve(site("goose"))}" width="1200" height="760" {sandbox}></iframe>'
    )
    still.goto(serve(tmp_path))
    frame = still.frames[1]
    frame.wait_for_selector(visitor.PLAYABLE)
    visitor.switch(frame, "realDice")
    visitor.begin(frame)
    play_to_a_win(still, "goose", players=2, in_a_frame=True, lengths=range(3, 6))
    assert frame.locator("#notice").is_visible() == bool(sandbox)
    faces = "[...document.fonts].filter((face) => face.status == 'loaded').map((it) => it.family)"
    assert {"Gooselight Serif", "Gooselight Sans"} <= set(frame.evaluate(faces))


def test_a_table_speaks_eight_languages_in_the_middle_of_a_game(still, site, tmp_path):
    oval = str(EXAMPLES / "oval.toml")
    table = {"board": oval, "players": 2, "words": write_word_files(tmp_path, load_board(oval))}
    (tmp_path / "table.toml").write_text(tomlkit.dumps(table))
    visitor.visit(still, on_disk(site("--table", tmp_path / "table.toml")))
    visitor.begin(still)
    visitor.press(still)
    told = set()
    for code in ["fr", "el", "uk", "hu", "pl", "tr", "ru", "en"]:
        still.select_option("#language", code)
        expect(still.locator("html")).to_have_attribute("lang", code)
        told.add(visitor.text_of(still, ".card-sentences"))
    assert len(told) == 8

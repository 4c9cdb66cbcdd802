"""Whole games on the built page, against the referee."""

import json
import subprocess
import sys
from random import Random

import pytest
import tomlkit
from playwright.sync_api import expect

from gooselight.rules import play
from hostsim.files.board import load_board
from tests.support.paths import EXAMPLES
from tools.made_up_languages import write_word_files
from tools.visitor import Visitor

PRINTS = {"goose": "Game of the Goose", "mansion": "Mansion of Happiness"}
# The policy that docs/guides/web.md gives.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self'; font-src data:"
)


def winning_throws(name, players, rules=(), seed=0, lengths=range(12, 18)):
    """The first seeded game that someone wins in about that many throws."""
    board, random = load_board(name).rules(rules), Random(seed)
    while True:
        position, throws = board.start(players), []
        while not position.over and len(throws) < lengths[-1]:
            sides = board.dice_for(position)
            throws.append([random.randint(1, each) for each in sides])
            position, _ = play(board, position, throws[-1])
        if position.winner is not None and len(throws) in lengths:
            return throws


def refereed(name, players, throws, rules=()):
    command = [sys.executable, "-m", "hostsim", "referee", name, "--json", f"--players={players}"]
    command += [f"--rule={rule}" for rule in rules] + ["+".join(map(str, dice)) for dice in throws]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    return [{"out": []} | json.loads(line) for line in lines]


def as_the_referee_puts_it(game):
    seats = game["seats"]
    return {
        "squares": [seat["square"] for seat in seats],
        "counters": [seat["counters"] for seat in seats],
        "out": [number for number, seat in enumerate(seats, 1) if seat["out"]],
        "pool": game["pool"],
        "next": None if game["next"] is None else game["next"] + 1,
        "winner": None if game["winner"] is None else game["winner"] + 1,
        "over": game["over"],
    }


def play_to_a_win(visitor, name, players, rules=(), reload=True, **choice):
    throws = winning_throws(name, players, rules, **choice)
    verdicts = refereed(name, players, throws, rules)
    for number, (dice, verdict) in enumerate(zip(throws, verdicts, strict=True), 1):
        visitor.enter(dice)
        view = visitor.view
        assert as_the_referee_puts_it(view["game"]) == verdict, f"throw {number} of {throws}"
        if reload and number == len(throws) // 2:
            visitor.reload()
            assert visitor.view == view
    winner = view["game"]["seats"][verdict["winner"] - 1]["name"]
    expect(visitor.frame.get_by_role("heading", name=f"{winner} wins")).to_be_visible()
    assert len(view["history"]) == len(throws)


@pytest.mark.parametrize("name", PRINTS)
def test_a_print_is_played_to_a_win_from_disk(page, site, name):
    visitor = Visitor(page, (site() / "index.html").as_uri())
    visitor.begin(PRINTS[name], players=2)
    play_to_a_win(visitor, name, players=2)


@pytest.mark.parametrize("name", PRINTS)
def test_a_print_is_played_to_a_win_from_a_strict_server(page, site, serve, axe, name):
    above = serve(site().parent, {"Content-Security-Policy": POLICY})
    visitor = Visitor(page, f"{above}{site().name}/")
    visitor.begin(PRINTS[name], players=3)
    play_to_a_win(visitor, name, players=3, seed=1)
    axe(page)


def test_the_traced_oval_is_played_to_a_win_though_its_table_has_no_dice_buttons(page, site):
    folder = site("--table", "examples/oval-table.toml")
    visitor = Visitor(page, (folder / "index.html").as_uri())
    visitor.enter([2])
    visitor.press("THROW")
    visitor.press("THROW")  # the exhibit's short game is the first answer
    assert visitor.view["rules"] == ["quick"]
    play_to_a_win(visitor, str(EXAMPLES / "oval.toml"), players=2, rules=["quick"])
    assert [path.name for path in (folder / "sheets").iterdir()] == ["0.webp"]


def test_a_board_in_rows_plays_with_no_table_file_though_it_outgrows_the_grid(page, site):
    board = str(EXAMPLES / "ten-by-ten.toml")
    visitor = Visitor(page, (site(board) / "index.html").as_uri())
    visitor.begin()
    throws = winning_throws(board, 2, lengths=range(14, 60))[:6]
    for dice in throws:
        visitor.enter(dice)
    assert as_the_referee_puts_it(visitor.view["game"]) == refereed(board, 2, throws)[-1]


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_it_plays_in_an_iframe_of_another_origin(page, site, serve, tmp_path, sandbox):
    (tmp_path / "index.html").write_text(
        '<!doctype html><title>A museum</title><link rel="icon" href="data:,">'
        f'<iframe src="{serve(site())}" width="1200" height="760" {sandbox}></iframe>'
    )
    visitor = Visitor(page, serve(tmp_path), in_an_iframe=True)
    visitor.begin(PRINTS["goose"])
    play_to_a_win(visitor, "goose", players=2, reload=not sandbox, lengths=range(4, 8))
    assert visitor.notice == ("blocked" if sandbox else "")
    faces = "[...document.fonts].filter((face) => face.status == 'loaded').map((it) => it.family)"
    assert {"Gooselight Serif", "Gooselight Sans"} <= set(visitor.frame.evaluate(faces))


def test_a_table_speaks_eight_languages_in_the_middle_of_a_game(page, site, tmp_path):
    oval = EXAMPLES / "oval.toml"
    table = {
        "board": str(oval),
        "players": 2,
        "words": write_word_files(tmp_path, load_board(str(oval))),
    }
    (tmp_path / "table.toml").write_text(tomlkit.dumps(table))
    visitor = Visitor(page, (site("--table", tmp_path / "table.toml") / "index.html").as_uri())
    visitor.press("THROW")
    told = set()
    for code in ["fr", "el", "uk", "hu", "pl", "tr", "ru", "en"]:
        page.evaluate("(code) => Gooselight.table.speakIn(code)", code)
        visitor.wait()
        expect(page.locator("html")).to_have_attribute("lang", code)
        (turn,) = visitor.view["history"]
        told.add(turn)
    assert len(told) == 8


def test_titles_names_and_stories_stay_text(page, site, tmp_path):
    title, name, story = "</title></script>", "<img src=x>", "<b>\"'&amp;\\n</b><!--\u2028<script>"
    board = {"format": 1, "title": title, "last": 20}
    board["squares"] = [{"at": 3, "name": name, "story": story, "again": True}]
    table = {"board": "odd.toml", "players": 2, "names": ["<i>&lt;"], "languages": ["en"]}
    for file, keys in (("odd.toml", board), ("table.toml", table)):
        (tmp_path / file).write_text(tomlkit.dumps(keys), encoding="utf-8")
    visitor = Visitor(page, (site("--table", tmp_path / "table.toml") / "index.html").as_uri())
    assert title in page.title()
    expect(page.get_by_role("heading", name=title).first).to_be_attached()
    visitor.enter([1, 2])
    shown = page.locator("body").inner_text()
    assert name in shown and "<i>&lt;" in shown and " ".join(story.split()) in shown

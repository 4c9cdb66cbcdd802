"""The page's half of the table, on CPython, and through it the firmware's commands."""

import json
import random
import subprocess
import sys
from functools import cache

import pytest

from gooselight.table.remote import Remote
from hostsim.drive.compiler import LIBRARIES
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.referee import summary, take_throws
from hostsim.simulator import Simulator
from hostsim.web._embedded import edition_files, embedded_files
from hostsim.web.onboard.session import Session
from hostsim.web.table import playing_drive
from tests.support.paths import EXAMPLES


@cache
def built(board):
    drive = playing_drive(TableFile(board=[board]))
    return drive, embedded_files(drive) | edition_files(drive, "en")


@pytest.fixture
def lay_out(tmp_path, monkeypatch):
    def lay_out(board="goose"):
        drive, files = built(str(board))
        (tmp_path / "data").mkdir()
        for name, content in (drive.files | files).items():
            if name.startswith("data/"):
                (tmp_path / name).write_bytes(content)
        monkeypatch.chdir(tmp_path)
        random.seed(1)
        return drive

    return lay_out


def begun(players=2, rules=()):
    session = Session("")
    session.begin(0, list(rules), players, False)
    return session


def as_json(value):
    return json.loads(json.dumps(value))


def test_a_turn_is_told_with_the_typed_names_and_moves_the_markers(lay_out):
    lay_out()
    session = begun()
    session.rename(["Ada"])
    moves = json.loads(session.call("throw", "[[4, 2]]"))["moves"]
    assert [(each["kind"], each["to"]) for each in moves if each["from"] != each["to"]] == [
        ("walk", 6),
        ("jump", 12),
    ]
    view = session.view()
    assert (view["phase"], view["card"]["headline"]) == ("throw", "Bridge")
    assert "Ada threw 4+2" in view["history"][0]


def test_any_turn_is_explained_even_after_the_finish_is_shortened_and_a_reload(lay_out):
    lay_out()
    session = begun()
    for dice in [4, 2], [1, 1], [2, 1]:
        session.throw(dice)
    session.shorten()
    for each in session, Session(session.save()):
        assert "(Rule\u202f3)" in " ".join(each.explain(0))
        assert (each.view()["rules"], each.view()["canUndo"]) == (["quick"], False)


def test_an_ended_game_stays_ended_and_keeps_the_names(lay_out):
    lay_out()
    session = begun()
    session.rename(["", "Ben"])
    session.throw(None)
    session.end()
    again = Session(session.save())
    assert again.view()["phase"] == "none" and again.offers()["names"][:2] == ["", "Ben"]
    assert again.offers()["boards"][0]["lengths"][0]["name"] == "printed"


@pytest.mark.slow
def test_a_quiz_agrees_with_the_referee_through_undos_and_reloads(lay_out):
    drive = lay_out(EXAMPLES / "quiz.toml")
    board = load_board(EXAMPLES / "quiz.toml").rules()
    session, line, phases = begun(), [board.start(2)], set()
    while not line[-1].over:
        words = [str(session.throw(None)["dice"][0])]
        view = as_json(session.view())
        session = Session(session.save())
        assert as_json(session.view()) == view
        phases.add(view["phase"])
        if view["phase"] in ("asked", "read"):
            match = session._remote.status.match
            words.append(f"card={match.history[-1][0].drawn[0] - match.position.drawing[0] + 1}")
            words += ["answer=2"] * (view["phase"] == "asked")
            session.answer(1 if view["phase"] == "asked" else None)
        line.append(take_throws(board, line[-1], words)[0][1])
        if random.random() < 0.15:
            session.undo()
            line.pop()
        view = session.view()
        assert [seat["square"] for seat in view["game"]["seats"]] == line[-1].squares
        assert len(view["history"]) == len(line) - 1
    assert phases >= {"asked", "read", "throw"}
    with Simulator(drive, nvm=bytes.fromhex(json.loads(session.save())["journal"])) as table:
        assert table.game == summary(line[-1], board)


@pytest.mark.parametrize(
    "command",
    [
        lambda remote: remote.throw([7, 1]),
        lambda remote: remote.throw([3]),
        lambda remote: remote.answer(0),
        lambda remote: remote.undo(),
        lambda remote: remote.begin(1, [], 2),
        lambda remote: remote.begin(0, ["swap"], 2),
        lambda remote: remote.begin(0, [], 13),
        lambda remote: remote.shorten(),
    ],
)
def test_a_command_that_does_not_apply_changes_nothing(lay_out, command):
    lay_out()
    remote = Remote(journal := bytearray(b"\xff" * 4096))
    remote.begin(0, ["quick"], 2)
    before = bytes(journal)
    with pytest.raises(ValueError):
        command(remote)
    assert journal == before and remote.throw([1, 1])


@pytest.mark.parametrize("board", ["goose", EXAMPLES / "quiz.toml"])
def test_the_embedded_python_is_all_that_the_session_imports_and_no_more(board, tmp_path):
    files = built(str(board))[1]
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    # Written for MicroPython, which reads no annotations.
    ticks = tmp_path / "lib/adafruit_ticks.py"
    ticks.write_bytes(b"from __future__ import annotations\n" + ticks.read_bytes())
    program = """
import __future__, sys, types
sys.path.insert(0, "lib")
sys.modules["gooselight_aliases"] = types.SimpleNamespace()
sys.modules["micropython"] = types.SimpleNamespace(const=int)
from hostsim.web.onboard.session import Session
session = Session("")
session.offers()
session.begin(0, ["quick"], 2, False)
while (phase := session.view()["phase"]) != "over":
    session.throw(None) if phase == "throw" else session.answer(None)
Session(session.save()).explain(0)
print(*sys.modules)
"""
    command = [sys.executable, "-I", "-S", "-c", program]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert not ran.stderr
    embedded = {
        name[4:-3].removesuffix("/__init__").replace("/", ".")
        for name in files
        if name.endswith(".py")
    }
    for_some_boards = {"gooselight.rules._rare", "gooselight.rules.cards", "gooselight.table.decks"}
    assert embedded - set(ran.stdout.split()) <= for_some_boards


def test_the_released_player_still_plays_by_its_buttons(lay_out, tmp_path):
    files = lay_out().files
    for name in LIBRARIES:  # MicroPython, for which it was written, reads no annotations
        (tmp_path / name).write_bytes(
            b"from __future__ import annotations\n" + files[f"lib/{name}"]
        )
    program = """
import json, random
from hostsim.web.onboard.player import Player, is_sound
player, news = Player("", random.randrange), {}
for button in "throw", "throw", "4", "2", "throw":
    player.press(button)
    news |= json.loads(player.frame(3000, False))
print(news["view"]["game"]["seats"][0]["square"], is_sound(news["save"]))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == "12 True\n", ran.stderr

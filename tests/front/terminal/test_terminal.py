"""Play with no screen: in a terminal, and with none."""

import os
import select
import signal
import subprocess
import sys

import pytest
from rich.console import Console

from hostsim.front.autoplay import play_by_itself
from hostsim.front.session import Session
from hostsim.front.terminal import Typist
from hostsim.front.terminal.text_view import draw_table

GOOSE = 'board = "goose"\nplayers = 2\n'
PLAY = [sys.executable, "-m", "hostsim", "play", "--seed", "1"]
NO_SCREEN = {**os.environ, "SDL_VIDEODRIVER": "dummy", "TERM": "xterm", "PYTHONUTF8": "1"}


def read_until(terminal, text):
    seen = b""
    while text not in seen:
        assert select.select([terminal], [], [], 60)[0], f"{text} never came after {seen}"
        seen += os.read(terminal, 65536)


@pytest.mark.parametrize("ending", ["q", "SIGTERM"])
@pytest.mark.slow
def test_a_terminal_is_played_in_and_left_as_it_was(tmp_path, ending):
    termios = pytest.importorskip("termios")
    (tmp_path / "table.toml").write_text(GOOSE)
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    command = [*PLAY, "--table", tmp_path / "table.toml"]
    game = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=NO_SCREEN)
    try:
        read_until(ours, b"Red 1 to throw")
        if ending == "q":
            os.write(ours, b"\x1b[15~42")  # F5 holds digits, which are not dice
            read_until(ours, b"4 + 2 = 6")
            os.write(ours, b"q")
        else:
            game.send_signal(signal.SIGTERM)
        read_until(ours, b"\x1b[?25h")  # the cursor comes back
        assert game.wait(60) == 0
        assert termios.tcgetattr(theirs) == before
    finally:
        game.kill()
        game.wait()
        os.close(ours)
        os.close(theirs)


def test_the_default_table_fits_80_by_24_with_its_lights(tabletop):
    table = tabletop('board = "mansion"\nplayers = 12')
    table.run("wait ready\nroll 1+2")
    drawn = draw_table(Session(table), 80, 24)
    lines = drawn.plain.split("\n")
    assert len(lines) == 24
    assert max(map(len, lines)) <= 80
    for words in (*table.screen, "THROW", "MENU", "quit", "67"):
        assert words in drawn.plain
    light = drawn.get_style_at_offset(Console(), drawn.plain.index("(1)")).bgcolor.triplet
    assert light.red > 2 * max(light.green, light.blue)


def test_a_key_that_repeats_does_not_go_on_throwing(tabletop):
    table = tabletop(GOOSE)
    table.wait_ready()
    session = Session(table)
    typist = Typist(session)
    for _ in range(100):
        typist.type(" ")
        session.advance(33)
    assert table.game["next"] == 2
    assert table.game["squares"][1] == 0


def test_h_holds_throw_to_choose_without_dice_buttons(tabletop):
    table = tabletop('[pins]\ndice = "none"')
    session = Session(table)
    Typist(session).type("h")
    for _ in range(20):
        session.advance(100)
    table.expect("▶ Mansion")


@pytest.mark.slow
def test_with_no_terminal_the_command_plays_a_game_by_itself():
    done = subprocess.run(
        PLAY, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", env=NO_SCREEN
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "pygame" not in done.stdout
    assert "Which game?" in done.stdout
    assert "wins!" in done.stdout.split("-+\n+-")[-1]


@pytest.mark.slow
def test_a_table_with_throw_alone_plays_itself_and_shows_the_jesters_turns(tabletop):
    table = tabletop('players = 1\nrules = ["quick"]\n[pins]\ndice = false\nmenu = "none"')
    printed = []
    play_by_itself(table, printed.append)
    assert table.game["over"]
    assert any("Jester 2 threw" in display for display in printed)
    assert printed[-1] == table.framed_screen()

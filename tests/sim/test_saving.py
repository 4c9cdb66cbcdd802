"""The game outlasts the program that plays it."""

import errno
import os
from contextlib import contextmanager

import pytest

from hostsim import front
from hostsim.drive.compiler import compile_drive
from hostsim.errors import collect_doubts
from hostsim.files.table import load_table
from hostsim.sim.saves import Save, save_path
from hostsim.simulator import Simulator, switched_on

GOOSE = 'board = "goose"\nplayers = 2\n'


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    path = tmp_path_factory.mktemp("table") / "table.toml"
    path.write_text(GOOSE)
    return compile_drive(load_table(path))


@pytest.fixture(scope="module")
def journals(drive):
    """The journal of one game before its first throw, and after each of two."""
    with Simulator(drive, 1) as table:
        table.wait_ready()
        found = [table.nvm]
        for dice in ((1, 2), (1, 3)):
            table.roll(*dice)
            found.append(table.nvm)
    return found


@pytest.fixture
def path(saves):
    saves.mkdir(parents=True)
    return saves / "goose.nvm"


@contextmanager
def opened(path, fresh=False):
    with collect_doubts(lambda _: None) as told:
        save = Save(path, fresh)
        save.told = told
        yield save
        save.close()


@pytest.fixture
def play(command, monkeypatch):
    """Runs `play` with a script for its player, and returns the last display."""
    shown = []

    def run(script, *arguments, attended=True):
        def player(table, *_):
            table.run(script)
            shown[:] = table.screen

        monkeypatch.setattr(front, "is_attended", lambda: attended)
        monkeypatch.setattr(front, "play_somehow", player)
        result = command("play", *arguments)
        assert (result.status, result.err) == (0, "")
        return " ".join(shown)

    return run


@pytest.mark.slow
def test_play_offers_the_saved_game_whatever_was_played_since(play, saves, tmp_path):
    play("wait ready\npress throw\nwait ready\n" * 3 + "roll 1+2", "goose")
    [saved] = saves.glob("*.nvm")
    before = saved.read_bytes()
    assert "Resume" not in play("wait ready", "mansion")
    assert "Resume" not in play("wait ready", "goose", "--fresh")
    assert "Resume" not in play("wait ready", "goose", "--seed", 0)
    assert "Resume" not in play("wait ready", "goose", "--nvm", "own.nvm")
    assert "Resume" not in play("wait ready", "goose", attended=False)
    assert saved.read_bytes() == before
    assert "Resume" in play("wait ready", "goose")


def test_each_table_file_has_its_own_save_in_the_data_folder(drive, monkeypatch, tmp_path):
    monkeypatch.delenv("GOOSELIGHT_SAVES")
    monkeypatch.setattr("hostsim.sim.saves.user_data_path", lambda name, **_: tmp_path / name)
    paths = {save_path(drive, table) for table in (None, tmp_path / "a/t", tmp_path / "b/t")}
    assert [path.parent for path in paths] == [tmp_path / "gooselight"] * 3


def test_an_nvm_file_has_each_throw_at_once_and_never_a_torn_one(drive, journals, tmp_path):
    path = tmp_path / "nvm"
    with switched_on(drive, 1, path) as table:
        table.wait_ready()
        table.roll(1, 2)
        assert path.read_bytes() == journals[1]
        table.press(1)
        table.hold(3)
        while table.nvm == journals[1]:
            table.wait(0.2)
        assert table.nvm != journals[2]
    assert path.read_bytes() == journals[1]


def test_a_fresh_game_replaces_the_saved_one_and_its_names_at_its_first_throw(path, journals):
    with opened(path) as save:
        save.keep(journals[2])
        save.names[1] = "Zoë"
        save.keep_names()
    with opened(path, fresh=True) as save:
        assert (save.journal, save.names) == (None, {})
        save.keep(journals[0])
    with opened(path) as save:
        assert (save.journal, save.names) == (journals[2], {1: "Zoë"})
    with opened(path, fresh=True) as save:
        save.keep(journals[1])
    with opened(path) as save:
        assert (save.journal, save.names) == (journals[1], {})


def test_a_full_disk_keeps_the_last_save_and_catches_up(path, journals, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with opened(path) as save:
        save.keep(journals[1])
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            save.keep(journals[2])
        assert save.notice == "The game is not being saved: No space left on device."
        assert path.read_bytes() == journals[1]
    assert (path.read_bytes(), save.told) == (journals[2], [])


def test_a_folder_that_cannot_be_made_is_named(path, journals):
    path.write_text("in the way")
    with opened(path / "inside/goose.nvm") as save:
        save.keep(journals[1])
    [told] = save.told
    assert "not being saved" in told and str(path) in told


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: data[:100], "damaged"),
        (lambda data: bytes(len(data)), "damaged"),
        (lambda data: b"GLJ\x7f" + data[4:], "newer"),
    ],
)
def test_a_save_that_cannot_be_used_is_kept_aside(path, journals, spoil, why):
    for number in (1, 2):
        path.write_bytes(spoil(journals[number]))
        with opened(path) as save:
            assert save.journal is None
            assert why in save.notice and f"goose.nvm.kept-{number}" in save.notice
            save.keep(journals[1])
            assert not save.notice
        assert why in save.told[0]
    kept = [each.read_bytes() for each in sorted(path.parent.glob("*.kept-*"))]
    assert kept == [spoil(journals[1]), spoil(journals[2])]


@pytest.mark.parametrize("names", [b"\xff", b"[]", b'{"0": 1}', b'{"x": "Ada"}'])
def test_damaged_names_do_not_cost_the_game(path, journals, names):
    path.write_bytes(journals[1])
    path.with_suffix(".names").write_bytes(names)
    with opened(path) as save:
        assert (save.journal, save.names) == (journals[1], {})
        assert "goose.names.kept-1" in save.notice


def test_a_second_window_has_a_save_of_its_own(path, journals):
    with opened(path) as first, opened(path) as second:
        assert "another window" in second.notice and not first.notice
        first.keep(journals[1])
        second.keep(journals[2])
    with opened(path) as first, opened(path) as second:
        assert [first.journal, second.journal] == journals[1:]

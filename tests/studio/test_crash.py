"""A process dies while it saves a change of two files."""

import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.studio import RACE, studio_in
from tests.support.studio_making import all_in

TABLE = 'board = "race.toml"\nplayers = 2\n'
BEFORE = {"race.toml": RACE.encode(), "table.toml": TABLE.encode()}
AFTER = {
    "race.toml": RACE.replace("20", "30").encode(),
    "table.toml": TABLE.replace("2", "3").encode(),
}
DYING = """
import os, sys
from pathlib import Path
from hostsim.authoring.editing.folder import Editor, Folder
from hostsim.authoring.editing.keys import Address

def die(event, arguments):
    if event == "os.rename" and Path(arguments[1]).name == sys.argv[2]:
        os._exit(9)

sys.addaudithook(die)
with Folder(Path(sys.argv[1])).change("both", Editor(), {}) as change:
    change.set(Address("race.toml") / "last", 30)
    change.set(Address("table.toml") / "players", 3)
"""


def crash(folder, before_replacing):
    folder.mkdir()
    for name, raw in BEFORE.items():
        (folder / name).write_bytes(raw)
    command = [sys.executable, "-c", DYING, folder, before_replacing]
    assert subprocess.run(command, cwd=ROOT, check=False).returncode == 9


def grow_old(*paths):
    for path in paths:
        os.utime(path, (0, 0))


@pytest.mark.slow
@pytest.mark.parametrize(("file", "wanted"), [("race.toml", BEFORE), ("table.toml", AFTER)])
def test_a_crash_leaves_all_of_a_change_or_none_and_no_litter(tmp_path, file, wanted):
    crash(folder := tmp_path / "game", before_replacing=file)
    left = all_in(folder)
    assert all(left[name] in (BEFORE[name], AFTER[name]) for name in BEFORE)
    assert left.keys() > BEFORE.keys()
    with studio_in(folder) as tab:
        assert {name: (folder / name).read_bytes() for name in wanted} == wanted
        for page in map(tab.page, ("/begin", "/rules?square=4", "/file", "/make/table")):
            assert "Saved, all is well" in page and ".gooselight" not in page
        grow_old(*folder.iterdir())
    assert all_in(folder) == wanted


@pytest.mark.slow
def test_an_edit_made_after_a_crash_is_not_overwritten(tmp_path):
    crash(folder := tmp_path / "game", before_replacing="table.toml")
    with studio_in(folder, table=(mine := TABLE.replace("2", "4"))) as tab:
        assert tab.text("table.toml") == mine


def test_opening_clears_old_drafts_but_not_a_users_file_or_one_being_written(tmp_path, open_studio):
    folder, draft = tmp_path / "game", f".gooselight-{'a' * 32}"
    old = [draft, f"words/{draft}", f"made/race-web/data/{draft}", ".gooselight-draft/kit/a.pdf"]
    kept = [".gooselight-notes", f".gooselight-{'b' * 32}"]
    for name in *old, *kept:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    grow_old(*(path for path in folder.rglob("*") if path.name != kept[1]))
    open_studio()
    assert sorted(all_in(folder)) == sorted(kept)

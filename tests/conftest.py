import os
import sys
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import settings

from hostsim.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
_numbers = count()
# `play` begins in the computer's language, and this variable outranks the others that name it.
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def saves(monkeypatch, tmp_path_factory):
    """The folder of saved games, which is never the user's own. It is made when first needed."""
    folder = tmp_path_factory.getbasetemp() / "saves" / str(next(_numbers))
    monkeypatch.setenv("GOOSELIGHT_SAVES", str(folder))
    return folder


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs `gooselight` with some arguments in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["gooselight", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run


@pytest.fixture
def goose(tabletop):
    """A table on which two players are about to begin the Goose."""
    return tabletop('board = "goose"\nplayers = 2')

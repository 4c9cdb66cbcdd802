"""Each kind of rule, in a turn whose result is written down."""

import json
import tomllib

import pytest

from tests.support.paths import SAMPLES
from tests.support.trial_boards import HEAD

TURNS = tomllib.loads((SAMPLES / "mechanisms.toml").read_text())
TURNS |= tomllib.loads((SAMPLES / "cards.toml").read_text())


@pytest.mark.parametrize("name", TURNS)
def test_a_worked_turn(command, tmp_path, name):
    (tmp_path / "trial.toml").write_text(HEAD + TURNS[name]["board"])
    result = command("referee", "--json", "trial.toml", *TURNS[name]["arguments"].split())
    assert json.loads(result.out.splitlines()[-1]) == json.loads(TURNS[name]["prints"])

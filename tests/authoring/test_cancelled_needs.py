"""`check` says when a short finish lets a player win without a throw that a square needs."""

import pytest

from hostsim.authoring.checking import check
from tests.support.trial_boards import HEAD

SQUARES = "squares = [{ at = [5, 25], needs = [1] }, { at = [27, 28], needs = [2] }]"


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(f'{HEAD}last = 30\ndice = [6]\nfinish = "bounce"\n{SQUARES}')
    return path


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('mode = "exhibit"', "quick, which is an exhibit's default, cancels `needs` on 27 28 for"),
        ('rules = ["quick"]', "quick cancels `needs` on 27 28 for"),
        ('mode = "exhibit"\nrules = []', ""),
        ("", ""),
    ],
)
def test_a_table_is_told_of_it_and_stays_sound(board, keys, said):
    table = board.with_name("table.toml")
    table.write_text(f'board = "own.toml"\n{keys}')

    for verdict, *lines in check(str(table)), check(str(board), table):
        notes = [line for line in lines if "cancels" in line]
        assert ": a sound " in verdict
        assert [said in note for note in notes] == [True] * bool(said)


def test_a_board_alone_is_told_what_an_exhibit_would_do(board):
    assert any("an exhibit's default, cancels" in line for line in check(str(board)))

    board.write_text(board.read_text() + "\nlengths = []")
    assert not any("cancels" in line for line in check(str(board)))

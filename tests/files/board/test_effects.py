"""Every key of a square has its row in the table of effects, its sign and its wording."""

from typing import get_args

import pytest

from hostsim.files.board.checks import board_mistakes
from hostsim.files.board.effects import EFFECTS, KINDS, Kind
from hostsim.files.board.model import BoardFile, SquareEntry
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts, shipped_words
from hostsim.sheet.looks import LOOKS
from hostsim.sheet.pictures import PICTURES
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules, sign

NO_EFFECT = {"at", "name", "story", "about", "picture", "rule"}
NO_SIGN = {"offence"}  # it acts only in a meeting

# A square that shows each key. Any other key in it is there because that one needs it.
SAMPLES = {
    "draw": {"draw": "luck"},
    "pay": {"pay": 2},
    "go": {"go": 0},
    "forward": {"forward": 3},
    "back": {"back": True},
    "again": {"again": True},
    "wait": {"wait": 2},
    "restart": {"wait": 2, "restart": True},
    "hold": {"hold": "alone"},
    "offence": {"go": 2, "offence": True},
    "pay_each": {"pay_each": 1},
    "receive": {"receive": 2},
    "receive_each": {"receive_each": 1},
    "out": {"out": True},
    "throw_again": {"throw_again": True},
    "meeting": {"meeting": "restart"},
    "dice": {"dice": [8]},
    "needs": {"needs": [6]},
    "leads": {"leads": {7: 15}},
}


def board_with(keys):
    cards = [{"deck": keys["draw"], "text": "A fair wind.", "forward": 2}] if "draw" in keys else []
    squares = [{"at": 5, **keys}]
    return BoardFile(format=1, title="Race", last=20, meeting="swap", squares=squares, cards=cards)


@pytest.mark.parametrize("key", sorted(set(SquareEntry.model_fields) - NO_EFFECT))
def test_a_key_has_a_row_and_changes_the_rules_the_sign_and_the_wording(key):
    assert [row.key for row in EFFECTS].count(key) == 1
    given = board_with(SAMPLES[key])
    without = board_with({other: value for other, value in SAMPLES[key].items() if other != key})
    assert board_mistakes(given) == []
    assert given.fingerprint != without.fingerprint
    plan, plainer = (Plan.of(board, TableFile(), []) for board in (given, without))
    assert full_rules(plan) != full_rules(plainer)
    assert (sign(plan, 5) != sign(plainer, 5)) == (key not in NO_SIGN)


def test_rows_name_only_keys_that_a_square_has():
    named = {key for row in EFFECTS for key in (row.key, *row.excludes)}
    assert named <= set(SquareEntry.model_fields) - NO_EFFECT


def test_every_kind_has_a_look_a_line_in_the_legend_and_a_name_in_each_language():
    assert set(get_args(Kind)) == set(LOOKS) == {"start", "goal", *KINDS}
    assert {look.picture for look in LOOKS.values()} <= set(PICTURES)
    assert all(LOOKS[kind].legend for kind in KINDS)
    for words in shipped_words().values():
        assert set(words.unnamed) == {*KINDS.values(), "named_ladder", "named_snake"}


@pytest.mark.parametrize(
    ("keys", "kind", "name", "lettered"),
    [
        ({}, "plain", "Resting place", ""),
        ({"draw": "luck"}, "draw", "Luck", "Take a card"),
        ({"go": 9, "hold": "displaced"}, "forward", "Short cut", "Go to 9, await rescue"),
        ({"pay": 1}, "pay", "Toll", "Pay 1"),
        ({"pay": 1, "wait": 1}, "wait", "Delay", "Pay 1, miss 1 turn"),
        ({"pay": 1, "hold": "displaced"}, "hold", "Trap", "Pay 1, await rescue"),
        ({"pay": 1, "go": 9, "wait": 2}, "forward", "Short cut", "Pay 1, go to 9, miss 2 turns"),
        ({"forward": -2}, "back", "Setback", "Back 2"),
        ({"back": True, "wait": 1}, "back", "Setback", "Back where you were, miss 1 turn"),
        ({"again": True}, "again", "Lucky square", "Move as far again"),
        ({"pay": 1, "again": True}, "again", "Lucky square", "Pay 1, move as far again"),
        ({"go": 2, "throw_again": True}, "throw", "Second chance", "Go to 2, throw again"),
        ({"pay_each": 2}, "pay", "Toll", "Pay 2 to each"),
        ({"receive": 2}, "receive", "Reward", "Take 2"),
        ({"receive_each": 1}, "receive", "Reward", "Take 1 from each"),
        ({"pay": 3, "out": True}, "out", "Dead end", "Pay 3, you are out"),
        (
            {"dice": [6], "needs": [1, 6]},
            "special",
            "Special square",
            "Use one die, 1 or 6 to leave",
        ),
        ({"leads": {7: 0}}, "special", "Special square", "7 leads to start"),
        ({"wait": 3, "meeting": "relieve"}, "wait", "Delay", "Miss 3 turns, or until rescued"),
    ],
)
def test_the_display_and_the_sheet_agree_on_what_matters_most(keys, kind, name, lettered):
    board = board_with(keys)
    plan = Plan.of(board, TableFile(), [])
    assert plan.kind(5) == kind
    assert Texts(board).text("squares", 2 * 5) == name
    assert sign(plan, 5).replace("\xa0", " ") == lettered

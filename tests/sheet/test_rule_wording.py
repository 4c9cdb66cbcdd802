"""The legend, the signs and the full rules tell what a board's keys do."""

import pytest

from hostsim.files.board import SHIPPED, load_board
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules, legend, named_squares, sign
from tests.support.paths import SAMPLES
from tests.support.trial_boards import race

EVERYTHING = SAMPLES / "everything.toml"


def told(board, words=full_rules):
    paragraphs = words(Plan.of(board, TableFile(), []))
    return " ".join(f"{lead}. {body}" for lead, body, _ in paragraphs).replace("\xa0", " ")


def test_the_legend_tells_a_chain_of_geese_in_one_sentence():
    keys = told(load_board("oca"), legend)

    assert "Goose. Go on to the next Goose and throw again." in keys
    assert "Goose (59). Go on to Finish (63)." in keys
    assert "Death. Begin again." in keys


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ({"stake": 2, "counters": 5}, "starts with 5, and pays 2 into the pool before each game"),
        ({"stake": 1, "counters": 0}, "Each player starts with none"),
        ({"stake": 1, "counters": 0}, "to win the pool"),
        ({"squares": [{"at": 3, "pay_each": 1}]}, "Land exactly on 20 to win. "),
        ({"throw_again_on": "double"}, "A double earns another throw"),
        ({"throw_again_on": [6, 11]}, "A throw of 6 or 11 earns another throw"),
        ({"meeting": "restart", "other_pays": 2}, "and they begin again. They pay 2."),
        ({"meeting": "relieve"}, "you both stay. If they were waiting, they are now free."),
        ({"openings": [{"dice": [3, 6], "go": 9, "first": True}]}, "very first throw, if it is 3"),
        ({"squares": [{"at": 0, "needs": [7]}]}, "Start. You must throw 7 to leave."),
        ({"squares": [{"at": 3, "meeting": "swap"}]}, "share a square, unless it says otherwise"),
        ({"squares": [{"at": 3, "out": True}]}, "The last player left plays on."),
        (
            {"squares": [{"at": 3, "wait": 1, "restart": True, "meeting": "relieve"}]},
            "A prisoner who is rescued does not begin again.",
        ),
        (
            {"meeting": "swap", "squares": [{"at": 9, "go": 4, "hold": "displaced"}]},
            "Go back to 4 and stay there until another player arrives and frees you.",
        ),
        (
            {"squares": [{"at": 9, "go": 4, "hold": "displaced"}, {"at": 4, "meeting": "relieve"}]},
            "Go back to 4 and stay there until another player arrives.",
        ),
        (
            {"squares": [{"at": 9, "go": 4, "hold": "displaced"}, {"at": 4, "meeting": "swap"}]},
            "Land on another player here, and they are set free",
        ),
        (
            {"openings": [{"dice": [3, 6], "go": 9, "then": [6]}, {"dice": [4, 5], "go": 7}]},
            "to 7. A throw of 3 and 6 goes straight to 9. Then throw once more, with one die.",
        ),
        (
            {"meeting": "return", "openings": [{"dice": [3, 6], "go": 9, "then": [8]}]},
            "with one die of 8 sides, unless a meeting has sent you back.",
        ),
        (
            {"other_pays": 2, "openings": [{"dice": [3, 6], "go": 9, "meeting": "swap"}]},
            "to 9. This time, if another player is there, they go back to the start. They pay 2.",
        ),
    ],
)
def test_the_full_rules_tell_the_boards_keys(keys, sentence):
    assert sentence in told(race(**keys))


def test_a_start_with_a_rule_has_a_sign_and_is_still_the_start():
    board = load_board(EVERYTHING)
    plan = Plan.of(board, TableFile(), [])

    assert (plan.name(1), plan.kind(1), sign(plan, 1)) == ("Start", "start", "4–9 to leave")
    assert Texts(board).text("squares", 2 * 1) == ""


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", SHIPPED)
def test_the_rules_have_each_number_once(name, language):
    board = load_board(name)
    for rules in board.rule_sets():
        paragraphs = full_rules(Plan.of(board, TableFile(), rules, language))
        numbers = [rule.number for rule in paragraphs if rule.number]
        assert numbers == list(range(1, {"goose": 12, "mansion": 17}.get(name, len(numbers)) + 1))


def test_the_first_rule_of_the_goose_is_of_its_players_and_dice():
    assert "Players. Any number of people can play, with two dice." in told(load_board("goose"))


def test_squares_that_share_a_story_have_it_once():
    groups = named_squares(Plan.of(load_board("oca"), TableFile(), []))

    (geese,) = [at for at, told in groups if told.body == "Oca is Spanish for goose."]
    assert geese == [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54]


def test_a_rule_for_those_sent_to_a_square_is_given_only_where_it_can_apply():
    sentence, well = "But always do what a square says", {"at": 9, "meeting": "swap"}

    assert sentence not in told(load_board("oca")) + told(race(squares=[well]))
    assert sentence in told(race(squares=[well, {"at": 3, "go": 9}]))
    assert sentence in told(race(squares=[{"at": 9, "needs": [7]}]))


@pytest.mark.parametrize(("name", "tinted"), [("goose", False), ("oca", False), ("mansion", True)])
def test_an_ovals_legend_has_no_arrows_and_in_black_ink_no_tints(name, tinted):
    keys = legend(Plan.of(load_board(name), TableFile(track="oval"), []))

    assert "follow the numbers" in keys[0].body
    assert any(key.swatch for key in keys) == tinted
    assert ("Maze\xa0(42)" in [key.lead for key in keys]) != tinted

"""Forms come from the models that `check` uses."""

import tomllib
from typing import Annotated, Literal

import pytest
from pydantic import Field

from hostsim.authoring.editing.keys import Address, value_at
from hostsim.files.board.model import BoardFile
from hostsim.studio import _forms
from tests.support.studio import RACE, Tags


@pytest.mark.parametrize(
    ("keys", "texts", "value"),
    [
        (("dice",), ["8", ""], [8]),
        (("throw_again_on",), [" Double"], "double"),
        (("throw_again_on",), ["7 or 11"], [7, 11]),
        (("throw_again_on",), ["[6]"], [6]),
        (("lengths",), [], []),
        (("meet_at_start",), ["y"], True),
        (("finish",), ["bounce"], "bounce"),
        (("sheet", "width"), ["420.5"], 420.5),
        (("squares", 0, "at"), ["4, 6;7"], [4, 6, 7]),
        (("squares", 0, "go"), [""], None),
        (("object", "number"), ["1921.40"], "1921.40"),
        (("object", "about"), ["One.\r\n\r\n=Two\0\ud800."], "One.\n\n=Two."),
    ],
)
def test_what_is_typed_becomes_the_files_value(tab, keys, texts, value):
    assert tab.type("race.toml", *keys, texts=texts).status == 200
    assert value_at(tomllib.loads(tab.text("race.toml")), keys) == value


@pytest.mark.parametrize("text", ["", "1", "251", "2.5", "many", "9" * 400])
def test_a_number_that_will_not_do_is_refused_with_its_range(tab, text):
    status, message, _ = tab.type("race.toml", "last", texts=[text])
    assert status == 422 and message.endswith("Type a whole number from 2 to 250.")
    assert tab.text("race.toml") == RACE


def test_a_new_key_needs_no_new_form(tab, monkeypatch):
    class Later(BoardFile):
        high_tide: Annotated[int, Field(ge=1, le=5)] = 2
        weather: Literal["fair", "foul"] = "fair"

    monkeypatch.setattr(_forms, "BoardFile", Later)
    page = tab.page("/rules/game")
    controls = Tags(page).by_id
    assert "High tide" in page and controls["race-toml-high_tide"]["max"] == "5"
    assert controls["race-toml-weather"]["tag"] == "select"
    tab.type("race.toml", "high_tide", texts=["4"])
    assert "high_tide = 4" in tab.text("race.toml")


def test_a_mistake_is_shown_at_its_field_and_the_list_leads_there(tab):
    tab.type("race.toml", "squares", 0, "go", texts=["99"])
    page = tab.page("/rules?square=4")
    assert Tags(page).by_id["race-toml-squares-0-go"]["aria-invalid"] == "true"
    assert '<a href="/rules?entry=0#race-toml-squares-0-go">Square 4: Go to square</a>' in page


@pytest.mark.parametrize(
    "spoiled",
    [
        "last = 'x'\ntitle = 3.5\ndice = 'six'\nsquares = 3\nsheet = []\nprinted = 1\nlengths = {}",
        "last = 9\nformat = 1\ntitle = ''\n[[squares]]\nleads = 3\n[[squares]]\nat = 40\ngo = -1",
        "last = 2\ntitle = 'T'\n[sheet]\nimage = 'lost.jpg'\n[squares]\nat = 1\nout = 'maybe'",
    ],
)
def test_a_board_full_of_mistakes_still_opens(open_studio, spoiled):
    tab = open_studio(race=spoiled)
    for path in ("/rules?square=1", "/rules?entry=0", "/rules/game", "/rules/cards", "/board"):
        assert "to put right" in tab.page(path)
    for path in ("/begin", "/write", "/try", "/make"):
        assert "to put right" in tab.page(path)


def test_a_rule_picked_for_a_plain_square_gives_it_an_entry(tab):
    tab.do("/add", at=Address("race.toml", ("squares", 1, "wait")).text, square=7)
    assert tab.text("race.toml") == RACE + "\n[[squares]]\nat = 7\nwait = 1\n"
    page = tab.page("/rules?square=7")
    assert "Pay counters" in page and "Throw again" not in page


def test_one_of_several_like_squares_is_set_apart(tab):
    tab.type("race.toml", "squares", 0, "at", texts=["4 5"])
    tab.do("/rules/separate", square=5)
    tab.do("/rules/send", square=5, end=2)
    squares = tomllib.loads(tab.text("race.toml"))["squares"]
    assert squares == [{"at": [4], "name": "Ford", "go": 9}, {"at": 5, "name": "Ford", "go": 2}]


@pytest.mark.parametrize("dice", ["[4]", "[6, 6]"])
def test_entries_that_are_added_begin_sound(open_studio, dice):
    tab = open_studio(race=RACE.replace("[6]", dice) + "[[squares]]\nat = [6, 8]\nwait = 2\n")
    board = Address("race.toml")
    for number in range(2):
        tab.do("/add", at=(board / "openings").text)
        tab.do("/add", at=(board / "house_rules").text)
        tab.do("/add", at=(board / "house_rules" / number / "waits").text)
    assert [each for each in tab.studio.exhibit().findings if each.is_mistake] == []
    rules = tomllib.loads(tab.text("race.toml"))["house_rules"]
    assert [rule["waits"][0]["at"] for rule in rules] == [6, 8]


def test_the_focus_stays_with_a_list_when_its_entry_is_removed(tab):
    tab.do("/add", at=(openings := Address("race.toml") / "openings").text)
    focus = tab.do("/remove", at=(openings / 0).text)["focus"]
    assert Tags(tab.page("/rules/game")).by_id[focus]["tag"] == "fieldset"

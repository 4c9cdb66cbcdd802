"""What the page is told of each square, each detail and the object."""

import json
from functools import cache

import pytest

from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.sheet.plan import Plan
from hostsim.web._looking import looking_shape, looking_words
from hostsim.web._sheets import rules_key
from tests.support.paths import EXAMPLES

QUOTED = """
format = 1
title = "Quoted"
last = 20
printed = { win = 9 }
transcription = { 3 = "He that throws a 6 must pay.", 9 = "The first at 20 wins all." }
[[squares]]
at = 6
rule = 3
pay = 1
[[squares]]
at = 7
about = "Nothing happens here, but it has a history."
"""


@cache
def look_of(name, language="en", track="oval"):
    board, table = load_board(name), TableFile(track=track)
    plans = {rules_key(each): Plan.of(board, table, each, language) for each in board.rule_sets()}
    return looking_words(plans)["look"]


def rule(look, square, rules=""):
    said = look["rules"][rules].get(square) or look["rules"][""].get(square)
    return look["texts"][said[0]] if said else look["plain"]


def test_a_square_has_its_rule_and_its_long_text():
    look = look_of("goose")
    assert rule(look, 6).replace("\xa0", " ") == "Pay 1 and go on to 12."
    assert rule(look, 7) == "Landing here does nothing."
    assert "Everyone begins on the start" in rule(look, 0)
    assert look["texts"][look["about"][19]].startswith("An ale house sold beer")


def test_a_rule_follows_the_house_rules_and_only_changes_are_stored():
    look = look_of("goose")
    assert "exactly" in rule(look, 63)
    assert "exactly" not in rule(look, 63, "quick")
    assert list(look["rules"]["quick"]) == [63]
    assert len(json.dumps(look)) < 12_000


def test_the_object_and_its_details_are_in_the_language():
    look = look_of("goose", "fr")
    assert (look["object"]["place"], look["object"]["number"]) == ("Londres", "MISC.296-1991")
    assert look["details"][0]["area"] == (0.01, 0.015, 0.15, 0.225)
    assert "médaillon" in look["details"][0]["about"]


def test_a_detail_has_no_place_on_another_track():
    assert {detail["area"] for detail in look_of("goose", track="spiral")["details"]} == {None}


def test_a_square_cites_the_prints_words_and_a_plain_one_can_have_a_text(tmp_path):
    (tmp_path / "quoted.toml").write_text(QUOTED)
    look = look_of(str(tmp_path / "quoted.toml"), track="spiral")
    assert [look["rules"][""][square][1:] for square in (6, 20)] == [[3], [9]]
    assert look["transcription"][3] == "He that throws a 6 must pay."
    assert 7 not in look["rules"][""]
    assert "has a history" in look["texts"][look["about"][7]]
    assert look["object"] == {}


@pytest.mark.slow
def test_a_square_that_draws_names_its_deck_and_gives_no_card_away():
    path = str(EXAMPLES / "quiz.toml")
    look = look_of(path)
    assert "Fortune" in rule(look, 7)
    assert not [card for card in load_board(path).cards if card.text in "".join(look["texts"])]


def test_a_marker_stands_beside_a_picture_and_at_the_foot_of_a_scanned_square():
    drawn = looking_shape(load_board("goose"), TableFile(track="oval"))["stands"]
    assert drawn[6][0] > 0 == drawn[7][0]
    scanned = looking_shape(load_board(str(EXAMPLES / "oval.toml")), TableFile())["stands"]
    assert all(right == 0 < down for right, down in scanned.values())

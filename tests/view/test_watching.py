"""What the web page and the gallery screen are told of a table."""

import json

import pytest

from hostsim.drive import font
from hostsim.view.builder import ViewBuilder
from hostsim.view.card import badge
from hostsim.view.desktop.editions import editions_of


def watch(table, builder=None, names=None):
    builder = builder or ViewBuilder(editions_of(table.drive), names)
    return builder, json.loads(json.dumps(builder.view(table.status, table.language)))


def played(table, throws):
    """A builder that has seen every one of these."""
    builder, _ = watch(table)
    for throw in throws:
        table.run(f"roll {throw}")
        watch(table, builder)
    return builder


def test_the_view_gives_the_turn_its_square_and_the_seats(goose):
    goose.run("roll 4+2")
    _, view = watch(goose, names={0: "Blue 2"})
    assert (view["card"]["headline"], view["card"]["square"]) == ("Bridge", 6)
    assert view["card"]["foot"] == f"▶ {badge(1)}\xa0Blue to throw"
    seats = [(seat["name"], seat["square"], seat["counters"]) for seat in view["game"]["seats"]]
    assert seats == [("Blue 2", 12, 11), ("Blue", 0, 12)]
    assert (view["game"]["next"], view["game"]["pool"]) == (1, 1)


def test_the_foot_keeps_its_pointer_if_its_code_on_the_pico_is_white_space(tabletop, monkeypatch):
    blanks_first = sorted(font._SPARE.items(), key=lambda spare: not spare[0].isspace())
    monkeypatch.setattr(font, "_SPARE", dict(blanks_first))
    table = tabletop('board = "goose"\nplayers = 2')
    table.run("wait ready")
    assert table.status.page.foot[0].isspace()
    assert watch(table)[1]["card"]["foot"].startswith("▶ ")


def test_the_seats_wait_for_the_lights(goose):
    builder, _ = watch(goose)
    goose.run("press 4\npress 2")
    _, view = watch(goose, builder)
    assert goose.game["squares"] == [12, 0]
    assert not view["settled"] and view["game"]["seats"][0]["square"] == 0


def test_the_twelfth_seat_is_not_taken_for_the_first(tabletop):
    table = tabletop(f'board = "goose"\nplayers = 12\nnames = {["Al"] * 12}')
    table.run("wait ready\npress menu\npress 3\nwait ready")
    rows = [row[0] for row in watch(table)[1]["card"]["columns"]]
    table.run("press throw\nwait ready\npress throw\nwait ready")
    rows += [row[0] for row in watch(table)[1]["card"]["columns"]]
    assert {f"{badge(0)}\xa0Al", f"{badge(11)}\xa0Al"} <= set(rows)


@pytest.mark.parametrize("cut_short", [False, True])
@pytest.mark.parametrize("players", [1, 2])
def test_a_resumed_game_gets_its_whole_history_back_and_can_undo(tabletop, players, cut_short):
    table = tabletop(f'board = "goose"\nplayers = {players}')
    first, _ = watch(table)
    for _ in range(10):
        table.run("roll 1+1")
        watch(table, first)
    record, told = json.dumps(first.narrator.throw_log.record()), list(first.narrator.history)
    table.run("press 1\npress 2\ncut\nwait 1s" if cut_short else "cut\nwait 1s")

    second = ViewBuilder(editions_of(table.drive))
    second.narrator.throw_log.recall(json.loads(record))
    history = watch(table, second)[1]["history"]
    assert history[: len(told)] == told and len(history) == len(told) + cut_short >= 10
    table.run("press menu\npress 1\nwait 1s")
    undone = watch(table, second)[1]["history"]
    assert undone == history[: len(undone)] and 1 <= len(history) - len(undone) <= 2


@pytest.mark.parametrize("spoil", [{"throws": [[[6, 6], []]]}, {"first": 3}, {"throws": [[]]}])
def test_a_history_that_does_not_lead_to_the_game_is_dropped(goose, spoil):
    record = played(goose, ["1+2", "1+3"]).narrator.throw_log.record() | spoil
    builder = ViewBuilder(editions_of(goose.drive))
    builder.narrator.throw_log.recall(record)
    assert watch(goose, builder)[1]["history"] == watch(goose)[1]["history"]

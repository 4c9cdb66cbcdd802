"""The build can be followed in its order. Each check is shown to fail."""

from dataclasses import replace
from functools import cache

import pytest

from hostsim.files.table import contents, load_table
from hostsim.files.table.model import TableFile
from hostsim.kit.case import build_case
from hostsim.kit.sequence import sequence
from hostsim.kit.sequence.tasks import Verb
from tests.support.builder import Builder
from tests.support.case_checks import Assembled
from tests.support.paths import ROOT

PROTOBOARD = {"circuit": "protoboard"}
TABLES = {
    "standard": {},
    "an exhibit with a key": {"mode": "exhibit", "case": {"staff": "key"}},
    "strip on a prototyping board": {"case": PROTOBOARD, "leds": {"kind": "strip"}},
    "one feed": {"leds": {"milliamps": 1500}},
    "three feeds": {"board": "goose", "leds": {"milliamps": 2500, "wiring": "track"}},
    "four feeds": {"leds": {"milliamps": 2500}},
    "eight feeds": {"leds": {"milliamps": 9000, "per_square": 2}},
    "THROW alone": {"pins": {"dice": "none", "menu": "none", "staff": "none", "piezo": "none"}},
    "traced": ROOT / "examples/oval-table.toml",
}


@cache
def planned(name):
    given = TABLES[name]
    table = TableFile(**given) if isinstance(given, dict) else load_table(given)
    case = build_case(table)
    return table, case, sequence(contents(table), case)


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_nothing_is_joined_before_it_has_passed_its_hole_and_every_lead_reaches(name):
    table, case, tasks = planned(name)
    builder = Builder(case, table.pins.buttons)

    assert builder.follow(tasks) == []
    assert set(builder.leads) >= {*table.pins.buttons, "display", "leds", "usb"}
    assert "Divider" in [part.name for part in builder.walls["leds"]]
    assert [task.step for task in tasks if task.step] == list(case.steps)
    assert [task.number for task in tasks] == list(range(1, len(tasks) + 1))
    proved = [task.check.proves for task in tasks if task.step and task.check]
    assert proved == ["power", "lights", "display", "buttons"]


def faults(change_acts=list, change_lead=lambda lead: lead):
    table, case, tasks = planned("standard")
    case = replace(case, leads=tuple(map(change_lead, case.leads)))
    tasks = [
        replace(task, acts=change_acts(task.acts), afterwards=change_acts(task.afterwards))
        for task in tasks
    ]
    return Builder(case, table.pins.buttons).follow(tasks)


def last(verb):
    return lambda acts: sorted(acts, key=lambda act: act.verb is verb)


def without(verb):
    return lambda acts: [act for act in acts if act.verb is not verb]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (last(Verb.FIT), "throw is joined before it is in its hole"),
        (last(Verb.THREAD), "leds is joined before it is threaded"),
        (last(Verb.THREAD), "usb is joined before it is threaded"),
        (without(Verb.SWITCH_OFF), "The buttons is done with the power on"),
        (without(Verb.THREAD), "leds is never threaded"),
        (without(Verb.FIT), "usb is threaded before its holes are there"),
        (without(Verb.JOIN_TO_BOARD), "piezo is left loose"),
        (without(Verb.JOIN_TO_PART), "display is not joined when the display should work"),
    ],
)
def test_a_step_out_of_order_is_found(change, fault):
    assert fault in faults(change_acts=change)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda lead: lead._replace(length=400), "leds does not reach"),
        (lambda lead: lead._replace(way=lead.way[:-1]), "leds does not reach"),
        (lambda lead: lead._replace(way=lead.way[-1:]), "throw does not reach"),
        (
            lambda lead: lead._replace(way=(lead.way[0], lead.way[-1])),
            "leds goes through the wood of Divider",
        ),
    ],
)
def test_a_lead_that_falls_short_or_cuts_a_corner_is_found(change, fault):
    assert fault in faults(change_lead=change)


def joints(name):
    return sum(task.joints for task in planned(name)[2])


def test_the_standard_table_takes_twenty_joints():
    assert joints("standard") == joints("an exhibit with a key") == 20
    assert joints("THROW alone") == 2
    assert joints("strip on a prototyping board") > 200


def test_the_base_is_drilled_for_either_board():
    def holes(name):
        bases = [part.outline for part in planned(name)[1].parts if part.name.startswith("Base")]
        rings = [ring for base in bases for ring in base.interiors if abs(ring.length - 10) < 0.1]
        return {tuple(round(n, 1) for n in ring.centroid.coords[0]) for ring in rings}

    assert holes("standard") == holes("strip on a prototyping board") != set()


@pytest.mark.parametrize(
    ("name", "holders"), [("four feeds", 5), pytest.param("eight feeds", 9, marks=pytest.mark.slow)]
)
def test_a_prototyping_boards_fuses_have_a_place_in_the_case(name, holders):
    whole = Assembled(planned(name)[1])
    assert (len(whole.named("Fuse holder")), len(whole.named("Terminal block"))) == (holders, 2)
    assert whole.overlaps() == []

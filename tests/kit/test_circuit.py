"""The prototyping board and the wiring diagram, each traced as a meter would, are one circuit."""

import random
import re
from collections import Counter
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

from hostsim.files.table import contents
from hostsim.files.table.model import PICO_PINS, TableFile
from hostsim.kit._netlist import netlist
from hostsim.kit._protoboard import count_joints, leads_of, protoboard
from hostsim.kit.case import build_case
from hostsim.kit.circuit import LEGS
from hostsim.kit.lists import hole_list, parts_list, pin_list
from hostsim.kit.power import USB_3, Power
from hostsim.kit.wiring import wiring_diagram

GROUND_LEGS = (3, 8, 13, 18, 23, 28, 33, 38)  # joined inside the Pico
AMPS_BY_GAUGE = {22: 3, 18: 10, 14: 15, 12: 20, 10: 30}
# The rows that have a hole in each rail, by the board's number of rows.
RAILS = {60: set(range(1, 61)), 63: set(range(3, 62)) - set(range(8, 62, 6))}
STANDARD = contents(TableFile(board="goose"))


def shuffled(seed):
    """A table with every pin somewhere else."""
    chance = random.Random(seed)
    sda = chance.choice([0, 2, 8, 12, 16, 20, 26])
    free = [f"GP{n}" for n in chance.sample(PICO_PINS, 26) if n not in (sda, sda + 1)]
    pins = {key: free.pop() for key in ("leds", "throw", "menu", "staff", "piezo", "reset")}
    pins |= {"dice": free[:6], "sda": f"GP{sda}", "scl": f"GP{sda + 1}"}
    leds, display = {"milliamps": (350, 3000)[seed % 2]}, {"address": chance.choice([0x3C, 0x3D])}
    return TableFile(pins=pins, leds=leds, display=display)


TABLES = {
    "standard": TableFile(),
    "outside": TableFile(leds={"milliamps": 6000}),
    "bare": TableFile(pins=dict.fromkeys(("dice", "menu", "staff", "piezo"), "none")),
    **{f"shuffled {seed}": shuffled(seed) for seed in range(4)},
}


def on(table):
    return type(STANDARD)(table, STANDARD.boards, ["en"], [])


@pytest.fixture(params=TABLES)
def found(request):
    return on(TABLES[request.param])


def nets(joined):
    """The sets of terminals that conduct to each other, given groups of things that touch."""
    groups = []
    for group in [*joined, [("Pico", str(leg)) for leg in GROUND_LEGS]]:
        group = set(group)
        touching = [other for other in groups if other & group]
        groups = [other for other in groups if other not in touching] + [group.union(*touching)]
    named = ({end for end in group if isinstance(end[0], str)} for group in groups)
    return {frozenset(net) for net in named if len(net) > 1}


def copper(hole):
    """The strip or rail that a hole is in."""
    if hole.column in "abcdefghij":
        return int(hole.column > "e"), hole.row
    return -1, hole.column


def trace_board(board):
    legs = [
        [(name, pin), copper(at)] for name, pins in board.seats.items() for pin, at in pins.items()
    ]
    links = [[copper(link.start), copper(link.end)] for link in board.links]
    leads = [[copper(lead.hole), lead.to] for lead in board.leads]
    return nets([*legs, *links, *leads, *(join.terminals for join in board.joins)])


def trace_diagram(diagram):
    points = {*diagram.terminals.values(), *diagram.grounds, *sum(diagram.runs, ())}
    wires = [
        [
            (x, y)
            for x, y in points
            if min(x1, x2) <= x <= max(x1, x2) and min(y1, y2) <= y <= max(y1, y2)
        ]
        for run in diagram.runs
        for (x1, y1), (x2, y2) in pairwise(run)
    ]
    return nets([*wires, diagram.grounds, *diagram.terminals.items()])


def board_of(found):
    return protoboard(found.table, Power.of(found))


def holes_of(board):
    legs = [hole for pins in board.seats.values() for hole in pins.values()]
    return legs + [end for link in board.links for end in link[:2]] + [x.hole for x in board.leads]


def test_the_board_has_the_diagrams_circuit(found):
    listed = {}
    for name, component in netlist(found.table, Power.of(found)).items():
        for pin, net in component.nets.items():
            listed.setdefault(net, []).append((name, pin))

    assert trace_board(board_of(found)) == trace_diagram(wiring_diagram(found))
    assert trace_board(board_of(found)) == nets(listed.values())


def test_the_board_needs_every_link_that_is_not_a_second_ground():
    board = board_of(on(TABLES["outside"]))
    whole, links, spare = trace_board(board), board.links, set()
    for link in links:
        board.links = [other for other in links if other != link]
        if trace_board(board) == whole:
            spare.add(link.job)
    assert spare == {"The Pico's ground", "Joins the ground rails"}


@pytest.mark.parametrize("rows", RAILS)
def test_every_hole_exists_is_in_reach_and_is_used_once(found, rows):
    board = board_of(found)
    holes = holes_of(board)

    assert len(set(holes)) == len(holes)
    for hole in set(holes) - set(board.seats["Pico"].values()):
        assert not (hole.column in "cdefgh" and hole.row <= 21), f"{hole} is under the Pico"
        rail = hole.column[0] in "LR"
        assert hole.row in (RAILS[rows] if rail else range(1, rows + 1))


def test_rails_whose_fives_fall_elsewhere_have_a_free_hole_near_each_one_named(found):
    holes = holes_of(board_of(found))
    for rail, gap in product(("L+", "L−", "R+", "R−"), range(6)):
        free = [row for row in range(2, 60) if row % 6 != gap]
        for row in sorted(hole.row for hole in holes if hole.column == rail):
            near = [other for other in free if abs(other - row) <= 2]
            assert near, f"{rail}{row}, with no holes in rows {gap}, {gap + 6} and so on"
            free.remove(near[0])


def test_the_reservoir_clears_the_screw_at_the_end_of_a_short_board(found):
    can, screw_head = 10, 6  # mm across
    row = board_of(found).seats["C2"]["+"].row
    assert 2.54 * (60 - row) > (can + screw_head) / 2


def test_every_button_has_two_leads_of_its_own(found):
    board = board_of(found)
    for key, pin in found.table.pins.buttons.items():
        signal, ground = leads_of(board, key)
        assert copper(signal.hole) == copper(board.seats["Pico"][str(LEGS.index(pin) + 1)])
        assert ground.hole.column == ("L−" if signal.hole.on_the_left else "R−")
        assert abs(ground.hole.row - signal.hole.row) <= 4


def test_every_lead_is_found_by_the_thing_that_it_goes_to(found):
    board, pins, outside = board_of(found), found.table.pins, Power.of(found).outside
    wanted = dict.fromkeys(pins.buttons, 2) | {"display": 7, "piezo": 2 * bool(pins.piezo)}
    wanted |= {"leds": 2, "supply": 1} if outside else {"leds": 3, "supply": 0}

    assert {thing: len(leads_of(board, thing)) for thing in wanted} == wanted
    assert sum(wanted.values()) == len(board.leads)


def test_the_joints_of_the_standard_board_are_counted():
    sockets, parts, links, leads = 40 + 14, 12, 27, 2 * 9 + 7 + 2 + 3
    assert count_joints(board_of(STANDARD)) == sockets + 2 * parts + 2 * links + leads


def test_all_that_usb_feeds_past_the_pico_is_behind_a_fuse_that_holds_its_load(found):
    board = board_of(found)
    if Power.of(found).outside:
        assert "F3" not in board.components
        return
    net = {end: each for each in trace_board(board) for end in each}
    fuse = board.components["F3"]

    assert (fuse.kind, fuse.value, fuse.nets) == ("resettable", "1.1 A", {"1": "VBUS", "2": "5 V"})
    assert 1000 * float(fuse.value.split()[0]) > 1.2 * USB_3
    assert net["Pico", "40"] == {("Pico", "40"), ("F3", "1")}
    assert net["F3", "2"] == {("F3", "2"), ("LEDs", "5V"), ("U1", "14"), ("C1", "1")}
    assert [row[3][:2] for row in pin_list(found).rows if row[1] == "VBUS"] == ["F3"]


def test_the_guide_gives_every_hole(found):
    board = board_of(found)
    printed = re.findall(
        r"\b(?:[a-j]|[LR][+−])\d+", " ".join(row[1] for row in hole_list(found).rows)
    )
    between_the_ends = {
        str(hole)
        for legs in board.seats.values()
        for leg, hole in enumerate(legs.values(), 1)
        if leg not in (1, len(legs) // 2, len(legs) // 2 + 1, len(legs))
    }
    assert sorted([*printed, *between_the_ends]) == sorted(map(str, holes_of(board)))


def test_nothing_floats_and_usb_sees_no_large_capacitor(found):
    board, pins = board_of(found), found.table.pins
    net = {end: each for each in trace_board(board) for end in each}

    def pico(pin):
        return net["Pico", str(LEGS.index(pin) + 1)]

    def between(one, other):
        ends = {name: {net.get((name, pin)) for pin in part.nets} for name, part in parts.items()}
        return sorted(parts[name].value for name in parts if ends[name] == {one, other})

    parts, ground = board.components, pico("GND")
    assert net["U1", "2"] == pico(pins.leds)
    assert between(net["U1", "2"], ground) == ["4.7 kΩ"]
    assert {("U1", str(leg)) for leg in (1, 4, 5, 7, 9, 10, 12, 13)} | {("Display", "CS")} < ground
    assert net["Display", "DC"] == (pico("3V3") if found.table.display.address == 0x3D else ground)
    reset = net["Display", "RES"]
    if pins.reset:
        assert reset == pico(pins.reset)
    else:
        assert between(reset, pico("3V3")) + between(reset, ground) == ["10 kΩ", "10 µF"]
    if Power.of(found).outside:
        assert ("Pico", "40") not in net
    else:
        assert between(net["F3", "2"], ground) == ["100 nF"]
    assert between(pico("VSYS"), ground) == []
    assert between(pico("VSYS"), net["C2", "+"]) == ["1N5817", "47 Ω"]
    assert net["D1", "band"] == pico("VSYS")


@pytest.mark.parametrize(
    ("leds", "row", "square"), [(96, 12, 1), (192, 24, 2), (256, 128, 4), (300, 3, 3), (30, 5, 1)]
)
def test_every_fuse_bears_its_load_guards_its_wire_and_can_be_blown(leds, row, square):
    for milliamps in [*range(20, 2200, 59), *range(2200, 20_001, 2225)]:
        power = Power(leds, min(milliamps, 60 * leds), 100, row, square)
        if not power.outside:
            continue
        assert [led for feed in power.feeds for led in feed] == list(range(leds))
        for feed in power.feeds:
            assert feed[0] % square == 0
            assert 1.25 * (len(feed) + min(milliamps, 60 * len(feed))) <= 1000 * power.fuse
        assert power.fuse < AMPS_BY_GAUGE[22]
        assert max(2 * power.fuse, 1.25 * power.total / 1000) <= power.amps
        assert power.amps < power.most_amps <= AMPS_BY_GAUGE[power.wire_gauge]


@pytest.mark.slow
def test_the_parts_list_has_all_that_the_circuit_and_the_case_need():
    found = on(TABLES["outside"])
    case = build_case(found.table)
    rows = parts_list(found, case).rows
    counts = Counter()
    for quantity, item, _ in rows:
        counts[item] += int(quantity) if quantity.isdecimal() else 1

    assert counts >= Counter(
        {"Resistor, 4.7 kΩ": 3, "Resistor, 330 Ω": 2, "Resistor, 47 Ω": 1, "Resistor, 10 kΩ": 1}
        | {"Capacitor, 1000 µF": 2, "Capacitor, 100 nF": 1, "Capacitor, 10 µF": 1}
        | {"Diode, 1N5817": 2, "Fuse, 2 A": 4, "Fuse, 0.5 A": 1, "Fuse holder": 5}
    )
    assert {(str(count), item, look_for) for item, count, look_for in case.hardware()} <= set(rows)
    assert {part.material.name.lower() for part in case.parts} <= {item.lower() for item in counts}


def test_the_diagrams_lettering_lies_on_its_page(found):
    diagram = wiring_diagram(found)
    for x, y, text, style, align in diagram.lettering:
        left = x - align * style.width(text)
        assert 0 < left < diagram.width - style.width(text), text
        assert style.size < y < diagram.height - style.size / 2, text


def test_an_svg_file_draws_its_own_letters():
    diagram = wiring_diagram(STANDARD)
    root, svg = ElementTree.fromstring(diagram.svg()), "{http://www.w3.org/2000/svg}"
    drawn = {f"#{path.get('id')}": path.get("d") for path in root.find(f"{svg}defs")}
    letters = [use.get("{http://www.w3.org/1999/xlink}href") for use in root.iter(f"{svg}use")]

    assert {text.get("fill") for text in root.iter(f"{svg}text")} == {"none"}
    assert len(letters) == sum(len(line.text.replace(" ", "")) for line in diagram.lettering)
    assert all(drawn[letter] for letter in letters)

"""The files that go to the fab hold the kit's circuit, and each check notices a spoiled board."""

import re
from collections import defaultdict
from dataclasses import replace

import pytest
import shapely
from scipy.cluster.hierarchy import DisjointSet

from hostsim.files.table.model import TableFile
from hostsim.kit._netlist import GND, netlist
from hostsim.kit.carrier.board import HOLES, MOST_MILLIAMPS, SIZE, SOCKETS, USB
from hostsim.kit.carrier.ordering import carrier_joints
from hostsim.kit.power import Power
from tests.support.carrier_copper import UNFITTED, layer, part_rows, point, shapes, shipped
from tests.support.carrier_pinouts import ANTENNA, USB_MOUTH

FRONT, BACK = 0, 1
USB_POWER, OUTSIDE = Power(96, 350, 100), Power(96, 5800, 100)
GROUND_LEGS = "3", "8", "13", "18", "23", "28", "38"
GROUND = "Pico", "3"
FEED_FUSE, RESETTABLE = 2.5, 1.1


def kit_nets(power, address, feed):
    """The kit's netlist, under the carrier's names."""
    found = {("Pico", leg): GND for leg in GROUND_LEGS}
    renamed = {"F2": f"F2{feed}"} | {n: n.lower() for n in ("LEDs", "Display", "Supply", "Piezo")}
    for name, component in netlist(TableFile(display={"address": address}), power).items():
        pins = {"Piezo": ("+", "−")}.get(name, component.nets)
        pins = ("GND", "IN") if component.kind == "button" else pins
        for pin, net in zip(pins, component.nets.values(), strict=True):
            found[renamed.get(name, name), pin] = net
    if power.outside:
        found[f"feed {feed}", "5V"] = found.pop(("leds", "5V"))
        found[f"feed {feed}", "GND"] = GND
    return found


def closed(power, address, wanted):
    """The carrier's own parts that conduct, and so stand for a wire of the kit's netlist."""
    links = [("R10", "1", "2"), ("SW1", "common", "right" if address % 2 else "left")]
    if power.outside:
        links += [("Q1", "drain", "source"), ("D3", "anode", "band")]
    else:
        links += [("Q2", "drain", "source"), ("F3", "1", "2")]
    return [link for link in links if link[:2] not in wanted]


def circuit_faults(board, power, address=0x3C, feed=1):
    wanted, joined = kit_nets(power, address, feed), DisjointSet(board.nets.values())
    for part, one, other in closed(power, address, wanted):
        joined.merge(board.nets[part, one], board.nets[part, other])
    pieces, names = defaultdict(set), defaultdict(set)
    for pin, net in wanted.items():
        pieces[net].add(joined[board.nets[pin]])
        names[joined[board.nets[pin]]].add(net)
    spare = [pin for pin in board.nets if pin[0] in ("Pico", "U1") and pin not in wanted]
    for pin in spare:
        names[joined[board.nets[pin]]].add(" ".join(pin))
    return [
        *(f"open: {net}" for net, found in pieces.items() if len(found) > 1),
        *(f"short: {', '.join(sorted(found))}" for found in names.values() if len(found) > 1),
    ]


def reached(board, source):
    """The pins to which current can flow from `source`, with every fuse whole."""
    nets, paths = board.nets, [(("Pico", "40"), ("Pico", "39"))]  # the Pico's own diode
    for name in part_rows():
        if name[0] in "RF":
            paths += [((name, "1"), (name, "2")), ((name, "2"), (name, "1"))]
        elif name[0] == "D":
            paths += [((name, "anode"), (name, "band" if (name, "band") in nets else "flat"))]
        elif name[0] == "Q":
            paths += [((name, "drain"), (name, "source"))]  # its body diode

    def spread(live):
        more = {nets[end] for start, end in paths if nets[start] in live} - {nets[GROUND]}
        return live if more <= live else spread(live | more)

    live = spread({nets[source]})
    paths += [((q, "source"), (q, "drain")) for q in ("Q1", "Q2") if nets[q, "gate"] not in live]
    live = spread(live)
    return {pin for pin, net in nets.items() if net in live}


def guard_faults(board):
    usb, supply = ("Pico", "40"), ("supply", "+")
    feeds = {(f"feed {n}", "5V") for n in (1, 2, 3)}
    loads = {("Pico", "39"), ("U1", "14"), ("leds", "5V")}
    usb_lamp, supply_lamp = ("D4", "anode"), ("D5", "anode")
    watched = {usb, supply, usb_lamp, supply_lamp} | feeds | loads
    nets = board.nets
    holds = {
        "USB": reached(board, usb) & watched == {usb, usb_lamp} | loads,
        "supply": reached(board, supply) & watched == {supply, supply_lamp} | feeds | loads,
        "reversed": supply not in reached(board, ("supply", "−")),
        "Q1 turns on": nets["Q1", "gate"] == nets[GROUND],
        "Q2 turns on": [nets["R11", "1"], nets["R11", "2"]] == [nets["Q2", "gate"], nets[GROUND]],
        "lamps": all(
            (nets[fuse, "2"], nets[resistor, "2"], nets[lamp, "flat"])
            == (nets[resistor, "1"], nets[lamp, "anode"], nets[GROUND])
            for fuse, resistor, lamp in (("F3", "R8", "D4"), ("F1", "R9", "D5"))
        ),
    }
    return [name for name, true in holds.items() if not true]


def least_width(amps):
    """IPC-2221, for an outer layer of 35 µm that may warm by 10 °C, in mm."""
    square_mils = (amps / (0.048 * 10**0.44)) ** (1 / 0.725)
    return square_mils * 0.0254**2 / 0.035


# From, to, on which side, and the amps: the fuse's rating where there is one before it.
RUNS = [
    (("supply", "+"), ("Q1", "drain"), FRONT, MOST_MILLIAMPS / 1000),
    *((("Q1", "source"), (f"F2{n}", "1"), FRONT, MOST_MILLIAMPS / 1000) for n in (1, 2, 3)),
    *(((f"F2{n}", "2"), (f"feed {n}", "5V"), FRONT, FEED_FUSE) for n in (1, 2, 3)),
    *(((f"feed {n}", "GND"), ("supply", "−"), BACK, MOST_MILLIAMPS / 1000) for n in (1, 2, 3)),
    (("Q1", "source"), ("F1", "1"), FRONT, RESETTABLE),
    (("F1", "2"), ("D3", "anode"), FRONT, RESETTABLE),
    (("F1", "2"), ("D2", "anode"), FRONT, RESETTABLE),
    (("D3", "band"), ("leds", "5V"), FRONT, RESETTABLE),
    (("D2", "band"), ("Pico", "39"), FRONT, RESETTABLE),
    (("D1", "band"), ("Pico", "39"), FRONT, RESETTABLE),
    (("C2", "+"), ("D1", "anode"), FRONT, RESETTABLE),
    (("Pico", "40"), ("F3", "1"), FRONT, RESETTABLE),
    (("F3", "2"), ("Q2", "drain"), FRONT, RESETTABLE),
    (("Q2", "source"), ("leds", "5V"), FRONT, RESETTABLE),
    (("Q2", "source"), ("U1", "14"), FRONT, RESETTABLE),
    (("leds", "GND"), GROUND, BACK, RESETTABLE),
    (("Pico", "36"), ("R10", "1"), BACK, 0.3),
    (("R10", "1"), ("display", "VCC"), FRONT, 0.3),
]


def pad_at(place):
    return next(pad for pad in layer("F_Mask.gts").geoms if pad.contains(point(place)))


def is_wide_enough(board, start, end, side, amps):
    """A disc of that width can roll from pad to pad, and the pads' spokes add up to as much."""
    width, pads = least_width(amps), [pad_at(board.pins[pin]) for pin in (start, end)]
    spokes = [pad.buffer(0.1).exterior.intersection(board.piece(side, start)) for pad in pads]
    middles = [pad.centroid for pad in pads]
    landings = [pad.buffer(0.4) for pad in pads] + [m.buffer(width / 2 + 0.05) for m in middles]
    near = shapely.box(*shapely.MultiPoint(middles).buffer(12).bounds)
    copper = shapely.union_all([board.piece(side, start) & near, *landings]).simplify(0.01)
    ways = shapely.get_parts(copper.buffer(-width / 2, 4))
    rolls = any(all(way.contains(middle) for middle in middles) for way in ways)
    return rolls and all(spoke.length >= width for spoke in spokes)


def unmarked(board):
    """The parts whose printed band or stripe is not at the pin that the pinout gives."""
    silk = shapely.STRtree(shapes("F_Silkscreen.gto", arcs=False))

    def ink(name, pin, other, start, end):
        """Along a line beside the part's axis, where its name is not."""
        at, along = board.pins[name, pin], board.pins[name, other] - board.pins[name, pin]
        beside = 1j * along / abs(along) * (2 if name in ("D3", "C2", "C4") else 1)
        line = shapely.LineString([point(at + along * part + beside) for part in (start, end)])
        return (shapely.union_all(silk.geometries[silk.query(line)]) & line).length

    marks = dict.fromkeys(("D1", "D2", "D3"), ("band", "anode"))
    marks |= dict.fromkeys(("C2", "C4"), ("−", "+"))
    return [
        name
        for name, (marked, plain) in marks.items()
        if ink(name, marked, plain, 0.1, 0.45) < ink(name, plain, marked, 0.1, 0.45) + 0.2
    ]


def with_front(change):
    board = shipped()
    return replace(board, sides=(change(board.sides[FRONT]), board.sides[BACK]))


def turned(name):
    board = shipped()
    middle, turn = board.seats[name]
    return replace(board, seats=board.seats | {name: (middle, -turn)})


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize(("power", "feed"), [(USB_POWER, 1), *((OUTSIDE, n) for n in (1, 2, 3))])
def test_the_copper_is_the_kits_netlist(power, feed, address):
    assert circuit_faults(shipped(), power, address, feed) == []


def test_a_cut_track_is_an_open():
    cut = with_front(lambda copper: copper - shapely.box(16, 78, 18, 78.2))
    assert circuit_faults(cut, USB_POWER) == ["open: DIN"]


def test_a_bridge_across_two_legs_and_the_pour_between_is_a_short():
    legs = shapely.LineString([point(shipped().pins["Pico", leg]) for leg in ("6", "7")])
    bridged = with_front(lambda copper: copper | legs.buffer(0.1))
    assert circuit_faults(bridged, OUTSIDE) == ["short: ground, scl, sda"]


def test_a_via_that_is_not_drilled_is_an_open():
    holes = [hole for hole in shipped().plated if not hole.contains(point(41 + 29.11j))]
    assert circuit_faults(replace(shipped(), plated=holes), USB_POWER) == ["open: leds"]


@pytest.mark.parametrize("name", ["D1", "D2", "C2", "C4", "U1", "Pico"])
def test_a_part_that_is_turned_round_breaks_the_circuit(name):
    assert circuit_faults(turned(name), OUTSIDE)


def test_each_source_reaches_its_loads_and_its_lamp_but_never_the_other_source():
    assert guard_faults(shipped()) == []


@pytest.mark.parametrize(("name", "fault"), [("D3", "USB"), ("D2", "USB"), ("D4", "lamps")])
def test_a_turned_diode_defeats_a_guard(name, fault):
    assert fault in guard_faults(turned(name))


@pytest.mark.parametrize(("name", "fault"), [("Q1", "reversed"), ("Q2", "supply")])
def test_a_transistor_with_another_pin_order_defeats_a_guard(name, fault):
    board = replace(shipped())
    drain, source = (name, "drain"), (name, "source")
    board.pins[drain], board.pins[source] = board.pins[source], board.pins[drain]
    assert fault in guard_faults(board)


@pytest.mark.slow
def test_the_silkscreen_marks_each_band_and_stripe_at_its_pin():
    assert unmarked(shipped()) == []
    assert [unmarked(turned(name)) for name in ("D2", "C4")] == [["D2"], ["C4"]]


def test_every_pin_is_at_the_middle_of_a_pad_and_every_pad_has_a_pin():
    board, bare = shipped(), shapely.union_all(shapes("NPTH.drl"))
    pads = [pad.envelope.centroid for pad in layer("F_Mask.gts").geoms if pad.disjoint(bare)]
    pins = [point(place) for place in board.pins.values()]
    assert shapely.MultiPoint(pads).hausdorff_distance(shapely.MultiPoint(pins)) < 0.01
    assert carrier_joints() == len(pads) - 2 * len(UNFITTED)


def test_the_parts_have_the_netlists_values():
    def plain(value):
        return re.sub(r".*, | |ohm|Ω", "", value).replace("µ", "u")

    wanted = netlist(TableFile(), USB_POWER) | netlist(TableFile(), OUTSIDE)
    listed = {name: plain(row["Comment"]) for name, row in part_rows().items()}
    # F1 is resettable here, and F2 is three holders.
    same = {name for name, part in wanted.items() if part.value} - {"F1", "F2", *UNFITTED}
    assert {name: listed[name] for name in same} == {n: plain(wanted[n].value) for n in same}
    assert listed["F1"] == listed["F3"] == f"{RESETTABLE}A"
    assert OUTSIDE.fuse == FEED_FUSE


def test_the_widths_are_those_of_the_standards_formula():
    assert [round(least_width(amps), 2) for amps in (1, 2, 5)] == [0.3, 0.78, 2.77]


def test_each_power_track_bears_its_current():
    assert [run for run in RUNS if not is_wide_enough(shipped(), *run)] == []


def test_a_neck_or_a_thin_spoke_is_too_narrow():
    notched = with_front(lambda copper: copper - shapely.box(55, 52, 56, 60))
    assert circuit_faults(notched, OUTSIDE) == []
    assert not is_wide_enough(notched, *RUNS[1])
    x, y = SOCKETS["supply"].places["+"]
    gap = pad_at(complex(x, y)).buffer(0.3) - pad_at(complex(x, y))
    starved = with_front(lambda copper: copper - (gap & shapely.box(0, y, SIZE[0], SIZE[1])))
    assert circuit_faults(starved, OUTSIDE) == []
    assert not is_wide_enough(starved, *RUNS[0])


def test_the_outline_and_the_holes_are_those_that_the_case_expects():
    edge = shapely.union_all(shapes("Edge_Cuts.gm1", arcs=False))
    assert edge.bounds == pytest.approx((0, 0, *SIZE), abs=0.06)
    screws = [hole.centroid for hole in shapes("NPTH.drl") if hole.area > 7.9]
    offsets = [(abs(2 * at.x - SIZE[0]), abs(2 * at.y - SIZE[1])) for at in screws]
    assert offsets == [pytest.approx(HOLES)] * 4
    assert all(side.distance(at) > 3.4 for side in shipped().sides for at in screws)
    assert abs(shipped().place("Pico", USB_MOUTH) - complex(*USB)) < 0.3


def test_each_socket_is_a_part_of_its_kind_and_the_screws_face_the_far_edge():
    for socket in SOCKETS.values():
        seats = shipped().seats
        (name,) = (name for name in seats if abs(seats[name][0] - complex(*socket.at)) < 0.01)
        kind, turn = ("Screw terminal", -1) if socket.kind == "screw" else ("JST XH header", 1)
        assert part_rows()[name]["Comment"].startswith(f"{kind}, {len(socket.pins)} ")
        assert seats[name][1] == pytest.approx(turn)


def test_no_copper_is_under_the_antenna():
    corners = shapely.MultiPoint([point(shipped().place("Pico", corner)) for corner in ANTENNA])
    assert not any(side.intersects(corners.envelope) for side in shipped().sides)

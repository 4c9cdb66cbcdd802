"""Everything to order for one table, and the tools."""

from collections import defaultdict
from collections.abc import Iterator

from hostsim.drawing.capitals import capitalised
from hostsim.files.table import Contents
from hostsim.files.table.case_section import CaseSection
from hostsim.files.table.model import TableFile
from hostsim.kit import sizes
from hostsim.kit._lead_parts import lead_parts
from hostsim.kit._led_parts import Part, led_parts
from hostsim.kit._netlist import netlist
from hostsim.kit.carrier.suitability import uses_carrier
from hostsim.kit.case.parts import Case
from hostsim.kit.cutting.sheets import Sheet
from hostsim.kit.power import Power

_LOOK_FOR = {
    "resistor": ("Resistor", "0.25 W, with wire legs"),
    "ceramic": ("Capacitor", "Ceramic, 10 V or more, with legs 5 mm apart"),
    "electrolytic": ("Capacitor", "Electrolytic, 10 V or more, radial, up to 10 mm across"),
    "diode": ("Diode", "Schottky, 1 A, with wire legs. A 1N5818 or 1N5819 will do"),
    "resettable": ("Resettable fuse", "PTC, radial, with legs 5 mm apart, that holds this current"),
    "fuse": ("Fuse", "5 × 20 mm, fast. Buy spares"),
}

TOOLS = (
    ("Soldering iron and solder", "The joints that the list of steps counts"),
    ("Side cutters, wire strippers", "The leads, and the legs of any parts"),
    ("Heat gun or hair dryer", "Shrinking the sleeves"),
    ("Multimeter", "Needed only with an outside supply or a prototyping board"),
    ("Callipers", "Measuring the sheets, the buttons and the display"),
    ("Craft knife, steel rule, scissors", "Any LED strip, the templates and the sheet"),
    ("Screwdrivers, small pliers", "The terminals and the screws. Security screws need their bit"),
    ("Wood glue, masking tape", "The case's joints, holding them as they dry, and naming wires"),
    ("Epoxy glue", "The nuts, the piezo and any key switch"),
    ("A small file, a brush, a few washers", "Easing a hole, painting a mask, raising a display"),
    ("Laser cutter, or a cutting service", "The case. Without one: a fretsaw and a drill"),
    ("Printer, office paper, a glue stick", "The sheet, templates and labels. Use paper of 80 gsm"),
    ("Computer with a USB port", "Putting the firmware on the Pico"),
)


def parts(found: Contents, case: Case, sheets: list[Sheet]) -> Iterator[Part]:
    table, power = found.table, Power.of(found)
    on_carrier = uses_carrier(table, power)
    yield from _pico(table)
    if on_carrier:
        yield 1, "Carrier board", "Assembled, from the files in carrier/. The next step says how"
        name, look_for = _LOOK_FOR["fuse"]
        yield len(power.feeds) * power.outside, f"{name}, {power.fuse:g} A", look_for
    else:
        yield from (*_protoboard(table), *_small_parts(table, power))
    yield from led_parts(found, power)
    yield from _controls(table, case)
    yield from _supply(power)
    if power.outside and not on_carrier:
        yield from _fuse_bank(power)
    yield from lead_parts(case.leads, power, on_carrier, table.case.cable)
    yield from _case(case, sheets, table.case)
    if table.has_mask(found.boards[0]) and table.case.lining != "black":
        yield "100 ml", "Paint", f"Matt {table.case.lining}, for the walls of the mask's wells"


def _pico(table: TableFile) -> Iterator[Part]:
    named = table.named_pico
    kind = "Buy it" if named else "Or a Pico W, Pico 2 or Pico 2 W. Buy it"
    yield 1, f"Raspberry Pi {named.name if named else 'Pico'}", f"{kind} with its pins soldered on"


def _protoboard(table: TableFile) -> Iterator[Part]:
    size = "about {:g} × {:g} mm".format(*table.case.protoboard)
    pattern = "60 or 63 rows of two five-hole strips, and four rails"
    yield (
        1,
        "Prototyping board",
        f"To solder, in the full-size breadboard pattern: {pattern}; {size}",
    )
    yield 2, "Header socket", "One row of 20, at 2.54 mm, so that the Pico lifts out"
    yield 1, "74AHCT125", "U1. 14-leg DIP, such as the SN74AHCT125N. A 74HC125 will not do"
    yield 1, "Chip socket", "14-leg DIP, 7.62 mm between its rows"
    yield "2 m", "Solid wire", "22 AWG copper, insulated: the links on the board"


def _small_parts(table: TableFile, power: Power) -> Iterator[Part]:
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, component in sorted(netlist(table, power).items()):
        if component.kind in _LOOK_FOR:
            alike[component.kind, component.value] += [name] * _copies(name, power)
    for (kind, value), names in alike.items():
        item, look_for = _LOOK_FOR[kind]
        yield len(names), f"{item}, {value}", f"{', '.join(dict.fromkeys(names))}. {look_for}"


def _copies(name: str, power: Power) -> int:
    return len(power.feeds) if name == "F2" else 1


def _controls(table: TableFile, case: Case) -> Iterator[Part]:
    chip, address = table.display.chip, table.display.address
    kinds = {
        "OLED display": (
            f"{sizes.SCREENS[chip].inches}-inch {chip.upper()}, 128 × 64, 3.3 V, I2C at "
            f"0x{address:02X}. Four pins are easiest, and they should be soldered on. It needs "
            "four mounting holes. "
        ),
        "Piezo": "Passive, with leads, and with no oscillator of its own. ",
        "Key switch": "",
    }
    kinds |= dict.fromkeys(
        ("Arcade button", "Push button", "Staff switch"), "Momentary, normally open. "
    )
    for item, quantity, size in case.hardware(circuit=True):
        if item in kinds:
            yield quantity, item, kinds[item] + size


def _supply(power: Power) -> Iterator[Part]:
    if not power.outside:
        yield 1, "USB charger", "5 V, 1 A or more"
        return
    supply = "Regulated and enclosed, with its own mains lead, and protected against a short"
    yield 1, "Outside supply", f"5 V, {power.amps} to {power.most_amps} A. {supply}"


def _fuse_bank(power: Power) -> Iterator[Part]:
    feeds, rated = len(power.feeds), f"rated for {power.most_amps} A"
    yield 4, "Cable tie", "2.5 mm wide and 300 long"
    yield "1 m", "Heavy wire", f"{power.wire_gauge} AWG copper, red: from the + block to the fuses"
    yield feeds + 1, "Fuse holder", f"Enclosed, for 5 × 20 mm, to take {power.wire_gauge} AWG wire"
    yield 2, "Terminal block", f"{feeds + 3} ways, all joined, {rated}"


def _case(case: Case, sheets: list[Sheet], keys: CaseSection) -> Iterator[Part]:
    for material in dict.fromkeys(sheet.material for sheet in sheets):
        used = [sheet.used for sheet in sheets if sheet.material == material]
        width, height = map(max, zip(*used, strict=True))
        size = f"{material.thickness:g} mm thick, in sheets of at least {width} × {height} mm"
        names = {part.name for part in case.parts if part.material == material}
        size += f". It must pass {keys.diffuser_passes:g}% of the light" * ("Diffuser" in names)
        yield len(used), capitalised(material.name), size
    for item, quantity, look_for in case.hardware():
        yield quantity, item, look_for

"""The guide's three tables: pins, parts and power."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hostsim.files.table_file import TableFile
from hostsim.files.tables import Contents
from hostsim.kit import sizes
from hostsim.kit.baffles import slats
from hostsim.kit.circuit import RESISTOR, wires
from hostsim.kit.power import DARK_LED, LONG_RUN, PICO, USB_2, USB_3, Power

Row = tuple[str, ...]


class Listing(NamedTuple):
    title: str
    columns: dict[str, float]  # each heading, and its share of the width
    rows: Sequence[Row]
    notes: Sequence[str] = ()


def pin_list(found: Contents) -> Listing:
    joined = wires(found.table, Power.of(found).outside).values()
    rows = [(wire.use, wire.pin, str(wire.leg), wire.goes_to) for wire in joined]
    return Listing("Pins", {"Use": 0.25, "Pin": 0.13, "Leg": 0.1, "Goes to": 0.52}, rows)


def parts_list(found: Contents) -> Listing:
    table, power = found.table, Power.of(found)
    parts = [*_lights(table, power), *_controls(table), *_supply(power), *_case(table)]
    rows = [(str(count), part, detail) for count, part, detail in parts if count]
    note = "The sizes are assumed, and makers differ: measure your parts before you cut."
    return Listing("Parts", {"Count": 0.08, "Part": 0.27, "Detail": 0.65}, rows, [note])


Part = tuple[int, str, str]


def _lights(table: TableFile, power: Power) -> Iterator[Part]:
    grid, leds = table.grid, table.leds
    yield 1, "Raspberry Pi Pico", "RP2040, with a USB cable that carries data"
    kind = f"5 V {'SK6812 RGBW' if 'W' in leds.order else 'WS2812B'}, colour order {leds.order}"
    if leds.wiring == "track":
        reach = f"{leds.per_square} to a square, with wire to reach {grid.pitch:.1f} mm to the next"
        yield power.leds, "LEDs on a flexible string", f"{kind}; {reach}"
    else:
        strip = (
            f"{power.leds * grid.pitch / 1000:.2f} m at {1000 / grid.pitch:.3g} LEDs a metre, "
            f"up to {sizes.Cell(grid.pitch).strip} mm wide, "
            f"cut into {grid.rows} rows of {grid.columns}. Buy a few spare"
        )
        yield power.leds, "LEDs on a strip", f"{kind}; {strip}"
    yield 1, "74AHCT125", "Level shifter, 14-leg DIP. A 74HC125 will not do"
    yield 1 + bool(table.pins.piezo), f"Resistor, {RESISTOR}", "0.25 W; 300 to 500 Ω will do"
    yield 1, "Capacitor, 1000 µF", "Electrolytic, 10 V or more. Its stripe goes to ground"
    yield 1, "Capacitor, 100 nF", "Ceramic"


def _controls(table: TableFile) -> Iterator[Part]:
    pins, chip = table.pins, table.display.chip
    screen = f"{sizes.SCREENS[chip].inches}-inch {chip.upper()}, 128 × 64, 3.3 V"
    yield 1, "OLED display", f"{screen}, four-pin I2C at 0x{table.display.address:02X}"
    button = "Momentary, normally open; {} mm cap, {} mm hole"
    yield 1, "Arcade button", button.format(sizes.THROW_CAP, sizes.THROW_HOLE)
    small = len(pins.dice) + bool(pins.menu)
    yield small, "Push button", button.format(sizes.BUTTON_CAP, sizes.BUTTON_HOLE)
    yield int(bool(pins.staff)), "Staff switch", "Momentary, normally open; inside the case"
    yield int(bool(pins.piezo)), "Piezo", "Passive: one with no oscillator of its own"


def _supply(power: Power) -> Iterator[Part]:
    if power.outside:
        yield 1, "Outside supply", f"Enclosed and regulated, 5 V, {power.amps} A or more"
        yield 1, "Fuse and holder", f"{power.amps} A, with {power.wire_gauge} AWG leads to the LEDs"
        yield 1, "Diode, 1N5817", "Schottky, 1 A. Its band goes towards the Pico"
    else:
        yield 1, "USB charger", "5 V, 1 A or more"
    yield 1, "Prototyping board", "With 22 AWG wire in red, black and green"


def _case(table: TableFile) -> Iterator[Part]:
    grid, cell = table.grid, sizes.Cell(table.grid.pitch)
    width, height = grid.columns * grid.pitch, grid.rows * grid.pitch
    cover = f"{width:.0f} × {height:.0f} mm"
    yield 1, "Base", f"Plywood, at least {width + 40:.0f} × {height + 40:.0f} mm"
    for slat in slats(table):
        card = f"Opaque card {cell.card} mm thick, {slat.length:.1f} × {cell.depth} mm"
        yield slat.copies, f"Baffle {slat.name}", f"{card} (baffles.svg)"
    yield 1, "Diffuser", f"Opal acrylic or drafting film, {cover}"
    yield 1, "Clear cover", f"Acrylic, 2 mm thick, {cover}"
    yield 8, "Locating stops", f"Wood, {cell.depth + 6} mm high, to fit between the baffles' ends"
    yield 1, "Button panel", "3 mm sheet, {} × {} mm (panel.svg); 4 M3 screws".format(*sizes.PANEL)


def power_list(found: Contents) -> Listing:
    power, limit = Power.of(found), found.table.leds.milliamps
    lit = "leds.milliamps, kept to on every frame" if power.lit == limit else "Every LED white"
    rows = [
        ("Dark LEDs", f"{power.dark}", f"{power.leds} at {DARK_LED} mA each"),
        ("Lit LEDs, over that", f"{power.lit}", lit),
        ("Display", f"{power.display}", "An allowance"),
        ("Pico and the rest", f"{PICO}", "An allowance"),
        ("Total, at most", f"{power.total}", "Calculated at 5 V, not measured"),
    ]
    return Listing("Power", {"Load": 0.35, "mA": 0.12, "Basis": 0.53}, rows, list(_verdict(power)))


def _verdict(power: Power) -> Iterator[str]:
    if power.outside:
        yield (
            f"This table needs an outside supply of 5 V and {power.amps} A or more, because it can "
            f"draw more than the {USB_3} mA of a USB 3 port. To run it from USB instead, set "
            f"leds.milliamps to {power.limit_for(USB_3)} or less and make the kit again."
        )
        if power.lit > LONG_RUN:
            yield (
                "Run 5 V and ground from the supply to every row, or every 30 LEDs, so that no "
                "stretch of strip carries the whole current."
            )
        return
    if power.total <= USB_2:
        yield "No outside supply is needed: any USB port or charger will run this table."
    else:
        yield (
            "No outside supply is needed: use a USB charger of 1 A or more, or a USB 3 port. "
            f"A USB 2 port promises only {USB_2} mA; to stay within that, set leds.milliamps to "
            f"{power.limit_for(USB_2)}."
        )
    yield (
        f"With leds.milliamps above {power.limit_for(USB_3)}, the total may pass {USB_3} mA and "
        "call for an outside supply. Make the kit again, and its diagram will show one."
    )

"""The wiring diagram. The Pico's pins are grouped by their use, so that no wires cross."""

from schemdraw import elements

from hostsim.files.table_file import TableFile
from hostsim.files.tables import Contents
from hostsim.kit.circuit import (
    DATA,
    FIVE_VOLTS,
    GROUND,
    RESISTOR,
    SIGNAL,
    SPARE_INPUTS,
    Wire,
    wires,
)
from hostsim.kit.figure import Figure
from hostsim.kit.power import Power
from hostsim.kit.sizes import SCREENS
from hostsim.kit.symbols import between, ground, joint, wire
from hostsim.sheet.lettering import Style
from hostsim.sheet.palette import (
    GRASS,
    INK,
    LIGHT,
    PAPER,
    RED_INK,
    SKY,
    STONE,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.sheet.paths import rect
from hostsim.sheet.plan import Box

_NAME, _PIN, _SMALL = Style(4.8, bold=True), Style(3.8), Style(3.4, italic=True)
_PICO = Box(76, 30, 44, 132)
_SHIFTER = Box(160, 55, 44, 29)
_STRIP = Box(244, 33, 29, 70)
_DISPLAY = Box(190, 114, 54, 44)
_SUPPLY = Box(230, 5, 43, 21)
_RAIL, _DATA, _RETURN = 39, 70, 97  # the heights of the three wires to the LEDs
_BUS = 12  # the buttons' common ground, from the left


def wiring_diagram(found: Contents) -> Figure:
    table, power = found.table, Power.of(found)
    joined = wires(table, power.outside)
    figure = Figure("Gooselight wiring", 278, 186)
    figure.solid(rect(0, 0, figure.width, figure.height), LIGHT)
    figure.write(8, 14, "WIRING", Style(9, bold=True, colour=RED_INK), 0)
    source = "an outside supply" if power.outside else "the Pico's USB socket"
    figure.write(8, 21, f"A Gooselight table, powered from {source}", _SMALL.sized(4.4), 0)
    _block(figure, _PICO, GRASS)
    figure.line(rect(_PICO.middle - 7, _PICO.y - 3, 14, 7), INK, 0.4, PAPER)
    figure.write(_PICO.middle, _PICO.y + 1.8, "USB", _PIN)
    _caption(figure, _PICO.middle + 2, 83, "Pico", "RP2040")
    _draw_buttons(figure, table, joined)
    _draw_shifter(figure, joined["leds"])
    _draw_strip(figure, table, power, joined["led ground"])
    _draw_power(figure, power, joined["power"])
    _draw_display(figure, table, joined)
    notes = (
        "All grounds are one: any GND leg of the Pico will do. The legs are drawn by their use, "
        "not in their true order.",
        "Leave legs 6, 8 and 11 of the 74AHCT125 open. Keep the 100 nF capacitor at the chip, and "
        "the data resistor and the 1000 µF capacitor at the first LED.",
        "Leave VBUS (leg 40) open. The diode lets the supply run the Pico, and keeps a computer's "
        "USB from feeding the LEDs."
        if power.outside
        else "The display takes 3.3 V, never 5 V, which its pull-ups could pass to the Pico.",
    )
    for line, note in enumerate(notes):
        figure.write(8, 171 + 5.2 * line, note, _PIN, 0)
    return figure


def _block(figure: Figure, box: Box, tint: Colour) -> None:
    figure.line(rect(*box), INK, 0.5, mix(tint, WHITE, 0.5))


def _caption(figure: Figure, x: float, y: float, name: str, *details: str) -> None:
    figure.write(x, y, name, _NAME)
    for line, detail in enumerate(details, 1):
        figure.write(x, y + 4.4 * line, detail, _SMALL)


def _pin(figure: Figure, x: float, y: float, inwards: int, name: str, leg: int = 0) -> None:
    """A pin's name inside the edge at x, and its leg's number outside."""
    figure.write(x + 2 * inwards, y + 1.2, name, _PIN, inwards < 0)
    if leg:
        figure.write(x - 1.6 * inwards, y - 1.4, f"leg {leg}", _SMALL, inwards > 0)


def _draw_buttons(figure: Figure, table: TableFile, joined: dict[str, Wire]) -> None:
    keys = [*table.pins.buttons, *["piezo"] * bool(table.pins.piezo)]
    foot, common = 154, joined["button ground"]
    for row, key in enumerate(keys):
        y, each = _RAIL + 11.4 * row, joined[key]
        _pin(figure, _PICO.x, y, 1, each.pin, each.leg)
        figure.write(_BUS + 3, y - 1.6, each.use, _PIN, 0)
        if key == "piezo":
            between(figure, elements.Crystal, (_BUS, y), (48, y), (GROUND, SIGNAL))
            between(figure, elements.ResistorIEC, (48, y), (60, y), (SIGNAL, SIGNAL))
            wire(figure, SIGNAL, (60, y), (_PICO.x, y))
            figure.write(54, y + 6.4, RESISTOR, _PIN)
        else:
            wire(figure, GROUND, (_BUS, y), (26, y))
            between(figure, elements.Button, (26, y), (_PICO.x, y), (GROUND, SIGNAL))
        if row:
            joint(figure, GROUND, (_BUS, y))
    wire(figure, GROUND, (_BUS, _RAIL), (_BUS, foot), (_PICO.x, foot))
    joint(figure, GROUND, (_BUS, foot))
    ground(figure, (_BUS, foot))
    _pin(figure, _PICO.x, foot, 1, common.pin, common.leg)


def _draw_shifter(figure: Figure, data: Wire) -> None:
    chip = _SHIFTER
    _block(figure, chip, STONE)
    _caption(figure, chip.middle, _DATA - 3.6, "74AHCT125", "level shifter")
    _pin(figure, _PICO.right, _DATA, -1, data.pin, data.leg)
    wire(figure, DATA, (_PICO.right, _DATA), (chip.x, _DATA))
    _pin(figure, chip.x, _DATA, 1, "1A", 2)
    _pin(figure, chip.right, _DATA, -1, "1Y", 3)
    between(figure, elements.ResistorIEC, (chip.right, _DATA), (_STRIP.x, _DATA), (DATA, DATA))
    figure.write((chip.right + _STRIP.x) / 2, _DATA + 6.6, RESISTOR, _PIN)
    wire(figure, FIVE_VOLTS, (chip.middle, _RAIL), (chip.middle, chip.y))
    joint(figure, FIVE_VOLTS, (chip.middle, _RAIL))
    figure.write(chip.middle, chip.y + 4.6, "VCC", _PIN)
    figure.write(chip.middle + 1.6, chip.y - 1.6, "leg 14", _SMALL, 0)
    spare = "legs " + ", ".join(map(str, SPARE_INPUTS))
    for x, name, legs in ((166, "1OE", "leg 1"), (181, "GND", "leg 7"), (196, "spare", spare)):
        wire(figure, GROUND, (x, chip.bottom), (x, _RETURN))
        joint(figure, GROUND, (x, _RETURN))
        figure.write(x, chip.bottom - 2, name, _PIN)
        figure.write(x + 1.4, chip.bottom + 4.6, legs, _SMALL, 0)


def _draw_strip(figure: Figure, table: TableFile, power: Power, common: Wire) -> None:
    _block(figure, _STRIP, YELLOW)
    kind = "SK6812" if "W" in table.leds.order else "WS2812B"
    _caption(figure, _STRIP.middle, 51, f"{power.leds} LEDs", f"{kind}, {table.leds.order}")
    figure.write(_STRIP.middle, 84, "enter at LED 0", _SMALL)
    for y, name in ((_RAIL, "5V"), (_DATA, "DIN"), (_RETURN, "GND")):
        _pin(figure, _STRIP.x, y, 1, name)
    _pin(figure, _PICO.right, _RETURN, -1, common.pin, common.leg)
    wire(figure, GROUND, (_PICO.right, _RETURN), (_STRIP.x, _RETURN))
    joint(figure, GROUND, (150, _RETURN))
    ground(figure, (150, _RETURN))


def _draw_power(figure: Figure, power: Power, feed: Wire) -> None:
    red = (FIVE_VOLTS, FIVE_VOLTS)
    _pin(figure, _PICO.right, _RAIL, -1, feed.pin, feed.leg)
    for x, value in ((152, "100 nF"), (234, "1000 µF")):
        between(figure, elements.Capacitor, (x, _RAIL), (x, 54), (FIVE_VOLTS, GROUND))
        joint(figure, FIVE_VOLTS, (x, _RAIL))
        ground(figure, (x, 54))
        figure.write(x - 4, 48, value, _PIN, 1)
    figure.write(237.4, 44.4, "+", _NAME)
    figure.write(168, _RAIL - 1.6, "5 V", _PIN._replace(colour=FIVE_VOLTS))
    if not power.outside:
        wire(figure, FIVE_VOLTS, (_PICO.right, _RAIL), (_STRIP.x, _RAIL))
        return
    wire(figure, FIVE_VOLTS, (160, _RAIL), (_STRIP.x, _RAIL))
    between(figure, elements.Schottky, (160, _RAIL), (_PICO.right, _RAIL), red)
    figure.write(140, _RAIL - 5, "1N5817", _PIN)
    _block(figure, _SUPPLY, PAPER)
    _caption(figure, _SUPPLY.middle + 2, 15, "Outside supply", f"5 V, {power.amps} A or more")
    _pin(figure, _SUPPLY.x, 10, 1, "+")
    _pin(figure, _SUPPLY.x, 21, 1, "−")
    between(figure, elements.FuseIEC, (_SUPPLY.x, 10), (194, 10), red)
    figure.write(208, 17, f"Fuse, {power.amps} A", _PIN)
    wire(figure, FIVE_VOLTS, (194, 10), (194, _RAIL))
    joint(figure, FIVE_VOLTS, (194, _RAIL))
    wire(figure, GROUND, (_SUPPLY.x, 21), (222, 21))
    ground(figure, (222, 21))


def _draw_display(figure: Figure, table: TableFile, joined: dict[str, Wire]) -> None:
    chip, address = table.display.chip, table.display.address
    _block(figure, _DISPLAY, SKY)
    details = f"{SCREENS[chip].inches}-inch {chip.upper()}", f"I2C address 0x{address:02X}"
    _caption(figure, _DISPLAY.middle + 6, 133, "Display", *details)
    pins = {"vcc": "VCC", "sda": "SDA", "scl": "SCL", "display ground": "GND"}
    for row, (key, name) in enumerate(pins.items()):
        y, each = _DISPLAY.y + 7 + 10 * row, joined[key]
        wire(figure, each.colour, (_PICO.right, y), (_DISPLAY.x, y))
        _pin(figure, _PICO.right, y, -1, each.pin, each.leg)
        _pin(figure, _DISPLAY.x, y, 1, name)

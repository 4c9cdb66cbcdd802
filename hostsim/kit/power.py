"""The most current that a table can draw, in milliamps, and what can supply it."""

import math
from dataclasses import dataclass
from typing import Self

from hostsim.files.tables import Contents

DARK_LED, WHITE_LED = 1, 60
PICO = 40  # an allowance, with the level shifter and the piezo
DISPLAYS = {"ssd1309": 100, "sh1106": 30, "ssd1306": 30}  # allowances for a screen of text
USB_2, USB_3 = 500, 900
LONG_RUN = 2000  # above this, a strip's own copper drops enough volts to tint its far end

_HEADROOM = 1.25


@dataclass(frozen=True)
class Power:
    leds: int  # how many
    lit: int
    display: int

    @classmethod
    def of(cls, found: Contents) -> Self:
        table = found.table
        leds = max(len(table.layout(board).led_areas) for board in found.boards)
        return cls(leds, min(table.leds.milliamps, leds * WHITE_LED), DISPLAYS[table.display.chip])

    @property
    def dark(self) -> int:
        return self.leds * DARK_LED

    @property
    def total(self) -> int:
        return self.dark + self.lit + self.display + PICO

    @property
    def outside(self) -> bool:
        """Whether the LEDs need a supply that does not pass through the Pico's USB socket."""
        return self.total > USB_3

    @property
    def amps(self) -> int:
        """The rating of an outside supply, and of its fuse."""
        return math.ceil(self.total * _HEADROOM / 1000)

    @property
    def wire_gauge(self) -> int:
        """The AWG of the supply's leads."""
        return 22 if self.amps <= 3 else 18 if self.amps <= 10 else 14 if self.amps <= 15 else 12

    def limit_for(self, supply: int) -> int:
        """The highest `leds.milliamps` that keeps the total within `supply`."""
        return supply - (self.total - self.lit)

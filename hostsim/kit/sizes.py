"""The sizes that the kit assumes of its parts, in millimetres."""

from dataclasses import dataclass
from typing import NamedTuple

from hostsim.files.layout import led_side

PANEL = 250, 120  # fits Letter paper, so that its labels print in one piece
THROW_CAP, THROW_HOLE = 60, 24
BUTTON_CAP, BUTTON_HOLE = 19, 16
SCREW_HOLE = 3.2


class Screen(NamedTuple):
    inches: float
    window: tuple[float, float]  # the lit area, and a little over 1 mm all round


SCREENS = {
    "ssd1309": Screen(2.42, (58, 30)),
    "sh1106": Screen(1.3, (32, 17)),
    "ssd1306": Screen(0.96, (24, 13)),
}


@dataclass(frozen=True)
class Cell:
    """What fits a square whose side is `pitch`."""

    pitch: float

    @property
    def card(self) -> int:
        """The thickness of a baffle."""
        return 2 if self.pitch >= 20 else 1

    @property
    def depth(self) -> int:
        """The height of a baffle: room for the light to spread over the square."""
        return max(10, round(0.6 * self.pitch))

    @property
    def strip(self) -> int:
        """The width of the LED strip."""
        return min(10, int(self.pitch) - 6)

    @property
    def led(self) -> float:
        return led_side(self.pitch)

    @property
    def wire_lane(self) -> float:
        """How far inside the grid's edge the wires pass from row to row."""
        return 0.17 * self.pitch

    @property
    def marker(self) -> float:
        """A marker's diameter: within its square, but neither too fiddly nor off the page."""
        return min(max(0.9 * self.pitch, 16), 42)

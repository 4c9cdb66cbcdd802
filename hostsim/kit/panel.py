"""Where the buttons and the display sit, and the cutting plan of their panel."""

from dataclasses import dataclass
from typing import Self

from hostsim.files.table_file import TableFile
from hostsim.kit import sizes
from hostsim.kit.figure import CUTTING_KEY, NOTE, Figure
from hostsim.sheet.paths import Point, oval, rect
from hostsim.sheet.plan import Box

_MARGIN, _FOOT = 5, 17
_SCREW_INSET = 9


@dataclass(frozen=True)
class Panel:
    """In millimetres from the panel's top left. The staff switch is not on it."""

    outline: Box
    window: Box
    buttons: dict[str, Point]
    screws: list[Point]

    @classmethod
    def of(cls, table: TableFile) -> Self:
        pins, outline = table.pins, Box(0, 0, *sizes.PANEL)
        level = 36 if pins.dice else 56
        places: dict[str, Point] = {"throw": (203, 52), "menu": (139, level - 3)}
        places |= {str(face): (5 + 23.5 * face, 83) for face in range(1, 7)}
        width, height = sizes.SCREENS[table.display.chip].window
        middle = 70 if pins.menu else 87.25
        corners = outline.inset(_SCREW_INSET, _SCREW_INSET)
        return cls(
            outline,
            Box(middle - width / 2, level - height / 2, width, height),
            {button: place for button, place in places.items() if button in pins.buttons},
            [(x, y) for x in (corners.x, corners.right) for y in (corners.y, corners.bottom)],
        )

    def cuts(self, margin: float = 0) -> list[str]:
        """The holes, and last the outline, so that the work stays put while they are cut."""
        holes = [(place, sizes.SCREW_HOLE) for place in self.screws]
        holes += [(place, hole_of(button)) for button, place in self.buttons.items()]
        paths = [oval(margin + x, margin + y, diameter / 2) for (x, y), diameter in holes]
        boxes = (self.window, self.outline)
        return paths + [rect(margin + x, margin + y, *size) for x, y, *size in boxes]


def hole_of(button: str) -> float:
    return sizes.THROW_HOLE if button == "throw" else sizes.BUTTON_HOLE


def cap_of(button: str) -> float:
    return sizes.THROW_CAP if button == "throw" else sizes.BUTTON_CAP


def panel_plan(table: TableFile) -> Figure:
    panel, screen = Panel.of(table), sizes.SCREENS[table.display.chip]
    width, height = sizes.PANEL
    plan = Figure("Button panel", width + 2 * _MARGIN, height + _MARGIN + _FOOT)
    for path in panel.cuts(_MARGIN):
        plan.cut(path)
    # Notes lie in the offcuts, so that a cutter that engraves them leaves the panel clean.
    small = NOTE.sized(3)
    for button, (x, y) in panel.buttons.items():
        plan.write(_MARGIN + x, _MARGIN + y - 0.4, button.upper(), small)
        plan.write(_MARGIN + x, _MARGIN + y + 3.2, f"Ø {hole_of(button)}", small)
    x, y = _MARGIN + panel.window.middle, _MARGIN + panel.window.y + panel.window.height / 2
    plan.write(x, y - 0.8, f"{screen.inches}-inch OLED", small)
    plan.write(x, y + 3, "{} × {}".format(*screen.window), small)
    notes = (
        f"Button panel, {width} × {height} mm, seen from above, in 3 mm sheet. {CUTTING_KEY}",
        f"Measure your parts first. THROW is assumed to have a {sizes.THROW_CAP} mm cap, any other "
        f"button one of {sizes.BUTTON_CAP} mm, and the screws to be M3.",
    )
    for line, note in enumerate(notes):
        plan.write(_MARGIN, _MARGIN + height + 7 + 5 * line, note, NOTE, 0)
    return plan

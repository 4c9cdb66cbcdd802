"""Where each part of the table lies in a window of any size."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from hostsim.files.layout import Point, SheetLayout

SMALLEST = 720, 480

# In units, each of which is a pixel when the OLED is shown three times its size.
_CONSOLE = 412
_DISPLAY = 220
_NAMEPLATE = 84
_DICE = 112
_THROW = 190
_RAIL = 58
_GAP = 22
_MARGIN = 40  # from the window's edge, over the case's, to what lies on it


@dataclass(frozen=True)
class Arrangement:
    size: tuple[int, int]
    scale: int  # window pixels to one of the OLED's
    pitch: int  # pixels to a square
    case: Rect
    sheet: Rect
    rail: Rect  # the standings
    nameplate: Rect | None
    oled: Rect
    buttons: dict[str, Rect]

    @property
    def unit(self) -> float:
        return self.scale / 3

    def pixel(self, layout: SheetLayout, point: Point) -> tuple[int, int]:
        """Where in the window a point of the sheet is."""
        across, down = layout.in_pitches(point)
        return self.sheet.x + int(across * self.pitch), self.sheet.y + int(down * self.pitch)

    def cell(self, cell: tuple[int, int]) -> Rect:
        """By column and row, for a program that knows its table to be a grid."""
        x, y = self.sheet.x + cell[0] * self.pitch, self.sheet.y + cell[1] * self.pitch
        return Rect(x, y, self.pitch, self.pitch)

    def button_at(self, point: tuple[int, int]) -> str | None:
        return next((name for name, rect in self.buttons.items() if rect.collidepoint(point)), None)


def arrange(
    size: tuple[int, int], grid: tuple[float, float], buttons: Sequence[str]
) -> Arrangement:
    """The console goes beside the sheet or below it, whichever leaves the larger squares.

    `grid` is the sheet's width and height in pitches.
    """
    size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
    scale = max(2, min(size[0] // 420, size[1] // 235))
    beside, below = (way(size, grid, buttons, scale) for way in (_beside, _below))
    return below if below.pitch > beside.pitch else beside


def _fit(span: tuple[float, float], width: int, height: int) -> tuple[int, int, int]:
    """The largest pitch in whole pixels that fits, and the sheet's width and height at it."""
    pitch = int(min(width // span[0], height // span[1]))
    return pitch, round(pitch * span[0]), round(pitch * span[1])


def _keys_height(buttons: Sequence[str]) -> int:
    return _THROW + (_DICE + _GAP if "1" in buttons else 0)


def _beside(
    size: tuple[int, int], grid: tuple[float, float], buttons: Sequence[str], scale: int
) -> Arrangement:
    unit = scale / 3
    gap, console = round(_GAP * unit), round(_CONSOLE * unit)
    room = Rect((0, 0), size).inflate(-2 * _MARGIN * unit, -2 * _MARGIN * unit)
    rail = round(_RAIL * unit)
    pitch, width, height = _fit(grid, room.width - console - gap, room.height - rail - gap)
    parts = [_DISPLAY * unit, _keys_height(buttons) * unit]
    whole = Rect(0, 0, width + gap + console, max(height + gap + rail, sum(parts) + 2 * gap))
    whole.center = room.center
    sheet = Rect(whole.x, whole.y + (whole.height - height - gap - rail) // 2, width, height)
    if whole.height > sum(parts) + _NAMEPLATE * unit + 2 * gap:
        parts.insert(0, _NAMEPLATE * unit)
    spare = (whole.height - sum(parts)) / len(parts)
    *nameplate, display, keys = (
        Rect(sheet.right + gap, whole.y + sum(parts[:n]) + spare * (n + 0.5), console, part)
        for n, part in enumerate(parts)
    )
    return Arrangement(
        size,
        scale,
        pitch,
        case=whole.inflate(2.6 * gap, 2.6 * gap),
        sheet=sheet,
        rail=Rect(sheet.x, sheet.bottom + gap, width, rail),
        nameplate=nameplate[0] if nameplate else None,
        oled=_centred(display.center, 128 * scale, 64 * scale),
        buttons=_keys(keys, buttons, unit),
    )


def _below(
    size: tuple[int, int], grid: tuple[float, float], buttons: Sequence[str], scale: int
) -> Arrangement:
    unit = scale / 3
    gap, console = round(_GAP * unit), round(_CONSOLE * unit)
    room = Rect((0, 0), size).inflate(-2 * _MARGIN * unit, -2 * _MARGIN * unit)
    rail, deep = (
        round(_RAIL * unit),
        round(max(_keys_height(buttons), _DISPLAY + _NAMEPLATE) * unit),
    )
    under = rail + deep + 2 * gap
    pitch, width, height = _fit(grid, room.width, room.height - under)
    whole = _centred(room.center, max(width, 2 * console + gap), height + under)
    sheet = Rect(whole.centerx - width // 2, whole.y, width, height)
    inset = (whole.width - 2 * console - gap) // 3
    left = Rect(whole.x + inset, whole.bottom - deep, console, deep)
    keys = _centred(
        (whole.right - inset - console // 2, left.centery), console, _keys_height(buttons) * unit
    )
    return Arrangement(
        size,
        scale,
        pitch,
        case=whole.inflate(2.6 * gap, 2.6 * gap),
        sheet=sheet,
        rail=Rect(whole.x, sheet.bottom + gap, whole.width, rail),
        nameplate=Rect(left.topleft, (console, _NAMEPLATE * unit)),
        oled=_centred((left.centerx, left.bottom - _DISPLAY * unit / 2), 128 * scale, 64 * scale),
        buttons=_keys(keys, buttons, unit),
    )


def _keys(area: Rect, buttons: Sequence[str], unit: float) -> dict[str, Rect]:
    """Each button's face. The name of its key goes beneath."""
    places = {"throw": (0, 156), "menu": (-148, 76), "staff": (148, 76)}
    line = area.bottom - (_THROW - 78) * unit
    rects = {
        name: _centred((area.centerx + x * unit, line), side * unit, side * unit)
        for name, (x, side) in places.items()
    }
    for face in range(1, 7):
        centre = area.centerx + (face - 3.5) * 69 * unit, area.y + 54 * unit
        rects[str(face)] = _centred(centre, 62 * unit, 62 * unit)
    return {name: rects[name] for name in buttons}


def _centred(centre: tuple[float, float], width: float, height: float) -> Rect:
    return Rect(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)

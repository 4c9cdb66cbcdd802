"""Where each part of the table lies in a window of any size."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Rect

from hostsim.files.layout import Point, SheetLayout

SMALLEST = 720, 480

# In units, each of which is a pixel on a television.
_WIDE = 1920, 1080
_TALL = 1080, 1500
_COLUMN = 700, 900  # the least and the most width for the card and the history
_KEYS = 900, 150
_CARD = 470
_RAIL = 72
_BEZEL = 14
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
    card: Rect = field(default_factory=Rect)  # the turn in large type
    history: Rect = field(default_factory=Rect)
    zoom: float | None = None

    @property
    def unit(self) -> float:
        return self.zoom or self.scale / 3

    def pixel(self, layout: SheetLayout, point: Point) -> tuple[int, int]:
        """Where in the window a point of the sheet is."""
        across, down = layout.in_pitches(point)
        return self.sheet.x + int(across * self.pitch), self.sheet.y + int(down * self.pitch)

    def for_a_drawn_card(self, is_lengthy: bool) -> Rect:
        """It covers the history, if that is under the card; or else, if need be, the sheet."""
        if self.history.top >= self.card.bottom:
            return self.card.union(self.history)
        return self.sheet.unionall([self.card, self.history]) if is_lengthy else self.card

    def button_at(self, point: tuple[int, int]) -> str | None:
        return next((name for name, rect in self.buttons.items() if rect.collidepoint(point)), None)


def arrange(
    size: tuple[int, int], grid: tuple[float, float], buttons: Sequence[str]
) -> Arrangement:
    """The words go beside the sheet or below it, whichever leaves the larger squares and type.

    `grid` is the sheet's width and height in pitches.
    """
    size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
    ways = (way(size, grid, buttons) for way in (_beside, _below))
    return max(ways, key=lambda places: places.pitch * places.unit)


def _measures(size: tuple[int, int], design: tuple[int, int]) -> tuple[float, int, int, Rect]:
    """The unit, the OLED's scale, the gap between parts, and the room for them all."""
    unit = min(size[0] / design[0], size[1] / design[1])
    room = Rect((0, 0), size).inflate(-2 * _MARGIN * unit, -2 * _MARGIN * unit)
    return unit, max(1, int(3 * unit + 0.35)), round(_GAP * unit), room


def _fit(span: tuple[float, float], width: int, height: int) -> tuple[int, int, int]:
    """The largest pitch in whole pixels that fits, and the sheet's width and height at it."""
    pitch = int(min(width // span[0], height // span[1]))
    return pitch, round(pitch * span[0]), round(pitch * span[1])


def _beside(
    size: tuple[int, int], grid: tuple[float, float], buttons: Sequence[str]
) -> Arrangement:
    unit, scale, gap, room = _measures(size, _WIDE)
    rail, keys, bezel = (round(part * unit) for part in (_RAIL, _KEYS[1], _BEZEL))
    under = rail + keys + 2 * gap
    widest = room.width - round(_COLUMN[0] * unit) - gap
    pitch, width, height = _fit(grid, widest, room.height - under)
    left = max(width, round(_KEYS[0] * unit))
    column = min(room.width - left - gap, round(_COLUMN[1] * unit))
    least_height = int((_WIDE[1] - 2 * _MARGIN) * unit)
    whole = _centred(room.center, left + gap + column, max(height + under, least_height))
    middle, x = whole.x + left // 2, whole.right - column
    oled = Rect(x + bezel, whole.y + bezel // 2, 128 * scale, 64 * scale)
    card = Rect(x, oled.bottom + bezel + gap * 2 // 3, column, _CARD * unit)
    top = card.bottom + gap * 2 // 3
    return Arrangement(
        size,
        scale,
        pitch,
        case=whole.inflate(2.6 * gap, 2.6 * gap),
        sheet=_centred((middle, whole.y + (whole.height - under) / 2), width, height),
        rail=Rect(whole.x, whole.bottom - under + gap, left, rail),
        nameplate=Rect(oled.right + bezel + gap, oled.y, column - oled.w - 2 * bezel - gap, oled.h),
        oled=oled,
        buttons=_keys((middle, whole.bottom - keys), buttons, unit),
        card=card,
        history=Rect(x, top, column, whole.bottom - top),
        zoom=unit,
    )


def _below(size: tuple[int, int], grid: tuple[float, float], buttons: Sequence[str]) -> Arrangement:
    unit, scale, gap, room = _measures(size, _TALL)
    rail, keys, bezel, deep = (round(part * unit) for part in (_RAIL, _KEYS[1], _BEZEL, _CARD))
    under = rail + deep + keys + 3 * gap
    pitch, width, height = _fit(grid, room.width, room.height - under)
    deep += min(room.height - under - height, deep // 2)
    least_width = int((_TALL[0] - 2 * _MARGIN) * unit)
    whole = _centred(room.center, max(width, least_width), height + rail + deep + keys + 3 * gap)
    column = max(128 * scale + 2 * bezel, whole.width * 2 // 5)
    card = Rect(whole.x, whole.y + height + rail + 2 * gap, whole.width - column - gap, deep)
    x = whole.right - column
    oled = _centred((x + column / 2, card.y + bezel + 32 * scale), 128 * scale, 64 * scale)
    top = oled.bottom + bezel + gap
    return Arrangement(
        size,
        scale,
        pitch,
        case=whole.inflate(2.6 * gap, 2.6 * gap),
        sheet=Rect(whole.centerx - width // 2, whole.y, width, height),
        rail=Rect(whole.x, whole.y + height + gap, whole.width, rail),
        nameplate=None,
        oled=oled,
        buttons=_keys((whole.centerx, whole.bottom - keys), buttons, unit),
        card=card,
        history=Rect(x, top, column, card.bottom - top),
        zoom=unit,
    )


def _keys(top: tuple[int, int], buttons: Sequence[str], unit: float) -> dict[str, Rect]:
    """Each button's face, in a row under the middle of its `top`. Its key's name goes beneath."""
    sides = {"staff": 80, "menu": 80, **dict.fromkeys("123456", 70), "throw": 126}
    row = [name for name in sides if name in buttons]
    steps = [sides[name] + (8 if name.isdigit() else 48) for name in row]
    rects = {}
    for n, name in enumerate(row):
        x = top[0] + (sum(steps[:n]) + (steps[n] - sum(steps)) / 2) * unit
        y = top[1] + (116 - sides[name] / 2) * unit
        rects[name] = _centred((x, y), sides[name] * unit, sides[name] * unit)
    return {name: rects[name] for name in buttons}


def _centred(centre: tuple[float, float], width: float, height: float) -> Rect:
    return Rect(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)

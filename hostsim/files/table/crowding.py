"""The room that a square under a mask needs for its LEDs, and the squares that lack it."""

import math
from itertools import combinations

from hostsim.files.board.model import BoardFile
from hostsim.files.layout import SheetLayout, led_side
from hostsim.files.table.case_section import CaseSection
from hostsim.files.table.model import TableFile

WALL = 3  # mm of the mask between two light wells
PIXEL = 10  # the usual width of one LED on its own circuit board
WIRE_ROOM = 3  # from a pixel to the wall, where the wire dips under it

_LED = 5
_WIDEST = 2000  # the most that `sheet.width` may be
_WIDEST_CELL = 100  # the most that `grid.pitch` may be
_NAMED = 6  # of the squares at fault


def pixel_reach(layout: SheetLayout, keys: CaseSection) -> float:
    """How far from a square's centre its pixels reach, with LEDs of the usual size."""
    places = map(layout.led_place, layout.leds_of(layout.start))
    spread = max(math.dist(place, layout.areas[0].centre) for place in places)
    corner = _LED * (spread / led_side(layout.pitch) + math.sqrt(0.5))
    return max((keys.strip_width or PIXEL) / 2, corner)


def least_apart(layout: SheetLayout, keys: CaseSection) -> int:
    """From one square's centre to any other's. The sheet's edge needs half as much."""
    return math.ceil(2 * (pixel_reach(layout, keys) + WIRE_ROOM) + WALL)


def crowding_doubts(table: TableFile, board: BoardFile) -> list[str]:
    """For `warn(board.path, ...)`. A board on a grid has none."""
    if not table.has_mask(board):
        return []
    layout = table.layout(board)
    (width, height), least = layout.size, least_apart(layout, table.case)
    centres = {square: area.centre for square, area in layout.by_square.items()}
    apart = {
        f"{one} and {other}": math.dist(centres[one], centres[other])
        for one, other in combinations(centres, 2)
    }
    inside = {str(n): min(x, y, width - x, height - y) for n, (x, y) in centres.items()}
    tightest = min(*apart.values(), 2 * min(inside.values()))
    remedy = _remedy(table, board, width, least / tightest if tightest > 0 else math.inf)
    size = (
        f"sheet.width: at {width:g} mm" if board.sheet.width else f"sheet: at {width:.0f} mm wide"
    )
    doubts = []
    if close := _short_of(least, apart):
        doubts.append(
            f"{size}, squares are too close for the LEDs, which need "
            f"{least} mm from centre to centre: {close}. {remedy}"
        )
    if close := _short_of(least / 2, inside):
        doubts.append(
            f"{size}, squares are too near the sheet's edge for the LEDs, "
            f"which need {least / 2:g} mm from a centre to the edge: {close}. {remedy}"
        )
    return doubts


def _short_of(least: float, distances: dict[str, float]) -> str:
    """The worst first."""
    short = sorted((has, name) for name, has in distances.items() if has < least - 1e-6)
    named = [f"{name} ({math.floor(has * 10) / 10:g} mm)" for has, name in short[:_NAMED]]
    return ", ".join(named) + (f", and {len(short) - _NAMED} more" if short[_NAMED:] else "")


def _remedy(table: TableFile, board: BoardFile, width: float, growth: float) -> str:
    """For a sheet that must be `growth` times as large."""
    if board.scan and width * growth > _WIDEST:
        return f"No width up to {_WIDEST} would do, so move their centres with `gooselight trace`."
    wanted = 5 * math.ceil(width * growth / 5 - 1e-9)
    if board.sheet.width:
        return f"Make sheet.width {wanted} or more."
    pitch = math.ceil(table.grid.pitch * growth)
    if pitch > _WIDEST_CELL:
        return f"In the table file, add columns and rows to [grid] until it is {wanted} mm wide."
    return f"An oval is as large as the table file's [grid], so make grid.pitch {pitch} or more."

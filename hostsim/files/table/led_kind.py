"""Whether a table's LEDs can be a ready-made string, or strip. Lengths are millimetres."""

import math
import statistics
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hostsim.files.board.model import BoardFile
from hostsim.files.layout import SheetLayout
from hostsim.files.table.case_section import CaseSection
from hostsim.files.table.crowding import PIXEL, WIRE_ROOM, least_apart
from hostsim.files.table.model import TableFile

SPACINGS = 50, 100  # from LED to LED, on the strings that are commonly sold
STRING_OF = 50  # LEDs. A longer string is taken to be a multiple of this
SLACK = 6  # in the wire from one LED to the next

_UNDER_BAFFLE = 4  # the least between two pixels' wire room, so that a plug fits there too


def link_length(apart: float, keys: CaseSection) -> float:
    """Of the wire between two wells' LEDs, which goes down through the deck and up again."""
    return apart + 2 * keys.thickness + SLACK


def string_spacing(layout: SheetLayout, keys: CaseSection) -> int:
    """The least that suits, or 0 if no ready-made string does. A few long leaps do not decide."""
    if layout.leds_of(layout.start)[1:] or layout.pitch < least_apart(layout, keys):
        return 0
    centres = [area.centre for area in layout.led_areas]
    links = [link_length(math.dist(*pair), keys) for pair in pairwise(centres)]
    if statistics.median_high(links) > SPACINGS[-1] + 1e-6:
        return 0
    longest = max(link for link in links if link <= SPACINGS[-1] + 1e-6)
    return next(spacing for spacing in SPACINGS if longest <= spacing + 1e-6)


def rows_obstacles(table: TableFile) -> Iterator[str]:
    """Each reason why a ready-made string cannot run along the grid's rows, with its remedy."""
    leds, keys, pitch = table.leds, table.case, table.grid.pitch
    if not leds.serpentine:
        yield "a string cannot go back to the start of each row. Make leds.serpentine true"
    if leds.per_square > 1:
        yield "a string along the rows has one LED in each square. Make leds.per_square 1"
    pixel = keys.strip_width or PIXEL
    least = pixel + 2 * WIRE_ROOM + max(_UNDER_BAFFLE, keys.baffle or 0)
    most = SPACINGS[-1] - link_length(0, keys)
    if pitch < least:
        yield (
            f"squares of {pitch:.3g} mm have no room for a pixel {pixel:g} mm wide and its wire. "
            f"Make grid.pitch {least:g} or more"
        )
    if pitch > most:
        yield (
            f"a string with its LEDs {SPACINGS[-1]} mm apart cannot reach across squares of "
            f"{pitch:.3g} mm. Make grid.pitch {most:g} or less"
        )


def kind_mistakes(table: TableFile, boards: Sequence[BoardFile]) -> Iterator[str]:
    masked = next(filter(table.has_mask, boards), None)
    in_rows = table.leds.wiring == "grid" and not masked
    if table.leds.kind == "string" and in_rows:
        for obstacle in rows_obstacles(table):
            yield f'leds.kind: is "string", but {obstacle}, or write kind = "strip".'
    elif table.leds.kind == "strip" and masked:
        yield (
            f'leds.kind: is "strip", but {table.why_masked(masked)}, and strip cannot follow '
            'its track. Write "string", or remove the line.'
        )
    elif table.leds.kind == "strip" and not in_rows:
        yield (
            'leds.kind: is "strip", which cannot turn the corners of a track. Write "string", or '
            'make leds.wiring "grid".'
        )

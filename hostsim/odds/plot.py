"""Draws the lengths of games, and a heat map of visits on the board itself."""

import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.path import Path as Outline
from matplotlib.ticker import PercentFormatter
from PIL import Image, ImageChops, ImageOps

from hostsim.drawing.pages import picture_facts
from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile
from hostsim.files.layout import SheetLayout
from hostsim.files.table.model import TableFile
from hostsim.odds.figures import Floats, Odds
from hostsim.output import save
from hostsim.sheet import render_sheet

FORMATS = (".png", ".svg", ".pdf", ".jpg")
_PAPER, _INK = "#fbf6e9", "#2b2118"
_LINES = ("#8c1d18", "#1f5a8a", "#b07a00", "#3b7a57", "#6b4c8a", "#555555")
_HEAT = LinearSegmentedColormap.from_list("heat", ["#ffffff", "#ffe08a", "#fb9a4b", "#d8402f"])
_DASHES = ("-", "--", "-.", ":")
_INCHES, _DPI = (10, 10.6), 130
_SHEET_PIXELS = 1400
_MIDDLE = 0.500001  # of a pixel; just past it, so that none is on the line between two squares


def require_format(out: Path) -> None:
    if out.suffix.lower() not in FORMATS:
        raise BadInput(f"{out}: --plot cannot draw that format. End it in {', '.join(FORMATS)}.")


def is_own_plot(path: Path) -> bool:
    """A chart is known by its unusual size, and by lacking what an editor would add or drop."""
    drawn, kind = path.read_bytes(), path.suffix.lower()
    is_edited = b"<text" in drawn or b"inkscape" in drawn or drawn.count(b"\n%%EOF") > 1
    if is_edited or (kind != ".jpg" and b"Matplotlib" not in drawn):
        return False
    if kind in (".svg", ".pdf"):
        return b"0 0 %g %g" % (72 * _INCHES[0], 72 * _INCHES[1]) in drawn
    return picture_facts(path).get("size") == tuple(round(side * _DPI) for side in _INCHES)


def plot(
    title: str,
    board: BoardFile,
    table: TableFile,
    rules: Sequence[str],
    compared: Mapping[str, Odds],
    out: Path,
) -> None:
    """The heat map is of the first of the `compared`, which is played with `rules`."""
    figure = Figure(figsize=_INCHES, dpi=_DPI, facecolor=_PAPER, layout="constrained")
    figure.suptitle(title, fontsize=18, family="serif", color=_INK, parse_math=False)
    above, below = figure.subplots(2, height_ratios=(1, 2.1))
    _lengths(above, compared, table.pace)
    name, odds = next(iter(compared.items()))
    heat = _visits(below, board, table.with_room_for(board), rules, odds)
    below.set_title(f"Landings on each square in a game, {name}", loc="left", parse_math=False)
    figure.colorbar(heat, ax=below, fraction=0.025, pad=0.015)
    drawn = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(drawn, format=out.suffix[1:].lower() or "png")
    save(out, drawn.getvalue())


def _lengths(axes: Axes, compared: Mapping[str, Odds], pace: float) -> None:
    seats = len(next(iter(compared.values())).wins)
    longest = max(odds.percentile(0.95) for odds in compared.values()) + 1
    # Whole rounds, or the turn of the seats would show as a saw's teeth.
    width = seats * max(1, round(longest / 70 / seats))
    lines = []
    for number, odds in enumerate(compared.values()):
        chances = np.pad(odds.lengths[1:], (0, -len(odds.lengths[1:]) % width))
        shares = chances.reshape(-1, width).sum(axis=1)
        edges = np.arange(len(shares) + 1) * width
        colour, dashes = _LINES[number % len(_LINES)], _DASHES[number % len(_DASHES)]
        lines.append(axes.stairs(shares, edges, color=colour, linestyle=dashes, linewidth=1.6))
        axes.stairs(shares, edges, color=colour, fill=True, alpha=0.15 if number == 0 else 0)
    names = [f"{name}: median {odds.percentile(0.5)}" for name, odds in compared.items()]
    for text in axes.legend(lines, names, frameon=False).get_texts():
        text.set_parse_math(False)
    axes.set(xlim=(0, longest), facecolor=_PAPER, xlabel="Throws in a game, by all seats")
    axes.set_ylabel(f"Games, in steps of {width}" if width > 1 else "Games")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines["right"].set_visible(False)
    name, first = next(iter(compared.items()))
    each, scale = first.minutes(1, pace), f"Minutes, at {pace:g} s a throw"
    if first.cards:
        scale += f" and with time for cards, {name}"
        axes.set_xlabel(
            f"{axes.get_xlabel()}. Each draw is independent, "
            f"and {first.cards.knows * 100:g}% of answers to questions are right"
        )
    scales = (lambda throws: np.multiply(throws, each), lambda minutes: np.divide(minutes, each))
    axes.secondary_xaxis("top", functions=scales).set_xlabel(scale, parse_math=False)


def _visits(
    axes: Axes, board: BoardFile, table: TableFile, rules: Sequence[str], odds: Odds
) -> ScalarMappable:
    layout = table.layout(board)
    sheet = render_sheet(board, table, rules, _SHEET_PIXELS / layout.size[0]).convert("L")
    if table.has_mask(board):  # paled, or a dark square would look hotter than it is
        sheet = ImageOps.autocontrast(sheet, cutoff=(1, 25)).point(
            lambda grey: 165 + grey * 90 // 255
        )
        outlines = [np.divide(area.outline, layout.pitch) for area in layout.areas]
        axes.add_collection(PolyCollection(outlines, facecolor="none", edgecolor=_INK, lw=0.5))
    # The start would outshine the rest, in a game that often begins again.
    heat = ScalarMappable(Normalize(0, odds.visits[board.start + 1 :].max()), _HEAT)
    tints = heat.to_rgba(odds.visits)[:, :3]
    label = {"boxstyle": "round,pad=0.15", "facecolor": "white", "edgecolor": "none"}
    across, down = layout.span
    size = 108 / max(across, 1.5 * down, 9)
    for square, area in layout.by_square.items():
        x, y = layout.in_pitches(area.centre)
        # Clear of a named square's caption, and of a plain square's number.
        named = square in board.by_square or square in (board.start, board.last)
        drop = 0.44 if board.scan else 0.1 if table.has_mask(board) else 0.14 if named else 0.38
        axes.text(x, y + drop, f"{odds.visits[square]:.2f}", ha="center", size=size, bbox=label)
    tinted = ImageChops.multiply(sheet.convert("RGB"), _wash(layout, tints, sheet.size))
    axes.imshow(tinted, extent=(0, across, down, 0))
    axes.set_axis_off()
    return heat


def _wash(layout: SheetLayout, tints: Floats, size: tuple[int, int]) -> Image.Image:
    """White, with each square in its tint. A pixel is in the square that holds its middle."""
    wash = np.ones((size[1], size[0], 3))
    for square, area in layout.by_square.items():
        outline = np.array(area.outline) * size / layout.size
        left, top = np.floor(outline.min(axis=0)).clip(0, size).astype(int)
        right, bottom = np.ceil(outline.max(axis=0)).clip(0, size).astype(int)
        rows, columns = np.mgrid[top:bottom, left:right].reshape(2, -1)
        inside = Outline(outline).contains_points(np.column_stack((columns, rows)) + _MIDDLE)
        wash[rows[inside], columns[inside]] = tints[square]
    return Image.fromarray((wash * 255).astype(np.uint8))

"""A layout with no cells works wherever a grid's does, and few modules know of cells."""

import ast
import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import hostsim
from hostsim.files.boards import board_path, load_board
from hostsim.files.layout import Area, SheetLayout, led_side
from hostsim.files.table_file import TableFile
from hostsim.front import sheets
from hostsim.front.light import lit_cells
from hostsim.front.session import Session
from hostsim.front.text_view import draw_table
from hostsim.front.view import View
from hostsim.odds import plot
from hostsim.odds.figures import Odds
from hostsim.sheet.pages import PAPERS
from hostsim.sheet.plan import CELL, Plan
from hostsim.sheet.tiling import tile
from hostsim.sheet.wording import full_rules

GOOSE = 'board = "goose"\nplayers = 2\n'
CREAM = (250, 243, 223)

THE_GRIDS_OWN = {
    # The keys of a grid, and what `check` says of them.
    *("files/grid.py", "files/table_file.py", "files/tables.py", "files/_table_doubts.py"),
    "checking.py",
    # The drawn sheet.
    *("sheet/plan.py", "sheet/drawing.py", "sheet/squares.py", "sheet/walls.py", "sheet/middle.py"),
    # Rows of strip, egg-crate baffles, and their lines in the parts list.
    *("kit/strips.py", "kit/baffles.py", "kit/_shopping.py", "kit/power.py"),
}


class Oval(SheetLayout):
    """Round squares on an oval spiral, over a string of LEDs that begins at the last."""

    pitch = 31.0

    def __init__(self, squares, size=(520.0, 390.0)):
        self._size, self._areas, angle = size, [], 0.0
        centre = self._on_spiral(angle)
        for _ in range(squares):
            turns = (math.tau * n / 24 for n in range(24))
            ring = [(centre[0] + 14 * math.cos(t), centre[1] + 14 * math.sin(t)) for t in turns]
            self._areas.append(Area(centre, tuple(ring)))
            while math.dist(centre, self._on_spiral(angle)) < self.pitch:
                angle += 0.005
            centre = self._on_spiral(angle)

    def _on_spiral(self, angle):
        inset, (x, y) = 24 + 7 * angle, (side / 2 for side in self._size)
        return x - (x - inset) * math.cos(angle), y + (y - inset) * math.sin(angle)

    @property
    def size(self):
        return self._size

    @property
    def areas(self):
        return self._areas

    @property
    def led_areas(self):
        return self._areas[::-1]


@pytest.fixture
def oval(monkeypatch):
    """Lays the Goose on an oval, and any other board on an upright one. Their paper is blank."""
    wide, upright = Oval(64), Oval(68, (400.0, 530.0))

    def blank(board, table, rules, pixels_per_mm):
        size = [round(side * pixels_per_mm) for side in table.layout(board).size]
        return Image.new("RGB", size, CREAM)

    monkeypatch.setattr(TableFile, "layout", lambda _, b: wide if b.last == 63 else upright)
    monkeypatch.setattr(sheets, "render_sheet", blank)
    monkeypatch.setattr(plot, "render_sheet", blank)
    return wide


@pytest.fixture
def played(oval, tabletop):
    """Red has crossed the Bridge to 12, and Blue is on 3."""
    table = tabletop(GOOSE)
    table.run("wait ready\nroll 4+2\nroll 1+2")
    return table


def test_the_firmware_lights_the_squares_of_an_oval(played):
    assert set(played.lit) == {3, 12}
    assert {led for led, colour in enumerate(played.leds) if any(colour)} == {63 - 3, 63 - 12}


def test_the_window_lights_and_marks_the_squares_of_an_oval(played, oval):
    view = View(played, (1300, 800), patient=True)
    view.update(played.game)
    sheet = view.places.sheet
    assert sheet.width / sheet.height == pytest.approx(520 / 390, abs=0.01)

    def seen(square, right=0):
        x, y = oval.areas[square].centre
        scale = sheet.width / 520
        return view.surface.get_at((sheet.x + (x + right) * scale, sheet.y + y * scale))

    unlit = seen(40)
    assert {square for square in range(64) if math.dist(seen(square), unlit) > 10} == {3, 12}
    assert seen(12).r > seen(12).b + 50
    assert seen(3).b > seen(3).r + 30
    assert min(seen(12, right / 4).g for right in range(-64, -52)) < 60, "Red's ring"


def test_the_window_takes_the_shape_of_each_boards_sheet(oval, tabletop):
    table = tabletop('board = ["goose", "mansion"]\nplayers = 2')
    table.wait_ready()
    view = View(table, (900, 560), patient=True)
    assert view.places.sheet.width > view.places.sheet.height
    table.run("press 2\nwait ready")
    view.update(None)
    assert view.places.sheet.width < view.places.sheet.height


def test_the_terminal_shows_every_square_of_an_oval_once(played):
    lines = draw_table(Session(played), 160, 50).plain.splitlines()[8:]
    words = " ".join(lines).split()
    numbers = [int(word.rstrip("→←↑↓")) for word in words if word.rstrip("→←↑↓").isdigit()]
    assert sorted(numbers) == list(range(64))
    assert {"0↓", "(1)", "(2)"} <= set(words)


def test_the_heat_map_tints_the_squares_of_an_oval(oval, tmp_path):
    board, visits = load_board(board_path("goose")), np.zeros(64)
    visits[[0, 20]] = 1
    odds = Odds([1.0], 0, 2, np.array([0, 0.5, 0.5]), visits)
    plot.plot("Oval", board, TableFile(), [], {"as printed": odds}, tmp_path / "odds.png")
    red, green, blue = np.array(Image.open(tmp_path / "odds.png").convert("RGB"), int).T
    hot = (red > 190) & (green < 75) & (blue < 60)
    xs, ys = np.nonzero(hot[: len(hot) * 9 // 10])  # clear of the colour bar
    found = [np.array([xs[part].mean(), ys[part].mean()]) for part in (xs < 300, xs >= 300)]
    way = found[1] - found[0]
    wanted = np.subtract(oval.areas[20].centre, oval.areas[0].centre)
    assert way / np.hypot(*way) == pytest.approx(wanted / np.hypot(*wanted), abs=0.01)


def test_an_oval_has_its_rules_and_its_pages(oval):
    board = load_board(board_path("goose"))
    assert any("Bridge" in str(text) for text in full_rules(Plan.of(board, TableFile(), [])))
    parts = tile(oval, PAPERS["a4"]).tiles.values()
    covered = sum(part.width * part.height for part in parts) * (oval.pitch / CELL) ** 2
    assert covered == pytest.approx(520 * 390)


def test_the_self_test_lights_an_ovals_squares_nearest_the_corners(oval):
    centres = [oval.areas[square].centre for square in oval.corners]
    assert len({(x < 260, y < 195) for x, y in centres}) == 4


@pytest.mark.parametrize("each", [1, 2, 3, 4])
def test_a_squares_leds_lie_inside_its_outline_and_clear_of_each_other(each):
    table = TableFile(leds={"wiring": "track", "per_square": each})
    layout = table.layout(load_board(board_path("goose")))
    side = led_side(layout.pitch)
    for square, area in enumerate(layout.areas):
        places = np.array([layout.led_place(led) for led in layout.leds_of(square)])
        assert len(places) == each
        assert places.mean(axis=0) == pytest.approx(area.centre)
        assert (places - side / 2 > np.min(area.outline, axis=0)).all()
        assert (places + side / 2 < np.max(area.outline, axis=0)).all()
        apart = np.abs(places[:, None] - places).max(axis=2)
        assert (apart[np.triu_indices(each, 1)] > side).all()


def test_a_grid_still_gives_its_lights_by_cell(goose):
    goose.run("wait ready\nroll 4+2\nroll 1+2")
    assert lit_cells(goose) == {goose.layout.squares[n]: led for n, led in goose.lit.items()}


def knows_cells(path):
    """mypy refuses a cell of a `SheetLayout`, so a module can reach one only in these ways."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute) and node.attr == "grid":
            return True
        if isinstance(node, ast.ImportFrom | ast.Import):
            names = {f"{getattr(node, 'module', '')}.{alias.name}" for alias in node.names}
            names -= {"hostsim.files.grid.Corner", "hostsim.files.grid.Direction"}
            if any("hostsim.files.grid" in name for name in names):
                return True
    return False


def test_only_the_grids_own_code_knows_cells():
    root = Path(hostsim.__file__).parent
    knowing = {p.relative_to(root).as_posix() for p in root.rglob("*.py") if knows_cells(p)}
    assert knowing | {"files/grid.py"} == THE_GRIDS_OWN

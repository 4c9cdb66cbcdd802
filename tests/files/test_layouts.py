"""A layout with no cells works wherever a grid's does, and few modules know of cells."""

import ast
import math
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import hostsim
from gooselight_aliases._retired_host import lit_cells
from hostsim.drawing.box import CELL
from hostsim.drawing.pages import PAPERS
from hostsim.errors import Doubt
from hostsim.files.board import board_path, load_board
from hostsim.files.layout import led_side
from hostsim.files.table.model import TableFile
from hostsim.front.session import Session
from hostsim.front.terminal.text_view import draw_table
from hostsim.front.window.view import View
from hostsim.odds import plot
from hostsim.odds.figures import Odds
from hostsim.sheet.plan import Plan
from hostsim.sheet.tiling import tile
from hostsim.sheet.wording import full_rules
from tests.support.paths import EXAMPLES

THE_GRIDS_OWN = {
    # The keys of a grid, and what `check` says of them.
    *("files/grid.py", "files/table/model.py", "files/table/__init__.py", "files/table/_doubts.py"),
    *("files/table/led_kind.py", "files/table/crowding.py", "authoring/checking.py"),
    # These take only a corner and a direction from it.
    *("files/spiral.py", "files/board/model.py"),
    # These choose a grid that is large enough for a board.
    *("authoring/marking/length.py", "studio/steps/make/_work.py"),
    # The drawn sheet.
    *(
        "sheet/_rows.py",
        "sheet/_cartouche.py",
        "sheet/plan.py",
        "sheet/drawing.py",
        "sheet/squares.py",
        "sheet/walls.py",
        "sheet/middle.py",
    ),
    # Rows of strip, egg-crate baffles, and their lines in the parts list.
    *("kit/strips.py", "kit/baffles.py", "kit/_led_parts.py", "kit/power.py"),
}


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    """The example's oval, on blank paper so that only the lights and tints have any colour."""
    folder = tmp_path_factory.mktemp("oval")
    Image.new("L", (2100, 1500), 245).save(folder / "oval.jpg")
    return load_board(shutil.copy(EXAMPLES / "oval.toml", folder))


@pytest.fixture
def oval(board):
    return TableFile().layout(board)


@pytest.fixture
def played(board, tabletop):
    """Red has crossed the Bridge to 12, and Blue is on 3."""
    table = tabletop(f"board = '{board.path}'\nplayers = 2")
    table.run("wait ready\nroll 4+2\nroll 1+2")
    return table


def test_the_firmware_lights_the_squares_of_an_oval(played):
    assert set(played.lit) == {3, 12}
    assert {led for led, colour in enumerate(played.leds) if any(colour)} == {3, 12}


def test_the_window_lights_and_marks_the_squares_of_an_oval(played, oval):
    view = View(played, (1300, 800), patient=True)
    view.update(played.game)
    sheet = view.places.sheet
    assert sheet.width / sheet.height == pytest.approx(1.4, abs=0.01)

    def seen(square, right=0):
        x, y = oval.areas[square].centre
        scale = sheet.width / 520
        return view.surface.get_at((sheet.x + (x + right) * scale, sheet.y + y * scale))

    unlit = seen(40)
    assert {square for square in range(64) if math.dist(seen(square), unlit) > 10} == {3, 12}
    assert seen(12).r > seen(12).b + 50
    assert seen(3).b > seen(3).r + 30
    assert min(seen(12, right / 4).g for right in range(-68, -52)) < 60, "Red's ring"


@pytest.mark.slow
def test_the_window_takes_the_shape_of_each_boards_sheet(board, tabletop, tmp_path):
    Image.new("L", (2100, 2800)).save(tmp_path / "oval.jpg")
    upright = tmp_path / "upright.toml"
    upright.write_text(board.path.read_text().replace("wait = 2", "wait = 3"))
    with pytest.warns(Doubt, match="cannot light"):
        table = tabletop(f"board = ['{board.path}', '{upright}']\nplayers = 2")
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
    assert {"0→", "(1)", "(2)"} <= set(words)


@pytest.mark.slow
def test_the_heat_map_tints_the_squares_of_an_oval(board, oval, tmp_path):
    visits = np.zeros(64)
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


def test_an_oval_has_its_rules_and_its_pages(board, oval):
    assert any("Bridge" in str(text) for text in full_rules(Plan.of(board, TableFile(), [])))
    parts = tile(oval, PAPERS["a4"]).tiles.values()
    covered = sum(part.width * part.height for part in parts) * (oval.pitch / CELL) ** 2
    assert covered == pytest.approx(520 * 520 / 1.4)


def test_the_self_test_lights_an_ovals_squares_nearest_the_corners(oval):
    centres = [oval.areas[square].centre for square in oval.corners]
    assert len({(x < 260, y < 186) for x, y in centres}) == 4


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

"""A track in rows, and the snakes and ladders that are drawn on it."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from hostsim.drawing.box import CELL, Box
from hostsim.drawing.pages import document
from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.table import load_table
from hostsim.files.table.model import TableFile
from hostsim.sheet import render_sheet
from hostsim.sheet._jumps import route
from hostsim.sheet._rows import sites_of
from hostsim.sheet.drawing import draw_sheet
from hostsim.sheet.paper import write_pdf
from hostsim.sheet.plan import Plan, Seams
from tests.support.paths import EXAMPLES
from tests.support.pdf_reading import MM, read_pages, square_centres, tiles

# Next door, round a turn, along a row, to the start, to the finish, and into another's square.
AWKWARD = {1: 2, 4: 3, 6: 5, 7: 10, 11: 12, 16: 13, 18: 17, 20: 27, 22: 19, 25: 0, 26: 29, 28: 20}


def race(columns, rows, last, jumps=(), **sheet):
    squares = [{"at": at, "go": go} for at, go in dict(jumps).items()]
    sheet = {"track": "rows", "credit": "By Class 5.", **sheet}
    board = BoardFile(format=1, title="A Race", last=last, sheet=sheet, squares=squares)
    return board, TableFile(grid={"columns": columns, "rows": rows, "pitch": 20})


def printed(plan, part):
    """A PDF of that part of a `race`, with no margins."""

    def draw(plate):
        plate.begin_page(part.width / 5, part.height / 5)
        draw_sheet(plate, plan, part)

    return document("", draw)


def example(name):
    return load_board(EXAMPLES / f"{name}.toml"), load_table(EXAMPLES / f"{name}-table.toml")


@pytest.fixture(scope="module", params=["snakes", "ten-by-ten", "lower-left", "top-right"])
def game(request):
    if request.param in ("snakes", "ten-by-ten"):
        return example(request.param)
    return race(6, 5, 29, AWKWARD, corner=request.param)


@pytest.mark.parametrize(
    ("corner", "cells"),
    [
        ("lower-left", [(0, 2), (1, 2), (2, 2), (2, 1), (1, 1), (0, 1), (0, 0)]),
        ("lower-right", [(2, 2), (1, 2), (0, 2), (0, 1), (1, 1), (2, 1), (2, 0)]),
        ("top-left", [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2)]),
        ("top-right", [(2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (2, 1), (2, 2)]),
    ],
)
def test_rows_run_back_and_forth_from_the_corner(corner, cells):
    board, table = race(3, 3, 6, corner=corner)
    assert table.layout(board).squares == cells


def test_ten_by_ten_fills_its_table_and_is_pictured_so_without_one():
    board, table = example("ten-by-ten")
    for each in (table, TableFile().with_room_for(board)):
        cells = each.layout(board).cells
        assert [cells[n] for n in (1, 10, 11, 100)] == [(0, 9), (9, 9), (9, 8), (0, 0)]


def test_a_board_that_is_too_big_is_told_of_a_table_that_would_do():
    with pytest.raises(BadInput, match=r"--table \S*ten-by-ten-table\.toml"):
        TableFile().layout(example("ten-by-ten")[0])
    with pytest.raises(BadInput, match="columns = 11 and rows = 11"):
        TableFile().layout(race(11, 11, 120)[0])


def test_each_jump_begins_and_ends_well_inside_its_own_squares(game):
    plan = Plan.of(*game, [])
    jumps = route(plan.whole, sites_of(plan))
    ends = {at: entry.destination(at) for at, entry in plan.entries.items()}
    assert sorted(each.square for each in jumps.ladders) == [n for n in ends if ends[n] > n]
    assert sorted(each.square for each in jumps.snakes) == [n for n in ends if ends[n] < n]
    for each in (*jumps.ladders, *jumps.snakes):
        for square, place in ((each.square, each.spine[0]), (ends[each.square], each.spine[-1])):
            off = place / CELL - complex(*plan.grid.cells[square]) - (0.5 + 0.5j)
            assert max(abs(off.real), abs(off.imag)) < 0.3, each.square


def test_no_snake_leaves_the_track_or_lies_on_a_light(game):
    plan = Plan.of(*game, [])
    for snake in route(plan.whole, sites_of(plan)).snakes:
        cells = np.floor(snake.spine.real / CELL) + 1j * np.floor(snake.spine.imag / CELL)
        assert set(cells) <= {complex(*cell) for cell in plan.grid.squares}
        from_a_light = np.abs(snake.spine - (cells + 0.5 + 0.5j) * CELL)
        assert from_a_light.min() > snake.girth / 2 + 5, snake.square


def test_each_square_of_a_crowded_board_is_pale_over_its_led():
    board, table = race(6, 5, 29, AWKWARD)
    layout = table.layout(board)
    scale = 40 / layout.pitch
    image = render_sheet(board, table, [], scale).convert("L")
    for square, area in layout.by_square.items():
        x, y = (round(scale * length) for length in area.centre)
        assert ImageStat.Stat(image.crop((x - 5, y - 5, x + 5, y + 5))).mean[0] > 160, square


@pytest.mark.slow
def test_the_printed_squares_lie_over_their_leds_below_the_title_and_the_legend(tmp_path):
    board, _ = race(9, 4, 12, {3: 10, 11: 8})
    table = TableFile(grid={"columns": 9, "rows": 4})
    write_pdf(board, table, [], "a4", tmp_path / "race.pdf")
    pages = read_pages(tmp_path / "race.pdf")
    assert len(tiles(pages)) > 1
    centres = square_centres(pages)
    for square, area in table.layout(board).by_square.items():
        assert centres[square] == pytest.approx(area.centre, abs=0.1)
    words = " ".join(page.text for page in tiles(pages))
    assert all(text in words for text in ("A RACE", "To play", "To win", "By Class 5."))


def test_no_seam_cuts_the_title():
    plan = replace(Plan.of(*race(12, 4, 11), []), seams=Seams(upright=(300, 600, 900)))
    with pypdfium2.PdfDocument(printed(plan, plan.whole)) as pdf:
        text = pdf[0].get_textpage()
        first, count = text.search("A RACE").get_next()
        left, right = text.get_charbox(first)[0], text.get_charbox(first + count - 1)[2]
    assert left * MM // 60 == right * MM // 60


@pytest.mark.slow
def test_snakes_and_ladders_join_across_a_seam():
    plan = Plan.of(*race(4, 2, 7, {1: 5, 7: 3}), [])

    def seen(part):
        route.cache_clear()
        with pypdfium2.PdfDocument(printed(plan, part)) as pdf:
            return pdf[0].render(scale=5 * MM - 1e-6).to_pil().convert("L")

    whole = seen(plan.whole)
    for left, right in pairwise((0, 200, 400)):
        tile = seen(Box(left, 0, right - left, 200))
        difference = ImageChops.difference(whole.crop((left, 0, right, 200)), tile)
        assert difference.crop((1, 1, 199, 199)).getextrema()[1] < 40


@pytest.mark.parametrize(
    ("columns", "rows", "last", "theme"),
    [(2, 2, 2, "plain"), (2, 7, 5, "mansion"), (12, 2, 13, "goose"), (9, 4, 5, "plain")],
)
def test_rows_are_drawn_whatever_is_left_over(columns, rows, last, theme):
    image = render_sheet(*race(columns, rows, last, {1: 0}, theme=theme), [], 1)
    assert image.size == (columns * 20, rows * 20)

"""The printed sheet, measured in the PDF itself."""

import math

import pytest

from hostsim.drawing.pages import PAPERS
from hostsim.errors import BadInput, Doubt
from hostsim.files.board import load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.sheet.paper import write_pdf
from hostsim.sheet.tiling import tile
from tests.support.pdf_reading import read_pages, square_centres, tiles

STANDARD = TableFile()
SMALL = TableFile(grid={"columns": 9, "rows": 9, "pitch": 1000 / 60}, leds={"entry": "lower-right"})
STRING = TableFile(grid={"columns": 8, "rows": 9, "pitch": 50}, leds={"wiring": "track"})


def race(last, **keys):
    return BoardFile(format=1, title="A Race", last=last, **keys)


@pytest.fixture
def printed(tmp_path):
    def print_and_read(board, table=STANDARD, rules=(), paper="a3"):
        write_pdf(board, table, rules, paper, tmp_path / "sheet.pdf")
        return read_pages(tmp_path / "sheet.pdf")

    return print_and_read


def assert_over_leds(pages, board, table):
    layout, centres = table.layout(board), square_centres(pages)
    assert sorted(centres) == list(range(board.last + 1))
    for square, centre in centres.items():
        (led,) = layout.leds_of(square)
        assert math.dist(centre, layout.centre(layout.leds[led])) < 0.5, square


@pytest.mark.parametrize(
    ("name", "table", "rules", "paper", "sheets"),
    [
        ("goose", STANDARD, [], "tabloid", 1),
        ("goose", STRING, ["long-waits"], "a3", 2),
        ("mansion", STANDARD, ["swap", "bounce"], "letter", 3),
        ("ganzenbord", SMALL, [], "a4", 1),
    ],
)
@pytest.mark.slow
def test_every_square_is_printed_over_its_led(printed, name, table, rules, paper, sheets):
    board = load_board(name)
    pages = printed(board, table, rules, paper)

    assert_over_leds(pages, board, table)
    assert len(tiles(pages)) == sheets
    for page in tiles(pages):
        trim = page.trim
        assert sorted((page.width, page.height)) == pytest.approx(PAPERS[paper], abs=0.01)
        assert page.ruler_length == pytest.approx(100, abs=0.05)
        assert min(trim.left, trim.top, page.width - trim.right, page.height - trim.bottom) >= 6
        for side in (trim.width, trim.height):
            assert side / table.grid.pitch == pytest.approx(
                round(side / table.grid.pitch), abs=0.01
            )
    assert len(pages) - sheets <= 2
    rules_page = pages[-1]
    assert board.sheet.credit in rules_page.text
    assert board.sheet.note in rules_page.text
    if table is STANDARD:
        assert any(board.sheet.credit in page.text for page in tiles(pages))
        assert any(board.sheet.note in page.text for page in tiles(pages))


@pytest.mark.slow
def test_the_largest_board_is_tiled_and_its_rules_run_on(printed):
    snakes = [{"at": at, "go": at - 7} for at in range(10, 250, 6)]
    board = race(250, dice=[6], finish="stay", squares=snakes)
    table = TableFile(grid={"columns": 18, "rows": 14, "pitch": 20})
    pages = printed(board, table, paper="a4")

    assert_over_leds(pages, board, table)
    rules = pages[len(tiles(pages)) :]
    assert len(rules) > 1
    assert "Square 244. Go back to 237." in rules[-1].text


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("pitch", [10, 1000 / 30, 66, 100])
def test_tiles_cover_the_sheet_once_and_fit_the_paper(paper, pitch):
    layout = TableFile(grid={"columns": 13, "rows": 7, "pitch": pitch}).layout(race(5))
    tiling = tile(layout, PAPERS[paper])
    parts = tiling.tiles.values()

    assert all(sum(part.holds(cell) for part in parts) == 1 for cell in layout.leds)
    assert max(part.width for part in parts) / 100 * pitch <= tiling.page[0] - 12
    assert max(part.height for part in parts) / 100 * pitch <= tiling.page[1] - 12


def test_odd_names_stay_plain_text(printed):
    squares = [
        {"at": 2, "name": '<b>&"é (\\'},
        {"at": 3, "name": "鵝"},
        {"at": 4, "name": "W" * 60},
    ]
    with pytest.warns(Doubt, match="prints question marks.*鵝.* is Han"):
        sheet, rules = printed(race(5, squares=squares), TableFile(grid={"columns": 3, "rows": 2}))

    for page in (sheet, rules):
        assert '<b>&"é (\\' in page.text
        assert "?" in page.text
        assert page.text.count("W") == 60


def test_an_unknown_paper_is_refused_with_the_nearest(tmp_path):
    with pytest.raises(BadInput, match="Did you mean letter"):
        write_pdf(race(5), STANDARD, [], "leter", tmp_path / "sheet.pdf")


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    table = TableFile(grid={"columns": 3, "rows": 2})
    (tmp_path / "notes").touch()
    with pytest.raises(BadInput, match=r"sheet\.pdf: cannot be written"):
        write_pdf(race(5), table, [], "A4", tmp_path / "notes" / "sheet.pdf")


@pytest.mark.parametrize(
    ("board", "rules", "message"),
    [
        (race(5), ["quick", "bounce"], "exclude each other"),
        (race(200), [], "needs 201 cells"),
        (race(5, squares=[{"at": 2, "picture": "brige"}]), [], r"squares\[1\].picture.*bridge"),
    ],
)
def test_bad_input_leaves_no_file(tmp_path, board, rules, message):
    with pytest.raises(BadInput, match=message):
        write_pdf(board, STANDARD, rules, "a3", tmp_path / "sheet.pdf")
    assert not list(tmp_path.iterdir())

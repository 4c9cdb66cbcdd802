"""The marks on a scan, and its tiles."""

import cmath
import io
import math

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from hostsim.authoring.marking import tiles
from hostsim.authoring.marking.scan import usual_width
from hostsim.authoring.marking.track import extended
from tests.support.marking import RULES, TRACK, begin_scan, mark, picture, written

SQUARES = '\n# The squares\n[[squares]]\nat = 2  # à gauche\nname = "Bridge"\ngo = 4\n'


@pytest.fixture
def scan(open_studio):
    begin_scan(tab := open_studio())
    return tab


def test_a_plain_race_is_as_long_as_its_marks_until_its_last_is_typed(scan):
    mark(scan, *TRACK[1:])
    scan.do("/board/mark", verb="insert", index=0, centre=TRACK[0])
    assert (written(scan)["last"], written(scan)["sheet"]["centres"]) == (6, TRACK)
    scan.do("/board/mark", verb="delete", index=6)
    assert written(scan)["last"] == 5 and scan.studio.exhibit().is_sound
    (scan.folder / "scan.toml").write_text(scan.text("scan.toml").replace("last = 5", "last = 9"))
    mark(scan, TRACK[6])
    assert written(scan)["last"] == 9


@pytest.mark.parametrize(
    "sheet",
    [
        "",
        '\n[ Sheet ]\ncredit = "Us"  # who\nWidth = 300  # mm\nCENTRES = []\n',
        'sheet = { credit = "Us" }  # inline\n',
        'sheet.credit = "Us"\nfinish = "reach"\nsheet.width = 300\n',
    ],
)
def test_every_form_of_sheet_takes_the_centres_and_keeps_the_rest(open_studio, sheet):
    tab = open_studio(ours=RULES + sheet + SQUARES)
    tab.ask("PUT", "/board/scan?name=scan.png", picture())
    mark(tab, *TRACK)
    assert "ends at square 6" in tab.post("/board/mark", verb="add", centre=[0.3, 0.2]).text
    text, board = tab.text("ours.toml"), tab.studio.exhibit().board
    assert list(map(list, board.sheet.centres)) == TRACK
    assert board.sheet.width == (300 if "300" in sheet else 500)
    assert text.startswith(RULES) and SQUARES in text
    assert all(line.partition("#")[2] in text for line in sheet.split("\n"))


def test_remarks_among_the_centres_stay_even_with_a_better_scan(scan):
    mark(scan, *TRACK)
    text = scan.text("scan.toml").replace("# 4 to 6", "# 4 to 6 # on the fold")
    (scan.folder / "scan.toml").write_text(text)
    scan.ask("PUT", "/board/scan?name=better.png", picture((600, 400)))
    mark(scan, [0.3, 0.2])
    assert "# 0 to 3\n    # on the fold\n    [0.9000, 0.5000]" in scan.text("scan.toml")
    assert written(scan)["sheet"]["image"] == "better.png"


def test_a_mistyped_centre_is_not_dropped_by_the_next_mark(scan):
    mark(scan, *TRACK[:2])
    (scan.folder / "scan.toml").write_text(text := scan.text("scan.toml").replace("0.1000", '"x"'))
    assert "mistyped" in scan.post("/board/mark", verb="add", centre=TRACK[2]).text
    assert scan.text("scan.toml") == text


def test_a_run_of_nudges_is_undone_in_one_step(scan):
    mark(scan, *TRACK[:3])
    for x in 0.31, 1.5:
        scan.do("/board/mark", verb="move", index=1, centre=[x, 0.8], run="a")
    assert written(scan)["sheet"]["centres"][1] == [1, 0.8]
    scan.do("/undo")
    assert written(scan)["sheet"]["centres"] == TRACK[:3]


def test_crowded_squares_are_named_with_a_width_that_would_do(scan):
    mark(scan, [0.1, 0.5], [0.5, 0.5], [0.52, 0.5])
    page = scan.page("/board")
    assert "Squares 1 and 2 are 10 mm apart" in page and "print it 950 mm wide" in page
    scan.type("scan.toml", "sheet", "width", texts=["950"])
    assert "mm apart" not in scan.page("/board")


@pytest.mark.slow
def test_on_a_longer_print_the_finish_and_the_jump_to_it_move_to_the_real_end(open_studio):
    begin_scan(tab := open_studio(), "oca")
    tab.do("/write/translate/add", language="fr")
    mark(tab, [0.05, 0.05])
    mark(tab, [0.95, 0.95], step=69)
    exhibit = tab.studio.exhibit()
    squares = exhibit.board.by_square
    assert (exhibit.board.last, squares[70].name, squares[59].go) == (70, "Finish", 70)
    assert 63 not in squares and exhibit.is_sound
    assert written(tab, "scan-fr.toml")["boards"]["scan"]["squares"]["70"]["name"] == "Arrivée"
    for _ in range(9):
        tab.do("/board/mark", verb="delete", index=5)
    assert written(tab)["last"] == 63
    tab.do("/board/end")
    exhibit = tab.studio.exhibit()
    assert exhibit.board.by_square[61].name == "Finish" and exhibit.is_sound


def test_squares_are_filled_in_evenly_round_a_circle():
    circle = [cmath.rect(0.4, n * math.tau / 24) for n in range(21)]
    true = [(0.5 + p.real / 2, 0.5 + p.imag) for p in circle]
    centres, clicked = [], []
    for n in 0, 4, 7, 12, 16, 20:
        centres = extended(centres, true[n], n + 1 - len(centres), clicked, shape=2)
        clicked.append(n)
    assert np.array(centres) == pytest.approx(np.array(true), abs=0.002)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_tiles_join_up_into_the_upright_scan(tmp_path, monkeypatch, orientation):
    monkeypatch.setattr(tiles, "SIDE", 32)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    down, across = np.mgrid[:51, :75].astype(np.uint8)
    Image.fromarray(np.dstack([3 * across, 4 * down, down])).save(
        path := tmp_path / "a.png", exif=exif
    )
    with Image.open(path) as file:
        upright = ImageOps.exif_transpose(file)
    cut = tiles.cut_tiles(path)
    assert (cut.size, cut.halvings) == (upright.size, 2)
    for level in range(2):
        wanted = upright.reduce(2**level)
        joined = Image.new("RGB", wanted.size)
        for (each, x, y), jpeg in cut.jpegs.items():
            if each == level:
                joined.paste(Image.open(io.BytesIO(jpeg)), (32 * x, 32 * y))
        assert np.abs(np.asarray(joined, int) - np.asarray(wanted)).max() < 20


@pytest.mark.parametrize(
    ("dpi", "focal_length", "width"), [(100, None, 406), (72, None, 500), (100, 4.2, 500)]
)
def test_only_a_scanners_resolution_gives_the_width(tmp_path, dpi, focal_length, width):
    exif = Image.Exif()
    if focal_length:
        exif[ExifTags.IFD.Exif] = {ExifTags.Base.FocalLength: focal_length}
    (tmp_path / "scan.jpg").write_bytes(picture((1600, 400), "JPEG", dpi=(dpi, dpi), exif=exif))
    assert usual_width(tmp_path / "scan.jpg") == width

"""Paper of any size, one whole page for a print shop, and the seams of an oval."""

from itertools import pairwise

import pypdfium2
import pytest

from hostsim.drawing.pages import PAPERS, paper_size, reading_size
from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.table import load_table
from hostsim.files.table.model import TableFile
from hostsim.sheet.tiling import BAND, MARGIN, tile
from tests.support.paths import EXAMPLES

MM = 25.4 / 72


@pytest.mark.parametrize("typed", ["600x450", "450 X 600", "600\u00d7450mm", "600 mm x 450,0 mm"])
def test_a_size_is_read_as_people_type_it(typed):
    assert paper_size(typed) == (450, 600)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("60x45", "too small"),
        ("0x0", "too small"),
        ("600x45000", "too large"),
        ("-600x450", "no paper called"),
        ("24x36in", "in millimetres"),
        ("whole", "only for `print`"),
    ],
)
def test_an_absurd_size_is_refused(typed, cause):
    with pytest.raises(BadInput, match=cause):
        paper_size(typed)


@pytest.mark.parametrize(
    ("typed", "read_on"), [(" A0", "a3"), ("210x2000", "a4"), ("tabloid", "tabloid")]
)
def test_pages_of_text_stay_a_size_to_hold(typed, read_on):
    assert reading_size(paper_size(typed)) == PAPERS[read_on]


def test_the_kit_refuses_paper_that_its_markers_do_not_fit(command):
    done = command("kit", "--paper", "a5", "-o", "kit")
    assert (done.status, "too small for the kit" in done.err) == (2, True)


@pytest.mark.slow
def test_a_whole_page_is_trimmed_to_its_sheet_and_the_rules_are_not(command, tmp_path):
    (tmp_path / "race.toml").write_text('format = 1\ntitle = "Race"\nlast = 4')
    done = command("print", "race.toml", "--paper", "Whole", "-o", "race.pdf")
    assert 'track = "oval"' in done.out
    with pypdfium2.PdfDocument(tmp_path / "race.pdf") as pdf:
        trim = [edge * MM for edge in pdf[0].get_trimbox()]
        assert trim == pytest.approx([20, 20, 420, 286.67], abs=0.01)
        assert [side * MM for side in pdf[1].get_size()] == pytest.approx(PAPERS["a3"], abs=0.01)
        assert pdf[1].get_trimbox(fallback_ok=False) is None


@pytest.mark.parametrize(("paper", "pages"), [("a2", 1), ("a3", 2), ("a4", 4), ("a5", 9)])
def test_every_part_of_an_oval_fits_its_page(paper, pages):
    layout = load_table(EXAMPLES / "mansion-table.toml").layout(load_board("mansion"))
    tiling = tile(layout, PAPERS[paper])
    assert len(tiling.tiles) == pages
    for axis, seams in enumerate((tiling.column_seams, tiling.row_seams)):
        room = tiling.page[axis] - 2 * MARGIN - BAND * (axis == tiling.band_below)
        assert (seams[0], seams[-1]) == pytest.approx((0, layout.span[axis]))
        assert all(0 < (end - start) * layout.pitch <= room for start, end in pairwise(seams))


def test_the_seams_of_an_oval_keep_off_its_lights_and_its_view():
    layout = TableFile(track="oval").layout(load_board("mansion"))
    left, right = sorted(corner.real * layout.scale for corner in layout.spiral.view)
    seams = [seam * layout.pitch for seam in tile(layout, PAPERS["a4"]).column_seams[1:-1]]
    assert len(seams) == 2
    for seam in seams:
        assert not left + 1 < seam < right - 1
        assert min(abs(x - seam) for x, _ in layout.centres) > 2.5  # half an LED

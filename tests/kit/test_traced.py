"""The kit of a traced print: its string's template, its mask, its case and its warnings."""

import math
import re
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise

import numpy as np
import pytest
import shapely
from PIL import Image
from shapely import Point, affinity

from hostsim.drawing.pages import PAPERS, document
from hostsim.errors import BadInput, collect_doubts
from hostsim.files.table import contents, load_table
from hostsim.files.table.crowding import crowding_doubts
from hostsim.files.table.model import TableFile
from hostsim.kit import write_kit
from hostsim.kit._led_parts import led_joints
from hostsim.kit._led_string import LedString
from hostsim.kit._wells import wells_of
from hostsim.kit.baffles import baffle_plan
from hostsim.kit.case import build_case
from hostsim.kit.case.parts import BED_MARGIN, Case
from hostsim.kit.cutting.sheets import cutting_files, lay_out
from hostsim.kit.lists import parts_list
from hostsim.kit.power import Power
from hostsim.kit.strips import draw_templates
from tests.support.case_checks import Assembled, holes_in
from tests.support.cutting_files import burnt, cuts, read_svg, shapes_in
from tests.support.led_templates import LED_FILL, joined_marks
from tests.support.paths import EXAMPLES
from tests.support.pdf_reading import read_pages, tiles

# The blank prints are coarse, to be quick.
pytestmark = pytest.mark.filterwarnings("ignore:.*prints blurred")

# Along the foot, back above it, and then a leap over both rows, in millimetres of 200 x 150.
HOOK = [(30, 90), (60, 90), (90, 90), (120, 90), (120, 60), (90, 60), (60, 60), (90, 125)]


@pytest.fixture(scope="module")
def oval():
    found = contents(load_table(EXAMPLES / "oval-table.toml"))
    case = build_case(found.table)
    return found, case, lay_out(case, found.table)


def traced_centres(board):
    """In millimetres, from the board file and its picture alone."""
    with Image.open(board.scan) as picture:
        width, height = board.sheet.width, board.sheet.width * picture.height / picture.width
    return [(x * width, y * height) for x, y in board.sheet.centres], (width, height)


@pytest.fixture
def traced(tmp_path):
    """Makes a table of a blank print. Its centres are given for a print of `shape`."""

    def make(centres=HOOK, shape=(200, 150), width=None, start=0, **keys):
        Image.new("RGB", shape, "white").save(tmp_path / "print.png")
        (tmp_path / "print.toml").write_text(
            f'format = 1\ntitle = "Print"\nstart = {start}\nlast = {start + len(centres) - 1}\n'
            f'[sheet]\nimage = "print.png"\nwidth = {width or shape[0]}\n'
            f"centres = {[[x / shape[0], y / shape[1]] for x, y in centres]}"
        )
        return contents(TableFile(board=str(tmp_path / "print.toml"), **keys))

    return make


def string_of(found):
    return LedString(wells_of(found.table), Power.of(found))


def template_of(found, folder):
    pdf = folder / "strips.pdf"
    pdf.write_bytes(document("", partial(draw_templates, found=found, paper=PAPERS["a4"])))
    return read_pages(pdf)


def words_of(pages):
    return " ".join(page.text for page in pages[len(tiles(pages)) :])


def words_near(marks, point, reach):
    return {mark.text.strip() for mark, at in marks if mark.text and math.dist(at, point) < reach}


@pytest.mark.slow
def test_every_square_of_the_oval_lies_over_its_led_on_the_template(oval, tmp_path):
    found, *_ = oval
    pages, (centres, _) = template_of(found, tmp_path), traced_centres(found.boards[0])
    marks = list(joined_marks(tiles(pages)))
    leds = [at for mark, at in marks if mark.fill == LED_FILL]

    assert len(tiles(pages)) > 1
    assert all(page.ruler_length == pytest.approx(100, abs=0.05) for page in tiles(pages))
    assert len(leds) == len(centres) == 64
    for square, centre in enumerate(centres):
        assert min(math.dist(centre, led) for led in leds) < 0.5, square
        assert {str(square), f"sq. {square}"} <= words_near(marks, centre, 13)
    assert "DATA IN" in words_near(marks, centres[0], 30)
    assert "END" in words_near(marks, centres[-1], 30)

    listed = {int(n): int(mm) for n, mm in re.findall(r"(\d+) \1 (\d+) mm", words_of(pages))}
    assert len(listed) == 63
    for led, (here, there) in enumerate(pairwise(centres)):
        assert 10 < listed[led] - math.dist(here, there) < 20
        assert str(listed[led]) in words_near(marks, np.mean([here, there], axis=0), 11)


def test_the_parts_list_has_a_ready_made_string_that_reaches(oval):
    found, case, sheets = oval
    rows = {item: (count, text) for count, item, text in parts_list(found, case, sheets).rows}
    count, look_for = rows["LEDs on a ready-made string"]

    assert count == "100"
    assert 50 < max(string_of(found).lengths) <= int(re.search(r"(\d+) mm apart", look_for)[1])
    assert led_joints(found, Power.of(found)) == 0
    assert not {"LEDs on a strip", "LED pixels"} & set(rows)


def back_in_place(part, path):
    """What takes a shape on a sheet of material to where its part lies in the case."""
    for turn in (0, -90):
        turned = affinity.rotate(path, turn, (0, 0))
        shift = np.subtract(part.outline.bounds[:2], turned.bounds[:2])
        if (affinity.translate(turned, *shift) ^ part.outline).area < 0.01 * path.length:
            return lambda shape: affinity.translate(affinity.rotate(shape, turn, (0, 0)), *shift)
    raise AssertionError(f"{part.name} is not as it was cut")


@pytest.mark.slow
def test_every_square_of_the_oval_has_its_well_and_its_mark_in_the_cutting_files(oval):
    found, _, sheets = oval
    centres, (width, height) = traced_centres(found.boards[0])
    centres = np.array([(x - width / 2, height - y) for x, y in centres])
    layers, marks = {}, []
    for sheet in sheets:
        wanted = [part for part in sheet.parts if re.match("Mask|Deck", part.name)]
        svg = cutting_files([sheet], found.table)[f"{sheet.name}.svg"] if wanted else None
        for part in wanted:
            piece = burnt(shapes_in(svg)[str(part.number)], found.table.case.kerf)
            put = back_in_place(part, piece)
            if part.name.startswith("Mask"):
                layers.setdefault(part.placement.origin[2], []).append(put(piece).buffer(0.01))
            else:
                lines = [
                    at for name, *_, at in read_svg(svg)["engrave"] if name == str(part.number)
                ]
                marks += [put(shapely.MultiPoint(points)) for points in lines]

    assert len(layers) == 5
    corners = shapely.union_all(marks)
    for centre in centres:
        mark = corners & Point(centre).buffer(4)
        assert math.dist(mark.envelope.centroid.coords[0], centre) < 0.5
    for pieces in layers.values():
        holes = holes_in(pieces)
        wells = [holes[shapely.contains_xy(holes, *centre)].item() for centre in centres]
        assert len(holes) == len(set(wells)) == 64
        assert min(one.distance(other) for one, other in combinations(wells, 2)) > 2.95
        for well, centre in zip(wells, centres, strict=True):
            # A well is round about its square, but for the walls that it shares.
            circle = shapely.minimum_bounding_circle(well)
            assert math.dist(circle.centroid.coords[0], centre) < 0.5


@pytest.mark.slow
def test_the_ovals_case_goes_together_and_a_shifted_layer_is_found(oval):
    found, case, _ = oval
    layout = found.table.layout(found.boards[0])
    assert Assembled(case).faults(found.table, layout) == {}

    (step,) = (step for step in case.steps if step.title == "The mask")
    first, *others = step.parts
    shifted = replace(first, outline=affinity.translate(first.outline, 2))
    steps = (replace(s, parts=(shifted, *others)) if s is step else s for s in case.steps)
    assert len(Assembled(Case(tuple(steps))).misplaced_squares(layout)) > 10


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"width": 135, "start": 1, "mode": "exhibit", "case": {"thickness": 2}},
        {
            "centres": [(y, x) for x, y in HOOK],
            "shape": (150, 200),
            "width": 480,
            "leds": {"per_square": 3},
            "case": {"thickness": 6, "bed": [400, 300], "baffle_height": 12},
        },
    ],
    ids=["small and wide", "large and upright"],
)
def test_the_case_fits_the_print(traced, keys):
    found = traced(**keys)
    table, case = found.table, build_case(found.table)

    assert Assembled(case).faults(table, table.layout(found.boards[0])) == {}
    for part in case.parts:
        sides = np.sort(np.ptp(np.reshape(part.outline.bounds, (2, 2)), axis=0))
        assert (sides <= np.sort(table.case.bed) - 2 * BED_MARGIN).all()


def test_a_wire_that_leaps_other_squares_is_threaded_and_opens_none_of_their_wells(
    traced, tmp_path
):
    found = traced()
    string, wells = string_of(found), wells_of(found.table)

    assert string.threaded == string.leaps == [6]
    assert led_joints(found, Power.of(found)) == 6
    for opening in string.openings:
        joined = np.flatnonzero(shapely.intersects(opening, wells.outlines))
        assert np.ptp(joined) <= 1
    assert f"6 6 {string.lengths[6]} mm *" in words_of(template_of(found, tmp_path))
    assert len(cuts(baffle_plan(found.table).svg())) == (8 + 1) + (6 + 4 + 1)


@pytest.mark.filterwarnings("ignore:.*does nothing under a traced print")
def test_a_string_is_fed_by_whole_squares_whatever_the_grid_says(traced, tmp_path):
    centres = [(20 + 30 * n, y) for y, way in ((30, 1), (70, -1)) for n in range(6)[::way]]
    leds = {"per_square": 4, "milliamps": 5000}
    found = traced(centres, leds=leds, grid={"columns": 5})
    pages = template_of(found, tmp_path)
    marks = list(joined_marks(tiles(pages)))

    assert Power.of(found).feeds == [range(32), range(32, 48)]
    assert "FEED 1" in words_near(marks, centres[0], 30)
    assert "FEED 2" in words_near(marks, np.mean(centres[7:9], axis=0), 15)
    assert "Before LED 32, cut only the 5V wire" in words_of(pages)

    other = traced(centres, leds=leds | {"wiring": "track"}, grid={"rows": 2, "pitch": 10})
    assert template_of(other, tmp_path) == pages
    assert baffle_plan(other.table).svg() == baffle_plan(found.table).svg()


def doubts_of(found):
    return crowding_doubts(found.table, found.boards[0])


@pytest.mark.parametrize(
    ("last", "each", "named"),
    [
        ((48, 60), 1, r"too close for the LEDs, .*: 6 and 7 \(12 mm\)\."),
        ((60, 41), 4, r"too close for the LEDs, .*: 6 and 7 \(19 mm\)\."),
        ((6, 60), 1, r"too near the sheet's edge .*: 7 \(6 mm\)\."),
    ],
)
def test_crowded_squares_are_named_with_the_width_that_does(traced, last, each, named):
    make = partial(traced, [*HOOK[:-1], last], leds={"per_square": each})
    (doubt,) = doubts_of(make())
    width = int(re.search(r"Make sheet.width (\d+) or more", doubt)[1])

    assert re.search(named, doubt)
    assert doubts_of(make(width=width - 5))
    found = make(width=width)
    assert doubts_of(found) == []
    wells = wells_of(found.table)
    for led, place in enumerate(wells.places):
        pixel = Point(place).buffer(4.99 if each == 1 else 2.5)
        assert wells.outlines[led // each].contains(pixel.buffer(2.95))
        assert not shapely.intersects(pixel, string_of(found).openings).any()


def test_no_width_parts_two_centres_that_all_but_meet(traced):
    (doubt,) = doubts_of(traced([*HOOK, (91, 125)]))
    assert "7 and 8" in doubt
    assert "No width up to 2000" in doubt


def test_the_oval_and_a_drawn_board_raise_no_doubt(oval):
    assert doubts_of(oval[0]) == doubts_of(contents(TableFile())) == []


@pytest.mark.slow
def test_a_crowded_print_gets_its_kit_and_a_warning(traced, tmp_path, monkeypatch):
    monkeypatch.setattr("hostsim.kit.document", lambda title, draw: b"")  # the slow part
    with collect_doubts(lambda doubt: None) as doubts:
        written = write_kit(traced([*HOOK, (91, 125)], width=100).table, tmp_path / "kit")
    assert any("print.toml: warning: sheet.width: at 100 mm" in doubt for doubt in doubts)
    assert any(path.suffix == ".dxf" for path in written)


@pytest.mark.filterwarnings("ignore:.*is traced on a print")
def test_a_print_shares_its_table_only_with_the_same_tracing(traced, tmp_path):
    (board,) = traced().boards
    (tmp_path / "twin.toml").write_text(board.path.read_text().replace('"Print"', '"Twin"'))
    assert wells_of(TableFile(board=[str(board.path), str(tmp_path / "twin.toml")]))
    with pytest.raises(BadInput, match=r"board: .*Print.*table file of its own"):
        write_kit(TableFile(board=["goose", str(board.path)]), tmp_path / "kit")
    assert not (tmp_path / "kit").exists()

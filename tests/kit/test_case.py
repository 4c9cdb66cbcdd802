"""The cut outlines, put together in three dimensions, make a case. Each check is shown to fail."""

from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely

from hostsim.drawing.paths import flatten
from hostsim.errors import BadInput
from hostsim.files.table import load_table
from hostsim.files.table.case_section import CaseSection
from hostsim.files.table.model import TableFile
from hostsim.kit.baffles import baffle_plan
from hostsim.kit.case import build_case
from hostsim.kit.case.parts import BED_MARGIN, Label
from hostsim.kit.panel import panel_plan
from tests.support.case_checks import Assembled
from tests.support.case_spoiling import laid_out, lost, moved, reshaped, with_changed
from tests.support.paths import ROOT

SMALL = {"columns": 4, "rows": 3}
TABLES = {
    "standard": {},
    "exhibit": {
        "mode": "exhibit",
        "leds": {"kind": "strip"},
        "grid": SMALL,
        "case": {"thickness": 2, "screw": 4, "staff": "key", "throw_pegs": 40},
    },
    "thick, on a small bed": {
        "mode": "exhibit",
        "grid": {"columns": 6, "rows": 3, "pitch": 55},
        "leds": {"serpentine": False, "entry": "lower-right"},
        "display": {"chip": "sh1106"},
        "case": {"thickness": 6.35, "bed": [300, 200], "baffle": 3, "throw_hole": 28},
    },
    "tiny, with THROW alone": {
        "grid": {"columns": 2, "rows": 2, "pitch": 10},
        "pins": {"dice": "none", "menu": "none", "staff": "none", "piezo": "none"},
        "display": {"chip": "ssd1306"},
        "case": {"thickness": 10, "protoboard_holes": [147, 0], "throw_depth": 20},
    },
    "a string": {"grid": SMALL | {"pitch": 100}, "leds": {"wiring": "track", "per_square": 3}},
    "60 LEDs a metre": {"grid": SMALL, "leds": {"per_square": 2}, "case": {"thickness": 4}},
}


@cache
def built(name):
    table = TableFile(**TABLES[name])
    layout = laid_out(table)
    return table, layout, build_case(table, layout)


def size(shape):
    return np.ptp(np.reshape(shape.bounds, (2, 2)), axis=0)


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_the_parts_go_together(name):
    table, layout, case = built(name)
    whole = Assembled(case)

    assert whole.faults(table, layout) == {}
    assert len(list(whole.fingers(table.case.thickness))) > 50
    assert len(whole.screws()) == len(whole.named("Nut")) > 12
    assert [part.number for part in case.parts] == list(range(1, len(case.parts) + 1))
    for part in case.parts:
        assert part.outline.is_valid
        assert (np.sort(size(part.outline)) <= np.sort(table.case.bed) - 2 * BED_MARGIN).all()
        labels = [mark.text for mark in part.marks if isinstance(mark, Label)]
        on_show = "acrylic" in part.material.name or part.name == "Key plate"
        assert labels == ([] if on_show else [str(part.number)])


def spoiled(name, change):
    """The exhibit's faults, once the first thing of that name is changed, or lost for None."""
    table, layout, case = built("exhibit")
    return Assembled(with_changed(case, name, change)), table, layout


def without_holes(outline):
    return shapely.Polygon(outline.exterior)


def with_slots_run_together(outline):
    return shapely.Polygon(outline.exterior, [outline.envelope.buffer(-4).exterior])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "change", "clash"),
    [
        ("Back wall", moved(0.1, 0, 0), {"Back wall", "Right wall"}),
        ("Base", reshaped(without_holes), {"Base", "Rib"}),
        ("Diffuser", moved(0, 0, 0.1), {"Diffuser", "Printed sheet"}),
        ("Arcade button", moved(0, 0, -15), {"Arcade button", "USB cable"}),
        ("Baffle B", reshaped(shapely.envelope), {"Baffle B", "LED strip"}),
        ("Deck", reshaped(shapely.envelope), {"Deck", "LED wires"}),
        ("Panel", moved(0, 0, -0.05), {"Panel", "Bearer"}),
        ("Panel", moved(0, 0, -0.05), {"Panel", "Left cheek"}),
        ("Front wall", moved(0, 0, 0.05), {"Front wall", "Apron"}),
        ("Apron", reshaped(without_holes), {"Apron", "Right wall"}),
        ("Panel cover", moved(0, 0, -0.05), {"Panel cover", "Panel's face"}),
        ("OLED display", moved(0, 0, 2), {"OLED display", "Panel cover"}),
        ("Key plate", reshaped(without_holes), {"Key plate", "Key switch"}),
    ],
)
def test_an_overlap_is_found(name, change, clash):
    whole, _, _ = spoiled(name, change)
    assert clash in map(set, whole.overlaps())


@pytest.mark.parametrize(
    ("name", "loose"), [("Base", {"Rib"}), ("Apron", {"Bearer", "Left wall", "Right wall"})]
)
def test_a_finger_with_no_slot_is_found(name, loose):
    whole, table, _ = spoiled(name, reshaped(with_slots_run_together))
    assert loose <= set(whole.loose_fingers(table.case.thickness))


@pytest.mark.parametrize(("name", "slotted"), [("Rib", "Base"), ("Bearer", "Apron")])
def test_a_slot_with_no_finger_is_found(name, slotted):
    whole, table, _ = spoiled(name, lost)
    assert set(whole.empty_slots(table.case.thickness)) == {slotted}


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("Nut, M4", lost),
        ("Security screw", moved(0, 0, 1)),
        ("Cable clamp", lost),
        ("Panel cover", lost),
        ("Left cheek", lost),
        ("Nut, M2", moved(0, 0.1, 0)),
    ],
)
def test_a_screw_that_meets_nothing_is_found(name, change):
    whole, _, _ = spoiled(name, change)
    assert whole.loose_screws()


@pytest.mark.parametrize(
    ("name", "change"),
    [("LEDs", moved(0, 14, 0)), ("Frame", moved(2, 0, 0)), ("Baffle B", lost)],
)
def test_an_led_that_is_not_under_its_square_is_found(name, change):
    whole, _, layout = spoiled(name, change)
    assert whole.misplaced_squares(layout)


def test_a_part_that_passes_the_bed_is_dovetailed_with_nothing_lost():
    table, layout, small = built("thick, on a small bed")
    roomy = table.model_copy(update={"case": table.case.model_copy(update={"bed": (900, 900)})})
    whole = {part.name: part.outline for part in build_case(roomy, layout).parts}

    for name in ("Base", "Frame", "Back wall", "Deck"):
        pieces = [part.outline for part in small.parts if part.name.startswith(f"{name}, ")]
        assert len(pieces) > 1
        assert shapely.union_all(pieces).symmetric_difference(whole[name]).area < 0.01
        # Pulled a little apart, in any direction, each piece is caught by another.
        for piece in pieces:
            others = shapely.union_all([other for other in pieces if other is not piece])
            for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                assert (shapely.affinity.translate(piece, *way) & others).area > 1
    bought = {line.item: line.look_for for line in small.hardware()}
    assert "cut to 353 × 188 mm" in bought["Diffuser"]  # a seam in it would show


def test_a_seam_that_crosses_another_nips_off_no_crumb():
    table = TableFile(
        grid={"columns": 12, "rows": 2, "pitch": 34}, case={"bed": [260, 130], "thickness": 6}
    )
    assert min(part.outline.area for part in build_case(table, laid_out(table)).parts) > 100


def test_an_exhibit_closes_with_screws_and_a_home_table_opens_by_hand():
    home, exhibit = (built(name)[2].steps[-1] for name in ("standard", "exhibit"))

    assert [thing.name for thing in home.bought] == ["Thumb screw, M3 × 16"] * 4
    assert len(exhibit.bought) == 8 + 4
    assert all(thing.name.startswith("Security screw, M4") for thing in exhibit.bought)


def cuts(plan):
    group = ElementTree.fromstring(plan.svg()).find("{*}g[@id='cut']")
    return [shapely.Polygon(flatten(path.get("d"))[0]) for path in group]


def alike(drawn, outline):
    """A drawing's y runs down."""
    shapes = shapely.affinity.scale(drawn, 1, -1), outline
    one, other = (shapely.affinity.translate(s, -s.bounds[0], -s.bounds[1]) for s in shapes)
    return one.symmetric_difference(other).buffer(-0.1).is_empty


@pytest.mark.parametrize("name", ["standard", "exhibit", "tiny, with THROW alone"])
def test_the_plans_of_the_panel_and_the_baffles_are_the_cases_own(name):
    table, _, case = built(name)
    *holes, edge = cuts(panel_plan(table))
    (face,) = (thing.solids[0] for thing in case.bought if thing.name == "Panel's face")
    baffles = [part.outline for part in case.parts if part.name.startswith("Baffle")]

    assert alike(edge - shapely.union_all(holes), face.outline)
    slats = cuts(baffle_plan(table))[: len(baffles)]  # a string's floor follows them
    assert all(alike(*pair) for pair in zip(slats, baffles, strict=True))


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("thickness = 0", "thickness"),
        ("thickness = true", "thickness"),
        ("thicknes = 3", "thicknes"),
        ("kerf = -0.1", "kerf"),
        ("kerf = 0.6\nbaffle = 0.5", "kerf"),
        ("bed = 600", "bed"),
        ("bed = [24, 16]", "bed"),
        ("bed = [200, 200]", "bed"),
        ("screw = 5", "screw"),
        ("baffle = 6", "baffle"),
        ("strip_width = 29", "strip_width"),
        ("led_height = 9", "baffle_height"),
        ("throw_cap = 24", "throw_cap"),
        ("throw_pegs = 28", "throw_pegs"),
        ("throw_pegs = 56", "throw_pegs"),
        ("throw_pegs = 52\nthrow_peg = 8", "throw_pegs"),
        ('staff = "key"\n[pins]\nstaff = "none"', "staff"),
        ("button_hole = 19\nbutton_cap = 22", "button_hole"),
        ("button_cap = 24", "button_cap"),
        ("display_board = [120, 43]", "display_board"),
        ("display_window = [80, 30]", "display_window"),
        ("display_holes = [75, 39]", "display_holes"),
        ("display_holes = [58, 30]", "display_holes"),
        ("display_screw = 2.2", "display_screw"),
        ("protoboard = [55, 165]", "protoboard"),
        ("protoboard = [100, 55]", "protoboard_holes"),
        ("protoboard_holes = [150, 3]", "protoboard_holes"),
    ],
)
def test_measurements_that_make_no_case_are_named(tmp_path, line, key):
    (tmp_path / "table.toml").write_text(f"[case]\n{line}")
    with pytest.raises(BadInput, match=rf"table.toml: case\.{key}[:\[]"):
        table = load_table(tmp_path / "table.toml")
        build_case(table, laid_out(table))


@pytest.mark.parametrize("pitch", [10.9, 16, 20])
def test_no_pitch_needs_a_measurement(pitch):
    table = TableFile(grid={"columns": 2, "rows": 2, "pitch": pitch})
    assert build_case(table, laid_out(table)).parts


def test_the_manual_gives_every_key():
    page = (ROOT / "docs/reference/case.md").read_text(encoding="utf-8")
    assert [key for key in CaseSection.model_fields if f"`{key}`" not in page] == []

"""An oval sheet, measured in its PDF."""

import ctypes
import io
import math
from dataclasses import replace
from itertools import combinations, pairwise, product
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
import shapely
from PIL import ImageStat

from hostsim.drawing.pages import PAPERS
from hostsim.drawing.plate import Plate
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.table import load_table
from hostsim.files.table.model import TableFile
from hostsim.sheet import render_sheet
from hostsim.sheet.drawing import draw_sheet
from hostsim.sheet.plan import Plan
from hostsim.sheet.tiling import tile
from hostsim.sheet.wording import sign
from tests.support.paths import EXAMPLES
from tests.support.pdf_reading import BARE_PAPER, MM, read_pages

OVAL = TableFile(track="oval")
THEMES = "plain", "goose", "mansion"
CORNERS = "lower-left", "top-left", "top-right", "lower-right"
STARTS = list(product(CORNERS, ("anticlockwise", "clockwise")))
EFFECTS = (
    {"name": "The Slough of Despond and Long Delay", "pay": 2, "go": 1, "wait": 2},
    {"name": "Goose", "again": True},
    {"name": "Donaudampfschifffahrt", "back": True},
)


class Text(NamedTuple):
    words: str
    shape: shapely.Polygon  # about its ink, in millimetres
    turn: float
    points: float


def race(last, theme="plain", corner="lower-left", direction="anticlockwise", **keys):
    squares = [{"at": at, **EFFECTS[at % 3]} for at in range(2, last, 4)]
    sheet = {"theme": theme, "corner": corner, "direction": direction, "credit": "By Class 5."}
    return BoardFile(format=1, title="A Race", last=last, sheet=sheet | keys, squares=squares)


def texts_of(path):
    with pypdfium2.PdfDocument(path) as document:
        page = document[0]
        height, words = page.get_height(), page.get_textpage()
        for thing in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], max_depth=1, textpage=words):
            quad, size = pdfium.FS_QUADPOINTSF(), ctypes.c_float()
            pdfium.FPDFPageObj_GetRotatedBounds(thing, quad)
            pdfium.FPDFTextObj_GetFontSize(thing, size)
            corners = [(getattr(quad, f"x{n}"), getattr(quad, f"y{n}")) for n in range(1, 5)]
            shape = shapely.Polygon([(x * MM, (height - y) * MM) for x, y in corners])
            matrix = thing.get_matrix()
            turn = math.degrees(math.atan2(matrix.b, matrix.a))
            if text := thing.extract().strip():
                yield Text(text, shape, turn, size.value * math.hypot(matrix.a, matrix.b))


@pytest.fixture
def drawn(tmp_path):
    """The lights and the texts of a sheet."""

    def draw(plan):
        pdf = io.BytesIO()
        plate = Plate(pdf)
        plate.begin_page(*plan.layout.size)
        draw_sheet(plate, plan, plan.whole)
        plate.save()
        (path := tmp_path / "oval.pdf").write_bytes(pdf.getvalue())
        lights = [mark.centre for mark in read_pages(path)[0].marks if mark.fill == BARE_PAPER]
        return lights, list(texts_of(path))

    return draw


def letters(text):
    return "".join(text.split())


def assert_well_drawn(plan, lights, texts):
    layout, last = plan.layout, plan.board.last
    assert len(lights) == plan.board.cells
    rest = list(texts)
    for square, area in layout.by_square.items():
        (led,) = layout.leds_of(square)
        assert min(math.dist(light, layout.led_place(led)) for light in lights) < 0.5, square
        if square == last and layout.spiral.has_view:
            assert str(last) in [text.words for text in rest]
            continue
        inside = shapely.Polygon(area.outline).buffer(-layout.pitch / 45)
        own = [text for text in rest if inside.contains(text.shape)]
        rest = [text for text in rest if text not in own]
        said = letters("".join(text.words for text in own))
        assert letters(plan.name(square) + sign(plan, square)) in said, square
        assert not square or str(square) in [text.words.rstrip(".") for text in own]
        assert all(abs(text.turn) <= 90.01 for text in own), square

    on_track = layout.areas[: -1 if layout.spiral.has_view else None]
    track = shapely.union_all([shapely.Polygon(area.outline) for area in on_track])
    open_paper = shapely.box(0, 0, *layout.size).buffer(-2) - track
    assert [text.words for text in rest if not open_paper.contains(text.shape)] == []
    # A line's box takes in all its ascenders and descenders, so two may share a sliver.
    cores = [text.shape.buffer(-text.points * MM / 12) for text in texts]
    pairs = zip(*shapely.STRtree(cores).query(cores, "intersects"), strict=True)
    assert [(texts[a].words, texts[b].words) for a, b in pairs if a < b] == []


@pytest.mark.slow
@pytest.mark.parametrize("last", range(20, 121, 10))
def test_each_square_lies_over_its_led_with_no_text_cut_or_overlapping(drawn, last):
    board = race(last, THEMES[last % 3], *STARTS[last // 10 % 8])
    plan = Plan.of(board, OVAL, [])
    assert_well_drawn(plan, *drawn(plan))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "language"), [*product(SHIPPED, ["en"]), *product(SHIPPED[:2], ["fr"])]
)
def test_a_shipped_game_is_well_drawn_in_type_that_can_be_read(drawn, name, language):
    plan = Plan.of(load_board(name), OVAL, [], language)
    lights, texts = drawn(plan)
    assert_well_drawn(plan, lights, texts)
    assert min(text.points for text in texts) > 4.5
    assert plan.words.say("rules.to_play") in " ".join(text.words for text in texts)


@pytest.mark.parametrize("theme", ["plain", "mansion"])
@pytest.mark.parametrize("last", [2, 31, 63, 120])
def test_squares_follow_each_other_from_their_corner_and_fill_the_sheet(last, theme):
    for corner, direction in STARTS:
        layout = OVAL.layout(race(last, theme, corner, direction))
        width, height = layout.size
        shapes = [shapely.Polygon(area.outline) for area in layout.areas]
        track = shapely.union_all(shapes)
        left, top, right, bottom = track.bounds
        assert right - left > 0.95 * width and bottom - top > 0.8 * height
        assert shapely.box(0, 0, width, height).contains(track)
        assert track.area == pytest.approx(sum(shape.area for shape in shapes), rel=0.002)
        assert all(shapely.contains_xy(shapes, [area.centre for area in layout.areas]))
        assert all(one.distance(other) < 0.01 for one, other in pairwise(shapes[:-1]))
        x, y = layout.areas[0].outline[0]
        assert (x > width / 2, y > height / 2) == ("right" in corner, "lower" in corner)
        wall = [(z.real, z.imag) for z in layout.spiral.wall(0, layout.spiral.length, 0)]
        assert shapely.LinearRing(wall).is_ccw == (direction == "clockwise")  # y points down


def test_naming_a_square_moves_no_led():
    bare = BoardFile(format=1, title="Bare", last=40)
    assert OVAL.layout(bare).centres == OVAL.layout(race(40)).centres


@pytest.mark.parametrize(
    ("grid", "keys", "last", "size"),
    [
        ({}, {}, 63, (400, 266.7)),
        ({"columns": 12, "rows": 9, "pitch": 50}, {}, 120, (600, 450)),
        ({"columns": 10, "rows": 10, "pitch": 30}, {}, 63, (400, 300)),
        ({"columns": 30, "rows": 5, "pitch": 20}, {}, 63, (600, 300)),
        ({}, {"width": 540}, 63, (540, 360)),
    ],
)
def test_the_sheet_is_the_tables_if_an_oval_suits_its_shape(grid, keys, last, size):
    layout = TableFile(track="oval", grid=grid).layout(race(last, **keys))
    assert layout.size == pytest.approx(size, abs=0.1)


@pytest.mark.parametrize("last", [90, 120, 250])
def test_a_long_track_gets_a_larger_sheet_and_not_tiny_squares(last):
    centres = OVAL.layout(race(last)).centres
    assert min(math.dist(*pair) for pair in combinations(centres, 2)) > 19


@pytest.mark.slow
@pytest.mark.parametrize(("name", "coloured"), [("goose", False), ("mansion", True)])
def test_the_prints_let_the_light_through_and_only_the_mansion_is_coloured(name, coloured):
    board = load_board(name)
    image = render_sheet(board, OVAL, [], 5)
    for square, area in OVAL.layout(board).by_square.items():
        x, y = (round(5 * length) for length in area.centre)
        patch = image.crop((x - 20, y - 20, x + 20, y + 20)).convert("L")
        assert ImageStat.Stat(patch).mean[0] > 160, square
    red, green, _ = image.split()
    greenest = max(g - r for r, g in zip(red.tobytes(), green.tobytes(), strict=True))
    assert (greenest > 10) == coloured


@pytest.mark.slow
def test_the_goose_has_each_inscription_where_its_record_puts_it(drawn):
    plan = Plan.of(load_board("goose"), OVAL, [])
    width, height = plan.layout.size
    _, texts = drawn(plan)

    def said(left, top, right, bottom):
        place = shapely.box(left * width, top * height, right * width, bottom * height)
        return letters("".join(text.words for text in texts if place.contains(text.shape)))

    assert letters("JONATHAN WILD THIEF TAKER GENERAL OF GREAT BRITAIN") in said(0, 0, 0.15, 0.22)
    assert letters("JACK SHEPHERD DRAWN FROM LIFE") in said(0.85, 0, 1, 0.22)
    assert said(0.15, 0, 0.85, 0.12) == "GAMEOFTHEGOOSE"
    assert said(0, 0.68, 0.09, 0.82).endswith(letters("(a modern verse)"))
    assert "Counters" in said(0.2, 0.37, 0.8, 0.71)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["goose", "mansion"])
def test_no_join_between_pages_runs_through_the_rules(drawn, name):
    plan = Plan.of(load_board(name), load_table(EXAMPLES / f"{name}-table.toml"), [])
    seams = tile(plan.layout, PAPERS["a4"]).seams
    _, texts = drawn(replace(plan, seams=seams))
    spiral, scale = plan.layout.spiral, plan.layout.scale
    shapes = [shapely.Polygon(area.outline) for area in plan.layout.areas]
    middle = shapely.MultiPoint([(z.real * scale, z.imag * scale) for z in spiral.middle]).envelope
    middle -= shapely.union_all(shapes)
    if spiral.has_view:
        left, right = sorted(corner.real * scale for corner in spiral.view)
        middle -= shapely.box(left, 0, right, plan.layout.size[1])
    rules = [text for text in texts if middle.contains(text.shape)]
    assert len(rules) > 15 and seams.upright and seams.level
    upright, level = seams.scaled(plan.layout.pitch / 100)
    for text in rules:
        left, top, right, bottom = text.shape.bounds
        assert not [x for x in upright if left < x < right], text.words
        assert not [y for y in level if top < y < bottom], text.words

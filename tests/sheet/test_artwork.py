"""The pictures keep to their places, let the light through, and suit their theme."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from reportlab.lib.units import mm

from hostsim.drawing.pages import document
from hostsim.drawing.paths import flatten
from hostsim.drawing.plate import Plate
from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.sheet import _cartouche, middle, rules_page
from hostsim.sheet._jumps import Jumps
from hostsim.sheet.looks import LOOKS, default_picture
from hostsim.sheet.pictures import PICTURES, anywhere, emblems, spandrels
from hostsim.sheet.pictures.mansion import oatlands
from hostsim.sheet.pictures.mansion.stages import STAGES
from hostsim.sheet.plan import Plan

SCALE = 2  # pixels to a unit


def impression(picture, width=100):
    pdf = io.BytesIO()
    plate = Plate(pdf, pixel=1 / SCALE)
    plate.begin_page(width, 100)
    picture(plate.pen())
    plate.save()
    with pypdfium2.PdfDocument(pdf.getvalue()) as pages:
        return pages[0].render(scale=(SCALE - 1e-4) / mm).to_pil().convert("L")


def stencil(image, outline, margin=0):
    mask = Image.new("L", image.size)
    points = [(x * SCALE, y * SCALE) for x, y in flatten(outline)[0]]
    ImageDraw.Draw(mask).polygon(points, fill=255)
    if margin:
        ImageDraw.Draw(mask).line(points, fill=255, width=2 * margin * SCALE, joint="curve")
    return mask


def darkest_outside(image, outline):
    return ImageChops.lighter(image, stencil(image, outline, margin=1)).getextrema()[0]


def brightness(image, x, y, radius):
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).circle((x * SCALE, y * SCALE), radius * SCALE, fill=255)
    return ImageStat.Stat(image, mask).mean[0]


@pytest.mark.slow
def test_fifteen_different_stages_keep_to_a_square_and_are_pale_over_its_light():
    images = [impression(stage) for stage in STAGES]

    assert len({image.tobytes() for image in images}) == 15
    for stage, image in zip(STAGES, images, strict=True):
        assert darkest_outside(image, "M30 8 H92 V75 H8 V24 H30 Z") > 230, stage
        assert brightness(image, 50, 50, 14) > 200, stage


@pytest.mark.slow
@pytest.mark.parametrize("ornament", [spandrels.roses, spandrels.scrolls])
def test_an_ornament_keeps_to_its_corner_and_fills_it(ornament):
    corner = "M2 2 H98 Q26 26 2 98 Z"
    image = impression(ornament)
    covered = image.point(lambda grey: 255 * (grey < 245))

    assert darkest_outside(image, corner) > 230
    assert ImageStat.Stat(covered, stencil(image, corner)).mean[0] > 255 / 2


@pytest.mark.slow
def test_the_park_is_pale_over_its_light_and_under_its_number():
    image = impression(oatlands, width=200)

    assert brightness(image, 100, 50, 34) > 195
    assert brightness(image, 9, 9, 8) > 220


def test_a_plain_square_has_no_goose_or_georgian_unless_its_board_asks():
    neutral = {*anywhere.PICTURES, *emblems.PICTURES, "dice-11"}

    assert {default_picture("plain", kind) for kind in LOOKS} <= neutral
    assert {default_picture("mansion", kind) for kind in LOOKS} <= set(PICTURES)
    assert default_picture("goose", "again") == "goose-walking"


@pytest.mark.parametrize(
    ("track", "columns", "rows", "last"),
    [("spiral", 12, 8, 24), ("spiral", 6, 8, 22), ("rows", 12, 8, 24)],
)
def test_a_plain_sheet_and_its_rules_show_only_playthings(track, columns, rows, last, monkeypatch):
    drawn = set()
    for module in (middle, _cartouche, rules_page):
        monkeypatch.setattr(module, "draw_picture", lambda _, picture, box: drawn.add(picture))
    board = BoardFile(format=1, title="To Mars", last=last, sheet={"track": track})
    plan = Plan.of(board, TableFile(grid={"columns": columns, "rows": rows}), [])

    def draw(plate):
        if track == "rows":
            _cartouche.draw_cartouche(plate, plan, Jumps([], [], []))
        else:
            middle.draw_middle(plate, plan)
        assert drawn
        rules_page.draw_rules(plate, plan, (210, 297))

    document("Plain", draw)
    dice = {PICTURES["dice-9"], PICTURES["dice-11"]}
    assert drawn <= {anywhere.dice_and_counters, anywhere.pawns, *dice}

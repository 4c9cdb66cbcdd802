"""The pens that engrave."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from hostsim.drawing.burin import Burin, ColouredBurin
from hostsim.drawing.palette import (
    BLACK,
    BLUE,
    BROWN,
    INK,
    LIGHT,
    PAPER,
    RED,
    ROSE,
    SKY,
    SLATE,
    WHITE,
    mix,
)
from hostsim.drawing.paths import oval, rect
from hostsim.drawing.plate import Plate
from hostsim.sheet.pictures import PICTURES, geese, places

PAPER_SIZE, WEB, WINDOW = 0, 0.7, 1.5
SIZES = [
    pytest.param(PAPER_SIZE, marks=pytest.mark.slow),
    pytest.param(WEB, marks=pytest.mark.slow),
    WINDOW,
]
SQUARE = rect(10, 10, 80, 80)


def impression(picture, pen=Burin, pixel=PAPER_SIZE):
    pdf = io.BytesIO()
    plate = Plate(pdf, pixel)
    plate.setPageSize((100, 100))
    plate.transform(1, 0, 0, -1, 0, 100)
    plate.pen().solid(rect(0, 0, 100, 100), PAPER)
    with plate.worked(pen):
        plate.stamp("picture", picture)
    plate.save()
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        return document[0].render(scale=1 / (pixel or 0.25)).to_pil().convert("RGB")


def colourfulness(image):
    """How far, out of 255, the most coloured pixel is from any mixture of ink and paper."""
    red, green, blue = image.split()

    def neutral(ground, i):
        slope = (ground[i] - INK[i]) / (ground[1] - INK[1])
        return green.point(lambda g: round(255 * INK[i] + (g - 255 * INK[1]) * slope))

    # The paper is cream, or white where a picture asks for it, and cream is redder and less blue.
    beyond = [
        (red, neutral(PAPER, 0)),
        (neutral(LIGHT, 0), red),
        (blue, neutral(LIGHT, 2)),
        (neutral(PAPER, 2), blue),
    ]
    return max(ImageChops.subtract(*pair).getextrema()[1] for pair in beyond)


def ink_in_the_middle(image, radius=14):
    mask = Image.new("1", image.size)
    ImageDraw.Draw(mask).circle((image.width / 2,) * 2, image.width * radius / 100, fill=1)
    green = ImageStat.Stat(image, mask).mean[1] / 255
    return (PAPER[1] - green) / (PAPER[1] - INK[1])


@pytest.mark.slow
@pytest.mark.parametrize("pixel", [PAPER_SIZE, WEB, WINDOW])
def test_the_burin_leaves_no_colour_in_any_picture(pixel):
    found = {name: colourfulness(impression(PICTURES[name], Burin, pixel)) for name in PICTURES}
    assert {name: off for name, off in found.items() if off > 4} == {}


@pytest.mark.slow
def test_the_colourist_leaves_colour_in_every_picture():
    plain = [
        n for n, p in PICTURES.items() if colourfulness(impression(p, ColouredBurin, WEB)) < 16
    ]
    assert plain == []


@pytest.mark.parametrize(
    "mark",
    [
        lambda pen: pen.shape(SQUARE, RED),
        lambda pen: pen.wash(SQUARE, RED),
        lambda pen: pen.solid(SQUARE, RED),
        lambda pen: pen.glaze(SQUARE, RED, 0.8),
        lambda pen: pen.line("M10 50 H90", 5, RED),
        lambda pen: pen.rule("M10 50 H90", 5, RED),
    ],
    ids=["shape", "wash", "solid", "glaze", "line", "rule"],
)
def test_a_tinted_mark_is_cut_in_black_and_only_the_colourist_paints_it(mark):
    plain = impression(mark, Burin, WEB)
    assert ink_in_the_middle(plain, radius=40) > 0.01
    assert colourfulness(plain) <= 4
    assert colourfulness(impression(mark, ColouredBurin, WEB)) > 30


@pytest.mark.parametrize("pixel", SIZES)
def test_the_middle_of_each_goose_square_is_mostly_bare_paper(pixel):
    squares = geese.PICTURES | places.PICTURES
    ink = {name: ink_in_the_middle(impression(squares[name], Burin, pixel)) for name in squares}
    assert {name: share for name, share in ink.items() if share > 0.3} == {}


@pytest.mark.parametrize("pixel", [PAPER_SIZE, WEB, WINDOW])
def test_a_darker_tint_takes_more_ink_and_a_pale_one_almost_none(pixel):
    pale, light, half, dark = (
        ink_in_the_middle(
            impression(lambda pen, t=tint: pen.wash(oval(50, 50, 20), t), pixel=pixel)
        )
        for tint in (SKY, ROSE, BROWN, BLACK)
    )
    assert pale < 0.04 < light < half < 0.45 < dark


@pytest.mark.parametrize("pen", [Burin, ColouredBurin])
@pytest.mark.parametrize("colour", [PAPER, WHITE, LIGHT, INK])
def test_a_ground_stays_flat(pen, colour):
    image = impression(lambda pen: pen.solid(SQUARE, colour), pen, WINDOW).crop((10, 10, 55, 55))
    assert image.getcolors() == [(45 * 45, tuple(round(255 * part) for part in colour))]


@pytest.mark.parametrize("fill", [Burin.shape, Burin.wash])
def test_a_fill_hides_what_is_behind_it(fill):
    def covered(pen):
        pen.solid(oval(50, 50, 20))
        fill(pen, SQUARE, SKY)

    assert ink_in_the_middle(impression(covered, pixel=WEB)) < 0.04


def test_a_hole_in_an_outline_is_left_bare():
    frame = SQUARE + " M30 30 v40 h40 v-40 Z"
    image = impression(lambda pen: pen.wash(frame, BLUE), pixel=WEB)
    assert ink_in_the_middle(image) < 0.001
    assert ink_in_the_middle(image, radius=40) > 0.1


@pytest.mark.parametrize("pen", [Burin, ColouredBurin])
@pytest.mark.parametrize("path", ["", "M5 5", "M5 5 Z", "M5 5 H20", "M5 5 H20 Z"])
def test_an_outline_with_no_inside_fills_nothing(pen, path):
    def marks(pen):
        pen.shape(path, RED)
        pen.wash(path, RED)
        pen.shadow(path)

    assert ink_in_the_middle(impression(marks, pen, WINDOW)) < 0.001


@pytest.mark.parametrize("part", [0.25, 0.5, 0.75])
def test_a_darkened_grey_is_not_painted_green(part):
    image = impression(lambda pen: pen.wash(SQUARE, mix(SLATE, BLACK, part)), ColouredBurin, WINDOW)
    red, green, _ = ImageStat.Stat(image.crop((10, 10, 55, 55))).mean
    assert red > green

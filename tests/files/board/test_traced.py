"""A board that is traced on a print is checked, played and printed."""

import json
import math
import tomllib

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps
from PIL.ExifTags import Base as Tag
from scipy import ndimage

from hostsim.errors import BadInput, collect_doubts
from hostsim.files.board import load_board
from hostsim.files.layout import led_side
from hostsim.files.table import contents, load_table
from hostsim.files.table.model import TableFile
from hostsim.front.window.view import View
from hostsim.sheet import render_sheet
from hostsim.sheet.paper import write_pdf
from tests.support.paths import EXAMPLES
from tests.support.pdf_reading import MM, read_pages, tiles
from tools import oval_print

OVAL = EXAMPLES / "oval.toml"
CENTRES = [[0.1, 0.8], [0.3, 0.8], [0.5, 0.8], [0.7, 0.7], [0.8, 0.4], [0.6, 0.2], [0.3, 0.2]]


@pytest.fixture
def traced(tmp_path):
    """Writes a race to 6 on a dark print, with some keys of its sheet changed or taken away."""
    Image.new("RGB", (400, 300), (10, 20, 70)).save(tmp_path / "scan.png")

    def write(top="last = 6", rest="", **changes):
        sheet = {"image": "scan.png", "width": 100, "centres": CENTRES} | changes
        keys = "".join(f"{key} = {json.dumps(value)}\n" for key, value in sheet.items() if value)
        head = f'format = 1\ntitle = "Race"\ndice = [3]\nfinish = "reach"\n{top}\n'
        (tmp_path / "race.toml").write_text(f"{head}[sheet]\n{keys}{rest}")
        return tmp_path / "race.toml"

    return write


def doubts_of(load):
    with collect_doubts(lambda _: None) as doubts:
        load()
    return [doubt.split("warning: ")[1] for doubt in doubts]


def table_of(folder, text):
    (folder / "table.toml").write_text(text)
    return contents(load_table(folder / "table.toml"))


def test_the_example_is_sound_and_has_its_drawings_centres():
    assert not doubts_of(lambda: contents(load_table(OVAL.with_name("oval-table.toml"))))
    board = load_board(OVAL)
    assert board.sheet.centres == oval_print.centres(board)


@pytest.mark.parametrize(
    ("changes", "mistake"),
    [
        ({"image": None}, "sheet.image: is missing, .* no use for width or centres"),
        ({"width": None}, "sheet.width: is missing"),
        ({"centres": None}, "lists none, but 7 are wanted: the start, then squares 1 to 6"),
        ({"centres": CENTRES[:3]}, "lists 3, but 7 are wanted.* Mark the rest"),
        ({"centres": CENTRES[1:]}, "lists 6, but 7 are wanted.* If the print has no start"),
        ({"top": "last = 6\nstart = 1"}, "lists 7, but 6 .* since start = 1. Remove 1"),
        ({"centres": [*CENTRES[:6], [1.2, 0.5]]}, r"centres\[7\]: square 6 is off the picture"),
        ({"centres": [[0, -0.1], *CENTRES[1:]]}, r"centres\[1\]: the start is off the picture"),
        ({"centres": (np.array(CENTRES) * 400).tolist()}, "7 are off the picture.* not pixels"),
        ({"centres": [*CENTRES[:6], [0.301, 0.8]]}, "square 6 is in the same place as square 1"),
        ({"centres": [*CENTRES[:6], [0.3]]}, r"centres\[7\]: is \[0.3\]. Write across and down"),
        ({"image": "scans\new.png"}, "backslash .* Write / between folders"),
        ({"image": "scan.jpg"}, r"sheet.image: .* no such picture. Did you mean scan.png\?"),
        ({"image": "race.toml"}, "sheet.image: .* is not a picture"),
    ],
)
def test_a_mistake_in_a_tracing_gets_one_message(traced, changes, mistake):
    with pytest.raises(BadInput, match=mistake) as refusal:
        load_board(traced(**changes))
    assert "\n" not in str(refusal.value)


def test_a_path_from_windows_works_anywhere(traced, tmp_path):
    (tmp_path / "scans").mkdir()
    scan = (tmp_path / "scan.png").rename(tmp_path / "scans" / "new.png")
    assert load_board(traced(image="scans\\new.png")).scan == scan


@pytest.mark.parametrize(
    ("changes", "doubt"),
    [
        ({"corner": "top-left", "track": "rows"}, "sheet.corner, sheet.track: do nothing"),
        ({"rest": '[[squares]]\nat = 2\npicture = "well"'}, "squares.picture: does nothing"),
        ({"width": 254}, "are 40 dots an inch, which prints blurred. Use a scan at least 1000"),
    ],
)
def test_what_does_nothing_or_prints_badly_is_doubted(traced, changes, doubt):
    (found,) = doubts_of(lambda: load_board(traced(**changes)))
    assert doubt in found


@pytest.mark.parametrize(
    ("keys", "doubt"),
    [
        ('board = "race.toml"\n[leds]\nwiring = "grid"', 'leds.wiring: is "grid", but Race is'),
        ('board = "race.toml"\n[grid]\nrows = 9\n[leds]\nserpentine = false', "grid, leds.serp"),
        ('board = ["goose", "race.toml"]\n[leds]\nwiring = "track"', "cannot light Game of the"),
    ],
)
def test_a_table_that_cannot_lie_under_the_print_is_doubted(traced, keys, doubt):
    folder = traced().parent
    (found,) = doubts_of(lambda: table_of(folder, keys))
    assert doubt in found


def test_a_traced_board_has_a_string_whatever_the_table_says(traced):
    found = table_of(traced().parent, 'board = "race.toml"')
    layout = found.table.layout(found.boards[0])
    assert found.table.leds.wiring == "track"
    assert [layout.leds_of(square) for square in range(7)] == [[led] for led in range(7)]


def test_a_string_has_at_most_300_leds(traced):
    centres = [[n % 10 / 10 + 0.05, n // 10 / 11 + 0.05] for n in range(101)]
    folder = traced("last = 100", centres=centres).parent
    with pytest.raises(BadInput, match=r"303 LEDs, and the limit is 300\. Make it 2"):
        table_of(folder, 'board = "race.toml"\n[leds]\nper_square = 3')


@pytest.mark.parametrize("each", [2, 3, 4])
def test_a_squares_leds_lie_in_the_order_that_the_string_meets_them(each):
    layout = TableFile(leds={"per_square": each}).layout(load_board(OVAL))
    for square in range(1, 63):
        before, centre, after = (layout.areas[square + step].centre for step in (-1, 0, 1))
        places = np.array([layout.led_place(led) for led in layout.leds_of(square)])
        onward = np.subtract(after, before) / math.dist(after, before)
        along = (places - centre) @ onward
        assert places.mean(axis=0) == pytest.approx(centre)
        assert along[-1] - along[0] > 4
        steps = np.abs(np.diff(places, axis=0)).max(axis=1) / led_side(layout.pitch)
        assert steps == pytest.approx(1.16), "each is next to the one before, and clear of it"


@pytest.mark.slow
def test_the_commands_take_a_traced_board_with_no_table(traced, command, tmp_path):
    board = traced()
    (tmp_path / "script").write_text("wait ready\npress throw\n" * 2 + "wait ready\nexpect Race")
    assert command("simulate", "script", "--board", board, "--seed", 1).status == 0
    assert "3" in command("referee", board, "3", "--players", 1).out
    assert "Race, 1 player" in command("odds", board, "--players", 1).out
    assert command("print", board, "-o", "sheet.png").status == 0
    with Image.open("sheet.png") as sheet:
        assert sheet.width / sheet.info["dpi"][0] * 25.4 == pytest.approx(100, abs=0.1)
        assert sheet.getpixel((9, 9)) == (10, 20, 70)


@pytest.mark.parametrize(
    "line",
    [
        "check race.toml",
        "play race.toml",
        "print race.toml -o race.pdf",
        "odds race.toml --players 1 --plot odds.png",
        "build drive --table table.toml",
    ],
)
def test_every_command_names_a_picture_that_was_cut_short(traced, command, tmp_path, line):
    traced()
    (tmp_path / "table.toml").write_text('board = "race.toml"')
    (tmp_path / "scan.png").write_bytes((tmp_path / "scan.png").read_bytes()[:200])
    result = command(*line.split())
    assert result.status == 2
    assert "scan.png: is a damaged or incomplete PNG" in result.err
    assert {path.name for path in tmp_path.iterdir()} == {"race.toml", "table.toml", "scan.png"}


def test_a_light_has_its_own_colour_on_a_dark_print_until_the_print_is_lost(traced, tabletop):
    table = tabletop(f"board = {json.dumps(str(board := traced()))}\nplayers = 2")
    table.run("wait ready\nroll 3")
    view = View(table, (900, 560), patient=True)
    view.update(table.game)
    sheet = view.places.sheet
    lit, unlit = (
        view.surface.get_at((sheet.x + x * sheet.width, sheet.y + y * sheet.height))
        for x, y in CENTRES[3:5]
    )
    assert lit.r > max(150, lit.b + 40)
    assert unlit.r < 20 < unlit.b
    board.with_name("scan.png").unlink()
    view.resize((800, 500))
    with pytest.raises(BadInput, match="no such picture"):
        view.update(table.game)


def joined(pdf, dots):
    """The tiles as they print, at `dots` a millimetre, cut on their lines and laid edge to edge."""
    pages = read_pages(pdf)
    trims = {page.place: page.trim for page in tiles(pages)}
    pieces = {}
    with pypdfium2.PdfDocument(pdf) as document:
        for page, printed in zip(tiles(pages), document, strict=False):
            row, column = page.place
            x = sum(trims[row, before].width for before in range(1, column))
            y = sum(trims[above, column].height for above in range(1, row))
            box = [round(side * dots) for side in (x, y, x + page.trim.width, y + page.trim.height)]
            image = printed.render(scale=dots * MM).to_pil()
            across, down = image.width / page.width, image.height / page.height
            trim = page.trim
            cut = trim.left * across, trim.top * down, trim.right * across, trim.bottom * down
            pieces[tuple(box)] = image.resize((box[2] - box[0], box[3] - box[1]), box=cut)
    sheet = Image.new("RGB", max(box[2:] for box in pieces))
    for box, piece in pieces.items():
        sheet.paste(piece, box)
    return sheet


@pytest.mark.parametrize(("name", "paper"), [("oval.jpg", "a4"), ("oval.tif", "tabloid")])
def test_every_square_of_a_printed_oval_is_over_its_led(tmp_path, name, paper):
    scan = Image.new("L", (2100, 1500), 255)
    for x, y in tomllib.loads(OVAL.read_text())["sheet"]["centres"]:
        ImageDraw.Draw(scan).circle((x * scan.width, y * scan.height), 20, 0)
    scan.save(tmp_path / name)
    (tmp_path / "oval.toml").write_text(OVAL.read_text().replace("oval.jpg", name))
    board, table = load_board(tmp_path / "oval.toml"), TableFile()
    write_pdf(board, table, [], paper, tmp_path / "oval.pdf")
    assert len(tiles(read_pages(tmp_path / "oval.pdf"))) > 1
    sheet = joined(tmp_path / "oval.pdf", dots=3)
    assert np.divide(sheet.size, 3) == pytest.approx((520, 520 / 1.4), abs=0.3)
    ink = ndimage.binary_opening(np.array(sheet.convert("L")) < 128, np.ones((3, 3)))
    spots, count = ndimage.label(ink)
    marks = (np.array(ndimage.center_of_mass(ink, spots, range(1, count + 1)))[:, ::-1] + 0.5) / 3
    layout = table.layout(board)
    assert count == 64
    for square in range(64):
        (led,) = layout.leds_of(square)
        assert min(math.dist(mark, layout.led_place(led)) for mark in marks) < 0.5


def printed(traced, image, name, **options):
    path = traced(image=name, width=300)
    image.save(path.with_name(name), **options)
    with collect_doubts(lambda _: None):
        board = load_board(path)
    write_pdf(board, TableFile(), [], "a4", path.with_suffix(".pdf"))
    return board, path.with_suffix(".pdf")


NOISE = Image.fromarray(np.random.default_rng(1).integers(0, 256, (60, 80, 3), np.uint8))


def test_a_jpeg_is_printed_as_it_is_and_stored_once_with_its_profile(traced):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    board, pdf = printed(traced, NOISE, "scan.jpg", icc_profile=profile)
    assert len(tiles(read_pages(pdf))) > 1
    assert pdf.read_bytes().count(board.scan.read_bytes()) == 1
    assert b"/ICCBased" in pdf.read_bytes()


@pytest.mark.parametrize(("name", "mode"), [("scan.png", "RGB"), ("scan.tif", "CMYK")])
def test_any_other_picture_is_printed_pixel_for_pixel(traced, name, mode):
    _, pdf = printed(traced, NOISE.convert(mode), name)
    assert pdf.read_bytes().count(b"/Subtype /Image") == 1
    with pypdfium2.PdfDocument(pdf) as document:
        (image,) = document[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert image.get_bitmap().to_pil().convert("RGB").tobytes() == NOISE.tobytes()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_turned_picture_is_upright_on_paper_and_on_the_screen(traced, orientation):
    image = NOISE.crop((0, 0, 2, 2)).resize((64, 48), Image.Resampling.NEAREST)
    image.getexif()[Tag.Orientation] = orientation
    board, pdf = printed(traced, image, "scan.jpg", exif=image.getexif(), quality=95)
    wanted = ImageOps.exif_transpose(image)
    for found in (joined(pdf, dots=0.3), render_sheet(board, TableFile(), [], 0.3)):
        assert found.width / found.height == pytest.approx(wanted.width / wanted.height, abs=0.03)
        quarters = (np.array(each.resize((2, 2), 0), int) for each in (found, wanted))
        assert next(quarters) == pytest.approx(next(quarters), abs=8)

"""Pictures are read as museums and phones save them, or refused by their cause."""

import io
import os
import struct
import sys
import zlib

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from hostsim.authoring.marking.scan import usual_width
from hostsim.authoring.marking.tiles import cut_tiles
from hostsim.errors import BadInput
from hostsim.files import images
from hostsim.files.board import load_board
from hostsim.files.images import check_picture, load_picture, picture_size
from hostsim.files.table.model import TableFile

pytestmark = pytest.mark.filterwarnings("error")

QUARTERS = [(200, 40, 40), (40, 160, 60), (30, 60, 190), (240, 220, 90)]
GREYS = [20, 90, 160, 230]
NOISE = np.random.default_rng(1).integers(0, 256, (40, 48, 3), np.uint8)


@pytest.fixture(autouse=True)
def narrow_bands(monkeypatch):
    """So that a small picture has many, as a scan does."""
    monkeypatch.setattr(images, "_BAND", 48 * 7)


def quartered(colours=QUARTERS, kind=np.uint8):
    blocks = np.array([colours[:2], colours[2:]], kind)
    return blocks.repeat(16, axis=0).repeat(24, axis=1)


def quarters_of(image):
    places = [(x * image.width // 4, y * image.height // 4) for y in (1, 3) for x in (1, 3)]
    return np.array([image.getpixel(place) for place in places])


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(width, height, depth, colour_type, rows=b""):
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(rows)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def tiff(blocks, bits, tiled=False, **more):
    """48 x 32 pixels in RGB, deflated by default, in forms that Pillow cannot write."""
    pack = bytes if more.get("Compression") == 1 else zlib.compress
    packed = [pack(block.tobytes()) for block in blocks]
    tags = ImageFileDirectory_v2()
    given = {"ImageWidth": 48, "ImageLength": 32, "BitsPerSample": (bits,) * 3, "Compression": 8}
    given |= {"PhotometricInterpretation": 2, "SamplesPerPixel": 3} | more
    tags.update({Tag[name]: value for name, value in given.items()})
    offsets, counts = (324, 325) if tiled else (273, 279)
    tags[counts] = tuple(map(len, packed))
    tags[offsets] = tuple(sum(tags[counts][:n]) for n in range(len(packed)))
    if tiled:
        tags[offsets] = tuple(8 + len(tags.tobytes(8)) + offset for offset in tags[offsets])
    file = io.BytesIO()
    tags.save(file)
    return file.getvalue() + b"".join(packed)


def saved(image, form, **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


RGB = Image.fromarray(quartered())
DEEP = quartered(kind=np.uint16) * 257
DEEP_GREY = quartered(GREYS, np.uint16) * 257
TILES = [DEEP[y : y + 16, x : x + 16] for y in (0, 16) for x in (0, 16, 32)]
PLANES = [DEEP[y : y + 8, :, plane] for plane in range(3) for y in range(0, 32, 8)]
IN_COLOUR = {
    "jpeg": saved(RGB, "JPEG"),
    "progressive jpeg": saved(RGB, "JPEG", progressive=True),
    "a phone's mpo": saved(RGB, "MPO", save_all=True, append_images=[RGB.rotate(180)]),
    "adobe's cmyk jpeg": saved(RGB.convert("CMYK"), "JPEG"),
    "plain cmyk jpeg": saved(ImageChops.invert(RGB.convert("CMYK")), "JPEG").replace(
        b"Adobe", b"Other"
    ),
    "damaged exif": saved(RGB, "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\x09\0\x12"),
    "damaged profile": saved(RGB, "PNG", icc_profile=b"not a profile"),
    "palette png": saved(RGB.quantize(4), "PNG"),
    "16-bit png": png(48, 32, 16, 2, b"".join(b"\0" + row.astype(">u2").tobytes() for row in DEEP)),
    "tiff": saved(RGB, "TIFF"),
    "big tiff": saved(RGB, "TIFF", big_tiff=True),
    "tiff of two pages": saved(RGB, "TIFF", save_all=True, append_images=[RGB.rotate(180)]),
    "cmyk tiff": saved(RGB.convert("CMYK"), "TIFF", compression="tiff_lzw", strip_size=900),
    "palette tiff": saved(RGB.quantize(4), "TIFF", compression="packbits", strip_size=300),
    "jpeg in a tiff": saved(RGB, "TIFF", compression="jpeg", strip_size=1200),
    "lab tiff": saved(RGB.convert("LAB"), "TIFF"),
    "16-bit tiff": tiff([DEEP[:20], DEEP[20:]], 16, RowsPerStrip=20),
    "tiled tiff": tiff(TILES, 16, tiled=True, TileWidth=16, TileLength=16),
    "tiff by planes": tiff(PLANES, 16, RowsPerStrip=8, PlanarConfiguration=2),
}
IN_GREY = {
    "jpeg": saved(Image.fromarray(quartered(GREYS)), "JPEG"),
    "16-bit png": saved(Image.fromarray(DEEP_GREY), "PNG"),
    "16-bit tiff": saved(Image.fromarray(DEEP_GREY), "TIFF"),
    "a mac's 16-bit tiff": saved(Image.fromarray(DEEP_GREY.astype(">u2")), "TIFF"),
    "white is zero": saved(Image.fromarray(~DEEP_GREY), "TIFF", tiffinfo={262: 0}),
    "floating tiff": saved(Image.fromarray(quartered(GREYS, np.float32) / 255), "TIFF"),
}


@pytest.fixture
def file(tmp_path):
    def write(content):
        (tmp_path / "scan").write_bytes(content)
        return tmp_path / "scan"

    return write


@pytest.mark.parametrize("form", IN_COLOUR)
def test_a_picture_has_its_colours(file, form):
    path = file(IN_COLOUR[form])
    check_picture(path)
    image = load_picture(path)
    assert (image.mode, image.size) == ("RGB", (48, 32))
    assert quarters_of(image) == pytest.approx(np.array(QUARTERS), abs=6)


@pytest.mark.parametrize("form", IN_GREY)
def test_a_grey_picture_has_its_tones(file, form):
    image = load_picture(file(IN_GREY[form]))
    assert quarters_of(image).tolist() == [[grey] * 3 for grey in GREYS]


@pytest.mark.parametrize("options", [{}, {"compression": "group4", "strip_size": 40}])
def test_a_picture_of_one_bit_is_black_and_white(file, options):
    image = Image.fromarray(quartered([0, 1, 1, 0], bool))
    path = file(saved(image, "TIFF" if options else "PNG", **options))
    assert quarters_of(load_picture(path))[:, 0].tolist() == [0, 255, 255, 0]


def press_profile():
    """Of a press whose inks print mid-grey, short of all four, as no formula would guess."""
    ramp, unity = bytes(range(256)), struct.pack(">9i", *(65536 * np.eye(3, dtype=int).ravel()))
    lightness = b"".join(bytes([level, 128, 128]) for level in (255, *[128] * 14, 0))
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + unity + ramp * 4 + lightness + ramp * 3
    header = struct.pack(">I4xI4s4s4s12x4s", 144 + len(table), 0x02100000, *(b"prtr", b"CMYK"),
                         b"Lab ", b"acsp")  # fmt: skip
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


@pytest.mark.parametrize("form", ["JPEG", "TIFF"])
def test_inks_are_read_by_their_profile(file, form):
    inks = [(0, 0, 0, 0), (255, 0, 0, 0), (0, 255, 255, 0), (0, 0, 0, 255)]
    image = Image.frombytes("CMYK", (48, 32), quartered(inks).tobytes())
    found = quarters_of(load_picture(file(saved(image, form, icc_profile=press_profile()))))
    assert found == pytest.approx(np.array([[255] * 3, *[[119] * 3] * 3]), abs=4)


def test_a_profile_for_other_inks_is_passed_over(file):
    screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    path = file(saved(RGB.convert("CMYK"), "TIFF", icc_profile=screen))
    assert quarters_of(load_picture(path)).tolist() == np.array(QUARTERS).tolist()


CLEAR = Image.fromarray(quartered([(0, 0, 0, 0), *((0, 0, 0, 255),) * 3]))
SEE_THROUGH = {
    "png": saved(CLEAR, "PNG"),
    "grey png": saved(CLEAR.convert("LA"), "PNG"),
    "palette": saved(CLEAR.quantize(2), "PNG"),
    "one colour": saved(Image.fromarray(quartered([9, 0, 0, 0])), "PNG", transparency=9),
    "one of 65536": saved(
        Image.fromarray(quartered([9, 0, 0, 0], np.uint16)), "PNG", transparency=9
    ),
    "tiff": saved(CLEAR, "TIFF", compression="tiff_lzw", strip_size=900),
}


@pytest.mark.parametrize("form", SEE_THROUGH)
def test_what_is_transparent_is_white_or_stays_clear(file, form):
    path = file(SEE_THROUGH[form])
    assert quarters_of(load_picture(path)).tolist() == [[255] * 3, *[[0] * 3] * 3]
    assert quarters_of(load_picture(path, 24, clear=True))[:, 3].tolist() == [0, 255, 255, 255]


@pytest.mark.parametrize("orientation", range(10))
@pytest.mark.parametrize("form", ["JPEG", "PNG", "TIFF", "TIFF tiff_lzw"])
def test_a_picture_is_turned_as_its_tags_say(file, form, orientation):
    form, *packing = form.split()
    upright = RGB.copy()
    upright.getexif()[Tag.Orientation] = orientation
    if packing and orientation in (0, 9):
        orientation = 1  # which libtiff will write
    exif = Image.Exif()
    exif[Tag.Orientation] = orientation
    options = {"compression": packing[0], "strip_size": 900} if packing else {}
    path = file(saved(RGB, form, exif=exif, **options))
    upright = ImageOps.exif_transpose(upright)
    assert picture_size(path) == load_picture(path).size == upright.size
    small = load_picture(path, 24)
    assert small.size == (upright.width // 2, upright.height // 2)
    assert quarters_of(small) == pytest.approx(quarters_of(upright), abs=6)


def test_a_picture_that_is_made_smaller_shows_no_seam_between_bands(file):
    noise = Image.fromarray(NOISE)
    whole = noise.resize((18, 15), Image.Resampling.LANCZOS)
    assert load_picture(file(saved(noise, "PNG")), 18).tobytes() == whole.tobytes()


def test_a_size_comes_from_the_header_alone_and_follows_the_file(file):
    path = file(png(20_000, 10_000, 8, 2))
    assert picture_size(path) == (20_000, 10_000)
    later = path.stat().st_mtime_ns + 10**9
    os.utime(file(png(10_000, 20_000, 8, 2)), ns=(later, later))
    assert picture_size(path) == (10_000, 20_000)


def cut(form, **options):
    whole = saved(Image.fromarray(NOISE), form, **options)
    return whole[: len(whole) * 3 // 4]


def scribbled(form, **options):
    whole = saved(Image.fromarray(NOISE), form, **options)
    return whole[:400] + b"\xff" * 300 + whole[700:]


REFUSED = {
    "is empty": [b""],
    "is a damaged or incomplete JPEG": [
        cut("JPEG"),
        cut("JPEG", progressive=True),
        b"\xff\xd8\xff",
    ],
    "is a damaged or incomplete PNG": [cut("PNG"), scribbled("PNG"), png(0, 0, 8, 2)],
    "is a damaged or incomplete TIFF": [
        cut("TIFF"),
        cut("TIFF", compression="tiff_lzw"),
        scribbled("TIFF", compression="tiff_adobe_deflate", strip_size=900),
    ],
    "is a TIFF with channels that cannot be read": [tiff([DEEP], 11, RowsPerStrip=32)],
    "is a HEIC picture": [b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
    "is a WebP picture": [b"RIFF\n\0\0\0WEBPVP8 "],
    "is a PDF": [b"%PDF-1.7"],
    "is a GIF": [saved(RGB, "GIF")],
    "is a web page": [b"\n<!DOCTYPE html>"],
    "is not a picture": [b"title = 'Goose'"],
    "has 20001 x 10000 pixels, and the limit is 200 megapixels": [png(20_001, 10_000, 8, 2)],
    "at most 14142 pixels wide": [png(10**6, 10**6, 8, 2)],
}


@pytest.mark.parametrize("read", [check_picture, load_picture])
@pytest.mark.parametrize("cause", REFUSED)
def test_a_picture_that_will_not_do_is_refused_by_its_cause(tmp_path, capfd, cause, read):
    for number, content in enumerate(REFUSED[cause]):
        (path := tmp_path / f"{number}.jpg").write_bytes(content)
        with pytest.raises(BadInput, match=f"{number}.jpg: .*{cause}"):
            read(path)
    assert sys.platform == "win32" or not capfd.readouterr().err


def test_a_missing_picture_is_offered_its_likeness(tmp_path):
    RGB.save(tmp_path / "Scan.JPEG")
    with pytest.raises(BadInput, match=r"no such picture. Did you mean Scan.JPEG\?"):
        picture_size(tmp_path / "scan.jpg")
    with pytest.raises(BadInput, match="is a folder"):
        picture_size(tmp_path)


@pytest.mark.parametrize("form", ["TIFF", "JPEG", "PNG"])
@pytest.mark.parametrize(
    ("dpi", "size"),
    [((300, 600), (48, 16)), ((600, 300), (24, 32)), ((300, 301), (48, 32)), ((300, 1), (48, 32))],
)
def test_a_picture_has_the_shape_that_was_scanned(tmp_path, form, dpi, size):
    path = tmp_path / "scan"
    Image.fromarray(quartered()).save(path, form, dpi=dpi)
    assert picture_size(path) == load_picture(path).size == size


def test_resolutions_that_only_the_exif_gives_turn_with_the_picture(tmp_path):
    exif = Image.Exif()
    exif.update({Tag.XResolution: 300, Tag.YResolution: 600, Tag.Orientation: 6})
    Image.fromarray(quartered()).save(tmp_path / "scan.jpg", exif=exif)
    assert picture_size(tmp_path / "scan.jpg") == (16, 48)


@pytest.mark.parametrize("bits", [8, 16])
@pytest.mark.parametrize("rows", [8, 32])
def test_uncompressed_planes_are_joined(tmp_path, bits, rows):
    samples = NOISE[:32].astype(f"<u{bits // 8}") * (2**bits // 255)
    strips = [samples[top : top + rows, :, n] for n in range(3) for top in range(0, 32, rows)]
    planar = tiff(strips, bits, PlanarConfiguration=2, RowsPerStrip=rows, Compression=1)
    (tmp_path / "scan.tif").write_bytes(planar)
    assert np.array_equal(load_picture(tmp_path / "scan.tif"), NOISE[:32])


@pytest.mark.parametrize(
    "content",
    [
        tiff([np.ones((32, 48), "<u4")], 32, PhotometricInterpretation=1, SamplesPerPixel=1),
        tiff([NOISE[:32, :, 0]] * 3, 8, PhotometricInterpretation=8, PlanarConfiguration=2),
    ],
    ids=["grey of 32 bits", "planes of Lab"],
)
def test_a_tiff_that_would_be_misread_is_refused(tmp_path, content):
    (tmp_path / "scan.tif").write_bytes(content)
    with pytest.raises(BadInput, match="at 8 or 16 bits"):
        check_picture(tmp_path / "scan.tif")


@pytest.mark.parametrize(
    ("pixels", "dpi"), [((2200, 3142), (300, 600)), ((4400, 1571), (600, 300))]
)
def test_a_traced_print_is_as_tall_as_its_original(tmp_path, pixels, dpi):
    Image.new("1", pixels).save(tmp_path / "scan.tif", dpi=dpi)
    sheet = 'image = "scan.tif", width = 520, centres = [[0.1, 0.1], [0.2, 0.2], [0.3, 0.3]]'
    board = f'format = 1\ntitle = "Race"\nlast = 2\ndice = [2]\nsheet = {{{sheet}}}'
    (tmp_path / "race.toml").write_text(board)
    size = TableFile().layout(load_board(tmp_path / "race.toml")).size
    assert size == pytest.approx((520, 371.3), abs=0.1)


@pytest.mark.parametrize(("pixels", "dpi"), [((2400, 800), (150, 300)), ((4800, 400), (300, 150))])
def test_a_scan_to_mark_has_the_shape_and_width_that_were_scanned(tmp_path, pixels, dpi):
    Image.new("L", pixels).save(tmp_path / "scan.png", dpi=dpi)
    assert (cut_tiles(tmp_path / "scan.png").size, usual_width(tmp_path / "scan.png")) == (
        (2400, 400),
        406,
    )

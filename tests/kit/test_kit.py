"""The kit's guide, cutting plans and pieces follow the table file."""

import re
from functools import partial
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from hostsim.drawing.pages import PAPERS, document
from hostsim.errors import BadInput
from hostsim.files.table import contents, load_table
from hostsim.files.table.model import TableFile
from hostsim.kit import write_kit
from hostsim.kit.baffles import baffle_plan, slats
from hostsim.kit.guide import draw_guide
from hostsim.kit.labels import draw_labels
from hostsim.kit.lists import power_list
from hostsim.kit.panel import panel_plan
from hostsim.kit.pieces import draw_pieces
from hostsim.kit.strips import draw_templates
from hostsim.kit.wiring import wiring_diagram
from tests.support.cutting_files import SVG, cuts
from tests.support.paths import ROOT
from tests.support.pdf_reading import read_pages

BARE = {"dice": "none", "menu": "none", "staff": "none", "piezo": "none"}


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.slow
def test_the_pin_table_and_the_diagram_follow_the_table_file(tmp_path):
    pins = BARE | {"leds": "GP28", "throw": "GP0", "menu": "GP22", "sda": "GP26", "scl": "GP27"}
    found = contents(TableFile(pins=pins, display={"chip": "sh1106", "address": 0x3D}))
    for name, draw in (("guide.pdf", draw_guide), ("labels.pdf", draw_labels)):
        pdf = document("", partial(draw, found=found, paper=PAPERS["a4"]))
        (tmp_path / name).write_bytes(pdf)
    *rest, diagram = (page.text for page in read_pages(tmp_path / "guide.pdf"))
    pin_page = " ".join(rest)

    rows = "LED data GP28 34", "THROW GP0 1", "MENU GP22 29", "data GP26 31", "clock GP27 32"
    assert all(row in pin_page for row in rows)
    for drawn in (diagram, " ".join(words(wiring_diagram(found).svg()))):
        assert sorted(re.findall(r"GP(\d+) leg (\d+)", drawn)) == [
            *(("0", "1"), ("22", "29"), ("26", "31"), ("27", "32"), ("28", "34"))
        ]
        assert all(part in drawn for part in ("74AHCT125", "330 Ω", "1000 µF", "SH1106", "0x3D"))
    assert not re.search("Piezo|Dice|STAFF|Staff", diagram + pin_page)
    assert not re.search("dice|STAFF", read_pages(tmp_path / "labels.pdf")[0].text)


@pytest.mark.parametrize(
    ("milliamps", "total", "supply"),
    [(350, 590, None), (660, 900, None), (661, 901, 2), (1500, 1740, 4), (20_000, 6000, 8)],
)
def test_an_outside_supply_is_drawn_when_usb_would_not_do(milliamps, total, supply):
    found = contents(TableFile(leds={"milliamps": milliamps}))
    rows, notes = power_list(found)[2:]
    text, drawn = " ".join(notes), [line.text for line in wiring_diagram(found).lettering]

    assert rows[-1][:2] == ("Total, at most", str(total))
    assert ("No outside supply is needed" in text) == ("VBUS" in drawn) == (not supply)
    assert ("Outside supply" in drawn) == ("A fuse" in text) == ("D2" in drawn) == bool(supply)
    assert not supply or f"5 V, {supply} to 10 A" in drawn


def test_the_baffles_are_true_to_scale():
    assert cuts(baffle_plan(TableFile()).svg())[:22] == [(410, 20)] * 9 + [(276.7, 20)] * 13


@pytest.mark.parametrize("kind", [None, "strip"])
@pytest.mark.parametrize("pitch", [10, 1000 / 60, 20, 100])
def test_the_baffles_interlock_on_the_grid_lines_and_stay_in_one_piece(pitch, kind):
    table = TableFile(grid={"columns": 5, "rows": 3, "pitch": pitch}, leds={"kind": kind})
    along, across = slats(table)
    height = cuts(baffle_plan(table).svg())[0][1]

    assert [slot.at for slot in along.top] == [line * pitch for line in range(across.copies)]
    slots = [gap for gap in across.bottom if gap.depth == height / 2]
    assert [slot.at for slot in slots] == [n * pitch for n in range(along.copies)]
    assert along.top[0].depth + across.bottom[0].depth == height
    for slat in (along, across):
        gaps = sorted(slat.top + slat.bottom)
        assert all(b.at - a.at > (a.width + b.width) / 2 for a, b in pairwise(gaps))


@pytest.mark.parametrize(
    ("chip", "pins", "window", "small_buttons"),
    [
        ("ssd1309", {}, (60, 32.5), 7),
        ("sh1106", {"dice": []}, (34, 19.5), 1),
        ("ssd1306", BARE, (26, 15.5), 0),
    ],
)
def test_the_panel_has_holes_for_what_is_fitted(chip, pins, window, small_buttons):
    plan = panel_plan(TableFile(display={"chip": chip}, pins=pins))
    buttons = [(24, 24)] + [(16, 16)] * small_buttons

    assert cuts(plan.svg()) == [(3.2, 3.2)] * 4 + [(2.2, 2.2)] * 4 + buttons + [window, (250, 120)]


def with_odd_names(folder, table):
    (folder / "race.toml").write_text('format = 1\ntitle = "<b>&(é"\nlast = 5', encoding="utf-8")
    (folder / "words.toml").write_text(
        '[values]\ncolours = ["<i>&", "Blue", "Gold", "Green", "White", "Pink"]'
    )
    (folder / "table.toml").write_text(f'words = "words.toml"\n{table}')
    return folder / "table.toml"


def test_names_stay_plain_text(tmp_path):
    table = with_odd_names(tmp_path, 'board = "race.toml"\n[leds]\nwiring = "track"')
    found = contents(load_table(table))
    for name, draw in (("strips.pdf", draw_templates), ("pieces.pdf", draw_pieces)):
        (tmp_path / name).write_bytes(document("", partial(draw, found=found, paper=PAPERS["a4"])))

    assert "<b>&(é" in read_pages(tmp_path / "strips.pdf")[0].text
    (markers,) = read_pages(tmp_path / "pieces.pdf")  # nobody pays, so no counters
    lettering = markers.text.replace(" ", "")
    assert all(name in lettering for name in ("1<I>&", "3GOLD", "7<I>&", "12PINK"))


@pytest.mark.slow
def test_the_kit_takes_odd_names_and_writes_only_its_own_files(command, tmp_path, tmp_path_factory):
    table = with_odd_names(tmp_path_factory.mktemp("table"), 'board = ["race.toml", "mansion"]')
    (tmp_path / "notes.txt").write_text("mine")
    result = command("kit", "-o", ".", "--table", table)

    assert result.status == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert all(path.name in result.out + "notes.txt" for path in tmp_path.iterdir())
    assert "Each player starts with 12" in read_pages(tmp_path / "pieces.pdf")[1].text


@pytest.mark.parametrize("table", [None, ROOT / "examples/oval-table.toml"], ids=["grid", "traced"])
@pytest.mark.slow
def test_every_cut_in_every_svg_of_a_kit_is_a_hairline(table, tmp_path, monkeypatch):
    monkeypatch.setattr("hostsim.kit.document", lambda title, draw: b"")  # the slow part
    write_kit(load_table(table), tmp_path)
    widths = {
        file.name: {
            path.get("stroke-width")
            for path in ElementTree.parse(file).iter(f"{SVG}path")
            if path.get("stroke") == "#ff0000"
        }
        for file in tmp_path.rglob("*.svg")
    }

    assert widths.pop("wiring.svg") == set()
    assert {"baffles.svg", "panel.svg", "00-coupon.svg", "01-plywood-3mm.svg"} <= set(widths)
    assert widths == {name: {"0.025"} for name in widths}


def test_the_diagram_in_the_docs_is_that_of_the_standard_table():
    pictured = ROOT / "docs/images/wiring.svg"
    assert words(pictured.read_bytes()) == words(wiring_diagram(contents(TableFile())).svg())


@pytest.mark.slow
def test_bad_input_is_named_and_leaves_nothing(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(BadInput, match="is a file, not a folder"):
        write_kit(TableFile(), tmp_path / "file")
    with pytest.raises(BadInput, match="Did you mean letter"):
        write_kit(TableFile(), tmp_path / "kit", "leter")
    with pytest.raises(BadInput, match="needs 64 cells"):
        write_kit(TableFile(grid={"columns": 3}), tmp_path / "kit")
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.parametrize(("mode", "hint"), [("home", "ou retour"), ("exhibit", "Français")])
def test_the_label_of_menu_says_what_it_does_for_a_visitor(mode, hint, tmp_path):
    found = contents(TableFile(mode=mode, languages=["en", "fr"]))
    pdf = document("", partial(draw_labels, found=found, paper=PAPERS["a4"]))
    (tmp_path / "labels.pdf").write_bytes(pdf)
    text = read_pages(tmp_path / "labels.pdf")[0].text
    assert [each for each in ("ou retour", "Français") if each in text] == [hint]

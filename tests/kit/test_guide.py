"""The guide tells each table's own build, and what it says of the table is true."""

import re
from functools import cache, partial

import pytest

from gooselight.show import scenes
from hostsim.drawing.pages import PAPERS, document
from hostsim.errors import BadInput, collect_doubts
from hostsim.files.table import contents
from hostsim.files.table.model import TableFile
from hostsim.kit import write_kit
from hostsim.kit.carrier.ordering import carrier_files
from hostsim.kit.case import build_case
from hostsim.kit.guide import draw_guide, guide_text
from hostsim.kit.lists import Listing
from tests.support.pdf_reading import read_pages
from tests.support.watching import seat_colour

NO_PARTS = Listing("Parts", {"Item": 1}, [("Nothing",)])  # the real list is slow to make


@cache
def standard():
    table = TableFile()
    return contents(table), build_case(table)


@pytest.mark.slow
def test_the_text_has_every_step_of_its_own_list_and_their_joints_add_up():
    found, case = standard()
    text = guide_text(found, case=case)
    listed = re.findall(r"(?m)^(\d+) +(\S.*?)  +(?:guide|assembly)\.pdf", text)
    told = re.findall(r"(?m)^(\d+)\. ([A-Z ,]+?)(?: \((\d+) joints to solder\))?$", text)

    assert [(number, title.upper()) for number, title in listed] == [step[:2] for step in told]
    assert sum(int(joints or 0) for *_, joints in told) == 20
    assert re.search(r"Joints to solder, in all +20\n", text)
    assert "carrier/gerbers.zip" in text and "HOLE BY HOLE" not in text
    assert re.search(r"Lead for the LEDs +Three wires of 22 AWG, at least 65 cm", text)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_well_for_the_paper_test_is_printed_at_its_true_size(paper, tmp_path):
    found, case = standard()
    draw = partial(draw_guide, found=found, paper=PAPERS[paper], parts=NO_PARTS, case=case)
    (tmp_path / "guide.pdf").write_bytes(document("", draw))
    (page,) = (page for page in read_pages(tmp_path / "guide.pdf") if "must measure" in page.text)

    walls = pytest.approx((4 * (1000 / 30 - 2), 20), abs=0.55)  # with the width of the line
    assert walls in [(mark.width, mark.height) for mark in page.marks]


@pytest.mark.parametrize("mode", ["home", "exhibit"])
def test_the_lights_are_proved_as_it_says_with_no_display(tabletop, mode):
    table = tabletop(f'mode = "{mode}"')
    table.unplug_display()
    table.run("hold menu\ncut\nwait 3s\nrelease menu")
    walked = set()
    for _ in range(220):
        table.wait(100)
        walked |= {led for led, colour in enumerate(table.leds) if any(colour)}
    assert walked == set(range(96))

    table.run("press throw\n" * 4 + "wait 100ms")
    assert len(table.lit) == 4
    table.run("press throw\nwait 55s")
    assert [seat_colour(colour) for colour in table.leds[:6]] == list(range(len(scenes.COLOURS)))


@pytest.fixture
def kit(tmp_path, monkeypatch):
    """Writes a kit without its slow parts, and returns its warnings and its text."""
    monkeypatch.setattr("hostsim.kit.document", lambda title, draw: b"")
    monkeypatch.setattr("hostsim.kit.cutting_files", lambda sheets, table: {})

    def write(**keys):
        with collect_doubts(lambda _: None) as doubts:
            write_kit(TableFile(**keys), tmp_path)
        return " ".join(doubts), " ".join((tmp_path / "guide.txt").read_text("utf-8").split())

    return write


@pytest.mark.slow
def test_the_carriers_files_come_only_with_a_table_that_can_use_them(kit, tmp_path):
    assert kit()[0] == ""
    written = {file.name: file.read_bytes() for file in (tmp_path / "carrier").iterdir()}
    assert written == carrier_files() and len(written) == 4

    warned, text = kit(pins={"throw": "GP2"}, leds={"milliamps": 2500}, case={"lux": 2000})
    for reason in "pins.throw: is GP2", "needs 4 feeds", "case.lux: at 2000 lux":
        assert reason in warned and reason in text
    assert all(part in text for part in ("HOLE BY HOLE", "Fuse holder", "THE FUSES"))
    assert not list(tmp_path.glob("carrier/*"))


def test_a_table_that_insists_on_the_carrier_is_refused_with_the_reason(kit):
    with pytest.raises(BadInput, match=r'pins.leds: is GP2.*case.circuit to "protoboard"'):
        kit(pins={"leds": "GP2"}, case={"circuit": "carrier"})


@pytest.mark.slow
@pytest.mark.parametrize(
    "case", [{"circuit": "protoboard"}, {"protoboard": [160, 55], "protoboard_holes": [152, 47]}]
)
def test_a_prototyping_board_that_is_asked_for_has_a_fuse_and_no_warning(kit, case):
    warned, text = kit(pins={"leds": "GP2"}, case=case)
    assert warned == "" and "Resettable fuse, 1.1 A" in text


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('case.staff = "key"\npins.staff = "none"', 'case.staff: is "key", but'),
        ("case.throw_pegs = 70", "it can be 55.3 at most"),
        ('case.circuit = "Carrier board"\npins.leds = "GP2"', "pins.leds: is GP2"),
        ('case.lining = "gray"', "make the wells white"),
    ],
)
def test_check_warns_of_what_the_kit_would(command, tmp_path, text, warning):
    (tmp_path / "t.toml").write_text(text)
    done = command("check", "t.toml")
    assert (done.status, warning in done.err, "a doubtful table" in done.out) == (0, True, True)


@pytest.mark.slow
def test_a_current_that_rules_out_a_string_is_named(kit):
    warned, text = kit(leds={"milliamps": 1900})
    assert "so the kit is for strip" in warned and "Wire between rows" in text

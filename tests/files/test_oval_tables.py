"""What a table file makes of a board that is drawn as an oval."""

import re

import pytest

from hostsim.authoring.marking.beginning import with_rules_of
from hostsim.errors import BadInput, collect_doubts
from hostsim.files.board import load_board
from hostsim.files.table import contents, load_table, screen_table
from hostsim.files.table.crowding import crowding_doubts
from hostsim.kit import kit_doubts, write_kit
from tests.support.paths import EXAMPLES

OVAL = 'track = "oval"\nboard = "goose"\n'


@pytest.fixture
def table(tmp_path):
    def table(text):
        (tmp_path / "table.toml").write_text(text)
        return load_table(tmp_path / "table.toml")

    return table


@pytest.fixture
def board(tmp_path):
    def board(sheet, last=40):
        text = f'format = 1\ntitle = "Race"\nlast = {last}\n[sheet]\n{sheet}'
        (tmp_path / "race.toml").write_text(text)
        return load_board(str(tmp_path / "race.toml"))

    return board


def doubts_of(work):
    with collect_doubts(lambda _: None) as doubts:
        work()
    return " ".join(doubts)


@pytest.mark.parametrize(
    ("sheet", "track"), [("", "oval"), ('track = "spiral"', "spiral"), ('track = "rows"', "rows")]
)
def test_with_no_table_file_a_screen_shows_an_oval_unless_the_board_names_a_track(
    board, sheet, track
):
    found = contents(screen_table(), board(sheet))
    assert found.table.track_of(found.boards[0]) == track


def test_an_oval_is_wired_along_its_track_and_sized_by_the_grid(table):
    found = contents(table(OVAL + "[grid]\ncolumns = 15\nrows = 10\npitch = 40"))
    layout = found.table.layout(found.boards[0])
    assert (found.table.leds.wiring, len(layout.led_areas)) == ("track", 64)
    assert layout.size == pytest.approx((600, 400))


def test_only_an_oval_of_the_drawn_sheets_has_a_width(table, board):
    oval = board('track = "oval"\nwidth = 510')
    assert table("").layout(oval).size == pytest.approx((510, 340))
    with pytest.raises(BadInput, match=r'no use for width.*Or write track = "oval"'):
        board("width = 510")
    sized_twice = table('board = "race.toml"\n[grid]\npitch = 40')
    board('track = "oval"\nwidth = 510')
    assert "grid: does nothing under an oval" in doubts_of(lambda: contents(sized_twice))


def test_strip_and_too_many_leds_are_refused(table, board):
    with pytest.raises(BadInput, match="drawn as an oval, and strip cannot follow"):
        contents(table(OVAL + '[leds]\nkind = "strip"'))
    with pytest.raises(BadInput, match="would have 404 LEDs"):
        contents(table("[leds]\nper_square = 4"), board('track = "oval"', last=100))


def test_the_pitch_that_a_crowded_oval_is_told_to_use_is_the_least_that_will_do(table):
    def doubts(pitch):
        return crowding_doubts(table(f"{OVAL}[grid]\npitch = {pitch}"), load_board("goose"))

    wanted = int(re.search(r"make grid.pitch (\d+)", doubts(15)[0])[1])
    assert doubts(wanted - 1)
    assert not doubts(wanted)


def test_ovals_that_differ_are_doubted_and_get_no_kit(table, tmp_path):
    both = table('track = "oval"\nboard = ["goose", "mansion"]')
    assert "drawn as an oval, and the string" in doubts_of(lambda: contents(both))
    with collect_doubts(lambda _: None), pytest.raises(BadInput, match="cannot light Mansion"):
        write_kit(both, tmp_path / "kit")


def test_ovals_that_are_alike_share_a_table(table):
    alike = table('track = "oval"\nboard = ["goose", "ganzenbord"]')
    assert doubts_of(lambda: contents(alike)) == ""


def test_feet_on_a_drawn_sheet_are_doubted(board):
    assert "sheet.feet: does nothing" in doubts_of(lambda: board('feet = "inward"'))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["goose", "mansion"])
def test_the_example_ovals_make_a_kit_with_no_warning(name, tmp_path):
    table = load_table(EXAMPLES / f"{name}-table.toml")
    assert kit_doubts(contents(table)) == []
    assert doubts_of(lambda: write_kit(table, tmp_path)) == ""
    guide = (tmp_path / "guide.txt").read_text(encoding="utf-8")
    assert "mask" in guide
    assert "traced" not in guide


def test_another_print_does_not_inherit_feet():
    text = (EXAMPLES / "oval.toml").read_text(encoding="utf-8")
    assert 'feet = "outward"' in text
    assert "feet" not in with_rules_of(text, "oval.toml")

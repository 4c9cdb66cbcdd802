"""The sheet as the window shows it, and the words on it."""

import pytest
from PIL import ImageStat

from gooselight_aliases._retired_host import picture_names
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.board.picture_names import PICTURE_NAMES
from hostsim.files.table.model import TableFile
from hostsim.sheet import render_sheet
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules, legend, sign

EVERY_EFFECT = [
    {"at": 1, "go": 4},
    {"at": 2, "back": True},
    {"at": 3, "pay": 2},
    {"at": 4, "wait": 1},
    {"at": 5, "hold": "alone"},
    {"at": 6, "again": True},
    {"at": 7, "name": "Garden"},
]


def plan(name, *rules):
    return Plan.of(load_board(name), TableFile(), rules)


def told(paragraphs):
    return " ".join(f"{lead}. {body}" for lead, body, _ in paragraphs).replace("\xa0", " ")


def signed(plan, square):
    return sign(plan, square).replace("\xa0", " ")


@pytest.mark.parametrize("name", ["goose", "mansion"])
@pytest.mark.slow
def test_each_square_is_pale_over_its_led(name):
    board, table = load_board(name), TableFile()
    layout = table.layout(board)
    image = render_sheet(board, table, [], 3)

    assert (image.size, image.mode) == ((1200, 800), "RGB")
    for square, cell in enumerate(layout.squares):
        x, y = (round(3 * length) for length in layout.centre(cell))
        patch = image.crop((x - 12, y - 12, x + 12, y + 12)).convert("L")
        assert ImageStat.Stat(patch).mean[0] > 160, square


@pytest.mark.parametrize(
    ("theme", "columns", "rows", "last"),
    [("plain", 3, 3, 8), ("goose", 3, 3, 7), ("mansion", 2, 9, 9), ("plain", 20, 2, 21)],
)
def test_a_board_with_no_pictures_is_drawn_however_little_middle_is_left(
    theme, columns, rows, last
):
    squares = [entry for entry in EVERY_EFFECT if entry["at"] < last]
    board = BoardFile(format=1, title="A Race", last=last, sheet={"theme": theme}, squares=squares)
    table = TableFile(grid={"columns": columns, "rows": rows, "pitch": 20})

    assert render_sheet(board, table, [], 1.5).size == (columns * 30, rows * 30)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_named_square_of_a_shipped_board_has_its_own_picture(name):
    assert {entry.picture for entry in load_board(name).squares} <= set(picture_names())


def test_signs_follow_the_house_rules():
    printed, changed = plan("goose"), plan("goose", "long-waits", "quick")

    assert [signed(printed, at) for at in (19, 31)] == ["Pay 1", "Miss 1 turn"]
    assert [signed(changed, at) for at in (19, 31)] == ["Pay 1, miss 1 turn", "Miss 2 turns"]
    assert (signed(printed, 63), signed(changed, 63)) == ("Land exactly to win", "Reach it to win")


def test_a_sign_gives_every_effect_in_order():
    assert signed(plan("mansion"), 57) == "Pay 2, go to 50, miss 2 turns, then begin again"


@pytest.mark.parametrize("words", [legend, full_rules])
def test_the_words_follow_the_house_rules(words):
    printed, changed = told(words(plan("mansion"))), told(words(plan("mansion", "swap", "bounce")))

    assert "you go back to the square you came from" in printed
    assert "Go past it, and you begin again" in printed
    assert "ouse rule" not in printed
    assert "they go to the square you came from. You pay 1." in changed
    assert "count the rest backwards" in changed
    assert "House rule: Swap places" in changed


@pytest.mark.parametrize("name", SHIPPED)
def test_the_full_rules_name_every_square(name):
    rules = told(full_rules(plan(name)))

    assert all(entry.name in rules for entry in load_board(name).squares[:-1])


def test_a_game_with_no_counters_never_mentions_them():
    rules = told(full_rules(plan("ganzenbord")))

    assert "pool" not in rules
    assert "4 and 5 goes straight to 53" in rules


def test_a_board_may_name_just_the_pictures_that_the_sheet_can_draw():
    assert list(PICTURE_NAMES) == picture_names()

"""A board in rows speaks of ladders and snakes, and no other does."""

import pytest

from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.files.words import load_words
from hostsim.referee import in_words, place_seats, take_throws
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules
from tests.support.paths import SAMPLES
from tests.support.trial_boards import HEAD

BOARD = """last = 20
dice = [6]
squares = [
    { at = 4, go = 14 },
    { at = 5, name = "Thrift", pay = 1, forward = 6 },
    { at = 6, go = 2 },
    { at = 3, back = true },
]
"""


@pytest.fixture
def board_in(tmp_path):
    def write(track):
        (tmp_path / "own.toml").write_text(f'{HEAD}{BOARD}[sheet]\ntrack = "{track}"')
        return load_board(tmp_path / "own.toml")

    return write


@pytest.mark.parametrize(
    ("language", "throw", "name", "told", "explained"),
    [
        ("en", 4, "Ladder", "A ladder takes you up to 14.", "A ladder takes Red 1 up to 14."),
        ("en", 5, "Thrift", "costs 1 counter. A ladder takes you up to 11.", "A ladder takes"),
        ("fr", 6, "Serpent", "Un serpent vous fait descendre en 2.", "Un serpent fait descendre"),
        ("en", 3, "Setback", "sends you back where you were", "Red 1 goes back"),
    ],
)
def test_the_display_tells_of_them(tabletop, board_in, language, throw, name, told, explained):
    board_in("spiral")
    table = tabletop(f'board = "own.toml"\nplayers = 2\ntrack = "rows"\nlanguage = "{language}"')

    table.roll(throw)
    assert table.screen[0] == name and told in " ".join(table.screen)

    table.run("press menu\npress 2")
    first = table.screen[1:-1]
    table.press("throw")
    assert explained in " ".join(first + table.screen[1:-1])


@pytest.mark.slow
def test_a_table_that_draws_a_spiral_has_none(tabletop, board_in):
    board_in("rows")
    table = tabletop('board = "own.toml"\nplayers = 2\ntrack = "spiral"')

    table.roll(4)

    assert table.screen[0] == "Short cut" and table.shows("Square 4 sends you on.")


@pytest.mark.slow
def test_an_older_translation_tells_the_jump_in_its_own_words(tabletop, board_in):
    board_in("rows")
    words = SAMPLES / "release-2" / "translation.toml"
    language = load_words(words).language
    keys = f"players = 2\nwords = '{words}'\nlanguage = '{language}'"
    rows = tabletop(f'board = "own.toml"\n{keys}')
    rows.roll(4)
    told = rows.screen
    rows.switch_off()
    spiral = tabletop(f'board = "own.toml"\ntrack = "spiral"\n{keys}')
    spiral.roll(4)

    assert told == spiral.screen


@pytest.mark.parametrize(("track", "said"), [("rows", True), ("spiral", False)])
def test_the_referee_tells_of_them(board_in, track, said):
    file = board_in(track)
    rules = file.rules()
    turns = take_throws(rules, place_seats(rules, 2), ["4", "6"])

    first, second = in_words(file, rules, turns)

    assert ("Square 4: Ladder.\n  A ladder takes Red 1 up to 14." in first) == said
    assert ("A snake takes Blue 2 down to 2." in second) == said


@pytest.mark.parametrize(
    ("language", "up", "down"),
    [
        ("en", "A ladder takes you up to 14.", "A snake takes you down to 2."),
        ("fr", "Une échelle vous fait monter à la case\xa014.", "Un serpent vous fait descendre"),
    ],
)
def test_the_rules_tell_of_them(board_in, language, up, down):
    def rules_on(table):
        return " ".join(rule.body for rule in full_rules(Plan.of(board, table, [], language)))

    board = board_in("rows")

    assert up in rules_on(TableFile()) and down in rules_on(TableFile())
    assert up not in rules_on(TableFile(track="oval"))

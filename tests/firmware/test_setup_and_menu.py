import pytest

from tests.support.languages import every_language
from tests.support.watching import listen
from tools.catalogue import screens


def test_throw_takes_the_goose_for_two_as_printed(tabletop):
    table = tabletop()
    assert table.game is None
    table.run("press throw\npress throw\npress throw\nexpect Red 1 to throw")
    assert (table.board.title, table.house_rules) == ("Game of the Goose", [])
    assert table.game["squares"] == [0, 0]


@pytest.mark.parametrize(
    ("presses", "seats"), [("1", 2), ("5", 5), ("23", 3), ("61", 7), ("66", 12)]
)
def test_the_dice_buttons_set_the_number_of_players(tabletop, presses, seats):
    table = tabletop('board = "ganzenbord"')
    for button in (*presses, "throw"):
        table.press(button)
    assert len(table.game["squares"]) == seats


def test_the_other_house_rules_are_one_step_past_the_lengths(tabletop):
    table = tabletop()
    table.run("press 2\npress throw\npress 4\npress 1\nexpect Swap places on\npress menu\npress 3")
    assert (table.board.title, sorted(table.house_rules)) == (
        "Mansion of Happiness",
        ["quick", "swap"],
    )
    table.expect("The finish is shortened")


def test_menu_goes_back_a_question(tabletop):
    tabletop().run("press 2\nexpect 2 players\npress menu\nexpect Which game?")


def test_without_dice_buttons_holding_throw_moves_the_mark(tabletop):
    table = tabletop('[pins]\ndice = "none"')
    table.run("press throw 1s\nexpect ▶ Mansion\npress throw\npress throw\npress throw")
    assert table.board.title == "Mansion of Happiness"
    assert table.game["next"] == 1


def test_undo_takes_back_five_throws_and_names_the_markers(goose):
    games = []
    for dice in ((1, 1), (1, 2), (2, 2), (3, 4), (1, 1), (1, 1)):
        games.append(goose.game)
        goose.roll(*dice)
    goose.run("press menu\npress 1\nwait ready\nexpect Put back: Blue 2 to 10.")
    for game in reversed(games[1:]):
        assert goose.game == game
        assert set(goose.lit) == set(game["squares"])
        goose.run("press menu\npress 1\nwait ready")


def test_undo_takes_back_a_half_entered_die_first(goose):
    goose.run("roll 1+1\npress 5\npress menu\npress 1\nexpect Blue 2 to throw\nroll 1+2")
    assert goose.game["squares"] == [2, 3]


def test_undo_steps_over_the_jester(tabletop):
    table = tabletop('board = "goose"\nplayers = 1')
    table.run("roll 1+1\npress menu\npress 1\nexpect Red 1 to the start, Jester 2 to the start")
    table.wait(20_000)
    assert table.game["squares"] == [0, 0]


def test_undo_with_nothing_to_undo_says_so(goose):
    goose.run("press menu\npress 1\nexpect no throw left\npress throw\nexpect Red 1 to throw")


def test_the_last_turn_is_explained_with_its_rules(goose):
    goose.run("roll 4+2\npress menu\npress 2\nwait ready\nexpect Square 6: Bridge. (Rule 3)")


def test_the_standings_give_squares_counters_and_pool(goose):
    goose.run("roll 4+2\npress menu\npress 3")
    assert goose.screen[2:5] == ["Red 1 12 11", "Blue 2 0 12", "Pool 1"]


def test_a_debt_is_shown_as_owed(goose):
    goose.run("roll 1+1\nroll 1+1\n" + "roll 1+1\n" * 12)
    goose.run("press menu\npress 3\nexpect owes 1")
    assert goose.game["counters"] == [-1, -1]


def test_brightness_dims_the_lights(goose):
    goose.roll(1, 1)
    bright = max(goose.lit[2])
    goose.run("press menu\npress 5\npress 1\npress 1\nexpect Brightness 1")
    assert 0 < max(goose.lit[2]) < bright / 4


def test_sound_can_be_switched_off(goose):
    goose.run("press menu\npress 5\npress 2\nexpect Sound off\npress menu\npress throw")
    assert listen(goose, 3000) == []


def test_a_new_game_asks_first(goose):
    goose.run("roll 1+1\npress menu\npress 4\nexpect End this game?\npress throw")
    assert goose.game["squares"] == [2, 0]
    goose.run("press menu\npress 4\npress 2\npress 2")
    assert goose.game["squares"] == [0, 0]


@pytest.mark.parametrize(("choice", "counters"), [("1", [13, 11]), ("2", [12, 12])])
def test_playing_again_keeps_the_tally(tabletop, choice, counters):
    table = tabletop('board = "goose"\nplayers = 2\nrules = "quick"')
    table.run("roll 5+4\nroll 4+2\nroll 5+4\nexpect Red 1 wins!")
    table.run(f"press throw\nexpect The tally\npress throw\npress {choice}")
    assert (table.game["counters"], table.game["squares"]) == (counters, [0, 0])


@pytest.mark.parametrize("language", every_language())
@pytest.mark.slow
def test_every_row_of_every_screen_is_whole_text_or_a_picture(language):
    for pixels, lines in screens(language):
        if any(pixels[0]) and any(word in lines[-1] for word in ("▶", "THROW", "MENU")):
            inked = [row for row in pixels[2:] if any(row) and set(row) != {0, 0x10}]
            assert len(inked) in (len(lines) - 1, len(lines) - 2), lines

"""Every press of the twins compares the two displays, pixel by pixel, and fails on a traceback."""

import random
import re

import pytest

from hostsim.drive.compiler import compile_drive
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.sim.simulation import buttons_for
from picolab.twins import Twins
from tests.support.paths import SAMPLES

# Each print's number in the first question, and its shortest game with a jump and a meeting.
GAMES = {
    "goose": (1, [(5, 4), (3, 3), (2, 1), (5, 4)]),
    "mansion": (2, [(1, 1), (5, 4), (2, 2), (6, 5), (5, 5), (5, 4), (5, 5), (4, 4), (5, 4)]),
    "ganzenbord": (3, [(3, 3), (3, 3), (4, 3), (5, 4), (5, 5)]),
}


@pytest.fixture(scope="module")
def spare():
    return []


@pytest.fixture
def twins(drive, image, spare):
    """Tables at the first question. Booting is slow, so a test that ends there hands them on."""
    pair = spare.pop() if spare else Twins(drive, image)
    pair.require_same_display()
    first_question = pair.real.screen[0]
    yield pair
    assert not pair.real.crashed, pair.real.console
    if pair.real.screen[:1] == [first_question] and pair.real.pixels == pair.simulated.pixels:
        spare.append(pair)
    else:
        pair.simulated.switch_off()


def go_on_until(twins, reached):
    for _ in range(4):
        if reached():
            return
        twins.press("throw")
    assert reached(), twins.real.screen


def set_up(twins, game, players=2):
    twins.press(game, players)
    twins.require_same_lights()
    go_on_until(twins, lambda: twins.simulated.game)


def start_afresh(twins):
    go_on_until(twins, lambda: twins.real.shows("Start afresh"))
    twins.press(2)


def abandon(twins):
    twins.press("menu", 4, 2)
    start_afresh(twins)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_as_simulated(twins, name):
    number, throws = GAMES[name]
    set_up(twins, number)
    told = ""
    for dice in throws:
        twins.roll(*dice)
        told += " ".join(twins.real.screen)
    assert re.search(r"sends you (on|back)", told) and re.search(r"was (there|on)", told), told
    assert twins.real.shows("wins!")
    start_afresh(twins)


def test_electronic_dice_lead_where_the_same_real_dice_would(twins):
    set_up(twins, 1)
    real = twins.real

    def sum_shown():
        return re.fullmatch(r"([1-6]) \+ ([1-6]) = \d+", "".join(real.screen[-1:]))

    real.press("throw")
    real.wait_until(sum_shown, "the dice to settle")
    faces = map(int, sum_shown().groups())
    real.press("throw")
    for button in (*faces, "throw"):
        twins.simulated.press(button)
    twins.require_same_display()
    twins.require_same_lights()
    abandon(twins)


def test_the_menu_explains_and_undoes_an_animated_turn(twins):
    set_up(twins, 1, players=3)
    twins.real.roll(3, 3)
    twins.simulated.roll(3, 3)
    twins.require_same_display()
    twins.press("menu", 2)
    assert twins.real.shows("Bridge")
    twins.press("menu", "menu", 1)
    assert twins.real.shows("Taken back")
    twins.require_same_lights()
    assert twins.simulated.game["squares"] == [0, 0, 0]
    abandon(twins)


def test_play_goes_on_with_no_display_which_may_be_plugged_in_later(image):
    twins = Twins(compile_drive(TableFile(board=["goose"], players=2)), image)
    real = twins.real
    real.display.connect(False)
    real.wait_until(lambda: real.strip.data.strip(b"\0") and real.chip.asleep, "a light")
    for table in real, twins.simulated:
        for button in 3, 3, "throw":
            table.press(button)
    real.wait(200)
    assert twins.simulated.game["squares"] == [12, 0]
    twins.require_same_lights()
    assert not real.display.transfers
    real.display.connect(True)
    twins.require_same_display()
    twins.simulated.switch_off()


def test_a_board_of_every_mechanism_is_as_simulated(image):
    board = load_board(SAMPLES / "everything.toml")
    twins = Twins(compile_drive(TableFile(players=3), board), image)
    twins.require_same_display()
    chance = random.Random(3)
    for _ in range(14):
        sides = twins.simulated.status.match.dice
        twins.roll(*buttons_for([chance.randint(1, each) for each in sides], sides))
    assert twins.real.nvm == twins.simulated.nvm
    twins.real.cut()
    twins.simulated.cut()
    twins.require_same_display()
    twins.simulated.switch_off()

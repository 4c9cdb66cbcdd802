"""Power cuts and undos change no result, whatever the board's rules."""

import random

import pytest

from gooselight.rules import play
from hostsim.drive.compiler import compile_drive
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.referee import summary, take_throws
from hostsim.simulator import Simulator
from tests.support.paths import SAMPLES
from tests.support.random_boards import random_board, roll


def shows_whole(table, text):
    return table.shows(table.drive.font.decode(text))


@pytest.mark.parametrize("seed", range(8))
def test_the_table_agrees_with_the_referee_through_undos_and_power_cuts(seed):
    file = random_board(seed) if seed else load_board(SAMPLES / "everything.toml")
    board, chance = file.rules(), random.Random(seed)
    drive = compile_drive(TableFile(players=3, language=["en", "fr"][seed % 2]), file)
    line = [board.start(3)]
    with Simulator(drive, seed) as table:
        while not line[-1].over and len(line) < 16:
            dice = roll(chance, table.status.match)
            table.roll(*dice)
            line.append(play(board, line[-1], dice)[0])
            page = table.status.page
            needed = [
                text for rank, text in zip(page.ranks, page.sentences, strict=True) if not rank
            ]
            assert all(shows_whole(table, text) for text in [page.headline, *needed, page.foot])
            assert set(line[-1].squares) <= set(table.lit)
            if chance.random() < 0.2:
                table.run("press menu\npress 1")
                line.pop()
            if chance.random() < 0.3:
                table.cut()
            assert table.game == summary(line[-1], board)
            assert vars(table.status.match.position) == vars(line[-1])


def finish_the_turn(table, chance):
    """Answer at the pins, with the power cut at any moment. Return the referee's words for it."""
    first, _ = table.status.match.position.drawing
    text = next(line for line in table.screen if line.startswith("Card "))
    card = next(n for n, at in enumerate(table.board.dealt) if table.board.cards[at].text == text)
    answers = table.board.cards[table.board.dealt[card]].answers
    answer = chance.randint(1, len(answers)) if answers else "throw"
    while table.status.match.position.drawing:
        table.expect(text)
        table.hold(answer)
        table.wait(chance.choice([chance.uniform(0, 15), 80]))
        table.release(answer)
        if chance.random() < 0.5:
            table.cut()
        table.wait_ready()
    if table.shows("right answer"):
        table.run("press throw\nwait ready")
    return [f"card={card - first + 1}", *[f"answer={answer}"] * bool(answers)]


@pytest.mark.parametrize(
    "seed",
    [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4, 6, 7, 8, 9, 10, 11))],
)
def test_so_does_a_table_with_decks(seed):
    file, chance = random_board(seed, decks=True), random.Random(seed)
    board, cards = file.rules(), 0
    line = [board.start(3)]
    with Simulator(compile_drive(TableFile(players=3), file), seed) as table:
        while not line[-1].over and len(line) < 20:
            dice = roll(chance, table.status.match)
            table.roll(*dice)
            words = ["+".join(map(str, dice))]
            if table.status.match.position.drawing:
                cards += 1
                if chance.random() < 0.2:
                    table.run("press menu\npress 1\nwait ready")
                    assert vars(table.status.match.position) == vars(line[-1])
                    continue
                words += finish_the_turn(table, chance)
            line.append(take_throws(board, line[-1], words)[0][1])
            assert set(line[-1].squares) <= set(table.lit)
            if chance.random() < 0.2:
                table.run("press menu\npress 1")
                line.pop()
            if chance.random() < 0.3:
                table.cut()
            assert table.game == summary(line[-1], board)
            assert vars(table.status.match.position) == vars(line[-1])
    assert cards


def test_the_stake_is_paid_once_a_game_even_across_a_power_cut(trial):
    table = trial('last = 4\ndice = [6]\nfinish = "reach"\nstake = 2')
    table.run("expect staked 2\nroll 6\npress throw\npress throw\npress 1\ncut")
    assert (table.game["counters"], table.game["pool"]) == ([12, 8], 4)

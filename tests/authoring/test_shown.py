"""A translation of only the texts that `words` lists leaves no English anywhere on that table."""

import random
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
from openpyxl import load_workbook

from gooselight.rules import Board, events
from gooselight.show.account import account
from gooselight.show.card_story import CardStory
from gooselight.show.result import Story
from gooselight.show.story import Teller
from gooselight.table.match import Match
from hostsim.drive.compiler import compile_drive
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.ladders import told_rules
from hostsim.files.table import load_table
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts
from hostsim.simulator import Simulator
from hostsim.view.desktop.shown import shown_keys, standard_keys
from tests.support.paths import EXAMPLES
from tests.support.pseudo import english_in
from tests.support.random_boards import random_board, roll
from tests.support.workbook import translate_all

# The maker cuts these notes off the sheet, and an address is in no language.
NOT_WORDS = re.compile(
    r"Print at actual size.*|: row \d.*|(https|collections\.)\S*(\s+\S*[/=.]\S+)*"
)
GREEK = 'language = "el"\nlanguages = ["el"]\nwords = "el.toml"\n'
TABLES = {
    "oca-italiana": 'mode = "exhibit"\n[pins]\ndice = "none"\nstaff = "none"',
    "goose": 'track = "oval"\nrules = "long-waits"',
    "mansion": 'mode = "exhibit"\nrules = []',
    "quiz.toml": 'mode = "exhibit"',
    "ten-by-ten.toml": "[grid]\ncolumns = 10\nrows = 10",
    "oval.toml": '[pins]\nmenu = "none"',
}


@pytest.fixture(params=TABLES)
def board(request, command):
    """Its table.toml speaks only what a translator has written into its workbook."""
    for name in "quiz.toml", "ten-by-ten.toml", "oval.toml", "oval.jpg":
        shutil.copy(EXAMPLES / name, name)
    Path("table.toml").write_text(f'board = "{request.param}"\n{GREEK}{TABLES[request.param]}')
    assert command("words", "el", "--table", "table.toml", "-o", "el.xlsx").status == 0
    book = load_workbook("el.xlsx")
    translate_all(book)
    book.save("el.xlsx")
    done = command("words", "el", "--table", "table.toml", "--from", "el.xlsx", "-o", "el.toml")
    assert (done.status, done.err) == (0, "")
    return request.param


@pytest.mark.slow
def test_no_english_is_left_on_paper_on_the_display_or_in_checks_list(command, board):
    assert "complete in el, and so is all else." in command("check", "table.toml").out
    for make in "print", "label":
        done = command(make, board, "--table", "table.toml", "-o", f"{make}.pdf")
        assert done.status == 0, done.err
        pages = [
            page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(f"{make}.pdf")
        ]
        assert not english_in(NOT_WORDS.sub("", page) for page in pages)

    chance, seen = random.Random(board), set()
    settings = load_table(Path("table.toml"))
    buttons = list(settings.pins.buttons)
    with Simulator(compile_drive(settings), seed=1) as table:
        for _ in range(200):
            table.press(chance.choice(["throw"] * 2 * len(buttons) + buttons))
            table.wait(chance.choice([100, 1500, 1500, 4000]))
            seen.update(table.screen)
    assert len(seen) > 80 and not english_in(seen)


class Noting(Texts):
    said: set[str]

    def text(self, key, number=0):
        self.said.add(key)
        return super().text(key, number)


def said_in_games(file, table, games):
    words, chance = Noting(file), random.Random(1)
    words.said = set()
    for game in range(games):
        board = Board(told_rules(file, table), chance.choice([[], *([r] for r in file.offered)]))
        teller, match = Teller(words, board), Match(board, 2 + game % 4)
        while not match.position.over and chance.random() > 0.005:
            before, dice = match.position, roll(chance, match)
            happened = match.throw(dice)
            if deck := match.position.drawing:
                card = deck[0] + chance.randrange(deck[1])
                happened = match.draw((card, chance.randrange(len(board.cards[card]))))
            drew = any(event.kind == events.DRAW for event in happened)
            story = (CardStory if drew else Story)(teller, before, match.position, happened)
            story.headline()
            list(story.sentences(dice, False))
            list(account(teller, dice, happened))
    return words.said & standard_keys().keys()


@pytest.mark.slow
@pytest.mark.parametrize("track", ["spiral", "rows"])
def test_whatever_is_said_of_a_turn_is_listed(track):
    table = TableFile(track=track)
    boards = [random_board(seed, decks) for seed in range(40) for decks in (False, True)]
    for file in (*map(load_board, SHIPPED), *boards):
        assert not said_in_games(file, table, 12) - shown_keys(table, [file]), file.rules_data()


def test_a_table_is_spared_the_texts_of_other_pictures_rules_cards_modes_and_buttons():
    table = TableFile(mode="exhibit", pins={"dice": "none"})
    italian, goose = (shown_keys(table, [load_board(name)]) for name in ("oca-italiana", "goose"))
    assert {"join_more", "geese", "rules.play", "sheet.wild_above", "kiosk.touch"} <= goose
    assert not italian & {
        *("sheet.wild_above", "sheet.mansion_verse", "rules.prisoner_replaced", "ladder"),
        *("right_headline", "rules.draw", "players_ask", "begin_dice", "panel.dice_hint"),
    }

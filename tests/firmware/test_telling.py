"""What happens in a turn is put into words, and the words reach the display."""

from itertools import product

import pytest

from gooselight.rules import Event, events
from gooselight.show.account import account
from gooselight.show.card_story import CardStory
from gooselight.show.font import WIDTH
from gooselight.show.page import BODY, Page
from gooselight.show.result import Story
from gooselight.show.screen import Screen
from gooselight.show.story import Teller
from hostsim.drive.compiler import compile_drive
from hostsim.drive.font import plain
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts
from tests.support.languages import every_language
from tests.support.paths import SAMPLES
from tests.support.random_boards import games

CONSTANTS = {name: value for name, value in vars(events).items() if isinstance(value, str)}
KINDS = [value for name, value in CONSTANTS.items() if name.isupper() and name[:3] != "BY_"]
CAUSES = [value for name, value in CONSTANTS.items() if name[:3] == "BY_"]
EVERYTHING = SAMPLES / "everything.toml"


@pytest.mark.parametrize("language", every_language("fr"))
@pytest.mark.parametrize("kind", [k for k in KINDS if k not in (events.DRAW, events.ANSWER)])
def test_every_kind_of_event_has_words_of_its_own_in_every_language(kind, language):
    board = load_board(EVERYTHING)
    tellers = [Teller(Texts(board, each), board.rules()) for each in {"en", language}]
    for (amount, end), cause in product([(0, 12), (1, 12), (2, 0)], CAUSES):
        event = Event(kind, 0, 1, end, amount, 0, cause)
        told = {list(account(teller, [1, 1], [event]))[1] for teller in tellers}
        assert len(told) == len(tellers) and "{" not in "".join(told)


@pytest.mark.parametrize("language", every_language("en"))
def test_every_turn_is_told_and_no_text_is_cut_off(language):
    tellers, font = {}, compile_drive(TableFile(language=language)).font
    screen = Screen(font.on_pico, b"")
    for file, before, dice, after, happened in games(range(25)):
        if id(file) not in tellers:
            tellers[id(file)] = Teller(Texts(file, language), file.rules())
        story = Story(tellers[id(file)], before, after, happened)
        told = [(rank, font.encode(plain(s))) for rank, s in story.sentences(dice, False) if s]
        page = Page(font.encode(story.headline()), [s for _, s in told], ranks=[r for r, _ in told])
        list(screen.prepare(page))
        assert len(page.body) <= BODY and max(map(len, page.head + page.body)) <= WIDTH + 1
        assert len(list(account(tellers[id(file)], dice, happened))) == 1 + len(happened)


@pytest.mark.parametrize("language", every_language("fr"))
def test_every_turn_with_a_card_is_told_in_every_language(language):
    told = set()
    for file, before, dice, after, happened in games(range(8), decks=True):
        if before.drawn:
            teller = Teller(Texts(file, language), file.rules())
            card = file.cards[file.dealt[before.drawn[0]]]
            in_full = list(account(teller, dice, happened))
            assert card.text in in_full and all(in_full) and "{" not in "".join(in_full)
            story = CardStory(teller, before, after, happened)
            told |= {story.headline(), story.square()}
    assert {teller.say("right_headline"), teller.say("wrong_headline")} < told


def test_a_squares_story_is_told_at_home_and_under_explain(tabletop):
    table = tabletop('board = "mansion"\nplayers = 2')
    table.run("roll 4+3\nexpect Leave Red 1 on the start\nexpect Such cheek")
    table.run("press menu\npress 2")
    first = " ".join(table.screen)
    table.press("throw")
    assert "Such cheek" in first + " ".join(table.screen[1:]) and table.game["next"] == 2


def test_the_status_holds_the_page_that_the_display_shows(goose):
    goose.roll(4, 2)
    page = goose.status.page
    assert page.headline == goose.screen[0] == "Bridge"
    assert len(page.sentences) > 1 and all(
        goose.shows(goose.drive.font.decode(sentence)) for sentence in page.sentences[:3]
    )

"""Decks are edited in the studio."""

import tomllib

from hostsim.files.board import load_board
from tests.support.studio import RACE

ROWS = "One?\tYes\tNo\nTwo?\tYes\nThree?\tYes\tNo\tNever\n"


def test_pasted_questions_become_a_deck_that_a_square_draws(tab):
    tab.do("/rules/cards/draw", square=7)
    reply = tab.do("/rules/cards/paste", deck="Quiz", rows=ROWS)
    assert "Added 2 questions." in reply["said"] and reply["kept"] == {"rows": "Two?\tYes\r\n"}
    board = load_board(tab.folder / "race.toml")
    assert [card.text for card in board.cards] == ["One?", "Three?"]
    assert board.by_square[7].draw == "Quiz"
    assert tab.do("/undo")["said"] == "Undid pasting 2 questions."


def test_more_cards_than_a_game_can_have_are_refused_whole(tab):
    status, message, _ = tab.post("/rules/cards/paste", rows="Q?\ta\tb\n" * 201)
    assert (status, message) == (422, "That would make 201 cards, and a game can have 200.")
    assert "cards" not in tab.text("race.toml")


def test_a_deck_is_renamed_on_its_cards_and_its_squares(tab):
    tab.do("/rules/cards/draw", square=7, deck="quiz")
    tab.do("/rules/cards/paste", deck="Quiz", rows=ROWS)
    tab.do("/rules/cards/rename", deck="Quiz", name="Romans")
    board = load_board(tab.folder / "race.toml")
    assert {board.by_square[7].draw, *(card.deck for card in board.cards)} == {"Romans"}


def test_the_usual_reward_follows_the_mark_but_an_authors_own_rule_stays(tab):
    def answers_after(answer, texts):
        tab.do("/rules/cards/right", card=0, answer=answer, texts=texts)
        return tomllib.loads(tab.text("race.toml"))["cards"][0]["answers"]

    tab.do("/rules/cards/add", kind="question")
    assert answers_after(0, [])[0] == {"text": ""}
    assert answers_after(1, ["y"])[1] == {"text": "", "right": True, "forward": 2}
    tab.type("race.toml", "cards", 0, "answers", 1, "forward", texts=["5"])
    assert answers_after(1, [])[1] == {"text": "", "forward": 5}


FRENCH = """\
language = "fr"

[boards.race]
decks.quiz = "Question"
squares.4.name = "Gué"
cards.1.text = "Un~?"
cards.2.text = "Trois~?"
"""


def test_translations_follow_a_removed_card_a_renamed_deck_and_a_square_set_apart(open_studio):
    table = 'board = "race.toml"\nwords = "fr.toml"\nlanguages = ["fr"]\n'
    tab = open_studio(race=RACE.replace("at = 4", "at = [4, 5]"), fr=FRENCH, table=table)
    tab.do("/rules/cards/paste", rows=ROWS)
    tab.do("/remove", at='["race.toml", "cards", 0]')
    tab.do("/rules/cards/rename", deck="Quiz", name="Romans")
    tab.do("/rules/separate", square=5)
    assert tomllib.loads(tab.text("fr.toml"))["boards"]["race"] == {
        "decks": {"romans": "Question"},
        "squares": {"4": {"name": "Gué"}, "5": {"name": "Gué"}},
        "cards": {"1": {"text": "Trois~?"}},
    }


def test_several_squares_get_a_deck_at_once_unless_one_cannot(tab):
    assert "Square 4 has a rule already" in tab.post("/rules/cards/draw", square="3, 4").text
    assert "from 1 to 19" in tab.post("/rules/cards/draw", square="20").text
    tab.do("/rules/cards/draw", square="6, 7 and 8")
    squares = tomllib.loads(tab.text("race.toml"))["squares"]
    assert squares[1:] == [{"at": at, "draw": "Quiz"} for at in (6, 7, 8)]

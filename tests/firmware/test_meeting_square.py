"""A meeting names its square, unless the sentence before it has."""

import pytest

from gooselight.rules import play
from gooselight.show.result import Story
from gooselight.show.story import Teller
from hostsim.files.board import load_board
from hostsim.files.words import NARROW_SPACE, Texts


@pytest.mark.parametrize(
    ("name", "language", "squares", "dice", "told"),
    [
        ("goose", "en", [16, 30], [5, 2], "Goose on 23 adds 7 more. Blue 2 was on 30: you swap"),
        (
            "goose",
            "fr",
            [16, 30],
            [5, 2],
            "Oie en 23 : on avance de 7. Bleu 2 était en 30 : on échange",
        ),
        ("goose", "en", [0, 12], [4, 2], "sends you on. Blue 2 was on 12:"),
        ("goose", "en", [0, 4], [2, 2], "Blue 2 was on 4:"),
        ("goose", "en", [16, 19], [1, 2], "Square 19 costs 1 counter. Blue 2 was there:"),
        ("oie", "en", [60, 61], [2, 3], "count back 2. Blue 2 was on 61:"),
        ("ganzenbord", "en", [55, 0], [1, 2], "Blue 2 was on the start:"),
        ("ganzenbord", "fr", [55, 0], [1, 2], "Bleu 2 était au départ :"),
    ],
)
def test_a_meeting_is_placed(name, language, squares, dice, told):
    file = load_board(name)
    board = file.rules()
    before = board.start(2)
    before.squares = squares
    story = Story(Teller(Texts(file, language), board), before, *play(board, before, dice))

    said = " ".join(text for _, text in story.sentences(dice, False) if text)

    assert told in said.replace(NARROW_SPACE, " ")

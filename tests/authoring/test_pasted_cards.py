"""Questions as spreadsheets really copy them."""

import pytest

from hostsim.authoring.pasted_cards import read_pasted

ROW = "Young goose?\tGosling\tCygnet\tGander"


def gist(card):
    right = [answer["text"] for answer in card["answers"] if answer.get("right")]
    return card["text"], right, sorted(answer["text"] for answer in card["answers"])


@pytest.mark.parametrize(
    "text",
    [
        ROW,
        f"\ufeff\r\n\t\t\r\n\t{ROW}\t\t\r\n",
        f"1.\t{ROW}",
        '"Young\ngoose?"\t Gosling\xa0\tCygnet\tGander',
        f"Our quiz\t\t\n\nQuestion\tRight answer\tWrong 1\tWrong 2\n{ROW}",
        f"Question\tAnswer\n{ROW}",
        "No.\tIncorrect\tQUESTION\tCorrect\tIncorrect\n7\tCygnet\tYoung goose?\tGosling\tGander",
        "Question\tA\tB\tC\tD\tAnswer\nYoung goose?\tCygnet\tGosling\tGander\t\tb",
        "Question\tOption 1\tOption 2\tOption 3\tCorrect\nYoung goose?\tCygnet\tGander\tGosling\t3",
        "Question\tA\tB\tC\tCorrect answer\nYoung goose?\tCygnet\tGander\tGosling\tgosling",
    ],
)
def test_each_way_of_laying_it_out_gives_the_same_card(text):
    cards, faults, left = read_pasted(text)
    wanted = "Young goose?", ["Gosling"], ["Cygnet", "Gander", "Gosling"]
    assert (list(map(gist, cards)), faults, left) == ([wanted], [], "")


def test_the_right_answer_is_not_always_in_one_place_and_a_formula_stays_text():
    rows = "".join(f"={n}+1\t{n + 1}\t-1\t-2\tBecause.\n" for n in range(12))
    cards, _, _ = read_pasted("Question\tRight\tWrong\tWrong\tExplanation\n" + rows)
    places = {[bool(a.get("right")) for a in card["answers"]].index(True) for card in cards}
    assert places == {0, 1, 2}
    assert (cards[0]["text"], cards[0]["explain"]) == ("=0+1", "Because.")


@pytest.mark.parametrize(
    ("heading", "row", "fault"),
    [
        ("", "Q?,Yes,No", "has no right answer. Put each answer in a cell of its own"),
        ("", "Q?\tYes", "has no wrong answer"),
        ("", "Q?\t\tNo\tNever", "has no right answer. Put each answer in a cell of its own"),
        ("", "Q?\ta\tb\tc\td\te", "has 5 answers, and a card has room for 4"),
        ("", "Q?\tYes\tyes", "has “Yes” as both right and wrong"),
        ("Question\tA\tB\tCorrect\r\n", "Q?\t2\t1\t2", "could mean the answer “2”"),
        ("Question\tA\tB\tCorrect\r\n", "Q?\tYes\tNo\tD", "has no answer “D”"),
    ],
)
def test_a_bad_row_is_named_and_handed_back_and_costs_no_other(heading, row, fault):
    cards, faults, left = read_pasted(f"{heading}Good?\tYes\tNo\t{'a' * bool(heading)}\n{row}")
    assert [card["text"] for card in cards] == ["Good?"]
    assert len(faults) == 1 and faults[0].startswith(f"Row {2 + bool(heading)}, “Q?")
    assert fault in faults[0] and left == f"{heading}{row}\r\n"

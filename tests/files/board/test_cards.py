"""What `check` says of a board's cards, and of the two rules that came with them."""

import re
from pathlib import Path

import pytest

from hostsim.errors import BadInput, collect_doubts
from hostsim.files.board import load_board
from tests.support.paths import ROOT

TOP = 'format = 1\ntitle = "Race"\nlast = 30\n'
DRAW = '{at = 5, draw = "quiz"}'
SWAP = 'meeting = "swap"'
TWO = 'answers = [{text = "A"}, {text = "B", right = true, forward = 3}]'
HOLD = 'hold = "displaced"'
MANUAL = (ROOT / "docs/reference/boards.md").read_text(encoding="utf-8")


def card(keys=TWO, text="Why?", deck="quiz"):
    return f'[[cards]]\ndeck = "{deck}"\ntext = "{text}"\n{keys}\n'


def question(text, right, answers=3, deck="quiz"):
    listed = (f'{{text = "{n}", right = {str(n == right).lower()}}}' for n in range(answers))
    return card(f"answers = [{', '.join(listed)}]", text, deck)


def board(cards=None, squares=DRAW, keys=""):
    return f"{TOP}{keys}\nsquares = [{squares}]\n{card() if cards is None else cards}"


def opening(keys, squares="", more=""):
    return board("", squares, f"{more}\nopenings = [{{dice = [6, 6], {keys}}}]")


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "race.toml").write_text(text, encoding="utf-8")
        with collect_doubts(lambda _: None) as doubts:
            return load_board(tmp_path / "race.toml"), doubts

    return load


def check(command, text):
    Path("race.toml").write_text(text, encoding="utf-8")
    return command("check", "race.toml")


def named(value):
    return ascii(value[-30:])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (board(squares='{at = 5, draw = "quizz"}'), 'the deck "quizz". Did you mean quiz?'),
        (board(""), 'Add [[cards]] with deck = "quiz".'),
        (board(card('answers = [{text = "A"}]')), "cards[1].answers: has only one answer"),
        (board(card(TWO.replace('"A"', '"A", right = true'))), "every answer is right"),
        (board(question("Why?", 1, answers=5)), "has 5 answers. Keep at most 4"),
        (board(card(f"{TWO}\npay = 1")), "cards[1].pay: a card with answers"),
        (board(squares='{at = 5, draw = "quiz", go = 0}'), "move go to a card"),
        (board(squares='{at = 5, draw = "quiz", again = true}'), "draw and again exclude"),
        (board(squares='{at = 0, draw = "quiz"}'), "is the start"),
        (board(squares='{at = 30, draw = "quiz"}'), "the last square wins"),
        (board(card("go = 3\nforward = 2")), "cards[1]: forward and go exclude"),
        (board(card(TWO.replace("3}", "3, back = true}"))), "answers[2]: forward and back"),
        (board(card("wait = 1\nthrow_again = true")), "throw_again and wait exclude"),
        (board(card(f"{HOLD}\nthrow_again = true"), keys=SWAP), "throw_again and hold exclude"),
        (board(card('hold = "alone"')), '"alone" is only for a square'),
        (board(card("go = 31")), "cards[1].go: square 31 is off the board"),
        (board(card("go = 0"), keys="start = 1"), "Use 1 to 30"),
        (board(card(HOLD)), "cards[1].hold: nobody is ever displaced from square 5"),
        (board(card(f"{HOLD}\ngo = 9"), f'{{at = 5, draw = "quiz", {SWAP}}}'), "from square 9"),
        (board("", f"{{at = 4, go = 9, {HOLD}, {SWAP}}}"), "displaced from square 9"),
        (board("", f'{{at = 4, go = 9, {HOLD}}}, {{at = 9, hold = "alone"}}', SWAP), "shared"),
        (board("", f"{{at = 4, go = 0, {HOLD}}}", SWAP), "players share the start"),
        (board("", f"{{at = 4, go = 30, {HOLD}}}", SWAP), "going to the last square wins"),
        (board(keys='house_rules = {name = "x", waits = {at = 5, wait = 1}}'), "nobody can wait"),
        (opening("go = 20, then = [20, 20]"), "openings[1].then: two dice may have at most 12"),
        (board(card("") * 201), "cards: is too long. Give at most 200"),
        # Slips of a teacher's hand.
        (board(card('answers = ["a", "b"]')), "has 'a' without its braces"),
        (board(card("answers = [1714, 1760]")), "has 1714 without its braces"),
        (board(card(TWO.replace("right", "correct"))), "Did you mean right?"),
        (board(card(TWO + '\nanswer = "B"')), "give the right one right = true"),
        (board(card(TWO + '\nquestion = "Who?"')), "Did you mean text?"),
        (board(card("again = true")), "write throw_again = true"),
        (board(card() + card().replace("[[cards]]", "[[card]]")), "Did you mean cards?"),
        (board(card().replace("[[cards]]", "[cards]") * 2), "put [[cards]] above each"),
        (board(card() + 'text = "Who?"\n'), "put [[cards]] above each"),
        (board(squares='{at = 5, deck = "quiz"}'), 'as in draw = "quiz"'),
        (board(card(TWO.replace("},", "}"))), "A comma is missing"),
        (board(card(TWO.replace("},", "}\n"))), "Put a comma after each item"),
        (board(card(TWO.replace('"B",', '"B"'))), "A comma is missing"),
        (board(card(TWO.replace("true", "yes"))), "Write true or false"),
        (board(card(TWO.replace("true", "True"))), "in small letters"),
        (board(card(TWO.replace('"B", ', '"B",\n'))), "on one line"),
        (board(card(TWO.replace('"A"', "true"))), 'is true. Write text in "quotes"'),
    ],
    ids=named,
)
def test_a_mistake_is_named_once(load, text, said):
    with pytest.raises(BadInput) as refusal:
        load(text)
    assert said in str(refusal.value) and str(refusal.value).count("race.toml") == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (board(card() + card(deck="quizz")), 'draws the deck "quizz". Did you mean quiz?'),
        (board(card() + card("", deck="Luck")), 'Give a square draw = "Luck"'),
        (board("".join(question(n, 0) for n in "abc")), "the first answer is right in every"),
        (board("".join(question(n, n - 1, n) for n in (2, 3, 4))), "the last answer is right"),
        (board(card() + card(text="why?")), "cards[2]: asks the same question as cards[1]"),
        (board(card(TWO.replace('"A"', '"B"'))), '"B" is there twice'),
        (board(question("Why?", None)), "no answer is right, and none does anything"),
        (
            board(card() + card(TWO.replace("right = true, ", "") + '\nexplain = "So."')),
            "played as a choice",
        ),
        (board(card("receive = 2")), "cards[1].receive: the pool is always empty"),
        (board(card(TWO.replace("forward = 3", "back = 1"))), "answers[2].back: 1 is read as true"),
        (board(card("go = 9"), '{at = 5, draw = "quiz", dice = [6]}'), "no card leaves anyone"),
        (
            board(card(HOLD), keys=SWAP + '\nhouse_rules = {name = "x", meeting = "share"}'),
            "nobody held on square 5 is ever freed",
        ),
        (opening("go = 30, then = [6]"), "then: never acts, since this opening wins"),
        (opening("go = 20, then = 2"), "then: 2 means one die of two sides"),
        (opening("go = 20, then = [6]", "{at = 20, needs = [7]}"), "then: moves nobody"),
    ],
    ids=named,
)
def test_a_doubt_is_named_once(load, text, said):
    (doubt,) = load(text)[1]
    assert said in doubt


@pytest.mark.parametrize(
    "text",
    [
        board(card("pay = 1"), DRAW + ", {at = 7, receive = 1}", "counters = 5"),
        board(card("forward = 2"), DRAW + ", {at = 7, go = 9, dice = [6]}"),
        board(card("forward = 99") + card("forward = -99")),
        board(card("pay = 1") * 3),
        board(question("a", 0) + question("b", 0)),
        board(question("a", 0) + question("b", 0) + question("c", 1)),
        board(card(HOLD), f'{{at = 5, draw = "quiz", {SWAP}}}'),
        board("", f"{{at = 4, go = 9, {HOLD}}}, {{at = 9, {SWAP}}}"),
        opening("go = 20, then = [6]", "{at = 20, leads = {1 = 30}}"),
        opening('go = 20, meeting = "restart"', more="mover_pays = 1"),
        opening("go = 20, then = [6]", more="throw_again_on = [1]"),
    ],
    ids=named,
)
def test_a_sound_board_raises_no_alarm(load, text):
    assert load(text)[1] == []


@pytest.mark.parametrize(
    "cards",
    [
        card(TWO.replace("true", '"yes"')),
        card(TWO.replace('"A"', "1790")),
        card(deck=" QUIZ"),
        card(
            '[[cards.answers]]\ntext = "A"\n[[cards.answers]]\nText = "B"\nright = 1\nforward = 3'
        ),
        card(TWO.replace('"A"', '"Never"') + '\nexplain = "So."', text="When?"),
    ],
    ids=named,
)
def test_a_card_that_is_only_reworded_or_respelled_keeps_the_fingerprint(load, cards):
    assert load(board(cards))[0].fingerprint == load(board())[0].fingerprint


def test_renaming_decks_keeps_the_fingerprint_but_changing_the_right_answer_does_not(load):
    text = board(
        question("a", 0) + card("pay = 1", deck="luck"), DRAW + ', {at = 8, draw = "luck"}'
    )
    renamed = text.replace("quiz", "a").replace("luck", "z")
    changed = text.replace(question("a", 0), question("a", 1))
    first, second, third = (load(each)[0].fingerprint for each in (text, renamed, changed))
    assert first == second != third


def test_check_sums_up_the_decks(command):
    cards = card() + card("pay = 1") * 2 + card(TWO.replace("right = true, ", ""))
    said = 'Deck "quiz": 1 question, 1 choice, 2 cards of fortune; drawn on 5.'
    assert said in check(command, board(cards)).out


def test_check_names_a_drawing_square_that_no_throw_reaches(command):
    done = check(command, board(squares='{at = [5, 1], draw = "quiz"}'))
    assert "no throw is ever counted onto square 1" in done.err


@pytest.mark.parametrize(
    ("cards", "key"),
    [
        (card(text="mmmmmmmmmmmmmmm " * 15), None),
        (card(text="mmmmmmmmmmmmmmm " * 16), "cards[1].text"),
        (card(f'{TWO}\nexplain = "{"mmmmmmmmmmmmmmm " * 16}"'), "cards[1].explain"),
        (card(TWO.replace("B", "mmmmmmmmm mmmmmmmmm " * 3)), None),
        # Three full rows of the display, but not beside the answer's number.
        (card(TWO.replace("B", "mmmmmmmmmm mmmmmmmmmm " * 3)), "cards[1].answers[2]"),
    ],
    ids=range(5),
)
def test_a_text_must_fit_its_room(command, cards, key):
    done = check(command, board(cards))
    assert re.findall(r"race.toml: (\S+): .* does not fit", done.err) == [key] * bool(key)
    assert done.status == 2 * bool(key)


def test_every_card_in_the_manual_makes_a_sound_board(load):
    rows = re.findall(r'^\| ".*" \| `([^|]*)` \|$', MANUAL.split("| On the card |")[1], re.M)
    assert len(rows) > 5
    for keys in rows:
        assert load(board(card(keys), keys=SWAP))[1] == []
    example = re.search(r"\n## Cards\n.*?```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
    tutorial = (ROOT / "docs/guides/own-game.md").read_text(encoding="utf-8")
    for text in TOP + example, "".join(re.findall(r"```toml\n(.*?)```", tutorial, re.DOTALL)):
        loaded, doubts = load(text)
        assert loaded.cards and not doubts


def test_the_example_has_explained_questions_with_right_answers_in_every_place():
    quiz = load_board(ROOT / "examples/quiz.toml")
    questions = [each for each in quiz.cards if each.is_question]
    assert len(questions) >= 24 and all(each.explain for each in questions)
    places = [n for each in questions for n, answer in enumerate(each.answers) if answer.right]
    assert min(map(places.count, range(3))) > len(questions) / 4

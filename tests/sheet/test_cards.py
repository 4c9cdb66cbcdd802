"""The decks on paper: the cards, the answer sheet, and the rules for playing with them."""

from pathlib import Path

import pytest

from hostsim.drawing.pages import PAPERS, document
from hostsim.errors import Doubt
from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.files.words import shipped_words
from hostsim.sheet import cards
from hostsim.sheet.paper import write_pdf
from hostsim.sheet.plan import Plan
from hostsim.sheet.squares import _usual_picture, is_plain, label_tint
from hostsim.sheet.wording import full_rules, sign
from tests.support.pdf_reading import read_pages
from tests.support.pseudo import LANGUAGE, english_in, write_pseudo

CUTTING_GREY = (169, 176, 181)
SMALL = {"columns": 4, "rows": 3}
FORTUNE = {"deck": "luck", "text": "A fair wind.", "forward": 4}
CHOICE = {
    "deck": "ferry",
    "text": "The ferry is late.",
    "answers": [{"text": "Sit", "wait": 1}, {"text": "Row", "pay": 3}, {"text": "Sulk"}],
}


def question(text="What was a pillory?", right=2, deck="quiz", **wrong):
    answers = [{"text": each, **wrong} for each in ("A cushion", "A frame", "A box")]
    answers[right - 1] = {"text": answers[right - 1]["text"], "right": True, "forward": 3}
    return {"deck": deck, "text": text, "answers": answers, "explain": "It held the head."}


def race(*deck, **keys):
    names = dict.fromkeys(card["deck"] for card in deck)
    squares = [{"at": at, "draw": name} for at, name in enumerate(names, 2)]
    keys = {"last": 9, "squares": squares} | keys
    return BoardFile(format=1, title="A Race", cards=list(deck), **keys)


def plan_of(board, language="en", **table):
    return Plan.of(board, TableFile(**table), [], language)


def rules_of(board):
    rules = full_rules(plan_of(board))
    return " ".join(f"{lead}. {body}" for lead, body, _ in rules).replace("\xa0", " ")


@pytest.fixture
def printed(tmp_path):
    def pages(draw, plan, paper="a4"):
        pdf = document("Cards", lambda plate: draw(plate, plan, PAPERS[paper]))
        (tmp_path / "cards.pdf").write_bytes(pdf)
        return read_pages(tmp_path / "cards.pdf")

    return pages


def test_a_questions_card_is_the_same_whichever_answer_is_right():
    def drawn(**keys):
        plan = plan_of(race(question(**keys)))
        return document("Cards", lambda plate: cards.draw_cards(plate, plan, PAPERS["a4"]))

    assert drawn(right=1) == drawn(right=3, back=True) != drawn(text="What was a caddy?")


def test_cards_and_answers_are_numbered_within_their_decks(printed):
    last = question("And the stocks?", right=3)
    last["answers"][0]["go"] = 0
    plan = plan_of(race(question(), FORTUNE, CHOICE, FORTUNE | {"deck": "Quiz"}, last))

    (faces,), (answers,) = printed(cards.draw_cards, plan), printed(cards.draw_answers, plan)

    assert faces.text == (
        "QUIZ What was a pillory? 1 A cushion 2 A frame 3 A box A Race No. 1 "
        "QUIZ A fair wind. Go forward 4 squares. A Race No. 2 "
        "QUIZ And the stocks? 1 A cushion 2 A frame 3 A box A Race No. 3 "
        "LUCK A fair wind. Go forward 4 squares. A Race No. 1 "
        "FERRY The ferry is late. 1 Sit Miss 1 turn. 2 Row Pay 3. 3 Sulk Nothing happens. "
        "A Race No. 1"
    )
    assert (
        "QUIZ 1. What was a pillory? Answer: A frame It held the head. "
        "If right, go forward 3 squares. If wrong, nothing happens. "
        "3. And the stocks? Answer: A box It held the head. If right, go forward 3 squares. "
        "For “A cushion”, begin again. For “A frame”, nothing happens. Keep"
    ) in answers.text


def test_a_card_names_no_direction_and_no_ladder_for_its_jump(printed):
    gaol = {"deck": "luck", "text": "Caught!", "go": 6, "hold": "displaced", "pay": 1}
    board = race(gaol, FORTUNE, meeting="swap", sheet={"track": "rows"})

    (page,) = printed(cards.draw_cards, plan_of(board))

    assert "Pay 1, go to 6 and stay there until another player arrives and frees you." in page.text
    assert "Go forward 4 squares." in page.text


@pytest.mark.parametrize(
    ("paper", "length", "size"), [("a5", 600, (88.2, 123.2)), ("letter", 40, (63, 88))]
)
def test_long_texts_keep_within_their_card_and_lose_no_letter(printed, paper, length, size):
    text = ("Zig zag " * 75)[:length].strip()
    answers = [{"text": each, "pay": 1} for each in (text, text, text, "z" * length)]
    card = {"deck": "luck", "text": text, "answers": answers, "explain": text}

    (page,) = printed(cards.draw_cards, plan_of(race(card)), paper)

    (cuts,) = (mark for mark in page.marks if mark.stroke == CUTTING_GREY)
    assert (cuts.width, cuts.height) == pytest.approx(size, abs=0.5)
    assert page.text.lower().count("z") == 5 * text.lower().count("z") + length
    words = [mark for mark in page.marks if "z" in mark.text.lower()]
    (title,) = (mark for mark in page.marks if "A Race" in mark.text)
    (name,) = (mark for mark in page.marks if "LUCK" in mark.text.replace(" ", ""))
    assert all(name.bottom < mark.top and mark.bottom < title.top for mark in words)
    assert all(cuts.left + 6 < mark.left and mark.right < cuts.right - 6 for mark in words)


def test_an_answer_that_is_taller_than_a_column_runs_on(printed):
    text = "WOW " * 150
    answers = [*[{"text": text, "right": True}] * 3, {"text": "No"}]
    board = race({"deck": "quiz", "text": "Well?", "answers": answers, "explain": text})

    pages = printed(cards.draw_answers, plan_of(board))

    assert sum(page.text.count("WOW") for page in pages) == 600
    for page in pages:
        (advice,) = (mark for mark in page.marks if "face down" in mark.text)
        assert all(mark.bottom < advice.top for mark in page.marks if "WOW" in mark.text)


@pytest.mark.parametrize(
    ("deck", "said", "unsaid"),
    [
        ([question()], "Then put the card under its pile.", "shuffle the card back"),
        ([question(), FORTUNE | {"deck": "quiz"}], "set the card aside", "under its pile"),
        ([FORTUNE], "shuffle the deck and lay it face down", "answer sheet"),
        ([CHOICE, FORTUNE], "shuffle each deck", "player on your left"),
        ([CHOICE], "Each player starts with 12. Fines go into a pool.", "stroke of fortune"),
        ([CHOICE], "to win the pool", "If a card sends you"),
        ([FORTUNE | {"forward": 7}], "takes you to 9 or past it, you win", "past the start"),
        ([FORTUNE | {"forward": -3}], "never takes you back past the start", "you win"),
        ([FORTUNE | {"forward": 0, "out": True}], "The last player left plays on.", "Counters"),
        ([FORTUNE | {"forward": 0, "hold": "displaced"}], "every player is stuck", "last player"),
    ],
)
def test_the_rules_tell_what_these_cards_need_and_no_more(deck, said, unsaid):
    rules = rules_of(race(*deck))

    assert said in rules
    assert unsaid not in rules


def test_a_deck_has_its_squares_name_unless_that_would_not_tell_it_from_another():
    names = {2: ("Wind", "luck"), 3: ("School", "quiz"), 4: ("School", "ferry")}
    squares = [{"at": at, "name": name, "draw": deck} for at, (name, deck) in names.items()]
    board = race(FORTUNE, question(), CHOICE, squares=squares)

    signs = [sign(plan_of(board), at) for at in names]

    assert signs == ["Take a card", "Take a card: Quiz", "Take a card: Ferry"]
    assert "Wind (2). Take a card from the deck “Wind”." in rules_of(board)


def test_every_word_about_cards_comes_from_the_word_files(printed, tmp_path):
    board = race(question(back=True), CHOICE, FORTUNE)
    plan = plan_of(board, LANGUAGE, words=str(write_pseudo(tmp_path / "words.toml", [board])))
    own = [*cards.card_texts(plan), *(deck.name for deck in plan.decks.values())]

    pages = [*printed(cards.draw_cards, plan), *printed(cards.draw_answers, plan)]
    texts = [*(page.text for page in pages), *(rule.body for rule in full_rules(plan))]

    assert english_in(texts) <= english_in([*own, *map(str.upper, own)])


def test_print_says_where_the_cards_and_answers_of_each_language_are(command):
    Path("race.toml").write_text(
        'format = 1\ntitle = "A Race"\nlast = 9\nsquares = [{ at = 2, draw = "quiz" }]\n'
        '[[cards]]\ndeck = "quiz"\ntext = "Wet?"\n'
        'answers = [{ text = "Yes", right = true, forward = 1 }, { text = "No" }]'
    )
    Path("fr.toml").write_text(
        'language = "fr"\n[boards.race]\nsquares.2.name = "Devinette"\n'
        'cards.1 = { text = "Humide", answers = ["Oui", "Non"] }'
    )
    Path("table.toml").write_text(
        'words = "fr.toml"\nlanguages = ["en", "fr"]\ngrid = { columns = 4, rows = 3 }'
    )

    done = command("print", "race.toml", "--table", "table.toml", "--paper", "a2", "-o", "race.pdf")

    assert (done.status, done.err) == (0, "")
    assert "Cut out the cards in fr: page 6. Keep the answers apart: page 7." in done.out
    sheet, *_, faces, answers = read_pages(Path("race.pdf"))
    assert "Quiz Take a card" in sheet.text
    assert (faces.width, faces.height) == pytest.approx(PAPERS["a3"])
    assert "DEVINETTE Humide 1 Oui 2 Non" in faces.text
    assert "Réponse : Oui Si c’est juste, avancez d’une case." in answers.text


@pytest.mark.slow
def test_an_older_translation_gets_english_for_cards_and_a_warning(tmp_path):
    play = shipped_words()["fr"].wording()["rules.play"]
    (tmp_path / "old.toml").write_text(f'language = "wa"\nrules.play = "{play}"', "utf-8")
    table = TableFile(words=str(tmp_path / "old.toml"), languages=["en", "wa"], grid=SMALL)

    with pytest.warns(Doubt, match="rules for cards are not translated into wa"):
        (pack,) = write_pdf(race(FORTUNE), table, [], "a4", tmp_path / "race.pdf")

    *_, rules, faces = read_pages(tmp_path / "race.pdf")
    assert (pack.language, len(pack.cards), len(pack.answers)) == ("en", 1, 0)
    assert "Tous les pions" in rules.text
    assert "shuffle the deck" in rules.text
    assert "A fair wind." in faces.text


@pytest.mark.slow
def test_a_letter_that_the_type_lacks_is_named(tmp_path):
    board = race(FORTUNE | {"text": "A goose is 鵝."})

    with pytest.warns(Doubt, match="type lacks '鵝'"):
        write_pdf(board, TableFile(grid=SMALL), [], "a4", tmp_path / "race.pdf")


@pytest.mark.slow
def test_two_hundred_cards_share_their_ornaments(printed, tmp_path):
    plan = plan_of(race(*(question(f"Question {n}?") for n in range(1, 201))))

    pages = printed(cards.draw_cards, plan)

    assert [page.text.count("No.") for page in pages] == [9] * 22 + [2]
    assert "Question 200? 1 A cushion 2 A frame 3 A box A Race No. 200" in pages[-1].text
    assert (tmp_path / "cards.pdf").stat().st_size < 300_000


@pytest.mark.parametrize("own", [[], [{"at": 6, "name": "Gaol"}]])
@pytest.mark.parametrize(
    ("meeting", "freed"),
    [("swap", "set free and go to"), ("restart", "set free and begin"), ("relieve", "now free")],
)
def test_a_gaol_looks_like_one_and_says_that_a_visitor_frees_its_prisoner(own, meeting, freed):
    caught = {"deck": "luck", "text": "Caught!", "go": 6, "hold": "displaced"}
    board = race(caught, meeting=meeting, squares=[{"at": 2, "draw": "luck"}, *own])
    plan = plan_of(board)

    (rule,) = [body for _, body, _ in full_rules(plan) if "only visiting" in body]

    assert freed in rule and "does nothing" not in rules_of(board)
    assert (is_plain(plan, 6), _usual_picture(plan, 6)) == (False, "hold")


def test_the_squares_of_different_decks_have_labels_of_different_colours():
    plan = plan_of(race(question(), FORTUNE, CHOICE))
    assert len({label_tint(plan, square) for square in (2, 3, 4)}) == 3

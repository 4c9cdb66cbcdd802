"""Cards are listed for a translator, checked, and followed when they move."""

import re
from pathlib import Path

import pytest

from hostsim.files.board import load_board
from hostsim.files.words import load_words
from hostsim.files.words.phrasebook import Phrasebook
from tests.support.paths import ROOT, SAMPLES

TOP = 'format = 1\ntitle = "Race"\nlast = 30\nsquares = [{at = 5, draw = "quiz"}]\n'


def card(text, right, *answers):
    listed = (f'{{text = "{each}", right = {str(each == right).lower()}}}' for each in answers)
    return f'[[cards]]\ndeck = "quiz"\ntext = "{text}"\nanswers = [{", ".join(listed)}]\n'


DOG = card("Who barks?", "Dog", "Dog", "Cat") + 'explain = "Loudly."\n'
COW = card("Who moos?", "Cow", "Hen", "Cow")
YEAR = card("When?", "1714", "1760", "1714")
FRENCH = {
    "Who barks?": "Qui aboie", "Who moos?": "Qui meugle", "Loudly.": "Fort.", "Quiz": "Devinette",
    "Dog": "Chien", "Cat": "Chat", "Hen": "Poule", "Cow": "Vache", "Race": "Course",
}  # fmt: skip


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def read():
    return Path("fr.toml").read_text(encoding="utf-8")


def in_french():
    return Phrasebook(load_board("race.toml"), "fr", [load_words(Path("fr.toml"))])


def right_answers():
    return [(c.text, a.text) for c in in_french().cards for a in c.answers if a.right]


@pytest.fixture
def words(command):
    write("table.toml", 'board = "race.toml"\nlanguages = ["en", "fr"]\nwords = "fr.toml"')
    return lambda: command("words", "fr", "--table", "table.toml", "-o", "fr.toml")


@pytest.fixture
def translated(words):
    """Filled in as a translator would, from each note of the English."""
    write("race.toml", TOP + DOG + COW)
    words()

    def filled(found):
        french = re.sub(r'"(.*?)"', lambda text: f'"{FRENCH[text[1]]}"', found[2])
        return f"{found[1]} = {french}"

    noted = r"(#: English: (.+)\n#: Place: .+ Room: .+\n(?:cards\.|decks\.|title)\S*) = \[?\"\".*"
    write("fr.toml", re.sub(noted, filled, read()))


def test_a_file_filled_in_from_its_notes_translates_every_card_and_the_deck(command, translated):
    done = command("check", "table.toml")
    assert (done.err, "complete in fr, and so is all else" in done.out) == ("", True)
    assert right_answers() == [("Qui aboie", "Chien"), ("Qui meugle", "Vache")]
    assert in_french().name(5) == in_french().deck_name("quiz") == "Devinette"


def test_a_new_card_and_reordered_answers_are_noticed_and_followed(command, words, translated):
    write("fr.toml", read().replace("cards.2.text", "# Ask Anne\ncards.2.text"))
    write("race.toml", TOP + YEAR + DOG + card("Who moos?", "Cow", "Cow", "Hen"))
    assert "cards.1: translates what is now card 2" in command("check", "table.toml").err
    assert words().err == ""
    assert right_answers() == [("When?", "1714"), ("Qui aboie", "Chien"), ("Qui meugle", "Vache")]
    assert "# Ask Anne\ncards.3.text" in read()


def test_reordered_answers_are_a_warning(command, translated):
    write("race.toml", TOP + DOG + card("Who moos?", "Cow", "Cow", "Hen"))
    assert "cards.2.answers: the board file now has these in" in command("check", "fr.toml").err


@pytest.mark.parametrize(("new", "warned"), [(YEAR, True), (COW.replace("moos", "lows"), False)])
def test_a_replaced_card_is_a_warning_and_a_reworded_one_is_not(command, translated, new, warned):
    write("race.toml", TOP + DOG + new)
    assert ('cards.2: translates "Who moos?"' in command("check", "fr.toml").err) == warned


def test_the_words_of_a_removed_card_are_kept_apart(words, translated):
    write("race.toml", TOP + COW)
    words()
    assert right_answers() == [("Qui meugle", "Vache")]
    assert 'cards.3.answers = ["Chien", "Chat"]' in read()


@pytest.mark.parametrize(
    ("keys", "status", "said"),
    [
        ('cards.4.text = "Quoi"', 0, "cards.4: Race has no such card"),
        ('cards.1.answers = ["Chat"]', 0, 'gives 1, but the card "Who barks?" has 2'),
        ('decks.quizz = "Jeu"', 0, "is not a deck of Race. Did you mean quiz?"),
        ('cards.1.answers = [{text = "Chien"}]', 2, "takes only the words"),
        ('cards = [{text = "Quoi"}]', 2, "needs the number of each card"),
        (f'cards.2.answers = ["", "{"Vache " * 20}"]', 2, "cards.2.answers[2]: "),
        ('cards.1.text = "Qui"', 0, "cards.1.answers, cards.1.explain, cards.2 to 3"),
        ('cards.3.text = "Quand"', 0, "decks.quiz, cards.1 to 2\n"),  # years need no translation
    ],
)
def test_check_names_gaps_and_misfits(command, keys, status, said):
    write("race.toml", TOP + DOG + COW + YEAR)
    write("fr.toml", f'language = "fr"\n[boards.race]\n{keys}')
    done = command("check", "fr.toml")
    assert (done.status, said in done.out + done.err) == (status, True), done


def test_too_few_answers_are_not_shown_in_the_wrong_places(command):
    write("race.toml", TOP + DOG)
    write("fr.toml", 'language = "fr"\n[boards.race]\ncards.1.answers = ["Chat"]')
    assert right_answers() == [("Who barks?", "Dog")]


@pytest.mark.parametrize(("board", "is_asked"), [("goose", False), ("race.toml", True)])
def test_a_released_translation_is_asked_for_more_only_by_a_game_with_cards(
    command, board, is_asked
):
    released = SAMPLES / "release-1/translation.toml"
    language = load_words(released).language
    write("race.toml", TOP + DOG)
    write("table.toml", f"board = '{board}'\nlanguage = '{language}'\nwords = '{released}'")
    done = command("check", "table.toml")
    assert (done.status, "right_headline, wrong_headline" in done.out) == (0, is_asked)


def test_the_example_is_complete_in_french(command):
    done = command("check", ROOT / "examples/quiz-table.toml")
    assert (done.err, "The display is complete in fr" in done.out) == ("", True)


def test_words_names_no_line_once_the_game_is_translated(words, translated):
    assert "line" not in words().out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("openings = [{dice = [6, 6], go = 9, then = 1}]\n" + DOG, "then lists the dice"),
        ("openings = [{dice = [6, 6], go = 9, then = true}]\n" + DOG, "is true, but then lists"),
        (DOG + COW + "hold = true", '"alone" to keep a player while nobody else'),
        (DOG + COW + "colour = 1", '(Card 2 is "Who moos?")'),
        (DOG + COW + "pay = 1", '(Card 2 is "Who moos?")'),
        (DOG + card("Who barks?", "Dog", "Dog", "Cat"), '(Card 2 is "Who barks?")'),
        (card("la " * 50, "A", "A"), f'(Card 1 is "{"la " * 12}la...")'),
    ],
)
def test_check_explains_a_slip_and_quotes_its_card(command, text, said):
    write("race.toml", TOP + text)
    assert said in command("check", "race.toml").err


def test_a_board_written_in_french_keeps_its_marks_with_their_words(command):
    told = TOP.replace("draw =", 'story = "Halte ! Louis~XV, 1½, 1⅕", draw =')
    write("race.toml", told + card("Qui dit « meuh » ?", "Elle : oui", "Elle : oui", "Lui"))
    words = Phrasebook(load_board("race.toml"), "fr")
    texts = words.story(5), words.cards[0].text, words.cards[0].answers[0].text
    shown = [text.replace("\u202f", "_") for text in texts]
    assert shown == ["Halte_! Louis~XV, 1½, 1_⅕", "Qui dit «_meuh_»_?", "Elle_: oui"]

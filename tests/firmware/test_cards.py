"""Questions, choices and fortune, as the table's pins show them."""

import random
from collections import Counter

import pytest

from gooselight.show.card_pages import lines_of
from gooselight.show.font import Font, paragraph
from gooselight.storage.journal import Journal
from gooselight.storage.ledger import RESTART, Ledger
from hostsim.drive.font import DriveFont
from tests.support.paths import EXAMPLES

pytestmark = pytest.mark.filterwarnings("ignore:.*is right in every question")

TRACK = 'last = 90\ndice = [6]\nmeeting = "share"\n[[squares]]\nat = {}\ndraw = "quiz"\n'
EVERY_SQUARE = TRACK.format(list(range(1, 90)))
PILLORY = """
[[cards]]
deck = "quiz"
text = "What was a pillory?"
answers = [{ text = "A cushion", back = true }, { text = "A frame", right = true, forward = 3 }]
explain = "It held your head."
"""
ONE_QUESTION = TRACK.format([2, 3]) + PILLORY
FERRY = """
[[cards]]
deck = "quiz"
text = "The ferry is late."
answers = [{ text = "Wait for it", wait = 1 }, { text = "Hire a boat", pay = 3 }]
"""
WIND = '[[cards]]\ndeck = "quiz"\ntext = "A fair wind."\nforward = 4\n'
LONG_TEXT = " ".join(f"word{n}" for n in range(40)) + "?"
LONG_ANSWERS = [f"{name} " * 8 + "end" for name in ("Kent", "York", "Bath", "Hull")]
LONG = f"""
[[cards]]
deck = "quiz"
text = "{LONG_TEXT}"
explain = "{LONG_TEXT.replace("word", "fact")}"
answers = [
    {{ text = "{LONG_ANSWERS[0]}" }}, {{ text = "{LONG_ANSWERS[1]}" }},
    {{ text = "{LONG_ANSWERS[2]}" }}, {{ text = "{LONG_ANSWERS[3]}", right = true, forward = 1 }},
]
"""
ALONE = 'players = 2\n[pins]\ndice = "none"'


def questions(count):
    return "".join(PILLORY.replace("a pillory", f"number {n}") for n in range(count))


def drawn(table):
    return table.status.match.history[-1][0].drawn


def tap(table, button="throw", ms=80):
    table.press(button, ms)
    table.wait_ready()


def read_on(table, until):
    """Press THROW until that shows. Return the words of every page on the way."""
    words = []
    for _ in range(20):
        words += " ".join(table.screen).split()
        if table.shows(until):
            return words
        tap(table)
    raise AssertionError(table.framed_screen())


def test_a_right_answer_is_praised_and_explained_before_it_acts(trial):
    table = trial(ONE_QUESTION)
    table.run("roll 2\nexpect What was a pillory?\nexpect 2) A frame\nexpect Red 1: press 1 to 2")
    table.run("press 2\nwait ready\nexpect Right!\nexpect answer: A frame\nexpect held your head")
    assert max(table.lit, key=lambda square: sum(table.lit[square])) == 2
    table.run("press throw\nwait ready\nexpect That answer sends you on\nexpect Move Red 1 to 5")
    assert table.game["squares"] == [5, 0] and 5 in table.lit


def test_a_wrong_answer_is_corrected_and_sounds_different(trial):
    notes = []
    for answer in 1, 2:
        table = trial(ONE_QUESTION)
        table.run(f"roll 2\nhold {answer}\nwait 60ms\nrelease {answer}")
        notes.append(table.tone)
        table.run("wait ready\nexpect The right answer: A frame")
        assert table.shows("Not quite") == (answer == 1)
    assert 0 < notes[0] < notes[1]


@pytest.mark.slow
def test_a_choice_acts_with_no_verdict_and_fortune_once_it_is_read(trial):
    table = trial(TRACK.format(2) + FERRY)
    table.run("roll 2\npress 2\nwait ready\nexpect That choice costs 3 counters")
    table = trial(TRACK.format(2) + WIND)
    table.run("roll 2\npress 1\nwait 4min\nexpect A fair wind.")
    table.run("press throw\nwait ready\nexpect The card sends you on")
    assert table.game["squares"] == [6, 0]


def test_a_number_that_is_no_answer_and_throw_do_nothing(trial):
    table = trial(ONE_QUESTION)
    table.run("roll 2\npress 3\npress 6\npress throw\nwait ready\nexpect What was a pillory?")
    assert drawn(table) == (0,)


@pytest.mark.parametrize("second_die_ms", [0, 150, 300])
def test_a_die_that_hurries_an_animation_never_answers(trial, second_die_ms):
    table = trial(ONE_QUESTION)
    for hurry_ms in range(0, 1500, 125):
        table.run(f"press 3\nwait {hurry_ms}ms")
        if table.shows("A frame"):
            break
        table.run(f"press 2\nwait {second_die_ms}ms\npress 1\nwait ready")
        assert drawn(table) == (0,) and table.shows("A frame")
        table.run("press menu\npress 1")
    assert hurry_ms > 500


def test_a_die_that_hurries_the_jester_never_answers_for_anyone(trial):
    table = trial(EVERY_SQUARE + PILLORY, "players = 1")
    table.run("roll 1\npress 2\nwait ready\npress throw\nwait 2s\npress 1\npress 1\nwait ready")
    assert table.status.match.jester_is_next and drawn(table) == (0,)


@pytest.mark.parametrize(("table_keys", "button"), [("players = 2", 2), (ALONE, "throw")])
def test_hammering_never_answers(trial, table_keys, button):
    table = trial(EVERY_SQUARE + PILLORY, table_keys)
    for _ in range(20):
        table.run(f"press {button}\nwait 200ms")
    assert drawn(table) == (0,)


@pytest.mark.slow
def test_a_press_that_wakes_the_display_is_no_answer(trial):
    table = trial(ONE_QUESTION)
    table.run("roll 2\nwait 310s")
    assert not table.shows("A frame")
    table.run("press 1\nwait ready\nexpect A frame\npress 2\nwait ready\nexpect Right!")


def test_a_long_card_is_paged_whole_and_waits_for_all_its_answers_to_be_seen(trial):
    table = trial(TRACK.format(2) + LONG)
    table.roll(2)
    words = read_on(table, "Kent")
    table.run("press 1\nwait ready\nexpect THROW: more")
    assert drawn(table) == (0,)
    words += read_on(table, "press 1 to 4")
    assert [word for word in words if "word" in word] == LONG_TEXT.split()
    assert words.count("Hull") == 8 and words.count("end") >= 4
    tap(table)
    table.expect("word0")
    read_on(table, "Kent")
    tap(table, 4)
    facts = [word for word in read_on(table, "Move Red 1 to 3") if "fact" in word]
    assert len(facts) == 40
    table.run("press menu\npress 2\nwait ready")
    explained = read_on(table, "THROW: go on")
    assert len([word for word in explained if word.startswith(("word", "fact"))]) == 80


def test_lines_break_where_the_display_breaks_them():
    font, chance = Font(DriveFont([]).data), random.Random(1)
    for _ in range(200):
        sizes = [chance.choice([1, 2, 3, 5, 8, 13]) for _ in range(chance.randint(1, 30))]
        text = " ".join("".join(chance.choices("Wmil.e", k=size)) for size in sizes)
        lines = list(lines_of(font, text))
        assert "".join(lines).strip() == text
        assert [font.image(line).rstrip(b"\0") for line in lines] == [
            row.rstrip(b"\0") for row in paragraph([font.pieces(text)])
        ]
    assert all(len(font.image(line.strip())) <= 129 for line in lines_of(font, "a " + "M" * 70))


def test_throw_alone_answers_as_in_any_menu_and_can_read_again(trial):
    table = trial(EVERY_SQUARE + LONG, ALONE)
    tap(table)
    assert "Hull" in read_on(table, "Tap: choose")
    tap(table, ms=3400)
    table.expect("▶ Read it again")
    tap(table)
    table.expect("word0")
    read_on(table, "Tap: choose")
    tap(table, ms=2600)
    table.expect("▶ Hull")
    tap(table)
    table.expect("Right!")


def test_a_power_cut_comes_back_to_the_same_question_and_undo_takes_the_whole_turn(trial):
    table = trial(TRACK.format(2) + questions(9))
    table.roll(2)
    asked = table.screen
    table.run("cut\nwait ready")
    assert table.screen == asked
    table.run("press menu\npress menu\nwait ready")
    assert table.screen == asked
    table.run("press 2\nwait ready\ncut\nwait ready\nexpect Move Red 1 to 5\npress menu\npress 1")
    assert (table.game["squares"], table.game["next"]) == ([0, 0], 1)
    table.roll(2)
    assert table.screen != asked and table.shows("What was number")


def test_the_explanation_does_not_give_away_a_question_that_is_waiting(trial):
    table = trial(ONE_QUESTION)
    table.run("roll 2\npress menu\npress 2\nwait ready")
    assert "frame" not in read_on(table, "THROW: go on")


def test_the_finish_cannot_be_shortened_in_the_middle_of_a_turn(trial):
    table = trial(ONE_QUESTION)
    table.run("press menu\npress 4\nexpect short finish\npress 1\nroll 2\npress menu\npress 4")
    assert table.shows("End this game?") and not table.shows("short finish")


def test_no_question_comes_again_until_the_others_have_across_cuts_and_games(trial):
    table, asked = trial(EVERY_SQUARE + questions(5)), []
    for turn in range(12):
        table.roll(1)
        asked.append(drawn(table)[0])
        table.run("press 1\ncut\nwait ready")
        if turn == 2:
            table.run("press menu\npress 4\npress 2\npress 1\nwait ready")
    assert all(len(set(asked[at : at + 5])) == 5 for at in range(8))


def test_every_card_is_equally_likely_and_the_jester_knows_half(trial):
    four = LONG.replace(LONG_TEXT, "Where?")
    decks = trial(TRACK.format(2) + four + PILLORY + FERRY + WIND).status.match.board.cards
    ledger, dealt = Ledger(bytearray(b"\xff" * 4096)), Counter()
    for _ in range(2000):
        card = decks.deal((0, 4), ledger.cards_drawn)
        ledger.cards_drawn = ledger.cards_drawn.replace(bytes([card]), b"") + bytes([card])
        dealt[card] += 1
    assert all(440 < dealt[card] < 560 for card in range(4))
    guesses = Counter(decks.guess(0) for _ in range(1200))
    assert 540 < guesses[3] < 660 and all(150 < guesses[wrong] < 250 for wrong in range(3))
    assert 540 < sum(decks.guess(2) for _ in range(1200)) < 660


def test_the_jesters_card_and_answer_wait_to_be_read(trial):
    table = trial(EVERY_SQUARE + PILLORY, "players = 1")
    table.run("roll 1\npress 2\nwait ready\npress throw\nwait 1min\nexpect What was a pillory?")
    table.run("press 2\nwait ready\nexpect Jester 2's card\npress throw\nwait 1min")
    table.expect("Jester 2 answers: A")


def test_an_exhibit_asks_again_in_another_language_and_clears_a_deserted_question(trial):
    table = trial(EVERY_SQUARE + PILLORY, 'mode = "exhibit"\nidle = 30')
    table.run("press throw\npress throw\nwait ready\nroll 2\npress menu\nwait ready")
    table.run("expect de 1 à 2\nwait 32s\npress 1\nwait ready\nexpect de 1 à 2")
    assert drawn(table) == (0,)  # that press only answered the warning
    table.run("press 2\nwait ready\nexpect Bravo\npress menu\nwait ready\nexpect Right!")
    table.run("press throw\nwait ready\nroll 1\nwait 55s")
    assert table.game is None


def test_the_demonstration_plays_cards_and_saves_none(trial):
    table = trial(EVERY_SQUARE + WIND.replace("4", "40"), 'mode = "exhibit"')
    journal, furthest = table.nvm, 0
    for _ in range(30):
        table.wait(1000)
        furthest = max(furthest, *table.lit, 0)
    assert furthest > 40 and table.nvm == journal


def test_a_reworded_card_keeps_the_saved_game_and_a_changed_outcome_does_not(trial):
    table = trial(ONE_QUESTION)
    table.roll(2)
    for old, new, shown in ("a pillory", "it", "What was it?"), ("= 3 ", "= 4 ", "fresh start"):
        again = trial(ONE_QUESTION.replace(old, new))
        again.pico.flash.data[:] = table.nvm
        again.run(f"cut\nwait ready\nexpect {shown}")


@pytest.mark.parametrize("room", [0, 4, 12])
def test_a_sector_that_fills_in_mid_turn_keeps_the_game_and_the_cards_drawn(trial, room):
    table = trial(EVERY_SQUARE + questions(7))
    table.run("roll 1\npress 2\nwait ready\npress throw\nwait ready")
    first, spare = drawn(table)[0], 160 + room
    journal = Journal(flash := bytearray(table.nvm))
    list(journal.read())
    while journal.free > spare:
        journal.append(RESTART)
    table.pico.flash.data[:] = flash
    erases = table.pico.flash.erases
    table.run("cut\nwait ready\nroll 1")
    second = drawn(table)[0]
    table.run("press 2\ncut\nwait ready")
    assert table.pico.flash.erases > erases and table.game["squares"] == [4, 4]
    assert Ledger(bytearray(table.nvm)).cards_drawn == bytes([first, second])
    table.run("press menu\npress 1\npress menu\npress 1")
    assert table.game["squares"] == [0, 0]


def test_an_openings_sequel_is_told_and_takes_its_own_die_after_a_cut(trial):
    table = trial("last = 30\n[[openings]]\ndice = [6, 6]\ngo = 29\nthen = [6]")
    table.run("roll 6+6\nexpect earns another throw\ncut\nwait ready\nroll 1\nexpect Red 1 wins")


@pytest.mark.slow
def test_a_board_with_no_cards_loads_none_of_their_code(tabletop):
    goose = tabletop(f"board = ['goose', '{EXAMPLES / 'quiz.toml'}']\nplayers = 2")
    goose.press(1)
    read_on(goose, "to throw")
    goose.run("roll 4+2\npress menu\npress 2\npress menu\nroll 3+1")
    loaded = goose.pico.interpreter.modules
    assert not [name for name in loaded if "card" in name or "deck" in name]


@pytest.mark.slow
def test_the_example_is_won_by_pressing_on(tabletop):
    table, chance = tabletop(EXAMPLES / "quiz-table.toml"), random.Random(0)
    read_on(table, "to throw")
    for _ in range(600):
        if not table.game["over"]:
            tap(table, chance.randint(1, 2) if table.shows(": press 1 to") else "throw")
    assert table.game["winner"]

import json
import tomllib

import pytest

from tests.support.paths import EXAMPLES, SAMPLES

TURNS = tomllib.loads((SAMPLES / "turns.toml").read_text())


@pytest.mark.parametrize("name", TURNS)
def test_a_worked_turn(command, name):
    arguments = TURNS[name]["arguments"].split()
    result = command("referee", "--json", *arguments)
    lines = result.out.splitlines()
    assert result.status == 0
    assert len(lines) == sum("+" in argument for argument in arguments)
    assert json.loads(lines[-1]) == json.loads(TURNS[name]["prints"])


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("goose 4+2", "Square 6: Bridge. (Rule 3)"),
        ("goose --at 10,0 2+2", "Goose on 14: the same 4 is counted again. (Rule 4)"),
        ("goose --at 15,17 1+1", "Red 1 lands on Blue 2. (Rule 10)"),
        ("goose --at 60,0 3+2", "Past 63, so begin again. (Rule 11)"),
        ("goose --at 60,0 --rule bounce 3+2", "Past 63, so count back 2. (House rule)"),
        ("goose --at 28,0 1+2 1+1", "Red 1 misses a turn. (Rule 6)"),
        ("mansion --at 32,0 1+1 1+2", "Red 1 misses a turn. (Rule 10)"),
        ("mansion --at 53,51 2+2 3+3", "Blue 2 lands on Red 1. (Rule 15)"),
        ("mansion --at 41,36 --rule swap 1+1", "Red 1 lands on Blue 2. (Rule 16)"),
    ],
)
def test_the_words_cite_the_printed_rule(command, arguments, told):
    assert told in command("referee", "--players", 2, *arguments.split()).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("gose --players 2 1+1", "Did you mean goose?"),
        ("goose --players 0 1+1", "--players is 0"),
        ("goose --players 2 7+1", "1 to 6, not 7"),
        ("goose --players 2 4", "not a throw of two dice"),
        ("goose --players 2 --at 5 1+1", "1 squares for 2 players"),
        ("goose --players 2 --at 5,x 1+1", "like 15,17"),
        ("goose --players 2 --at 5,5 1+1", "share square 5"),
        ("goose --players 2 --at 64,0 1+1", "off the board"),
        ("goose --players 2 --at 63,0 1+1", "already won"),
        ("goose --players 2 --at 61,0 1+1 1+1", "after the end"),
        ("goose --players 2 --rule swap 1+1", "no house rule swap"),
        ("goose --players 2 --rule quick --rule bounce 1+1", "exclude each other"),
        ("ganzenbord --players 2 --rule quick 1+1", "It has none"),
    ],
)
def test_bad_input_gets_one_message_and_no_result(command, arguments, cause):
    result = command("referee", *arguments.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


QUIZ = EXAMPLES / "quiz.toml"


def refereed(command, *words):
    return command("referee", QUIZ, "--players", "2", *words)


def test_a_card_is_told_with_its_answer_the_right_one_and_then_what_happens(command):
    told = refereed(command, "3", "card=1", "answer=1", "5", "Card = 1 answer=2").out
    order = ["a pillory?", "answers: A soft", "is wrong", "answer: A wooden", "It held", "is right"]
    assert sorted(order, key=told.index) == order and "goes to 8" in told


def test_words_that_run_out_show_the_deck_or_the_question_after_the_whole_turns(command):
    result = refereed(command, "--json", "2", "3")
    assert result.status == 2 and len(result.out.splitlines()) == 1
    assert "card=1  What was a pillory?" in result.err and "Add card=N" in result.err
    result = refereed(command, "3", "card=1", "4")
    assert "answer=2  A wooden frame" in result.err and 'Add answer=N before "4"' in result.err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("card=1", "a throw comes first"),
        ("2 answer=1", "throw 1 drew no card"),
        ("1 2 6 card=1 answer=1", "has no answers"),
        ("3 card=1 answer=1 answer=2", "has been answered"),
        ("3 card=0", 'no "card=0". Use card=1 to'),
        ("3 card=1 answer=b", "Use answer=1 to answer=3"),
        ("3 answer=1", 'Add card=N before "answer=1"'),
    ],
)
def test_a_misplaced_card_or_answer_is_named(command, words, said):
    result = refereed(command, *words.split())
    assert result.status == 2 and said in result.err

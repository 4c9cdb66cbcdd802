"""The worksheet and its answers, against counts that use neither the rules core nor the odds."""

import re
from collections import Counter
from itertools import count
from pathlib import Path

import pypdfium2
import pytest

from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.label._lesson import lesson_for
from hostsim.label._lesson_words import lesson_texts
from hostsim.odds.finding import find_odds
from hostsim.sheet.plan import Plan
from hostsim.view.desktop.shown import shown_keys
from tests.support.paths import EXAMPLES, RELEASE_2

HEAD = 'format = 1\ntitle = "Dash"\nlast = 12\n'
FORD = 'dice = [4, 4]\nfinish = "bounce"\nsquares = [{ at = 3, name = "Ford", go = 6 }]'


@pytest.fixture
def lesson(tmp_path):
    def made(text, rules=()):
        (tmp_path / "dash.toml").write_text(HEAD + text)
        board = load_board(str(tmp_path / "dash.toml"))
        printed = find_odds(board, 2, []) if rules else None
        return lesson_for(board, rules, find_odds(board, 2, rules), printed)

    return made


@pytest.fixture
def printed(command):
    def pages(board=FORD, table="", paper="a4"):
        Path("dash.toml").write_text(HEAD + board)
        Path("table.toml").write_text(f'board = "dash.toml"\n{table}')
        done = command("label", "dash.toml", "--table=table.toml", "--paper", paper, "-o", "l.pdf")
        assert done.status == 0, done.err
        with pypdfium2.PdfDocument("l.pdf") as document:
            texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
        return texts, done.err

    return pages


def plain_race(finish, sides=4, last=12):
    """The first player's chance, and the median of throws. The two never affect each other."""
    places, first_wins, ended, median = Counter({0: 1.0}), 0.0, 0.0, 0
    for turn in count(1):
        racing, moved = places.total(), Counter()
        if racing < 1e-9:
            break
        for at, chance in places.items():
            for end in range(at + 1, at + sides + 1):
                past = {"reach": last, "bounce": 2 * last - end, "stay": at, "restart": 0}[finish]
                moved[end if end <= last else past] += chance / sides
        home, places = moved.pop(last, 0), moved
        first_wins += home * racing
        for throws, chance in (2 * turn - 1, home * racing), (2 * turn, home * (racing - home)):
            ended += chance
            median = median or (throws if ended >= 0.5 else 0)
    return first_wins, median


@pytest.mark.parametrize(
    ("board", "rules", "finishes"),
    [
        ('finish = "restart"', [], ("restart", "reach")),
        ('finish = "reach"\nlengths = []', [], ("reach", "bounce")),
        ('finish = "stay"', ["quick"], ("reach", "stay")),
        ('finish = "stay"', ["bounce"], ("bounce", "reach")),
    ],
)
def test_the_finish_is_changed_and_both_games_have_their_true_odds(lesson, board, rules, finishes):
    change = lesson(f"dice = [4]\n{board}", rules).change
    assert change.finishes == finishes
    (_, before), (_, after) = counted = [plain_race(finish) for finish in finishes]
    for odds, (wins, median) in zip((change.before, change.after), counted, strict=True):
        assert (odds.wins[0], odds.percentile(0.5)) == (pytest.approx(wins), median)
    assert (
        change.verdict
        == {-1: "shorter", 0: "same", 1: "longer"}[(after > before) - (after < before)]
    )


def test_the_other_house_rules_stay_in_force(lesson):
    board = 'dice = [4]\nsquares = [{ at = 2, wait = 1 }]\nfinish = "%s"\n'
    board += 'house_rules = [{ name = "slow", waits = [{ at = 2, wait = 3 }] }]'
    after = lesson(board % "stay", ["slow"]).change.after
    assert after.wins == pytest.approx(lesson(board % "reach", ["slow"]).change.before.wins)
    assert after.wins != pytest.approx(lesson(board % "reach").change.before.wins)


def test_the_square_asked_about_is_one_that_several_totals_lead_to(lesson):
    made = lesson(FORD)
    assert made.ways == {total: 4 - abs(total - 5) for total in range(2, 9)}
    assert (made.target, made.hits) == (6, [(1, 2), (2, 1), (2, 4), (3, 3), (4, 2)])


def test_a_first_throw_stops_at_a_card(lesson):
    deck = 'squares = [{ at = 2, name = "Luck", draw = "a" }]\n'
    made = lesson(f'dice = [4]\n{deck}cards = [{{ deck = "a", text = "On!", forward = 1 }}]')
    assert (made.target, made.hits) == (2, [(2,)])


@pytest.mark.parametrize("dice", [[2], [6], [20], [6, 6], [4, 8]], ids=str)
def test_children_expect_whole_numbers_of_each_total(lesson, dice):
    made = lesson(f'dice = {dice}\nfinish = "reach"')
    expected = [made.expected(total) for total in made.ways]
    assert all(each.is_integer() for each in expected) and sum(expected) == made.throws <= 60


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_answers_are_on_a_page_of_their_own(printed, paper):
    (*_, front, back, answers), _ = printed(paper=paper)
    assert "two dice of 4 sides 32 times" in front and "square 6?" in back
    assert "The likeliest: 5. The chance is 4 out of 16 (25.0%)." in answers
    assert "Ways 1 2 3 4 3 2 1 Expect about 2 4 6 8 6 4 2" in answers
    assert "5 out of 16 (31.2%)" in answers
    assert "%" not in front + back and "Ways Expect about" in back


@pytest.mark.slow
def test_the_answers_give_the_old_rule_and_then_the_new(printed):
    (*_, answers), _ = printed("dice = [4]")
    for wins, median in plain_race("restart"), plain_race("reach"):
        found = re.search(f"rule {wins:.1%} {1 - wins:.1%} {median} ", answers)
        answers = answers[found.end() :]


@pytest.mark.slow
def test_each_shipped_language_has_its_own_three_pages(printed):
    pages, warnings = printed(table='languages = ["en", "fr", "es", "it", "nl", "de"]')
    answers = pages[-16::3]
    assert len(set(answers)) == 6 and all(re.search("31[.,]2", page) for page in answers)
    assert not warnings and "The chance" not in " ".join(pages[-15:])


@pytest.mark.slow
def test_a_translation_made_for_a_release_has_no_worksheet_and_no_warning(printed):
    table = f"language = 'uk'\nlanguages = []\nwords = '{RELEASE_2 / 'translation.toml'}'"
    pages, warnings = printed(table=table)
    assert len(pages) == 2 and "lesson" not in warnings


@pytest.mark.slow
def test_a_half_translated_worksheet_is_left_out_with_a_warning(printed):
    Path("sv.toml").write_text('language = "sv"\n[lesson]\ntitle = "Slumpen"')
    pages, warnings = printed(table='language = "sv"\nlanguages = []\nwords = "sv.toml"')
    assert "Slumpen" not in " ".join(pages) and "lacks lesson.answers and" in warnings


@pytest.mark.slow
def test_a_finish_that_could_never_end_is_not_offered(printed):
    # Everyone is sent to 11, from where two dice cannot land exactly on 12.
    board = 'dice = [2, 2]\nfinish = "reach"\nlengths = []\n'
    (*_, back, answers), _ = printed(board + "squares = [{ at = [8, 9, 10], go = 11 }]")
    assert "The first throw" in back and "Change one rule" not in back + answers


@pytest.mark.slow
@pytest.mark.parametrize("name", ["goose", "oca", str(EXAMPLES / "quiz.toml")])
def test_a_translator_is_given_the_texts_that_the_worksheet_uses(name):
    board, table = load_board(name), TableFile()
    made = lesson_for(board, [], find_odds(board, 2, []), None)
    used = set(lesson_texts(Plan.of(board, table, []), made)) - {
        "likeliest_chance",
        "target_chance",
    }
    shown = {key.partition(".")[2] for key in shown_keys(table, [board]) if "lesson." in key}
    assert used <= shown and shown - used <= {"bounce"}

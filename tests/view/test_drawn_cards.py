"""A drawn card on a large screen: all of it at once, and one press to answer or to go on."""

import json

import pytest

from hostsim.front.autoplay import play_by_itself
from hostsim.front.session import Session
from hostsim.front.terminal.text_view import draw_table
from hostsim.view.builder import ViewBuilder
from hostsim.view.card import badge
from hostsim.view.desktop.editions import editions_of
from tests.support.trial_boards import HEAD

pytestmark = pytest.mark.filterwarnings("ignore:.*is right in every question")

TEXT = " ".join(f"word{n}" for n in range(40)) + "?"
EXPLAIN = " ".join(f"fact{n}" for n in range(40)) + "."
ANSWERS = [f"{name} " * 8 + "end" for name in ("Kent", "York", "Bath", "Hull")]
TRACK = f"""last = 12\ndice = [6]\nfinish = "reach"
[[squares]]\nat = {list(range(1, 12))}\ndraw = "quiz"\n[[cards]]\ndeck = "quiz"\n"""
LONG = f"""{TRACK}text = "{TEXT}"\nexplain = "{EXPLAIN}"
answers = [
    {{ text = "{ANSWERS[0]}" }}, {{ text = "{ANSWERS[1]}" }},
    {{ text = "{ANSWERS[2]}", right = true, forward = 1 }}, {{ text = "{ANSWERS[3]}" }},
]"""
SHORT = f"""{TRACK}text = "What was a pillory?"\nexplain = "It held your head."
answers = [{{ text = "A cushion" }}, {{ text = "A frame", right = true, forward = 3 }}]"""
WIND = f'{TRACK}text = "{TEXT}"\nforward = 4'
ALONE = 'players = 2\n[pins]\ndice = "none"'


class Sitter(Session):
    """Someone at a large screen."""

    def __init__(self, table, record=None):
        super().__init__(table)
        self.builder = ViewBuilder(editions_of(table.drive), {0: "Zoë"})
        self.builder.narrator.throw_log.recall(record)
        self.rest()

    @property
    def view(self):
        view = self.builder.view(self.simulator.status, self.simulator.language)
        return json.loads(json.dumps(view))

    @property
    def drawn(self):
        return self.simulator.status.match.history[-1][0].drawn

    def rest(self):
        while True:
            self.advance(100)
            if self.view["ready"] and not self.busy:
                return self.view

    def press(self, *buttons):
        for button in buttons:
            self.tap(button)
            self.rest()
        return self.view


@pytest.fixture
def trial(tabletop, tmp_path):
    def switch_on(board, table="players = 2"):
        (tmp_path / "trial.toml").write_text(HEAD + board)
        return tabletop(f'board = "trial.toml"\nreduced_motion = true\n{table}')

    return switch_on


@pytest.mark.parametrize("table", ["players = 2", ALONE])
def test_a_long_card_and_its_verdict_are_whole_and_take_one_press_each(trial, table):
    sitter = Sitter(trial(LONG, table))
    card = sitter.press("throw")["card"]
    assert (card["headline"], card["byline"]) == ("Quiz", f"{badge(0)}\xa0Zoë")
    assert (card["sentences"], card["choices"]) == ([TEXT], [[each, ""] for each in ANSWERS])
    assert not card["marks"] and "fact" not in json.dumps(sitter.view)
    sitter.choose(3)
    view = sitter.rest()
    card = view["card"]
    assert (card["headline"], card["aside"], view["settled"]) == ("Not quite", EXPLAIN, True)
    assert card["marks"] == ["passed-over", "passed-over", "right", "wrong"]
    assert f"The right answer: {ANSWERS[2]}" in card["speech"]
    card = sitter.press("throw")["card"]
    assert not card["drawn"] and card["foot"].endswith("Blue to throw")


def test_throw_alone_takes_the_marked_answer_with_no_page_to_turn(trial):
    sitter = Sitter(trial(LONG, ALONE))
    assert sitter.press("throw")["card"]["marked"] == 0
    assert sitter.press("throw")["card"]["marks"][0] == "wrong"


def test_fortune_and_the_jesters_card_are_read_with_one_press(trial):
    sitter = Sitter(trial(WIND))
    assert sitter.press("2", "1")["card"]["sentences"] == [TEXT]
    assert sitter.press("throw")["game"]["seats"][0]["square"] == 6
    sitter = Sitter(trial(LONG, "players = 1"))
    card = sitter.press("2", "3", "throw", "1")["card"]
    assert (card["drawn"], card["byline"], sitter.drawn) == ("read", f"{badge(1)}\xa0Jester", (0,))
    assert sitter.press("throw")["card"]["speech"][1].startswith(f"{badge(1)}\xa0Jester answers: ")


def test_no_press_that_was_queued_or_made_too_soon_is_an_answer(trial):
    sitter = Sitter(trial(SHORT))
    for _ in range(30):
        sitter.tap("2")
    while not sitter.view["ready"] or not sitter.view["card"]["drawn"]:
        sitter.choose(1)
        sitter.advance(20)
    assert sitter.rest()["card"]["drawn"] == "asked" and sitter.drawn == (0,)
    for button in "2", "2", "throw":
        sitter.tap(button)
    assert sitter.rest()["card"]["headline"] == "Right!" and not sitter.simulator.settled


@pytest.mark.slow
def test_an_answer_counts_though_the_little_display_has_gone_to_sleep(trial):
    sitter = Sitter(trial(SHORT))
    sitter.press("2")
    sitter.simulator.wait(310_000)
    assert sitter.press("2")["card"]["headline"] == "Right!"


def test_the_menu_covers_a_question_and_its_numbers_are_no_answers(trial):
    sitter = Sitter(trial(SHORT))
    assert sitter.press("2", "menu")["card"]["headline"] == "Menu"
    assert sitter.press("2")["card"]["headline"] == "The last turn" and sitter.drawn == (0,)
    assert sitter.press("menu")["card"]["drawn"] == "asked"


def test_the_history_has_one_entry_for_a_whole_turn_and_undo_removes_it(trial):
    sitter = Sitter(trial(SHORT))
    assert len(sitter.press("2")["history"]) == 1
    (entry,) = sitter.press("1", "throw")["history"]
    assert "What was a pillory? Zoë answers: A cushion. That is wrong." in entry
    assert "The right answer: A frame." in entry
    assert sitter.press("3", "menu", "1")["history"] == [entry]
    assert sitter.press("menu", "1")["history"] == []


@pytest.mark.parametrize("last_presses", [("1",), ("1", "1")])
def test_a_restart_at_a_question_or_its_verdict_keeps_the_whole_history(trial, last_presses):
    sitter = Sitter(table := trial(SHORT))
    told = sitter.press(*("1", "1", "throw") * 9)["history"]
    card = sitter.press(*last_presses)["card"]
    record = json.dumps(sitter.builder.narrator.throw_log.record())
    table.cut()
    view = Sitter(table, json.loads(record)).view
    assert view["history"][:-1] == told and len(told) == 9
    assert (view["card"] == card) == (card["drawn"] == "asked")
    assert ("A cushion" in view["history"][-1]) == (card["drawn"] == "wrong")


def test_an_openings_sequel_is_told_and_outlasts_a_restart(trial):
    sitter = Sitter(table := trial("last = 30\n[[openings]]\ndice = [6, 6]\ngo = 20\nthen = [6]"))
    assert "It earns another throw." in sitter.press("6", "6")["card"]["sentences"]
    told = sitter.press("1", *"11" * 8)["history"]
    record = json.dumps(sitter.builder.narrator.throw_log.record())
    table.cut()
    assert Sitter(table, json.loads(record)).view["history"] == told and len(told) == 10


def test_a_small_terminal_shows_a_long_card_and_its_verdict_whole(trial):
    sitter = Sitter(trial(LONG))
    sitter.press("2")
    shown = " ".join(draw_table(sitter, 80, 24).plain.replace("│", "").split())
    assert TEXT in shown and f"4 {ANSWERS[3]}" in shown
    sitter.press("1")
    shown = draw_table(sitter, 80, 24, unicode=False).plain
    assert shown.isascii() and "x 1  Kent" in shown and "+ 3  Bath" in shown and "fact39" in shown


@pytest.mark.parametrize("table", ["players = 1", ALONE])
def test_a_game_of_questions_plays_by_itself_to_its_win(trial, table):
    printed = []
    play_by_itself(trial(SHORT, table), printed.append)
    assert "wins" in printed[-1] and any("It held your head." in page for page in printed)

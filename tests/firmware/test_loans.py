"""The list in loans.py is complete, and what it lends really leaves the heap."""

import gc
import sys
import weakref
from pathlib import Path
from pkgutil import resolve_name

import pytest

from gooselight import loans
from tests.support.paths import EXAMPLES

PACKAGE = Path(loans.__file__).parent
LOANS = {
    name: set(loan.names()) for name, loan in vars(loans).items() if isinstance(loan, loans.Loan)
}
RARE = set().union(*LOANS.values())
RESIDENT = {f"gooselight.{name}" for name in loans.RESIDENT.split()}

DUTCH = 'board = "ganzenbord"\nplayers = 2'
QUIZ = f"board = '{EXAMPLES / 'quiz.toml'}'\nplayers = 2"
# For each loan: a table, the presses that load it, and the presses after which it must be gone.
VISITS = {
    "THROWS": (DUTCH, "roll 4+2", "press menu"),
    "BOARD_RULES": (DUTCH, "roll 4+5", "press menu"),
    "CARD_READER": (QUIZ, "roll 3", "press 1;wait ready;press throw;wait ready"),
    "BETWEEN_GAMES": (DUTCH, "press menu;press 4;press 2", "press menu"),
    "SETUP": ("", "", "press throw;press throw;press throw"),
    "PLAYERS_MENU": (DUTCH, "press menu", "press menu"),
    "STANDINGS": (DUTCH, "press menu;press 3", "press menu"),
    "SETTINGS": (DUTCH, "press menu;press 5", "press menu"),
    "STAFF_MENU": (DUTCH, "press menu;press 5;press staff", "press menu"),
    "SELF_TEST": (DUTCH, "press menu;press 5;press 4", "press menu"),
    "ATTRACT": ('mode = "exhibit"', "wait 10s", "press throw"),
}


def modules(table):
    return table.pico.interpreter.modules


def code_of(table, names):
    """A weak reference to each function and class. Each holds on to all of its module's globals."""
    return [
        weakref.ref(value)
        for name in names & modules(table).keys()
        for value in vars(modules(table)[name]).values()
        if callable(value) and value.__module__ == name
    ]


def still_held(code):
    gc.collect()
    return [reference() for reference in code if reference()]


def test_every_module_is_listed_as_resident_or_as_rare_and_nothing_else_is():
    files = (path for path in PACKAGE.rglob("*.py") if path.stem != "__init__")
    found = {".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in files}
    assert found - RARE == RESIDENT
    assert found >= RARE


def test_every_loan_has_a_visit():
    assert {*VISITS, "EXPLANATION", "CARD_STORY", "REPORTER"} == set(LOANS)


@pytest.mark.parametrize("loan", VISITS)
def test_a_loan_leaves_nothing_behind(tabletop, loan):
    settings, opening, closing = (part.replace(";", "\n") for part in VISITS[loan])
    table = tabletop(settings)
    table.run(opening)
    code = code_of(table, LOANS[loan])
    assert code
    table.run(closing)
    assert not still_held(code)


def test_the_explanation_has_left_by_the_time_that_it_is_read(goose, monkeypatch):
    goose.run("roll 4+2\npress menu")
    screen, code = modules(goose)["gooselight.main"].table.screen, []
    split = screen.split

    def noting_the_code(sentences):
        code.extend(code_of(goose, LOANS["EXPLANATION"]))
        return split(sentences)

    monkeypatch.setattr(screen, "split", noting_the_code)
    goose.run("press 2\nexpect The last turn")
    assert code and not still_held(code)


def test_a_cards_story_has_left_by_the_time_that_it_is_read(tabletop):
    table = tabletop(QUIZ)
    table.run("roll 3\npress 1\nwait ready\npress throw\nwait ready\nexpect Red 1 threw 3")
    assert not LOANS["CARD_STORY"] & set(modules(table))


def test_the_reporter_leaves_with_its_reader(goose):
    goose.plug_in_reader()
    goose.wait(2000)
    code = [
        weakref.ref(modules(goose)["gooselight.main"]._loop._reporter.gi_frame.f_globals["report"])
    ]
    assert still_held(code)
    goose.unplug_reader()
    goose.wait(100)
    assert not still_held(code)


@pytest.mark.parametrize("loan", LOANS)
def test_a_loan_names_every_rare_module_that_it_brings(tabletop, loan):
    goose = tabletop(QUIZ)
    goose.run("press menu\npress menu")
    its_loan = getattr(modules(goose)["gooselight.loans"], loan)
    assert not RARE & set(modules(goose))
    builds_on = LOANS["THROWS"] if loan == "CARD_STORY" else set()
    with its_loan:
        assert (RARE & set(modules(goose))) - builds_on == LOANS[loan]


@pytest.mark.parametrize("mode", ["home", "exhibit"])
def test_no_resident_module_brings_a_rare_one(goose, mode):
    goose.run("press menu\npress menu")
    with modules(goose)["gooselight.loans"].Loan(f"halt hardware._unstick modes.{mode}"):
        assert not RARE & set(modules(goose))


def test_a_wrong_name_is_an_error_and_leaves_nothing_loaded(goose):
    loan = modules(goose)["gooselight.loans"].Loan("modes.choose modes.renamed")
    with pytest.raises(ImportError, match=r"gooselight\.modes\.renamed"), loan:
        pass
    assert "gooselight.modes.choose" not in modules(goose)


def test_the_released_loan_and_forget_still_unload(monkeypatch):
    import gooselight.show.account

    name = "gooselight.show.account"
    monkeypatch.setitem(sys.modules, name, sys.modules[name])  # so that both are put back
    monkeypatch.setattr(gooselight.show, "account", sys.modules[name])
    resolve_name("gooselight.loans:forget")(name)
    assert name not in sys.modules
    with loans.Loan():
        import gooselight.show.account

        assert name in sys.modules
    assert name not in sys.modules and not hasattr(gooselight.show, "account")

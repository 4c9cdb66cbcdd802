"""Every edit is saved and can be undone, and nobody's work is lost."""

import errno
import os
import tomllib

import pytest

from hostsim.authoring.editing.keys import Address
from hostsim.studio._forms import Forms
from tests.support.paths import ROOT
from tests.support.studio import RACE

GAMES = [
    *sorted(ROOT.glob("boards/*.toml")),
    *(ROOT / f"examples/{name}.toml" for name in ("oval", "quiz", "snakes", "ten-by-ten")),
]


def test_an_edit_changes_one_value_and_is_undone_and_redone(tab):
    tab.type("race.toml", "title", texts=["Th"])
    tab.type("race.toml", "title", texts=['The "Race" '])
    edited = RACE.replace('"Our Race"', r'"The \"Race\""')
    assert tab.text("race.toml") == edited
    assert tab.do("/undo")["said"] == "Undid the change to “The game's title”."
    assert tab.text("race.toml") == RACE
    tab.do("/redo")
    assert tab.text("race.toml") == edited


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_keeps_its_encoding_and_its_line_ends(open_studio, encoding):
    tab = open_studio()
    (tab.folder / "race.toml").write_text(RACE, encoding, newline="\r\n")
    tab.type("race.toml", "last", texts=["30"])
    wanted = RACE.replace("20", "30").replace("\n", "\r\n").encode(encoding)
    assert (tab.folder / "race.toml").read_bytes() == wanted


def addresses(forms, at):
    key = forms.key(at)
    if key.shape not in ("section", "entries", "mapping"):
        yield at
    elif key.shape == "section":
        given = [name for name in key.keys if forms.value(at / name) is not None]
        yield from (each for name in given for each in addresses(forms, at / name))
    else:
        yield from (each for inner in forms.inner(at) for each in addresses(forms, inner))


@pytest.mark.slow
@pytest.mark.parametrize("board", GAMES, ids=lambda path: path.stem)
def test_opening_a_game_and_saving_each_field_changes_no_byte(open_studio, board):
    tab = open_studio(board, *board.parent.glob(f"{board.stem}[-.][tjw][apo]*"))
    before = {path.name: path.read_bytes() for path in tab.folder.iterdir()}
    for page in ("/begin", "/board", "/rules?square=6", "/rules/game", "/write", "/try", "/make"):
        tab.page(page)
    exhibit = tab.studio.exhibit()
    forms = Forms(exhibit)
    every = [*addresses(forms, exhibit.board_at), *addresses(forms, exhibit.table_at)]
    assert len(every) > 10 and exhibit.is_sound
    for at in every:
        tab.do("/edit", at=at.text, texts=forms.texts(at))
    for name in exhibit.names:
        tab.do("/file", name=name, texts=[exhibit.snapshot.text(name)])
    assert {path.name: path.read_bytes() for path in tab.folder.iterdir()} == before


def test_an_editors_change_elsewhere_in_the_file_is_kept(tab):
    tab.page("/rules")
    (tab.folder / "race.toml").write_text(RACE.replace("Ford", "Ferry"))
    assert tab.type("race.toml", "last", texts=["30"]).status == 200
    assert tab.text("race.toml") == RACE.replace("Ford", "Ferry").replace("20", "30")
    tab.do("/undo")
    assert tab.do("/undo")["said"] == "Undid a change made outside the studio."
    assert tab.text("race.toml") == RACE


def test_a_change_that_was_not_seen_is_overwritten_only_on_purpose(tab):
    other = tab.another()
    tab.page("/rules")
    other.type("race.toml", "title", texts=["Theirs"])
    assert tab.type("race.toml", "title", texts=["Mine"]).status == 409
    assert "Theirs" in tab.text("race.toml")
    tab.seen = ""
    assert tab.type("race.toml", "title", texts=["Mine"]).status == 200


def test_an_edit_never_lands_on_an_entry_that_has_taken_anothers_place(tab):
    tab.page("/rules")
    shifted = RACE.replace("[[squares]]", "[[squares]]\nat = 2\n\n[[squares]]")
    (tab.folder / "race.toml").write_text(shifted)
    assert tab.type("race.toml", "squares", 0, "story", texts=["Wet."]).status == 409
    assert tab.text("race.toml") == shifted


def test_a_tab_is_in_no_conflict_with_itself_but_is_with_files_it_never_saw(tab):
    tab.page("/rules")
    for key in ("name", "story"):
        assert tab.type("race.toml", "squares", 0, key, texts=["Wet"]).status == 200
    tab.seen = "before-a-restart"
    assert tab.type("race.toml", "title", texts=["Mine"]).status == 409


def test_a_full_disk_leaves_the_last_good_file_and_says_so(tab, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    status, message, _ = tab.type("race.toml", "title", texts=["Lost?"])
    assert status == 422 and "No space left" in message
    assert [(path.name, path.read_text()) for path in tab.folder.iterdir()] == [("race.toml", RACE)]
    assert tab.do("/undo")["said"] == "There is nothing to undo."


def test_the_table_file_is_begun_by_its_first_setting_and_goes_with_undo(tab):
    tab.type("table.toml", "leds", "order", texts=["RGB"])
    wanted = {"format": 1, "board": "race.toml", "leds": {"order": "RGB"}}
    assert tomllib.loads(tab.text("table.toml")) == wanted
    tab.do("/undo")
    assert not (tab.folder / "table.toml").exists()


def test_a_file_that_is_not_toml_opens_as_text_and_is_put_right(open_studio):
    tab = open_studio(race=RACE.replace('"Ford"', "“Ford”"))
    place = tab.ask("GET", "/rules").location
    assert "Use straight quotes" in tab.page(place) and 'data-line="11"' in tab.page(place)
    tab.do("/file", name="race.toml", texts=[RACE])
    assert "Saved, all is well" in tab.page("/rules")


def test_a_key_that_is_unknown_is_shown_and_removed(open_studio):
    tab = open_studio(race=RACE + "goto = 3\n")
    assert "Did you mean go?" in tab.page("/rules?square=4").partition("<main")[2]
    tab.do("/remove", at=Address("race.toml", ("squares", 0, "goto")).text)
    assert tab.text("race.toml") == RACE

"""A drawn board's length, track and pictures."""

import pytest

from tests.support.marking import picture, written
from tests.support.studio import RACE


def shape(tab, *keys, to):
    at = tab.studio.exhibit().board_at._replace(keys=keys)
    tab.do("/board/shape", at=at.text, texts=[str(to)])
    return tab.studio.exhibit()


@pytest.mark.slow
@pytest.mark.parametrize("track", ["spiral", "rows", "oval"])
def test_the_table_always_has_room_for_the_track(open_studio, track):
    tab = open_studio()
    tab.do("/begin/blank", title="Race", last=30)
    shape(tab, "sheet", "track", to=track)
    for last in 250, 2, 99:
        exhibit = shape(tab, "last", to=last)
        assert exhibit.is_sound, exhibit.findings
    assert track == "oval" or exhibit.table.grid.columns * exhibit.table.grid.rows <= 150


def test_a_grid_that_was_typed_grows_and_never_shrinks(open_studio):
    table = 'board = "race.toml"\n[grid]\ncolumns = 16  # built\nrows = 4\n'
    tab = open_studio(race=RACE, table=table)
    shape(tab, "last", to=10)
    assert tab.text("table.toml") == table
    assert shape(tab, "last", to=70).is_sound and "columns = 16  # built" in tab.text("table.toml")
    tab.do("/undo")
    assert (tab.text("table.toml"), tab.text("race.toml")) == (table, RACE)


@pytest.mark.slow
def test_rules_beyond_the_end_are_shown_and_kept_until_they_are_removed(open_studio):
    tab = open_studio()
    tab.do("/begin/shipped", name="goose")
    tab.do("/write/translate/add", language="fr")
    before, french = written(tab), written(tab, "our-goose-fr.toml")
    shape(tab, "last", to=52)
    assert "52 Prison" in tab.page("/board") and "58 Death" in tab.page("/board")
    assert shape(tab, "last", to=70).is_sound
    shape(tab, "last", to=63)
    assert (written(tab), written(tab, "our-goose-fr.toml")) == (before, french)
    shape(tab, "last", to=52)
    tab.do("/board/trim")
    assert tab.studio.exhibit().is_sound
    squares = written(tab, "our-goose-fr.toml")["boards"]["our-goose"]["squares"]
    assert squares["52"] == french["boards"]["our-goose"]["squares"]["63"]


def test_an_uploaded_picture_goes_to_its_square(tab):
    assert tab.ask("PUT", "/board/picture?name=Cat.png&square=99", picture()).status == 422
    assert tab.ask("PUT", "/board/picture?name=Cat.png&square=7", picture()).status == 200
    assert written(tab)["squares"][-1] == {"at": 7, "picture": "cat.png"}
    assert tab.ask("PUT", "/board/picture?name=Cat.png", picture()).status == 200
    assert (tab.folder / "cat-2.png").exists() and len(written(tab)["squares"]) == 2


@pytest.mark.parametrize("sheet", ["sheet = 3", '[sheet]\nimage = "lost.png"\ncentres = [1]'])
def test_the_page_opens_for_a_board_full_of_mistakes(open_studio, sheet):
    tab = open_studio(race=f'format = 1\ntitle = "Race"\nlast = "many"\ndice = 0\n{sheet}')
    assert 'class="mistake"' in tab.page("/board")


def test_each_built_in_picture_is_its_own_and_no_other_name_has_one(tab):
    bridge, well = (tab.ask("GET", f"/built-in.png?name={name}") for name in ("bridge", "well"))
    assert bridge.status == well.status == 200 and bridge.text != well.text
    assert tab.ask("GET", "/built-in.png?name=dragon").status == 422

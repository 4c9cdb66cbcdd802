"""The table's settings, as a form."""

import tomllib

import pytest

from hostsim.authoring.editing.keys import Address
from hostsim.files.table import contents, load_table
from hostsim.files.table.model import TableFile
from hostsim.studio._schema import description_of
from tests.support.studio import RACE, Tags

TABLE = 'board = "race.toml"\n'
LONG_RACE = RACE.replace('finish = "reach"', 'finish = "stay"')


def held(tab):
    """What the page would send for each key."""
    texts, name = {}, None
    for tag in Tags(tab.page("/make/table")).all:
        if tag.get("data-edit") == "/edit":
            texts.setdefault(name := Address.read(tag["name"]).keys, [])
            if tag["tag"] == "textarea":
                texts[name].append(tag["text"].strip())
            elif "checked" in tag or tag.get("type") in ("text", "number"):
                texts[name].append(tag.get("value", ""))
        elif tag["tag"] == "option" and "selected" in tag:
            texts[name].append(tag["value"])
    return texts


def keys_of(section, path=()):
    for name, key in section.keys.items():
        yield from keys_of(key, (*path, name)) if key.shape == "section" else [((*path, name), key)]


def test_every_key_has_plain_words_and_a_control_and_each_pair_two_boxes(tab):
    keys, texts = dict(keys_of(description_of(TableFile))), held(tab)
    assert all("label" in key.words for key in keys.values())
    assert set(texts) == set(keys) - {("format",)}
    pairs = [path for path, key in keys.items() if "prefixItems" in key.schema]
    assert pairs and all(len(texts[path]) == 2 for path in pairs)
    assert texts["pins", "dice"] == [f"GP{number}" for number in range(6, 12)]
    assert "Sides on" not in tab.page("/make/table")


@pytest.mark.slow
def test_sending_back_what_the_page_holds_changes_no_byte(open_studio):
    table = TABLE + (
        'mode = "Exhibit"\npico = "Pico 2 W"\nlanguages = ["FR", "en"]\nrules = "quick"\n'
        '[pins]\nmenu = false\ndice = "none"\nthrow = "gp 20"\n[leds]\norder = "rgb"\n'
        '[display]\naddress = "0x3d"\n[case]\nbed = [300.0, 200]\ndisplay_screw = 2.0\n'
    )
    tab = open_studio(race=LONG_RACE, table=table)
    texts = held(tab)
    assert tab.studio.exhibit().is_sound
    assert [texts[("pico",)], texts["pins", "menu"]] == [["pico2-w"], ["none"]]
    for keys, each in texts.items():
        assert tab.type("table.toml", *keys, texts=each).status == 200
        assert tab.text("table.toml") == table, keys


def test_an_exhibits_defaults_are_ticked_and_can_be_taken_off(open_studio):
    tab = open_studio(race=LONG_RACE, table=TABLE + 'mode = "exhibit"\n')

    def really():
        found = contents(load_table(tab.folder / "table.toml"))
        return found.table.rules_for(found.boards[0]), found.languages[1:]

    texts = held(tab)
    assert (texts[("rules",)], texts[("languages",)]) == really() == (["quick"], ["fr"])
    tab.type("table.toml", "rules", texts=[""])
    tab.type("table.toml", "languages", texts=[])
    assert really() == ([], [])


def test_the_plain_pico_differs_from_any_model(tab):
    assert held(tab)[("pico",)] == [""]
    tab.type("table.toml", "pico", texts=["pico"])
    assert load_table(tab.folder / "table.toml").named_pico.name == "Pico"


def test_a_part_that_is_fitted_again_takes_a_free_pin(open_studio):
    tab = open_studio(race=RACE, table=TABLE)
    tab.do("/make/table/fit", at="menu", texts=[])
    assert load_table(tab.folder / "table.toml").pins.menu is None
    tab.type("table.toml", "pins", "throw", texts=["GP14"])
    tab.do("/make/table/fit", at="menu", texts=["y"])
    assert tomllib.loads(tab.text("table.toml"))["pins"] == {"throw": "GP14", "menu": "GP0"}


@pytest.mark.parametrize(
    ("wrong", "fold"),
    [
        ('[pins]\nmenu = "GP99"\ndice = 5', "pins"),
        ("colour = 1", "others"),
        ("leds = 3\nrules = 4\nlanguage = [1]\nwords = 2", "others"),
    ],
)
def test_a_fold_opens_when_it_holds_a_mistake(open_studio, wrong, fold):
    tags = Tags(open_studio(race=RACE, table=TABLE + wrong).page("/make/table")).by_id
    assert "open" in tags[f"fold-{fold}"] and "open" not in tags["fold-case"]


def test_a_number_that_is_picked_from_a_list_is_saved_as_a_number(tab):
    assert tab.type("table.toml", "players", texts=["3"]).status == 200
    assert tab.type("table.toml", "case", "display_screw", texts=["2.5"]).status == 200
    table = tomllib.loads(tab.text("table.toml"))
    assert (table["players"], table["case"]) == (3, {"display_screw": 2.5})

"""The squares' texts, the display's picture of them, and the object."""

import json
import re
import tomllib

import pytest

from hostsim.authoring.editing.keys import Address
from hostsim.drive.compiler import compile_drive
from hostsim.files.table import load_table
from hostsim.simulator import Simulator
from hostsim.studio._pages import link
from tests.support.studio import RACE, Tags

CARDS = """
[[squares]]
at = 5
draw = "quiz"

[[cards]]
deck = "quiz"
text = "Which is a bird?"
answers = [{ text = "A goose", right = true, forward = 2 }, { text = "A bridge" }]
explain = "It has feathers."
"""
HOUSE_RULE = '[[house_rules]]\nname = "kind"\ntitle = "Kind"\nmeeting = "swap"\n'
FAULTS = """
[[squares]]
at = [7, 99]
go = 500
draw = "no such deck"
colour = "red"

[[cards]]
deck = "quiz"
answers = ["bare", { text = "" }]

[[details]]
area = [3, 2]
"""


def shown(tab, *keys, text, file="race.toml", **more):
    address = link("/write/display", at=Address(file, keys).text, text=text, **more)
    status, answer, _ = tab.ask("GET", address)
    assert status == 200, answer
    return json.loads(answer)


def words_on(preview):
    return " ".join(line for picture in preview["pictures"] for line in picture["lines"])


def lit(preview):
    runs = re.findall(r"M(\d+) (\d+)\.5h(\d+)", preview["pictures"][0]["path"])
    return {(int(x) + n, int(y)) for x, y, length in runs for n in range(int(length))}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "text", "script"),
    [
        (("title",), "Our Race", ""),
        (("squares", 0, "story"), "Wet feet, café ahead.", "roll 4"),
        (("squares", 0, "name"), "Ford", "roll 4"),
        (("cards", 0, "answers", 1, "text"), "A bridge", "roll 5"),
        (("cards", 0, "explain"), "It has feathers.", "roll 5\npress 1\nwait ready"),
    ],
)
def test_the_picture_is_the_tables_own_to_the_pixel(open_studio, keys, text, script):
    board = RACE + 'story = "Wet feet, café ahead."\n' + CARDS
    tab = open_studio(race=board, table='board = "race.toml"\nplayers = 2\n')
    with Simulator(compile_drive(load_table(tab.folder / "table.toml")), seed=1) as table:
        table.run(script or "wait ready")
        real = {
            (x, y) for x in range(128) for y in range(64) if table.pixels[y // 8][x] >> y % 8 & 1
        }
    assert lit(shown(tab, *keys, text=text)) == real


@pytest.mark.slow
def test_each_kind_of_text_is_shown_unsaved_on_a_board_full_of_mistakes(open_studio):
    table = 'board = "race.toml"\nnames = ["🦆"]\nwords = "lost.toml"\n'
    tab = open_studio(race=RACE + CARDS + HOUSE_RULE + FAULTS, table=table)
    before = tab.text("race.toml")
    for keys in (
        ("title",),
        ("squares", 0, "name"),
        ("squares", 1, "name"),
        ("squares", 1, "story"),
        ("squares", 2, "story"),
        ("house_rules", 0, "title"),
        ("cards", 0, "text"),
        ("cards", 0, "explain"),
        ("cards", 1, "answers", 1, "text"),
    ):
        assert "Żubr" in words_on(shown(tab, *keys, text="Żubr")), keys
    assert shown(tab, "squares", 0, "about", text="Żubr") is None
    assert shown(tab, "cards", 9, "text", text="Żubr") is None
    assert tab.text("race.toml") == before
    for path in "/write", "/write?square=7", "/write/object", "/write/translate?language=en":
        assert "cannot be shown yet" not in tab.page(path)


def test_a_plain_square_is_shown_and_named(tab):
    preview = shown(tab, "squares", 1, "story", text="Mind the step.", square=11)
    assert "Move Red 1 to 11. Mind the step." in words_on(preview)
    box = Tags(tab.page("/write?square=11")).by_id["race-toml-squares-1-name"]
    tab.do("/edit", at=box["name"], texts=["Step"], square=11)
    assert tomllib.loads(tab.text("race.toml"))["squares"][1] == {"at": 11, "name": "Step"}


def test_cutting_as_much_as_it_says_makes_a_story_fit(tab):
    story = (
        "The water is cold and deep here, and the stones are green and slippery all the year round."
    )
    preview = shown(tab, "squares", 0, "story", text=story)
    assert "The water is cold" in words_on(preview)
    cut = int(re.fullmatch(r"This is too long .* about (\d+) letters\.", *preview["mistakes"])[1])
    assert shown(tab, "squares", 0, "story", text=story[:-cut])["mistakes"] == []


def test_a_character_with_no_glyph_is_named_and_the_rest_is_drawn(tab):
    preview = shown(tab, "title", text="Geese 🦆")
    assert "Take out 🦆" in preview["mistakes"][0]
    assert words_on(preview).startswith("Geese ?")


def test_the_picture_does_not_wait_for_a_page_that_is_being_made(tab):
    tab.page("/write")
    with tab.studio.lock:
        assert words_on(shown(tab, "title", text="Quick")).startswith("Quick")


def test_a_dragged_area_adds_a_detail_or_moves_the_chosen_one(tab):
    tab.do("/write/object/area", detail=None, area=[0.1, 0.2, 0.30004, 0.5])
    tab.do("/write/object/area", detail=None, area=[0, 0, 1, 1])
    tab.do("/write/object/area", detail=1, area=[0.5, 0.5, 1, 1])
    for area in [0.5, 0.5, 0.5, 1], [0, 0, 2, 1], "wide", [0, 0, 1]:
        assert tab.post("/write/object/area", area=area).status == 422
    assert tab.post("/write/object/area", detail=2, area=[0, 0, 1, 1]).status == 422
    details = tomllib.loads(tab.text("race.toml"))["details"]
    assert [each["area"] for each in details] == [[0.1, 0.2, 0.3, 0.5], [0.5, 0.5, 1, 1]]


def test_the_object_shows_the_plan_when_the_scan_is_lost(open_studio):
    assert "The plan of the board" in open_studio("examples/oval.toml").page("/write/object")

"""Every key of the board's model is offered by a page, and what is set there lands in the file."""

import json
import tomllib

import pytest

from hostsim.authoring.editing.keys import Address, value_at
from hostsim.files.board.model import BoardFile
from hostsim.studio._forms import Forms
from tests.support.marking import picture
from tests.support.studio import Tags

# It has no format, because that key is offered only while it is wrong.
BOARD = """\
title = "Race"
last = 20
[sheet]
track = "oval"
[[squares]]
at = 4
go = 9
[[squares]]
at = 6
wait = 1
[[squares]]
at = 8
draw = "Quiz"
[[cards]]
deck = "Quiz"
text = "Which?"
answers = [{ text = "This" }]
[[cards]]
deck = "Luck"
text = "Rain."
"""
PAGES = [
    "/board",
    "/rules/game",
    "/write",
    "/write/object",
    *(f"/rules?square={square}" for square in (4, 6, 8, 10)),
    *(f"/rules/cards?card={card}" for card in (0, 1)),
]
SCHEMA = BoardFile.model_json_schema()


def keys_of(schema, path=()):
    """Those that have no keys of their own, such as ("house_rules", "waits", "at")."""
    inner = schema.get("items", schema)
    if "$ref" in inner:
        inner = SCHEMA["$defs"][inner["$ref"].rpartition("/")[2]]
    if "properties" not in inner:
        yield path
    for name, each in inner.get("properties", {}).items():
        yield from keys_of(each, (*path, name))


def key_at(address):
    return tuple(key for key in address.keys if not str(key).isdecimal())


def offered(tab, pages):
    """By key: the controls that are typed in, and the buttons and forms that add it."""
    controls, adders = {}, {}
    for tag in (tag for page in pages for tag in Tags(tab.page(page)).all):
        if "data-edit" in tag:
            controls.setdefault(key_at(Address.read(tag["name"])), tag)
        elif tag.get("data-do") == "/add":
            at = Address.read(json.loads(tag["data-with"])["at"])
            adders.setdefault((key_at(at), tag["tag"]), at)
    return controls, adders


def written(tab, at):
    return value_at(tomllib.loads(tab.text(at.file)), at.keys)


def another_value(key, now):
    """What to type, and what the file should then have."""
    if key.shape == "flag":
        return ["y"], True
    if key.type == "array":
        texts, value = another_value(key.item, now[0] if isinstance(now, list) else now)
        return texts, [value]
    if key.type == "string":
        values = [value for value, _ in key.choices] or ["Typed"]
    else:
        least = int(key.limits[0] or 0)
        values = [least + 1, least + 2]
    value = next(each for each in values if each not in (now, key.default))
    return [str(value)], value


@pytest.mark.slow
def test_every_key_of_a_board_is_offered_and_lands_in_the_file(open_studio):
    tab, landed, pressed = open_studio(race=BOARD), set(), set()
    while True:
        controls, adders = offered(tab, PAGES)
        if not (unpressed := [each for each in adders if each not in pressed]):
            break
        for each in unpressed:
            before = written(tab, at := adders[each])
            typed = {"key": "3"} if each[1] == "form" else {}
            tab.do("/add", at=at.text, square=10, **typed)
            assert written(tab, at) != before, at
            if written(tab, at) is True:  # such a rule has no box: its button sets it
                landed.add(key_at(at))
            pressed.add(each)

    assert 'data-upload="/board/scan"' in tab.page("/board")
    tab.ask("PUT", "/board/scan?name=scan.png", picture())
    tab.do("/board/mark", verb="add", centre=[0.5, 0.25])
    sheet = written(tab, Address("race.toml") / "sheet")
    assert (sheet["image"], sheet["centres"]) == ("scan.png", [[0.5, 0.25]])
    landed |= {("sheet", "image"), ("sheet", "centres")}
    controls |= offered(tab, ["/board"])[0]

    forms = Forms(tab.studio.exhibit())
    for key, control in controls.items():
        at = Address.read(control["name"])
        texts, value = another_value(forms.key(at), written(tab, at))
        values = {"card": 0, "answer": 0}  # the page sends these with "This answer is right"
        tab.do(control["data-edit"], at=at.text, texts=texts, **values)
        assert written(tab, at) == value, at
        landed.add(key)
    assert landed == set(keys_of(SCHEMA))

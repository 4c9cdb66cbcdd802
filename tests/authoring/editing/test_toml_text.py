"""One value changes, and nothing else does."""

import copy
import random
import re
import tomllib

import pytest

from hostsim.authoring.editing.keys import value_at
from hostsim.authoring.editing.toml_text import line_of, source_of, with_value, without
from tests.support.paths import ROOT

AWKWARD = '''\
# top
Title = "a # b = [c"  # why
dice = [
    6,  # red
    6   # blue
]
object.maker = 'me'
openings = { dice = [6, 3], go = 26 }

[[Squares]]  # first
at = 3
leads = {1 = 5, "2" = 6}

# about the cards
[[cards]]
text = """
[[not]] a heading
"""
[[cards.answers]]
text = "a"

[[cards]]
answers = [
    { text = "x" },  # wrong
    { text = "y", right = true },
]

[[Squares]]
at = [4, 5]

# the sheet
[sheet]
note = "n"'''
FILES = [AWKWARD, *((ROOT / f"{n}.toml").read_text("utf-8") for n in ("boards/oca", "boards/oie"))]
VALUES = [7, 0.5, True, 'a "b" \\ é', 'two\n\n"""lines"', [1, 2, 3], ["x"], {"a": 1}]


def places(data, keys=()):
    if keys:
        yield keys
    inner = data.items() if isinstance(data, dict) else ()
    for key, value in enumerate(data) if isinstance(data, list) else inner:
        yield from places(value, (*keys, key))


def pruned(data):
    """A table or a list that has been emptied may go with its last line."""
    if isinstance(data, dict):
        return {key: kept for key, each in data.items() if (kept := pruned(each)) not in ({}, [])}
    return list(map(pruned, data)) if isinstance(data, list) else data


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits_gives_the_data_expected_and_keeps_each_comment_line(seed):
    chance, text = random.Random(seed), FILES[seed % 3]
    remarks = re.findall(r"(?m)^#.*", text)
    for _ in range(40):
        data = tomllib.loads(text)
        keys = chance.choice(list(places(data)))
        old, parent, value = value_at(data, keys), value_at(data, keys[:-1]), chance.choice(VALUES)
        if chance.random() < 0.25:
            del parent[keys[-1]]
            text = without(text, keys)
        elif isinstance(old, dict):
            old["new"] = value
            text = with_value(text, (*keys, "new"), value)
        elif old and isinstance(old, list) and isinstance(old[0], dict):
            old.append(copy.deepcopy(old[0]) or {"a": 1})
            text = with_value(text, (*keys, len(old) - 1), old[-1])
        else:
            parent[keys[-1]] = value
            text = with_value(text, keys, value)
        assert pruned(tomllib.loads(text)) == pruned(data), (keys, text)
    assert re.findall(r"(?m)^#.*", text) == remarks


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (("title",), "x", '"a # b = [c"  #', '"x"  #'),
        (("last",), 9, "go = 26 }\n", "go = 26 }\nlast = 9\n"),
        (("dice",), [4, 8], "6,  # red\n    6 ", "4,  # red\n    8 "),
        (("object", "date"), "1790", "go = 26 }\n", 'go = 26 }\nobject.date = "1790"\n'),
        (("squares", 0, "go"), 9, "= 6}\n\n# about", "= 6}\ngo = 9\n\n# about"),
        (("squares", 0, "leads", "3"), 7, '"2" = 6}', '"2" = 6, 3 = 7}'),
        (("squares", 1, "leads", "3"), 7, "[4, 5]\n", "[4, 5]\nleads = { 3 = 7 }\n"),
        (("squares", 2), {"at": 8}, "[4, 5]\n", "[4, 5]\n\n[[Squares]]\nat = 8\n"),
        (
            ("cards", 0, "answers", 1),
            {"text": "b"},
            '"a"\n',
            '"a"\n\n[[cards.answers]]\ntext = "b"\n',
        ),
        (("cards", 1, "answers", 0, "pay"), 1, '"x" }', '"x", pay = 1 }'),
        (("cards", 1, "answers", 2), {"text": "z"}, "true },\n", 'true },\n    { text = "z" },\n'),
        (("openings", 0, "go"), 9, "go = 26", "go = 9"),
        (
            ("openings", 1),
            {"go": 9},
            "{ dice = [6, 3], go = 26 }",
            "[{ dice = [6, 3], go = 26 }, { go = 9 }]",
        ),
        (("printed", "win"), 3, '"n"', '"n"\n\n[printed]\nwin = 3\n'),
        (("cards", 1, "answers", 1, "right"), None, ", right = true }", " }"),
        (("cards", 1, "answers", 1), None, '\n    { text = "y", right = true },', ""),
        (("squares", 1), None, "\n[[Squares]]\nat = [4, 5]\n", ""),
    ],
)
def test_an_edit_looks_as_if_it_were_typed(keys, value, old, new):
    edited = without(AWKWARD, keys) if value is None else with_value(AWKWARD, keys, value)
    assert AWKWARD.count(old) == 1
    assert edited.rstrip("\n") == AWKWARD.replace(old, new).rstrip("\n")


def test_a_lone_table_becomes_a_list_when_it_is_added_to():
    text = with_value("[squares]  # one\nat = 3\n", ("squares", 1), {"at": 4})
    assert text == "[[squares]]  # one\nat = 3\n\n[[squares]]\nat = 4\n"


def test_a_word_files_deep_key_gets_a_heading_beside_its_kin():
    text = '[boards.ours]\ntitle = "A"\n\n[web]\nplay = "B"\n'
    text = with_value(text, ("boards", "ours", "squares", "6", "name"), "Pont")
    assert '"A"\n\n[boards.ours.squares.6]\nname = "Pont"\n\n[web]' in text


def test_a_value_and_its_line_are_found():
    assert source_of(AWKWARD, ("squares", 1, "at")) == "[4, 5]"
    assert AWKWARD.split("\n")[line_of(AWKWARD, ("squares", 1, "go")) - 1] == "[[Squares]]"

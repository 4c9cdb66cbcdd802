"""A screen with real type quotes the print's own wording of a rule."""

import json

import pytest

from hostsim.view.builder import ViewBuilder
from hostsim.view.desktop.editions import edition_data
from hostsim.view.edition import Editions

BRIDGE = "Pay a {ſtake}. Go to No. 12."


@pytest.fixture
def quoting(tabletop, tmp_path):
    def table(keys, language="en"):
        (words := tmp_path / "quoted.toml").write_text(
            f'language = "{language}"\n[boards.goose.transcription]\n'
            '3 = ["Pay a {ſtake}.", "Go to No. 12."]\n9 = "Begin again."',
            encoding="utf-8",
        )
        return tabletop(f"board = 'goose'\nlanguage = '{language}'\nwords = '{words}'\n{keys}")

    return table


def sentences(table):
    editions = Editions(lambda *which: json.loads(json.dumps(edition_data(table.drive, *which))))
    return ViewBuilder(editions).view(table.status, table.language)["card"]["sentences"]


@pytest.mark.parametrize(
    ("language", "quotation"),
    [
        ("en", f"The print says: “{BRIDGE}”"),
        ("fr", f"L’estampe dit\xa0: «\xa0{BRIDGE}\xa0»"),
        ("sv", f"“{BRIDGE}”"),
    ],
)
def test_the_explanation_quotes_a_rule_once_where_it_cites_it(quoting, language, quotation):
    table = quoting("players = 2", language)
    table.run("roll 4+2")
    assert quotation not in sentences(table)
    table.run("press menu\nwait ready\npress 2\nwait ready")
    said = list(sentences(table))
    table.run("press throw\nwait ready")
    said += sentences(table)
    assert said.count(quotation) == 1 and said[said.index(quotation) - 1].endswith("3)")
    assert not any("Begin again." in sentence for sentence in said)


def test_an_exhibit_quotes_the_rule_with_the_turn(quoting):
    table = quoting("mode = 'exhibit'")
    table.run("press throw\npress throw\nwait ready\nroll 4+2")
    assert sentences(table)[-1] == f"The print says: “{BRIDGE}”"

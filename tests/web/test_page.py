"""What goes into the web page: its table, its data, its sheets and its fonts."""

import io
import json
import re
from base64 import b64decode

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from hostsim.files.board import load_board
from hostsim.files.table import load_table
from hostsim.web import _fonts, page_files
from hostsim.web._data import language_data
from hostsim.web._page import finished
from hostsim.web._scripts import literal, versioned
from hostsim.web.table import playing_drive
from tests.support.paths import EXAMPLES
from tests.support.scripts import set_by

AWKWARD = '</script><b a="1">\'&amp;\\1\u2028'


@pytest.fixture
def drive_of(tmp_path):
    def drive_of(text, board=None, kiosk=False):
        (tmp_path / "table.toml").write_text(text, encoding="utf-8")
        return playing_drive(load_table(tmp_path / "table.toml"), board, kiosk)

    return drive_of


def config_of(drive):
    return json.loads(drive.files["data/table.json"])


@pytest.fixture(scope="module")
def oval():
    return page_files(playing_drive(load_table(EXAMPLES / "oval-table.toml")), 200)


@pytest.fixture(scope="module")
def data(oval):
    return set_by(oval["data.js"])["data"]


def test_an_exhibit_becomes_a_home_table_that_asks_and_has_every_button(drive_of):
    config = config_of(drive_of('mode = "exhibit"\nplayers = 6\npins = {dice="none", menu="none"}'))
    assert (config["mode"], config["players"], config["asks"]) == ("home", None, True)
    assert {"throw", "menu", *"123456"} <= set(config["buttons"])
    assert [board["rules"] for board in config["boards"]] == [["quick"]]


def test_rules_players_and_languages_that_a_file_fixes_are_kept(drive_of):
    exhibit = config_of(drive_of('mode = "exhibit"\nrules = []\nlanguages = ["en"]'))
    assert (exhibit["boards"][0]["rules"], exhibit["languages"]) == ([], ["en"])
    home = config_of(drive_of('board = "goose"\nplayers = 3\nlanguage = "fr"'))
    assert (home["players"], home["languages"]) == (3, ["fr", "en"])


@pytest.mark.parametrize(
    ("text", "players", "idle", "rules"),
    [
        ("", 4, 60, ["quick"]),
        ('mode = "exhibit"\nplayers = 6\nidle = 90\nrules = []', 6, 90, []),
        ('board = ["mansion", "goose"]\nrules = ["long-waits", "quick"]', 4, 60, ["quick"]),
    ],
)
def test_a_kiosk_is_an_exhibit_of_the_first_board(drive_of, text, players, idle, rules):
    config = config_of(drive_of(text, kiosk=True))
    assert (config["mode"], config["players"], config["idle"]) == ("exhibit", players, idle)
    assert [board["rules"] for board in config["boards"]] == [rules]


def test_a_tables_own_languages_come_before_the_shipped_ones_if_there_are_too_many(
    drive_of, tmp_path
):
    own = ["de", "nl", "it", "es", "pt", "sv", "da"]
    for code in own:
        (tmp_path / code).write_text(f'language = "{code}"\nchoices.language_name = "{code}"')
    drive = drive_of(f'board = "goose"\nplayers = 2\nlanguage = "de"\nwords = {own}')
    assert drive.contents.languages == ["de", "en", *own[1:]]


def test_a_grid_that_is_too_small_grows(drive_of):
    drive = drive_of("players = 2\ngrid = {columns = 4, rows = 4}", load_board("goose"))
    assert len(drive.contents.table.layout(drive.contents.boards[0]).areas) == 64


@pytest.mark.slow
def test_a_traced_print_is_one_picture_for_all_languages(oval, data):
    (board,) = data["boards"]
    assert [path for path in oval if path.startswith("sheets/")] == ["sheets/0.webp"]
    address = versioned("sheets/0.webp", oval["sheets/0.webp"])
    assert [each["layers"]["quick"] for each in board["editions"].values()] == [[address]] * 2
    width, height = Image.open(io.BytesIO(oval["sheets/0.webp"])).size
    assert (width, height) == (200, round(200 * board["size"][1] / board["size"][0]))


@pytest.mark.slow
def test_each_language_has_the_rules_with_and_without_a_house_rule(data):
    editions = data["boards"][0]["editions"]
    assert [list(edition["rules"]) for edition in editions.values()] == 2 * [["", "quick"]]
    english = editions["en"]
    quick = set(english["rules"]["quick"]) - set(english["rules"][""])
    assert any("Reach or pass 63" in english["paragraphs"][place]["body"] for place in quick)


def test_every_choice_of_house_rules_that_can_be_played_has_its_rules(drive_of):
    found = drive_of('board = "goose"\nplayers = 2\nlanguages = []').contents
    rules = language_data(found, "en", {(0, "en"): {}})["editions"][0]["rules"]
    lengths, waits = ["bounce", "quick"], ["bounce+long-waits", "long-waits", "long-waits+quick"]
    assert set(rules) == {"", *lengths, *waits}


def test_the_words_have_plural_forms_and_no_break_spaces(data):
    assert [language["name"] for language in data["languages"]] == ["English", "Français"]
    english, french = data["words"]["en"], data["words"]["fr"]
    assert english["window.counters"] == {"one": "{n}\xa0counter", "other": "{n}\xa0counters"}
    assert (english["display.owes"], french["panel.throw"]) == ("owes\xa0{n}", "LANCER")
    assert set(english) == set(french)


def test_any_text_stays_a_text_in_a_script():
    script = literal({"title": AWKWARD})
    assert script.isascii() and "<" not in script
    assert json.loads(script) == {"title": AWKWARD}


def test_a_page_gets_its_title_its_language_and_addresses_that_follow_the_files(drive_of, tmp_path):
    (tmp_path / "fr.toml").write_text("language = 'fr'\nboards.goose.title = '</title>&\\1'")
    drive = drive_of('board = "goose"\nplayers = 2\nlanguage = "fr"\nwords = "fr.toml"')
    page = b'<html lang="en"><title>X</title><script src="data.js"></script><a href="#rules">'
    first, second = (
        finished({"index.html": page, "data.js": script}, drive)["index.html"].decode()
        for script in (b"1", b"2")
    )
    assert first == (
        '<html lang="fr"><title>&lt;/title&gt;&amp;\\1</title>'
        f'<script src="{versioned("data.js", b"1")}"></script><a href="#rules">'
    )
    assert first != second


def sans_in(files):
    rules = files["fonts.css"].decode().split("@font-face")
    rule = next(rule for rule in rules if '"Gooselight Sans"' in rule)
    return TTFont(io.BytesIO(b64decode(re.search('base64,([^"]+)', rule)[1])))


@pytest.mark.slow
def test_the_fonts_hold_the_tables_alphabets_and_bring_their_licences(oval, monkeypatch):
    latin = sans_in(oval).getBestCmap()
    assert ord("é") in latin and ord("Ж") not in latin
    assert {"licenses/atkinson-hyperlegible.txt", "licenses/eb-garamond.txt"} <= set(oval)

    monkeypatch.setattr(_fonts, "_GARAMOND", ())  # it is slow to cut
    russian = _fonts.font_files(["Гусь"])
    assert ord("Ж") in sans_in(russian).getBestCmap()
    assert b"Open Font License" in russian["licenses/source-sans-3.txt"]

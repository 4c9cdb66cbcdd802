"""A slip of the hand, or of a word processor, is named by its cause."""

from pathlib import Path

import pytest

from hostsim.files.board import load_board
from hostsim.odds.finding import alternatives

BOARD = 'format = 1\ntitle = "Race"\nlast = 20\n'
SQUARE = BOARD + "[[squares]]\nat = 3\n"


def check(command, text, *more):
    Path("mine.toml").write_text(text, encoding="utf-8")
    return command("check", *more, "mine.toml")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[grid]\npitch = 33,33", "A number has no comma"),
        (BOARD + "dice = 6, 6", "A number has no comma"),
        (SQUARE + "forward = –3", "Type a plain -"),
        (SQUARE + "forward = −3", "Type a plain -"),
        (SQUARE + 'name = "Well”', "not curly ones"),
        (SQUARE + 'name = “Well"', "not curly ones"),
        (SQUARE + "name = 'Well’  # deep", "not curly ones"),
        ('names = ["Anna”, "Ben"]', "not curly ones"),
        (SQUARE + 'name = "L’oie – 1,5\n', "has no closing"),
        (SQUARE + 'name = "Le "jeu" ?"', "quotes inside the text"),
        ("[grid]\npitch = 33mm", "with no unit"),
        (BOARD + "dice = [4-6]", "A list has no ranges"),
        ("board = goose", 'text in "quotes"'),
        ('languages = "en, fr"', 'languages: For several, write a list: ["en", "fr"].'),
        ('languages = ["en; pt-br"]', '["en", "pt-br"]'),
        ('names = "Anna, Ben, Zoë"', 'display. For several, write a list: ["Anna", "Ben", "Zoë"]'),
        ('board = "goose, mansion"', '["goose", "mansion"]'),
        ('words = "a.toml, b.toml"', '["a.toml", "b.toml"]'),
        ('rules = "quick, long-waits"', '["quick", "long-waits"]'),
        ('[pins]\ndice = "GP6, GP7"', '["GP6", "GP7"]'),
        (BOARD + 'dice = "6, 6"', "dice: is one text. For several, write a list: [6, 6]."),
        (BOARD + 'lengths = "bounce, quick"', '["bounce", "quick"]'),
        ('language = "en."\n[headlines]\nmenu = "Menu"', 'a language\'s code, such as "nl"'),
        ("pace = nan", "pace: is nan. Write a number."),
        ("pace = [8]", "pace: is [8]. Write a number"),
        ("idle = 2026-01-02", "idle: is 2026-01-02. Write a whole number."),
        (BOARD + "[sheet]\ncentres = 3", "sheet.centres: is 3. Write a list in [brackets]."),
        (BOARD.replace("Race", "a" * 61), "Shorten it to 60 characters."),
        ('[boards.goose.squares]\nsix = {name = "x"}', "squares.six: is 'six'. Write a whole"),
        (r'board = "games\new.toml"', "Write / between folders"),
        (SQUARE + r'picture = "art\bee.png"', "Write / between folders"),
        (SQUARE + "other_pays = 1", "Move it above the first heading."),
        (SQUARE + "counters = 9", "it above the first heading."),
        ("other_pays = 1\n" + SQUARE + "other_pays = 1", "the first heading, and is there already"),
    ],
)
def test_a_refusal_names_the_slip(command, text, said):
    result = check(command, text)
    assert (result.status, said in result.err) == (2, True), result.err


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('names = "Al, Bo"', 'one player. For several, write a list: ["Al", "Bo"].'),
        ('[pieces]\nmove = "Move."', "pieces.move: leaves out {moves}."),
        ('[headlines]\nwins = "{{who}} wins!"', "braces are shown as they are. Write {who}."),
        ('[headlines]\nplayers = {one = "Alone", other = "Many"}', "players: leaves out {n}."),
        ('[sentences]\nmisses_one = "Miss a turn."', "misses_one: leaves out {who}."),
        ('[panel]\n[rules]\nwait = "miss turns"', "rules.wait: leaves out {n}."),
    ],
)
def test_a_warning_names_the_slip(command, text, said):
    result = check(command, text)
    assert (result.status, result.err.count("warning"), said in result.err) == (0, 1, True)


def test_a_form_for_one_needs_no_number_and_an_empty_text_no_slot(command):
    text = '[headlines]\nwins = ""\nplayers = {one = "Alone", other = "{n} of you"}'
    assert "a sound word file" in check(command, text).out


def test_a_key_that_resembles_another_kind_of_file_is_only_a_slip(command):
    assert "Did you mean board?" in check(command, 'boards = "oca"', "goose", "--table").err


@pytest.mark.parametrize(
    ("finish", "rules", "compared"),
    [
        ("restart", [], [[], ["bounce"], ["quick"]]),
        ("bounce", [], [[], ["quick"]]),
        ("bounce", ["bounce"], [["bounce"], ["quick"]]),
        ("bounce", ["quick"], [["quick"], []]),
        ("reach", [], [[], ["bounce"]]),
    ],
)
def test_the_odds_compare_each_game_once(tmp_path, finish, rules, compared):
    (tmp_path / "mine.toml").write_text(f'{BOARD}finish = "{finish}"')
    assert list(alternatives(load_board(tmp_path / "mine.toml"), rules)) == compared


@pytest.mark.parametrize(
    ("typed", "name"), [("ｇｏｏｓｅ", "goose"), ("Oca Italiana", "oca-italiana")]
)
def test_a_shipped_board_is_found_however_its_name_is_typed(typed, name):
    assert load_board(typed).path.stem == name


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ('[details]\nname = "A"\n[details]\nname = "B"', "put [[details]] above each"),
        ('[[details]]\nname = "A"\narea = ["1mm", "2mm", "3mm", "4mm"]', "as fractions"),
        ('[sheet]\ntrack = "oval"\nwidth = "50cm"', "Give millimetres"),
        ('[sheet]\ntrack = "oval"\nwidth = 50', "Give millimetres"),
        ("[object]\nnumber = 1921.40", 'lost a final 0. Put it in "quotes"'),
        ('[[squares]]\nat = 3\npicture = "My bee"', 'Did you mean "my bee.jpg"?'),
    ],
)
def test_a_curators_slip_gets_the_remedy_that_is_meant(command, tmp_path, keys, remedy):
    (tmp_path / "my bee.jpg").touch()
    (tmp_path / "bees.toml").write_text(f'format = 1\ntitle = "Bees"\nlast = 24\n{keys}')
    done = command("check", "bees.toml")
    assert done.status == 2 and done.err.count(remedy) == 1

import codecs
import json
import re
import shlex
import unicodedata
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from hostsim.files.board import load_board
from hostsim.files.table import load_table
from tests.support.paths import EXAMPLES, ROOT

HEAD = 'format = 1\ntitle = "Café Race"\nlast = 30\n'
RACE = (
    HEAD
    + 'dice = [6, 6]\nfinish = "bounce"\n[[squares]]\nat = 6\nname = "Pâté"\npay = 1\ngo = 12\n'
)


def save(text, name="mine.toml"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


@pytest.mark.slow
def test_the_tutorial_prints_what_it_says(command):
    tutorial = (ROOT / "docs/guides/own-game.md").read_text(encoding="utf-8")
    save(re.search(r"```toml\n(.*?)```", tutorial, re.DOTALL)[1], "school.toml")
    runs = re.findall(r"^\$ gooselight (.*)\n((?:(?!\$|```).*\n)*)", tutorial, re.MULTILINE)
    assert len(runs) == 4
    for arguments, shown in runs:
        printed = command(*shlex.split(arguments)).out.splitlines()
        assert set(shown.splitlines()) <= set(printed)


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [*ROOT.glob("examples/*.toml"), *ROOT.glob("boards/**/*.toml")], ids=lambda p: p.name
)
def test_every_shipped_file_passes_its_check(command, path):
    assert "a sound" in command("check", path).out


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + RACE.encode(),
        RACE.replace("\n", "\r\n"),
        RACE.replace("\n", "\r"),
        RACE.encode("utf-16"),
        codecs.BOM_UTF16_BE + RACE.encode("utf-16-be"),
        RACE.encode("utf-16-le"),
        RACE.encode("cp1252"),
        unicodedata.normalize("NFD", RACE),
        RACE.replace("last", "LAST").replace("[squares]", "[Squares]").replace("pay", '" Pay "'),
        RACE.replace('"bounce"', '" Bounce "').replace('"Pâté"', '" Pâté  "'),
        RACE.replace("= 30", '= " 30"').replace("[6, 6]", '["6", 6.0]').replace("= 12", '= "12"'),
        RACE.replace("at = 6", "at = [6]").replace("[[squares]]", "[squares]"),
    ],
    ids=range(12),
)
def test_a_board_as_people_save_it_is_the_same_board(command, saved):
    assert load_board(save(saved)).model_dump() == load_board(save(RACE)).model_dump()


def test_a_table_as_people_save_it_is_the_same_table(command):
    clean = 'mode = "exhibit"\nrules = ["long-waits"]\n[pins]\nthrow = "GP2"\nmenu = "none"'
    typed = 'Mode = "Exhibit "\nRULES = "Long Waits"\n[Pins]\nThrow = " gp2"\nmenu = false'
    tables = [load_table(Path(save(text))).model_dump() for text in (clean, typed.encode("utf-16"))]
    assert tables[0] == tables[1]


@pytest.mark.parametrize(
    ("text", "key", "remedy"),
    [
        (HEAD + 'finnish = "stay"', "finnish", "Did you mean finish?"),
        (HEAD + "squares = [{at = 3, goto = 9}]", "squares[1].goto", "Did you mean go?"),
        (HEAD + "squares = [{at = 3}, {at = [4, 3]}]", "squares[2].at", "listed twice"),
        (HEAD + "squares = [{at = 3, go = 31}]", "squares[1].go", "0 to 30"),
        (HEAD + "squares = [{at = 28, forward = 6}]", "squares[1].forward", "0 to 30"),
        (HEAD + "squares = [{at = 31}]", "squares[1].at", "1 to 30"),
        (HEAD + "squares = [{at = 30, go = 1}]", "squares[1].at", "Remove its effects"),
        (HEAD + "squares = [{at = 3, go = 9, again = true}]", "squares[1]", "Keep one"),
        (HEAD + 'squares = [{at = 3, picture = "brige"}]', "squares[1].picture", "bridge?"),
        (HEAD + "squares = [{at = 3, pay = true}]", "squares[1].pay", "whole number"),
        (HEAD + 'squares = [{at = 3, pay = "1.000"}]', "squares[1].pay", "digits only"),
        (HEAD + 'finish = "stay"', "finish", "square 29 could be left throwing for ever"),
        (HEAD + "dice = 2\nsquares = [{at = [8, 9], go = 1}]", "squares", "cannot be reached"),
        (
            HEAD + "dice = 2\nsquares = [{at = 1, go = 20}, {at = [8, 9], go = 4}]",
            "squares",
            "throwing for ever",
        ),
        (HEAD + 'squares = [{at = 3, hold = "displaced"}]', "squares[1].hold", '"swap"'),
        (
            HEAD
            + 'house_rules = [{name = "a", meeting = "swap"}, {name = "b", meeting = "return"}]',
            "house_rules[2]",
            "exclude each other",
        ),
        (HEAD + 'finish = "bounse"', "finish", "'bounce'"),
        (HEAD + "dice = [6, 6, 6]", "dice", "at most 2"),
        (HEAD + "Last = 31", "the file", "last twice"),
        (HEAD + "openings = [{dice = [7, 1], go = 9}]", "openings[1].dice", "cannot be thrown"),
        (HEAD.replace("30", "251"), "last", "at most 250"),
        (HEAD.replace("last = 30", ""), "last", "missing"),
        (HEAD.replace("1", "2", 1), "format", "Upgrade"),
        (HEAD.replace('"Café Race"', "“Race”"), "is not valid TOML", "straight quotes"),
        (HEAD + "#" * 1_000_000, "is larger than 1 MB", "right file"),
        (b"\x89PNG\0\0", "is not a text file", "UTF-8"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_in_a_board_is_named_with_its_remedy(command, text, key, remedy):
    for words in (["check"], ["odds", "--players", 2], ["print", "-o", "x.pdf"], ["play"]):
        result = command(*words, save(text))
        assert (result.status, result.out) == (2, "")
        assert f"mine.toml: {key}" in result.err
        assert remedy in result.err


@pytest.mark.parametrize(
    ("text", "key", "remedy"),
    [
        ("player = 2", "player", "Did you mean players?"),
        ("players = 13", "players", "at most 12"),
        ('[pins]\nthrow = "GP16"', "pins.throw", "used twice, also by pins.leds"),
        ('[pins]\nthrow = "GP25"', "pins.throw", "no pin of the Pico"),
        ("[pins]\nthrow = 20", "pins.throw", 'Write "GP20"'),
        ('[pins]\nscl = "GP3"', "pins.sda", "one I2C bus"),
        ('rules = ["quick", "bounce"]', "rules", "exclude each other"),
        ('board = "goose"\nrules = "swap"', "rules", "not a house rule of Game of the Goose"),
        ("[grid]\nrows = 5", "grid", "needs 64 cells"),
        ('board = "gooze"', "board", "Did you mean goose?"),
        ('language = "xx"', "language", "Use en or fr"),
        ('mode = "exhibit"\nboard = ["goose", "mansion"]', "board", "only one"),
    ],
)
def test_a_mistake_in_a_table_is_named_with_its_remedy(command, text, key, remedy):
    for words in (["check"], ["build", "out", "--table"], ["kit", "-o", "out", "--table"]):
        result = command(*words, save(text))
        assert (result.status, result.out) == (2, "")
        assert f"mine.toml: {key}" in result.err
        assert remedy in result.err
    assert not Path("out").exists()


def test_every_mistake_is_named_at_once(command):
    result = command("check", save(HEAD + 'colour = 1\nfinish = "x"\nsquares = [{at = "y"}]'))
    assert len(result.err.splitlines()) == 3


def test_a_big_board_needs_a_big_table_only_to_be_played(command):
    snakes = EXAMPLES / "snakes.toml"
    line = command("referee", snakes, "--players", 2, "--at", "99,78", "--json", 2, 1).out
    assert json.loads(line.splitlines()[1])["squares"] == [99, 100]
    assert "too big for the default table" in command("check", snakes).out
    assert "needs 101 cells" in command("play", snakes).err
    assert "needs 101 cells" in command("check", snakes, "--table", save("")).err


@pytest.mark.parametrize(
    ("keys", "at", "throw", "squares"),
    [
        ('dice = 6\nfinish = "stay"\nmeeting = "swap"', "28,3", "5", [28, 3]),
        ('dice = 6\nfinish = "stay"\nsquares = [{at = 28, again = true}]', "24,3", "4", [24, 3]),
        ('meeting = "share"', "5,7", "1+1", [7, 7]),
        ('meeting = "swap"', "5,7", "1+1", [7, 5]),
        ('meeting = "return"', "5,7", "1+1", [5, 7]),
        ("squares = [{at = 7, go = 30}]", "5,0", "1+1", [30, 0]),
    ],
)
def test_the_rules_of_other_boards(command, keys, at, throw, squares):
    result = command("referee", save(HEAD + keys), "--players", 2, "--at", at, "--json", throw)
    assert json.loads(result.out)["squares"] == squares
    assert json.loads(result.out)["counters"] == [0, 0]


@pytest.mark.parametrize("dice", ["[4]", "[20]", "[12, 8]"])
def test_a_bare_board_is_played_and_saved_with_any_dice(tabletop, command, dice):
    save(HEAD + f'dice = {dice}\nfinish = "reach"\nsquares = [{{at = [3, 9], forward = 2}}]')
    table = tabletop('board = "mine.toml"\nplayers = 3')
    while not table.game["over"]:
        table.run("press throw\nwait ready")
        game = table.game
        table.cut()
        assert table.game == game
    table.expect("wins!")


@pytest.mark.slow
def test_a_square_with_no_name_is_given_one_and_setup_times_the_board(tabletop, command):
    save(HEAD + "dice = 4\nsquares = [{at = 3, go = 9}]")
    table = tabletop('board = "mine.toml"')
    table.press("throw")
    assert re.fullmatch(r"3 Short \d min \(\d\)", table.screen[4])
    table.run("press throw\npress 5\nroll 3\nexpect Short cut\nexpect Move Red 1 to 9")


@pytest.mark.slow
def test_a_name_stays_plain_text_everywhere(tabletop, command):
    name = r'<b>&"{n}\%s~[/x]$'
    save(RACE.replace('"Pâté"', f"'{name}'").replace('"Café Race"', f"'{name}'"))
    assert f"Square 6: {name}." in command("referee", "mine.toml", "--players", 2, "3+3").out
    assert command("odds", "mine.toml", "--players", 1, "--plot", "odds.svg").out.startswith(name)
    assert "<b>" not in re.sub(r"<!--.*?-->", "", Path("odds.svg").read_text(), flags=re.DOTALL)
    tabletop('board = "mine.toml"\nplayers = 2').run(f"expect {name}\nroll 3+3\nexpect {name}")
    command("print", "mine.toml", "-o", "sheet.pdf")
    assert name in PdfDocument("sheet.pdf")[1].get_textpage().get_text_range()


def test_control_characters_in_a_file_never_reach_the_terminal(command):
    named = command("referee", save(RACE.replace("Pâté", r"\u001b[2J")), "--players", 1, "3+3")
    keyed = command("check", save(HEAD + r'"\u001b[2J" = 1'))
    assert "[2J" in named.out and "[2j" in keyed.err.lower()
    assert "\x1b" not in named.out + keyed.err

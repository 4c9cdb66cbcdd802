"""`words` writes every text out for a translator, and `check` lists what is still in English."""

import re
import tomllib
from pathlib import Path

import pytest
import tomlkit

from hostsim.files.board import SHIPPED, board_path, load_board
from hostsim.files.words import Texts, WordFile, load_words
from hostsim.files.words.phrasebook import Phrasebook
from tests.support.paths import SAMPLES
from tests.support.pseudo import LANGUAGE, pseudo

RELEASED = SAMPLES / "release-1/translation.toml"


@pytest.fixture
def table(tmp_path):
    """A Goose exhibit that names a word file which is not there yet."""
    path = tmp_path / "table.toml"
    path.write_text('mode = "exhibit"\nlanguages = ["en", "el"]\nwords = "el.toml"')
    return path


def read(name):
    return Path(name).read_text(encoding="utf-8")


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def test_every_text_comes_with_its_english_its_place_and_its_room(command, table):
    assert command("words", "el", "--table", table, "-o", "el.toml").status == 0
    noted = r"#: English: .+\n#: Place: .{8,}\. Room: .{5,}\.\n([\w.-]+) = "
    keys = re.findall(noted, read("el.toml"))
    assert keys[0] == "title" and keys.index("squares.6.story") < keys.index("wins")
    assert "right_headline" not in keys
    assert {"title", "credit", "about.long-waits", "squares.6.story"} < set(keys)
    assert len(keys) + 2 == len(re.findall(r"(?m)^[\w.-]+ = ", read("el.toml")))


def test_a_file_filled_in_from_its_own_notes_leaves_nothing_in_english(command, table):
    command("words", LANGUAGE, "--table", table, "-o", "el.toml")
    assert "squares.6.story" in command("check", table).out

    def filled(found):
        if "https://" in found[2]:
            return found[0]
        # A plural table's names are not texts, and stay as they are.
        english = found[2].replace("\\n", " ")
        return found[1] + re.sub(r'"(?:[^"\\]|\\.)*"', lambda text: pseudo(text[0]), english)

    write("el.toml", re.sub(r"(#: English: (.+)\n.+\n\S+ = ).+", filled, read("el.toml")))
    done = command("check", table)
    assert done.out.endswith("The display is complete in el, and so is all else.\n"), done.err


@pytest.mark.parametrize(
    ("language", "forms"), [("uk", "one few many"), ("hu", "one other"), ("cy", "zero one two")]
)
def test_a_text_that_counts_has_a_blank_for_each_of_the_languages_forms(command, language, forms):
    command("words", language, "-o", "w.toml")
    assert " ".join(tomllib.loads(read("w.toml"))["pieces"]["do_pay"]).startswith(forms)


def test_translations_and_a_translators_comments_are_kept(command, table):
    write(
        "el.toml",
        """
        language = "el"
        # Isn't checked yet
        [Headlines]
        Still-There = 'Είστε "εκεί"; #1'   # too formal?
        [rules]
        [label]
        lasts = { one = "{n} λεπτό", other = "" }
        [boards.goose.squares]
        18 = { name = "Χήνα" }  # from the catalogue
        [boards.oca]
        title = "Χήνα"
        """,
    )
    command("words", "el", "--table", table, "-o", "el.toml")
    first = read("el.toml")
    data = tomllib.loads(first)
    assert data["headlines"]["still_there"] == 'Είστε "εκεί"; #1'
    assert data["label"]["lasts"] == {"one": "{n} λεπτό", "other": ""}
    assert data["boards"]["goose"]["squares"]["14"]["name"] == "Χήνα"
    assert data["boards"]["oca"] == {"title": "Χήνα"}
    assert "# too formal?\nstill_there" in first
    assert "# Isn't checked yet\n[headlines]" in first and "# from the catalogue" in first
    command("words", "el", "--table", table, "-o", "el.toml")
    assert read("el.toml") == first


def test_a_released_translation_says_the_same_once_it_is_written_afresh(command):
    before = load_words(RELEASED)
    write("w.toml", read(RELEASED))
    assert command("words", before.language, "-o", "w.toml").status == 0
    for name in ("goose", "mansion", "ganzenbord"):
        old, new = (
            Texts(load_board(name), before.language, [file]).runs
            for file in (before, load_words(Path("w.toml")))
        )
        for key, run in old.items():
            assert [phrase.text for phrase in run] == [phrase.text for phrase in new[key]]


def test_a_copy_of_a_shipped_board_is_offered_the_shipped_french(command):
    write("ours.toml", read(board_path("goose")).replace('"Well"', '"Old Pump"'))
    write("table.toml", 'board = "ours.toml"')
    done = command("words", "fr", "--table", "table.toml", "-o", "fr.toml")
    assert "of which 1 would be in English" in done.out
    words = Phrasebook(load_board("ours.toml"), "fr", [load_words(Path("fr.toml"))])
    assert (words.name(6), words.name(31)) == ("Pont", "Old Pump")


@pytest.mark.parametrize(
    ("language", "there", "cause"),
    [
        ("el", 'language = "nl"', "is in nl, not el"),
        ("el", 'format = 1\ntitle = "Mine"\nlast = 9', "is a board file"),
        ("el", 'language = "el"\n[rows]\nplayer = "open', "not valid TOML"),
        ("Greek", "", "not a language's code"),
        ("he", "", "Hebrew"),
    ],
)
def test_what_cannot_be_done_is_named_and_the_file_is_untouched(command, language, there, cause):
    write("w.toml", there)
    done = command("words", language, "-o", "w.toml")
    assert (done.status, read("w.toml")) == (2, there)
    assert cause in done.err


def test_a_tilde_is_a_space_in_a_boards_small_print_too(tmp_path):
    write(tmp_path / "w.toml", '[boards.goose]\ncredit = "V&A~1"\nabout.long-waits = "Two~turns."')
    words = Phrasebook(load_board("goose"), "en", [load_words(tmp_path / "w.toml")])
    assert (words.credit, words.house_rule("long-waits").about) == ("V&A\xa01", "Two\xa0turns.")


@pytest.mark.parametrize(
    ("written", "shown"),
    [("Pont~6~!", "Pont 6 !"), ("~1790 (~90)", "~1790 (~90)"), ("1725~75 ~ a", "1725~75 ~ a")],
)
def test_a_tilde_joins_words_in_a_boards_title_names_and_stories(written, shown):
    square = {"name": written, "story": written}
    said = {"title": written, "house_rules": {"long-waits": written}, "squares": {6: square}}
    words = Phrasebook(load_board("goose"), "en", [WordFile(boards={"goose": said})])
    texts = [words.title, words.name(6), words.story(6), words.house_rule("long-waits").title]
    texts += [words.display.text("titles"), words.display.text("house_rules", 2)]
    assert {text.replace("\xa0", " ").replace("\u202f", " ") for text in texts} == {shown}


def test_a_table_may_name_several_word_files_that_are_yet_to_be_written(command):
    write("table.toml", 'languages = ["uk", "hu"]\nwords = ["uk.toml", "hu.toml"]')
    for language in ("uk", "hu"):
        done = command("words", language, "--table", "table.toml", "-o", f"{language}.toml")
        assert (done.status, done.err) == (0, "")


@pytest.mark.parametrize(
    ("language", "name", "done"),
    [
        ("uk", "Українська", ""),
        ("pt-BR", "Português (Brasil)", ""),
        ("fr-ca", "Français (Canada)", "Pont"),
    ],
)
def test_a_new_file_has_its_languages_name_and_its_parents_texts(command, language, name, done):
    command("words", language, "-o", "w.toml")
    data = tomllib.loads(read("w.toml"))
    assert data["choices"]["language_name"] == name
    assert data["boards"]["goose"]["squares"]["6"]["name"] == done


def test_a_countrys_code_is_doubted_and_its_languages_is_offered(command):
    done = command("words", "gr", "-o", "w.toml")
    assert done.status == 0 and "Greek is el." in done.err


def test_a_translation_whose_english_has_changed_is_kept_and_marked_once(command):
    board = 'format = 1\ntitle = "Mill"\nlast = 9\n[[squares]]\nat = 3\nname = "Weir"\nwait = 1'
    write("ours.toml", board)
    write("table.toml", 'board = "ours.toml"')
    write("w.toml", 'language = "hu"\n[boards.ours]\nsquares.3.name = "Gát"')
    words = ("words", "hu", "--table", "table.toml", "-o", "w.toml")
    assert not command(*words).err
    write("ours.toml", board.replace("Weir", "Lock").replace("Mill", "Canal"))
    assert command(*words).err.count("its English has changed") == 1
    assert not command(*words).err
    assert read("w.toml").count('The English was: "Weir"\nsquares.3.name = "Gát"') == 1


def test_check_lists_the_squares_that_a_word_file_leaves_in_english(command):
    squares = "\n".join(f'{at} = {{ name = "Deugd", story = "Goed zo." }}' for at in (1, 2, 4))
    write("af.toml", f'language = "af"\n[boards.mansion.squares]\n{squares}')
    listed = set(re.findall(r"squares\.(\d+)\.name", command("check", "af.toml").out))
    named = {entry.at[0] for entry in load_board("mansion").squares if entry.name}
    assert set(map(int, listed)) == named - {1, 2, 4}


def test_check_finds_no_english_in_the_shipped_french(command):
    for boards in SHIPPED[:3], SHIPPED[3:]:
        write("table.toml", f'language = "fr"\nboard = {list(boards)}')
        assert "complete in fr, and so is all else." in command("check", "table.toml").out


@pytest.mark.parametrize("key", ["headlines.players", "pieces.do_pay"])
@pytest.mark.slow
def test_plural_forms_that_are_alike_stay_translated(command, key):
    section, name = key.split(".")
    forms = {"one": "{n} Spieler", "other": "{n} Spieler"}
    Path("lb.toml").write_text(tomlkit.dumps({"language": "lb", section: {name: forms}}))
    first, second = (command("words", "lb", "-o", "lb.toml").out for _ in range(2))
    assert first == second
    assert tomlkit.parse(Path("lb.toml").read_text("utf-8"))[section][name] == forms


@pytest.mark.slow
def test_the_curators_own_board_comes_before_the_shipped_ones(command):
    write("ours.toml", 'format = 1\ntitle = "Mill"\nlast = 9')
    write("table.toml", 'board = ["goose", "ours.toml"]')
    command("words", "hu", "--table", "table.toml", "-o", "w.toml")
    headings = re.findall(r"(?m)^\[(.+)\]", read("w.toml"))
    assert headings[:3] == ["boards.ours", "boards.goose", "headlines"]

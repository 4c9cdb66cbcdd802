"""Plural forms, texts left empty, and the mistakes that a word file can hold."""

import pytest
from babel import Locale

from gooselight.drive import KEYS
from gooselight.show.words import Words
from hostsim.drive.compiler import compile_drive
from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts, load_words, shipped_words
from hostsim.files.words._checks import word_mistakes
from hostsim.files.words.keys import display_keys, given_keys, given_texts, wording_keys
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.files.words.plurals import forms_in

COUNTERS = {
    "uk": '{ one = "{n} фішку", few = "{n} фішки", many = "{n} фішок" }',
    "pl": '{ one = "{n} żeton", few = "{n} żetony", many = "{n} żetonów" }',
}
PLAIN = next(key for key in wording_keys().values() if not key.slots)
PLURAL = next(key for key in wording_keys().values() if key.slots == {"n"})


@pytest.fixture
def words(tmp_path):
    def load(language, text):
        (tmp_path / "mine.toml").write_text(f'language = "{language}"\n{text}', encoding="utf-8")
        return load_words(tmp_path / "mine.toml")

    return load


def said(file, key, *counts):
    texts = Texts(load_board("goose"), file.language, [file])
    return [texts.say(key, n=count, who="A").replace("\u202f", " ") for count in counts]


def beyond(key, value):
    return f"[{key.section}]\n{key.name} = {value}"


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("uk", ["1 фішку", "2 фішки", "5 фішок", "12 фішок", "21 фішку", "22 фішки"]),
        ("pl", ["1 żeton", "2 żetony", "5 żetonów", "12 żetonów", "21 żetonów", "22 żetony"]),
    ],
)
def test_a_turn_counts_in_the_languages_own_forms(tabletop, tmp_path, words, language, shown):
    words(language, f"[pieces]\ndo_pay = {COUNTERS[language]}")
    tolls = [f"[[squares]]\nat = {at}\npay = {t.split()[0]}" for at, t in enumerate(shown, 2)]
    board = 'format = 1\ntitle = "Tolls"\nlast = 30\ndice = [6]\ncounters = 99\n' + "\n".join(tolls)
    (tmp_path / "tolls.toml").write_text(board, encoding="utf-8")
    table = tabletop(
        f'board = "tolls.toml"\nplayers = 2\nlanguage = "{language}"\nwords = "mine.toml"'
    )
    table.roll(1)
    for text in shown:
        table.status.match.position.seat = 0
        table.roll(1)
        table.expect(text + ".")


@pytest.mark.parametrize("language", ["fr", "uk", "sl", "lv", "ro", "cy"])
def test_the_pico_picks_unicodes_form_for_every_count(words, language):
    forms = ", ".join(f'{form} = "{form} {{n}}"' for form in forms_in(language))
    file = words(language, f"[pieces]\ndo_pay = {{ {forms} }}")
    files = compile_drive(
        TableFile(board=["goose"], language=language, words=[str(file.path)])
    ).files
    keys = memoryview(files[f"data/{KEYS}"]).cast("I").tolist()
    on_pico = Words(keys, files[f"data/board0-{language}.bin"])
    counts = [*range(330), 1000, 1001, 1011, 1102, 32_767]
    expected = [f"{Locale(language).plural_form(n)} {n}" for n in counts]
    assert [on_pico.say("do_pay", n=n) for n in counts] == expected == said(file, "do_pay", *counts)


def test_every_count_that_a_visitor_reads_may_have_forms():
    counted = {name for name, key in display_keys().items() if key.counted}
    assert {"players", "minutes", "has", "owes", "purse", "idle_warning", "misses"} <= counted
    assert not {"square", "player", "foot_die", "players_many", "next_dice_one"} & counted


def test_in_french_nothing_is_singular(words):
    assert said(words("fr", ""), "purse_has", 0, 1, 2) == ["a 0 jeton", "a 1 jeton", "a 2 jetons"]
    assert said(words("en", ""), "purse_has", 0) == ["has 0 counters"]


def test_a_singular_without_its_number_serves_only_one(words):
    older = words("uk", '[sentences]\nmisses_one = "один"\nmisses_many = "{n} ходів"')
    assert said(older, "misses", 1, 2, 21) == ["один", "2 ходів", "21 ходів"]
    assert said(older, "misses_one", 1) + said(older, "misses_many", 2) == ["один", "2 ходів"]
    table = words("uk", '[sentences]\nmisses = { one = "один", few = "{n} x", many = "{n} y" }')
    assert said(table, "misses", 1, 2, 21) == ["один", "2 x", "21 y"]
    numbered = words("uk", '[pieces]\ndo_pay_one = "{n} x"\ndo_pay = "{n} y"')
    assert said(numbered, "do_pay", 1, 2, 21) == ["1 x", "2 y", "21 x"]


def test_an_older_key_rewords_only_what_it_did(words):
    assert said(words("en", '[headlines]\nplayers = "{n} folk"'), "players", 1, 2) == [
        *("1 player", "2 folk")
    ]
    released = words("sv", '[pieces]\ndo_pay = "zahle {n}"\n[values]\nhas = "hat {n}"')
    assert said(released, "meet_pay", 1, 2) == ["zahle 1", "zahle 2"]
    assert said(released, "purse_has", 1) + said(released, "staked", 1) == ["hat 1", ""]


def test_what_is_left_empty_is_not_given(words):
    file = words(
        "pl",
        '[headlines]\nmenu = " "\nwins = "{who} wygrywa"\ntest_colours = ["", "Zielony", ""]\n'
        'players = { one = "", few = "{n} graczy", many = "" }\n[choices]\nlevels = []\n'
        '[boards.goose]\nhouse_rules = { long-waits = "" }\nabout = { quick = "" }\n'
        + beyond(PLAIN, '""'),
    )
    book = Phrasebook(load_board("goose"), "pl", [file])
    assert book.display.text("menu") == "Menu"
    assert [phrase.text for phrase in book.display.runs["test_colours"]] == [
        *("Red", "Zielony", "Blue")
    ]
    assert said(file, "players", 1, 2, 5) == ["1 player", "2 graczy", "5 players"]
    assert book.house_rule("long-waits").title == "Long waits" and book.house_rule("quick").about
    assert file.wording() == {} and given_keys([file], "pl") == {"wins"}
    assert given_texts([file], "pl")["players"] == {"one": "", "few": "{n} graczy", "many": ""}


def test_beyond_the_display_a_table_needs_only_its_languages_forms(words):
    book = Phrasebook(load_board("goose"), "uk", [words("uk", beyond(PLURAL, COUNTERS["uk"]))])
    name = f"{PLURAL.section}.{PLURAL.name}"
    assert [book.say(name, n=n) for n in (21, 3, 0)] == ["21 фішку", "3 фішки", "0 фішок"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[pieces]\ndo_pay = { one = "x", lots = "y" }', "lots is not a plural form.*one, other"),
        ('[pieces]\ndo_pay = { one = "x" }', 'such as 0, 2, 3, 4. Add other = "..."'),
        ('[pieces]\ndo_pay = { one = "x", other = 2 }', 'needs 1 text in "quotes"'),
        ('[pieces]\ndo_pay = { one = "{m}", other = "y" }', r"braces.*Use \{n\}"),
        ('[pieces]\ndo_pay_one = { other = "y" }', "Call a table of forms do_pay"),
        ('[headlines]\nsquare = { other = "y" }', "counts nothing"),
        ('[headlines]\ntest_colours = ["x"]', "needs 3 texts"),
        (f'[{PLAIN.section}]\n{PLAIN.name}x = "y"', f"not a known key. Did you mean {PLAIN.name}"),
        (f'[{PLAIN.section}]\nfoot_over = "y"', r"Move it under \[rows\]"),
        (beyond(PLAIN, '"{x}"'), "Use no braces"),
        (beyond(PLAIN, '"{"'), "Use no braces"),
        (beyond(PLAIN, "3"), "needs 1 text"),
        (beyond(PLAIN, '["x"]'), "needs 1 text"),
        (beyond(PLAIN, '{ other = "x" }'), "counts nothing"),
        (beyond(PLAIN, r'"a\u001b[2J"'), r"invisible character, U\+001B"),
        (beyond(PLAIN, f'"{"x" * 5000}"'), "has 5,000 characters"),
        (beyond(PLAIN, '"جسر"'), "is Arabic"),
        (beyond(PLURAL, '{ one = "x" }'), "Add other"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_is_named_with_its_remedy(words, text, message):
    with pytest.raises(BadInput, match=f"mine.toml: .*{message}"):
        words("de", text)


@pytest.mark.parametrize("language", shipped_words())
def test_the_shipped_words_are_sound_and_whole(language):
    file = shipped_words()[language]
    assert list(word_mistakes(file)) == []
    assert given_keys([file], language) == {*display_keys(), *wording_keys()}

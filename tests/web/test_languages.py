"""The page's words in each language: stand-ins, retired keys, and what is left in English."""

import re

import pytest

from hostsim.authoring.catalogue.entries import general_entries
from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.table import contents
from hostsim.files.table.model import TableFile
from hostsim.files.words import load_words, shipped_words
from hostsim.files.words._later_keys import WORDING_STAND_INS
from hostsim.files.words._retired_keys import RETIRED
from hostsim.files.words._stand_ins import is_of_the_page
from hostsim.files.words.doubts import word_doubts
from hostsim.files.words.keys import slots_in, texts_in, wording_keys
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.web._english import english_in, language_doubts
from hostsim.web._words import page_words
from tests.support.paths import EXAMPLES, SAMPLES

RELEASED = SAMPLES / "release-2" / "translation.toml"
QUIZ = str(EXAMPLES / "quiz.toml")


def table_of(board, **keys):
    return contents(TableFile(board=[board], **{"languages": ["en", "fr"]} | keys))


@pytest.fixture
def polish(tmp_path):
    def polish(text):
        (tmp_path / "pl.toml").write_text(f'language = "pl"\n{text}', encoding="utf-8")
        return Phrasebook(load_board("goose"), "pl", [load_words(tmp_path / "pl.toml")])

    return polish


def test_the_displays_texts_keep_their_plural_forms_and_runs(polish):
    words = page_words(polish('pieces.do_wait = {one="raz", few="{n} razy", many="{n} rund"}'))
    forms = {"one": "raz", "few": "{n} razy", "many": "{n} rund", "other": "{n} rund"}
    assert (words["display.do_wait"], words["display.colours.1"]) == (forms, "Blue")


@pytest.mark.parametrize(
    ("stand_in", "made"),
    [
        ("display.undo", "Cofnij"),
        ("<web.close>: <display.undo>, {who}", "Zamknij: Cofnij, {who}"),
        ("<display.players>!", {"one": "1 gracz!", "few": "{n} g!", "many": "{n} g!"}),
        ("", ""),
        ("display.explain", None),
    ],
)
def test_a_stand_in_is_made_only_of_what_is_translated(polish, monkeypatch, stand_in, made):
    monkeypatch.setitem(WORDING_STAND_INS, "web.rules", stand_in)
    words, english = polish(
        'choices.undo = "Cofnij"\nweb.close = "Zamknij"\n'
        'headlines.players = {one = "1 gracz", other = "{n} g"}'
    ).page_wording()
    expected = shipped_words()["en"].wording()["web.rules"] if made is None else made
    assert (words["web.rules"], "web.rules" in english) == (expected, made is None)


def test_a_retired_key_is_accepted_silently_and_can_stand_in(polish, monkeypatch, tmp_path):
    with pytest.raises(BadInput, match="not a known key"):
        polish('web.gone = "Dawny"')
    monkeypatch.setitem(RETIRED, "web.gone", "Gone, {who}")
    monkeypatch.setitem(WORDING_STAND_INS, "web.rules", "web.gone")
    words = page_words(polish('web.gone = "Dawny"'))
    assert words["web.rules"] == "Dawny" and "web.gone" not in words
    assert not list(word_doubts(load_words(tmp_path / "pl.toml"), {}))
    listed = {
        entry.key: entry.given
        for entry in general_entries("pl", [load_words(tmp_path / "pl.toml")])
        if entry.heading == "web"
    }
    assert listed["rules"] == "Dawny" and "gone" not in listed


def test_a_released_translation_gives_a_whole_page_whose_slots_can_all_be_filled():
    found = table_of("goose", languages=["uk"], words=[str(RELEASED)])
    assert english_in(found, "uk").keys == []
    assert not [doubt for doubt in language_doubts(found) if "of the page" in doubt]
    words = Phrasebook(found.boards[0], "uk", found.word_files).page_wording()[0]
    for name in filter(is_of_the_page, wording_keys()):
        slots = set().union(*map(slots_in, texts_in(words[name])))
        assert slots <= wording_keys()[name].slots, name
    assert not set(RETIRED) & set(wording_keys())


def test_a_shipped_game_has_no_english_in_french():
    found = table_of("goose")
    assert english_in(found, "fr") == ([], []) and not list(language_doubts(found))


@pytest.mark.slow
def test_an_untranslated_board_is_counted_and_its_phrases_are_listed(tmp_path):
    found = table_of(QUIZ)
    (doubt,) = language_doubts(found)
    count = int(
        re.search(r"French will meet (\d+) texts of The Georgian Goose in English", doubt)[1]
    )
    phrases = english_in(found, "fr").phrases
    assert {"Crossroads", "A lucky goose", "Swim on as far as you came"} <= set(phrases)

    (tmp_path / "fr.toml").write_text('language = "fr"\nboards.quiz.squares.10.name = "Carrefour"')
    found = table_of(QUIZ, words=[str(tmp_path / "fr.toml")])
    assert f" {count - 1} texts" in next(language_doubts(found))
    assert not {"Crossroads", "Carrefour"} & set(english_in(found, "fr").phrases)


def test_a_board_that_is_written_in_french_is_not_taken_for_english(tmp_path):
    (tmp_path / "jeu.toml").write_text(
        'format = 1\ntitle = "Le jeu de la ville"\nlast = 20\n'
        '[[squares]]\nat = 6\nname = "Le pont"\ngo = 12',
        encoding="utf-8",
    )
    found = table_of(str(tmp_path / "jeu.toml"))
    assert english_in(found, "fr").phrases == []
    (doubt,) = language_doubts(found)
    assert "reads English will meet 2 texts of Le jeu de la ville in French" in doubt


def test_the_displays_untranslated_sentences_are_listed_by_the_words_between_their_slots(tmp_path):
    (tmp_path / "sv.toml").write_text('language = "sv"\nsentences.stays = "{who} is stil, out."')
    found = table_of("goose", languages=["sv"], words=[str(tmp_path / "sv.toml")])
    keys, phrases = english_in(found, "sv")
    assert "display.threw" in keys and "display.stays" not in keys
    assert "threw" in phrases and "out" not in phrases

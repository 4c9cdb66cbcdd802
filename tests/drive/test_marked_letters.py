"""A letter with a mark that the display lacks is bare there, and whole everywhere else."""

import unicodedata

import pytest

from hostsim.drawing.fonts import GARAMOND, SOURCE_SANS, font_file
from hostsim.drawing.glyphs import characters_in
from hostsim.drawing.lettering import unprintable
from hostsim.drive._glyphs import as_shown, can_show, has_glyph, plain
from hostsim.errors import BadInput
from hostsim.view.desktop.editions import editions_of
from hostsim.view.narrator import Narrator
from tests.support.trial_boards import HEAD

NAME = "Kaṣāya"


def escaped(text):
    """So that the file's reader does not compose it."""
    return "".join(f"\\u{ord(character):04x}" for character in text)


def table_with(tabletop, folder, name, keys=""):
    squares = f'squares = [{{ at = 5, name = "{escaped(name)}" }}]'
    (folder / "own.toml").write_text(f"{HEAD}last = 20\n{squares}")
    return tabletop(f'board = "own.toml"\nplayers = 2\n{keys}')


@pytest.mark.parametrize(
    ("name", "shown"),
    [(NAME, "Kasāya"), (unicodedata.normalize("NFD", NAME), "Kasāya"), ("Kr̥ṣṇa", "Krsna")],
)
def test_a_name_is_bare_on_the_display_and_whole_on_a_screen(tabletop, tmp_path, name, shown):
    table = table_with(tabletop, tmp_path, name)
    narrator, edition = Narrator({}), editions_of(table.drive).get(0, 0)
    whole = unicodedata.normalize("NFC", name)

    table.roll(2, 3)
    narrator.watch(table.status, edition)
    assert table.screen[0] == shown and table.shows(name)
    assert (narrator.card.headline, narrator.card.square) == (whole, 5)

    table.run("press menu\npress 2")
    narrator.watch(table.status, edition)
    assert f"Square 5: {whole}." in " ".join(narrator.card.sentences)


@pytest.mark.slow
def test_players_and_word_files_may_have_such_letters(tabletop, tmp_path):
    (tmp_path / "w.toml").write_text('language = "fr"\n[headlines]\nsquare = "Pīṭha {n}"', "utf-8")
    keys = f'language = "fr"\nwords = "w.toml"\nnames = ["{escaped("Việt")}"]'
    table = table_with(tabletop, tmp_path, NAME, keys)

    table.roll(1, 2)

    assert table.screen[0] == "Pītha 3" and "Viêt 1" in " ".join(table.screen)


def test_a_letter_keeps_the_mark_that_can_be_drawn():
    assert as_shown("ṝ ế ἄρχή é й") == "r ê άρχή é й"


@pytest.mark.parametrize(
    ("name", "code"), [("ɓa", "0253"), ("a ≢ b", "2262"), ("\u0323a", "0323"), ("कषाय", "0915")]
)
def test_a_character_with_no_base_is_refused_by_name(tabletop, tmp_path, name, code):
    with pytest.raises(BadInput, match=rf"squares\[1\]\.name: .* no glyph for .*U\+{code}"):
        table_with(tabletop, tmp_path, name)


def test_garamond_has_every_letter_that_the_display_shows_bare():
    every = (c for c in map(chr, range(0x80, 0x2200)) if plain(c) == c)
    bare = "".join(c for c in every if can_show(c) and not has_glyph(c))

    assert "ṣ" in bare and unprintable(" ".join(bare)) == []
    for family in GARAMOND, SOURCE_SANS:
        assert set("ṛṝḷḹṅṭḍṇṣṃḥ") <= characters_in(font_file(family))

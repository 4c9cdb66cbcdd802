"""The display's letters, and a font for each language."""

import random
import unicodedata
from itertools import combinations

import pytest
from babel import Locale

from hostsim.drive.compiler import compile_drive
from hostsim.drive.font import MOST_EXTRAS, DriveFont, glyph, has_glyph, plain, tall
from hostsim.errors import BadInput
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts, shipped_words
from hostsim.simulator import Simulator
from tests.support.pseudo import english_in, write_pseudo
from tools.made_up_languages import write_word_files

LATIN = (
    "abcdefghijklmnopqrstuvwxyzàáâãäåāăąǎæćĉċčçďđðèéêëēėęěəĝğġģǧǥĥħìíîïīįıĵķǩĺļľłńņňñŋ"
    "òóôõöőōøœŕřśŝşšșßţťțŧþùúûüūŭůűųŵẁẃẅýŷÿỳźżžʒǯ"
)
GREEK = "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"
CYRILLIC = "абвгґѓдђеѐёєжзѕиѝіїйјкќлљмнњопрстћуўфхцчџшщъыьэюяәғқңөұүһҗ"
EUROPE = (
    "az be bg br bs ca cs cy da de el es et eu fi fo fr fy ga gd gl hr hu is it kk lb lt lv mk mt "
    "nb nl pl pt rm ro ru se sk sl smn sq sr sv tr tt uk"
)
GOOSE = 'board = "goose"\nplayers = 2\n'


def both_cases(letters):
    capitals = (letter.upper() for letter in letters)
    both = "".join(dict.fromkeys([*letters, *(c for c in capitals if len(c) == 1)]))
    return both.replace("Ð", "")  # the capitals of ð and đ are one shape


def read_back(font, text):
    encoded = font.encode(text)
    rows = [*font.on_pico.headline(encoded), *[b""] * 5, font.on_pico.image(encoded)]
    return font.read([row.ljust(128, b"\0") for row in rows])


def speaking(tabletop, tmp_path, language, words, table=GOOSE):
    (tmp_path / "mine.toml").write_text(f'language = "{language}"\n{words}', encoding="utf-8")
    return tabletop(f'{table}language = "{language}"\nwords = "mine.toml"')


@pytest.mark.parametrize("language", EUROPE.split())
def test_the_months_days_and_countries_of_a_language_have_glyphs(language):
    locale = Locale(language)
    names = [*locale.months["format"]["wide"].values(), *locale.days["format"]["wide"].values()]
    text = " ".join([*names, *locale.territories.values()])
    text += "«»‹›„“”‚‘’ʼ…–—·№¡¿\u037e\u0387"
    assert [c for c in set(plain(text + text.upper())) if not has_glyph(c) and c != "\xa0"] == []


@pytest.mark.parametrize("letters", [LATIN + "İ", GREEK, CYRILLIC])
def test_the_letters_of_an_alphabet_differ_from_each_other_and_from_the_digits(letters):
    letters = both_cases(letters) + "0123456789"
    for shape in glyph, lambda letter: tall(glyph(letter)):
        assert [a + b for a, b in combinations(letters, 2) if shape(a) == shape(b)] == []


@pytest.mark.parametrize("letters", [LATIN[:80], LATIN[80:] + "İ", GREEK, CYRILLIC])
def test_each_letter_reads_back_in_both_sizes(letters):
    words = [letter * 3 for letter in both_cases(letters)]
    font = DriveFont(words)
    for word in words:
        assert read_back(font, word) == [word, word]
        assert font.decode(font.encode(word)) == word


def test_every_spare_code_draws_its_own_glyph():
    letters = both_cases(GREEK + CYRILLIC)[:MOST_EXTRAS]
    font = DriveFont([letters])
    assert MOST_EXTRAS > 120
    assert font.on_pico.image(font.encode(letters)) == b"".join(
        bytes([*glyph(letter), 0]) for letter in letters
    )


@pytest.mark.parametrize(
    ("language", "name"),
    [("el", "Γέφυρα"), ("uk", "Міст Ґрінвіч"), ("hu", "Őrült kőhíd"), ("is", "őğăāđħþ")],
)
def test_a_squares_name_is_shown_in_its_own_letters(tabletop, tmp_path, language, name):
    written = unicodedata.normalize("NFD", name)
    words = f'[boards.goose.squares]\n6 = {{ name = "{written}" }}'
    table = speaking(tabletop, tmp_path, language, words)
    table.run(f"roll 4+2\nexpect {written}")
    assert table.screen[0] == name == table.font.decode(table.status.page.headline)


def test_expect_takes_like_letters_as_equal_and_no_others(tabletop, tmp_path):
    table = speaking(tabletop, tmp_path, "uk", '[boards.goose]\ntitle = "РОСА й"')
    assert table.screen[0] == "РОСА й"
    assert table.shows("POCA") and table.shows("ΡΟCΑ й")
    assert not table.shows("РОСА и") and not table.shows("РОСАй") and not table.shows("POC菜")


@pytest.mark.parametrize(
    ("text", "script"), [("جسر", "Arabic"), ("橋", "Han"), ("גשר", "Hebrew"), ("ხიდი", "Georgian")]
)
def test_another_script_is_refused_by_name(tabletop, tmp_path, text, script):
    with pytest.raises(BadInput, match=rf"headlines\.menu.* is {script}\. Use Latin, Greek or Cyr"):
        speaking(tabletop, tmp_path, "xx", f'[headlines]\nmenu = "{text}"')
    with pytest.raises(BadInput, match=rf"names\[1\].* is {script}\."):
        tabletop(f'{GOOSE}names = ["{text}"]')
    goose = load_board("goose").path.read_text("utf-8")
    (tmp_path / "own.toml").write_text(goose.replace('"Bridge"', f'"{text}"'), encoding="utf-8")
    with pytest.raises(BadInput, match=rf"own\.toml: squares.* is {script}\."):
        tabletop('board = "own.toml"')


@pytest.mark.parametrize(("text", "remedy"), [("ɓ", 'for "ɓ".*Reword'), ("☺", "Reword")])
def test_a_character_with_no_glyph_gets_its_own_remedy(tabletop, tmp_path, text, remedy):
    with pytest.raises(BadInput, match=remedy):
        speaking(tabletop, tmp_path, "el", f'[headlines]\nmenu = "{text}"')


def test_too_many_alphabets_in_one_language_are_refused(tabletop, tmp_path):
    words = f'[pages]\ntest_walk = "{both_cases(GREEK)}"\ntest_press = "{both_cases(CYRILLIC)}"'
    with pytest.raises(BadInput, match=f"texts in el use 18\\d .* limit is {MOST_EXTRAS}"):
        speaking(tabletop, tmp_path, "el", words)


@pytest.fixture(scope="module")
def eight(tmp_path_factory):
    words = write_word_files(tmp_path_factory.mktemp("words"), load_board("goose"))
    return compile_drive(TableFile(mode="exhibit", words=words, names=["Ζωή", "Ґалина", "Győző"]))


def texts_of(drive):
    found = drive.contents
    return [Texts(found.boards[0], each, found.word_files) for each in found.languages]


def test_each_of_eight_languages_invites_and_names_the_next(eight):
    spoken = texts_of(eight)
    assert len(spoken) == 8 and len(eight.font.extras) > MOST_EXTRAS
    with Simulator(eight, 0) as table:
        for texts in [*spoken[1:], spoken[0]]:
            table.run("press menu\nwait 100ms")
            assert table.screen[0] == plain(texts.text("invitation")).replace("\u202f", " ")
        table.press("throw")
        for texts in [*spoken[1:], spoken[0]]:
            assert table.screen[-1].endswith(": " + texts.text("language_name"))
            table.press("menu")


def test_no_page_is_ever_set_or_decoded_in_another_languages_font(eight):
    spoken = texts_of(eight)
    with Simulator(eight, 0) as table:
        table.run("press throw\npress throw\nwait 6s\nroll 4+2")
        for texts in [*spoken[1:], spoken[0]]:
            table.hold("menu")
            for ms in range(200):
                table.wait(1)
                if ms == 80:
                    table.release("menu")
                if page := table.status.page:
                    assert table.font.decode(page.headline) == spoken[table.language].place(6)
            table.expect(texts.place(6))
            table.expect(texts.say("foot_next", who="Ґалина 2"))
            assert eight.font.read(table.pixels)[0] == texts.place(6)


def test_a_drifting_headline_keeps_its_halves_together(tabletop, tmp_path):
    words = '[headlines]\ninvitation = "START"'
    assert speaking(tabletop, tmp_path, "en", words, 'mode = "exhibit"\n').screen[0] == "START"


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["home", "exhibit"])
def test_a_pseudo_translation_leaves_no_english_on_the_display(tabletop, tmp_path, mode):
    write_pseudo(tmp_path / "el.toml", [load_board("mansion")])
    keys = f'mode = "{mode}"\nboard = "mansion"\nlanguage = "el"\nlanguages = []\nwords = "el.toml"'
    table, chance, seen = tabletop(keys), random.Random(1), set()
    for _ in range(120):
        table.wait(1500)
        if page := table.status.page:
            entries = page.choices.entries if page.choices else ()
            cells = [cell for row in (*page.columns, *entries) for cell in row]
            seen |= {*map(table.font.decode, [page.headline, *page.sentences, page.foot, *cells])}
        table.press(chance.choice(["throw", "throw", "throw", "menu", 1, 2, 3]))
    assert len(seen) > 60 and not english_in(seen)


def test_a_fault_is_legible_in_every_font(eight):
    for font in eight.fonts:
        assert read_back(font, "KeyError: 'x_1'")[-1] == "KeyError: 'x_1'"


@pytest.mark.parametrize("name", SHIPPED)
def test_nothing_of_a_shipped_board_is_english_in_french(name):
    board, french = load_board(name), shipped_words()["fr"].boards[name]
    assert french.title and french.heading and french.credit
    assert bool(french.note) == bool(board.sheet.note)
    assert french.about.keys() == board.offered.keys()
    for run in Texts(board, "fr").runs.values():
        assert not [p for p in run if "THROW" in p.text or "en.toml" in p.source]
    assert all("fr.toml" in p.source for p in Texts(board, "fr").runs["squares"] if p.text)


def test_the_signs_of_school_mathematics_read_back_as_themselves():
    texts = [f"1{sign} 2" for sign in "½¼¾⅓⅔⅕⅛⅞÷×²³¹⁰₂≤≥≠≈±√π→←↑↓∞€¢¥•"]
    font = DriveFont(texts)
    assert [read_back(font, text) for text in texts] == [[text, text] for text in texts]


def test_every_character_that_cannot_be_shown_is_named_once(tabletop, tmp_path):
    with pytest.raises(BadInput, match=r'cannot show .* "☺" \(U\+263A\), "♞" \(U\+265E\)\. Rew'):
        speaking(tabletop, tmp_path, "el", '[headlines]\nmenu = "☺ ½ ♞ ☺"')

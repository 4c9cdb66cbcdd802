import random

import numpy as np
import pytest

from gooselight.rules import play
from gooselight.show.result import Story
from gooselight.show.story import Teller
from hostsim.errors import BadInput
from hostsim.files.board import load_board
from hostsim.files.words import Texts, shipped_words
from tests.support.languages import every_language
from tests.support.paths import EXAMPLES
from tests.support.watching import film, listen

EXHIBIT = 'mode = "exhibit"\n'


@pytest.fixture
def exhibit(tabletop):
    return tabletop(EXHIBIT)


def seen_for(table, seconds):
    seen = set()
    for _ in range(2 * seconds):
        table.wait(500)
        seen.update(table.screen)
    return seen


def test_idle_it_plays_by_itself_silently_and_invites_in_both_languages(exhibit):
    journal, frames = exhibit.nvm, film(exhibit)
    assert {"Press THROW", "Jouez : LANCER"} <= seen_for(exhibit, 60)
    assert listen(exhibit, 15_000) == []
    assert len({square for _, lit in frames for square in lit}) > 15
    assert (exhibit.game, exhibit.nvm) == (None, journal)


@pytest.mark.parametrize("idle", [0, 4, 9, 13, 21])
def test_a_lone_visitor_can_throw_within_ten_seconds_against_the_jester(exhibit, idle):
    exhibit.wait(1000 * idle)
    pressed_at = exhibit.now
    french = exhibit.shows("Jouez") or exhibit.shows("pour jouer") or exhibit.shows("Jeu de")
    exhibit.run("press throw\nwait ready")
    exhibit.expect("La fin est abrégée" if french else "The finish is shortened")
    exhibit.expect("Rouge 1 de jouer" if french else "Red 1 to throw")
    assert exhibit.now - pressed_at < 10_000
    exhibit.run("press throw\nwait ready")
    assert exhibit.game["squares"][1] > 0
    assert exhibit.game["next"] == 1


@pytest.mark.parametrize(("presses", "seats"), [(2, 2), (3, 3), (4, 4), (6, 4)])
def test_each_press_in_the_countdown_adds_a_player_up_to_four(exhibit, presses, seats):
    exhibit.run("press throw\nwait 700ms\n" * presses + "wait ready\nroll 1+1\nexpect Blue 2 to")
    assert len(exhibit.game["squares"]) == seats


@pytest.mark.parametrize(("line", "rules"), [("", ["quick"]), ("rules = []", [])])
def test_it_plays_quick_unless_the_curator_says_otherwise(tabletop, line, rules):
    table = tabletop(EXHIBIT + line)
    table.run("press throw\nwait ready")
    assert (table.house_rules, table.shows("shortened")) == (rules, bool(rules))


def test_a_deserted_game_is_warned_for_twenty_seconds_and_cleared(exhibit):
    exhibit.run("press throw\npress throw\nwait ready\npress 1\npress 1\nwait 59s\nexpect Blue 2")
    exhibit.run("wait 2s\nexpect Still there?\nwait 18s\nexpect Still there?\nwait 3s")
    assert exhibit.game is None
    exhibit.expect("Press THROW")


@pytest.mark.parametrize("after", ["61s", "79500ms"])
def test_a_press_answers_the_warning_without_throwing(exhibit, after):
    exhibit.run(f"press throw\npress throw\nwait ready\npress 1\npress 1\nwait {after}")
    exhibit.run("press throw\nwait 50s\nexpect Blue 2 to throw")
    assert exhibit.game["squares"] == [2, 0]


def test_menu_switches_the_language_and_opens_no_menu(exhibit):
    exhibit.run("press throw\npress throw\nwait ready\nroll 5+4\npress menu\nwait ready")
    exhibit.run("expect Dés\nexpect règles d’époque\nexpect À Bleu 2 de jouer")
    exhibit.run("press menu\nwait ready\nexpect Blue 2 to throw\npress menu\nwait 90s")
    exhibit.run("press throw\nexpect 1 player")


@pytest.mark.parametrize(("first", "chosen"), [("en", "1 joueur"), ("fr", "1 player")])
def test_menu_picks_the_other_language_before_a_game(tabletop, first, chosen):
    table = tabletop(EXHIBIT + f'language = "{first}"')
    table.run(f"press menu\nwait 20s\npress throw\nexpect {chosen}")


@pytest.mark.slow
def test_the_staff_switch_opens_the_staff_menu_which_closes_by_itself(exhibit):
    exhibit.run("press staff\nexpect Usage counts\npress 3\nwait 300ms\nexpect LED")
    exhibit.run("wait 3min")
    assert {"Press THROW"} <= seen_for(exhibit, 45)


def test_the_staff_menu_leaves_a_game_as_it_was(exhibit):
    exhibit.run("press throw\npress throw\nwait ready\nroll 4+2\npress staff\npress 1")
    exhibit.run("expect Games started 1\nexpect Players 2\npress throw\nexpect Restarts 1")
    exhibit.run("press menu\npress menu\nwait ready\nexpect Bridge")


@pytest.mark.parametrize("language", every_language("fr"))
@pytest.mark.parametrize("name", ["goose", "mansion", "ganzenbord"])
def test_every_named_square_has_a_story_that_the_display_has_room_for(tabletop, name, language):
    other = "fr" if language == "en" else "en"  # so that MENU twice comes back
    table = tabletop(EXHIBIT + f'board = "{name}"\nlanguage = "{language}"\nlanguages = "{other}"')
    table.run("press throw\npress throw\nwait ready")
    board, texts = load_board(name), Texts(load_board(name), language)
    match = table.status.match
    for at in board.by_square:
        assert texts.story(at)
        assert language == "en" or texts.story(at) != Texts(board).story(at)
    for at in [entry.at[-1] for entry in board.squares if entry.at[-1] > 1]:
        match.position = before = match.board.start(2)
        before.squares[0] = at - 2
        story = Story(Teller(texts, match.board), before, *play(match.board, before, [1, 1]))
        table.run("press 1\npress 1\npress menu\npress menu\nwait 100ms")
        table.expect(texts.story(story.named_square()))
        if match.position.over:
            table.run("press throw\npress throw\nwait ready")
            match = table.status.match


def test_the_french_has_every_text_that_the_english_has():
    english, french = (
        {key for _, key, _ in shipped_words()[code].phrases()} for code in ("en", "fr")
    )
    assert english == french


def test_the_example_rewords_a_story(tabletop):
    table = tabletop(EXAMPLES / "exhibit.toml")
    table.run("press throw\nwait ready\nwait 61s\nexpect Still playing?")


def test_another_language_is_one_more_file(tabletop, tmp_path):
    (tmp_path / "de.toml").write_text(
        'language = "de"\n[choices]\nlanguage_name = "Deutsch"\n'
        '[headlines]\ninvitation = "Drück THROW"\n'
        '[boards.goose.squares]\n6 = { name = "Brücke", story = "Brückenzoll war üblich." }',
        encoding="utf-8",
    )
    table = tabletop(EXHIBIT + 'words = "de.toml"')
    table.run("press menu\npress menu\nexpect Drück THROW")
    table.run("press throw\npress throw\nwait ready\nroll 4+2\nexpect Brückenzoll war üblich.")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (f'[rows]\nfoot_over = "{"long " * 9}"', r"rows\.foot_over.*does not fit"),
        (f'[boards.goose.squares]\n6 = {{ story = "{"long " * 30}" }}', r"6\.story.*does not fit"),
        ('[headlines]\nmenu = "菜单"', r'headlines\.menu.*no glyph for "菜"'),
        ('[headlines]\nwins = "{winner}!"', r"headlines\.wins.*\{who\}"),
        ('[headlines]\nwins = "{who.__class__}"', r"headlines\.wins.*braces"),
        ('[headlines]\nwinns = "x"', "Did you mean wins"),
        ('[rows]\nwins = "x"', r"under \[headlines\]"),
        ('[boards.goose.squares]\n7 = { story = "x" }', "that square is plain"),
    ],
)
def test_a_build_refuses_a_text_that_will_not_do_and_names_it(tabletop, tmp_path, words, named):
    (tmp_path / "mine.toml").write_text(words, encoding="utf-8")
    with pytest.raises(BadInput, match="mine.toml.*" + named):
        tabletop(EXHIBIT + 'words = "mine.toml"')


@pytest.mark.slow
def test_no_oled_pixel_is_lit_for_a_tenth_of_the_idle_time(tabletop):
    table, chance = tabletop(EXHIBIT + 'board = "mansion"'), random.Random(1)  # the most stories
    table.circuit.shortest_sleep = 250_000
    lit, samples = np.zeros(8192), 12_000
    for _ in range(samples):
        table.wait(chance.uniform(500, 1500))
        lit += np.unpackbits(np.frombuffer(b"".join(table.pixels), np.uint8))
    assert 0.01 < lit.max() / samples < 0.1


def test_a_stray_die_does_not_keep_out_a_visitor_who_knows_only_throw(exhibit):
    exhibit.run("press throw\npress throw\nwait ready\npress 3\n" + "wait 3s\npress throw\n" * 4)
    exhibit.run("wait ready\nexpect Blue 2 to throw\npress 1\nwait 9s\nroll 1")
    assert exhibit.game["squares"][1] == 2


def test_a_staff_menu_left_open_gives_the_game_its_full_minute_back(exhibit):
    exhibit.run("press throw\npress throw\nwait ready\nroll 4+2\npress menu\npress staff")
    exhibit.run("expect Usage counts\npress 1\nwait 170s\nexpect Pont")

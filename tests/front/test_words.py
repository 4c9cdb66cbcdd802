"""The window and the terminal in other languages, and on a traced print."""

import errno
import os

import numpy as np
import pygame
import pytest
import tomlkit
from PIL import Image

from hostsim.errors import BadInput, warn
from hostsim.files.board import load_board
from hostsim.files.words import shipped_words
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.front._narrator import Narrator
from hostsim.front._wording import english, notice_in
from hostsim.front.session import Session
from hostsim.front.terminal.text_view import draw_table
from hostsim.front.window import Window, _history_pane, buttons, paint, prose, sheets
from hostsim.front.window._sans import SOURCE
from hostsim.front.window.kiosk import Kiosk
from hostsim.front.window.standings import draw_rail
from hostsim.sim.saves import Notice, Save
from hostsim.view.card import Card
from tests.support.paths import EXAMPLES
from tests.support.pseudo import english_in, pseudo, write_pseudo

GOOSE = 'board = "goose"\nplayers = 2\n'
GREEK = 'language = "el"\nwords = "el.toml"\n'
EXHIBIT = 'board = "goose"\nmode = "exhibit"\n'
JOINED = "wait ready\npress throw\npress throw\nwait 6s\n"


@pytest.fixture
def drawn(monkeypatch):
    """Each text that the window sets, with its face. Sheets are blank, and note their language."""
    texts, set_text = [], paint.text

    def text(words, face, *rest):
        texts.append((words, face))
        return set_text(words, face, *rest)

    def sheet(_board, table, _rules, _scale, language=None):
        texts.append((f"<{language or table.language}>", "sheet"))
        return Image.new("RGB", (3, 2), "white")

    for cached in (prose._word, _history_pane._entry, _history_pane._height, buttons.button_face):
        cached.cache_clear()
    monkeypatch.setattr(paint, "text", text)
    monkeypatch.setattr(sheets, "render_sheet", sheet)
    return texts


@pytest.fixture
def window(tabletop, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    write_pseudo(tmp_path / "el.toml", [load_board("goose")], longer=0.4)
    pygame.display.init()
    opened = []

    def open_window(table, kind=Window):
        opened.append(kind(tabletop(table), (720, 480), patient=True))
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()
    pygame.display.quit()


def watch(window, script):
    """Draws the window after each line, and returns what the terminal would show meanwhile."""
    seen = []
    for line in script.split(";"):
        window.session.simulator.run(line.strip())
        window.step(20)
        seen.append(draw_table(window.session, 160, 40).plain)
    return seen


def lettering(drawn):
    return [words for words, face in drawn if face != "sheet"]


@pytest.mark.slow
def test_a_pseudo_translation_leaves_no_english_in_the_window_or_the_terminal(window, drawn):
    opened = window(GOOSE + GREEK)
    terminal = watch(opened, "wait ready; roll 4+2; roll 5+4; press menu; press 3; press throw")
    opened.naming.begin(0)
    opened.tell(Notice("save_failing", "The game is not being saved: Read-only file system."))
    opened.step(20)
    opened.view._sheets._bare_sheet((300, 200))

    shown = " ".join(lettering(drawn))
    assert not english_in([shown, opened.frame.title, *terminal])
    for key in ("space_key", "dice_hint", "laying_out", "save_failing"):
        assert opened.session.words.say(f"window.{key}") in shown
    assert pseudo("Bridge") in shown and pseudo("Bridge") in terminal[0]
    assert {face for words, face in drawn if any(map(str.isalpha, words))} == {
        *SOURCE,
        *("serif", "italic", "sheet"),
    }


def test_a_pseudo_translation_leaves_no_english_in_the_kiosk(window, drawn):
    opened = window(EXHIBIT + GREEK + 'languages = ["el"]\n[pins]\ndice = "none"', Kiosk)
    terminal = watch(opened, "wait 1s; press throw; wait 6s; press throw; wait ready")
    assert opened.view.narrator.history
    assert not english_in([*lettering(drawn), *terminal])


@pytest.mark.parametrize("width", [300, 1400])
def test_no_plate_is_in_english(drawn, window, width):
    words = window(GOOSE + GREEK).session.words
    game = {"squares": [0, 9, 63], "counters": [1, -2, 5], "pool": 3, "next": 1, "winner": 3}
    rail = pygame.Rect(0, 0, width, 60)
    draw_rail(pygame.Surface(rail.size), rail, game | {"out": [2]}, True, words=words)
    assert {pseudo("out"), words.say("window.winner")} <= set(lettering(drawn))
    assert not english_in(lettering(drawn))


def test_a_narrow_plate_says_less_before_its_type_grows_small(drawn):
    game = {"squares": [42], "counters": [12], "pool": 0, "next": 1, "winner": None}
    details = []
    for width in (900, 370, 340, 290):
        drawn.clear()
        rail = pygame.Rect(0, 0, width, 60)
        draw_rail(pygame.Surface(rail.size), rail, game, True, names=["Ada"])
        details += [text.replace("\xa0", " ") for text in lettering(drawn) if "42" in text]
    assert details == [
        "Square 42 · 12 counters",
        "on 42 · 12 counters",
        "42 · 12 counters",
        "Square 42",
    ]


def test_menu_changes_the_language_of_the_whole_window_and_of_its_sheet(window, drawn):
    opened = window(EXHIBIT)
    opened.session.simulator.run(JOINED)
    watch(opened, "roll 4+2")
    assert {"THROW", "Space", "Pool"} <= set(lettering(drawn))
    drawn.clear()
    *_, terminal = watch(opened, "press menu; wait ready")

    assert {"LANCER", "Espace", "Cagnotte", "PERSONNEL"} <= set(lettering(drawn))
    assert ("<fr>", "sheet") in drawn and ("LANCER", "bold") in drawn
    assert opened.frame.title == "Jeu de l’oie · Gooselight"
    assert all(word in terminal for word in ("Espace  LANCER", "Pont", "Arrivée", "quitter"))


@pytest.mark.parametrize(
    ("script", "headlines"),
    [
        ("wait 500ms", ["LANCER", pseudo("THROW"), "THROW"]),
        (JOINED + "roll 4+2", ["Pont", pseudo("Bridge"), "Bridge"]),
    ],
    ids=["idle", "playing"],
)
def test_the_card_is_never_read_in_another_languages_font(window, script, headlines):
    table = window(EXHIBIT + 'words = "el.toml"\nlanguages = ["fr", "el"]').session.simulator
    table.run(script)
    narrator = Narrator(table, {})
    narrator.follow()
    for headline in headlines:
        before, passing = narrator.card, set()
        table.hold("menu")
        for ms in range(240):
            table.wait(1)
            if ms == 80:
                table.release("menu")
            narrator.follow()
            passing.add(narrator.card)
        assert passing <= {before, Card(), narrator.card}
        assert headline in narrator.card.headline


def test_a_translation_of_the_display_alone_shows_little_english(window, drawn, tmp_path):
    whole = (tmp_path / "el.toml").read_text(encoding="utf-8")
    older = tomlkit.parse(whole)
    del older["window"], older["panel"]
    (tmp_path / "el.toml").write_text(tomlkit.dumps(older), encoding="utf-8")
    opened = window(GOOSE + GREEK)
    opened.session.simulator.run("wait ready\nroll 4+2")
    terminal = watch(opened, "wait ready; roll 1+2")
    assert english_in([*lettering(drawn), *terminal]) == {"THROW", "MENU", "quit"}


def test_french_has_every_text_and_fits_a_terminal_of_80_columns(tabletop):
    keys = [
        {key for key in shipped_words()[language].wording() if key.startswith(("window", "panel"))}
        for language in ("en", "fr")
    ]
    assert keys[0] == keys[1] > {"panel.throw"}
    table = tabletop(GOOSE + 'language = "fr"\n[pins]\ndice = "none"')
    assert "appui long sur LANCER" in draw_table(Session(table), 80, 24).plain


@pytest.mark.filterwarnings("ignore::hostsim.errors.Doubt")
@pytest.mark.parametrize(
    ("suffix", "content", "key"),
    [
        (".nvm", b"torn", "save_damaged"),
        (".nvm", b"GLJ\x7f".ljust(4096, b"\xff"), "save_newer"),
        (".nvm", None, "save_unreadable"),
        (".names", b"[]", "save_names"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_news_of_a_spoilt_save_is_translated(tmp_path, suffix, content, key):
    spoilt = tmp_path / f"goose{suffix}"
    spoilt.write_bytes(content) if content else spoilt.mkdir()
    save, french = Save(tmp_path / "goose.nvm"), Phrasebook(load_board("goose"), "fr")
    save.close()
    assert notice_in(french, save.notice) == french.say(
        f"window.{key}", file=f"{spoilt.name}.kept-1"
    )


@pytest.mark.filterwarnings("ignore::hostsim.errors.Doubt")
def test_news_of_a_second_window_and_a_full_disk_is_translated(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    first, second = Save(tmp_path / "goose.nvm"), Save(tmp_path / "goose.nvm")
    monkeypatch.setattr(os, "fsync", full)
    first.keep_names()
    first.close()
    second.close()
    assert notice_in(english(), first.notice).endswith("the disk is full.")
    assert "autre fenêtre" in notice_in(Phrasebook(load_board("goose"), "fr"), second.notice)


def test_source_sans_matches_atkinson_in_height_and_weight():
    def ink(face):
        line = paint.text("Hamburgefons", face, 40, paint.INK)
        return line.get_bounding_rect(128), pygame.surfarray.array_alpha(line).sum() / line.width

    for face, twin in zip(("plain", "bold"), SOURCE, strict=True):
        (box, darkness), (twins_box, twins_darkness) = ink(face), ink(twin)
        assert np.allclose((box.top, box.bottom), (twins_box.top, twins_box.bottom), atol=2)
        assert twins_darkness == pytest.approx(darkness, rel=0.15)
        assert paint.has_letters(twin, "őğăāđħþșŵґїђΐ")
        assert paint.text("Щасливий кидок", twin, 40, paint.INK, 90).width <= 92


@pytest.mark.slow
def test_trouble_on_the_sheets_thread_reaches_the_user(window, command, monkeypatch):
    def damaged(*_):
        warn("scan.jpg", ["is coarse."])
        raise BadInput("scan.jpg: is damaged. Save it again.")

    monkeypatch.setattr(sheets, "render_sheet", damaged)
    monkeypatch.setattr("hostsim.front.devices.open_screen", lambda: True)
    result = command("play", "goose", "--seed", 1)
    assert result.status == 2
    assert result.err.splitlines() == [
        "scan.jpg: warning: is coarse.",
        "scan.jpg: is damaged. Save it again.",
    ]


def test_a_scan_is_read_once_whatever_the_language(window, drawn):
    oval = EXAMPLES / "oval.toml"
    opened = window(f"board = '{oval}'\nmode = 'exhibit'")
    watch(opened, "wait 1s; press menu; wait 1s")
    assert "LANCER" in lettering(drawn)
    assert sum(face == "sheet" for _, face in drawn) == 1

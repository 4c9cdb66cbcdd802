"""The window, on SDL's dummy drivers, with a clock that the tests turn."""

import re
import threading
from unittest import mock

import numpy as np
import pygame
import pytest
from PIL import Image

from hostsim.front._narrator import Narrator
from hostsim.front.devices import open_screen
from hostsim.front.session import Session
from hostsim.front.window import Window, button_for, play_in_window, sheets
from hostsim.front.window.arrangement import arrange
from hostsim.front.window.glow import Glow
from hostsim.front.window.view import OLED_OFF, OLED_ON
from hostsim.sim.saves import Save

GOOSE = 'board = "goose"\nplayers = 2\n'
CREAM = (250, 243, 223)


@pytest.fixture
def window(tabletop, monkeypatch):
    """Opens a window on a table. Its sheet is blank, which is quick to draw."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(sheets, "render_sheet", lambda *_: Image.new("RGB", (3, 2), CREAM))
    pygame.display.init()
    windows = []

    def open_window(table=GOOSE, patient=True, **options):
        windows.append(Window(tabletop(table), (900, 560), patient, **options))
        settle(windows[-1])
        return windows[-1]

    yield open_window
    for opened in windows:
        opened.close()
    pygame.display.quit()


def settle(window):
    for _ in range(4):
        window.step(100)
    window.session.simulator.wait_ready()
    window.step(20)


def post(kind, **details):
    pygame.event.post(pygame.Event(kind, details))


def tap(key, scancode=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        post(kind, key=key, scancode=scancode, mod=0)


def click(point):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, pos=point, button=pygame.BUTTON_LEFT)


def assert_oled_is_exact(window):
    places, pages = window.view.places, window.session.simulator.pixels
    lit = np.array([[pages[y // 8][x] >> y % 8 & 1 for y in range(64)] for x in range(128)])
    enlarged = lit.repeat(places.scale, 0).repeat(places.scale, 1)
    shown = pygame.surfarray.array3d(window.frame.get_surface().subsurface(places.oled))
    assert lit.any()
    assert (shown == np.array([OLED_OFF, OLED_ON])[enlarged]).all()


def test_taps_within_one_frame_all_count_and_keep_their_order(window):
    opened = window()
    tap(pygame.K_5)
    tap(pygame.K_KP2)
    settle(opened)
    opened.session.simulator.expect("5+2")
    tap(pygame.K_4)
    tap(pygame.K_4)
    settle(opened)
    assert opened.session.game["squares"] == [7, 8]


def test_the_mouse_presses_the_button_under_it(window):
    opened = window()
    places, table = opened.view.places, opened.session.simulator
    for point in (places.sheet.center, places.buttons["4"].center, places.buttons["2"].center):
        click(point)
    settle(opened)
    assert table.game["squares"] == [12, 0]
    click(places.buttons["menu"].center)
    settle(opened)
    table.expect("Undo")


@pytest.mark.parametrize(
    ("key", "scancode", "button"),
    [
        (pygame.K_RETURN, pygame.KSCAN_RETURN, "throw"),
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, "throw"),
        (ord("é"), pygame.KSCAN_2, "2"),  # French
        (pygame.K_m, pygame.KSCAN_SEMICOLON, "menu"),
        (pygame.K_COMMA, pygame.KSCAN_M, None),
        (ord("ь"), pygame.KSCAN_M, "menu"),  # Russian
        (pygame.K_7, pygame.KSCAN_7, None),
    ],
)
def test_keys_work_on_any_layout(key, scancode, button):
    assert button_for(key, scancode) == button


def test_a_held_key_throws_once_and_is_released_with_the_focus(window):
    opened = window()
    table = opened.session.simulator
    post(pygame.KEYDOWN, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0)
    settle(opened)
    settle(opened)
    assert table.game["next"] == 2
    assert table.circuit.grounded == {table.pin("throw")}
    post(pygame.WINDOWFOCUSLOST)
    opened.step(20)
    assert not table.circuit.grounded
    post(pygame.WINDOWCLOSE)
    opened.step(20)
    assert not opened.open


def test_only_fitted_buttons_are_offered(window):
    opened = window(GOOSE + '[pins]\ndice = false\nmenu = "none"')
    assert list(opened.view.places.buttons) == ["throw"]
    for key in (pygame.K_1, pygame.K_m, pygame.K_s):
        tap(key)
    opened.step(20)
    assert not opened.session.held


def test_the_glow_is_on_the_squares_of_the_seats(window):
    opened = window()
    table = opened.session.simulator
    table.run("roll 4+2\nroll 1+2")
    opened.step(20)
    surface, places = opened.frame.get_surface(), opened.view.places
    seen = [surface.get_at(places.cell(cell).center)[:3] for cell in table.layout.squares]
    assert {n for n, colour in enumerate(seen) if colour != seen[40]} == set(table.lit)
    assert seen[12][0] > seen[12][2] + 50
    assert seen[3][2] > seen[3][0] + 30


def test_six_colours_show_on_cream_paper_at_a_low_level():
    places = arrange((900, 560), (12, 8), ["throw"])
    paper, surface = pygame.Surface(places.sheet.size), pygame.Surface(places.size)
    paper.fill(CREAM)
    glow = Glow(paper, places)
    surface.blit(glow.unlit, places.sheet)
    leds = [(22, 0, 0), (0, 2, 22), (22, 15, 0), (0, 17, 7), (22, 22, 22), (22, 1, 9), (0, 0, 0)]
    cells = [(n, n) for n in range(len(leds))]
    glow.shine(surface, dict(zip(cells[:-1], leds, strict=False)))
    seen = [np.array(surface.get_at(places.cell(cell).move(0, 10).center)[:3]) for cell in cells]
    for n, colour in enumerate(seen):
        assert all(abs(colour - other).sum() > 30 for other in seen[:n])


def test_markers_never_run_ahead_of_the_lights(tabletop):
    table = tabletop(GOOSE)
    table.wait_ready()
    session = Session(table)
    session.tap("throw")
    for _ in range(5):
        session.advance(100)
    assert table.game["squares"] != [0, 0] == session.game["squares"]
    table.wait_ready()
    session.advance(20)
    assert session.game == table.game


def test_the_oled_is_exact_and_the_buttons_follow_as_the_window_is_resized(window):
    opened = window()
    assert_oled_is_exact(opened)
    for size in ((730, 1000), (1400, 800)):
        opened.frame.size = size
        opened.step(20)
        assert opened.view.surface.size == size
        assert_oled_is_exact(opened)
    click(opened.view.places.buttons["throw"].center)
    settle(opened)
    assert opened.session.game["next"] == 2


@pytest.mark.parametrize("grid", [(12, 8), (10, 10), (32, 2), (2, 32)])
def test_nothing_overlaps_or_leaves_the_window_at_any_size(grid):
    for width in (1, 840, 1260, 1920, 3840):
        for height in (1, 705, 940, 1080, 2160):
            places = arrange((width, height), grid, ["throw", "menu", "staff", *"123456"])
            parts = [places.sheet, places.rail, places.oled, places.card, places.history]
            parts += places.buttons.values()
            parts += [places.nameplate] if places.nameplate else []
            assert pygame.Rect((0, 0), places.size).contains(places.case)
            for part in parts:
                assert places.case.contains(part)
                assert len(part.collidelistall(parts)) == 1


def test_play_goes_on_while_the_sheet_is_being_drawn(window, monkeypatch):
    finished = threading.Event()

    def slow_sheet(*_):
        finished.wait()
        return Image.new("RGB", (3, 2), CREAM)

    monkeypatch.setattr(sheets, "render_sheet", slow_sheet)
    try:
        opened = window(patient=False)
        tap(pygame.K_SPACE)
        settle(opened)
        assert opened.session.game["next"] == 2
    finally:
        finished.set()


def test_a_sheet_is_drawn_once_for_each_game_and_its_house_rules(window, monkeypatch):
    drawn = []

    def sheet(board, _table, rules, _scale, language):
        drawn.append((board.path.stem, *rules))
        return Image.new("RGB", (3, 2), CREAM)

    monkeypatch.setattr(sheets, "render_sheet", sheet)
    opened = window("")
    for key in (pygame.K_2, pygame.K_SPACE, pygame.K_3, pygame.K_SPACE):
        tap(key)
        settle(opened)
    assert drawn == [("goose",), ("mansion",), ("mansion", "quick")]


@pytest.mark.slow
def test_a_snapshot_needs_no_screen_and_takes_no_time_at_the_table(tabletop, tmp_path):
    table = tabletop(GOOSE)
    table.wait_ready()
    before, path = table.now, tmp_path / "new" / "folder" / "table.png"
    table.snapshot(path)
    with Image.open(path) as picture:
        assert OLED_ON in {colour for _, colour in picture.getcolors(1 << 20)}
    assert table.now == before


def test_the_dummy_driver_is_not_a_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert not open_screen()


def words(texts):
    """Without the seats' roundels, and with ordinary spaces."""
    return " ".join(re.sub("[\ue000-\ue0ff]", "", " ".join(texts)).split())


def narrated(table, script, narrator):
    for line in script.split(";"):
        table.run(line.strip() + "\nwait ready")
        narrator.follow()
    return words(narrator.card.sentences)


def test_the_window_tells_a_turn_by_name_and_never_asks_for_markers_to_be_moved(tabletop):
    table = tabletop(GOOSE)
    narrator = Narrator(table, {0: "{Zoë}"})
    assert "marker" not in narrated(table, "wait 1ms", narrator)
    told = narrated(table, "roll 4+2", narrator)
    assert "{Zoë} goes to 12." in told
    assert "Move" not in told and "Red" not in told
    assert (narrator.card.headline, words([narrator.card.foot])) == ("Bridge", "▶ Blue to throw")
    table.expect("Red")
    told = narrated(table, "press menu; press 1", narrator)
    table.expect("Put")
    assert "{Zoë}" in told and "Put" not in told


def test_the_history_outlasts_the_tables_own_and_follows_undo_and_resume(tabletop):
    table = tabletop(GOOSE)
    narrator = Narrator(table, {})
    narrated(table, "wait 1ms" + "; roll 1+1; roll 1+2" * 5, narrator)
    whole = narrator.history
    assert len(whole) == 10 > len(table.status.match.history)
    narrated(table, "press menu; press 1; press menu; press 1", narrator)
    assert narrator.history == whole[:8]
    narrated(table, "cut", narrator)
    assert narrator.history == whole[2:8]


def test_no_result_is_told_before_the_lights_show_it(tabletop):
    table = tabletop(GOOSE)
    table.wait_ready()
    narrator = Narrator(table, {})
    table.press(4)
    table.press(2)
    while not table.settled:
        narrator.follow()
        assert not narrator.history and narrator.card.headline != "Bridge"
        table.wait(50)
    narrated(table, "wait 1ms", narrator)
    assert len(narrator.history) == 1


def test_the_history_changes_language_with_an_exhibit(tabletop):
    table = tabletop('board = "goose"\nmode = "exhibit"')
    narrator = Narrator(table, {})
    table.run("wait ready\npress throw\npress throw\nwait 6s")
    narrated(table, "roll 4+2; press menu", narrator)
    assert words(narrator.history).startswith("Rouge")
    assert "Mettez" not in words(narrator.card.sentences)


@pytest.mark.parametrize("pins", ["", "[pins]\ndice = false"])
def test_a_choice_can_be_clicked(window, pins):
    opened = window(GOOSE + pins)
    tap(pygame.K_m)
    settle(opened)
    click(opened.view.printed.choices[2].center)
    settle(opened)
    assert opened.view.narrator.card.headline == "Standings"


def test_keys_go_to_a_name_while_it_is_typed(window):
    names, saved = {}, []
    opened = window(names=names, on_names=lambda: saved.append(dict(names)))
    click(opened.view.plates[1].center)
    for key in (pygame.K_m, pygame.K_SPACE, pygame.K_1):
        tap(key)
    post(pygame.TEXTINPUT, text=" Zoe\u0308\n\ue000鵝 Наташа the Great")
    tap(pygame.K_BACKSPACE)
    tap(pygame.K_TAB)
    post(pygame.TEXTINPUT, text="Oops")
    tap(pygame.K_ESCAPE)
    settle(opened)
    assert names == saved[-1] == {1: "Zoë Наташа th"}
    assert opened.view.narrator.seats == ("Red", "Zoë Наташа th")
    assert opened.session.game["squares"] == [0, 0]


def test_the_history_scrolls_by_wheel_drag_and_page_keys(window):
    opened = window()
    scroll, place = opened.view.scroll, opened.view.places.history
    opened.session.simulator.run("roll 4+2\nroll 1+2\n" * 3)
    opened.step(20)
    tap(pygame.K_PAGEDOWN)
    opened.step(20)
    paged = scroll.offset
    post(pygame.MOUSEWHEEL, y=1)
    opened.step(20)
    wheeled = scroll.offset
    post(pygame.MOUSEBUTTONDOWN, pos=place.center, button=pygame.BUTTON_LEFT)
    post(pygame.MOUSEMOTION, pos=place.center, rel=(0, 7))
    opened.step(20)
    assert paged > wheeled == scroll.offset + 7
    tap(pygame.K_PAGEUP)
    opened.step(20)
    assert scroll.offset == 0
    tap(pygame.K_PAGEDOWN)
    opened.session.simulator.roll(1, 1)
    opened.step(20)
    assert scroll.offset == 0


def test_the_table_files_names_give_way_to_typed_ones(tabletop):
    table = tabletop(GOOSE + 'names = ["Ann", "Bob"]')
    narrator = Narrator(table, {1: "Robert"})
    assert "Ann goes to 12." in narrated(table, "wait 1ms; roll 4+2", narrator)
    assert words([narrator.card.foot]) == "▶ Robert to throw"
    table.expect("Bob 2 to throw")


def test_the_short_finish_does_not_rewrite_history(tabletop):
    table = tabletop(GOOSE)
    names = {}
    narrator = Narrator(table, names)
    narrated(table, "wait 1ms" + "; roll 6+6; roll 1+1" * 4 + "; roll 6+6", narrator)
    overthrown = narrator.history
    assert "Past 63" in overthrown[-1]
    narrated(table, "press menu; press 4; press 3", narrator)
    assert table.house_rules == ["quick"]
    names[1] = "Blue"  # so that every throw is told afresh
    narrated(table, "roll 1+1", narrator)
    assert narrator.history[:-1] == overthrown


FERRY = """format = 1\ntitle = "Ferry"\nlast = 30\ndice = [6]
[[squares]]\nat = 2\ndraw = "ferry"
[[cards]]\ndeck = "ferry"\ntext = "The ferry is late."\nexplain = "It often was."
answers = [{ text = "Wait", wait = 1 }, { text = "Row", forward = 3 }]"""


def test_an_answer_that_lies_over_the_history_is_clicked_and_so_is_the_foot(window, tmp_path):
    (tmp_path / "ferry.toml").write_text(FERRY)
    opened = window('board = "ferry.toml"\nplayers = 2')
    tap(pygame.K_2)
    settle(opened)
    answer = opened.view.printed.choices[1].clip(opened.view.places.history)
    assert answer
    click(answer.center)
    settle(opened)
    assert opened.view.narrator.card.aside == "It often was." and not opened.view.printed.choices
    click(opened.view.printed.foot.center)
    settle(opened)
    assert opened.session.game["squares"] == [5, 0]
    assert "Red chooses: Row." in opened.view.narrator.history[0]


@pytest.mark.slow
def test_a_resumed_game_has_its_whole_history_unless_that_file_is_damaged(window, tmp_path):
    table, histories = window().session.simulator, []

    def sitting(throws):
        class Sitting(Window):
            def step(self, ms):
                if throws:
                    table.roll(*throws.pop())
                super().step(ms)
                histories.append(self.view.narrator.history)
                self.open = bool(throws)

        table.cut()
        table.wait_ready()
        save = Save(tmp_path / "game.nvm")
        with mock.patch.object(pygame.display, "quit"):
            play_in_window(table, save, Sitting)
        save.close()
        return histories[-1]

    told = sitting([(1, 1)] * 10)
    assert sitting([]) == told and len(told) == 10
    (tmp_path / "game.history").write_text("[")
    assert sitting([]) == told[2:]

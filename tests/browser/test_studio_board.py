"""Beginning a game, and marking a scan, by mouse and by keyboard."""

import pytest
from playwright.sync_api import expect

from hostsim.studio.running import opened
from hostsim.studio.tracing import Tracing
from tests.support.marking import TRACK, picture, written
from tests.support.studio import RACE
from tools.author import choose_square, fill, press, settle, visit

LONG = 60_000  # ms, for work in the background


@pytest.fixture
def marking(open_studio):
    page, tab = open_studio()
    press(page, "A scan of a print")
    scan = {"name": "scan.png", "mimeType": "image/png", "buffer": picture((500, 400))}
    page.get_by_label("Choose a scan…").set_input_files(scan)
    page.wait_for_selector(".leaflet-tile-loaded", timeout=LONG)
    return page, tab


def spots(page, centres):
    """The scan is one tile, in the top left of a box of 512 pixels."""
    box = page.locator(".leaflet-tile-loaded").bounding_box()
    scale = box["width"] / 512
    return [(box["x"] + x * 500 * scale, box["y"] + y * 400 * scale) for x, y in centres]


def click(page, *centres):
    for spot in spots(page, centres):
        page.mouse.click(*spot)


def marked(page, tab):
    settle(page)
    return written(tab)["sheet"]["centres"]


def near(centres):
    return [pytest.approx(centre, abs=0.005) for centre in centres]


def test_clicks_made_while_the_studio_is_busy_keep_their_order_and_can_be_mended(marking, axe):
    page, tab = marking
    with tab.studio.lock:
        click(page, *TRACK[:3], *TRACK[4:], TRACK[-1])  # a square missed, and a double click
    press(page, "Insert")
    click(page, TRACK[3])
    assert marked(page, tab) == near(TRACK)
    start, end = spots(page, [TRACK[4], (0.8, 0.4)])
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()
    click(page, TRACK[1])
    press(page, "Delete")
    assert marked(page, tab) == near([TRACK[0], *TRACK[2:4], [0.8, 0.4], *TRACK[5:]])
    press(page, "Undo")
    press(page, "Undo")
    assert marked(page, tab) == near(TRACK)
    axe(page)
    press(page, "Hide")
    expect(page.locator(".mark:visible")).to_have_count(0)


def test_squares_between_clicks_are_filled_in_after_zooming(marking):
    page, tab = marking
    press(page, "Zoom in")
    page.get_by_label("I will click").select_option("3")
    click(page, (0.3, 0.5), (0.45, 0.5))
    page.get_by_label("Or my next click is square").fill("7")
    click(page, (0.65, 0.5))
    assert marked(page, tab) == near([[0.3 + n / 20, 0.5] for n in range(8)])
    expect(page.locator(".mark.is-crowded")).to_have_count(0)
    fill(page, "Width when printed", "200")
    expect(page.locator(".mark.is-crowded")).to_have_count(8)


def test_a_scan_is_marked_by_keyboard_alone(marking):
    page, tab = marking
    page.focus("#scan")
    for key in "Enter", "Shift+ArrowRight", "Enter", "Shift+ArrowDown", "Enter":
        page.keyboard.press(key)
    first, second, third = marked(page, tab)
    assert first == [0.5, 0.5] and second[0] == third[0] > 0.5 and third[1] > second[1] == 0.5
    for key in "PageDown", *["Shift+ArrowLeft"] * 5:
        page.keyboard.press(key)
    assert marked(page, tab)[0] == [0.48, 0.5]  # 10 mm of 500
    page.keyboard.press("Control+z")
    assert marked(page, tab)[0] == first


def test_done_ends_a_tracing(tmp_path, new_page):
    (scan := tmp_path / "scan.png").write_bytes(picture())
    with opened(studio := Tracing(scan, tmp_path / "out" / "ours.toml")) as address:
        visit(page := new_page(), f"{address}board")
        page.wait_for_selector(".leaflet-tile-loaded", timeout=LONG)
        press(page, "Done")
        expect(page.get_by_role("heading", name="Your marks are saved")).to_be_visible()
        assert studio.finished.is_set()
        page.context.close()


def test_a_blank_board_is_drawn_and_its_sheet_stays_while_it_cannot_be(open_studio, axe):
    page, tab = open_studio()
    for way in "A famous game to change", "A scan of a print", "A blank board":
        press(page, way)
        axe(page)
    fill(page, "What is your game called?", "Volcano")
    page.get_by_role("button", name="Make my board").click()
    page.wait_for_function("() => document.getElementById('sheet')?.naturalWidth", timeout=LONG)
    axe(page)
    with (tab.folder / "volcano.toml").open("a") as file:
        file.write('\n[[squares]]\nat = 40\nname = "Crater"\n')
    expect(page.get_by_role("link", name="40 Crater", exact=True)).to_be_visible(timeout=LONG)
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("#plan")).to_be_visible()


def test_a_built_in_picture_is_chosen_by_sight(open_studio, axe):
    page, tab = open_studio(race=RACE)
    choose_square(page, 7)
    page.get_by_text("See all the pictures").click()
    press(page, "Bridge")
    assert tab.text("race.toml") == RACE + '\n[[squares]]\nat = 7\npicture = "bridge"\n'
    expect(page.get_by_role("button", pressed=True)).to_have_text("Bridge")
    chosen = page.get_by_alt_text("The picture “Bridge”")
    expect(chosen).to_have_js_property("complete", True)
    assert chosen.evaluate("(image) => image.naturalWidth") > 0
    axe(page)


def test_the_pictures_are_one_stop_for_tab_and_the_arrows_go_among_them(open_studio):
    page, _ = open_studio(race=RACE)
    choose_square(page, 7)
    page.get_by_text("See all the pictures").press("Enter")
    pictures, focused = page.locator(".all-pictures button"), page.locator(":focus")
    for key in "Tab", "ArrowRight":
        page.keyboard.press(key)
    expect(pictures.nth(1)).to_be_focused()
    page.keyboard.press("ArrowDown")
    above, below = pictures.nth(1).bounding_box(), focused.bounding_box()
    assert below["x"] == above["x"] and 0 < below["y"] - above["y"] < 2 * above["height"]
    page.keyboard.press("Tab")
    expect(page.locator(".all-pictures :focus")).to_have_count(0)

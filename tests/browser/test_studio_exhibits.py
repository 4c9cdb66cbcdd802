"""Two whole exhibits, made as their authors would, and then judged by the commands."""

import json
import math
import subprocess
import sys
import tomllib

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.support.paths import ROOT
from tools.author import choose_square, fill, press, settle

LONG = 120_000  # ms, for work in the background
OVAL = tomllib.loads((ROOT / "examples/oval.toml").read_text("utf-8"))["sheet"]["centres"]
SPREADSHEET = (
    "Class 5's quiz\t\t\t\n"
    "Question\tRight answer\tWrong answer\tExplanation\n"
    "What did Romans wear?\tA toga\tA kilt\tIt was one long cloth.\n"
    "=What is X?\t10\t5\t\n"
)


def command(tab, *arguments):
    line = [sys.executable, "-m", "hostsim", *arguments]
    done = subprocess.run(line, cwd=tab.folder, capture_output=True, text=True, check=True)
    return done.stdout


def refereed(tab, board, at, *throws):
    """The position after the last of them."""
    told = command(tab, "referee", board, "--players", "2", "--at", at, "--json", *throws)
    return json.loads(told.splitlines()[-1])


def step(page, name):
    page.get_by_role("navigation", name="Steps").get_by_role("link", name=name).click()
    settle(page)


def mark(page, squares):
    box = page.locator("#scan").bounding_box()
    height = box["height"] - 24  # it is fitted by its height, inside a margin
    width = height * 1.4
    left, top = box["x"] + (box["width"] - width) / 2, box["y"] + 12
    for x, y in (OVAL[square] for square in squares):
        page.mouse.click(left + x * width, top + y * height)
    settle(page)


def test_a_curator_makes_a_traced_oval_in_two_languages(open_studio, axe):
    page, tab = open_studio()
    press(page, "A scan of a print")
    with page.expect_file_chooser() as choosing:
        page.get_by_text("Choose a scan…").click()
    choosing.value.set_files(ROOT / "examples/oval.jpg")
    page.wait_for_selector(".leaflet-tile-loaded", timeout=LONG)
    mark(page, [0, 1])
    page.get_by_label("I will click").select_option(label="every 3rd square")
    mark(page, range(4, 59, 3))
    page.get_by_label("I will click").select_option(label="every square")
    mark(page, range(59, 64))
    fill(page, "Width when printed", "520")

    press(page, "Next: the rules")
    choose_square(page, 42)
    press(page, "Go back to…")
    choose_square(page, 30)
    fill(page, "The square's name", "Maze")
    choose_square(page, 19)
    press(page, "Miss a turn or more")
    fill(page, "Miss", "2")
    fill(page, "The square's name", "Inn")
    axe(page)
    press(page, "The whole game")
    page.get_by_label("If you land where another").select_option(label="They go back to the start")
    settle(page)
    axe(page)

    step(page, "Write")
    fill(page, "The game's title", "The Town Goose")
    press(page, "The object")
    fill(page, "Maker", "Unknown engraver")
    press(page, "Languages")
    page.get_by_label("Another language").select_option(label="French")
    press(page, "Add this language")
    fill(page, "Title", "L’Oie de la ville")
    press(page, "Next: squares")
    fill(page, "Square 19: name", "Auberge")
    fill(page, "Square 42: name", "Labyrinthe")
    expect(page.locator("#verdict")).to_have_text("Saved, all is well")

    step(page, "Make")
    press(page, "Make the label")
    expect(page.get_by_role("link", name="Open the label")).to_be_visible(timeout=LONG)

    checked = command(tab, "check", "oval-table.toml")
    assert "a sound table" in checked and "speaks en, fr" in checked
    marks = tomllib.loads(tab.text("oval.toml"))["sheet"]["centres"]
    assert max(math.dist(*pair) for pair in zip(marks, OVAL, strict=True)) < 0.02
    assert refereed(tab, "oval.toml", "35,30", "3+4")["squares"] == [30, 0]
    assert refereed(tab, "oval.toml", "12,0", "3+4", *["1+1"] * 4)["squares"] == [21, 6]
    pages = pypdfium2.PdfDocument(tab.folder / "made/oval-label.pdf")
    label = " ".join(each.get_textpage().get_text_range() for each in pages)
    assert "Unknown engraver" in label and "Labyrinthe" in label


def reach(page, name):
    """By Tab alone: the next control whose words or label begin so."""
    words = """() => {
      const it = document.activeElement;
      if (!it.matches("a, button, input, select, summary, textarea")) return "";
      return (it.ariaLabel ?? (it.labels?.[0] ?? it).textContent).replace(/\\s+/g, " ").trim();
    }"""
    for _ in range(150):
        if page.evaluate(words).startswith(name) and page.evaluate("document.hasFocus()"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def enter(page, name):
    reach(page, name)
    page.keyboard.press("Enter")
    settle(page)


def write(page, name, text):
    reach(page, name)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)
    page.keyboard.press("Tab")
    settle(page)


def walk_to(page, square):
    reach(page, "Square ")
    for key in "Home", *["ArrowRight"] * square, "Enter":
        page.keyboard.press(key)
    settle(page)


def test_a_class_makes_a_quiz_from_a_blank_board_by_keyboard_alone(open_studio, axe):
    page, tab = open_studio()
    enter(page, "A blank board")
    write(page, "What is your game called?", "Roman Road")
    write(page, "Number of squares", "24")
    enter(page, "Make my board")
    enter(page, "Next: the rules")
    walk_to(page, 9)
    enter(page, "Go forward to…")
    write(page, "Or type its number", "15")
    enter(page, "Send them there")
    walk_to(page, 5)
    enter(page, "Draw a card")
    enter(page, "Write the cards of this deck")
    write(page, "Your rows", SPREADSHEET)
    axe(page)
    enter(page, "Add these questions")
    enter(page, "Add a question")
    write(page, "The question", "Who built the wall?")
    write(page, "Answer 1", "Hadrian")
    write(page, "Move on by", "4")
    write(page, "Answer 2", "Nero")
    enter(page, "Add something that happens")
    enter(page, "Miss a turn or more")
    axe(page)

    enter(page, "5 Try")
    enter(page, "How long, how fair?")
    expect(page.get_by_text("Exact")).to_be_visible(timeout=LONG)

    assert "a sound board" in command(tab, "check", "roman-road.toml")
    assert "a sound table" in command(tab, "check", "roman-road-table.toml")
    cards = tomllib.loads(tab.text("roman-road.toml"))["cards"]
    assert [card["text"] for card in cards[:2]] == ["What did Romans wear?", "=What is X?"]
    board = "roman-road.toml"
    assert refereed(tab, board, "6,0", "3")["squares"] == [15, 0]
    assert refereed(tab, board, "0,0", "5", "card=3", "answer=1")["squares"] == [9, 0]
    assert refereed(tab, board, "0,0", "5", "card=3", "answer=2", "1", "1")["squares"] == [5, 2]

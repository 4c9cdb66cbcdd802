"""`gooselight screen` from end to end: the simulator, the real command and Chromium."""

import csv
import signal
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from hostsim.drive.compiler import compile_drive
from hostsim.files.table import load_table
from hostsim.gallery._event_stream import EventStream
from hostsim.gallery._publisher import Publisher
from hostsim.gallery._server import Server
from hostsim.gallery._site import screen_site
from hostsim.simulator import Simulator
from tests.support.paths import EXAMPLES
from tools.screen_rig import Cable, RunningTable, screen_command

OVAL = f"board = '{EXAMPLES / 'oval.toml'}'\nplayers = 2\n"
HD = {"viewport": {"width": 1920, "height": 1080}}
VOICE = """
window.said = [];
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [],
  cancel() {},
  speak(utterance) {
    said.push([utterance.lang, utterance.text]);
    queueMicrotask(() => (utterance.onstart({}), utterance.onend({})));
  },
}});
"""


class Hall:
    def __init__(self, stack, folder):
        self.stack, self.file, self.log = stack, folder / "table.toml", folder / "games.csv"
        self.cable = stack.enter_context(closing(Cable()))
        self.table = None

    def start(self, *arguments, listen=0):
        arguments = "--table", self.file, "--log", self.log, *arguments
        command = screen_command(self.cable.url, *arguments, listen=listen)
        self.command = self.stack.enter_context(command)

    def deploy(self, file=None):
        drive = compile_drive(load_table(file or self.file))
        nvm = self.table and self.table.do(lambda table: table.nvm)
        if self.table:
            self.table.close()
        self.table = self.stack.enter_context(closing(RunningTable(drive, self.cable, nvm)))

    def stop(self, by=signal.SIGTERM):
        self.command.process.send_signal(by)
        assert self.command.process.wait(timeout=20) == 0
        assert "Traceback" not in self.command.stderr

    def rows(self):
        with self.log.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


@pytest.fixture
def hall(tmp_path):
    with ExitStack() as stack:
        yield Hall(stack, tmp_path)


def headline(page):
    return expect(page.locator(".card-headline"))


def test_a_game_is_mirrored_to_its_win_and_logged(hall, new_page, axe):
    hall.file.write_text('board = "goose"\nplayers = 2\nlanguage = "fr"')
    hall.start()
    page = new_page(**HD)
    page.add_init_script(VOICE)
    page.goto(hall.command.address)
    headline(page).to_have_text("En attente de la table")
    axe(page)

    hall.deploy()
    expect(page.locator("#seats li")).to_have_count(2)
    hall.table.run("roll 5+4\nroll 4+2")
    headline(page).to_have_text("Pont")
    expect(page.locator("#card")).to_contain_text("Bleu va en 12.")
    expect(page.locator("#story")).to_contain_text("Le gardien tend la main")
    expect(page.locator("#picture .close-up")).to_have_attribute("data-square", "6")
    expect(page.locator("#live")).to_contain_text("Bleu a fait 4+2.")
    expect(page.locator("#seats [aria-current]")).to_have_text("Rouge 12 jetons en 9")
    expect(page.locator(".marker").last).to_have_attribute("data-square", "12")
    assert page.locator("html").get_attribute("lang") == "fr"
    assert not page.locator(":is(button, input, select, a, [tabindex]):visible").count()
    assert page.evaluate("getComputedStyle(document.body).cursor") == "none"
    axe(page)

    hall.table.run("roll 5+4")
    expect(page.locator("#seats [aria-current]")).to_contain_text("Victoire")
    expect(page.locator("#medal .roundel")).to_have_attribute("data-number", "1")
    expect(page.locator(".marker.has-won")).to_have_text("1")
    assert page.evaluate("said") == []
    page.close()
    hall.stop(signal.SIGINT)
    [row] = hall.rows()
    told = [row[name] for name in ("language", "players", "throws", "ending", "winner")]
    assert told == ["fr", "2", "3", "won", "Rouge"]


def test_it_heals_whichever_end_goes_away(hall, page, complaints, tmp_path):
    hall.file.write_text(OVAL)
    hall.start()
    hall.deploy()
    page.goto(hall.command.address)
    card = expect(page.locator("#card"))
    card.to_contain_text("Red to throw")

    hall.cable.plugged_in = False
    headline(page).to_have_text("Waiting for the table")
    assert not page.locator(".marker").count()
    hall.cable.plugged_in = True
    card.to_contain_text("Red to throw")
    hall.table.run("roll 1+2")
    hall.table.do(lambda table: table.cut())
    card.to_contain_text("Red threw 1+2.")

    if hasattr(signal, "SIGSTOP"):
        hall.command.process.send_signal(signal.SIGSTOP)
        try:
            headline(page).to_have_text("Waiting for the table", timeout=8000)
        finally:
            hall.command.process.send_signal(signal.SIGCONT)
        card.to_contain_text("Red threw 1+2.")

    page.evaluate("window.sameLoad = true")
    hall.stop()
    headline(page).to_have_text("Waiting for the table")
    hall.start(listen=urlsplit(hall.command.address).port)
    card.to_contain_text("Red threw 1+2.")
    assert page.evaluate("window.sameLoad")
    assert all("net::ERR_CONNECTION" in each for each in complaints)  # while it was stopped
    complaints.clear()

    (other := tmp_path / "other.toml").write_text(OVAL + 'names = ["Ada"]')
    hall.deploy(other)
    headline(page).to_have_text("This table runs other files")
    other.replace(hall.file)
    card.to_contain_text("Ada threw 1+2.")
    assert "gooselight deploy --table" in hall.command.stderr
    page.close()
    hall.stop()
    assert [(row["throws"], row["ending"]) for row in hall.rows()] == [("1", "not seen")]


def test_an_exhibit_invites_once_and_speaks_each_turn_in_its_language(hall, new_page, axe):
    hall.file = EXAMPLES / "oval-table.toml"
    hall.start("--speak")
    page = new_page(viewport={"width": 720, "height": 1280}, reduced_motion="reduce")
    page.add_init_script(VOICE)
    page.goto(hall.command.address)
    hall.deploy()
    expect(page.locator(".press")).to_have_text(["Press THROW to play", "LANCER pour jouer"])
    expect(page.locator("#picture .close-up")).to_be_visible()
    page.wait_for_selector(".marker:not([data-square='0'])")  # the demonstration
    page.wait_for_function("() => said.length === 2")
    hall.table.run("wait 8s\npress menu")
    expect(page.locator(".is-current .press")).to_have_text("LANCER pour jouer")
    assert [text for _, text in page.evaluate("said")][1:] == ["Press THROW to play."]
    assert page.evaluate("document.getAnimations().length") == 0
    axe(page)

    hall.table.run("press throw\npress throw")
    expect(page.locator("#seats li")).to_have_count(2)
    page.wait_for_function("() => said.some(([, text]) => text.includes('débute dans'))")
    countdown = [text for _, text in page.evaluate("said") if "débute dans" in text]
    assert 1 <= len(countdown) <= 2  # once for each number of players
    expect(page.locator("#live")).to_contain_text("À Rouge de jouer")
    page.evaluate("said.length = 0")
    hall.table.run("press throw\nwait 1500ms")
    expect(page.locator("#live")).to_contain_text("Rouge a fait")
    said = page.evaluate("said")
    assert {language for language, _ in said} == {"fr"}
    assert " ".join(text for _, text in said) == page.locator("#live").text_content()
    page.close()


def test_markers_walk_with_the_table_and_its_settings_are_not_shown(page, tmp_path):
    """The table's time stands still between steps, so each stage can be looked at."""
    (file := tmp_path / "table.toml").write_text(OVAL)
    drive, events = compile_drive(load_table(file)), EventStream()
    publisher, table = Publisher(drive, events, None), Simulator(drive, 1)

    def run(script):
        table.run(script)
        publisher.feed(table.read_reports())

    with closing(Server(0, events)) as server, server.serving():
        server.files = screen_site(drive, speak=False, sheet_pixels=300).files
        page.goto(server.address)
        table.plug_in_reader()
        run("wait 2s")
        marker = expect(page.locator(".marker").first)
        marker.to_have_attribute("data-square", "0")
        table.hold("throw")
        run("wait 50ms")
        table.release("throw")
        run("wait 50ms")
        expect(page.locator("#card .die")).to_have_count(2)
        expect(page.locator(".card-headline")).to_have_css("color", "rgb(42, 32, 24)")
        marker.to_have_attribute("data-square", "0")
        while table.status.page.dice.moment:
            run("wait 50ms")
        run("wait 100ms")
        assert not table.status.settled
        marker.to_have_attribute("data-square", str(table.status.match.position.squares[0]))
        expect(page.locator(".place").first).to_have_text("Start")

        while not table.ready:  # a little at a time, since a table drops what is not read
            run("wait 200ms")
        run("press menu\nwait 300ms")
        expect(page.locator(".choice").last).to_contain_text("Light and sound")
        run("press 5\nwait 500ms")
        headline(page).to_have_text(page.title())
        assert not page.locator(".choice, .marker, #seats li").count()
        page.close()
    table.switch_off()


def test_titles_and_names_stay_text(hall, page, tmp_path):
    title, name = '=1+"<img src=x>"', "<b>&lt;"
    (tmp_path / "words.toml").write_text(
        f"format = 1\nlanguage = 'en'\n[boards.oval]\ntitle = '{title}'"
    )
    hall.file.write_text(f"{OVAL}words = 'words.toml'\nnames = ['{name}']")
    hall.start()
    hall.deploy()
    page.goto(hall.command.address)
    expect(page.locator("#seats .name").first).to_have_text(name)
    assert page.title() == page.locator("#title").text_content() == title
    hall.table.run("roll 1+2")
    expect(page.locator("#card")).to_contain_text(f"{name} threw 1+2.")
    assert not page.locator("img[src=x], #card b, .name b").count()
    page.close()
    hall.stop()
    assert hall.rows()[0]["game"] == f"'{title}"

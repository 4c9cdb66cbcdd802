"""The gallery screen without its browser, against the simulator."""

import csv
import os
from contextlib import ExitStack, closing
from functools import cache
from itertools import groupby
from types import SimpleNamespace

import pytest
import serial
from serial.urlhandler import protocol_socket

from hostsim.drive.compiler import compile_drive
from hostsim.files.table import load_table
from hostsim.files.table.model import TableFile
from hostsim.gallery import _gallery as gallery_module
from hostsim.gallery import _link, _publisher
from hostsim.gallery._gallery import Gallery
from hostsim.gallery._log import GameLog
from hostsim.gallery._moods import mood_of
from hostsim.gallery._publisher import Publisher
from hostsim.gallery.reports import NoReportPort
from hostsim.simulator import Simulator
from hostsim.view.card import Card
from tools.screen_rig import Cable, WiredTable

GOOSE = 'board = "goose"\nplayers = 2\nreduced_motion = true\n'


class Heard(dict):
    def __init__(self):
        self.all = []

    def publish(self, **topics):
        self.update(topics)
        self.all.append(self["shown"])

    @property
    def mood(self):
        return self["shown"]["mood"]

    @property
    def throws(self):
        return self["shown"]["throws"]

    @property
    def state(self):
        return self["shown"]["state"]

    @property
    def card(self):
        return self["shown"]["view"]["card"]


class Watched(Simulator):
    """Its reports go straight to a publisher."""

    def __init__(self, drive, log, seed=1):
        self.heard = Heard()
        self.publisher = Publisher(drive, self.heard, log)
        super().__init__(drive, seed)

    def wait(self, ms):
        for _ in range(max(1, round(ms / 200))):
            self.plug_in_reader()
            super().wait(min(ms, 200))
            self.publisher.feed(self.read_reports())

    def throw(self, *dice):
        for button in *dice, "throw":  # which skips the walk
            self.press(button)
        self.wait(400)


@cache
def drive_of(**keys):
    return compile_drive(TableFile(board="goose", **keys))


@pytest.fixture
def log(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    with closing(GameLog(tmp_path / "games.csv", pytest.fail)) as log:

        def rows():
            log.flush()
            lines = (tmp_path / "games.csv").read_text("utf-8-sig").splitlines()
            return [row[1:4] + row[5:] for row in csv.reader(lines[1:])]

        log.rows = rows
        yield log


def test_a_game_is_one_row_through_a_power_cut_and_an_undone_win(log):
    with Watched(drive_of(players=2), log) as table:
        table.wait(400)
        table.throw(5, 4)
        table.throw(1, 1)
        table.switch_off()
        table.publisher.lose("waiting")
        assert log.rows() == [["Game of the Goose", "en", "2", "2", "not seen", ""]]
        table.switch_on()
        table.wait(400)
        table.throw(5, 4)
        won = [["Game of the Goose", "en", "2", "3", "won", "Red"]]
        assert log.rows() == won
        table.run("press menu\npress 1\nwait 200ms")
        assert table.heard.card["headline"] == "Taken back" and log.rows() == []
        table.throw(4, 5)
        assert log.rows() == won


def test_an_idle_exhibit_has_a_steady_card_of_stories_and_is_no_game(log):
    with Watched(drive_of(mode="exhibit", reduced_motion=True), log, seed=8) as table:
        cards = []
        while not cards or cards[-1]["square"] == 63:
            assert table.now < 20_000
            table.wait(200)
            assert table.heard["shown"]["idle"]
            cards += [table.heard.card] * (table.heard.card not in cards)
        first, told = cards
        assert (first["headline"], first["foot"]) == ("Game of the Goose", "▶ Press THROW to play")
        table.wait(200)
        assert table.shows(told["aside"]) and table.shows(told["headline"])
        assert log.rows() == [] and table.heard["lights"]
        english, french = table.heard["shown"]["invitations"]
        assert (english["press"], english["hint"]) == ("Press THROW to play", "MENU: Français")
        assert (french["title"], french["hint"]) == ("Jeu de l’oie", "MENU\u202f: English")

        table.run("press menu\npress throw\nwait 5200ms\npress throw\npress throw\npress staff")
        assert not table.heard["shown"]["idle"]
        table.run("press 4\npress 2\nwait 400ms")
        assert log.rows() == [["Game of the Goose", "fr", "1", "1", "abandoned", ""]]


def test_a_stray_press_is_joining_and_then_play_but_no_game(log):
    with Watched(drive_of(mode="exhibit", reduced_motion=True), log) as table:
        table.run("wait 400ms\npress throw\nwait 400ms\npress throw\nwait 400ms")
        assert (table.heard.mood, table.heard["shown"]["joined"]) == ("joining", 2)
        table.run("wait 5200ms\npress menu\nwait 400ms")
        table.run("press staff\npress 4\npress 2\nwait 400ms")
        moods = [mood for mood, _ in groupby(each["mood"] for each in table.heard.all)]
    assert moods == [None, "idle", "joining", "play", "service", "idle"]
    assert log.rows() == []


@pytest.mark.slow
@pytest.mark.parametrize("keys", [{"mode": "exhibit"}, {"players": 2, "language": "fr"}], ids=str)
def test_no_page_of_the_staffs_is_shown_even_to_a_screen_just_plugged_in(keys):
    usage, settings, confirmations = [1, "throw", "throw"], [2, 1, "menu", "menu"], [4, 1, 5, 1]
    self_test = [3, *["throw"] * 5, 1, "throw", "throw"]
    with Watched(drive_of(**keys), None) as table:
        table.wait(400)
        for button in ["staff", *usage, *settings, *confirmations, *self_test]:
            table.press(button)
            table.publisher.lose("waiting")
            table.wait(1200)
            status, edition = table.publisher._reader.status, table.publisher._editions.get(0, 0)
            assert table.heard.mood == mood_of(status, status.page, edition) == "service", button
            assert table.heard.card == vars(Card(edition.text("titles")))
            assert table.heard["lights"] == {}
        table.run("press menu\nwait 400ms")
        assert table.heard.mood in ("idle", "play")


def stages(table, serial):
    throws = [throw for shown in table.heard.all for throw in shown["throws"]]
    return [stage for stage, _ in groupby(t["stage"] for t in throws if t["serial"] == serial)]


def walks(throw):
    return [(move["from"], move["to"]) for move in throw["moves"] if move["from"] != move["to"]]


def test_throws_are_published_through_a_skip_an_undo_a_backlog_and_a_win():
    with Watched(drive_of(players=2), None) as table:
        table.run("wait 400ms\npress 4\npress 2\nwait 200ms")
        [bridge] = table.heard.throws
        assert (bridge["dice"], bridge["seat"], bridge["stage"]) == ([4, 2], 0, "moving")
        assert walks(bridge) == [(0, 6), (6, 12)]
        assert (bridge["before"], bridge["after"]) == ([0, 0], [12, 0])
        table.run("press throw\nwait 400ms")
        assert table.heard.throws[-1]["stage"] == "done"

        table.run("press throw\nwait 1200ms\npress throw\nwait 400ms")
        assert stages(table, bridge["serial"] + 1) == ["waiting", "moving", "done"]
        table.run("press menu\npress 1\npress menu\npress 1\nwait 400ms")
        assert table.heard.throws == []

        backlog, feed = [], table.publisher.feed
        table.publisher.feed = backlog.append
        table.throw(5, 4)
        table.throw(1, 1)
        table.run("press 5\npress 4\nwait 200ms")
        table.publisher.feed = feed
        feed(b"".join(backlog))
        throws = table.heard.throws
        assert [each["serial"] - bridge["serial"] for each in throws] == [2, 3, 4]
        assert [each["stage"] for each in throws] == ["done", "done", "moving"]
        assert table.heard.mood == "play" and throws[-1]["moves"][-1]["kind"] == "win"
        table.run("press throw\nwait 400ms")
        assert table.heard.mood == "win"


@pytest.fixture
def hall(tmp_path, monkeypatch):
    """A table and a gallery at the two ends of a loopback socket, which take turns to run."""
    for name in "RETRY_S", "READ_S":
        monkeypatch.setattr(_link, name, 0)
    monkeypatch.setattr(gallery_module, "REREAD_S", 0)
    monkeypatch.setattr(protocol_socket, "time", SimpleNamespace(sleep=lambda _: None))
    monkeypatch.setattr(protocol_socket.Serial, "write", lambda *_: pytest.fail("It wrote."))
    (path := tmp_path / "table.toml").write_text(GOOSE)
    with ExitStack() as stack:
        cable = stack.enter_context(closing(Cable()))
        line = stack.enter_context(closing(_link.Link(cable.url)))
        hall = SimpleNamespace(path=path, cable=cable, heard=Heard(), told=[], served=[])
        hall.gallery = Gallery(path, line, hall.heard, None, hall.served.append, hall.told.append)

        def deploy(drive):
            hall.table = stack.enter_context(WiredTable(drive, cable))

        def until(state):
            for _ in range(500):
                hall.table.wait(20)
                hall.gallery.step()
                if hall.heard.state == state:
                    return
            pytest.fail(f"It is {hall.heard.state}, not {state}: {hall.told}")

        hall.deploy, hall.until = deploy, until
        deploy(hall.served[0])
        yield hall


def test_it_heals_after_an_unplugging_and_after_a_silence(hall, monkeypatch):
    assert hall.heard.state == "waiting"
    hall.until("mirroring")
    hall.cable.plugged_in = False
    hall.until("waiting")
    assert hall.heard["lights"] == {}
    hall.table.roll(4, 2)
    hall.cable.plugged_in = True
    hall.until("mirroring")
    assert hall.heard.card["headline"] == "Bridge"

    hall.table.switch_off()
    with monkeypatch.context() as patch:
        patch.setattr(_link, "SILENCE_S", -1)
        hall.until("waiting")
    hall.table.switch_on()
    hall.until("mirroring")
    assert [message.split()[0] for message in hall.told] == [
        *["Mirroring", "Waiting"] * 2,
        "Mirroring",
    ]


def test_the_heart_beats_once_a_second_with_no_table(hall, monkeypatch):
    hall.cable.plugged_in = False
    beats = []
    for now in 7.1, 7.9, 8.0:
        monkeypatch.setattr(_publisher, "time", SimpleNamespace(monotonic=lambda now=now: now))
        hall.gallery.step()
        beats.append(hall.heard["shown"]["beat"])
    assert beats[0] == beats[1] != beats[2]


def test_other_files_are_named_and_are_taken_up_once_they_are_here_too(hall, tmp_path):
    (theirs := tmp_path / "theirs.toml").write_text(GOOSE + 'names = ["Ada"]')
    hall.deploy(compile_drive(load_table(theirs)))
    hall.until("other files")
    assert f"`gooselight deploy --table {hall.path}`" in hall.told[-1]

    hall.path.write_text("board = ")
    hall.until("other files")
    hall.table.wait(1000)
    hall.gallery.step()
    assert "those here are faulty" in hall.told[-1]

    theirs.replace(hall.path)
    hall.until("mirroring")
    assert hall.heard["shown"]["view"]["game"]["seats"][0]["name"] == "Ada"
    assert len(hall.served) == 2


def test_a_release_with_no_second_port_is_named_once(hall, monkeypatch):
    def refuse(_):
        raise NoReportPort("It has no second port.")

    monkeypatch.setattr(_link, "open_report_port", refuse)
    for _ in range(3):
        hall.until("no report port")
    assert hall.told == ["Waiting for the table. It has no second port."]


def test_a_named_pico_is_followed_to_its_new_port(monkeypatch):
    def pico(uid, port):
        return SimpleNamespace(uid=uid, reports=port)

    opened, picos = [], [pico("A", "COM4"), pico("B", "COM6")]
    monkeypatch.setattr(_link, "plugged_in", lambda: picos)
    monkeypatch.setattr(_link, "READ_S", 0)
    monkeypatch.setattr(
        _link,
        "open_report_port",
        lambda name: opened.append(name) or serial.serial_for_url("loop://"),
    )
    line = _link.Link("COM6")
    for _ in range(2):
        line.read()
        line.close()
        picos = [pico("A", "COM6"), pico("B", "COM8")]
    assert opened == ["COM6", "COM8"]


QUESTION = " ".join(f"word{n}" for n in range(40)) + "?"
QUIZ = f"""format = 1\ntitle = "Quiz"\nlast = 12\nfinish = "reach"
[[openings]]\ndice = [1, 1]\ngo = 4\nthen = [6]
[[squares]]\nat = [3, 5]\ndraw = "quiz"
[[cards]]\ndeck = "quiz"\ntext = "{QUESTION}"
answers = [{{ text = "No" }}, {{ text = "Yes", right = true, forward = 9 }}]"""


@pytest.mark.filterwarnings("ignore:.*is right in every question")
def test_a_card_is_mirrored_whole_and_its_turn_is_logged_as_one_throw(log, tmp_path):
    def press(*buttons):
        for button in buttons:
            table.press(button)
            table.wait(3000)

    def answer(number):
        while not table.shows("press 1 to 2"):
            press("throw")
        press(number)

    (tmp_path / "quiz.toml").write_text(QUIZ)
    (tmp_path / "table.toml").write_text(GOOSE.replace("goose", "quiz.toml"))
    with Watched(compile_drive(load_table(tmp_path / "table.toml")), log) as table:
        table.wait(2000)
        press(1, 1, 1)  # the opening, and its sequel
        card = table.heard.card
        assert (card["sentences"], card["marks"]) == ((QUESTION,), ())
        assert card["foot"].startswith("THROW: more") and len(card["choices"]) == 2
        answer(1)
        assert table.heard.card["marks"] == ("wrong", "right")
        press("throw", 1, 2, "menu", 1, 1, 2)  # one throw is taken back at its question
        assert walks(table.heard.throws[-1]) == [(0, 3)]
        answer(2)
        rest = table.heard.throws[-1]
        assert (rest["part"], rest["stage"], walks(rest)) == ("card", "waiting", [(3, 12)])
        press("throw")
        table.wait(6000)
        assert stages(table, rest["serial"]) == ["waiting", "moving", "done"]
        assert "wins" in table.heard.card["headline"]
    assert log.rows() == [["Quiz", "en", "2", "3", "won", "Blue"]]

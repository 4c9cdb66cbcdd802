"""The things that the studio makes, in the folder `made`."""

import io
from urllib.request import urlopen
from zipfile import ZipFile

import pypdfium2
import pytest

from hostsim.cli.flashing import build
from hostsim.studio.steps.make._shelf import edition_of
from tests.support.studio import RACE, studio_in
from tests.support.studio_making import all_in, ended, until

STALE = "The game has changed since this was made."


def make(tab, thing, **sent):
    tab.do("/make/start", thing=thing, **sent)
    return ended(tab, "make")


def fetch(tab, path):
    with urlopen(tab.address + path) as response:
        return response.read()


@pytest.mark.slow
def test_a_sheet_is_made_served_and_known_to_be_old_even_after_a_restart(tab):
    assert make(tab, "sheet", paper="whole").state == "done"
    pdf = (tab.folder / "made/race-sheet.pdf").read_bytes()
    assert pypdfium2.PdfDocument(pdf)[0].get_width() > 400 / 25.4 * 72
    assert fetch(tab, "make/download?thing=sheet") == fetch(tab, "make/open?thing=sheet") == pdf
    assert fetch(tab, "make/picture?thing=sheet").startswith(b"\xff\xd8")
    tab.type("race.toml", "last", texts=["30"])
    with studio_in(tab.folder) as restarted:
        assert STALE in restarted.page("/make")
    tab.do("/undo")
    assert "Up to date." in tab.page("/make")


@pytest.mark.slow
def test_the_picos_files_are_the_commands_and_a_users_file_stays_beside_them(open_studio, tmp_path):
    tab = open_studio(race=RACE, table='board = "race.toml"\nplayers = 3\n')
    out = tab.folder / "made/race-pico"
    out.mkdir(parents=True)
    (out / "notes.txt").write_bytes(b"mine")
    (out / f".gooselight-{'a' * 32}").write_bytes(b"left by a crash")
    (tmp_path / "secret").write_bytes(b"elsewhere")
    (out / "link").symlink_to(tmp_path / "secret")
    assert make(tab, "pico").state == "done"
    build(tmp_path / "drive", tab.folder / "table.toml")
    archive = ZipFile(io.BytesIO(fetch(tab, "make/download?thing=pico")))
    zipped = {name.removeprefix("race-pico/"): archive.read(name) for name in archive.namelist()}
    assert zipped == all_in(tmp_path / "drive") | {"notes.txt": b"mine"}


@pytest.mark.slow
def test_with_no_table_file_the_pico_gets_this_game_and_no_other(tab):
    make(tab, "pico")
    data = b"".join(all_in(tab.folder / "made/race-pico/data").values())
    assert b"Our Race" in data and b"Mansion" not in data
    assert str(tab.folder).encode() not in data


@pytest.mark.slow
def test_a_stop_or_a_refusal_leaves_the_last_kit_and_no_litter(tab):
    assert make(tab, "kit").state == "done"
    (tab.folder / "made/race-kit/guide.txt").write_text("My notes")
    tab.type("race.toml", "title", texts=["Another"])
    before = all_in(tab.folder)
    tab.do("/make/start", thing="kit")
    assert tab.post("/make/start", thing="sheet").status == 422
    until(lambda: tab.studio.workers["make"].task.doing)
    tab.do("/make/stop")
    assert "The one from before is kept." in tab.page("/make")
    assert all_in(tab.folder) == before
    assert make(tab, "kit").state == "failed"
    assert "would be lost. Move it away, and make it again." in tab.page("/make")
    assert all_in(tab.folder) == before
    assert not list(tab.folder.glob(".*"))


@pytest.mark.slow
def test_the_viewer_is_another_origin_and_has_only_what_was_made(tab):
    make(tab, "label")
    place = tab.ask("GET", "/make/open?thing=label").location
    viewer = tab.another()
    viewer.address = place.removesuffix("race-label.pdf")
    (tab.folder / "made/link.toml").symlink_to(tab.folder / "race.toml")
    assert viewer.ask("GET", "/race-label.pdf").status == 200
    for name in "../race.toml", "%2e%2e/race.toml", "link.toml", tab.folder / "race.toml", "%00":
        assert viewer.ask("GET", f"/{name}").status == 404
    assert tab.ask("POST", "/undo", "{}", Origin=viewer.address[:-1]).status == 403


def test_a_users_own_pdf_is_not_replaced(tab):
    (tab.folder / "made").mkdir()
    (tab.folder / "made/race-sheet.pdf").write_bytes(b"%PDF mine")
    status, message, _ = tab.post("/make/start", thing="sheet")
    assert status == 422 and "would be lost. Move it away" in message
    assert tab.ask("GET", "/make/download?thing=sheet").status == 422


def test_a_replaced_picture_is_an_edit(open_studio):
    tab = open_studio(race=RACE + 'picture = "ford.png"\n')
    editions = set()
    for content in b"one", b"another":
        (tab.folder / "ford.png").write_bytes(content)
        editions.add(edition_of(tab.studio.exhibit()))
    assert len(editions) == 2


def test_mistakes_are_listed_with_their_links_in_place_of_the_buttons(open_studio):
    tab = open_studio(race=RACE.replace("go = 9", "go = 99"))
    work = tab.page("/make").partition("<main")[2]
    assert 'href="/rules?entry=0#race-toml-squares-0-go"' in work and "/make/start" not in work
    assert tab.post("/make/start", thing="sheet").status == 422


def test_a_lack_of_npm_is_told_before_the_press(tab, monkeypatch, tmp_path):
    monkeypatch.setenv("GOOSELIGHT_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "This needs npm once" in tab.page("/make")

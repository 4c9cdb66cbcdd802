"""No command loses an input, a user's file, or the last good copy of its own."""

import io
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from hostsim import kit
from hostsim.drawing.pages import document
from hostsim.errors import BadInput
from hostsim.odds.plot import is_own_plot
from hostsim.output import OutputFolder, save
from tests.support.paths import EXAMPLES

BOARD = 'format = 1\ntitle = "Race"\nlast = 12\ndice = [6]\nfinish = "reach"\n'
TABLE = "players = 2\nboard = 'race.toml'\n[grid]\ncolumns = 4\nrows = 4\n"
READS = "is a file that this command reads"


@pytest.fixture(autouse=True)
def race(tmp_path):
    (tmp_path / "race.toml").write_text(BOARD)
    (tmp_path / "t.toml").write_text(TABLE)


@pytest.fixture
def quick_kit(monkeypatch):
    """Its pages take seconds to draw, and have tests of their own."""
    monkeypatch.setattr(kit, "document", lambda title, draw: document(title, lambda plate: None))
    monkeypatch.setattr(kit, "cutting_files", lambda sheets, table: {"01-card.svg": b"<svg/>"})


def held(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def files_no_larger_than(size):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize(
    "words",
    [
        "odds oval.toml --players 2 --plot oval.jpg",
        "odds oval.toml --players 2 --plot link.jpg",
        "print oval.toml -o oval.jpg",
        "print race.toml -o race.toml",
        "label race.toml --table empty.pdf -o empty.pdf",
        "words fr --table french.toml -o ./french.toml",
        "words fr --table t.toml -o race.toml",
        "trace oval.jpg -o link.jpg",
        "simulate empty.pdf --nvm empty.pdf",
        "screen --table empty.pdf --log empty.pdf",
        "build . --source --table settings.toml",
        "kit --table guide.txt -o .",
    ],
)
def test_an_output_that_is_an_input_is_refused(command, tmp_path, words):
    for name in "oval.toml", "oval.jpg":
        shutil.copy(EXAMPLES / name, name)
    Path("link.jpg").hardlink_to("oval.jpg")
    Path("empty.pdf").touch()
    for name in "french.toml", "settings.toml", "guide.txt":
        Path(name).write_text('language = "fr"\n')
    before = held(tmp_path)
    done = command(*words.split())
    assert (done.status, READS in done.err) == (2, True)
    assert held(tmp_path) == before


WRITERS = {
    "mine.pdf": "print race.toml --table t.toml -o {}",
    "mine.png": "print race.toml --table t.toml -o {}",
    "label.pdf": "label race.toml --table t.toml -o {}",
    **{
        f"chart.{kind}": "odds race.toml --players 2 --no-compare --table t.toml --plot {}"
        for kind in ("jpg", "svg", "pdf")
    },
    "view.png": "simulate --table t.toml view.script",
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.slow
def test_a_command_replaces_its_own_file_whole_and_never_a_users(command, tmp_path, name):
    Path("view.script").write_text("snapshot view.png")
    words = WRITERS[name].format(name).split()
    assert command(*words).status == 0
    good = held(tmp_path)
    with files_no_larger_than(5000):
        done = command(*words)
    assert (done.status, f"{name}: cannot be written" in done.err) == (2, True)
    assert held(tmp_path) == good

    Image.new("RGB", (40, 30)).save(name, "PDF" if name.endswith(".pdf") else "PNG")
    mine = Path(name).read_bytes()
    done = command(*words)
    assert (done.status, "would be lost" in done.err) == (2, True)
    assert Path(name).read_bytes() == mine


def test_a_label_that_has_been_annotated_is_the_users(command):
    Path("a.pdf").write_bytes(document("Race", lambda plate: None) + b"9 0 obj\n<<>>\n%%EOF\n")
    assert "would be lost" in command("label", "race.toml", "-o", "a.pdf").err


@pytest.mark.slow
def test_no_command_replaces_what_another_wrote(command, quick_kit):
    assert command("kit", "--table", "t.toml", "-o", ".").status == 0
    assert command("print", "race.toml", "--table", "t.toml", "-o", "new/a.pdf").status == 0
    Path("label.pdf").write_bytes(document("Race", lambda plate: None))
    for name, out in ("label", "labels.pdf"), ("label", "new/a.pdf"), ("print", "label.pdf"):
        assert "would be lost" in command(name, "race.toml", "-o", out).err


@pytest.mark.parametrize(("note", "ours"), [("", True), ("<text>Week 3</text>", False)])
def test_a_chart_that_has_been_written_on_is_the_users(tmp_path, note, ours):
    (tmp_path / "a.svg").write_text(f'<svg viewBox="0 0 720 763.2"><!--Matplotlib-->{note}</svg>')
    assert is_own_plot(tmp_path / "a.svg") == ours


@pytest.mark.parametrize("name", ["labels.pdf", "panel.svg", "guide.txt", "cut/01-card.svg"])
def test_a_kit_replaces_nothing_of_the_users(command, tmp_path, quick_kit, name):
    Path("cut").mkdir()
    Path(name).write_bytes(document("Our label", lambda plate: None))
    before = held(tmp_path)
    done = command("kit", "--table", "t.toml", "-o", ".")
    assert (done.status, done.err.startswith(f"{name}: is not this command's")) == (2, True)
    assert held(tmp_path) == before


@pytest.mark.slow
def test_a_kit_of_the_release_is_written_again_and_a_copy_is_kept(command, tmp_path, quick_kit):
    old = {
        "guide.pdf": document("Wiring, parts and power", lambda plate: plate.showPage()),
        "guide.txt": b"PINS, with the parts that have come ticked off",
        "cut/sheets.txt": b"Checksums, by which ...:\r\nb585042223c365ce  09-old.svg\r\n",
        "cut/09-old.svg": b"<svg/>",
    }
    Path("kit/cut").mkdir(parents=True)
    for name, content in {**old, "cut/lid.svg": b"mine"}.items():
        Path("kit", name).write_bytes(content)
    first, second = (command("kit", "--table", "t.toml", "-o", "kit") for _ in range(2))
    assert (first.status, "earlier-kit" in first.err) == (0, True)
    assert (second.status, second.err) == (0, "")
    assert held(Path("kit/earlier-kit")) == {Path("kit/earlier-kit", n): old[n] for n in old}
    cut = {path.name for path in Path("kit/cut").iterdir()}
    assert cut == {"sheets.txt", "01-card.svg", "lid.svg"}


def test_a_folder_that_cannot_be_filled_stays_as_it_was(tmp_path):
    OutputFolder(tmp_path, "kit", "list").write({"a": b"old", "b": b"old"})
    before = held(tmp_path)
    with files_no_larger_than(5000), pytest.raises(BadInput, match="File too large"):
        OutputFolder(tmp_path, "kit", "list").write({"a": b"new", "b": bytes(9000)})
    assert held(tmp_path) == before


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    (tmp_path / "race.toml").chmod(0o640)
    (tmp_path / "link").symlink_to("race.toml")
    save(tmp_path / "link", b"new")
    assert (tmp_path / "race.toml").read_bytes() == b"new"
    assert (tmp_path / "race.toml").stat().st_mode & 0o777 == 0o640


def test_a_read_only_file_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: False)  # the tests may run as root
    with pytest.raises(BadInput, match=r"race\.toml is read-only"):
        save(tmp_path / "race.toml", b"new")
    assert (tmp_path / "race.toml").read_text() == BOARD


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("kit --table t.toml -o kit", "Drawing the kit"),
        ("web --table t.toml -o site", "Drawing the sheets"),
        ("print race.toml --table t.toml -o a.pdf", "Drawing the sheet"),
    ],
)
@pytest.mark.slow
def test_long_work_shows_progress_on_a_terminal(command, monkeypatch, quick_kit, words, shown):
    monkeypatch.setattr("hostsim.web.site.runtime_files", dict)
    monkeypatch.setenv("TERM", "xterm")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal := Terminal())
        done = command(*words.split())
    assert (done.status, shown in terminal.getvalue(), shown in done.out) == (0, True, False)

"""The four ways to begin."""

import pytest

from hostsim.files.board import SHIPPED, board_path, load_board
from tests.support.marking import begin_scan, mark, picture, written
from tests.support.studio import RACE


def test_a_blank_board_is_sound_overwrites_nothing_and_is_undone_in_one_step(open_studio):
    tab = open_studio(race=RACE)
    assert tab.do("/begin/blank", title="Race", last="30")["go"] == "/board"
    exhibit = tab.studio.exhibit()
    assert exhibit.names == ["race-2.toml", "race-2-table.toml"] and not exhibit.findings
    assert (exhibit.board.title, exhibit.board.last) == ("Race", 30)
    tab.do("/undo")
    assert [path.name for path in tab.folder.iterdir()] == ["race.toml"]
    assert tab.text("race.toml") == RACE


@pytest.mark.parametrize(("title", "last", "cause"), [(" ", "30", "title"), ("A", "1", "2 to 250")])
def test_a_blank_board_needs_a_title_and_a_length(open_studio, title, last, cause):
    tab = open_studio()
    assert cause in tab.post("/begin/blank", title=title, last=last).text
    assert not list(tab.folder.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_is_copied_whole_and_can_speak_french(open_studio, name):
    tab = open_studio()
    tab.do("/begin/shipped", name=name)
    assert tab.studio.exhibit().table.languages == ["en"]
    tab.do("/write/translate/add", language="fr")
    assert "All translated" in tab.page("/write/translate?language=fr")
    exhibit = tab.studio.exhibit()
    assert tab.text(f"our-{name}.toml") == board_path(name).read_text("utf-8")
    assert not exhibit.findings and exhibit.table.languages == ["en", "fr"]
    assert written(tab, exhibit.word_names[0])["boards"][f"our-{name}"]["squares"]


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*prints blurred")
@pytest.mark.parametrize("name", SHIPPED)
def test_a_scan_takes_a_games_rules_and_leaves_its_sheet(open_studio, name):
    tab, shipped = open_studio(), load_board(name)
    begin_scan(tab, name)
    mark(tab, [0.05, 0.05])
    mark(tab, [0.95, 0.95], step=shipped.cells - 1)
    board = load_board(tab.folder / "scan.toml")
    assert board.fingerprint == shipped.fingerprint
    assert board.sheet.model_fields_set == {"image", "width", "centres"}
    assert tab.studio.exhibit().is_sound and tab.studio.exhibit().table.mode == "exhibit"


def test_an_upload_gets_a_safe_free_name_of_its_true_kind(open_studio):
    tab = open_studio()
    for _ in range(2):
        assert tab.ask("PUT", "/begin/scan?name=Old%20Print%3F.jpg", picture()).status == 200
    assert written(tab)["sheet"] == {"image": "old-print-2.png", "width": 500}
    tab.do("/begin/scan", name="old-print.png")
    assert written(tab)["sheet"]["image"] == "old-print.png"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"%PDF-1.4", "is a PDF"), (picture()[:-30], "is a damaged")],
    ids=["pdf", "cut"],
)
def test_what_is_no_picture_is_refused_by_its_own_name_and_not_kept(open_studio, content, cause):
    tab = open_studio()
    assert tab.ask("PUT", "/begin/scan?name=Mine.png", content).text.startswith(f"Mine.png {cause}")
    assert not list(tab.folder.iterdir())


def test_one_of_a_folders_games_is_chosen(open_studio):
    tab = open_studio(
        race=RACE, other=RACE.replace("Our Race", "Theirs"), broken="last = \ntitle ="
    )
    assert "Theirs" in tab.page("/begin")
    tab.do("/begin/open", name="other.toml")
    assert tab.studio.exhibit().board.title == "Theirs"
    assert tab.post("/begin/open", name="none.toml").status == 422


@pytest.mark.parametrize(
    ("title", "message"),
    [
        ("Romans ⚔️🏛️", "has only letters and common signs. Take out ⚔ 🏛"),
        (
            "The SUPER Amazing Romans Race to the Colosseum by Maya",
            "Shorten it by about 1 letter.",
        ),
        ("Romans " * 10, "at most 60 letters. This has 69."),
    ],
)
def test_a_title_that_the_display_cannot_show_is_refused_in_plain_words(
    open_studio, title, message
):
    tab = open_studio()
    assert tab.post("/begin/blank", title=title, last=30).text.endswith(message)
    assert not list(tab.folder.iterdir())

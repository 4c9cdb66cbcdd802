"""The file that `gooselight print` writes."""

from tests.support.pdf_reading import read_pages


def test_print_writes_a_pdf(command, tmp_path):
    assert command("print", "goose", "--rule", "quick", "-o", "goose.pdf").status == 0
    assert (tmp_path / "goose.pdf").read_bytes().startswith(b"%PDF")


def test_print_overwrites_nothing_but_a_pdf(command, tmp_path):
    (tmp_path / "mine.toml").write_text("players = 2")
    assert command("print", "goose", "-o", "mine.toml").status == 2
    assert (tmp_path / "mine.toml").read_text() == "players = 2"


def test_an_exhibits_sheet_can_have_the_printed_rules_on_paper_in_centimetres(command, tmp_path):
    (tmp_path / "race.toml").write_text('format = 1\ntitle = "Race"\nlast = 8')
    (tmp_path / "table.toml").write_text('mode = "exhibit"\nlanguages = ["en"]')
    given = "--table", "table.toml", "--rule", "Printed", "--paper", "50 x 70 cm"
    assert command("print", "race.toml", *given, "-o", "race.pdf").status == 0
    sheet = read_pages(tmp_path / "race.pdf")[0]
    assert "Land exactly to win" in sheet.text
    assert sorted(map(round, (sheet.width, sheet.height))) == [500, 700]

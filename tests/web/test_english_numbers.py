from hostsim.files.board import load_board
from hostsim.files.table import contents
from hostsim.files.table.model import TableFile
from hostsim.web._english import english_in
from tests.support.paths import EXAMPLES


def test_a_number_that_ends_an_english_sentence_is_english_too():
    found = contents(TableFile(languages=["en", "fr"]), load_board(EXAMPLES / "quiz.toml"))
    assert "What walked on the frozen Thames in 1814" in english_in(found, "fr").phrases

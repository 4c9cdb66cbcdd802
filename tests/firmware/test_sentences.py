"""Every square, meeting and ending of each shipped board, as the display tells it."""

import pytest

from gooselight.show.font import WIDTH
from gooselight.show.page import BODY
from gooselight.show.story import CAUSE, MARKERS
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.words import Texts
from tests.support.languages import every_language
from tools.sentences import told_turns


@pytest.mark.parametrize("language", every_language("en"))
@pytest.mark.parametrize("name", SHIPPED)
def test_each_turn_fits_and_gives_one_instruction_that_matches_the_position(name, language):
    texts = Texts(load_board(name), language)
    move, leave = (texts.text(key).partition("{")[0] for key in ("move", "leave_on"))
    kinds = set()
    for turn in told_turns(name, language):
        kinds |= {event.kind for event in turn.happened}
        rows = turn.page.head + turn.page.body
        assert len(turn.page.body) <= BODY and max(map(len, rows)) <= WIDTH + 1
        (instruction,) = [text for _, text in turn.sentences if text.startswith((move, leave))]
        teller, squares = turn.teller, turn.after.squares
        moved = [seat for seat, at in enumerate(turn.before.squares) if at != squares[seat]]
        assert instruction.startswith(move if moved else leave)
        for seat in moved:
            assert f"{teller.who(seat)} {teller.to(squares[seat])}" in instruction
        if not moved and squares[0] != teller.board.first_square:
            assert instruction == teller.say("leave_on", who=teller.who(0), n=squares[0])
        shown = [rank for rank, text in turn.sentences if turn.shows(text)]
        causes = [rank for rank, _ in turn.sentences if rank == CAUSE]
        jailed = turn.after.prisoners[0]  # a meeting in the cell is left to the explanation
        assert MARKERS in shown and shown.count(CAUSE) >= min(len(causes), 1 if jailed else 2)
    assert {"win", "overthrow", "land", "wait"} <= kinds

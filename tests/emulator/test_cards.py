"""The Pico deals its own cards, so the simulator is given its journal afterwards."""

from gooselight.storage.ledger import Ledger
from hostsim.drive.compiler import compile_drive
from hostsim.files.board import load_board
from hostsim.files.table.model import TableFile
from hostsim.simulator import Simulator
from picolab.emulator import Emulator, as_bytecode
from picolab.heap import Heap
from tests.support.paths import EXAMPLES

NOTICING_MS = 600


def test_the_quiz_is_played_to_a_win_within_its_heap(image):
    drive = compile_drive(TableFile(players=2), load_board(EXAMPLES / "quiz.toml"))
    table, heaps = Emulator(as_bytecode(drive), image), []
    table.wait_for("to throw")
    for _ in range(400):
        if table.shows("wins!"):
            break
        if table.shows("to throw"):
            table.press("throw")
            table.press("throw")
            table.wait_ready()
            continue
        if table.shows(": press 1 to") and not heaps:
            asked = table.pixels
            table.cut()
            table.wait_until(lambda asked=asked: table.pixels == asked, "the same question")
        table.wait(NOTICING_MS)
        if table.shows(": press 1 to"):
            heaps.append(Heap(table.chip).after_a_collection())
            table.press(1 + len(heaps) % 2)
        elif table.shows("THROW"):
            table.press("throw")
        table.wait_ready()
    table.wait_for("wins!")
    assert len(heaps) >= 3 and max(heaps) <= 105_000
    assert not Ledger(bytearray(table.nvm)).last_fault
    with Simulator(drive, nvm=table.nvm) as resumed:
        resumed.wait_ready()
        table.wait_until(lambda: table.pixels == resumed.pixels, "the simulator's last page")

"""The journal that takes longest to start from."""

import random

from gooselight.storage.ledger import CARD, LEAVE, Ledger
from hostsim.drive.compiler import Drive
from hostsim.sim.pico.standins.flash import Flash
from hostsim.simulator import ExpectationFailed, Simulator

THROWS = 100
_SEEDS = 50
_NO_SECONDS = bytes(3)
_TWELVE_AT_THE_MANSION = (2, 6, 6, "throw", "throw")


def journal_with_a_long_game(drive: Drive) -> bytes:
    """An open game of `THROWS` throws, behind as many older throws as a game can begin behind."""
    played = Ledger(bytearray(_long_game(drive)))
    flash = Flash(lambda _: None, random.Random(0).getrandbits)
    ledger = Ledger(flash)
    ledger.begin(played.game)
    while _room_for_another_throw(flash.data, played.game):
        ledger.save(played.moves[0])
    ledger.save(LEAVE, _NO_SECONDS)
    ledger.begin(played.game)
    for kind in played.moves:
        ledger.save(kind, played.positions.pop(0) if kind == CARD else b"")
    return bytes(flash.data)


def _room_for_another_throw(nvm: bytearray, game: bytes) -> bool:
    """Whether `game` could begin with no erase, after one more throw of the game before it."""
    flash = Flash(lambda _: None, random.Random(0).getrandbits)
    flash.data[:] = nvm
    ledger = Ledger(flash)
    ledger.save(0)
    ledger.save(LEAVE, _NO_SECONDS)
    ledger.begin(game)
    return not flash.erases


def _long_game(drive: Drive) -> bytes:
    """The journal of the first seed whose game lasts long enough."""
    for seed in range(_SEEDS):
        with Simulator(drive, seed) as table:
            for button in _TWELVE_AT_THE_MANSION:
                table.press(button)
            for _ in range(THROWS):
                table.press("throw")
                table.wait_ready()
                while not table.shows("to throw") and not table.shows("Press THROW to go on"):
                    table.press(1 if table.shows(": press 1 to") else "throw")
                    table.wait_ready()
                assert table.game
                if table.game["over"]:
                    break
            else:
                return table.nvm
    raise ExpectationFailed(f"No game lasted {THROWS} throws.")

"""Which modules are in the heap, and when. docs/developing/firmware.md explains.

A Pico cannot hold them all. Each is in the list at the end of this file: as resident, or in a loan.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

_HEAP_BYTES = 140_000
_FIRST_PIECE_BYTES = 8192
_LEFT_FOR_CIRCUITPYTHON = 16_384
_gc_roots: list[object] = []


def collect() -> None:
    """The collector starts from its caller's globals, so the lowest packages are put there.

    Met all at once, the modules overflow its stack of 64, and a collection takes twice as long.
    """
    if not _gc_roots:
        for name in "hardware", "rules", "storage":
            _gc_roots.append(sys.modules.get("gooselight." + name))
    gc.collect()


def grow_heap() -> list[None]:
    """Take the heap in one piece, as far as the board has it. Keep the result, to keep the piece.

    Grown bit by bit, it is slower to collect. CircuitPython's own setting for this is not safe.
    """
    spare: int = gc.mem_free() - _LEFT_FOR_CIRCUITPYTHON  # type: ignore[attr-defined]
    anchor: list[None] = []
    try:
        # A list that is cleared shrinks where it lies. It takes two, since CircuitPython gives
        # back a piece of which only the first block is in use.
        for size in min(_HEAP_BYTES, spare), _FIRST_PIECE_BYTES:
            anchor = [None] * (size // 4)
            anchor.clear()
    except MemoryError:
        pass
    return anchor


def make_room_for_a_board() -> None:
    """Call it once the old board has been let go, so that the new one takes its place."""
    BOARD_RULES.unload()
    collect()


def _unload(name: str) -> None:
    """The module is collected once nothing else refers to it."""
    if sys.modules.pop(name, None):
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)


class Loan:
    """Modules that are loaded together, and leave together.

    A `with` block unloads the loans that this one `displaces`, and loads its own `modules`.
    Whatever the block has loaded of the firmware is unloaded as it ends.
    """

    def __init__(self, modules: str = "", displaces: Sequence[Loan] = ()) -> None:
        self._modules = modules  # one string takes far less heap than a tuple of them
        self._displaces = displaces

    def names(self) -> list[str]:
        return ["gooselight." + name for name in self._modules.split()]

    def _missing(self) -> list[str]:
        return [name for name in self.names() if name not in sys.modules]

    def load(self) -> Iterator[None]:
        """One module a step, so that the lights keep moving. They stay until they are displaced."""
        missing = self._missing()
        if missing:
            yield
            collect()  # code that is loaded among garbage leaves the heap in small pieces
        for name in missing:
            yield
            __import__(name)
        yield

    def unload(self) -> None:
        for name in self.names():
            _unload(name)

    def __enter__(self) -> None:
        for loan in self._displaces:
            loan.unload()
        self._before = list(sys.modules)
        try:
            for name in self._missing():
                __import__(name)
        except Exception:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        added = sys.modules.copy()  # far quicker on a Pico than a difference of sets
        for name in self._before:
            added.pop(name, None)
        for name in added:
            if name.startswith("gooselight."):
                _unload(name)
        del self._before


# Play loads these as it needs them, and keeps them until a screen opens.
THROWS = Loan("show.causes show.result show.beats")
# The rules import these themselves, if the board calls for them.
BOARD_RULES = Loan("rules._rare rules.cards")
# A card is read in the place of THROWS. Each of these leaves as soon as it has done its part.
CARD_READER = Loan("show.card_texts show.card_pages modes.card_reader modes.card_turn")
CARD_STORY = Loan("show.card_texts show.card_story")  # it builds on THROWS
_PLAY = THROWS, BOARD_RULES, CARD_READER, CARD_STORY

# Each screen is loaded while it is open, and the explanation only while its pages are made.
BETWEEN_GAMES = Loan("modes.choose modes.between", _PLAY)
SETUP = Loan("modes.choose modes.setup", _PLAY)
PLAYERS_MENU = Loan("modes.choose modes.menu", _PLAY)
EXPLANATION = Loan("show.account modes.explanation", _PLAY)
STANDINGS = Loan("modes.choose modes.standings", _PLAY)
SETTINGS = Loan("modes.choose modes.settings", _PLAY)
STAFF_MENU = Loan("modes.choose modes.settings modes.staff", _PLAY)
SELF_TEST = Loan("modes.selftest", _PLAY)
ATTRACT = Loan("show.adrift show.beats modes.attract", _PLAY)

# This runs beside any of them, while a computer reads the reports.
REPORTER = Loan("table.reporter")

if __debug__:  # only the tests read it, so the bytecode leaves it out
    # These stay once they are loaded. A table loads one of `home` and `exhibit`, and it loads
    # `halt` and `_unstick` only after a failure, and `decks` only with a board that has cards.
    # No table loads `remote`, which is for the web page.
    RESIDENT = """
        drive halt loans main
        hardware._unstick hardware.beacon hardware.buttons hardware.chip hardware.oled
        hardware.piezo hardware.strip
        modes.dice_entry modes.exhibit modes.home modes.play modes.running
        rules._moves rules.board rules.events rules.position rules.turn
        show.font show.lights show.page show.scenes show.screen show.sounds show.story
        show.throws show.words
        storage.games storage.journal storage.ledger storage.packing
        table.decks table.keeper table.keys table.loop table.match table.remote table.settings
        table.shelf table.status table.table
    """

"""Looks after the heap, and gives it back the modules that are needed only for a while."""

from __future__ import annotations

import gc
import sys

_HEAP_BYTES = 140_000
_FIRST_PIECE_BYTES = 8192
_LEFT_FOR_CIRCUITPYTHON = 16_384
_found_first: list[object] = []


def collect() -> None:
    """The collector starts from its caller's globals, so the lowest packages are put there.

    Met all at once, the modules overflow its stack of 64, and a collection takes twice as long.
    """
    if not _found_first:
        for name in "hardware", "rules", "storage":
            _found_first.append(sys.modules.get("gooselight." + name))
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


def forget(name: str) -> None:
    """Unload a module, if it is loaded. It is collected once nothing else refers to it."""
    if sys.modules.pop(name, None):
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)


class Loan:
    """Whatever a `with Loan():` block imports of the firmware is forgotten as the block ends."""

    def __enter__(self) -> None:
        self._loaded = list(sys.modules)

    def __exit__(self, *_: object) -> None:
        for name in list(sys.modules):
            if name.startswith("gooselight.") and name not in self._loaded:
                forget(name)

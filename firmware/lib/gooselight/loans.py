"""Gives the heap back the modules that are needed only for a while."""

from __future__ import annotations

import sys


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

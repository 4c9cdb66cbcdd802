"""A table whose buttons and clock can be worked from here. Import this only for its type."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from gooselight.table.status import Status

    class Tabletop(Protocol):
        @property
        def now(self) -> float: ...
        @property
        def status(self) -> Status | None: ...
        def hold(self, button: str) -> None: ...
        def release(self, button: str) -> None: ...
        def wait(self, ms: float) -> None: ...

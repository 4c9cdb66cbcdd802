"""What players can change at the table, and that outlasts a power cut."""

from __future__ import annotations

from gooselight.storage.packing import pack_settings, unpack_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gooselight.storage.ledger import Ledger


class Settings:
    def __init__(self, defaults: dict[str, Any], ledger: Ledger) -> None:
        """Saved settings carry a mark of the table file's, and give way when those change."""
        self._ledger = ledger
        self._mark: int = defaults["mark"]
        chosen = unpack_settings(ledger.settings, self._mark) or defaults
        self.brightness: int = chosen["brightness"]
        self.sound: bool = chosen["sound"]
        self.still: bool = chosen["still"]  # reduced motion
        self.language: int = chosen["language"]  # among the table's languages
        self._saved = self._packed()

    def _packed(self) -> bytes:
        return pack_settings(self._mark, self.brightness, self.sound, self.still, self.language)

    def save(self) -> None:
        packed = self._packed()
        if packed != self._saved:
            self._saved = packed
            self._ledger.note_settings(packed)

"""`hostsim.web.onboard.player`: a page's table that is worked by its buttons."""

from __future__ import annotations

import json

from gooselight import drive
from gooselight_aliases._retired_page_pico import PagePico
from hostsim.view.builder import ViewBuilder
from hostsim.view.button_queue import ButtonQueue
from hostsim.view.edition import Edition, Editions
from hostsim.web.onboard.saves import SAVE_FORMAT, is_sound, opened, packed
from hostsim.web.onboard.session import EDITION, read_edition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = ["EDITION", "SAVE_FORMAT", "Player", "is_sound"]

_SLICE_MS = 8
_DEAF_MS = 400  # THROW is ignored just after an animation, so time must not stand still till then
_FIRST_PAGE_MS = 5000  # far more than the longest game takes to resume


class Player:
    """`save` is sound, or empty."""

    def __init__(self, save: str, randrange: Callable[[int], int]) -> None:
        (journal, names, history), config = opened(save), drive.read_json(drive.TABLE)
        self._pico = PagePico(config, bytes(journal), randrange)
        self._editions = Editions(read_edition)
        self._buttons = ButtonQueue(self._pico, list(config["buttons"]), self._edition)
        self._names = names
        self._view_builder = ViewBuilder(self._editions, self._names)
        self._throw_log = self._view_builder.narrator.throw_log
        self._throw_log.recall(history)
        self._sent: dict[str, Any] = {}
        self._strip: bytes | None = None
        self._due_ms = 0.0
        self._await_a_page()
        if not self._is_at_rest():  # a page at rest may be telling why the saved game is gone
            self._show_afresh()  # so that a saved game goes on with no question
        self._view()
        self._saved = self._kept()

    def press(self, button: str) -> None:
        self._buttons.tap(button)

    def choose(self, index: int) -> None:
        self._buttons.choose(index)

    def rename(self, seat: int, name: str) -> None:
        self._names[seat] = name

    def settings(self) -> str:
        return json.dumps(self._settings())

    def set(self, sound: bool, still: bool) -> None:
        settings = self._pico.table.settings
        restless = still != settings.still
        settings.sound, settings.still = sound, still
        settings.save()
        if restless and self._is_at_rest():
            self._show_afresh()

    def speak_in(self, code: str) -> None:
        table = self._pico.table
        language = table.shelf.languages.index(code)
        if language != table.settings.language:
            table.shelf.speak(language)
            table.settings.save()
            self._show_afresh()

    def frame(self, ms: float, jester_waits: bool) -> str:
        """Let time pass, and return whatever has changed, by name."""
        pico, began = self._pico, self._pico.now
        self._await_a_page()
        while ms > 0:
            self._due_ms = self._due_ms + min(ms, _SLICE_MS) if self._jester_is_due() else 0
            if jester_waits and self._due_ms > _DEAF_MS:
                break
            self._buttons.move()
            pico.wait(min(ms, _SLICE_MS))
            ms -= _SLICE_MS
        changes = self._changes(view=self._view(), settings=self._settings())
        if pico.circuit.strip is not self._strip:
            self._strip = pico.circuit.strip
            changes.update(self._changes(lights=pico.lights()))
        if pico.notes:
            changes["notes"] = [(max(0, at - began), hertz) for at, hertz in pico.notes]
            pico.notes = []
        if self._kept() != self._saved:
            self._saved = self._kept()
            changes["save"] = self._save()
        return json.dumps(changes)

    def _settings(self) -> dict[str, bool]:
        settings = self._pico.table.settings
        return {"sound": settings.sound, "still": settings.still}

    def _edition(self) -> Edition:
        return self._editions.get(
            self._pico.status.board_number, self._pico.table.settings.language
        )

    def _view(self) -> dict[str, Any]:
        return self._view_builder.view(self._pico.status, self._pico.table.settings.language)

    def _changes(self, **parts: object) -> dict[str, Any]:
        changed = {name: part for name, part in parts.items() if part != self._sent.get(name)}
        self._sent.update(changed)
        return changed

    def _is_at_rest(self) -> bool:
        """In a game, with no throw and no menu being shown."""
        status, page = self._pico.status, self._pico.status.page
        return bool(status.match and status.settled and page and not (page.choices or page.columns))

    def _jester_is_due(self) -> bool:
        """Whether nothing but the Jester's wait is left to happen, so that time may stand still."""
        table, match = self._pico.table, self._pico.status.match
        quiet = not (self._buttons.busy or table.buttons.pressed or self._pico.circuit.hertz)
        if match and match.position.drawing:
            return False
        waiting = table.keys.waiting and not table.keys.wants_a_person
        return bool(match and match.jester_is_next and self._is_at_rest() and quiet and waiting)

    def _await_a_page(self) -> None:
        for _ in range(_FIRST_PAGE_MS // _SLICE_MS):
            if self._pico.status.page:
                return
            self._pico.wait(_SLICE_MS)

    def _show_afresh(self) -> None:
        self._pico.take_up_again()
        self._pico.status.page = None
        self._await_a_page()

    def _kept(self) -> tuple[bytes, dict[int, str], object]:
        return bytes(self._pico.flash.data), dict(self._names), self._throw_log.throws[-1:]

    def _save(self) -> str:
        return packed(self._pico.flash.data, self._names, self._throw_log.record())

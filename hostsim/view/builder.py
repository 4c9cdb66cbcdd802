"""All that the gallery screen draws, but for the lights, as plain data. Seats count from 0."""

from __future__ import annotations

from hostsim.view.narrator import Narrator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from gooselight.table.status import Status
    from hostsim.view.edition import Editions


class ViewBuilder:
    def __init__(
        self, editions: Editions, names: Mapping[int, str] | None = None, mirrors: bool = False
    ) -> None:
        self._editions = editions
        self.narrator = Narrator({} if names is None else names, mirrors)
        self._game: dict[str, Any] | None = None
        self._game_of: object = None

    def view(self, status: Status, language: int) -> dict[str, Any]:
        """A part that has not changed is the same object as before, and so is quick to compare."""
        edition, narrator = self._editions.get(status.board_number, language), self.narrator
        narrator.watch(status, edition)
        match = narrator.throw_log.match
        game_of = match and match.position, narrator.seats
        # The match runs ahead of the lights while a throw is being shown.
        if status.settled and status.page and game_of != self._game_of:
            self._game, self._game_of = narrator.standings(), game_of
        return {
            "board": max(0, status.board_number),
            "language": edition.language,
            "rules": list(status.house_rules),
            "settled": status.settled or bool(narrator.card.drawn and narrator.card.foot),
            "ready": status.ready,
            "card": narrator.card.__dict__,
            "game": self._game,
            "history": narrator.history,
        }

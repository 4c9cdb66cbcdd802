"""One board in one language, as a screen with real type tells of it."""

from __future__ import annotations

from gooselight.rules import Board
from gooselight.show.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class Edition(Words):
    """The Pico's texts, before they were put into its font's coding. `data` is plain JSON."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.language: str = data["language"]
        self.quotations: dict[int, str] = dict(data["quotations"])  # of the print, by rule
        self.is_exhibit: bool = data["is_exhibit"]
        self.has_dice_buttons: bool = data["has_dice_buttons"]
        self._decks: dict[int, str] = dict(data["decks"])
        self._runs: dict[str, list[str]] = data["runs"]
        self._letters: dict[str, str] = data["letters"]
        self._lookalikes: dict[str, str] = data["lookalikes"]
        self._rules: dict[str, Any] = data["rules"]
        self._boards: dict[tuple[str, ...], Board] = {}

    def text(self, key: str, number: int = 0) -> str:
        return self._runs[key][number]

    def number(self, seat: int) -> str:
        return str(seat + 1)

    def decode(self, on_pico: str) -> str:
        """The real characters of a text on the Pico, such as one of a page."""
        return "".join([self._letters.get(each, each) for each in on_pico])

    def plain(self, text: str) -> str:
        """As `decode` gives it back: the display has no typographers' marks."""
        return "".join([self._lookalikes.get(each, each) for each in text])

    def says(self, on_pico: str, text: str) -> bool:
        return self.decode(on_pico) == self.plain(text)

    def deck_on(self, square: int) -> str:
        return self._decks[square]

    def board(self, house_rules: Sequence[str]) -> Board:
        names = tuple(house_rules)
        if names not in self._boards:
            self._boards[names] = Board(self._rules, names)
        return self._boards[names]


class Editions:
    """Each is made when it is first wanted, from what `read(board, language)` gives."""

    def __init__(self, read: Callable[[int, int], dict[str, Any]]) -> None:
        self._read = read
        self._made: dict[tuple[int, int], Edition] = {}

    def get(self, board: int, language: int) -> Edition:
        """Until a board is chosen, the table speaks in the first one's words."""
        key = max(0, board), language
        if key not in self._made:
            self._made[key] = Edition(self._read(key[0], language))
        return self._made[key]

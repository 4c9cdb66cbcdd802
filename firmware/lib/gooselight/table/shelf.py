"""The drive's boards and languages, of which one each is in use."""

from __future__ import annotations

import struct

from adafruit_ticks import ticks_ms

from gooselight import drive, loans
from gooselight.rules import Board
from gooselight.show.font import Font
from gooselight.show.lights import dark
from gooselight.show.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gooselight.show.lights import Lights
    from gooselight.table.settings import Settings
    from gooselight.table.status import Status

    Minutes = dict[str, list[int]]


class Shelf:
    def __init__(
        self, config: dict[str, Any], settings: Settings, lights: Lights, status: Status
    ) -> None:
        self.boards: list[dict[str, Any]] = config["boards"]
        self.languages: list[str] = config["languages"]
        self._board: Board | None = None
        self._has_menu = "menu" in config["buttons"]
        self._settings = settings
        self._lights = lights
        self._status = status
        self._texts = drive.DataFile(self._words_file(0))
        keys = drive.read_bytes(drive.KEYS)
        self.words = Words(struct.unpack(f"<{len(keys) // 4}I", keys), self._texts)
        self._font_language = settings.language
        self._glyphs = drive.DataFile(drive.font_name(settings.language))
        self.font = Font(self._glyphs)

    def load_board(self, number: int, house_rules: list[str]) -> Board:
        """Make this the board on the table. If it is that already, no second copy is made."""
        status = self._status
        self._lights.play(dark, ticks_ms())
        if self._board and (number, house_rules) != (status.board_number, status.house_rules):
            self._board = None
            loans.make_room_for_a_board()
        if not self._board:
            data = self._read_board(number)
            status.board_number = number
            status.house_rules = house_rules[:]
            self._lights.first_leds = data["first_leds"]
            self._board = Board(data["rules"], house_rules)
            if "decks" in data:
                from gooselight.table.decks import Decks

                Decks(number, *data["decks"]).put_on(self._board)
        self.speak(self._settings.language)
        return self._board

    def _read_board(self, number: int) -> dict[str, Any]:
        return drive.read_json(drive.BOARD.format(number=number))

    def read_times(self) -> tuple[Minutes, Minutes]:
        """The minutes that each length takes, for 1 player and up: usually, and in a long game."""
        data = self._read_board(self._status.board_number)
        return data["minutes"], data["long_minutes"]

    def speak(self, language: int) -> None:
        self._settings.language = language
        self._texts.switch_to(self._words_file(max(0, self._status.board_number)))
        if language != self._font_language:
            self._font_language = language
            self._glyphs.switch_to(drive.font_name(language))
            self.font.reload()
            self._status.page = None  # its texts are coded for the font that has gone

    def _words_file(self, number: int) -> str:
        return drive.WORDS.format(number=number, language=self.languages[self._settings.language])

    def language_after(self, language: int) -> int:
        return (language + 1) % len(self.languages)

    def next_language(self) -> None:
        self.speak(self.language_after(self._settings.language))

    def language_hint(self, language: int) -> str:
        """Tells a visitor what MENU would bring in place of `language`, if anything."""
        if len(self.languages) == 1 or not self._has_menu:
            return ""
        name = self.words.text("languages", self.language_after(language))
        return self.words.say("foot_language", name=name)

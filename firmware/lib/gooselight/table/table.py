"""The parts of the table, and the one step of its loop."""

from __future__ import annotations

import gc
import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_less, ticks_ms

from gooselight import drive
from gooselight.hardware.buttons import MENU, STAFF, Buttons
from gooselight.hardware.oled import Oled
from gooselight.hardware.piezo import Piezo
from gooselight.hardware.strip import Strip
from gooselight.rules import Board
from gooselight.show.font import Font
from gooselight.show.lights import Lights, dark
from gooselight.show.screen import Screen
from gooselight.show.sounds import Sounds
from gooselight.show.words import Words
from gooselight.storage.ledger import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from gooselight.show.lights import Scene
    from gooselight.show.sounds import Tune
    from gooselight.storage.ledger import Ledger
    from gooselight.table.match import Match

_NAP_MS = 8
_COLLECT_MS = 1000
_SERVICE_MS = 60_000  # a staff menu that is left open goes back a step after this long
_LONG_AGO_MS = 3_600_000


class Interruption(Exception):
    """Ends the current mode, wherever it is. Its argument is the key: STAFF or SELF_TEST."""


class Table:
    def __init__(self, config: dict[str, Any], ledger: Ledger) -> None:
        now = ticks_ms()
        self.config = config
        self.ledger = ledger
        # Made once and refilled: later on, the heap may have no gap so large.
        self._texts = bytearray(config["word_bytes"])
        self.words = Words(config["keys"], self._texts)
        self.buttons = Buttons(config["buttons"], config["mode"] == "home")
        self.lights = Lights(Strip(*config["strip"]), now)
        self.sounds = Sounds(Piezo(config["piezo"]))
        sda, scl, chip, address = config["oled"]
        self.oled = Oled(sda, scl, chip, address, now)
        self.screen = Screen(Font(drive.read_bytes("font.bin")), drive.read_bytes("dice.bin"))
        self.brightness: int = config["brightness"]
        self.sound: bool = config["sound"]
        self.still: bool = config["still"]  # the reduced-motion setting
        self.language = 0
        # Saved settings open with a mark of the table file's, and give way when those change.
        self._settings_mark: bytes = config["settings_mark"].to_bytes(2, "little")
        if ledger.settings[:2] == self._settings_mark:
            bits = ledger.settings[2]
            self.brightness, self.language = bits & 7, bits >> 5
            self.sound, self.still = bool(bits & 8), bool(bits & 16)
        self._saved_settings = self._settings()
        self.board_number = -1
        self.house_rules: list[str] = []
        self.minutes: list[int] = []  # that the board usually takes, by length and by players
        self.match: Match | None = None
        self.in_service = False  # the self-test or the staff menu is open
        self.wants_a_person = False
        self.ready = False  # it wants a person, and has shown all that it has to show
        self.settled = True  # no throw is being shown
        self._idle = False
        self._next_collection = self._last_press = now

    def _settings(self) -> bytes:
        bits = self.brightness | self.sound << 3 | self.still << 4 | self.language << 5
        return self._settings_mark + bytes((bits,))

    def save_settings(self) -> None:
        if self._settings() != self._saved_settings:
            self._saved_settings = self._settings()
            self.ledger.note(SETTINGS, self._saved_settings)

    def load_board(self, number: int, house_rules: list[str]) -> Board:
        """Make this the board on the table. Only one is ever in memory."""
        self.show(dark)
        gc.collect()
        data = drive.read_json(f"board{number}.json")
        self.board_number, self.house_rules = number, house_rules
        self.lights.first_leds, self.minutes = data["leds"], data["minutes"]
        self.speak(self.language)
        return Board(data["rules"], house_rules)

    def speak(self, language: int) -> None:
        self.language = language
        name = f"board{self.board_number}-{self.config['languages'][language]}.bin"
        drive.read_into(name, self._texts)

    def next_language(self) -> None:
        self.speak((self.language + 1) % len(self.config["languages"]))

    def language_hint(self, language: int) -> str:
        """Tells a visitor what MENU would bring in place of `language`, if anything."""
        count = len(self.config["languages"])
        if count == 1 or not self.buttons.fitted(MENU):
            return ""
        name = self.words.text("languages", (language + 1) % count)
        return self.words.say("foot_language", name=name)

    def retry_display(self) -> None:
        """Call between games only: if the bus is still stuck, the table stalls for a second."""
        self.oled.retry(ticks_ms())

    @property
    def idle_ms(self) -> int:
        """The time since the last press, up to an hour."""
        idle = ticks_diff(ticks_ms(), self._last_press)
        return idle if 0 <= idle < _LONG_AGO_MS else _LONG_AGO_MS

    def end_idleness(self) -> None:
        self._last_press = ticks_ms()

    def show(self, scene: Scene, moving: bool = False) -> None:
        self.lights.play(scene, ticks_ms(), moving)

    def play(self, tune: Tune, even_if_muted: bool = False) -> None:
        self.sounds.play(tune if self.sound or even_if_muted else (), ticks_ms())

    def pause(self, ms: int | None, for_a_person: bool = False) -> Generator[None, None, int]:
        """Wait until a key is pressed or `ms` have passed. Return the key, or 0."""
        began = ticks_ms()
        pressed = self.buttons.pressed
        while not pressed and (ms is None or ticks_diff(ticks_ms(), began) < ms):
            self._idle, self.wants_a_person = True, for_a_person
            yield
        key = pressed.pop(0) if pressed else 0
        if key:
            self.end_idleness()
        if key >= STAFF and not self.in_service:
            raise Interruption(key)
        return key

    def ask(self, ms: int | None = None) -> Generator[None, None, int]:
        """Pause until a person presses something."""
        if ms is None and self.in_service:
            return (yield from self.pause(_SERVICE_MS, True)) or MENU
        return (yield from self.pause(ms, True))

    def step(self, mode: Iterator[None]) -> None:
        """One pass of the loop. Each stage is short, and the buttons are polled between them."""
        buttons = self.buttons
        self._idle = self.wants_a_person = False
        buttons.poll()
        next(mode)
        if not self.wants_a_person or buttons.settling:
            self.ready = False
        buttons.poll()
        now = ticks_ms()
        self.sounds.step(now)
        next_frame = self.lights.step(now, self.brightness)
        buttons.poll()
        if self.oled.step(self.screen.rows, now):
            return
        if not ticks_less(now, self._next_collection):
            # Left to itself, the collector would strike in the middle of another stage.
            gc.collect()
            self._next_collection = ticks_add(now, _COLLECT_MS)
        elif self._idle and not buttons.pressed:
            self.ready = self.wants_a_person and not buttons.settling
            nap = min(2 if buttons.settling else _NAP_MS, ticks_diff(next_frame, ticks_ms()))
            if nap > 0:
                time.sleep(nap / 1000)

"""The parts of one table, put together as the drive describes them."""

from __future__ import annotations

from adafruit_ticks import ticks_ms

from gooselight import drive
from gooselight.hardware.buttons import Buttons
from gooselight.hardware.oled import Oled
from gooselight.hardware.piezo import Piezo
from gooselight.hardware.strip import Strip
from gooselight.show.lights import Lights
from gooselight.show.scenes import line_up
from gooselight.show.screen import Screen
from gooselight.show.sounds import Sounds
from gooselight.table.keys import Keys
from gooselight.table.settings import Settings
from gooselight.table.shelf import Shelf
from gooselight.table.status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gooselight.show.lights import Scene
    from gooselight.show.page import Page
    from gooselight.show.sounds import Tune
    from gooselight.storage.ledger import Ledger


class Table:
    """A mode shows a scene, plays a tune, displays a page, and then waits on `keys`."""

    def __init__(self, config: dict[str, Any], ledger: Ledger) -> None:
        now = ticks_ms()
        self.config = config
        self.ledger = ledger
        self.status = Status()
        self.settings = Settings(config["settings"], ledger)
        pins = [config["buttons"].get(name) for name in drive.BUTTON_NAMES]
        self.buttons = Buttons(pins, menu_starts_self_test=True)
        self.keys = Keys(self.buttons)
        self.lights = Lights(Strip(**config["strip"]), now)
        self.sounds = Sounds(Piezo(config["piezo"]))
        self.oled = Oled(now=now, **config["oled"])
        self.shelf = Shelf(config, self.settings, self.lights, self.status)
        self.screen = Screen(self.shelf.font, drive.DataFile(drive.DICE))
        self.words = self.shelf.words

    def show(self, scene: Scene, moving: bool = False) -> None:
        self.lights.play(scene, ticks_ms(), moving)

    def show_seats(self, seats: int) -> None:
        """Line their colours up along the track, from the start."""
        leds = self.lights.first_leds
        self.show(line_up(seats, len(leds), first=1 if leds[0] is None else 0))

    def play(self, tune: Tune, even_if_muted: bool = False) -> None:
        self.sounds.play(tune if self.settings.sound or even_if_muted else (), ticks_ms())

    def display(self, page: Page) -> Iterator[None]:
        yield from self.screen.show(page)
        self.status.page = page

    def retry_display(self) -> None:
        """Call between games only: if the bus is still stuck, the table stalls for a second."""
        self.oled.retry(ticks_ms())

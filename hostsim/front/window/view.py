"""The whole table as a picture, for the window and for snapshots."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
import pygame
from pygame import Rect, Surface

from hostsim.front._narrator import Narrator
from hostsim.front._wording import wording_of
from hostsim.front.session import in_play, offered_buttons
from hostsim.front.window import paint
from hostsim.front.window._history_pane import HistoryPane
from hostsim.front.window._sans import Sans, sans_for
from hostsim.front.window.arrangement import Arrangement, arrange
from hostsim.front.window.buttons import button_face
from hostsim.front.window.cabinet import draw_cabinet
from hostsim.front.window.card import Printed, print_card
from hostsim.front.window.drawn_card import print_drawn_card
from hostsim.front.window.glow import Glow
from hostsim.front.window.sheets import Sheets
from hostsim.front.window.standings import draw_rail, marker
from hostsim.sim.simulation import Simulation
from hostsim.view.card import Card
from hostsim.view.desktop.light import lit_areas

OLED_ON = (226, 242, 255)
OLED_OFF = (6, 8, 10)
_LEAST_TAB = 28  # in units

Game = Mapping[str, Any] | None


def oled_image(pages: Sequence[bytes], scale: int) -> Surface:
    columns = np.frombuffer(b"".join(pages), np.uint8).reshape(len(pages), -1).T
    bits = np.unpackbits(columns, axis=1, bitorder="little")
    image = pygame.surfarray.make_surface(np.array([OLED_OFF, OLED_ON], np.uint8)[bits])
    return pygame.transform.scale_by(image, scale)


class View:
    """Keeps each layer until what it shows has changed."""

    def __init__(
        self,
        simulator: Simulation,
        size: tuple[int, int],
        patient: bool,
        names: Mapping[int, str] | None = None,
        with_keys: bool = True,
    ) -> None:
        self._simulator = simulator
        self._with_keys = with_keys
        self.narrator = Narrator(simulator, {} if names is None else names)
        self.scroll = HistoryPane()
        self.plates: list[Rect] = []  # the seats', on the rail
        self.prompt: Card | None = None  # the window's own, which covers the table's card
        self.pointed_choice: int | None = None
        self._sheets = Sheets(simulator, patient)
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        buttons = offered_buttons(self._simulator)
        self.places: Arrangement = arrange(size, self._simulator.layout.span, buttons)
        self._words = wording_of(self._simulator)
        self._cabinet = draw_cabinet(self.places, self._with_keys, self._words)
        self._paper: Surface | None = None
        self._standings: object = None
        self._card: object = None
        self._history: object = None
        self.printed = Printed(Surface((0, 0)))
        self.card_place = self.places.card
        self._shown: object = None
        self.surface = Surface(self.places.size)

    def update(self, game: Game, held: Collection[str] = (), pointed_at: str | None = None) -> bool:
        """Bring `surface` up to date. Return whether it changed."""
        words = wording_of(self._simulator)
        if words is not self._words:  # another language, or another board on a sheet of its own
            self.resize(self.places.size)
        simulator, places, surface = self._simulator, self.places, self.surface
        paper = self._sheets.get(places.sheet.size)
        lit, pixels = lit_areas(simulator), simulator.pixels
        narrator = self.narrator
        narrator.follow()
        standings = paper, game, narrator.seats
        card = self.prompt or narrator.card, self.pointed_choice
        history = narrator.history, self.scroll.offset, self.scroll.hint
        state = standings, card, history, lit, pixels, held, pointed_at
        if state == self._shown:
            return False
        self._shown = state
        if paper is not self._paper:
            self._paper, self._glow = paper, Glow(paper, places)
        if standings != self._standings:
            self._standings, self._history = standings, None
            self._backdrop = self._draw_backdrop(game)
        if history != self._history:
            self._history = history
            self.scroll.draw(self._backdrop, places.history, narrator.history, places.unit, words)
        if card != self._card:
            self._card = card
            self._print(card[0], sans_for(words))
        surface.blit(self._backdrop)
        self._glow.light(surface, simulator.layout, lit)
        self._draw_markers(in_play(game))
        surface.blit(oled_image(pixels, places.scale), places.oled)
        surface.blit(self.printed.image, self.card_place)
        for name, rect in places.buttons.items():
            face = button_face(name, rect.width, name in held, name == pointed_at, words)
            surface.blit(face, rect)
        return True

    def _print(self, card: Card, sans: Sans) -> None:
        places = self.places
        printer = print_drawn_card if card.drawn else print_card
        self.card_place = places.for_a_drawn_card(card.lengthy) if card.drawn else places.card
        self.printed = printer(card, self.card_place, places.unit, sans, self.pointed_choice)

    def _draw_backdrop(self, game: Game) -> Surface:
        backdrop, rail = self._cabinet.copy(), self.places.rail
        backdrop.blit(self._glow.unlit, self.places.sheet)
        if game:
            board = self._simulator.board
            names = self.narrator.seats
            self.plates = draw_rail(
                backdrop, rail, game, board.has_counters, board.start, names, self._words
            )
        else:
            self.plates = []
            title = self._words.title
            caption = paint.text(title, "italic", rail.height * 0.55, paint.FADED, rail.width)
            paint.put(backdrop, caption, rail.center)
        return backdrop

    def _draw_markers(self, squares: Mapping[int, int]) -> None:
        layout = self._simulator.layout
        for square, area in layout.by_square.items():
            if square in squares.values():
                seats = tuple(seat for seat, at in squares.items() if at == square)
                least_tab = round(_LEAST_TAB * self.places.unit)
                ring = marker(seats, self.places.pitch, least_tab, layout.turn(square))
                centre = self.places.pixel(layout, area.centre)
                self.surface.blit(ring, ring.get_rect(center=centre))

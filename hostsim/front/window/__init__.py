"""The table in a window, for mouse and keyboard."""

import os
from collections.abc import Callable

import pygame
from pygame.event import Event

from hostsim.front.session import Session
from hostsim.front.window._banner import draw_banner
from hostsim.front.window._name_editor import NameEditor
from hostsim.front.window.arrangement import SMALLEST
from hostsim.front.window.frame import FRAMES_A_SECOND, LAST_LATIN, desktop_room, open_frame
from hostsim.front.window.speaker import Speaker
from hostsim.front.window.view import View
from hostsim.sim.saves import Save
from hostsim.sim.simulation import Simulation

_OPENING_SIZE = 1600, 900
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI

_BY_MEANING = {
    pygame.K_SPACE: "throw",
    pygame.K_RETURN: "throw",
    pygame.K_KP_ENTER: "throw",
    pygame.K_m: "menu",
    pygame.K_s: "staff",
    **{pygame.K_1 + n: str(n + 1) for n in range(6)},
    **{pygame.K_KP1 + n: str(n + 1) for n in range(6)},
}
# A French keyboard's digits need Shift, and a Russian one has no M: those go by their places.
_DIGITS_BY_PLACE = {pygame.KSCAN_1 + n: str(n + 1) for n in range(6)}
_LETTERS_BY_PLACE = {pygame.KSCAN_M: "menu", pygame.KSCAN_S: "staff"}
_PAGING = {pygame.K_PAGEUP: -0.8, pygame.K_PAGEDOWN: 0.8}  # of the history's height


def button_for(key: int, scancode: int) -> str | None:
    letter = _LETTERS_BY_PLACE.get(scancode) if key > LAST_LATIN else None
    return _BY_MEANING.get(key) or _DIGITS_BY_PLACE.get(scancode) or letter


class Window:
    _has_a_keyboard = True

    def __init__(
        self,
        simulator: Simulation,
        size: tuple[int, int],
        patient: bool = False,
        *,
        names: dict[int, str] | None = None,
        on_names: Callable[[], object] | None = None,
    ) -> None:
        """If `patient`, a frame waits for its sheet to be drawn.

        Typed names go into `names`, by seat from 0, and `on_names` is called after each change.
        """
        self.names = {} if names is None else names
        self.naming = NameEditor(self.names, on_names)
        self.view = View(simulator, size, patient, self.names, self._has_a_keyboard)
        self.session = Session(simulator, self.view.narrator)
        self.open = True
        self.frame = open_frame("Gooselight", size, SMALLEST)
        self._speaker = Speaker()
        self._size = size
        self._pointed_at: str | None = None
        self._dragging = False  # the history
        self._exposed = True
        self._full_screen = False
        self._notice = ""

    def tell(self, notice: str) -> None:
        """Show a line across the top, until told another or none."""
        self._exposed |= notice != self._notice
        self._notice = notice

    def step(self, ms: float) -> None:
        """One frame: take the events, let `ms` pass at the table, and show it."""
        for event in pygame.event.get():
            self._handle(event)
        self.session.advance(ms, self._speaker.hear)
        self._speaker.play()
        surface = self.frame.get_surface()
        if surface.size != self._size:
            self._size = surface.size
            self.view.resize(surface.size)
        if self.naming.seat is not None and not self.session.game:
            self._end_naming()
        words = self.session.words
        if self.frame.title != (title := f"{words.title} · Gooselight"):
            self.frame.title = title
        self.view.prompt = self.naming.card(words)
        can_name = self.view.plates and self._has_a_keyboard
        self.view.scroll.hint = words.say("window.naming_hint") if can_name else ""
        changed = self.view.update(self.session.game, self.session.held, self._pointed_at)
        if changed or self._exposed:
            self._exposed = False
            surface.blit(self.view.surface)
            if self._notice:
                draw_banner(surface, self._notice, words)
            self.frame.flip()

    def close(self) -> None:
        self._speaker.close()
        self.frame.destroy()

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.open = False
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self.session.release(event.scancode)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._dragging = False
                self.session.release("mouse")
            case pygame.MOUSEWHEEL:
                self.view.scroll.move(-event.y * self.view.places.history.height / 4)
            case pygame.TEXTINPUT if self.naming.seat is not None:
                self.naming.add(event.text)
            case pygame.MOUSEMOTION:
                self._pointed_at = self.view.places.button_at(event.pos)
                self.view.pointed_choice = self.view.printed.choice_at(event.pos)
                if self._dragging:
                    self.view.scroll.drag(event.rel[1])
            case pygame.WINDOWLEAVE:
                self._pointed_at = self.view.pointed_choice = None
            case pygame.WINDOWFOCUSLOST:
                self.session.release_all()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._exposed = True

    def _click(self, point: tuple[int, int]) -> None:
        view, was_naming = self.view, self.naming.seat is not None
        self._end_naming()
        seat = next((n for n, plate in enumerate(view.plates) if plate.collidepoint(point)), None)
        if button := view.places.button_at(point):
            self.session.hold("mouse", button)
        elif (choice := view.printed.choice_at(point)) is not None:
            self.session.choose(choice)
        elif view.card_place.collidepoint(point):
            if view.printed.foot and view.printed.foot.collidepoint(point) and not was_naming:
                self.session.tap("throw")
        elif seat is not None and self._has_a_keyboard:
            self._begin_naming(seat)
        elif view.places.history.collidepoint(point):
            self._dragging = True
            view.scroll.grip(point)

    def _begin_naming(self, seat: int) -> None:
        status = self.session.simulator.status
        if status and status.match and seat != status.match.jester:
            self.session.release_all()
            self.naming.begin(seat)
            pygame.key.start_text_input()

    def _end_naming(self) -> None:
        self.naming.seat = None
        pygame.key.stop_text_input()

    def _edit_name(self, key: int, seat: int) -> None:
        if key == pygame.K_BACKSPACE:
            self.naming.backspace()
        elif key == pygame.K_ESCAPE:
            self.naming.cancel()
            self._end_naming()
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._end_naming()
        elif key == pygame.K_TAB and self.view.plates:
            self._begin_naming((seat + 1) % len(self.view.plates))

    def _key_down(self, event: Event) -> None:
        if event.mod & _SHORTCUT:
            self.open = self.open and event.key not in (pygame.K_q, pygame.K_w)
        elif self.naming.seat is not None:
            self._edit_name(event.key, self.naming.seat)
        elif event.key in _PAGING:
            self.view.scroll.move(_PAGING[event.key] * self.view.places.history.height)
        elif event.key == pygame.K_F11 or (event.key == pygame.K_ESCAPE and self._full_screen):
            self._full_screen = not self._full_screen
            if self._full_screen:
                self.frame.set_fullscreen(desktop=True)
            else:
                self.frame.set_windowed()
        elif button := button_for(event.key, event.scancode):
            self.session.hold(event.scancode, button)


def play_in_window(
    simulator: Simulation, save: Save | None = None, kind: type[Window] = Window
) -> None:
    """Play until the window is closed. SDL's video must have been started."""
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    across, down = desktop_room()
    fit = min(1, across / _OPENING_SIZE[0], down / _OPENING_SIZE[1])
    size = round(_OPENING_SIZE[0] * fit), round(_OPENING_SIZE[1] * fit)
    names, on_names = (save.names, save.keep_names) if save else (None, None)
    window = kind(simulator, size, names=names, on_names=on_names)
    clock, narrator = pygame.Clock(), window.view.narrator
    narrator.throw_log.recall(save.history if save else None)
    kept = narrator.history
    try:
        while window.open:
            window.tell(save.notice if save else "")
            window.step(clock.tick(FRAMES_A_SECOND))
            if save and narrator.history != kept:
                kept = narrator.history
                save.keep_history(narrator.throw_log.record())
    except KeyboardInterrupt:
        pass
    finally:
        window.close()
        pygame.display.quit()

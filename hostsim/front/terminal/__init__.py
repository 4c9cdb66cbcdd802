"""The table in a terminal."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console
from rich.control import Control
from rich.text import Text

from hostsim.front._wording import notice_in
from hostsim.front.session import Session
from hostsim.front.terminal.keyboard import END_OF_INPUT, keyboard
from hostsim.front.terminal.text_view import draw_table, key_lines, plain_card
from hostsim.sim.saves import Save
from hostsim.sim.simulation import Simulation

_FRAME_SECONDS = 0.03
_QUIT = f"q\x03\x1c{END_OF_INPUT}"
_BUTTONS = {" ": "throw", "\r": "throw", "\n": "throw", "m": "menu", "s": "staff"}
_BUTTONS |= {face: face for face in "123456"}
_HOLD_MS = 1000  # long enough to move the mark once, on a table with no dice buttons
_REPEAT_MS = 110  # a keyboard repeats faster than this, and a finger does not


class Typist:
    """Turns typed characters into taps. A terminal reports no releases, so a held key is known
    only by how fast it repeats."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._last = "", 0.0
        self._repeats = 0

    def type(self, typed: str) -> None:
        now = self._session.simulator.now
        repeated = set(typed) == {self._last[0]} and now - self._last[1] < _REPEAT_MS
        self._repeats = self._repeats + 1 if repeated else 0
        self._last = typed[-1], now
        if self._repeats < 2:
            for key in typed.replace("\r\n", "\r"):
                if key == "h":
                    self._session.tap("throw", _HOLD_MS)
                else:
                    self._session.tap(_BUTTONS.get(key, ""))


def play_in_terminal(simulator: Simulation, save: Save | None = None) -> None:
    session, console = Session(simulator), Console(highlight=False)
    typist = Typist(session)
    painter = _scrolling if console.is_dumb_terminal else _full_screen
    with catching_signals() as caught, keyboard() as read, painter(console, session) as paint:
        then = time.monotonic()
        while not caught:
            paint(notice_in(session.words, save.notice) if save else "")
            typed = read(_FRAME_SECONDS).lower()
            if any(key in _QUIT for key in typed):
                return
            if typed:
                typist.type(typed)
            now = time.monotonic()
            session.advance((now - then) * 1000)
            then = now


@contextmanager
def catching_signals() -> Iterator[list[int]]:
    """Note the signals that would end the program before it had restored the terminal."""
    caught: list[int] = []
    with ExitStack() as restore:
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
            if number := getattr(signal, name, None):  # Windows lacks the last two
                before = signal.signal(number, lambda number, _: caught.append(number))
                restore.callback(signal.signal, number, before)
        yield caught


@contextmanager
def _full_screen(console: Console, session: Session) -> Iterator[Callable[[str], None]]:
    simulator = session.simulator
    shown: object = None

    def paint(notice: str) -> None:
        nonlocal shown
        size = console.size
        state = notice, size, simulator.pixels, simulator.leds, session.game, session.words
        if (state, session.drawn_card) != shown:
            shown = state, session.drawn_card
            lines = list(Text(notice, "reverse").wrap(console, size.width)) if notice else []
            height, utf = size.height - len(lines), console.encoding.startswith("utf")
            with console:  # one write a frame, so that nothing flickers
                console.control(Control.home())
                screen.update(*lines, draw_table(session, size.width, height, utf))

    with console.screen() as screen:
        yield paint


@contextmanager
def _scrolling(console: Console, session: Session) -> Iterator[Callable[[str], None]]:
    """For a terminal that cannot move its cursor: each display, once it is complete."""
    simulator = session.simulator
    pixels, shown, told = simulator.pixels, "", ""
    keys: list[Text] = []

    def paint(notice: str) -> None:
        nonlocal pixels, shown, told, keys
        if keys != key_lines(session):  # at first, and in each new language
            keys = key_lines(session)
            console.print(*keys, sep="\n")
        if notice and notice != told:
            console.print(Text(notice))
        told = notice
        steady, pixels = pixels == simulator.pixels, simulator.pixels
        if card := session.drawn_card:
            latest = plain_card(card, console.width, console.encoding.startswith("utf"))
        else:
            latest = simulator.framed_screen() if steady and simulator.screen else shown
        if latest != shown:
            shown = latest
            console.print(Text(shown))

    yield paint

"""Turns a table's reports into events for the page, and sightings for the log."""

import json
import time
from binascii import crc32
from typing import Any

from gooselight.rules import Position
from gooselight.show.page import Page
from gooselight.table.match import Match
from hostsim.drive.compiler import Drive
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.gallery._event_stream import EventStream
from hostsim.gallery._games import Sighting
from hostsim.gallery._idle_card import IdleCard, invitations
from hostsim.gallery._log import GameLog
from hostsim.gallery._moods import IDLE, JOINING, SERVICE, mood_of, players_joined
from hostsim.gallery._throws import Throws
from hostsim.gallery.reports import MIRRORING, WAITING, Reader
from hostsim.view.builder import ViewBuilder
from hostsim.view.card import Card
from hostsim.view.desktop.editions import editions_of
from hostsim.view.throw_log import facts_of

NO_REPORT_PORT = "no report port"  # a state beside the reader's three
_NOTHING: dict[str, Any] = {
    "mood": None,
    "view": None,
    "idle": False,
    "invitations": [],
    "joined": None,
    "throws": [],
}


class Publisher:
    """It publishes `shown` and `lights`, which dev/stubs/screen.d.ts describes."""

    def __init__(self, drive: Drive, events: EventStream, log: GameLog | None) -> None:
        found = drive.contents
        self._drive, self._events, self._log = drive, events, log
        self._titles = [
            Phrasebook(board, found.languages[0], found.word_files).title for board in found.boards
        ]
        self._reader = Reader(drive)
        self._editions = editions_of(drive)
        self._view_builder = ViewBuilder(self._editions, mirrors=True)
        self._idle_cards = [IdleCard(board) for board in found.boards]
        self._throws = Throws()
        self._shown: dict[str, Any] = {}
        self._logged: object = None
        self.lose(WAITING)

    def feed(self, data: bytes) -> None:
        reader = self._reader
        # A line at a time, so that no throw in a backlog is missed.
        for line in data.splitlines(keepends=True):
            reader.feed(line)
            if page := reader.status.page:
                self._keep_the_log()
                self._throws.follow(reader.status, page)
        if page := reader.status.page:
            self._show(page)
        elif reader.state != MIRRORING:
            self._show_nothing(reader.state)
        elif self.state != MIRRORING:
            # A table has no page until it has resumed its game, nor while it changes language.
            self._show_nothing(WAITING)

    def lose(self, state: str) -> None:
        self._reader.reset()
        self._show_nothing(state)

    def beat(self) -> None:
        """Call it often: the page takes a silence to mean that the command has stopped."""
        if self._shown["beat"] != int(time.monotonic()):
            self._publish(self._shown)

    def _publish(self, shown: dict[str, Any], **others: object) -> None:
        self._shown = _NOTHING | shown | {"state": self.state, "beat": int(time.monotonic())}
        self._events.publish(shown=self._shown, **others)

    def _show_nothing(self, state: str) -> None:
        self.state = state
        self._throws.forget()
        self._publish({}, lights={})
        if self._log and self._logged:
            self._log.lose_sight()
        self._logged = None

    def _show(self, page: Page) -> None:
        reader, status = self._reader, self._reader.status
        view = self._view_builder.view(status, reader.language)
        view["history"] = []  # the screen shows none
        board = view["board"]
        edition = self._editions.get(board, reader.language)
        title = edition.text("titles", board)
        mood = SERVICE if reader.tests_leds else mood_of(status, page, edition)
        shown = {"mood": mood, "view": view, "idle": mood == IDLE}
        if not status.match:  # the staff may have cleared the table in the middle of a throw
            view |= {"game": None, "settled": True}
        if mood in (IDLE, JOINING):
            shown["invitations"] = invitations(self._drive, self._editions, board)
        if mood == IDLE:
            card = self._idle_cards[board].card(page, edition, title)
            view |= {"card": vars(card), "ready": True}
        elif mood == JOINING and edition.is_exhibit:
            shown["joined"] = players_joined(page, edition)
        elif mood == SERVICE:
            view |= {"card": vars(Card(title)), "ready": False}
            self._throws.forget()
        self.state = MIRRORING
        shown["throws"] = self._throws.latest
        self._publish(shown, lights={} if mood == SERVICE else reader.lights)

    def _keep_the_log(self) -> None:
        reader, match = self._reader, self._reader.status.match
        logged = match, match and match.position, reader.language
        if self._log and logged != self._logged:
            self._logged = logged
            self._log.see(self._sighting(match) if match else None)

    def _sighting(self, match: Match) -> Sighting:
        board, position = max(0, self._reader.status.board_number), match.position
        before, dice = match.history[-1] if match.history else (None, ())
        return Sighting(
            number=self._reader.game,
            title=self._titles[board],
            players=match.players,
            language=self._editions.get(board, self._reader.language).language,
            position=_number_of(position),
            before=_number_of(before) if before else None,
            dice=tuple(dice),
            unplayed=not before and max(position.squares) == match.board.first_square,
            over=position.over,
            winner=self._winner(match, board),
            by_a_card=bool(before and before.drawn and not position.drawing),
        )

    def _winner(self, match: Match, board: int) -> str:
        """In the first language, like the title, so that a spreadsheet can count them."""
        seat, edition = match.position.winner, self._editions.get(board, 0)
        if seat is None:
            return ""
        return edition.text("jester") if seat == match.jester else edition.text("names", seat)


def _number_of(position: Position) -> int:
    return crc32(json.dumps(facts_of(position), sort_keys=True).encode())

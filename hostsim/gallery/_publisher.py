"""Turns a table's reports into events for the page, and sightings for the log."""

import json
from binascii import crc32

from gooselight.rules import Position
from gooselight.table.match import Match
from hostsim.drive.compiler import Drive
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.gallery._event_stream import EventStream
from hostsim.gallery._games import Sighting
from hostsim.gallery._idle_card import IdleCard
from hostsim.gallery._log import GameLog
from hostsim.gallery.reports import MIRRORING, WAITING, Reader
from hostsim.view.builder import ViewBuilder
from hostsim.view.desktop.editions import editions_of
from hostsim.view.throw_log import facts_of

NO_REPORT_PORT = "no report port"  # a state beside the reader's three


class Publisher:
    """It publishes `shown`, which is {state, view, idle}, and `lights`."""

    def __init__(self, drive: Drive, events: EventStream, log: GameLog | None) -> None:
        found = drive.contents
        self._events, self._log, self._boards = events, log, found.boards
        self._titles = [
            Phrasebook(board, found.languages[0], found.word_files).title for board in found.boards
        ]
        self._reader = Reader(drive)
        self._editions = editions_of(drive)
        self._view_builder = ViewBuilder(self._editions, mirrors=True)
        self._idle_card: IdleCard | None = None
        self._logged: object = None
        self.lose(WAITING)

    def feed(self, data: bytes) -> None:
        reader = self._reader
        # A line at a time, so that the log misses no throw in a backlog.
        for line in data.splitlines(keepends=True):
            reader.feed(line)
            if self._is_live:
                self._keep_the_log()
        if self._is_live:
            self._publish()
        else:
            self._show_nothing(WAITING if reader.state == MIRRORING else reader.state)

    def lose(self, state: str) -> None:
        self._reader.reset()
        self._show_nothing(state)

    @property
    def _is_live(self) -> bool:
        """A table has no page until it has resumed its game."""
        return self._reader.state == MIRRORING and self._reader.status.page is not None

    def _show_nothing(self, state: str) -> None:
        self.state = state
        self._events.publish(shown={"state": state, "view": None, "idle": False}, lights={})
        if self._log and self._logged:
            self._log.lose_sight()
        self._logged = None

    def _publish(self) -> None:
        reader, status = self._reader, self._reader.status
        view = self._view_builder.view(status, reader.language)
        view["history"] = []  # the screen shows none
        idle = bool(status.page and status.page.adrift and not status.match)
        if status.page and idle:
            edition = self._editions.get(view["board"], reader.language)
            self._idle_card = self._idle_card or IdleCard(self._boards[view["board"]])
            view |= {"card": vars(self._idle_card.card(status.page, edition)), "ready": True}
        self.state = MIRRORING
        self._events.publish(
            shown={"state": MIRRORING, "view": view, "idle": idle}, lights=reader.lights
        )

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

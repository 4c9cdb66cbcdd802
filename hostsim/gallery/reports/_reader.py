"""Turns a table's reports back into its status and its lights."""

import json
from contextlib import suppress
from typing import Final

from gooselight.drive import TABLE
from gooselight.rules import Board
from gooselight.show.page import Page
from gooselight.table.status import Status
from hostsim.drive.compiler import Drive
from hostsim.gallery.reports import _records
from hostsim.gallery.reports._lines import Line, Lines
from hostsim.gallery.reports._match_tracker import MatchTracker

WAITING: Final = "waiting"
MIRRORING: Final = "mirroring"
OTHER_FILES: Final = "other files"


class Reader:
    """Feed it what the port gives, in any pieces. What it cannot read, it passes over.

    `status` is always one object. Its page and its match stay the same objects while unchanged.
    """

    def __init__(self, drive: Drive) -> None:
        self._contents = drive.contents
        self._layouts = [drive.contents.table.layout(board) for board in drive.contents.boards]
        self._mark = json.loads(drive.files[f"data/{TABLE}"])["mark"]
        self._boards: dict[tuple[int, frozenset[str]], Board] = {}
        self._tracker = MatchTracker()  # it outlasts a lost port, as the game does
        self.status = Status()
        self.reset()

    def reset(self) -> None:
        """The port was lost."""
        self._lines = Lines()
        self._latest: dict[str, Line] = {}
        self._show_nothing(WAITING)

    def _show_nothing(self, state: str) -> None:
        self.state = state
        vars(self.status).update(vars(Status()))
        self.language = 0  # among the drive's
        self.lights: dict[int, tuple[int, int, int]] = {}  # by square, as sent to the strip
        self.tests_leds = False  # the self-test has the lights
        self.game: int | None = None  # names the match, even across a restart
        self._page: _records.PageRecord | None = None

    def feed(self, data: bytes) -> None:
        for line in self._lines.feed(data):
            with suppress(ValueError, LookupError):
                if line.kind in ("game", "page"):
                    self._latest[line.kind] = line
                elif line.kind == "status":
                    self._take_status(line.fields)
                elif line.kind == "lights" and self.state == MIRRORING:
                    self._take_lights(_records.LIGHTS.validate_python(line.fields))

    def _take_status(self, fields: object) -> None:
        """It names the game and the page that go with it, so that all three change together."""
        match fields:
            case [mark, *_] if mark != self._mark:  # whose other fields may be anything
                self._show_nothing(OTHER_FILES)
                return
        told = _records.STATUS.validate_python(fields)
        game_line, page_line = self._latest["game"], self._latest["page"]
        if (game_line.check, page_line.check) != (told.game_check, told.page_check):
            return
        if told.language >= len(self._contents.languages):
            return
        board = self._board(max(0, told.board_number), told.house_rules)
        game = _records.GAME.validate_python(game_line.fields)
        page_record = _records.PAGE.validate_python(page_line.fields)
        page = self._page_of(page_record)
        status = self.status
        status.match = self._tracker.follow(game, board) if game else None
        status.page, self._page = page, page_record
        status.ready, status.settled = told.ready, told.settled
        status.board_number = told.board_number
        if status.house_rules != told.house_rules:
            status.house_rules = told.house_rules
        self.state, self.language = MIRRORING, told.language
        self.game = self._tracker.number if game else None

    def _page_of(self, record: _records.PageRecord | None) -> Page | None:
        if record == self._page:
            return self.status.page
        return record.to_page() if record else None

    def _board(self, number: int, house_rules: list[str]) -> Board:
        file, key = self._contents.boards[number], (number, frozenset(house_rules))
        if key not in self._boards:
            if not key[1] <= {*file.offered, "quick"}:
                raise ValueError("no house rule of this board")
            self._boards[key] = file.rules(house_rules)
        return self._boards[key]

    def _take_lights(self, told: _records.LightsRecord) -> None:
        layout = self._layouts[max(0, self.status.board_number)]
        colours, self.tests_leds = told.colours, told.by_led
        if told.by_led:
            squares = {led: square for square in layout.by_square for led in layout.leds_of(square)}
            colours = {squares[led]: colours[led] for led in colours.keys() & squares}
        lights = {}
        for square, colour in colours.items():
            red, green, blue = (level * told.brightness // 256 for level in colour.to_bytes(3))
            if square in layout.by_square and (red or green or blue):
                lights[square] = red, green, blue
        if lights != self.lights:
            self.lights = lights

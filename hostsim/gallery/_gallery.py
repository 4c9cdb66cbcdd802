"""Follows one table, through every unplugging, restart and deploy."""

import time
from collections.abc import Callable
from pathlib import Path

from hostsim.drive.compiler import Drive, compile_drive
from hostsim.errors import BadInput
from hostsim.files.table import load_table
from hostsim.gallery import _link
from hostsim.gallery._event_stream import EventStream
from hostsim.gallery._log import GameLog
from hostsim.gallery._publisher import NO_REPORT_PORT, Publisher
from hostsim.gallery._rate_limited_log import RateLimitedLog
from hostsim.gallery.reports import MIRRORING, OTHER_FILES, WAITING, NoReportPort

REREAD_S = 10


class Gallery:
    """Call `step` for ever. `serve` is given the table's drive, and again if its files change."""

    def __init__(
        self,
        table: Path | None,
        line: _link.Link,
        events: EventStream,
        log: GameLog | None,
        serve: Callable[[Drive], None],
        tell: Callable[[str], None],
    ) -> None:
        self._table, self._line, self._events, self._log = table, line, events, log
        self._serve, self._staff_log = serve, RateLimitedLog(tell)
        self._load(compile_drive(load_table(table)))
        self._reread_at = 0.0

    def _load(self, drive: Drive) -> None:
        self._serve(drive)
        self._files, self._publisher = drive.files, Publisher(drive, self._events, self._log)

    def step(self) -> None:
        self._publisher.beat()
        try:
            data = self._line.read()
        except BadInput as reason:
            self._publisher.lose(NO_REPORT_PORT if isinstance(reason, NoReportPort) else WAITING)
            self._staff_log.post(f"Waiting for the table. {reason}")
            time.sleep(_link.RETRY_S)
            return
        if not data:
            return
        self._publisher.feed(data)
        if self._publisher.state == MIRRORING:
            self._staff_log.post("Mirroring the table.")
        elif self._publisher.state == OTHER_FILES and time.monotonic() >= self._reread_at:
            self._reread()
            self._reread_at = time.monotonic() + REREAD_S
        if self._publisher.state != WAITING:
            self._line.note_a_report()

    def _reread(self) -> None:
        """The table's files may have been changed here too, and then deployed."""
        try:
            drive = compile_drive(load_table(self._table))
            if drive.files != self._files:
                self._staff_log.post(f"{self._table} has changed, and is being taken up.")
                self._load(drive)
                self._line.close()  # what has come meanwhile is stale
                return
        except (BadInput, OSError) as mistake:
            self._staff_log.post(
                f"The table runs other files, and those here are faulty. {mistake}"
            )
            return
        ours = f" --table {self._table}" if self._table else ""
        self._staff_log.post(
            f"The table runs other files than {self._table or 'the default table'}, or another "
            "version. Start this again with the --table that it was deployed with, or run "
            f"`gooselight deploy{ours}`."
        )

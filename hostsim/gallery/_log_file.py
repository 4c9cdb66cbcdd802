"""Keeps the log's CSV file in step with the record."""

import errno
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from hostsim.gallery._games import new_id
from hostsim.gallery._merge import merge, unknown_games
from hostsim.gallery._record import Record
from hostsim.gallery._spreadsheet import Spreadsheet
from hostsim.output import write_whole

SAVING_S = 2  # a file that has only just changed may be half saved
_MOST_NAMED = 5


class LogFile:
    def __init__(self, path: Path, record: Record, tell: Callable[[str], None]) -> None:
        self._path, self._record, self._tell = path, record, tell
        self._spare = path.parent / f"{path.stem}-spare.csv"
        self._in_use = path
        self._written = {game: rows[-1] for game, rows in record.rows.items()}
        self._in_step: object = None
        self._seen, self._seen_at = self._stamps(), -float("inf")

    def _stamps(self) -> object:
        return _stamp(self._path), _stamp(self._spare)

    def is_being_saved(self) -> bool:
        if (stamps := self._stamps()) != self._seen:
            self._seen, self._seen_at = stamps, time.monotonic()
        return time.monotonic() - self._seen_at < SAVING_S

    def update(self) -> None:
        """An OSError leaves the file as it was."""
        record, stamps = self._record, self._stamps()
        if (stamps, record.changes) == self._in_step:
            return
        path, content, sheet = self._open()
        if path == self._path and not record.has_taken_in:
            for row in unknown_games(sheet, record.rows):
                record.put(new_id(), row)
            record.finish_taking_in()
        as_read = sheet.to_bytes()
        changed = merge(sheet, record.rows)
        if (merged := sheet.to_bytes()) != as_read or not content:
            if content and as_read != content:
                self._keep_a_copy(path, content)
            if stamps != self._stamps():  # it was saved meanwhile, and the next call will see that
                return
            write_whole(path, merged)
            stamps = self._seen = self._stamps()
        restored = [game for game in changed if self._written.get(game) == record.latest(game)]
        self._tell_of(path, [record.latest(game)[0] for game in restored], was_gone=not content)
        self._written = {game: rows[-1] for game, rows in record.rows.items()}
        self._in_step = stamps, record.changes

    def _open(self) -> tuple[Path, bytes, Spreadsheet]:
        if not self._path.parent.is_dir():  # it may be a drive that is yet to be plugged in
            raise OSError(errno.ENOENT, "its folder does not exist")
        for path in self._path, self._spare:
            if path.exists() and not path.is_file():
                continue
            content = path.read_bytes() if path.exists() else b""
            if sheet := Spreadsheet.read(content):
                if path == self._spare != self._in_use:
                    self._tell(
                        f"{self._path}: is not a log of games in CSV, and is left untouched. "
                        f"Until it is moved away, the whole log is in {path}."
                    )
                self._in_use = path
                return path, content, sheet
        raise OSError(errno.EEXIST, f"neither it nor {self._spare.name} is a log of games")

    def _keep_a_copy(self, path: Path, content: bytes) -> None:
        """Nothing in a file says which old code page it is in, so a note may have been misread."""
        record = self._record.path
        copy = record.with_name(f"{record.stem}-saved-{sha256(content).hexdigest()[:8]}.csv")
        if not copy.exists():
            write_whole(copy, content)
            self._tell(f"{path}: another program has saved it. That version is kept as {copy}.")

    def _tell_of(self, path: Path, dates: list[str], was_gone: bool) -> None:
        games = "1 game" if len(dates) == 1 else f"{len(dates)} games"
        if dates and was_gone:
            self._tell(
                f"{path}: was gone or empty, and has been written again with {games}. "
                "To begin a new log, give --log a new name."
            )
        elif dates:
            named = ", ".join(dates[:_MOST_NAMED]) + " and others" * (len(dates) > _MOST_NAMED)
            self._tell(f"{path}: restored what was missing or out of date for {games}: {named}.")


def _stamp(path: Path) -> object:
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns

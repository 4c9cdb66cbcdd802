"""The saved games in the user's data folder: each table's journal, names and history."""

import errno
import json
import os
import re
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from gooselight.drive import TABLE
from gooselight.storage.journal import BLANK, DAMAGED, NEWER, SOUND, Journal
from hostsim.drive.compiler import Drive
from hostsim.errors import warn
from hostsim.output import write_whole
from hostsim.sim.pico.standins.flash import SIZE

FOLDER_VARIABLE = "GOOSELIGHT_SAVES"
_FIRST_KIND_AFTER_THROWS = 0xC0
_FAULTS = {
    DAMAGED: ("save_damaged", "is damaged"),
    NEWER: ("save_newer", "is from a newer Gooselight"),
}


class Notice(str):
    """In English, for stderr. The players read the text `key` of a word file's [window]."""

    key: str
    file: str  # the name under which something was kept

    def __new__(cls, key: str, english: str, file: str = "") -> Self:
        notice = super().__new__(cls, english)
        notice.key, notice.file = key, file
        return notice


def save_path(drive: Drive, table: Path | None) -> Path:
    """Each table file has its own save for each set of boards that it is played with."""
    folder = os.getenv(FOLDER_VARIABLE) or user_data_path("gooselight", appauthor=False)
    rules = [board["fingerprint"] for board in json.loads(drive.files[f"data/{TABLE}"])["boards"]]
    titles = [board.title for board in drive.contents.boards]
    mark = sha256(ascii((table and str(table.resolve()), rules, titles)).encode()).hexdigest()
    label = table.stem if table else titles[0] if len(titles) == 1 else "table"
    return Path(folder, "-".join([*re.findall("[a-z0-9]+", label.lower()[:40]), mark[:8]]) + ".nvm")


class Save:
    """Trouble with the disk never stops a game. It is told in `notice`, and again at `close`."""

    def __init__(self, path: Path, fresh: bool = False) -> None:
        self.path = path
        self.journal: bytes | None = None
        self.names: dict[int, str] = {}
        self.history: dict[str, Any] | None = None  # a ThrowLog's record
        self._news = self._failure = ""
        self._thrown = False
        self._awaits_a_throw = fresh  # until then, the game that was saved stays as it is
        self._unusable: list[Path] = []  # to be moved aside before anything is written
        self._unwritten: dict[Path, bytes] = {}
        self._take_a_free_save()
        names, journal = self._read_names(), self._read_journal()
        if fresh:
            self.keep_names()
        else:
            self.names, self.journal = names, journal
            self.history = self._read_history()
            self._flush()

    @property
    def notice(self) -> str:
        """What the players should know now, in a line."""
        return self._failure or ("" if self._thrown else self._news)

    def keep(self, journal: bytes) -> None:
        if _throws(journal) > _throws(self.journal):
            self._awaits_a_throw, self._thrown = False, True
        self.journal = self._unwritten[self.path] = journal
        self._flush()

    def keep_names(self) -> None:
        self._unwritten[self._names_path] = json.dumps(self.names).encode()
        self._flush()

    def keep_history(self, record: dict[str, Any] | None) -> None:
        self._unwritten[self._history_path] = json.dumps(record).encode()
        self._flush()

    def close(self) -> None:
        self._flush()
        self._lock.release()
        warn(self.path, filter(None, (self._news, self._failure)))

    @property
    def _names_path(self) -> Path:
        return self.path.with_suffix(".names")

    @property
    def _history_path(self) -> Path:
        return self.path.with_suffix(".history")

    def _read_history(self) -> dict[str, Any] | None:
        """The game goes on without it, so its loss is no news."""
        try:
            record = json.loads(self._history_path.read_bytes())
        except (OSError, ValueError):
            return None
        return record if isinstance(record, dict) else None

    def _take_a_free_save(self) -> None:
        first = self.path
        for window in count(2):
            self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False)
            try:
                self._hold_the_lock()
            except Timeout:
                self.path = first.with_stem(f"{first.stem}-{window}")
                self._news = Notice(
                    "save_second",
                    "This table is open in another window, so this one has its own save.",
                )
                continue
            except OSError:
                pass  # each write tries again, and says why it cannot
            return

    def _hold_the_lock(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()

    def _read_journal(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                data = file.read(SIZE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            key, fault = "save_unreadable", f"cannot be read ({error.strerror})"
        else:
            journal = Journal(data)
            list(journal.read())
            if journal.state in (BLANK, SOUND) and len(data) == SIZE:
                return data
            key, fault = _FAULTS.get(journal.state, _FAULTS[DAMAGED])
        self._unusable.append(self.path)
        aside = _aside(self.path).name
        self._news = Notice(key, f"The saved game {fault}. It is kept as {aside}.", aside)
        return None

    def _read_names(self) -> dict[int, str]:
        try:
            names = json.loads(self._names_path.read_bytes())
            if isinstance(names, dict) and all(name.isprintable() for name in names.values()):
                return {int(seat): name for seat, name in names.items()}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, AttributeError):
            pass
        self._unusable.append(self._names_path)
        aside = _aside(self._names_path).name
        english = f"The saved names cannot be read. They are kept as {aside}."
        self._news = Notice("save_names", english, aside)
        return {}

    def _flush(self) -> None:
        try:
            self._hold_the_lock()
            while self._unusable:
                self._unusable[-1].rename(_aside(self._unusable[-1]))
                self._unusable.pop()
            while self._unwritten and not self._awaits_a_throw:
                path, data = next(iter(self._unwritten.items()))
                write_whole(path, data)
                del self._unwritten[path]
        except OSError as error:
            cause = error.strerror or "another window has the save"
            key = "save_full" if error.errno == errno.ENOSPC else "save_failing"
            key = key if error.strerror else "save_taken"
            self._failure = Notice(key, f"The game is not being saved: {cause}.")
        else:
            self._failure = ""


def _throws(journal: bytes | None) -> int:
    return sum(kind < _FIRST_KIND_AFTER_THROWS for kind, _ in Journal(journal or b"").read())


def _aside(path: Path) -> Path:
    places = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    return next(place for place in places if not os.path.lexists(place))

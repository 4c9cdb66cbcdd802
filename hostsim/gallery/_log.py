"""Keeps one row for each game, whatever becomes of the table, the command or the file."""

import errno
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import Event, Lock, Thread

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from hostsim.gallery._games import Game, Sighting
from hostsim.gallery._log_file import LogFile
from hostsim.gallery._older_notes import notes_path, read_notes
from hostsim.gallery._record import Record, record_path
from hostsim.output import write_whole

_LOOK_S = 1  # between looks at the file, for what someone has done to it
_RETRY_S = 5  # a long log takes a second to merge, and may be locked all day
_NO_FOLDER = "Make the folder, or plug in the disk that has it."
_NO_ACCESS = "Close any spreadsheet that has it open, and see that its disk is there and has room."
_GAMES = TypeAdapter(list[Game])


class GameLog:
    """`see` and `lose_sight` never touch the disk, so a slow one does not hold up the screen.

    A game goes first into a small file of those in hand, from which the next run goes on even
    after a power cut. Its row goes from there into the record, and from the record into the CSV.
    """

    def __init__(
        self, path: Path, tell: Callable[[str], None], clock: Callable[[], float] = time.time
    ) -> None:
        self._tell, self._clock = tell, clock
        self._path, self._claim = _claim(path)
        if self._path != path:
            tell(f"{path}: another `gooselight screen` is writing it. This logs to {self._path}.")
        self.record = Record(record_path(self._path), tell)
        self._file = LogFile(self._path, self.record, tell)
        self._in_hand = self.record.path.with_suffix(".playing")
        self._saved = b""
        self._has_older_notes = False
        self._games = self._read_games()
        self._lock, self._changed = Lock(), Event()
        self._failing: set[Path] = set()
        self.lose_sight(unplugged=False)

    def see(self, seen: Sighting | None) -> None:
        """The table shows this game, or none."""
        with self._lock:
            game = self._open_game
            if game and not (seen and game.is_shown_by(seen)):
                game.close()
                game = None
            if seen:
                if not game:
                    self._games.append(game := Game.first_seen(seen, self._clock()))
                game.follow(seen, self._clock())
        self._changed.set()

    def lose_sight(self, unplugged: bool = True) -> None:
        with self._lock:
            if game := self._open_game:
                game.in_sight = False
                game.unplugged |= unplugged
        self._changed.set()

    @property
    def _open_game(self) -> Game | None:
        return self._games[-1] if self._games and not self._games[-1].closed else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Flush from a thread after each change, and close at the end."""
        done = Event()

        def write() -> None:
            while not done.is_set():
                self._changed.wait(_RETRY_S if self._failing else _LOOK_S)
                self._changed.clear()
                self.flush(patiently=True)

        thread = Thread(target=write, name="log", daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            self._changed.set()
            thread.join()
            self.close()

    def close(self) -> None:
        self.lose_sight(unplugged=False)
        self.flush()
        rows = filter(None, map(self.record.latest, self.record.unsaved_games))
        if self._path in self._failing and (lines := "\n".join(map(",".join, rows))):
            self._tell(f"{self._path}: these rows could not be saved, so copy them in:\n{lines}")
        self._claim.release()

    def flush(self, patiently: bool = False) -> None:
        """With `patiently`, a CSV that another program may still be saving is left for later."""
        with self._lock:
            in_hand = _GAMES.dump_json(self._games)
            rows = {game.id: game.row for game in self._games}
            closed = sum(game.closed for game in self._games)
        for game, row in rows.items():
            self.record.put(game, row)
        with self._trying(self.record.path):
            if in_hand != self._saved:
                write_whole(self._in_hand, in_hand)
                self._saved = in_hand
            self.record.save()
            with self._lock:
                del self._games[:closed]
            self._drop_the_older_notes()
        if not (patiently and self._file.is_being_saved()):
            with self._trying(self._path):
                self._file.update()
        with suppress(OSError):  # the rows just taken in. The next flush tells of a failure
            self.record.save()

    @contextmanager
    def _trying(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if path not in self._failing:
                remedy = _NO_FOLDER if error.errno == errno.ENOENT else _NO_ACCESS
                self._tell(
                    f"{path}: cannot be written: {error.strerror}. Its rows will wait. {remedy}"
                )
            self._failing.add(path)
        else:
            if path in self._failing:
                self._tell(f"{path}: is being written again.")
            self._failing.discard(path)

    def _read_games(self) -> list[Game]:
        source = self._in_hand
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                return _GAMES.validate_json(source.read_bytes())
            source = notes_path(self._path)
            notes = read_notes(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except (OSError, ValidationError):
            self._tell(
                f"{source}: cannot be read, so the last run's final game may be missing from the "
                "log, or in it twice."
            )
            return []
        for note in notes:
            self.record.put(note.game.id, note.row)
        self._has_older_notes = True
        return [note.game for note in notes]

    def _drop_the_older_notes(self) -> None:
        """Or a copy of their folder would bring their games back as they were then."""
        if self._has_older_notes:
            self._has_older_notes = False
            with suppress(OSError):
                notes_path(self._path).unlink()


def _claim(wanted: Path) -> tuple[Path, FileLock]:
    """The log of that name, or a numbered one if another screen has it."""
    path, numbers = wanted, count(2)
    while True:
        claim = FileLock(record_path(path).with_suffix(".lock"), timeout=0, thread_local=False)
        try:
            claim.acquire()
        except Timeout:
            path = wanted.parent / f"{wanted.stem}-{next(numbers)}{wanted.suffix}"
            continue
        except OSError:  # nor can the record be written then, which is told
            pass
        return path, claim

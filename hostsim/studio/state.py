"""All that an open studio holds: its folder, the game in hand, and its work in the background."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from threading import Event, RLock

from hostsim.authoring.editing.crashes import clear_drafts
from hostsim.authoring.editing.exhibit import Exhibit, files_of_kind
from hostsim.authoring.editing.folder import Folder
from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile
from hostsim.files.paths import on_disk
from hostsim.files.shipped import data_folder
from hostsim.studio._worker import Worker


class Studio:
    """`also` are files outside the folder that it may read, because a command named them."""

    def __init__(self, path: Path, also: Sequence[Path] = ()) -> None:
        self.folder = Folder(_prepared(on_disk(path)))
        self.folder.recover()
        self.bounds = [self.folder.path, data_folder("boards"), data_folder("firmware"), *also]
        self.board_name: str | None = None  # the one that was chosen
        self.workers: dict[str, Worker] = defaultdict(lambda: Worker(self.bounds))
        self.lock = RLock()  # held by whoever reads or changes any of these
        self.finished = Event()
        self.latest: Exhibit | None = None  # it may be read without the lock

    @property
    def board_names(self) -> list[str]:
        return files_of_kind(self.folder.look(), BoardFile)

    def exhibit(self) -> Exhibit | None:
        """As its files are now. None until there is a board, or one of several is chosen."""
        now = self.folder.look()
        if self.board_name not in now.files:
            if len(names := self.board_names) != 1:
                return None
            self.board_name = names[0]
        assert self.board_name
        kept = self.latest
        if not kept or kept.snapshot is not now or kept.board_at.file != self.board_name:
            self.latest = Exhibit(self.folder, self.board_name)
        return self.latest

    def pulse(self) -> str:
        """It changes whenever a page may look different."""
        news = sum(worker.news for worker in self.workers.values())
        return f"{self.folder.look().version} {self.board_name} {news}"

    def close(self) -> None:
        for worker in list(self.workers.values()):
            worker.stop()
        clear_drafts(self.folder.path)  # those that were too new to clear as it opened


def _prepared(path: Path) -> Path:
    if path.exists() and not path.is_dir():
        raise BadInput(f"{path}: is a file. Give the folder that it is in: {path.resolve().parent}")
    if path.resolve() == data_folder("boards").resolve():
        raise BadInput(
            f"{path}: holds the shipped boards, which stay as they are. Give a new folder, and "
            "choose a game to change there."
        )
    path.mkdir(parents=True, exist_ok=True)
    return path

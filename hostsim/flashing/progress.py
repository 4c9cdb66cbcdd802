"""Shows an update in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from hostsim.errors import BadInput


class Bar:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._task = progress.add_task("Checking", total=None)

    def note(self, text: str) -> None:
        self._progress.console.print(text, markup=False, highlight=False, soft_wrap=True)

    def begin(self, total: int) -> None:
        self._progress.update(self._task, description="Copying", total=total)

    def advance(self, count: int) -> None:
        self._progress.advance(self._task, count)


@contextmanager
def progress_bar() -> Iterator[Bar]:
    # Named outright, for rich draws from a thread while mpremote's chatter is being diverted.
    console = Console(file=sys.stdout)
    columns = TextColumn("{task.description}"), BarColumn(), DownloadColumn(), TimeRemainingColumn()
    progress = Progress(*columns, console=console, transient=True)
    try:
        with progress if console.is_terminal else nullcontext():
            yield Bar(progress)
    except KeyboardInterrupt:
        raise BadInput("Stopped part of the way. Run the command again to finish.") from None

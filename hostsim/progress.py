"""Shows long work as a bar on stderr, if that is a terminal. The bar vanishes with the work."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import TypeVar

_Item = TypeVar("_Item")
_watcher: ContextVar[Callable[[str, int, int], None]] = ContextVar("watcher")


@contextmanager
def watching_progress(tell: Callable[[str, int, int], None]) -> Iterator[None]:
    """In place of bars, `tell` gets the description, the steps done, and their total or 0."""
    token = _watcher.set(tell)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def progress(description: str) -> Iterator[Callable[[int, int], None]]:
    """Call the result with the steps done and their total. Until then, the bar only pulses."""
    if tell := _watcher.get(None):
        tell(description, 0, 0)
        yield partial(tell, description)
        return
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    text = TextColumn("{task.description}", markup=False)
    columns = text, BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def tracked(items: Collection[_Item], description: str) -> Iterator[_Item]:
    with progress(description) as report:
        for done, item in enumerate(items):
            report(done, len(items))
            yield item

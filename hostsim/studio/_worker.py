"""Does slow work in another process, so that the page stays quick and the work can be stopped."""

import io
import multiprocessing
import signal
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import RLock, Thread
from typing import Any, Literal

from hostsim.errors import BadInput, collect_doubts
from hostsim.output import confined_to, protecting_inputs
from hostsim.progress import watching_progress


@dataclass
class Task:
    key: object
    state: Literal["running", "done", "failed", "stopped"] = "running"
    doing: str = ""
    done: int = 0
    total: int = 0  # or 0, if that is not known
    printed: str = ""
    doubts: list[str] = field(default_factory=list)
    error: str = ""
    result: Any = None
    ending: Callable[[Any], None] = lambda result: None


class Worker:
    """One task at a time. Its process is kept between tasks, since a new one starts slowly."""

    def __init__(self, bounds: Sequence[Path]) -> None:
        self.task: Task | None = None  # the latest
        self.news = 0  # how often a task has changed
        self._bounds = bounds
        self._child: tuple[BaseProcess, Connection] | None = None
        self._ending = RLock()  # so that a task ends in one way only

    def ask(
        self,
        key: object,
        work: Callable[..., object],
        *arguments: object,
        ending: Callable[[Any], None] = lambda result: None,
    ) -> Task:
        """The task for `key`, begun in place of any other. `work` is a module's own function.

        `ending` runs in this process, where no stop can cut it short. It gets the result, or None
        if the work failed or was stopped, and may itself fail with BadInput.
        """
        if self.task and self.task.key == key:
            return self.task
        if self.task and self.task.state == "running":
            self.stop()
        if not self._child or not self._child[0].is_alive():
            self._child = self._spawn()
        self.task = Task(key, ending=ending)
        self.news += 1
        job = self.task, self._child[1], work, arguments
        Thread(target=self._follow, args=job, daemon=True).start()
        return self.task

    def stop(self) -> None:
        with self._ending:
            if self._child:
                self._child[0].kill()
                self._child[0].join()
                self._child = None
            if self.task:
                self._end(self.task, {"state": "stopped"})

    def _end(self, task: Task, outcome: dict[str, Any]) -> None:
        with self._ending, confined_to(self._bounds):
            if task.state == "running":
                try:
                    task.ending(outcome.get("result"))
                except Exception as error:
                    outcome = _failure(error)
                vars(task).update(outcome)
                self.news += 1

    def _spawn(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._bounds), daemon=True)
        process.start()
        theirs.close()
        return process, ours

    def _follow(self, task: Task, pipe: Connection, work: object, arguments: object) -> None:
        try:
            pipe.send((work, arguments))
            while "state" not in (changes := pipe.recv()):
                if task.state == "running":
                    vars(task).update(changes)
                    self.news += 1
        except (EOFError, OSError):
            error = "The work ended before it was done. The computer may lack memory."
            changes = {"error": error, "state": "failed"}
        self._end(task, changes)


class _Printed(io.StringIO):
    def __init__(self, pipe: Connection) -> None:
        super().__init__()
        self._pipe = pipe

    def write(self, text: str) -> int:
        count = super().write(text)
        self._pipe.send({"printed": self.getvalue()})
        return count


def _serve(pipe: Connection, bounds: Sequence[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the studio hears Ctrl+C too, and stops this
    with confined_to(bounds), suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe, *pipe.recv()))


def _outcome(pipe: Connection, work: Callable[..., object], arguments: Sequence[object]) -> object:
    def tell(doing: str, done: int, total: int) -> None:
        pipe.send({"doing": doing, "done": done, "total": total})

    with (
        collect_doubts(lambda doubt: None) as doubts,
        protecting_inputs(),
        watching_progress(tell),
        redirect_stdout(_Printed(pipe)),
    ):
        try:
            return {"result": work(*arguments), "doubts": doubts, "state": "done"}
        except Exception as error:
            return {**_failure(error), "doubts": doubts}


def _failure(error: Exception) -> dict[str, Any]:
    if isinstance(error, BadInput | OSError):
        return {"error": str(error), "state": "failed"}
    traceback.print_exc()
    return {"error": f"Gooselight has a fault: {error!r}.", "state": "failed"}

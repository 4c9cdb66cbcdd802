"""Waits for the studio's slow work, and reads what it leaves."""

import time


def until(is_so, seconds=120):
    deadline = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def ended(tab, worker):
    task = tab.studio.workers[worker].task
    until(lambda: task.state != "running")
    return task


def all_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

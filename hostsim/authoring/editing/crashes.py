"""What a crash can leave in a folder: half of a change, and drafts of files."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from hostsim.output import DRAFT, save

Files = Mapping[str, bytes | None]  # None for one that is not there

DRAFT_FOLDER = ".gooselight-draft"
_NOTE = ".gooselight-change"
_ABANDONED = 600  # seconds. A newer draft may belong to a program that is still running


class Rewrite(BaseModel):
    """The files of one change."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    before: Files
    after: Files

    def rest(self, now: Files) -> Files:
        """What is left to write. Nothing, if it never began or a file has been edited since."""
        left = {name: raw for name, raw in self.after.items() if now.get(name) != raw}
        is_untouched = all(now.get(name) == self.before.get(name) for name in left)
        return left if is_untouched and len(left) < len(self.after) else {}


@contextmanager
def noted(folder: Path, rewrite: Rewrite) -> Iterator[None]:
    """Files are replaced one at a time, so a change of several is on the disk while that lasts."""
    if len(rewrite.after) < 2:
        yield
        return
    save(folder / _NOTE, rewrite.model_dump_json().encode())
    try:
        yield
    finally:
        forget_note(folder)


def interrupted(folder: Path) -> Rewrite | None:
    with suppress(OSError, ValidationError):
        return Rewrite.model_validate_json((folder / _NOTE).read_bytes())
    return None


def forget_note(folder: Path) -> None:
    with suppress(OSError):
        (folder / _NOTE).unlink()


def clear_drafts(folder: Path) -> None:
    """Of a resolved folder. It may be a home folder, so only `made` is searched to any depth."""
    for pattern in DRAFT, DRAFT_FOLDER, f"*/{DRAFT}", f"made/**/{DRAFT}":
        for path in list(folder.glob(pattern)):
            with suppress(OSError):
                is_linked = Path(os.path.realpath(path)) != path
                if not is_linked and time.time() - path.stat().st_mtime > _ABANDONED:
                    (shutil.rmtree if path.is_dir() else os.unlink)(path)

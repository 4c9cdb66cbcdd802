"""The folder `made`: each thing that has been made of a game, and a record of how it was made.

A thing is drafted elsewhere and put here only when it is whole, so a stop cannot spoil the last.
"""

import shutil
from contextlib import suppress
from functools import lru_cache
from hashlib import file_digest, sha256
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from hostsim.authoring.editing.crashes import DRAFT_FOLDER
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.making import refuse_all_but_a_label, refuse_all_but_a_sheet
from hostsim.errors import BadInput
from hostsim.flashing import folder as drive_folder
from hostsim.flashing.manifest import MANIFEST
from hostsim.output import DRAFT, OutputFolder, refuse_outside, save, save_together
from hostsim.studio.steps.make._viewer import MADE, inside
from hostsim.studio.steps.make._work import Draft, copying

_PAPERS = {"a4": "A4", "a3": "A3", "letter": "US Letter", "tabloid": "US Tabloid"}
_SHEET_PAPERS = _PAPERS | {"a2": "A2", "a1": "A1", "a0": "A0", "a5": "A5"}


class Thing(NamedTuple):
    suffix: str = ""  # a folder has none
    papers: dict[str, str] = {}  # the first is the usual one
    opens: str = ""  # the file to open, in a folder


THINGS = {
    "sheet": Thing(".pdf", _SHEET_PAPERS | {"whole": "One piece, for a print shop"}),
    "label": Thing(".pdf", _PAPERS),
    "web": Thing(opens="index.html"),
    "kiosk": Thing(opens="index.html"),
    "kit": Thing(papers=_PAPERS, opens="guide.pdf"),
    "pico": Thing(),
}


class Record(BaseModel):
    edition: str
    paper: str
    advice: list[str]
    doubts: list[str]


class Place:
    """Of one thing of one game."""

    def __init__(self, exhibit: Exhibit, thing: str) -> None:
        if thing not in THINGS:
            raise BadInput(f"The studio makes no “{thing:.40}”.")
        self.thing, self.kind = thing, THINGS[thing]
        self.name = f"{exhibit.board_path.stem}-{thing}{self.kind.suffix}"
        self.made = exhibit.folder.path / MADE
        self.path = self.made / self.name
        self.draft_path = exhibit.folder.path / DRAFT_FOLDER / self.name
        self.picture_name, self._record_name = (
            f".records/{self.name}.{suffix}" for suffix in ("jpg", "json")
        )

    def record(self) -> Record | None:
        """None unless the thing is there."""
        file = inside(self.made, self._record_name)
        with suppress(OSError, ValidationError):
            if file and inside(self.made, self.name):
                return Record.model_validate_json(file.read_bytes())
        return None

    def has_picture(self) -> bool:
        picture = inside(self.made, self.picture_name)
        return bool(picture and picture.stat().st_size)

    def prepare(self) -> None:
        """Refuses what it can before the long work, and clears away what a crash has left."""
        refuse_outside(self.path)
        refuse_outside(self.draft_path)
        if self.made.is_symlink() or self.made.is_file():
            raise BadInput(f"{self.made}: is not a folder of its own. Give it another name.")
        self._refuse_to_lose()
        self._clear_draft()

    def take(self, edition: str, paper: str, draft: Draft | None) -> None:
        try:
            if draft:
                self._put()
                record = Record(
                    edition=edition, paper=paper, advice=draft.advice, doubts=draft.doubts
                )
                save_together(
                    {
                        self.made / self.picture_name: draft.picture,
                        self.made / self._record_name: record.model_dump_json().encode(),
                    }
                )
        finally:
            self._clear_draft()

    def _refuse_to_lose(self) -> None:
        if self.thing == "sheet":
            refuse_all_but_a_sheet(self.path)
        elif self.thing == "label":
            refuse_all_but_a_label(self.path)

    def _put(self) -> None:
        """With the care for a user's own files that its command takes."""
        self._refuse_to_lose()
        if self.kind.suffix:
            save(self.path, self.draft_path.read_bytes())
            return
        files = files_in(self.draft_path)
        if self.thing == "pico":
            del files[MANIFEST]
            with copying("Putting the files in their place") as report:
                drive_folder.build(files, self.path, report)
        else:
            (listing,) = self.draft_path.glob("gooselight-*.txt")
            del files[listing.name]
            command = "kit" if self.thing == "kit" else "web"
            OutputFolder(self.path, command, listing.name).write(files)

    def _clear_draft(self) -> None:
        shutil.rmtree(self.draft_path.parent, ignore_errors=True)


def files_in(folder: Path) -> dict[str, bytes]:
    """All that is really in it, at any depth, but for the drafts that a crash has left."""
    paths = (path for path in folder.rglob("*") if not path.match(DRAFT))
    names = sorted(path.relative_to(folder).as_posix() for path in paths)
    found = {name: inside(folder, name) for name in names}
    return {name: path.read_bytes() for name, path in found.items() if path and path.is_file()}


def edition_of(exhibit: Exhibit) -> str:
    """It changes with any file that the game is made from, and comes back with Undo."""
    board, folder = exhibit.board, exhibit.folder
    named = [board.sheet.image, *(entry.picture for entry in board.squares), *exhibit.table.board]
    others = {name for each in named if each and (name := folder.name_of(each))}
    marks = [exhibit.snapshot.files[name] for name in exhibit.names]
    for path in (folder.path / name for name in sorted(others - set(exhibit.names))):
        with suppress(OSError):
            if path.is_file():
                stat = path.stat()
                marks.append(_digest(path, stat.st_size, stat.st_mtime_ns))
    return sha256(repr(marks).encode()).hexdigest()


@lru_cache(maxsize=512)
def _digest(path: Path, size: int, changed: int) -> bytes:
    """A scan is large, so it is read again only when its size or its time has changed."""
    with path.open("rb") as file:
        return file_digest(file, "sha256").digest()

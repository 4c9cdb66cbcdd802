"""Keeps a folder's TOML files, and the way back to each earlier state of them."""

import os
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from hostsim.authoring.editing import crashes
from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.keys import Address
from hostsim.authoring.editing.snapshot import Snapshot
from hostsim.errors import BadInput
from hostsim.files.paths import on_disk
from hostsim.files.toml_file import MAX_BYTES
from hostsim.output import save_together

REMEMBERED = 1000  # changes
_OUTSIDE = "a change made outside the studio"


class Conflict(BadInput):
    """Someone else has changed the same thing."""


class Editor(NamedTuple):
    """Who makes a change, and the version of the files that they had before them."""

    name: str = ""
    seen: str = ""  # or nothing, to overrule whoever else has changed them


class _Step(NamedTuple):
    label: str
    files: dict[str, bytes | None]  # as they were. None for one that was not there
    run: object = None  # steps of one run, such as typing in one box, are undone together


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._known: set[str] = set()  # the name of every file that has been read
        self._revisions = deque([(self._read(), "")], REMEMBERED)  # each with its editor's name
        self._past: deque[_Step] = deque(maxlen=REMEMBERED)
        self._future: deque[_Step] = deque()

    @property
    def undoable(self) -> str:
        return self._past[-1].label if self._past else ""

    @property
    def redoable(self) -> str:
        return self._future[-1].label if self._future else ""

    def name_of(self, path: Path | str) -> str | None:
        """Its path from the folder, as the disk spells it. None if it lies or leads outside."""
        with suppress(OSError, ValueError):
            found = Path(os.path.normpath(on_disk(self.path / path)))
            if Path(os.path.realpath(found)).is_relative_to(self.path):
                return found.relative_to(self.path).as_posix()
        return None

    def look(self, *also: str) -> Snapshot:
        """The files as they are now. `also` names any that lie in folders within this one."""
        known, (before, _) = set(self._known), self._revisions[-1]
        self._known.update(also)
        now = self._read()
        if now.version == before.version:
            return before
        self._revisions.append((now, _OUTSIDE))
        changed = [name for name in known if before.files.get(name) != now.files.get(name)]
        if changed:
            self._remember(_Step(_OUTSIDE, {name: before.files.get(name) for name in changed}))
        return now

    @contextmanager
    def change(
        self, label: str, editor: Editor, blanks: Mapping[str, str], run: object = None
    ) -> Iterator[Change]:
        """Saves it as the block ends. Raises Conflict if the editor would overwrite the unseen."""
        yield (change := Change(self.look(), blanks))
        if files := change.files():
            self._refuse_conflict(editor, change.touched)
            self._remember(_Step(label, self._write(files, editor), run and (editor.name, run)))

    def undo(self, editor: Editor) -> str:
        """Returns the label of what was undone, if anything was."""
        return self._restore(self._past, self._future, editor)

    def redo(self, editor: Editor) -> str:
        return self._restore(self._future, self._past, editor)

    def recover(self) -> None:
        """Finishes a change that a crash cut short, and clears away the drafts that one left."""
        if rewrite := crashes.interrupted(self.path):
            with suppress(BadInput):  # a folder that cannot be written still opens
                self._write(rewrite.rest(self.look(*rewrite.after).files), Editor())
                crashes.forget_note(self.path)
        crashes.clear_drafts(self.path)

    def _restore(self, steps: deque[_Step], others: deque[_Step], editor: Editor) -> str:
        self.look()
        if not steps:
            return ""
        others.append(_Step(steps[-1].label, self._write(steps[-1].files, editor)))
        return steps.pop().label

    def _remember(self, step: _Step) -> None:
        if step.run and self._past and self._past[-1].run == step.run and not self._future:
            step = step._replace(files=step.files | self._past.pop().files)
        self._past.append(step)
        self._future.clear()

    def _refuse_conflict(self, editor: Editor, touched: list[Address]) -> None:
        if not editor.seen:
            return
        for (after, name), (before, _) in pairwise(reversed(self._revisions)):
            if after.version == editor.seen:
                return
            if name != editor.name and any(_differs(before, after, each) for each in touched):
                break
        else:
            if self._revisions[0][0].version == editor.seen:
                return
        raise Conflict("This was changed meanwhile, in another tab or another program.")

    def _write(self, files: Mapping[str, bytes | None], editor: Editor) -> dict[str, bytes | None]:
        """Returns the same files as they were."""
        before, _ = self._revisions[-1]
        for name in files:
            if not name.lower().endswith(".toml") or self.name_of(name) != name:
                raise BadInput(f"{name}: is not a TOML file in {self.path}, so is not changed.")
            if name not in before.files and os.path.lexists(self.path / name):
                raise BadInput(f"{name}: is there, but cannot be read. Move it away.")
        were = {name: before.files.get(name) for name in files}
        with crashes.noted(self.path, crashes.Rewrite(before=were, after=files)):
            save_together({self.path / name: raw for name, raw in files.items() if raw is not None})
            for name in files:
                if files[name] is None:
                    (self.path / name).unlink(missing_ok=True)
        self._known.update(files)
        kept = {name: raw for name, raw in {**before.files, **files}.items() if raw is not None}
        self._revisions.append((Snapshot(kept, self._names()), editor.name))
        return were

    def _names(self) -> list[str]:
        return sorted(path.name for path in self.path.glob("[!.]*"))

    def _read(self) -> Snapshot:
        names, files = self._names(), {}
        for name in self._known.union(name for name in names if name.lower().endswith(".toml")):
            if self.name_of(name) and os.path.isfile(self.path / name):
                with suppress(OSError), (self.path / name).open("rb") as file:
                    files[name] = file.read(MAX_BYTES + 1)
        self._known.update(files)
        return Snapshot(files, names)


def _differs(before: Snapshot, after: Snapshot, address: Address) -> bool:
    """An entry of a list is judged whole, since another may have taken its place."""
    if not address.keys:
        return before.files.get(address.file) != after.files.get(address.file)
    entries = (n for n, key in enumerate(address.keys, 1) if isinstance(key, int))
    whole = address._replace(keys=address.keys[: next(entries, None)])
    return bool(before.get(whole) != after.get(whole))

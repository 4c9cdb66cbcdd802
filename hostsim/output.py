"""Writes files so that nothing is lost: not an input, not a user's file, not the last good copy."""

import errno
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from hostsim.errors import BadInput

DRAFT = ".gooselight-" + "[0-9a-f]" * 32  # the pattern of a file that is still being written
_LISTS = "gooselight-*.txt"  # of the files that belong to a kit or a site
_inputs: ContextVar[set[Path]] = ContextVar("inputs")
_bounds: ContextVar[Sequence[Path]] = ContextVar("bounds", default=())


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """Within the block, `refuse_input` knows every file that has been read."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


@contextmanager
def confined_to(places: Sequence[Path]) -> Iterator[None]:
    """Within the block, no user's file is read or written but in these. The first is a folder."""
    token = _bounds.set([place.resolve() for place in places])
    try:
        yield
    finally:
        _bounds.reset(token)


def refuse_outside(path: Path) -> None:
    places = _bounds.get()
    with suppress(ValueError):  # whoever opens it says what is wrong with its name
        if places and not any(map(Path(os.path.realpath(path)).is_relative_to, places)):
            raise BadInput(
                f"{path}: is outside the studio's folder, {places[0]}. Copy it into that folder."
            )


def note_input(path: Path) -> None:
    refuse_outside(path)
    _inputs.get(set()).add(path)


def refuse_input(out: Path, inputs: Iterable[Path] | None = None) -> None:
    """Refuse any name for one of the `inputs`, which by default are all the files read so far."""
    for path in _inputs.get(set()) if inputs is None else inputs:
        if os.path.exists(out) and os.path.exists(path) and out.samefile(path):
            raise BadInput(
                f"{out}: is a file that this command reads, and would be lost. Choose another name."
            )


def refuse_to_lose(out: Path, what: str, is_ours: Callable[[Path], bool]) -> None:
    """A command may replace only an empty file, or `what` it wrote itself."""
    refuse_input(out)
    if os.path.isdir(out):
        raise BadInput(f"{out}: is a folder. Give the name of a file.")
    lists = "".join(file.read_text("utf-8", "replace") for file in out.parent.glob(_LISTS))
    is_taken = os.path.isfile(out) and out.stat().st_size
    if is_taken and (f" {out.name}\n" in lists or not is_ours(out)):
        raise BadInput(
            f"{out}: is not {what} as this command wrote it, and would be lost. "
            "Choose another name, or delete it first."
        )


def save(out: Path, content: bytes) -> None:
    """`write_whole`, with any failure as a message for the user."""
    with _named_failure(out):
        write_whole(out, content)


def save_together(files: Mapping[Path, bytes]) -> None:
    """If one cannot be written, none is replaced."""
    if files:
        with _named_failure(next(iter(files))):
            _write_together(files)


@contextmanager
def _named_failure(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{out}: cannot be written: {error.strerror}.") from None


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file so that no crash or full disk can leave half of it."""
    _write_together({path: content})


def new_draft(folder: Path) -> Path:
    """An unused name that matches `DRAFT`."""
    return folder / f".gooselight-{uuid4().hex}"


def _write_together(files: Mapping[Path, bytes]) -> None:
    """Replace no file until every one is safe on the disk beside it, under another name.

    A missing folder is made, a link is followed, and a file keeps its permissions.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            refuse_outside(path)
            if path.exists() and not path.is_file():  # such as /dev/stdout
                path.write_bytes(content)
                continue
            target = Path(os.path.realpath(path))
            drafts[target] = new_draft(target.parent)
            _write_draft(drafts[target], content, target)
        for target, draft in drafts.items():
            draft.replace(target)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _write_draft(draft: Path, content: bytes, target: Path) -> None:
    if target.exists() and not os.access(target, os.W_OK):  # a rename would pass over that
        raise PermissionError(errno.EACCES, f"{target.name} is read-only")
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, draft)


class OutputFolder:
    """A folder that a command fills, and that may hold its owner's files too.

    A list of what the command wrote, with each file's hash, tells the two apart.
    """

    def __init__(self, folder: Path, command: str, list_name: str) -> None:
        self.path = folder
        self.list_file = folder / list_name
        self._heading = (
            f"# Written by `gooselight {command}`, which replaces or removes only these files.\n"
        )
        self._listed: set[tuple[str, str]] = set()  # pairs of a name and a hash
        if self.list_file.exists():
            self._listed = self._read_list()

    def check(self, names: Iterable[str]) -> None:
        """Refuse names that cannot be written without loss. Call it before any long work."""
        for name in names:
            file = self.path / name
            refuse_input(file)
            if obstacle := next(filter(Path.is_file, file.parents), None):
                raise BadInput(f"{obstacle}: is a file, not a folder. Give -o a new folder.")
            if file.exists() and self._hash_of(name) != _hash(b"") and not self._is_ours(name):
                raise self._refusal(name)

    def adopt(self, name: str) -> None:
        """Count a file as the command's own, though it is not listed."""
        self._listed.add((name, _hash((self.path / name).read_bytes())))

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write these, in order, and remove what is left unchanged of an earlier run."""
        entries = {(name, _hash(content)) for name, content in files.items()}
        self._listed |= {(name, mark) for name, mark in entries if self._hash_of(name) == mark}
        self.check(files)
        with _named_failure(self.path):
            # A run that is cut short among the renamings leaves some files of each.
            contents = {self.list_file: self._listing(self._listed | entries)}
            _write_together(contents | {self.path / name: files[name] for name in files})
            for name in {name for name, _ in self._listed} - set(files):
                self._remove(name)
            write_whole(self.list_file, self._listing(entries))
        self._listed = entries

    def _refusal(self, name: str) -> BadInput:
        was_ours = any(name == listed for listed, _ in self._listed)
        why = "has been changed since it was written" if was_ours else "is not this command's"
        return BadInput(
            f"{self.path / name}: {why}, and would be lost. Move it away, or give -o a new folder."
        )

    def _hash_of(self, name: str) -> str:
        file = self.path / name
        return _hash(file.read_bytes()) if file.is_file() else ""

    def _is_ours(self, name: str) -> bool:
        return (name, self._hash_of(name)) in self._listed

    def _read_list(self) -> set[tuple[str, str]]:
        text = self.list_file.read_text("utf-8", "replace") if self.list_file.is_file() else ""
        if not text.startswith(self._heading):
            raise self._refusal(self.list_file.name)
        lines = (line.partition(" ") for line in text.removeprefix(self._heading).splitlines())
        return {(name, mark) for mark, _, name in lines if name and mark}

    def _listing(self, entries: Iterable[tuple[str, str]]) -> bytes:
        lines = (f"{mark} {name}\n" for name, mark in sorted(entries))
        return "".join([self._heading, *lines]).encode()

    def _remove(self, name: str) -> None:
        file = self.path / name
        if self._is_ours(name) and file.resolve().is_relative_to(self.path.resolve()):
            file.unlink()
            with suppress(OSError):  # only an empty folder goes
                file.parent.rmdir()


def _hash(content: bytes) -> str:
    """Git and FTP may change the ends of lines, which is no one's edit."""
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()

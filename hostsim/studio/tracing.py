"""The studio as `gooselight trace` opens it: on one board and its scan, until Done is pressed."""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from hostsim.authoring.editing.folder import Editor, Folder
from hostsim.authoring.editing.keys import Address
from hostsim.authoring.marking import length
from hostsim.authoring.marking.beginning import board_for_a_scan
from hostsim.authoring.marking.scan import NARROWEST, WIDEST, usual_width, width_source
from hostsim.errors import BadInput, warn
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.board.model import BoardFile, Sheet
from hostsim.files.images import check_picture
from hostsim.files.paths import on_disk
from hostsim.files.schema import validate
from hostsim.files.shipped import data_folder
from hostsim.files.table.crowding import crowding_doubts
from hostsim.files.table.model import TableFile
from hostsim.files.toml_file import read_toml
from hostsim.output import refuse_input
from hostsim.studio.state import Studio


class Tracing(Studio):
    """Whatever would waste the clicking is refused here, before anything is written."""

    def __init__(
        self, picture: Path, out: Path, width: float | None = None, like: str | None = None
    ) -> None:
        if width is not None and not NARROWEST <= width <= WIDEST:
            raise BadInput(
                f"--width: is {width:g}. Give the print's width in millimetres, from "
                f"{NARROWEST} to {WIDEST}."
            )
        check_picture(picture)
        self._picture, self._out, self._like = on_disk(picture), on_disk(out), like
        self._is_width_given = width is not None
        _refuse_as_output(self._out, self._picture)
        sheet, text = Sheet(), None
        if self._out.is_file() and self._out.stat().st_size:
            sheet = validate(BoardFile, read_toml(self._out), self._out).sheet
            self._warn_of_changes(sheet)
        else:
            if like:
                load_board(like)
            text = board_for_a_scan(self._out.stem, like)
        super().__init__(self._out.resolve().parent, [self._picture])
        self.board_name = name = self._out.resolve().name
        at = Address(name) / "sheet"
        with self.folder.change("opening the scan", Editor(), {}) as change:
            if text:
                change.write(name, text)
            if not self._is_named_by(sheet):
                change.set(at / "image", _way_to(self._picture, self.folder.path))
            if (width := round(width or sheet.width or usual_width(picture), 1)) != sheet.width:
                change.set(at / "width", int(width) if width == int(width) else width)
        # The page's Undo must stop short of this, or it would take away the board itself.
        self._opening, self.folder = self.folder, Folder(self.folder.path)
        self._version = self.folder.look().version

    def farewell(self) -> str:
        """What the file now holds, and the next thing to do with it."""
        out, exhibit = self._out, self.exhibit()
        if exhibit and exhibit.unreadable:
            read_toml(exhibit.folder.path / exhibit.unreadable[0].address.file)
        if not exhibit or not exhibit.board.sheet.centres:
            self._leave_no_trace()
            return f"No square is marked, so {out} has no track."
        if exhibit.board_path != out.resolve():  # another game was chosen meanwhile
            out = exhibit.board_path
        board, marked, width = (
            exhibit.board,
            len(exhibit.board.sheet.centres),
            exhibit.board.sheet.width,
        )
        ends = " to ".join(str(board.start + n or "start") for n in sorted({0, marked - 1}))
        lines = [f"Saved {out}: {ends}, on a print {width or 0:g} mm wide."]
        if not self._is_width_given and (source := width_source(self._picture, width)):
            lines.append(f"That width is {source}. To change it, edit width in the file.")
        if marked != board.cells:
            lines.append(f"Other commands refuse it until the track ends at {board.last}.")
            scan = self._picture if self._is_named_by(board.sheet) else board.scan or self._picture
            return "\n".join([*lines, "To go on:", _command("trace", scan, "-o", out)])
        try:
            warn(out, crowding_doubts(TableFile(), load_board(out)))
        except BadInput as error:
            return "\n".join([*lines, f"Before it can be played, fix this:\n{error}"])
        if length.is_counted(exhibit) and not board.squares:
            lines.append(f"It is a plain race to square {board.last}, until you add its rules.")
        lines += ["To play it:", _command("play", out)]
        if self._like and self._like.strip().lower() in SHIPPED:
            lines += [
                "Its names and stories are in English. For French or another language, name the "
                "board in a table file,\nand run:",
                _command("words", "fr", "--table", "table.toml", "-o", "fr.toml"),
            ]
        return "\n".join(lines)

    def _leave_no_trace(self) -> None:
        """Only to look at a scan changes no file."""
        if self.folder.look().version == self._version:
            self._opening.undo(Editor())

    def _is_named_by(self, sheet: Sheet) -> bool:
        named = on_disk(self._out.resolve().parent / sheet.image)
        return os.path.isfile(named) and named.resolve() == self._picture.resolve()

    def _warn_of_changes(self, sheet: Sheet) -> None:
        doubts = []
        if not all(0 <= part <= 1 for centre in sheet.centres for part in centre):
            doubts.append(
                "sheet.centres: some are off the picture, and are shown at its edge. Drag them to "
                "their squares."
            )
        if self._like:
            doubts.append("is there already, so it keeps its own rules. --like is not needed.")
        if sheet.centres and sheet.image and not self._is_named_by(sheet):
            doubts.append(
                f"sheet.image: was {sheet.image}, and becomes {self._picture.name}. See that the "
                "centres still lie on their squares."
            )
        warn(self._out, doubts)


def _command(*words: str | Path) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return "  " + join(["gooselight", *map(str, words)])


def _refuse_as_output(path: Path, picture: Path) -> None:
    shipped = [(data_folder("boards") / f"{name}.toml").resolve() for name in SHIPPED]
    if path.resolve() in shipped or str(path).lower() in SHIPPED:
        raise BadInput(
            f"{path}: is a shipped board, which stays as it is. For a board of your own with "
            f"its rules, give: --like {path.resolve().stem} -o ours.toml"
        )
    refuse_input(path, [picture])
    if path.is_dir():
        raise BadInput(f"{path}: is a folder. Give -o a name that ends in .toml.")
    if path.suffix.lower() != ".toml":
        raise BadInput(f"{path}: is not a board file. Give -o a name that ends in .toml.")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise BadInput(f"{path}: is read-only. Allow it to be changed, or trace into a copy.")
    try:
        str(picture.resolve()).encode(), path.name.encode()
    except UnicodeEncodeError:
        raise BadInput(f"{picture}: a name cannot be spelled. Use plain letters.") from None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise BadInput(
            f"{path}: cannot be written: {error.strerror}. Give -o another folder."
        ) from None


def _way_to(picture: Path, folder: Path) -> str:
    picture = picture.parent.resolve() / picture.name
    try:
        return Path(os.path.relpath(picture, folder.resolve())).as_posix()
    except ValueError:  # on another of Windows' drives
        return picture.as_posix()

"""The slow work of this step. It runs in a worker, so each job imports only what it needs."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.errors import BadInput, collect_doubts, warn
from hostsim.files.board import load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.table import load_table
from hostsim.files.table.model import TableFile
from hostsim.progress import progress

if TYPE_CHECKING:
    from hostsim.flashing.doctor.finding import Finding
    from hostsim.flashing.update import Report

_PICTURE = 480  # pixels along the longer side


class Game(NamedTuple):
    board_path: Path
    table_path: Path | None

    @classmethod
    def of(cls, exhibit: Exhibit) -> Self:
        if not exhibit.is_sound:
            raise BadInput("The game has mistakes. Put those right first.")
        return cls(exhibit.board_path, exhibit.table_path)

    def load(self) -> tuple[BoardFile, TableFile]:
        """With no table file, the standard table plays this board, and not the shipped ones."""
        board = load_board(str(self.board_path))
        if self.table_path:
            return board, load_table(self.table_path)
        table = TableFile(board=[str(self.board_path)])
        return board, table.model_copy(update={"grid": table.with_room_for(board).grid})


class Draft(NamedTuple):
    """What is known of a thing that has been made, and waits to be put in its place."""

    picture: bytes  # a JPEG, or nothing
    advice: list[str]
    doubts: list[str]


def draft(thing: str, game: Game, paper: str, out: Path) -> Draft:
    with collect_doubts() as doubts:
        advice = _JOBS[thing](*game.load(), paper, out)
    return Draft(_picture(out), advice, doubts)


def _sheet(board: BoardFile, table: TableFile, paper: str, out: Path) -> list[str]:
    from hostsim.authoring.making import cutting_advice
    from hostsim.sheet.paper import write_pdf

    with progress("Drawing the sheet"):
        packs = write_pdf(board, table, table.rules_for(board), paper, out)
    return ["Print it at actual size.", *cutting_advice(packs)]


def _label(board: BoardFile, table: TableFile, paper: str, out: Path) -> list[str]:
    from hostsim.label import write_label

    write_label(board, table, paper, out)
    return []


def _kit(board: BoardFile, table: TableFile, paper: str, out: Path) -> list[str]:
    from hostsim.kit import write_kit

    write_kit(table, out, paper)
    return ["The guide says what to buy, and where to begin."]


def _site(board: BoardFile, table: TableFile, paper: str, out: Path) -> list[str]:
    from hostsim.web.site import write_site
    from hostsim.web.table import playing_drive

    write_site(playing_drive(table), out)
    return ["To publish it, put the whole folder on any web site."]


def _kiosk(board: BoardFile, table: TableFile, paper: str, out: Path) -> list[str]:
    from hostsim.web.site import write_site
    from hostsim.web.table import playing_drive

    write_site(playing_drive(table, board, kiosk=True), out, kiosk=True)
    return ["Copy the folder to the screen's computer, and open index.html there."]


def _drive(board: BoardFile, table: TableFile, paper: str, out: Path) -> list[str]:
    from hostsim import flashing
    from hostsim.flashing.dragging import overfill_warnings

    files = _drive_files(table)
    with copying("Writing the files") as report:
        flashing.build(files, out, report)
    warnings = overfill_warnings(files, table.named_pico)
    warn(table.path, [each.removeprefix("Warning: ") for each in warnings])
    return ["Drag all that is in the folder onto CIRCUITPY, eject it, and plug the Pico in again."]


def _drive_files(table: TableFile) -> dict[str, bytes]:
    from hostsim.authoring.making import as_bytecode
    from hostsim.drive.compiler import compile_drive

    with progress("Packing the game"):
        return as_bytecode(compile_drive(table).files)


_JOBS = {
    "sheet": _sheet,
    "label": _label,
    "kit": _kit,
    "web": _site,
    "kiosk": _kiosk,
    "pico": _drive,
}


def _picture(out: Path) -> bytes:
    """Of a PDF's first page, or of the largest picture in a web page, which is its sheet."""
    import pypdfium2
    from PIL import Image

    if (pdf := out / "assembly.pdf" if out.is_dir() else out).is_file():
        page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
        image = page.render(scale=2 * _PICTURE / max(page.get_size())).to_pil()
    elif sheets := list(out.rglob("*.webp")):
        image = Image.open(io.BytesIO(max((each.read_bytes() for each in sheets), key=len)))
    else:
        return b""
    image.thumbnail((_PICTURE, _PICTURE))
    image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=88)
    return jpeg.getvalue()


def deploy(game: Game, port: str) -> int:
    """Returns how many files it changed."""
    from hostsim import flashing

    files = _drive_files(game.load()[1])
    with copying("Copying the game to the Pico") as report:
        plan = flashing.deploy(files, port, report)
    return len(plan.changed) + len(plan.stale)


def examine(table: Path | None, port: str) -> "list[Finding]":
    from hostsim.flashing.doctor.examination import Examination

    with progress("Asking the Pico"):
        return Examination(table).of(port)


@contextmanager
def copying(description: str) -> "Iterator[Report]":
    class Copying:
        done = total = 0

        def note(self, text: str) -> None:
            print(text)

        def begin(self, total: int) -> None:
            self.done, self.total = 0, total

        def advance(self, count: int) -> None:
            self.done += count
            tell(self.done, self.total)

    with progress(description) as tell:
        yield Copying()

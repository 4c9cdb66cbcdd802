"""Each board's sheet as a picture for the page."""

import io

from hostsim.files.board_file import BoardFile
from hostsim.files.table_file import TableFile
from hostsim.files.tables import Contents
from hostsim.sheet import render_sheet

_QUALITY = 60


def sheet_path(found: Contents, number: int, language: str) -> str:
    """A traced print is the same in every language, and is stored once."""
    return (
        f"sheets/{number}.webp" if found.boards[number].scan else f"sheets/{number}-{language}.webp"
    )


def sheet_files(found: Contents, pixels: int) -> dict[str, bytes]:
    """`pixels` is the length of a sheet's longer side."""
    files = {}
    for number, board in enumerate(found.boards):
        for language in found.languages:
            if (path := sheet_path(found, number, language)) not in files:
                files[path] = _picture(board, found.table, language, pixels)
    return files


def _picture(board: BoardFile, table: TableFile, language: str, pixels: int) -> bytes:
    pixels_per_mm = pixels / max(table.layout(board).size)
    image = render_sheet(board, table, table.rules_for(board), pixels_per_mm, language)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=_QUALITY)
    return file.getvalue()

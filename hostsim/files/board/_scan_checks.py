"""The mistakes and doubts in a board that is traced on a print."""

import math
from collections.abc import Iterator
from itertools import combinations

from hostsim.errors import BadInput
from hostsim.files.board.model import BoardFile
from hostsim.files.images import check_picture, picture_size

_INCH = 25.4  # mm
_COARSEST = 100  # dots an inch; below it, an engraver's lines blur
_ONE_PLACE = 0.004  # of the picture's longer side: the slip of a hand in a double click
_DRAWN_KEYS = ("theme", "corner", "direction", "portraits", "track")


def scan_mistakes(board: BoardFile) -> Iterator[str]:
    sheet = board.sheet
    if not board.scan:
        keys = ("centres",) if sheet.track == "oval" else ("width", "centres")
        if given := [key for key in keys if getattr(sheet, key)]:
            oval = ' Or write track = "oval", which may have a width.' * (given == ["width"])
            yield (
                f"sheet.image: is missing, and a drawn sheet has no use for {' or '.join(given)}. "
                f'Name the print\'s picture, as in image = "scan.jpg".{oval}'
            )
        return
    if sheet.width is None:
        yield "sheet.width: is missing. Give the picture's width as printed, in millimetres."
    yield from _miscount(board)
    yield from (strays := list(_strays(board)))
    try:
        check_picture(board.scan)
    except BadInput as error:
        yield f"sheet.image: {error}"
    else:
        if not strays:
            yield from _twins(board, picture_size(board.scan))


def _name(board: BoardFile, index: int) -> str:
    return f"square {board.start + index}" if board.start + index else "the start"


def _miscount(board: BoardFile) -> Iterator[str]:
    given = len(board.sheet.centres)
    if given == board.cells:
        return
    track = f"squares 1 to {board.last}"
    track = f"{track}, since start = 1" if board.start else f"the start, then {track}"
    if given > board.cells:
        remedy = f"Remove {given - board.cells}, or correct last."
    elif given == board.last and not board.start:
        remedy = (
            "Add the one that is missing. If the print has no start, mark a place beside square 1."
        )
    else:
        remedy = f"Mark {'the rest' if given else 'them'} with gooselight trace."
    yield f"sheet.centres: lists {given or 'none'}, but {board.cells} are wanted: {track}. {remedy}"


def _strays(board: BoardFile) -> Iterator[str]:
    centres = board.sheet.centres
    off = [index for index, centre in enumerate(centres) if min(centre) < 0 or max(centre) > 1]
    fractions = "fractions of the picture's width and height, from 0 to 1"
    if len(off) > max(1, len(centres) / 2):
        yield (
            f"sheet.centres: {len(off)} are off the picture. Give {fractions}, not pixels or "
            "millimetres."
        )
        return
    for index in off:
        x, y = centres[index]
        yield (
            f"sheet.centres[{index + 1}]: {_name(board, index)} is off the picture, at "
            f"[{x:g}, {y:g}]. Give {fractions}."
        )


def _twins(board: BoardFile, size: tuple[int, int]) -> Iterator[str]:
    places = [(x * size[0], y * size[1]) for x, y in board.sheet.centres]
    told = set()
    for (first, here), (second, there) in combinations(enumerate(places), 2):
        if math.dist(here, there) < _ONE_PLACE * max(size) and second not in told:
            told.add(second)
            yield (
                f"sheet.centres[{second + 1}]: {_name(board, second)} is in the same place as "
                f"{_name(board, first)}. Move it to its own square."
            )


def scan_doubts(board: BoardFile) -> Iterator[str]:
    sheet = board.sheet
    if not board.scan and "feet" in sheet.model_fields_set:
        yield "sheet.feet: does nothing on a drawn sheet, which stands its own pictures. Remove it."
    if not (board.scan and sheet.width):
        return
    idle = [f"sheet.{key}" for key in _DRAWN_KEYS if key in sheet.model_fields_set]
    if any(entry.picture for entry in board.squares):
        idle.append("squares.picture")
    if idle:
        verb, them = ("do", "them") if idle[1:] else ("does", "it")
        yield f"{', '.join(idle)}: {verb} nothing on a traced print. Remove {them}."
    across = picture_size(board.scan)[0]
    if (dpi := across * _INCH / sheet.width) < _COARSEST:
        yield (
            f"sheet.image: {across} pixels across {sheet.width:g} mm are {int(dpi)} dots an inch, "
            f"which prints blurred. Use a scan at least "
            f"{math.ceil(sheet.width / _INCH * _COARSEST)} pixels wide."
        )

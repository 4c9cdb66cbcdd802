"""Writes the marks into a board file, in rows, and keeps the user's remarks among them."""

import re
from collections.abc import Sequence

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import as_list
from hostsim.authoring.editing.toml_text import Verbatim, source_of
from hostsim.authoring.marking import length
from hostsim.authoring.marking.track import DECIMALS
from hostsim.errors import BadInput
from hostsim.files.layout import Point

_IN_A_ROW = 4
_ROW_NUMBERS = re.compile(r"\s*\d+( to \d+)?(\s*#|\s*$)")


def set_centres(change: Change, exhibit: Exhibit, centres: Sequence[Point]) -> None:
    """`last` follows their count, where the file says that it may."""
    at, board = exhibit.board_at / "sheet" / "centres", exhibit.board
    if len(as_list(change.get(at))) != len(board.sheet.centres):
        raise BadInput("One of the marks is mistyped in the file. Put that right first.")
    if len(centres) > max(length.most_marks(exhibit), len(board.sheet.centres)):
        end = board.start + length.most_marks(exhibit) - 1
        raise BadInput(
            f"The track ends at square {end}. To add a square, first delete one, or raise the "
            "number of squares."
        )
    remarks = _remarks(source_of(change.text(at.file), at.keys))
    change.set(at, Verbatim(_rows(centres, board.start, remarks)))
    length.follow_marks(change, exhibit, board.start + len(centres) - 1)


def _remarks(array: str) -> list[tuple[int, str]]:
    """The user's own comments among the centres, each with the count of centres above it."""
    remarks, above = [], 0
    for line in array.split("\n"):
        code, _, comment = line.partition("#")
        if "]" in code and (numbers := _ROW_NUMBERS.match(comment)):
            comment = comment[numbers.end() :]
        if comment.strip():
            remarks.append((above, f"#{comment.rstrip()}"))
        above += code.count("]")
    return remarks


def _rows(centres: Sequence[Point], start: int, remarks: list[tuple[int, str]]) -> str:
    lines = []
    for first in range(0, len(centres), _IN_A_ROW):
        row = centres[first : first + _IN_A_ROW]
        lines += [remark for at, remark in remarks if first <= at < first + len(row)]
        pairs = " ".join(f"[{_fraction(x)}, {_fraction(y)}]," for x, y in row)
        numbers = sorted({start + first, start + first + len(row) - 1})
        lines.append(f"{pairs}  # {' to '.join(map(str, numbers))}")
    lines += [remark for at, remark in remarks if at >= len(centres)]
    return "[\n" + "".join(f"    {line}\n" for line in lines) + "]"


def _fraction(value: float) -> str:
    return f"{value:.{DECIMALS}f}" if round(value, DECIMALS) == value else repr(value)

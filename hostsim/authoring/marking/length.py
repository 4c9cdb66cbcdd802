"""A board's length, and all that follows it: its finish, its table's grid, its lost rules."""

import math
import re
from collections.abc import Iterator
from itertools import product

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import Address, as_list
from hostsim.files.board.effects import effects_of
from hostsim.files.board.model import MAX_SQUARES, BoardFile

# Either may follow `last` in a file.
COUNTED = "counted by `gooselight trace`, while this comment stands"
BORROWED = "{} or more, as marked, while this comment stands"
_COMMENT = re.compile(
    rf"(?m)^(last\s*=\s*\d+)[ \t]*#.*?(?:{re.escape(COUNTED)}|\b{BORROWED.format('([0-9]{1,3})')})"
)


def without_comment(text: str) -> str:
    return _COMMENT.sub(r"\1", text)


def least_last(exhibit: Exhibit) -> int | None:
    """The least that `last` may be, if it follows the marks. Once it is typed, it does not."""
    board, found = exhibit.board, _COMMENT.search(exhibit.snapshot.text(exhibit.board_at.file))
    least = int(found[2] or 2) if found else None
    marked = board.start + len(board.sheet.centres) - 1
    return least if least and board.last == max(least, marked) else None


def is_counted(exhibit: Exhibit) -> bool:
    """Whether it is a race of however many squares are marked."""
    return least_last(exhibit) == 2


def most_marks(exhibit: Exhibit) -> int:
    return (MAX_SQUARES if least_last(exhibit) else exhibit.board.last) + 1 - exhibit.board.start


def follow_marks(change: Change, exhibit: Exhibit, marked: int) -> None:
    if (least := least_last(exhibit)) and (last := max(least, marked)) != exhibit.board.last:
        change.set(exhibit.board_at / "last", last)
        if not is_counted(exhibit):
            _move_finish(change, exhibit, last)


def set_last(change: Change, exhibit: Exhibit, last: int) -> None:
    """For good. Rules that lie beyond it stay in the file."""
    name = exhibit.board_at.file
    if (text := without_comment(change.text(name))) != change.text(name):
        change.write(name, text)
    change.set(exhibit.board_at / "last", last)
    if last != exhibit.board.last and exhibit.snapshot.get(exhibit.board_at / "last"):
        _move_finish(change, exhibit, last)


def _move_finish(change: Change, exhibit: Exhibit, last: int) -> None:
    was, entries = exhibit.board.last, _entries(exhibit)
    if (finish := _finish(exhibit)) is not None:
        change.set(finish / "at", last)
        if not any(last in squares for at, squares in entries if at != finish):
            _move_words_of_finish(change, exhibit, last)
    # On any other board, a jump to the end may be one that the end has only come back to.
    if least_last(exhibit) and not is_counted(exhibit):
        for jump in _jumps_to(was, exhibit.board_at, exhibit.snapshot.get(exhibit.board_at)):
            change.set(jump, last)


def _move_words_of_finish(change: Change, exhibit: Exhibit, last: int) -> None:
    """They wait under an earlier number for as long as the finish shares its square."""
    finish = _finish(exhibit)
    others = {n for at, squares in _entries(exhibit) if at != finish for n in squares}
    for words in _translations(exhibit):
        said = change.get(words)
        spare = (
            {int(n) for n in said if n.isdecimal()} - others if isinstance(said, dict) else set()
        )
        if finish and spare:
            was = exhibit.board.last if exhibit.board.last in spare else max(spare)
            _move_words(change, words, was, last)


def _move_words(change: Change, words: Address, square: int, to: int | None) -> None:
    if square != to and (said := change.get(words / str(square))) is not None:
        if to is not None and change.get(words / str(to)) is None:
            change.set(words / str(to), said)
        change.set(words / str(square), None)


def _entries(exhibit: Exhibit) -> list[tuple[Address, list[int]]]:
    return [(exhibit.board_at / "squares" / n, e.at) for n, e in enumerate(exhibit.entries) if e]


def _finish(exhibit: Exhibit) -> Address | None:
    """The entry that names the last square. It has no rule, since that square wins."""
    places = [
        place
        for place, entry in enumerate(exhibit.entries)
        if entry and entry.at == [exhibit.board.last] and not effects_of(entry)
    ]
    return exhibit.board_at / "squares" / places[-1] if places else None


def _translations(exhibit: Exhibit) -> list[Address]:
    keys = "boards", exhibit.board_path.stem, "squares"
    return [Address(name, keys) for name in exhibit.word_names if name in exhibit.names]


def _jumps_to(square: int, at: Address, value: object) -> Iterator[Address]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _jumps_to(square, at / key, inner)
    elif value == square and (at.keys[-1] == "go" or at.keys[-2:-1] == ("leads",)):
        yield at


def stranded(exhibit: Exhibit) -> dict[int, list[int]]:
    """By their place in `entries`: the squares that lie on or beyond the finish, and act."""
    last, finish = exhibit.board.last, _finish(exhibit)
    return {
        int(at.keys[-1]): beyond
        for at, squares in _entries(exhibit)
        if at != finish and (beyond := [n for n in squares if n > last or _bars(exhibit, at, n)])
    }


def _bars(exhibit: Exhibit, at: Address, square: int) -> bool:
    entry = exhibit.entries[int(at.keys[-1])]
    return square == exhibit.board.last and bool(_finish(exhibit) or (entry and effects_of(entry)))


def remove_stranded(change: Change, exhibit: Exhibit) -> None:
    for place, beyond in sorted(stranded(exhibit).items(), reverse=True):
        at, entry = exhibit.board_at / "squares" / place, exhibit.entries[place]
        kept = [square for square in entry.at if square not in beyond] if entry else []
        change.set(at / "at" if kept else at, kept or None)
        for words, square in product(_translations(exhibit), beyond):
            _move_words(change, words, square, min(kept, default=None))
    _move_words_of_finish(change, exhibit, exhibit.board.last)


def grid_for(board: BoardFile, track: str) -> dict[str, int] | None:
    """One that the track fills, with room for a title. An oval needs none."""
    if track == "rows":
        columns = max(4, math.ceil(math.sqrt(board.cells * 1.5)))
        return {"columns": columns, "rows": math.ceil(board.cells / columns) + 2}
    rows = math.ceil(math.sqrt((board.last + min(33, board.last + 8)) / 1.5))
    return {"columns": rows * 3 // 2, "rows": rows} if track == "spiral" else None


def fit_table(change: Change, exhibit: Exhibit, board: BoardFile, track: str) -> None:
    """A grid that `grid_for` gave follows the board. Any other may be built, so it only grows."""
    table = exhibit.table
    at, now = exhibit.table_at / "grid", table.grid.model_dump(exclude_unset=True)
    size = {key: now[key] for key in ("columns", "rows") if key in now} or None
    is_fitted = size == grid_for(exhibit.board, table.track_of(exhibit.board))
    is_alone = len(as_list(change.get(exhibit.table_at / "board"))) == 1
    wanted = grid_for(board, track)
    if not (is_fitted and is_alone):
        if not wanted or table.grid.columns * table.grid.rows >= board.cells:
            return
        wanted = {key: max(each, getattr(table.grid, key)) for key, each in wanted.items()}
    for key in "columns", "rows":
        change.set(at / key, wanted and wanted[key])

"""Brings a spreadsheet up to date with the record, and leaves what a person typed as it is.

A row has no number, so it is known by its cells. A doubt can leave a game in twice, but not out.
"""

import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache

from hostsim.gallery._games import COLUMNS, ENDINGS, Row
from hostsim.gallery._spreadsheet import Spreadsheet, cell_at, put

_History = Mapping[str, list[Row]]  # each game's rows, the latest last
_Cells = Mapping[str, str]  # by column
_CLOCK = re.compile(r"(\d\d?):(\d\d)(:\d\d(\.\d+)?)?")


def unknown_games(sheet: Spreadsheet, history: _History) -> list[Row]:
    """The rows that tell of a game which the record lacks."""
    known, places = {id(row) for row in _rows_of(sheet, history).values()}, sheet.places
    others = [_cells(row, places) for row in sheet.rows if id(row) not in known]
    return [
        tuple(cells.get(name, "") for name in COLUMNS)
        for cells in others
        if (_plain(cells["ending"]) in ENDINGS if "ending" in cells else _minute(cells))
    ]


def merge(sheet: Spreadsheet, history: _History) -> list[str]:
    """Return the games whose rows had to be added or changed."""
    found = _rows_of(sheet, history)
    for name in COLUMNS:
        if name not in sheet.places:
            sheet.add_column(name)
    places, changed = sheet.places, []
    has_commas = any("," in cell_at(row, places["minutes"]) for row in found.values())
    for game, versions in history.items():
        row, latest = found.get(game), dict(zip(COLUMNS, versions[-1], strict=False))
        if not latest:
            if row and _is_untouched(row, places, versions):
                sheet.rows = [each for each in sheet.rows if each is not row]
            continue
        if row is None:
            sheet.rows.append(row := [""] * len(sheet.header))
        if has_commas:
            latest["minutes"] = latest["minutes"].replace(".", ",")
        stale = [
            name
            for name, cell in _cells(row, places).items()
            if cell != latest[name]
            and _plain(cell) != _plain(latest[name])
            and _is_ours(cell, name, versions)
        ]
        for name in stale:
            put(row, places[name], latest[name])
        changed += [game] * bool(stale)
    return changed


def _is_ours(cell: str, name: str, versions: list[Row]) -> bool:
    """Blank, or as the log once had it."""
    ours = [version[COLUMNS.index(name)] for version in versions if version]
    return _plain(cell) in map(_plain, ["", *ours, *map(_in_a_code_page, ours)])


@lru_cache(maxsize=4096)
def _in_a_code_page(cell: str) -> str:
    """As Excel's plain CSV has it, with "?" for each letter that Windows-1252 lacks."""
    return unicodedata.normalize("NFC", cell).encode("cp1252", "replace").decode("cp1252")


def _is_untouched(row: list[str], places: dict[str, int], versions: list[Row]) -> bool:
    others = [cell for place, cell in enumerate(row) if place not in places.values()]
    return not any(others) and all(
        _is_ours(cell, name, versions) or (name == "began" and _CLOCK.search(cell))
        for name, cell in _cells(row, places).items()
    )


def _rows_of(sheet: Spreadsheet, history: _History) -> dict[str, list[str]]:
    """Each game's row. The surest likenesses are paired off first."""
    places = sheet.places

    def began(cells: _Cells) -> Hashable:
        return cells.get("began", "").strip()

    def rest(cells: _Cells) -> Hashable:
        return tuple(_plain(_in_a_code_page(cells[name])) for name in places if name != "began")

    likenesses: list[Callable[[_Cells], Hashable]] = [
        lambda cells: (began(cells), rest(cells)),
        began,
        lambda cells: (_minute(cells), rest(cells)),
        _minute,
        rest,
    ]
    found: dict[str, list[str]] = {}
    spare = [row for row in sheet.rows if row is not sheet.header and any(row)]
    # A game that is out of the log must not take the row of one that is in it.
    games = sorted(history, key=lambda game: not history[game][-1])
    for likeness in likenesses:
        alike: dict[Hashable, deque[list[str]]] = defaultdict(deque)
        for row in spare:
            alike[likeness(_cells(row, places))].append(row)
        for game in games:
            for version in filter(None, reversed(history[game])):
                key = likeness(dict(zip(COLUMNS, version, strict=True)))
                if key and alike.get(key):
                    found[game] = alike[key].popleft()
                    break
        games = [game for game in games if game not in found]
        spare = [row for rows in alike.values() for row in rows]
    return found


def _cells(row: list[str], places: dict[str, int]) -> _Cells:
    return {name: cell_at(row, place) for name, place in places.items()}


@lru_cache(maxsize=4096)
def _plain(cell: str) -> str:
    """The same for a cell and for what a spreadsheet makes of it."""
    text = unicodedata.normalize("NFKC", cell).strip().lstrip("'").casefold()
    return str(float(text.replace(",", "."))) if re.fullmatch(r"\d+([.,]\d+)?", text) else text


def _minute(cells: _Cells) -> Hashable:
    """The same in any order of day, month and year, on either clock, with or without seconds."""
    began = cells.get("began", "")
    if not (clock := _CLOCK.search(began)):
        return None
    date = sorted(int(number[-2:]) for number in re.findall(r"\d+", began[: clock.start()]))
    return (*date, int(clock[1]) % 12, int(clock[2]))

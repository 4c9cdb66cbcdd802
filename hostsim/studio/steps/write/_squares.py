"""The title, and the names, stories and longer texts of the squares."""

from typing import Any

from hostsim.studio._board_map import board_map
from hostsim.studio._routes import Call, Routes

routes = Routes()


@routes.page("/write")
def squares(call: Call) -> dict[str, Any]:
    exhibit, square = call.exhibit, call.number("square")
    plan, entries = board_map(exhibit), {n: e for n, e in enumerate(exhibit.entries) if e}
    firsts = {min(entry.at) for entry in entries.values()}
    listed = sorted((firsts | {exhibit.board.last}) & plan.squares.keys())
    stories = {at: entry.story for at, entry in exhibit.board.by_square.items()}
    values = {"plan": plan, "square": None, "listed": listed, "stories": stories}
    if square is None or square not in plan.squares:
        return values
    at = exhibit.entry_at(square)
    entry = entries.get(int(at.keys[-1]))
    # Of two entries for one square, the first is the one whose longer text is read.
    telling = next((at.parent / n for n, each in entries.items() if square in each.at), at)
    return values | {
        "square": square,
        "at": at,
        "telling": telling,
        "others": [each for each in entry.at if each != square] if entry else [],
        "following": next((each for each in listed if each > square), None),
    }

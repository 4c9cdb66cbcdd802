"""What a museum says of the original: its label, its details, and its own wording of the rules."""

import os
from typing import Any

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import as_list
from hostsim.authoring.translating.lenient import worded_board
from hostsim.errors import BadInput
from hostsim.studio._board_map import board_map, scan_address
from hostsim.studio._forms import Forms, id_of
from hostsim.studio._routes import Call, Reply, Routes

routes = Routes()


@routes.page("/write/object")
def original(call: Call) -> dict[str, Any]:
    exhibit, chosen = call.exhibit, call.number("detail")
    board = worded_board(exhibit)
    return {
        "scan": _scan(exhibit),
        "plan": board_map(exhibit),
        "details": board.details,
        "chosen": chosen if chosen in range(len(board.details)) else None,
        "shows_areas": exhibit.table.track_of(board) in ("traced", "oval"),
    }


@routes.action("/write/object/area")
def area(call: Call) -> Reply:
    """Of the chosen `detail`, or else of a new one."""
    details, chosen, sides = call.exhibit.board_at / "details", call.number("detail"), _sides(call)
    with call.change("marking a detail") as change:
        if chosen is None:
            key = Forms(call.exhibit).key(details)
            assert key
            at = change.append(details, key.item.start)
        elif change.get(at := details / chosen) is None:
            raise BadInput("That detail has been removed.")
        change.set(at / "area", sides)
    return Reply(f"Detail {int(at.keys[-1]) + 1} is marked.", "/write/object", id_of(at / "name"))


def _sides(call: Call) -> list[float]:
    sent = as_list(call.sent.get("area"))
    sides = [round(each, 3) for each in sent if isinstance(each, int | float) and 0 <= each <= 1]
    if len(sent) != 4 or len(sides) != 4 or sides[0] >= sides[2] or sides[1] >= sides[3]:
        raise BadInput("Drag from one corner of the detail to the opposite corner.")
    return sides


def _scan(exhibit: Exhibit) -> str:
    """It need not be marked yet, but it must be there."""
    scan = exhibit.board.scan
    is_here = scan and exhibit.folder.name_of(scan) and os.path.isfile(scan)
    return scan_address(exhibit) if is_here else ""

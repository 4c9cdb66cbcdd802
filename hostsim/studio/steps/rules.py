"""Rules: a square is chosen on the board, and what it does is picked in plain words."""

from typing import Any

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.keys import Address
from hostsim.authoring.translating.in_step import share_translations
from hostsim.errors import BadInput
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import rules_on
from hostsim.studio._board_map import board_map
from hostsim.studio._forms import id_of
from hostsim.studio._pages import link
from hostsim.studio._pictures import MOST_PICTURE
from hostsim.studio._routes import Call, Reply, Routes

routes = Routes()


@routes.page("/rules")
def squares(call: Call) -> dict[str, Any]:
    """`entry` reaches a `[[squares]]` even if it names no square of the board."""
    exhibit, square, place = call.exhibit, call.number("square"), call.number("entry")
    plan, at = board_map(exhibit), None
    if place is not None and 0 <= place < len(exhibit.entries):
        entry, at = exhibit.entries[place], exhibit.board_at / "squares" / place
        square = next((each for each in entry.at if each in plan.squares), None) if entry else None
    elif square in plan.squares:
        at = exhibit.entry_at(square)
    else:
        square = None
    return {
        "plan": plan,
        "most_picture": MOST_PICTURE,
        "square": square,
        "at": at,
        "sharing": _sharing(exhibit, at) if at else [],
        "aim": call.text("aim") if square is not None else "",
        "wording": [] if square is None else _wording(exhibit, square),
    }


@routes.page("/rules/game")
def game(call: Call) -> dict[str, Any]:
    return {}


@routes.action("/rules/send")
def send(call: Call) -> Reply:
    """Makes a square send players to another."""
    square, end = _square(call, "square"), _square(call, "end")
    with call.change(f"the jump from {square} to {end}") as change:
        at = call.exhibit.provide_entry(change, square)
        change.set(at / "go", end)
    return Reply(
        f"Square {square} sends you to {end}.", link("/rules", square=square), id_of(at / "go")
    )


@routes.action("/rules/separate")
def separate(call: Call) -> Reply:
    """Gives one of several like squares an entry of its own, with the same keys."""
    exhibit, square = call.exhibit, _square(call, "square")
    at = exhibit.entry_at(square)
    if others := [each for each in _sharing(exhibit, at) if each != square]:
        with call.change(f"setting square {square} apart") as change:
            own = change.append(at.parent, change.get(at))
            change.set(own / "at", square)
            change.set(at / "at", others)
            share_translations(change, exhibit, square, others)
    return Reply(f"Square {square} now has rules of its own.", link("/rules", square=square))


def _square(call: Call, name: str) -> int:
    board, number = call.exhibit.board, call.number(name)
    if number is None or not board.start <= number <= board.last:
        raise BadInput(f"Choose a square from {board.start} to {board.last}.")
    return number


def _sharing(exhibit: Exhibit, at: Address) -> list[int]:
    entries = dict(enumerate(exhibit.entries))
    entry = entries.get(int(at.keys[-1]))
    return entry.at if entry else []


def _wording(exhibit: Exhibit, square: int) -> list[str]:
    """As the printed rules will put it."""
    if not exhibit.is_sound:
        return []
    plan = Plan.of(exhibit.board, exhibit.table.with_room_for(exhibit.board), [], "en")
    return [rule.body for rule in rules_on(plan, square)]

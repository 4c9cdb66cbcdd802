"""The table's settings. Its form comes from the model; this adds which parts are fitted."""

from typing import Any

from hostsim.authoring.editing.keys import as_list
from hostsim.errors import BadInput
from hostsim.files.table.model import PICO_PINS, Pins
from hostsim.studio._routes import Call, Routes

routes = Routes()

_PARTS = {
    "dice": "Six buttons, for the throws of real dice",
    "menu": "The MENU button",
    "staff": "A hidden switch, which opens a menu for staff",
    "piezo": "The buzzer",
}


@routes.page("/make/table")
def page(call: Call) -> dict[str, Any]:
    return {"parts": _PARTS}


@routes.action("/make/table/fit")
def fit(call: Call) -> None:
    """A part that is fitted again gets its usual pins, or free ones in place of any in use."""
    exhibit, part, is_fitted = call.exhibit, call.text("at"), bool(call.sent.get("texts"))
    if part not in _PARTS:
        raise BadInput("The table has no such part.")
    pins, usual = exhibit.table.pins, getattr(Pins(), part)
    if is_fitted == bool(getattr(pins, part)):
        return
    used = {pin for _, each in pins for pin in as_list(each)}
    spare = (pin for n in PICO_PINS if (pin := f"GP{n}") not in used | set(as_list(usual)))
    free = [next(spare) if pin in used else pin for pin in as_list(usual)]
    wanted = free if part == "dice" else free[0]
    with call.change(f"the change to “{_PARTS[part]}”") as change:
        value = "none" if not is_fitted else None if wanted == usual else wanted
        change.set(exhibit.table_at / "pins" / part, value)

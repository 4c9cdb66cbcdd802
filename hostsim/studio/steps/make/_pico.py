"""Puts the game on a Pico that is plugged in, and asks the doctor about it."""

from functools import partial
from typing import Any, NamedTuple
from uuid import uuid4

from serial.tools import list_ports

from hostsim.errors import BadInput
from hostsim.files.table.picos import CIRCUITPYTHON, PICOS
from hostsim.flashing.port_checks import only_pico
from hostsim.flashing.usb import plugged_in
from hostsim.studio._routes import Call, Routes
from hostsim.studio.steps.make import _work
from hostsim.studio.steps.make._shelf import edition_of
from hostsim.studio.steps.make._wording import plainly

routes = Routes()


class _Errand(NamedTuple):
    name: str
    port: str  # the one that was chosen, if any
    edition: str
    press: str  # each press runs it anew


@routes.page("/make/pico")
def page(call: Call) -> dict[str, Any]:
    exhibit = call.exhibit
    named = exhibit.table.named_pico
    return {
        "picos": [pico.console for pico in plugged_in()],
        "ports": _ports(),
        "models": [named] if named else list(PICOS.values()),
        "circuitpython": CIRCUITPYTHON,
        "task": call.studio.workers["pico"].task,
        "edition": edition_of(exhibit),
        "plainly": partial(plainly, exhibit.folder.path),
    }


@routes.action("/make/pico/start")
def start(call: Call) -> None:
    exhibit, worker = call.exhibit, call.studio.workers["pico"]
    if worker.task and worker.task.state == "running":
        raise BadInput("The Pico is busy. Wait for it, or press Stop.")
    errand = _Errand(call.text("errand"), call.text("port"), edition_of(exhibit), uuid4().hex)
    if errand.name == "deploy":
        worker.ask(errand, _work.deploy, _work.Game.of(exhibit), _port(call))
    elif errand.name == "doctor":
        table = exhibit.table_path if exhibit.is_sound else None
        worker.ask(errand, _work.examine, table, _port(call))
    else:
        raise BadInput("Choose what to do with the Pico.")


@routes.action("/make/pico/stop")
def stop(call: Call) -> None:
    call.studio.workers["pico"].stop()


def _ports() -> list[str]:
    """The Picos' first. The port on which a table reports to a gallery screen is no console."""
    picos = plugged_in()
    others = {port.device for port in list_ports.comports()} - {pico.reports for pico in picos}
    return list(dict.fromkeys([*(pico.console for pico in picos), *sorted(others)]))


def _port(call: Call) -> str:
    if port := call.text("port"):
        if port not in _ports():
            raise BadInput("That port is not on this computer now. Choose one from the list.")
        return port
    try:
        return only_pico().console
    except BadInput as error:  # the page has the links to CircuitPython
        why = str(error).partition(" Download CircuitPython")[0]
        raise BadInput(plainly(call.studio.folder.path, why)) from None

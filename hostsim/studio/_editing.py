"""The requests that every page makes: to change a key, to undo, and to ask for news."""

from starlette.responses import PlainTextResponse, RedirectResponse, Response

from hostsim.authoring.editing.change import Change
from hostsim.authoring.editing.keys import Address, as_list
from hostsim.authoring.editing.typed_text import plain
from hostsim.authoring.translating.in_step import extend_translations, forget_translations
from hostsim.errors import BadInput
from hostsim.studio._fields import typed_value
from hostsim.studio._forms import Forms, id_of
from hostsim.studio._new_entries import new_entry
from hostsim.studio._routes import Call, Reply, Routes
from hostsim.studio._schema import Key

routes = Routes()


@routes.resource("/")
def home(call: Call) -> Response:
    with call.studio.lock:
        return RedirectResponse("/rules" if call.studio.exhibit() else "/begin")


@routes.resource("/pulse")
def pulse(call: Call) -> Response:
    with call.studio.lock:
        return PlainTextResponse(call.studio.pulse(), headers={"Cache-Control": "no-store"})


@routes.action("/edit")
def edit(call: Call) -> None:
    address, key = _keyed(call)
    texts = list(map(str, as_list(call.sent.get("texts"))))
    if key.shape in ("section", "entries", "mapping"):
        raise BadInput(f"{key.label} has keys of its own. Change those.")
    if texts != Forms(call.exhibit).texts(address):
        with call.change(f"the change to “{key.label}”", run=address) as change:
            change.set(_provided(call, change, address), typed_value(key, texts))


@routes.action("/add")
def add(call: Call) -> Reply:
    """An entry to a list, a numbered key to a mapping, or to a section a key that it lacks."""
    address, key = _keyed(call)
    with call.change(f"adding to “{key.label}”") as change:
        address = _provided(call, change, address)
        if key.shape == "entries":
            entry = change.append(address, new_entry(key, call.exhibit.board))
            extend_translations(change, call.exhibit, entry)
            added = entry / next(iter(key.item.keys))
        elif key.shape == "mapping" and "key" in call.sent:
            if not (name := plain(call.text("key"))).isdecimal():
                raise BadInput("Type a number, and then add it.")
            if change.get(added := address / name) is None:
                change.set(added, key.item.start)
        else:
            change.set(added := address, key.start)
    return Reply(focus=id_of(added))


@routes.action("/remove")
def remove(call: Call) -> Reply:
    address = _in_this_game(call)
    forms = Forms(call.exhibit)
    with call.change(f"removing “{forms.label(address)}”") as change:
        change.set(address, None)
        forget_translations(change, call.exhibit, address)
    is_listed = (outer := forms.key(address.parent)) and outer.shape in ("entries", "mapping")
    focus = id_of(address.parent) if is_listed else ""
    return Reply(said="Removed. Undo brings it back.", go=call.text("then"), focus=focus)


@routes.action("/undo")
def undo(call: Call) -> Reply:
    label = call.studio.folder.undo(call.editor)
    return Reply(said=f"Undid {label}." if label else "There is nothing to undo.")


@routes.action("/redo")
def redo(call: Call) -> Reply:
    label = call.studio.folder.redo(call.editor)
    return Reply(said=f"Redid {label}." if label else "There is nothing to redo.")


def _in_this_game(call: Call) -> Address:
    address = call.address
    if not address.keys or address.file not in (*call.exhibit.names, *call.exhibit.blanks):
        raise BadInput("That belongs to another game than the one that is open now.")
    return address


def _keyed(call: Call) -> tuple[Address, Key]:
    address = _in_this_game(call)
    if not (key := Forms(call.exhibit).key(address)):
        raise BadInput(f"{address.file} can have no key {address.keys[-1]}.")
    return address, key


def _provided(call: Call, change: Change, address: Address) -> Address:
    """The same key, in the entry that its square gets if it had none."""
    square, entry = call.number("square"), Address(address.file, address.keys[:2])
    if square is not None and address.keys[0] == "squares" and change.get(entry) is None:
        entry = call.exhibit.provide_entry(change, square)
    return Address(entry.file, (*entry.keys, *address.keys[2:]))

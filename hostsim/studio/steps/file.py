"""A file as text, for a mistake that no form can reach, and for those who prefer it."""

import re
from contextlib import suppress
from typing import Any

from hostsim.authoring.editing.keys import Address
from hostsim.authoring.editing.toml_text import line_of
from hostsim.errors import BadInput
from hostsim.studio._pages import STEPS
from hostsim.studio._routes import Call, Routes

routes = Routes()


@routes.page("/file", needs_game=False)
def page(call: Call) -> dict[str, Any]:
    exhibit, name = call.exhibit, call.text("name")
    name = name if name in exhibit.names else exhibit.board_at.file
    text, line = exhibit.snapshot.text(name), 0
    here = [each for each in exhibit.findings if each.address.file == name]
    if exhibit.unreadable:
        found = re.search(r"at line (\d+)", here[0].message) if here else None
        line = int(found[1]) if found else 0
    else:
        with suppress(ValueError, TypeError):
            line = line_of(text, Address.read(call.text("at")).keys)
    then = next((step for step in STEPS if call.text("then").startswith(step)), "")
    return {"name": name, "text": text, "line": line, "here": here, "then": then}


@routes.action("/file")
def save(call: Call) -> None:
    if (name := call.text("name")) not in call.exhibit.names:
        raise BadInput(f"{name} is not one of this game's files.")
    with call.change(f"the typing in {name}", run=name) as change:
        change.write(name, call.sent["texts"][0].encode(errors="replace").decode())

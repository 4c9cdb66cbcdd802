"""Fills a template, with what every page shows round it."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import jinja2

from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.findings import Finding
from hostsim.authoring.editing.keys import Address, as_list
from hostsim.studio._forms import Forms, id_of
from hostsim.studio._translation_names import place_of_translation
from hostsim.studio.state import Studio

STEPS = {
    "/begin": "Begin",
    "/board": "Board",
    "/rules": "Rules",
    "/write": "Write",
    "/try": "Try",
    "/make": "Make",
}
# By a board's first key. Any other is under the rules of the whole game.
_PAGES = {
    "sheet": "/board",
    "last": "/board",
    "start": "/board",
    "title": "/write",
    "object": "/write/object",
    "details": "/write/object",
    "transcription": "/write/object",
}


def link(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given, errors='replace')}" if given else path


def place_of(exhibit: Exhibit, finding: Finding) -> tuple[str, str]:
    """Its cause in words, and the page on which to put it right."""
    address = finding.address
    key, place, *_ = *address.keys, None, None
    is_in_board = address.file == exhibit.board_at.file
    if key is None or not (is_in_board or address.file == exhibit.table_at.file):
        in_the_file = address.file, link("/file", name=address.file, at=address.text)
        return place_of_translation(exhibit, address) or in_the_file
    words, anchor = Forms(exhibit).label(address), f"#{id_of(address)}"
    if not is_in_board:
        return f"The table: {words}", f"/make/table{anchor}"
    if key == "cards" and isinstance(place, int):
        return f"Card {place + 1}: {words}", link("/rules/cards", card=place) + anchor
    if key == "squares" and isinstance(place, int):
        typed = as_list(exhibit.snapshot.get(Address(address.file, (key, place, "at"))))
        square = f"Square {', '.join(map(str, typed)):.40}"
        return f"{square}: {words}", link("/rules", entry=place) + anchor
    return words, _PAGES.get(str(key), "/rules/game") + anchor


def render(
    template: str,
    studio: Studio,
    exhibit: Exhibit | None,
    path: str,
    pulse: str,
    values: Mapping[str, Any],
) -> bytes:
    findings = exhibit.findings if exhibit else []
    around = {
        "studio": studio,
        "exhibit": exhibit,
        "forms": exhibit and Forms(exhibit),
        "findings": [(each, *place_of(exhibit, each)) for each in findings if exhibit],
        "path": path,
        "pulse": pulse,
        "version": pulse.split()[0],
    }
    page = _TEMPLATES.get_template(f"{template}.html").render(around | dict(values))
    return page.encode(errors="replace")


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("hostsim.studio"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(steps=STEPS, link=link, id_of=id_of)

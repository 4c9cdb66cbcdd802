"""Tells a computer what the table shows. docs/developing/reports.md gives the format.

It must fit the little heap that play leaves, so it sends things as they are, and the computer
works out the rest.
"""

from __future__ import annotations

import json
from binascii import crc32

from adafruit_ticks import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from usb_cdc import Serial

    from gooselight.table.table import Table

_REPEAT_MS = 1000
_LIGHTS_MS = 25  # every other frame of a moving light


def report(table: Table, port: Serial) -> Iterator[None]:
    """Each step makes at most one new line, and writes as much as the port takes at once."""
    port.write_timeout = 0
    unsent = [memoryview(b"\n")]  # ends any line that was cut short
    repeated_at = lit_at = ticks_ms()
    sent: dict[str, object] = {}  # the state that each kind of line last told of
    checks: dict[str, int] = {}
    while True:
        yield
        if not _send(port, unsent):
            continue
        now = ticks_ms()
        if not 0 <= ticks_diff(now, repeated_at) < _REPEAT_MS:
            repeated_at = now
            sent.clear()
        kind, state, fields = _next_line(table, sent, checks)
        if kind == "lights":
            if state == sent.get(kind) or 0 <= ticks_diff(now, lit_at) < _LIGHTS_MS:
                continue
            lit_at = now
        sent[kind] = state
        text = json.dumps((kind, fields)).encode()
        checks[kind] = crc32(text) & 0xFFFFFF
        # The heap may have no room to join the parts. Slices of a view are no copies either.
        unsent = [memoryview(b"%d " % checks[kind]), memoryview(text), memoryview(b"\n")]
        del fields, text
        _send(port, unsent)


def _send(port: Serial, parts: list[memoryview]) -> bool:
    """Take from the `parts` as much as the port accepts. Return whether all have gone."""
    while parts:
        rest = parts.pop(0)
        if rest := rest[port.write(rest) :]:
            parts.insert(0, rest)
            return False
    return True


def _next_line(
    table: Table, sent: dict[str, object], checks: dict[str, int]
) -> tuple[str, object, object]:
    """The first kind that is out of date, or else the lights: with its state, and its fields.

    A position and a page are known by `id`, so that neither is kept from the collector.
    """
    status = table.status
    match, page = status.match, status.page

    state: object = id(match and match.position)
    if state != sent.get("game"):
        if not match:
            return "game", state, None
        position, dice = match.history[-1] if match.history else (match.position, None)
        number = table.ledger.counts["started"]
        return "game", state, (number, match.players, position.__dict__, dice)

    state = (id(page), page.headline, page.foot, page.folio, page.dice) if page else ()
    if state != sent.get("page"):
        fields = page and (
            page.headline,
            page.sentences,
            page.ranks,
            page.columns,
            page.choices and page.choices.__dict__,
            page.dice and page.dice.__dict__,
            page.foot,
            page.folio,
            page.adrift,
        )
        return "page", state, fields

    state = (
        table.config["mark"],
        checks["game"],
        checks["page"],
        status.ready,
        status.settled,
        status.board_number,
        status.house_rules,
        table.settings.language,
    )
    if state != sent.get("status"):
        return "status", state, state

    by_led = isinstance(table.lights.first_leds, range)  # in the self-test
    state = table.lights.strip.shown + (by_led,)
    return "lights", state, state

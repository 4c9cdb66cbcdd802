"""Tells a computer what the table shows. docs/reports.md gives the format.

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
    from typing import Any

    from usb_cdc import Serial

    from gooselight.table.table import Table


def report(table: Table, port: Serial) -> Iterator[None]:
    """Each step writes at most one new line, and as much of it as the port takes at once."""
    port.write_timeout = 0
    status, strip = table.status, table.lights.strip
    unsent = b"\n"  # ends any line that was cut short
    repeated_at = lit_at = ticks_ms()
    # What was last sent. Objects are known by `id`, so that none is kept from the collector.
    sent: dict[str, object] = {}
    checks: dict[str, int] = {}
    state: object
    fields: object
    position: Any
    while True:
        yield
        if unsent:
            unsent = unsent[port.write(unsent) :]
            if unsent:
                continue
        now = ticks_ms()
        if not 0 <= ticks_diff(now, repeated_at) < 1000:
            repeated_at = now
            sent.clear()
        match, page = status.match, status.page
        if sent.get("game", 0) != (state := match and id(match.position)):
            kind, fields = "game", None
            if match:
                position, dice = match.history[-1] if match.history else (match.position, None)
                fields = table.ledger.counts["started"], match.players, position.__dict__, dice
        elif sent.get("page", 0) != (
            state := page and (id(page), page.headline, page.foot, page.folio, page.dice)
        ):
            kind, fields = "page", None
            if page:
                fields = (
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
        elif sent.get("status") != (
            state := (
                table.config["mark"],
                checks["game"],
                checks["page"],
                status.ready,
                status.settled,
                status.board_number,
                status.house_rules,
                table.settings.language,
            )
        ):
            kind, fields = "status", state
        elif sent.get("lights") != (state := strip.shown) and not 0 <= ticks_diff(now, lit_at) < 25:
            kind, fields, lit_at = "lights", state, now
        else:
            continue
        sent[kind] = state
        unsent = json.dumps((kind, fields)).encode()
        checks[kind] = crc32(unsent) & 0xFFFFFF
        unsent = b"%d " % checks[kind] + unsent + b"\n"
        unsent = unsent[port.write(unsent) :]
        fields = match = page = position = None

"""A turn's events as the moves of markers on a screen, with the table's own tunes and timing."""

from __future__ import annotations

from gooselight.show.beats import beats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gooselight.rules import Event


def moves_of(squares: list[int], happened: list[Event], last: int) -> list[dict[str, Any]]:
    """Each has its event's `kind`. Only a "walk" passes over the squares between its ends."""
    return [
        {
            "kind": event.kind,
            "seat": event.seat,
            "other": event.other,
            "from": event.start,
            "to": event.end,
            "counters": event.counters,
            "ms": ms,
            "tune": tune,
        }
        for event in happened
        for _, tune, ms in beats(squares, [event], last, False)
    ]

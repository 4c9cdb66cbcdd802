"""Stages a turn's events as beats: a scene, a tune, and the milliseconds that they last."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.show import scenes, sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gooselight.rules import Event
    from gooselight.show.lights import Scene
    from gooselight.show.sounds import Tune

    Beat = tuple[Scene, Tune, int]

_STEP_MS = 150
_LONGEST_WALK_MS = 1100
_LEAP_MS = 500
_PAUSES: dict[str, tuple[Tune, int]] = {
    events.AGAIN: (sounds.HONK, 350),
    events.OVERTHROW: ((), 400),  # these two keep a light that turns back from flickering
    events.LAND: ((), 200),
    events.PAY: (sounds.COIN, 200),
    events.PAY_EACH: (sounds.COIN * 2, 400),
    events.RECEIVE: (sounds.REWARD, 400),
    events.RECEIVE_EACH: (sounds.REWARD, 400),
    events.STAY: (sounds.TOLL[:1], 400),
    events.OUT: (sounds.FALL, 600),
    events.RELIEVE: (sounds.RISE, 500),
    events.RETHROW: (sounds.HONK, 350),
    events.SEQUEL: (sounds.HONK, 350),
    events.WAIT: (sounds.TOLL, 400),
    events.HOLD: (sounds.TOLL, 400),
    events.PASS: (sounds.TOLL[:1], 400),
    events.STALEMATE: (sounds.FALL, 600),
}
_LEAPS = (
    events.JUMP,
    events.OPENING,
    events.LEAD,
    events.BACK,
    events.DISPLACE,
    events.OUST,
    events.RELEASE,
)


def beats(squares: list[int], happened: list[Event], last: int, still: bool) -> Iterator[Beat]:
    """The beats of a turn that began with the seats on `squares`.

    With `still`, no light travels: it simply stands on each square where something happens.
    """
    squares = squares[:]
    for event in happened:
        if event.kind == events.WALK or event.kind in _LEAPS:
            squares[event.seat] = event.end
        others = scenes.bystanders(squares, event.seat)
        standing = scenes.spotlight(others, event.end, scenes.colour_of(event.seat))
        beat = _beat(event, others, standing, last)
        if beat:
            yield (standing, beat[1], max(beat[2], 400)) if still else beat


def _beat(event: Event, others: Scene, standing: Scene, last: int) -> Beat | None:
    kind, start, end, colour = event.kind, event.start, event.end, scenes.colour_of(event.seat)
    if kind == events.WALK and start != end:
        steps = abs(end - start)
        lasting = min(steps * _STEP_MS, _LONGEST_WALK_MS)
        tune = sounds.footsteps(steps, lasting)
        return scenes.walk(others, colour, start, end, lasting), tune, lasting
    if kind in _LEAPS and start != end:
        tune = sounds.RISE if end > start else sounds.FALL
        return scenes.leap(others, colour, start, end, _LEAP_MS), tune, _LEAP_MS
    if kind == events.MEET:
        colours = scenes.colour_of(event.other), colour
        return scenes.clash(others, start, colours, last), sounds.CLASH, scenes.CLASH_MS
    if kind == events.WIN:
        return scenes.triumph(colour, last), sounds.FANFARE, 3000
    if kind in _PAUSES:
        return standing, _PAUSES[kind][0], _PAUSES[kind][1]
    return None

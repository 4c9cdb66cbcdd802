"""Tells a turn in full: a sentence for each event, with the rule behind it."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.show.story import dice_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gooselight.rules import Event
    from gooselight.show.story import Teller


def account(
    teller: Teller, dice: Sequence[int], happened: list[Event], with_stories: bool = False
) -> Iterator[str]:
    yield teller.say("threw", who=teller.who(happened[0].seat), dice=dice_text(dice))
    cited: int | str = 0
    told = ""
    for event in happened:
        if event.kind == events.DRAW:
            from gooselight.show.card_texts import Reading

            yield from filter(None, Reading(teller, happened).in_full())
        if event.kind in (events.DRAW, events.ANSWER):
            continue
        sentence = _sentence(teller, event)
        if not sentence:  # in a translation that is older than the rule
            continue
        if event.rule and event.rule != cited:
            key = "house_rule" if isinstance(event.rule, str) else "printed_rule"
            sentence += " " + teller.say(key, n=event.rule)
        cited = event.rule
        yield sentence
        story = teller.words.story(event.start) if event.kind in (events.LAND, events.AGAIN) else ""
        if with_stories and story and story != told:
            told = story
            yield story


def _sentence(teller: Teller, event: Event) -> str:
    kind, who = event.kind, teller.who(event.seat)
    if kind == events.OVERTHROW:
        return teller.say("past_" + teller.board.finish, last=teller.board.last, n=event.steps)
    if kind == events.WAIT:
        return teller.say("told_wait", n=event.turns, who=who)
    if event.stuck:
        return teller.say("is_held", who=who)
    if kind == events.PASS:
        return teller.say("misses", n=1, who=who)
    if kind == events.STALEMATE:
        return teller.say("stalemate")
    if kind == events.STAY:
        return teller.say("stay", totals=teller.totals(event.start))
    if kind == events.RETHROW and event.cause == events.BY_THROW:
        return teller.say("earned_total" if event.total else "earned_double", n=event.total)
    if kind == events.RETHROW and event.cause == events.BY_SQUARE:
        kind = "throw_again"
    elif kind == events.RECEIVE and not event.counters:
        kind = "receive_none"
    elif kind == events.WALK and event.end < event.start:
        kind = "walk_back"
    elif kind == events.JUMP and event.cause == events.BY_SQUARE and teller.board.ladders:
        if not teller.board.squares[event.start].draw:
            kind = "ladder" if event.end > event.start else "snake"
    elif event.freed:
        kind = "freed"
    elif kind == events.WIN and event.counters:
        kind = "win_pool"
    return teller.say(
        "told_" + kind,
        who=who,
        other=teller.who(event.other),
        n=abs(event.steps) or event.counters,
        at=event.start,
        place=teller.words.place(event.start),
        to=teller.to(event.end) if event.kind == events.WALK else teller.to_named(event.end),
    )

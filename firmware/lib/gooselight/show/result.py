"""Tells a turn in a few short sentences, for the display."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.show.story import (
    ASIDE,
    CAUSE,
    HISTORY,
    MARKERS,
    ON_THE_WAY,
    PASSES,
    THROWN,
    dice_text,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gooselight.rules import Event, Position
    from gooselight.show.story import Teller


_PAYMENTS = (events.PAY, events.PAY_EACH, events.RECEIVE, events.RECEIVE_EACH)


def _listed(clauses: list[str]) -> str:
    return ", ".join([clause for clause in clauses if clause])


class Story:
    def __init__(
        self, teller: Teller, before: Position, after: Position, happened: list[Event]
    ) -> None:
        self.teller = teller
        self.say = teller.say
        self.before = before
        self.after = after
        self.mover = before.seat
        self.by_kind: dict[str, list[Event]] = {}
        for event in happened:
            self.by_kind.setdefault(event.kind, []).append(event)
        self.on_the_way = [event for event in happened if event.cause == events.BY_THROW]
        self.of_square = [event for event in happened if event.cause == events.BY_SQUARE]
        self.of_meeting = [event for event in happened if event.cause == events.BY_MEETING]

    def first(self, kind: str) -> Event | None:
        return self.by_kind[kind][0] if kind in self.by_kind else None

    def named_square(self) -> int:
        """The square that the turn is about, or 0."""
        event = self.first(events.LAND) or self.first(events.AGAIN)
        return event.start if event else 0

    def headline(self) -> str:
        if self.after.over:
            key = "no_winner" if self.after.winner is None else "wins"
            return self.say(key, who=self.teller.who(self.mover))
        if events.LAND not in self.by_kind:
            for kind in (events.MEET, events.OVERTHROW, events.OPENING, events.STAY):
                if kind in self.by_kind:
                    return self.say(kind + "_headline", n=self.after.squares[self.mover])
        at = self.named_square() or self.after.squares[self.mover]
        return self.teller.words.place(at) or self.say("square", n=at)

    def sentences(self, dice: Sequence[int], history: bool) -> Iterator[tuple[int, str]]:
        """Each (rank, sentence) in reading order. A sentence that does not apply is empty."""
        teller = self.teller
        yield THROWN, self.say("threw", who=teller.who(self.mover), dice=dice_text(dice))
        yield CAUSE, self.shortcut()
        yield ON_THE_WAY, self.geese(True)
        yield ON_THE_WAY, self.overthrow()
        yield ON_THE_WAY, self.geese(False)
        for toll in self.tolls():
            yield ON_THE_WAY, toll
        yield CAUSE, self.square()
        yield CAUSE, self.meeting()
        yield PASSES, self.ending() if self.after.over else self.passes()
        yield PASSES, self.another_throw()
        stays = self.say("stays", who=teller.who(self.mover))
        yield MARKERS, teller.markers("move", self.before, self.after) or stays
        yield ON_THE_WAY, self.next_throw()
        if history:
            yield HISTORY, teller.words.story(self.named_square())
        elif teller.board.has_counters:
            has = teller.counters(self.after.counters[self.mover])
            yield ASIDE, self.say("purse", who=teller.who(self.mover), has=has, n=self.after.pool)

    def geese(self, onwards: bool) -> str:
        geese = [e for e in self.by_kind.get(events.AGAIN, ()) if (e.steps > 0) == onwards]
        if not geese:
            return ""
        at = [str(goose.start) for goose in geese]
        squares = ", ".join(at) if len(at) <= 3 else at[0] + "-" + at[-1]
        place = self.teller.words.place(geese[0].start)
        key = "geese" if onwards else "geese_back"
        return self.say(key, place=place, squares=squares, n=abs(geese[0].steps))

    def shortcut(self) -> str:
        """What became of a throw that was not counted out."""
        if event := self.first(events.OPENING):
            return self.say("opening", n=event.end)
        if event := self.first(events.LEAD):
            return self.say("leads", to=self.teller.to_named(event.end))
        if event := self.first(events.STAY):
            return self.say("stay", totals=self.teller.totals(event.start))
        return ""

    def overthrow(self) -> str:
        board, past = self.teller.board, self.first(events.OVERTHROW)
        return self.say("past_" + board.finish, last=board.last, n=past.steps) if past else ""

    def tolls(self) -> Iterator[str]:
        """The payments on squares where the count did not stop."""
        paid: list[Event] = []
        for event in self.on_the_way:
            if event.kind == events.AGAIN:
                yield self._on_square(paid)
                paid = []
            elif event.kind in _PAYMENTS:
                paid.append(event)

    def square(self) -> str:
        return self._on_square(self.of_square)

    def _on_square(self, happened: list[Event]) -> str:
        does = _listed([self._clause(event) for event in happened])
        return does and self.say("on_square", n=happened[0].start, does=does)

    def _clause(self, event: Event) -> str:
        kind = event.kind
        if kind == events.JUMP:
            key = "do_go_on" if event.end > event.start else "do_go_back"
            return self.say(key, to=self.teller.to_named(event.end))
        if kind == events.WAIT:
            waits = self.teller.turns("do_wait", event.turns)
            restarts = self.teller.board.squares[self.of_square[0].start].restart
            return waits + ", " + self.say("do_restart") if restarts else waits
        if kind == events.DISPLACE:
            return self.say("do_free" if event.freed else "do_swap")
        if kind == events.RECEIVE and not event.counters:
            return self.say("do_receive_none")
        if kind in (events.LAND, events.MEET):
            return ""
        return self.say("do_" + kind, n=event.counters)

    def meeting(self) -> str:
        meeting = self.first(events.MEET)
        if not meeting:
            return ""
        other = self.teller.who(meeting.other)
        stakes = [event for event in self.of_meeting if event.kind == events.PAY]
        moves = [
            event for event in self.of_meeting if event.kind not in (events.PAY, events.RELIEVE)
        ]
        clauses = [self._clause(event) for event in moves]
        if events.RELIEVE in self.by_kind:
            clauses.append(self.say("do_free"))
        if len(stakes) == 2 and stakes[0].counters == stakes[1].counters:
            clauses.append(self.say("do_both_pay", n=stakes[0].counters))
        else:
            for stake in stakes:
                key = "do_pay" if stake.seat == self.mover else "do_other_pays"
                clauses.append(self.say(key, n=stake.counters, who=other))
        does = _listed(clauses)
        return does and self.say("meets", who=other, does=does)

    def another_throw(self) -> str:
        """One that the dice themselves have earned."""
        event = self.first(events.RETHROW)
        if not event or event.cause != events.BY_THROW:
            return ""
        return self.say("earned_total" if event.total else "earned_double", n=event.total)

    def next_throw(self) -> str:
        """What is unusual about it."""
        teller, seat = self.teller, self.after.seat
        at = self.after.squares[seat]
        here = teller.board.squares.get(at)
        if self.after.over or not here:
            return ""
        if here.needs and not (events.STAY in self.by_kind and seat == self.mover):
            return self.say("next_needs", who=teller.who(seat), totals=teller.totals(at))
        if here.dice and here.dice != teller.board.dice:
            key = "next_dice" if set(here.dice) == {6} else "next_sides"
            first, last = here.dice[0], here.dice[-1]
            return teller.turns(key, len(here.dice), who=teller.who(seat), first=first, last=last)
        return ""

    def passes(self) -> str:
        passes = self.by_kind.get(events.PASS)
        if not passes:
            return ""
        seats = sorted({event.seat for event in passes})
        if len(seats) > 1:
            names = [self.teller.who(seat) if len(seats) == 2 else str(seat + 1) for seat in seats]
            return self.say("passed_over", players=", ".join(names))
        who = self.teller.who(seats[0])
        if passes[0].stuck:
            return self.say("is_held", who=who)
        key = "released" if events.RELEASE in self.by_kind else "misses"
        return self.teller.turns(key, len(passes), who=who)

    def ending(self) -> str:
        win = self.first(events.WIN)
        if not win:
            return self.say("stalemate")
        return self.say("takes_pool", n=win.counters) if win.counters else ""

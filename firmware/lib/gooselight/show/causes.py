"""Tells what the throw, the geese, a square and a meeting did in a turn, each in one sentence."""

from __future__ import annotations

from gooselight.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gooselight.rules import Event, Position
    from gooselight.show.story import Teller

_PAYMENTS = (events.PAY, events.PAY_EACH, events.RECEIVE, events.RECEIVE_EACH)


class Causes:
    brief = False  # whether to leave room for a square's story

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

    def _listed(self, clauses: list[str]) -> str:
        said = [clause for clause in clauses if clause]
        if len(said) < 2:
            return "".join(said)
        return self.say("both", others=", ".join(said[:-1]), last=said[-1])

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

    def geese(self, onwards: bool) -> str:
        geese = [e for e in self.by_kind.get(events.AGAIN, ()) if (e.steps > 0) == onwards]
        if not geese:
            return ""
        at = [str(square) for square in sorted([goose.start for goose in geese])]
        squares = ", ".join(at) if len(at) <= 3 else at[0] + "-" + at[-1]
        places = {self.teller.words.place(goose.start) for goose in geese}
        place = places.pop() if len(places) == 1 else self.say("named_again")
        key = "geese_many" if len(geese) > 1 else "geese"
        return self.say(
            key if onwards else "geese_back", place=place, squares=squares, n=abs(geese[0].steps)
        )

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
        jump = self.first(events.JUMP)
        if self.teller.board.ladders and jump and jump.cause == events.BY_SQUARE:
            key = "ladder" if jump.end > jump.start else "snake"
            if said := self.say(key, to=self.teller.to(jump.end)):  # an older translation has none
                rest = self._on_square([event for event in self.of_square if event is not jump])
                return (rest + " " + said).strip(" ")
        return self._on_square(self.of_square)

    def _on_square(self, happened: list[Event]) -> str:
        does = self._listed([self._clause(event) for event in happened])
        return does and self.say("on_square", n=happened[0].start, does=does)

    def _clause(self, event: Event) -> str:
        kind = event.kind
        if kind == events.JUMP:
            return self._jump(event)
        if kind == events.WAIT:
            waits = self.say("do_wait", n=event.turns)
            restarts = self.teller.board.squares[self.of_square[0].start].restart
            return waits + ", " + self.say("do_restart") if restarts else waits
        if kind == events.DISPLACE:
            return self.say("do_free" if event.freed else "do_swap")
        if kind == events.RECEIVE and not event.counters:
            return self.say("do_receive_none")
        if kind in (events.LAND, events.MEET):
            return ""
        if kind in (events.BACK, events.RETHROW) and event.cause == events.BY_MEETING:
            return self.say("meet_" + kind)
        return self.say("do_" + kind, n=event.counters)

    def _jump(self, event: Event) -> str:
        """Where it leads is left to the instruction, unless there is more to say of it."""
        teller, end = self.teller, event.end
        named = teller.to_named(end) != teller.to(end)
        crowded = self.brief or events.WAIT in self.by_kind
        if end == self.after.squares[self.mover] and (crowded or not named):
            key = "do_onward" if end > event.start else "do_backward"
        else:
            key = "do_go_on" if end > event.start else "do_go_back"
        return self.say(key, to=teller.to_named(end))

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
                key = "meet_pay" if stake.seat == self.mover else "do_other_pays"
                clauses.append(self.say(key, n=stake.counters, who=other))
        does = self._listed(clauses)
        at = meeting.start
        key = "meets_on_start" if at == self.teller.board.first_square else "meets_on"
        if len(self.of_square) > 1 and self.of_square[0].start == at:
            key = "meets"  # it says "there", just after a sentence about this very square
        return does and self.say(key, who=other, at=at, does=does)

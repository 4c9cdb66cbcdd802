"""Tells a turn in a few short sentences, for the display."""

from __future__ import annotations

from gooselight.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gooselight.rules import Board, Event, Position
    from gooselight.show.words import Words

# When the display cannot hold every sentence, those of the lowest rank are kept.
MARKERS, PASSES, CAUSE, ON_THE_WAY, HISTORY, THROWN, ASIDE = range(7)


def dice_text(dice: Sequence[int]) -> str:
    return "+".join([str(face) for face in dice])


class Teller:
    """Names the players and squares of one game."""

    def __init__(self, words: Words, board: Board, jester: int | None = None) -> None:
        self.words = words
        self.say = words.say
        self.board = board
        self.jester = jester

    def who(self, seat: int) -> str:
        return self.words.player(seat, self.jester)

    def to(self, square: int) -> str:
        return self.say("to_square", n=square) if square else self.say("to_start")

    def to_named(self, square: int) -> str:
        place = self.words.place(square)
        return self.say("to_place", n=square, place=place) if place else self.to(square)

    def turns(self, key: str, count: int, **slots: object) -> str:
        return self.say(key + ("_one" if count == 1 else "_many"), n=count, **slots)

    def counters(self, count: int) -> str:
        return self.say("owes" if count < 0 else "has", n=abs(count))

    def markers(self, key: str, before: Position, after: Position) -> str:
        """Which markers to move where, the mover's first. Empty if none has to move."""
        seats = len(before.squares)
        order = [(before.seat + step) % seats for step in range(seats)]
        moves = [
            self.say("marker", who=self.who(seat), to=self.to(after.squares[seat]))
            for seat in order
            if before.squares[seat] != after.squares[seat]
        ]
        return self.say(key, moves=", ".join(moves)) if moves else ""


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
            for kind in (events.MEET, events.OVERTHROW, events.OPENING):
                if kind in self.by_kind:
                    return self.say(kind + "_headline")
        at = self.named_square() or self.after.squares[self.mover]
        return self.teller.words.place(at) or self.say("square", n=at)

    def sentences(self, dice: Sequence[int], history: bool) -> Iterator[tuple[int, str]]:
        """Each (rank, sentence) in reading order. A sentence that does not apply is empty."""
        teller = self.teller
        yield THROWN, self.say("threw", who=teller.who(self.mover), dice=dice_text(dice))
        yield ON_THE_WAY, self.geese(True)
        yield ON_THE_WAY, self.overthrow()
        yield ON_THE_WAY, self.geese(False)
        yield CAUSE, self.square()
        yield CAUSE, self.meeting()
        yield PASSES, self.ending() if self.after.over else self.passes()
        stays = self.say("stays", who=teller.who(self.mover))
        yield MARKERS, teller.markers("move", self.before, self.after) or stays
        if history:
            yield HISTORY, teller.words.story(self.named_square())
        elif teller.board.counters:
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

    def overthrow(self) -> str:
        board, opening = self.teller.board, self.first(events.OPENING)
        if opening:
            return self.say("opening", n=opening.end)
        past = self.first(events.OVERTHROW)
        return self.say("past_" + board.finish, last=board.last, n=past.steps) if past else ""

    def square(self) -> str:
        clauses = []
        for event in self.of_square:
            if event.kind == events.PAY:
                clauses.append(self.say("do_pay", n=event.counters))
            elif event.kind == events.JUMP:
                key = "do_go_on" if event.end > event.start else "do_go_back"
                clauses.append(self.say(key, to=self.teller.to_named(event.end)))
            elif event.kind == events.WAIT:
                clauses.append(self.teller.turns("do_wait", event.turns))
                if self.teller.board.squares[self.of_square[0].start].restart:
                    clauses.append(self.say("do_restart"))
            elif event.kind in (events.BACK, events.HOLD):
                clauses.append(self.say("do_" + event.kind))
        if not clauses:
            return ""
        return self.say("on_square", n=self.of_square[0].start, does=", ".join(clauses))

    def meeting(self) -> str:
        meeting = self.first(events.MEET)
        if not meeting:
            return ""
        other = self.teller.who(meeting.other)
        clauses = []
        for event in self.of_meeting:
            if event.kind == events.DISPLACE:
                clauses.append(self.say("do_free" if event.freed else "do_swap"))
            elif event.kind in (events.BACK, events.RETHROW):
                clauses.append(self.say("do_" + event.kind))
        stakes = [event for event in self.of_meeting if event.kind == events.PAY]
        if len(stakes) == 2 and stakes[0].counters == stakes[1].counters:
            clauses.append(self.say("do_both_pay", n=stakes[0].counters))
        else:
            for stake in stakes:
                key = "do_pay" if stake.seat == self.mover else "do_other_pays"
                clauses.append(self.say(key, n=stake.counters, who=other))
        return self.say("meets", who=other, does=", ".join(clauses))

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

"""Tells a turn in a few short sentences, for the display."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.show import story
from gooselight.show.causes import Causes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


class Story(Causes):
    """Who threw, what came of it and why, and one instruction."""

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
        self.brief = history
        thrown = story.dice_text(dice)
        yield story.THROWN, self.say("threw", who=teller.who(self.mover), dice=thrown)
        yield story.CAUSE, self.shortcut()
        yield story.ON_THE_WAY, self.geese(True)
        yield story.ON_THE_WAY, self.overthrow()
        yield story.ON_THE_WAY, self.geese(False)
        for toll in self.tolls():
            yield story.ON_THE_WAY, toll
        yield story.CAUSE, self.square()
        yield story.CAUSE, self.meeting()
        yield story.PASSES, self.ending() if self.after.over else self.passes()
        yield story.PASSES, self.another_throw()
        yield story.MARKERS, self.instruction()
        yield story.ON_THE_WAY, self.next_throw()
        yield story.HISTORY if history else story.LESSON, teller.words.story(self.named_square())
        if not history:
            yield story.ASIDE, self.purse()

    def instruction(self) -> str:
        """The one thing that the players must do. All else tells what happened."""
        teller, at = self.teller, self.after.squares[self.mover]
        key = "leave_on_start" if at == teller.board.first_square else "leave_on"
        moves = teller.markers("move", self.before, self.after)
        return moves or self.say(key, who=teller.who(self.mover), n=at)

    def purse(self) -> str:
        count = self.after.counters[self.mover]
        if count == self.before.counters[self.mover] or self.after.over:
            return ""
        has = self.say("purse_owes" if count < 0 else "purse_has", n=abs(count))
        return self.say("purse", who=self.teller.who(self.mover), has=has, n=self.after.pool)

    def another_throw(self) -> str:
        """One that the dice themselves have earned."""
        if self.after.sequel:
            return self.say("earned_opening")
        event = self.first(events.RETHROW)
        if not event or event.cause != events.BY_THROW:
            return ""
        return self.say("earned_total" if event.total else "earned_double", n=event.total)

    def next_throw(self) -> str:
        """What is unusual about it."""
        teller, seat = self.teller, self.after.seat
        at = self.after.squares[seat]
        here = teller.board.squares.get(at)
        if self.after.over:
            return ""
        if here and here.needs and not (events.STAY in self.by_kind and seat == self.mover):
            return self.say("next_needs", who=teller.who(seat), totals=teller.totals(at))
        dice = list(teller.board.dice_for(self.after))
        if dice != teller.board.dice:
            key = "next_dice" if set(dice) == {6} else "next_sides"
            key += "_one" if len(dice) == 1 else "_many"
            return self.say(key, who=teller.who(seat), first=dice[0], last=dice[-1])
        return ""

    def passes(self) -> str:
        passes = self.by_kind.get(events.PASS)
        if not passes:
            return ""
        seats = sorted({event.seat for event in passes})
        if len(seats) > 1:
            name = self.teller.who if len(seats) == 2 else self.teller.words.number
            return self.say("passed_over", players=", ".join([name(seat) for seat in seats]))
        who = self.teller.who(seats[0])
        if passes[0].stuck:
            return self.say("is_held", who=who)
        key = "released" if events.RELEASE in self.by_kind else "misses"
        return self.say(key, n=len(passes), who=who)

    def ending(self) -> str:
        win = self.first(events.WIN)
        if not win:
            return self.say("stalemate")
        return self.say("takes_pool", n=win.counters) if win.counters else ""

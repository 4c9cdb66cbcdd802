"""The game so far in a large screen's words, with the typed names."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.rules.position import OUT
from gooselight.show.card_story import CardStory
from gooselight.show.result import Story
from gooselight.show.story import ASIDE, CAUSE, LESSON, MARKERS, PASSES, Teller
from hostsim.view.card import Card, badge, first_badges_only
from hostsim.view.drawn_card import for_the_history
from hostsim.view.throw_log import ThrowLog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from gooselight.rules import Board
    from hostsim.view.edition import Edition
    from hostsim.view.throw_log import Throw


class _NamingTeller(Teller):
    def __init__(
        self, edition: Edition, board: Board, jester: int | None, names: Mapping[int, str]
    ) -> None:
        super().__init__(edition, board, jester)
        self._names = names

    def name(self, seat: int) -> str:
        """Without the seat's number, which its roundel gives."""
        if seat != self.jester and self._names.get(seat):
            return self._names[seat]
        who, number = super().who(seat), str(seat + 1)
        name = who[: -len(number)]
        return name[:-1] if who.endswith(number) and name[-1:] in (" ", "\u202f") else who

    def who(self, seat: int) -> str:
        return badge(seat) + "\u00a0" + self.name(seat)


class Chronicle:
    """Let its `throw_log` follow the match, call `retell`, and read `history` and `seats`."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self.names = names
        self.throw_log = ThrowLog()
        self._voice: object = None
        self._told: list[Throw] = []
        self.history: tuple[str, ...] = ()  # a paragraph for each throw, the oldest first
        self.seats: tuple[str, ...] = ()  # their names

    def retell(self, edition: Edition) -> bool:
        """Return whether the language, the game or a name has changed."""
        voice = edition, self.throw_log.match, dict(self.names)
        is_new = voice != self._voice
        if is_new:
            self._voice, self._told, self.history = voice, [], ()
            self._choose_words(edition)
        self._bring_history_up_to_date()
        return is_new

    def names_in(self, edition: Edition, seats: int) -> list[str]:
        teller = _NamingTeller(edition, edition.board(()), None, self.names)
        return [teller.name(seat) for seat in range(seats)]

    def standings(self) -> dict[str, Any] | None:
        match = self.throw_log.match
        if not match:
            return None
        position = match.position
        seats = [
            {
                "name": name,
                "typed": "" if seat == match.jester else self.names.get(seat, ""),
                "square": position.squares[seat],
                "counters": position.counters[seat],
                "out": position.waits[seat] == OUT,
                "waits": position.waits[seat],
                "jester": seat == match.jester,
            }
            for seat, name in enumerate(self.seats)
        ]
        return {
            "seats": seats,
            "next": None if position.over else position.seat,
            "winner": position.winner,
            "over": position.over,
            "pool": position.pool,
        }

    def turn_card(self, throw: Throw, foot: str = "") -> Card:
        """All of it, where the display may have had to leave some out."""
        told, story = self._tell(throw), self._story(self.teller, throw)
        sentences = [text for rank, text in told if rank != LESSON]
        return Card(
            story.headline(),
            tuple(sentences + self._quotation_for(throw)),
            aside=" ".join([text for rank, text in told if rank == LESSON]),
            foot=foot,
            awaits_throw=True,
            square=story.named_square() or story.after.squares[story.mover],
        )

    def quotation_after(self, sentence: str) -> str:
        """The print's own words, if this sentence of an explanation ends by citing a rule."""
        edition = self._edition
        for rule, quotation in edition.quotations.items():
            citation = edition.plain(self.teller.say("printed_rule", n=rule))
            if edition.plain(sentence).endswith(" " + citation):
                return quotation
        return ""

    def _choose_words(self, edition: Edition) -> None:
        match, board = self.throw_log.match, edition.board(())
        jester = match.jester if match else None
        self._edition = edition
        self.teller = _NamingTeller(edition, board, jester, self.names)
        seats = range(len(match.position.squares) if match else 0)
        self.seats = tuple([self.teller.name(seat) for seat in seats])

    def _bring_history_up_to_date(self) -> None:
        throws, told = self.throw_log.throws, self._told
        while told and (len(told) > len(throws) or told[-1] is not throws[len(told) - 1]):
            told.pop()
            self.history = self.history[:-1]
        for throw in throws[len(told) :]:
            whole = self._tell(throw, with_its_card=True)
            sentences = [text for rank, text in whole if rank not in (LESSON, ASIDE)]
            told.append(throw)
            self.history += (first_badges_only(" ".join(sentences)),)

    def _story(self, teller: Teller, throw: Throw) -> Story:
        """By the rules of its time: a game can be given the short finish midway."""
        teller.board = self._edition.board(throw.house_rules)
        after, happened = throw.played(teller.board)
        kind = CardStory if throw.drawn and not after.drawing else Story
        return kind(teller, throw.before, after, happened)

    def _tell(self, throw: Throw, with_its_card: bool = False) -> list[tuple[int, str]]:
        story = self._story(self.teller, throw)
        told = [each for each in story.sentences(throw.dice, False) if each[0] != MARKERS]
        ranks = [rank for rank, _ in told]
        sequel = ranks.index(PASSES)
        told = told[:sequel] + self._moves(story) + ([] if story.after.drawing else told[sequel:])
        if with_its_card and isinstance(story, CardStory):
            of_the_square = ranks.index(CAUSE, ranks.index(CAUSE) + 1)  # the first is a shortcut's
            card = [(CAUSE, sentence) for sentence in for_the_history(story.reading)]
            told = told[:of_the_square] + card + told[of_the_square:]
        return [(rank, sentence) for rank, sentence in told if sentence]

    def _moves(self, story: Story) -> list[tuple[int, str]]:
        """Where the markers have gone, in place of the display's request to move them."""
        teller, before, after = self.teller, story.before.squares, story.after.squares
        seats = [story.mover] + [seat for seat in range(len(after)) if seat != story.mover]
        moves = [
            teller.say("told_jump", who=teller.who(seat), to=teller.to(after[seat]))
            for seat in seats
            if before[seat] != after[seat]
        ] or [teller.say("stays", who=teller.who(story.mover))]
        return [(MARKERS, move) for move in moves]

    def _quotation_for(self, throw: Throw) -> list[str]:
        """An exhibit has no menu that explains, so a turn quotes the rule that settled it."""
        quotations = self._edition.quotations
        if not (quotations and self._edition.is_exhibit):
            return []
        board = self._edition.board(throw.house_rules)
        rules = [
            event.rule
            for event in throw.played(board)[1]
            if event.seat == throw.before.seat and event.kind not in (events.WALK, events.PASS)
        ]
        return [quotations[rule] for rule in rules if rule in quotations][-1:]

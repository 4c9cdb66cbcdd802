"""A large screen's words: the page on the display and the game so far, with the typed names."""

from __future__ import annotations

from gooselight.rules import events
from gooselight.show.card_story import CardStory
from gooselight.show.result import Story
from gooselight.show.story import ASIDE, CAUSE, LESSON, MARKERS, PASSES, Teller
from hostsim.view.card import Card, badge, first_badges_only
from hostsim.view.drawn import drawn_at
from hostsim.view.drawn_card import for_the_history, whole_card
from hostsim.view.throw_log import ThrowLog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from gooselight.rules import Board
    from gooselight.show.page import Page
    from gooselight.table.status import Status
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


class Narrator:
    """Call `watch` in each frame, and then read `card`, `history` and `seats`."""

    def __init__(self, names: Mapping[int, str], mirrors: bool = False) -> None:
        """A screen that `mirrors` a real table cannot turn the pages of its display."""
        self.names = names
        self._mirrors = mirrors
        self.throw_log = ThrowLog()
        self._voice: object = None
        self._page: object = None
        self._told: list[Throw] = []
        self.card = Card()
        self.history: tuple[str, ...] = ()  # a paragraph for each throw, the oldest first
        self.seats: tuple[str, ...] = ()  # their names

    def watch(self, status: Status | None, edition: Edition) -> None:
        if not status or not status.page:
            self.card, self._page = Card(), None
            return
        drawn = drawn_at(status, edition)
        is_new = status.match is not self.throw_log.match
        if status.settled or (drawn and (drawn.is_played_out or is_new)):
            self.throw_log.follow(status.match, status.house_rules, edition)
        voice = edition, self.throw_log.match, dict(self.names)
        if voice != self._voice:
            self._voice, self._page, self._told, self.history = voice, None, [], ()
            self._choose_words(edition)
        self._bring_history_up_to_date()
        page = status.page
        shown = page, page.headline, page.foot, page.dice, drawn and drawn.numbers
        if shown == self._page:
            return
        self._page = shown
        if drawn and not drawn.is_played_out:
            self._teller.board = edition.board(status.house_rules)
            foot = self._foot(page) if self._mirrors else None
            self.card = whole_card(drawn, self._teller, edition, foot)
        else:
            self.card = self._card(page)

    def _choose_words(self, edition: Edition) -> None:
        match, board = self.throw_log.match, edition.board(())
        jester = match.jester if match else None
        self._edition = edition
        self._teller = _NamingTeller(edition, board, jester, self.names)
        self._tables_teller = Teller(edition, board, jester)
        seats = range(len(match.position.squares) if match else 0)
        self.seats = tuple([self._teller.name(seat) for seat in seats])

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
        story = self._story(self._teller, throw)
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
        teller, before, after = self._teller, story.before.squares, story.after.squares
        seats = [story.mover] + [seat for seat in range(len(after)) if seat != story.mover]
        moves = [
            teller.say("told_jump", who=teller.who(seat), to=teller.to(after[seat]))
            for seat in seats
            if before[seat] != after[seat]
        ] or [teller.say("stays", who=teller.who(story.mover))]
        return [(MARKERS, move) for move in moves]

    def _foot(self, page: Page) -> str:
        return self._reworded((page.foot + "   " + page.folio).strip())

    def _card(self, page: Page) -> Card:
        foot, throws, says = self._foot(page), self.throw_log.throws, self._edition.says
        is_prose = page.sentences and not (page.choices or page.columns)
        last = self._story(self._tables_teller, throws[-1]) if throws and is_prose else None
        if last and says(page.headline, last.headline()):
            return self._turn(throws[-1], foot)
        say = self._teller.say
        undone = says(page.headline, say("undone"))
        sentences = [
            text
            for rank, sentence in zip(page.ranks, page.sentences)
            if not (undone and rank == MARKERS) and not says(sentence, say("begin"))
            for text in (self._reworded(sentence), self._quotation_after(sentence))
        ]
        menu = page.choices
        return Card(
            self._reworded(page.headline),
            tuple([sentence for sentence in sentences if sentence]),
            columns=tuple([tuple(map(self._reworded, row)) for row in page.columns]),
            choices=tuple(
                (self._reworded(label), self._reworded(value))
                for label, value in (menu.entries if menu else ())
            ),
            marked=menu.marked if menu else None,
            numbered=bool(menu and menu.numbered),
            dice=tuple(page.dice.faces) if page.dice else (),
            tumbling=bool(page.dice and page.dice.moment),
            foot=foot,
            awaits_throw=not (menu or page.dice),
        )

    def _turn(self, throw: Throw, foot: str) -> Card:
        """All of it, where the display may have had to leave some out."""
        told, story = self._tell(throw), self._story(self._teller, throw)
        sentences = [text for rank, text in told if rank != LESSON]
        return Card(
            story.headline(),
            tuple(sentences + self._quotation_for(throw)),
            aside=" ".join([text for rank, text in told if rank == LESSON]),
            foot=foot,
            awaits_throw=True,
            square=story.named_square() or story.after.squares[story.mover],
        )

    def _quotation_after(self, on_pico: str) -> str:
        """The print's own words, if this sentence of an explanation ends by citing a rule."""
        edition = self._edition
        for rule, quotation in edition.quotations.items():
            citation = edition.plain(self._teller.say("printed_rule", n=rule))
            if edition.decode(on_pico).endswith(" " + citation):
                return quotation
        return ""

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

    def _reworded(self, on_pico: str) -> str:
        """A text of the display's, with each player called as this screen calls them."""
        text, seats = self._edition.decode(on_pico), range(len(self.seats))
        # In two steps, since a typed name may be another seat's.
        for seat in seats:
            who = self._edition.plain(self._tables_teller.who(seat))
            text = _with_word_replaced(text, who, badge(seat))
        text = text.replace("'", "’")
        for seat in seats:
            text = text.replace(badge(seat), self._teller.who(seat))
        return text


def _with_word_replaced(text: str, word: str, new: str) -> str:
    """ "Red 1" is no part of "Red 12"."""
    parts = text.split(word) if word else [text]
    text = parts[0]
    for part in parts[1:]:
        inside = _is_in_a_word(text[-1:]) or _is_in_a_word(part[:1])
        text += (word if inside else new) + part
    return text


def _is_in_a_word(character: str) -> bool:
    """MicroPython knows only ASCII's letters."""
    return character.isalpha() or character.isdigit() or "À" <= character < "\u2000"

"""A card's texts, which are in the run "squares", after the last square's story."""

from __future__ import annotations

from gooselight.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gooselight.rules import Board, Event
    from gooselight.show.story import Teller
    from gooselight.show.words import Words

TEXT, EXPLAIN, FIRST_ANSWER = range(3)
PARTS = 6  # of each card. Those that it lacks are empty


def card_text(words: Words, board: Board, card: int, part: int = TEXT) -> str:
    return words.text("squares", 2 * board.last + 2 + PARTS * card + part)


class Reading:
    """The card of a whole turn that drew one, and how it was answered."""

    def __init__(self, teller: Teller, happened: list[Event]) -> None:
        self.teller = teller
        at = [event.kind for event in happened].index(events.DRAW)
        self.draw = happened[at]
        self.rights = ["right" in outcome for outcome in teller.board.cards[self.draw.amount]]
        self.answer = happened[at + 1] if len(self.rights) > 1 else None
        self.was_asked = any(self.rights)
        self.was_right = self.rights[self.answer.amount if self.answer else 0]

    def text(self, part: int = TEXT) -> str:
        return card_text(self.teller.words, self.teller.board, self.draw.amount, part)

    def headline(self) -> str:
        words = self.teller.words
        if not self.was_asked:
            return words.place(self.draw.start)
        return words.text("right_headline" if self.was_right else "wrong_headline")

    def reply(self) -> str:
        """Who gave which answer, if any."""
        if not self.answer:
            return ""
        teller, name = self.teller, self.text(FIRST_ANSWER + self.answer.amount)
        key = "told_answer" if self.was_asked else "told_choice"
        return teller.say(key, who=teller.who(self.draw.seat), name=name)

    def corrections(self) -> Iterator[str]:
        for part, is_right in enumerate(self.rights, FIRST_ANSWER):
            if is_right:
                yield self.teller.say("right_answer", name=self.text(part))

    def in_full(self) -> Iterator[str]:
        yield self.text()
        yield self.reply()
        if self.was_asked:
            yield self.teller.say("told_right" if self.was_right else "told_wrong")
        if not self.was_right:
            yield from self.corrections()
        yield self.text(EXPLAIN)
